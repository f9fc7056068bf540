//! A build of the cart that says where each instruction came from.

use crate::linking::rustflags;
use anyhow::Result;
use builder::{
    cart::{cargo, compile},
    optimise::CODEGEN_FLAGS,
};

/// The cart before the shrinker, with line tables.
pub(crate) fn cart() -> Result<Vec<u8>> {
    let mut flags = rustflags()?;
    // The linker cannot compress addresses that line tables point at.
    flags.retain(|flag| !flag.ends_with("--compress-relocations"));
    let mut rustc = cargo("traced", "rustc");
    rustc.env("RUSTFLAGS", flags.join(" ")).args(["--package", "cart", "--"]).args(CODEGEN_FLAGS);
    compile("traced", rustc)
}
