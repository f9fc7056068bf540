//! What `.cargo/config.toml` says of how the cart is linked.

use crate::cart;
use anyhow::{Context, Result};

/// The address that the linker is told to start the stack from.
pub fn stack_top() -> Result<usize> {
    let flags = rustflags()?;
    let top = flags.iter().find_map(|flag| flag.strip_prefix("-Clink-arg=-zstack-size="));
    Ok(top.context(".cargo/config.toml sets no stack size")?.parse()?)
}

/// What `.cargo/config.toml` tells `rustc` about the cart.
pub fn rustflags() -> Result<Vec<String>> {
    let config: toml::Table = toml::from_str(include_str!("../../.cargo/config.toml"))?;
    Ok(config["target"][cart::TARGET]["rustflags"].clone().try_into()?)
}
