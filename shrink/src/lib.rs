//! Makes a linked WebAssembly program smaller without changing what it does.
//!
//! It is for programs with one page of imported memory, which the host hands over zeroed.
//! [`shrink`] runs the [`passes`] in order, and `docs/shrinking.md` describes them.

pub mod analysis;
mod edit;
pub mod module;
pub mod passes;

use anyhow::Result;
use module::Module;
use passes::{
    branches, frames, ifs, locals, loops, narrow, order, outline, pack, pool, sink, spelling,
    split, stack, startup, traps, zeroes,
};

/// What the shrinker must know of the host.
#[derive(Clone, Copy, Debug)]
pub struct Host<'a> {
    /// The export that it calls first, and only once.
    pub entry: &'a str,
    /// The lowest address that the stack may use.
    pub stack_floor: u32,
}

/// The programs that the shrinker runs.
pub trait Tools {
    /// Runs Binaryen's `wasm-opt` on a module, which may be WAT.
    fn wasm_opt(&self, module: &[u8], flags: &[&str]) -> Result<Vec<u8>>;
}

const WASM_OPT_SETTINGS: &[&str] = &[
    // Just what `Op` has. WASM-4's native runtime dies on some of the others.
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--zero-filled-memory",
    // Browsers inline little into a huge function, so merging large ones costs time, for few bytes.
    "--one-caller-inline-max-function-size=300",
    "--always-inline-max-function-size=6",
];

/// `wasm-opt` finds more after our passes, and they after it, so they take two turns. Control flow
/// rebuilt from a flat form comes out smaller.
const WASM_OPT_TURNS: [&[&str]; 2] =
    [&["-Oz", "--flatten", "--rereloop", "-Oz"], &["--flatten", "--rereloop", "-Oz", "-Oz"]];

/// Shrinks `wasm`, as the linker left it. Errors name functions if it still has its names.
pub fn shrink(wasm: &[u8], host: &Host, tools: &impl Tools) -> Result<Vec<u8>> {
    let wasm_opt =
        |input: &[u8], passes| tools.wasm_opt(input, &[WASM_OPT_SETTINGS, passes].concat());
    let mut module = Module::read(wasm)?;
    startup::run(&mut module)?;
    frames::run(&mut module, host.stack_floor)?;
    narrow::run(&mut module);
    for passes in WASM_OPT_TURNS {
        module = Module::read(&wasm_opt(&module.write(), passes)?)?;
        narrow::run(&mut module);
        loops::run(&mut module);
        traps::separate(&mut module);
        branches::run(&mut module);
        ifs::run(&mut module);
        branches::run(&mut module);
        spelling::run(&mut module);
        split::run(&mut module);
        zeroes::run(&mut module);
        sink::run(&mut module);
        locals::run(&mut module);
    }
    outline::run(&mut module);
    pool::run(&mut module);
    split::run(&mut module);
    stack::run(&mut module);
    locals::run(&mut module);
    traps::share(&mut module);
    stack::check(&module)?;
    pack::run(&mut module, host.entry, |wat| wasm_opt(wat.as_bytes(), &["-Oz"]))?;
    order::run(&mut module);
    Ok(module.write())
}
