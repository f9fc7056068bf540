//! Makes a linked WebAssembly program smaller without changing what it does.
//!
//! It is for programs with one page of imported memory, which the host hands over zeroed.
//! [`shrink`] runs the [`passes`] in order, and `docs/shrinking.md` describes them.

pub mod analysis;
mod edit;
pub mod module;
pub mod passes;
mod tally;

use anyhow::Result;
use module::Module;
use passes::{
    branches, frames, ifs, inline, locals, loops, narrow, order, outline, pack, pairs, pool,
    shuffle, sink, spelling, split, stack, startup, traps, windows, zeroes,
};
use tally::Tally;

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
    "--always-inline-max-function-size=3",
];

/// `wasm-opt` finds more after our passes, and they after it, so they take two turns. Control flow
/// rebuilt from a flat form comes out smaller, and the last turn repeats for as long as it gains.
const WASM_OPT_TURNS: [&[&str]; 2] = [
    &["-Oz", "--flatten", "--rereloop", "-Oz"],
    &["--flatten", "--rereloop", "-Oz", "-Oz", "--converge"],
];

/// A pass that cannot fail, and the name under which its saving is counted.
pub type Pass = (&'static str, fn(&mut Module));

/// What follows each turn of `wasm-opt`. `split` counts with `locals`, which undoes it.
pub const TIDYING: &[Pass] = &[
    ("narrow", narrow::run),
    ("traps", traps::separate),
    ("branches", branches::run),
    ("ifs", ifs::run),
    ("branches", branches::run),
    ("spelling", spelling::run),
    ("locals", split::run),
    ("zeroes", zeroes::run),
    ("sink", sink::run),
    ("locals", locals::run),
];

/// What follows the last turn, since `wasm-opt` would undo it.
pub const FOLDING: &[Pass] = &[
    ("locals", split::run),
    ("loops", loops::run),
    ("loops", branches::run),
    ("loops", ifs::run),
    ("loops", branches::run),
    ("locals", locals::run),
    ("pool", pool::dissolve),
    ("outline", outline::run),
    ("locals", split::run),
    ("sink", sink::run),
    ("locals", locals::run),
    ("windows", windows::run),
    ("pool", pool::run),
    ("inline", inline::run),
    ("locals", split::run),
    ("stack", stack::run),
    ("locals", locals::run),
    ("locals", split::run),
    ("shuffle", shuffle::run),
    ("locals", locals::run),
    ("traps", traps::share),
];

/// Values that stay on the stack make new runs repeat.
pub const FOLDING_TURNS: usize = 2;

/// A smaller module.
pub struct Shrunk {
    /// Its bytes.
    pub wasm: Vec<u8>,
    /// The bytes that went while each pass ran, in the order of their first runs.
    pub savings: Vec<(&'static str, isize)>,
}

/// Shrinks `wasm`, as the linker left it. Errors name functions if it still has its names.
pub fn shrink(wasm: &[u8], host: &Host, tools: &impl Tools) -> Result<Shrunk> {
    let wasm_opt =
        |input: &[u8], passes| tools.wasm_opt(input, &[WASM_OPT_SETTINGS, passes].concat());
    let mut tally = Tally::of(Module::read(wasm)?);
    tally.run("startup", startup::run)?;
    tally.run("pairs", pairs::run);
    tally.run("frames", |module| frames::run(module, host.stack_floor))?;
    tally.run("narrow", narrow::run);
    for passes in WASM_OPT_TURNS {
        let optimised = Module::read(&wasm_opt(&tally.module.write(), passes)?)?;
        tally.run("wasm-opt", |module| *module = optimised);
        TIDYING.iter().for_each(|&(name, pass)| tally.run(name, pass));
    }
    for _ in 0..FOLDING_TURNS {
        FOLDING.iter().for_each(|&(name, pass)| tally.run(name, pass));
    }
    stack::check(&tally.module)?;
    let assemble = |wat: &str| wasm_opt(wat.as_bytes(), &["-Oz"]);
    tally.run("pack", |module| pack::run(module, host.entry, assemble))?;
    order::run(&mut tally.module);
    Ok(Shrunk { wasm: tally.module.write(), savings: tally.savings })
}
