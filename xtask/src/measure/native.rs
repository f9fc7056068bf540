//! Times carts in WASM-4's own Linux executable, under Xvfb.
//!
//! That runtime takes no scripted input and runs by the wall clock. So a cart is given a new
//! `update`, which plays a whole replay and then traps, and the process's CPU time is read.

use crate::{
    console::{Console, FRAMEBUFFER, MOUSE_X, PADS},
    input::replay::Replay,
    node, run, write,
};
use anyhow::{Context, Result, ensure};
use shrink::module::{Access, Function, Module, Numeric, Op};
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
        let mut players = Vec::new();
        for cart in carts {
            players.extend([self_playing(cart, &Replay::default())?, self_playing(cart, replay)?]);
        }
        let mut best = [[f64::INFINITY; 2]; 2];
        for _ in 0..rounds {
            for (player, best) in players.iter().zip(best.as_flattened_mut()) {
                *best = best.min(self.microseconds(player)?);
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
        let status = runtime.wait()?;
        ensure!(
            complaint.contains(LAST_WORDS),
            "the native runtime failed ({status}): {complaint}"
        );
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

/// `cart` with an `update` that plays `replay` and ends in [`LAST_WORDS`], but traps in another
/// way unless the last picture is the one that our own console draws.
fn self_playing(cart: &[u8], replay: &Replay) -> Result<Vec<u8>> {
    let mut console = Console::load(cart, &[])?;
    console.play(replay)?;
    let mut module = Module::read(cart)?;
    let player = module.index(module.functions.len());
    let export = module.exports.iter_mut().find(|export| export.0 == "update");
    let update = std::mem::replace(&mut export.context("the cart has no `update`")?.1, player);
    let word = |opcode| Access { opcode, offset: 0 };
    let store = |address: i32, value: i32| {
        [Op::i32(address), Op::i32(value), Op::Store(word(Access::I32_STORE))]
    };

    // The pointer stays off the screen, as in our console.
    let mut body = Vec::from(store(MOUSE_X as i32, 0x7fff_7fff));
    for held in replay.frames().collect::<Vec<_>>().chunk_by(PartialEq::eq) {
        body.extend(store(PADS as i32, i32::from_le_bytes(held[0])));
        body.extend(held.iter().map(|_| Op::Call(update)));
    }
    for (address, &pixels) in
        FRAMEBUFFER.step_by(4).zip(console.memory()[FRAMEBUFFER].as_chunks().0)
    {
        body.extend([Op::i32(address as i32), Op::Load(word(Access::I32_LOAD))]);
        body.extend([Op::i32(i32::from_le_bytes(pixels)), Op::Numeric(Numeric::I32_NE)]);
        body.extend([Op::If(None), Op::Unreachable, Op::End]);
    }
    body.extend(store(-1, 0));
    body.push(Op::End);
    module.functions.push(Function { body, ..Function::default() });
    Ok(module.write())
}
