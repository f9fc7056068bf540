//! Times carts in WASM-4's own Linux executable, under Xvfb.
//!
//! That runtime takes no scripted input and runs by the wall clock. So a cart is given a new
//! `update`, which plays a whole replay and then traps, and the process's CPU time is read.

use crate::{console::PADS, input::replay::Replay, node, run, write};
use anyhow::{Context, Result, ensure};
use shrink::module::{Access, Function, Module, Op};
use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
};
use tempfile::TempDir;

/// An X server, and the runtime without a cart in it.
pub struct Native {
    server: Child,
    display: String,
    folder: TempDir,
}

impl Native {
    /// Starts the server, which ends when this is dropped.
    pub fn launch() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "480x480x24",
        ]);
        let folder = tempfile::tempdir()?;
        let server =
            xvfb.stdout(Stdio::piped()).spawn().context("cannot run Xvfb: is it installed?")?;
        let mut native = Self { server, display: ":".into(), folder };
        // It prints its number when it is ready.
        let output = native.server.stdout.as_mut().expect("piped above");
        BufReader::new(output).read_line(&mut native.display)?;
        Ok(native)
    }

    /// The microseconds of each cart's mean frame on `replay`, at best in so many rounds.
    pub fn frame_times(&self, carts: [&[u8]; 2], replay: &Replay, rounds: u8) -> Result<[f64; 2]> {
        let mut best = [[f64::INFINITY; 2]; 2];
        for _ in 0..rounds {
            for (cart, best) in carts.into_iter().zip(&mut best) {
                for (replay, best) in [&Replay::default(), replay].into_iter().zip(best) {
                    *best = best.min(self.microseconds(&self_playing(cart, replay)?)?);
                }
            }
        }
        Ok(best.map(|[starting, playing]| (playing - starting) / replay.len() as f64))
    }

    /// The CPU time of the runtime's main thread, up to the trap that ends `cart`.
    fn microseconds(&self, cart: &[u8]) -> Result<f64> {
        let (path, program) =
            (self.folder.path().join("cart.wasm"), self.folder.path().join("wasm4"));
        write(&path, cart)?;
        if !program.exists() {
            node::w4()?;
            run(Command::new("install").arg(RUNTIME).arg(&program))?;
        }
        let mut runtime = Command::new(program);
        runtime.arg(path).env("DISPLAY", self.display.trim()).stderr(Stdio::piped());
        let (mut runtime, mut complaint) = (runtime.spawn()?, String::new());
        runtime.stderr.take().expect("piped above").read_to_string(&mut complaint)?;
        // Linux keeps an ended process's figures until it is waited for.
        let figures = fs::read_to_string(format!("/proc/{}/schedstat", runtime.id()));
        runtime.wait()?;
        ensure!(complaint.contains(LAST_WORDS), "the native runtime failed: {complaint}");
        Ok(figures?.split(' ').next().unwrap_or_default().parse::<f64>()? / 1000.0)
    }
}

const RUNTIME: &str = "node_modules/wasm4/assets/natives/wasm4-linux";
/// How the runtime reports the trap at the end of the replay, which no panic can be taken for.
const LAST_WORDS: &str = "out of bounds memory access";

impl Drop for Native {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn self_playing(cart: &[u8], replay: &Replay) -> Result<Vec<u8>> {
    let mut module = Module::read(cart)?;
    let player = module.index(module.functions.len());
    let export = module.exports.iter_mut().find(|export| export.0 == "update");
    let update = std::mem::replace(&mut export.context("the cart has no `update`")?.1, player);
    let store = |address: i32, value: i32| {
        [
            Op::i32(address),
            Op::i32(value),
            Op::Store(Access { opcode: Access::I32_STORE, offset: 0 }),
        ]
    };
    let mut body = Vec::new();
    for pads in replay.frames() {
        body.extend(store(PADS as i32, i32::from_le_bytes(pads)));
        body.push(Op::Call(update));
    }
    body.extend(store(-1, 0));
    body.push(Op::End);
    module.functions.push(Function { body, ..Function::default() });
    Ok(module.write())
}
