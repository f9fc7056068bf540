//! WASM-4's own web runtime in Chromium, worked through `xtask/web/browser.js`.

use crate::node;
use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

/// A running browser. It closes when dropped.
pub struct Browser {
    driver: Child,
    replies: BufReader<ChildStdout>,
}

impl Browser {
    /// Starts the program named by `CHROMIUM`, or else `chromium` on the `PATH`.
    pub fn launch() -> Result<Self> {
        Self::driven_by(node::script("xtask/web/browser.js")?)
    }

    /// Starts another script that takes commands in the same way.
    pub fn driven_by(mut driver: Command) -> Result<Self> {
        let driver = driver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut driver = driver.context("cannot run node: is it installed?")?;
        let replies = BufReader::new(driver.stdout.take().expect("piped above"));
        Ok(Self { driver, replies })
    }

    /// Calls one of the script's `commands` with an array of `arguments`.
    pub fn call<T: DeserializeOwned>(&mut self, command: &str, arguments: Value) -> Result<T> {
        let requests = self.driver.stdin.as_mut().expect("open until dropped");
        let mut line = String::new();
        let sent = requests.write_all(format!("{}\n", json!([command, arguments])).as_bytes());
        let heard = sent.and_then(|()| self.replies.read_line(&mut line));
        heard.ok().filter(|&length| length > 0).context("the browser is not running")?;
        let reply: Result<T, String> = serde_json::from_str(&line)?;
        reply.map_err(|cause| anyhow!("the browser, {command}: {cause}"))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes the script's input, at which it shuts the browser down.
        let _ = self.driver.wait();
    }
}
