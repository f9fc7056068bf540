//! The slow passes, which turn what cargo compiled into the cart that ships.

use crate::{node, run};
use anyhow::{Context, Result};
use shrink::{Host, Shrunk, Tools};
use std::{fs, path::Path};

/// The files and folders that decide what [`cart`] makes of its input. It runs again if they change.
pub(crate) const RECIPE: &[&str] =
    &["builder/src/optimise.rs", "shrink/src", "Cargo.lock", "package-lock.json"];

/// What `rustc` is told, beyond the profile, when it compiles the cart for the shrinker.
pub const CODEGEN_FLAGS: &[&str] = &[
    // Loop strength reduction adds variables, which cost bytes in wasm.
    "-Cllvm-args=-disable-lsr",
    // A `select` is shorter than the block that would skip the cheaper side of it.
    "-Cllvm-args=-two-entry-phi-node-folding-threshold=12",
    // One `memory.copy` or `memory.fill` is shorter than a load and a store for each word.
    "-Cllvm-args=-max-store-memcpy=1",
    "-Cllvm-args=-max-store-memmove=1",
    "-Cllvm-args=-max-store-memset=1",
];

/// WASM-4, as the shrinker sees it. The stack grows down towards the framebuffer.
pub const CONSOLE: Host = Host { entry: "start", stack_floor: FRAMEBUFFER_END + STACK_CLEARANCE };
/// Bytes that stay unused between the deepest stack and the framebuffer.
pub const STACK_CLEARANCE: u32 = 128;
const FRAMEBUFFER_END: u32 = 6560;

const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const SAVINGS: &str = "savings.txt";

/// The shrinker's tools, which run under Node and keep their files in a folder.
struct Node<'a>(&'a Path);

/// Shrinks `compiled`. No other build uses the folder `work` meanwhile.
pub fn cart(compiled: &[u8], work: &Path) -> Result<Vec<u8>> {
    let shrunk = shrink::shrink(compiled, &CONSOLE, &Node(work));
    let Shrunk { wasm, savings } = shrunk.context("cannot shrink the cart")?;
    let lines = savings.iter().map(|(pass, bytes)| format!("{bytes:6}  {pass}\n"));
    fs::write(work.join(SAVINGS), lines.collect::<String>())?;
    Ok(wasm)
}

/// A line for each pass, with the bytes that it took off the cart that was last shrunk in `work`.
pub fn savings(work: &Path) -> Result<String> {
    let path = work.join(SAVINGS);
    fs::read_to_string(&path).with_context(|| path.display().to_string())
}

impl Tools for Node<'_> {
    fn wasm_opt(&self, module: &[u8], flags: &[&str]) -> Result<Vec<u8>> {
        let (input, output) = (self.0.join("wasm-opt-in"), self.0.join("wasm-opt-out.wasm"));
        fs::write(&input, module)?;
        run(node::script(WASM_OPT)?.args(flags).arg(input).arg("-o").arg(&output))?;
        Ok(fs::read(output)?)
    }
}
