//! The page on a loopback server, in Chromium, Firefox or WebKit.
//!
//! Its tabs take keys, clicks on buttons, files, reloads, screenshots and JavaScript. Touches,
//! the mouse in the picture, frames and netplay are for `Chromium` alone.

use super::rig::{Chromium, Tab};
use serde_json::{Value, json};
use std::path::PathBuf;
use xtask::{measure::browser::Browser, node};

/// Makes three tests of each function that takes an `&Engine`.
macro_rules! in_every_engine {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::web::engine::Engine;

            #[test]
            #[ignore = "needs Chromium"]
            fn chromium() {
                super::$test(&Engine::launch("Chromium"));
            }

            #[test]
            #[ignore = "needs Firefox"]
            fn firefox() {
                super::$test(&Engine::launch("Firefox"));
            }

            #[test]
            #[ignore = "needs WebKitGTK"]
            fn webkit() {
                super::$test(&Engine::launch("WebKit"));
            }
        }
    )+};
}
pub(super) use in_every_engine;

pub struct Engine {
    pub name: &'static str,
    /// Where the page is served.
    pub address: String,
    browser: Chromium,
}

impl Engine {
    pub fn launch(name: &'static str) -> Self {
        let mut driver = node::script("xtask/web/engines/main.js").unwrap();
        // Node 20 has `WebSocket` only when asked.
        driver.arg(name).env("NODE_OPTIONS", "--experimental-websocket");
        let browser = Chromium::of(Browser::driven_by(driver).unwrap());
        Self { name, address: browser.call("serve", json!([browser.our_page()])), browser }
    }

    /// The page in a new profile.
    #[track_caller]
    pub fn open(&self, device: Value) -> Tab {
        self.follow(&self.address, device)
    }

    /// A link that starts with `address`, in a new profile.
    #[track_caller]
    pub fn follow(&self, link: &str, device: Value) -> Tab {
        self.browser.open("visit", json!([link, device]))
    }

    /// Writes a file that lasts as long as the browser does.
    pub fn file(&self, name: &str, bytes: &[u8]) -> PathBuf {
        self.browser.file(name, bytes)
    }
}
