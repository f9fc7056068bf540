//! The slow passes, which turn what cargo compiled into the cart that ships.

use crate::{node, run};
use anyhow::Result;
use std::{fs, path::Path};

/// The files and folders that decide what [`cart`] makes of its input. It runs again if they change.
pub(crate) const RECIPE: &[&str] = &["builder/src/optimise.rs", "Cargo.lock", "package-lock.json"];

const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const WASM_OPT_FLAGS: &[&str] = &[
    // The native runtime's interpreter dies on some of the extensions that `-all` would add.
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    // The console hands over a zeroed memory, so runs of zeroes need not be stored.
    "--zero-filled-memory",
    // The linker exports `__data_end` and `__heap_base`, which no runtime reads.
    "--remove-exports=__*",
    // Control flow rebuilt from a flat form comes out smaller, and smaller again a second time.
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--converge",
];

/// Optimises `compiled`. No other build uses the folder `work` meanwhile.
pub fn cart(compiled: &[u8], work: &Path) -> Result<Vec<u8>> {
    let (input, output) = (work.join("wasm-opt-in.wasm"), work.join("wasm-opt-out.wasm"));
    fs::write(&input, compiled)?;
    run(node::script(WASM_OPT)?.args(WASM_OPT_FLAGS).arg(input).arg("-o").arg(&output))?;
    Ok(fs::read(output)?)
}
