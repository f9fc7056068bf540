//! The program behind `./build.sh`, which has the help text.

use anyhow::bail;
use builder::{
    cart,
    node::{self, Packages},
    serve,
};
use std::{env, process::ExitCode};

fn main() -> ExitCode {
    builder::tool_main(|| {
        let mut arguments = env::args_os().skip(1);
        let command = arguments.next().unwrap_or_default();
        match (command.to_str(), arguments.collect::<Vec<_>>().as_slice()) {
            (Some("run"), options) => serve::run(options),
            (Some("watch"), options) => serve::watch(options),
            (Some("build"), []) => cart::command(),
            (Some("install"), []) => node::install(Packages::All),
            (_, [extra, ..]) => bail!("unexpected argument {extra:?}; see `./build.sh help`"),
            (_, []) => bail!("unknown command {command:?}; see `./build.sh help`"),
        }
    })
}
