//! A build of the cart that says where each instruction came from.

use anyhow::Result;
use builder::cart::{TARGET, compile};

/// The cart before `wasm-opt`, with line tables and with the end of its data exported.
pub(crate) fn cart() -> Result<Vec<u8>> {
    let config: toml::Table = toml::from_str(include_str!("../../../.cargo/config.toml"))?;
    let mut flags: Vec<String> = config["target"][TARGET]["rustflags"].clone().try_into()?;
    // The linker cannot compress addresses that line tables point at.
    flags.retain(|flag| !flag.ends_with("--compress-relocations"));
    flags.push("-Clink-arg=--export=__data_end".into());
    compile("traced", Some(&flags.join(" ")))
}
