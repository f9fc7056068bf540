//! A WASM-4 console with no window, which runs the real cart and measures it.

pub mod apu;
mod cost;
pub mod screen;
mod wasm;

pub use cost::Cost;

use crate::{
    cart,
    console::screen::{FRAMEBUFFER_BYTES, Screen},
    input::replay::Replay,
    linking,
};
use anyhow::{Context, Result, ensure};
use bytemuck::pod_read_unaligned;
use pillarfall::{Ports, audio::Tone};
use std::{ops::Range, sync::OnceLock};
use wasmi::{
    Caller, CompilationMode, Config, Engine, Extern, Global, Linker, Memory, MemoryType, Module,
    Store, TrapCode, TypedFunc, Val,
};

/// The most that a disk holds.
pub const DISK_CAPACITY: usize = 1024;
const PALETTE: Range<usize> = 0x04..0x14;
const NETPLAY: usize = 0x20;
/// The addresses of the framebuffer. The stack grows down towards its end.
pub const FRAMEBUFFER: Range<usize> = 0xa0..0xa0 + FRAMEBUFFER_BYTES;
const DRAW_COLORS: usize = 0x14;
pub(crate) const PADS: usize = 0x16;
pub(crate) const MOUSE_X: usize = 0x1a;
const MOUSE_Y: usize = 0x1c;
const MOUSE_BUTTONS: usize = 0x1e;
const SYSTEM_FLAGS: usize = 0x1f;
const PRESERVE_FRAMEBUFFER: u8 = 1;
const NETPLAY_ACTIVE: u8 = 0b100;
const POWER_ON_PALETTE: [u32; 4] = [0xe0f8cf, 0x86c06c, 0x306850, 0x071821];

/// The stack is filled with this before `start`, so that what the cart writes there shows.
const STACK_PAINT: u8 = 0xa5;
/// A call that runs this many instructions is taken to be stuck.
const FUEL: u64 = 1_000_000_000;

/// What the cart's imports reach.
#[derive(Default)]
struct Host {
    disk: Vec<u8>,
    disk_writes: u64,
    tones: Vec<Tone>,
}

/// All that netplay copies to roll back, or to let a guest join.
#[derive(Clone, PartialEq, Eq)]
pub struct Snapshot {
    /// All 64 KiB.
    pub memory: Vec<u8>,
    /// The cart's mutable globals.
    pub globals: Vec<i32>,
    /// The disk.
    pub disk: Vec<u8>,
}

/// A running cart.
pub struct Console {
    store: Store<Host>,
    memory: Memory,
    start: TypedFunc<(), ()>,
    update: TypedFunc<(), ()>,
    globals: Vec<Global>,
    stack_top: usize,
    deepest_before_restore: usize,
    cost: Cost,
}

impl Console {
    /// Builds our cart and powers it on with a blank disk.
    pub fn new() -> Result<Self> {
        Self::with_disk(&[])
    }

    /// Builds our cart and powers it on with `disk`.
    pub fn with_disk(disk: &[u8]) -> Result<Self> {
        static OURS: OnceLock<(Compiled, usize, Snapshot)> = OnceLock::new();
        if OURS.get().is_none() {
            let (compiled, top) = (compile(cart::bytes()?)?, linking::stack_top()?);
            let blank = Self::instantiate(&compiled, &[], Some(top))?.start()?.snapshot();
            let _ = OURS.set((compiled, top, blank));
        }
        let (compiled, top, blank) = OURS.wait();
        let mut console = Self::instantiate(compiled, disk, Some(*top))?;
        if !disk.is_empty() {
            return console.start();
        }
        // `start` unpacks the cart's data, which is too slow to repeat in thousands of tests.
        console.restore(blank);
        Ok(console)
    }

    /// Powers on with any cart that imports no more than ours, and runs its `start`.
    pub fn load(cart: &[u8], disk: &[u8]) -> Result<Self> {
        Self::instantiate(&compile(cart)?, disk, None)?.start()
    }

    fn start(mut self) -> Result<Self> {
        self.start.call(&mut self.store, ()).context("the cart trapped in `start`")?;
        Ok(self)
    }

    /// A shrunk cart has no stack pointer to tell its `stack_top` from.
    fn instantiate(
        (engine, module): &Compiled,
        disk: &[u8],
        stack_top: Option<usize>,
    ) -> Result<Self> {
        let size = disk.len();
        ensure!(size <= DISK_CAPACITY, "a disk holds {DISK_CAPACITY} bytes, not {size}");
        let mut store = Store::new(engine, Host { disk: disk.to_vec(), ..Host::default() });
        store.set_fuel(FUEL)?;
        let memory = Memory::new(&mut store, MemoryType::new(1, Some(1)))?;
        let instance = imports(engine, memory)?.instantiate_and_start(&mut store, module)?;
        let exports = instance.exports(&store);
        let mut globals: Vec<_> =
            exports.map(|it| (it.name().to_owned(), it.into_extern())).collect();
        globals.sort_by(|a, b| a.0.cmp(&b.0));
        let globals: Vec<_> =
            globals.into_iter().filter_map(|it| Extern::into_global(it.1)).collect();
        // The linker makes the stack pointer the first global.
        let pointer = globals.first().and_then(|pointer| pointer.get(&store).i32());
        let stack_top = stack_top.or(pointer.map(|top| top as usize)).unwrap_or(FRAMEBUFFER.end);

        let start = instance.get_typed_func(&store, "start")?;
        let update = instance.get_typed_func(&store, "update")?;
        let mut console = Self {
            store,
            memory,
            start,
            update,
            globals,
            stack_top,
            deepest_before_restore: 0,
            cost: Cost::default(),
        };
        console.write(PALETTE.start, POWER_ON_PALETTE.map(u32::to_le_bytes).as_flattened());
        console.write(DRAW_COLORS, &0x1203_u16.to_le_bytes());
        console.set_mouse(i16::MAX, i16::MAX, 0);
        console.write(FRAMEBUFFER.end, &vec![STACK_PAINT; console.stack().len()]);
        Ok(console)
    }

    /// Runs one frame with `pads` held. Returns the wasm instructions that it took.
    pub fn frame(&mut self, pads: [u8; 4]) -> Result<u64> {
        self.write(PADS, &pads);
        if self.memory()[SYSTEM_FLAGS] & PRESERVE_FRAMEBUFFER == 0 {
            self.write(FRAMEBUFFER.start, &[0; FRAMEBUFFER_BYTES]);
        }
        self.store.data_mut().tones.clear();
        self.store.set_fuel(FUEL)?;
        let outcome = self.update.call(&mut self.store, ());
        outcome.with_context(|| format!("the cart trapped in frame {}", self.cost.frames))?;
        let instructions = FUEL - self.store.get_fuel()?;
        self.cost.add(instructions);
        Ok(instructions)
    }

    /// Runs one frame with the pads and the mouse of `ports`.
    pub fn frame_with_mouse(&mut self, ports: &Ports) -> Result<u64> {
        self.set_mouse(ports.mouse_x, ports.mouse_y, ports.mouse_buttons);
        self.frame(ports.pads)
    }

    /// What the frames since power-on took.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Runs every frame of `replay`.
    pub fn play(&mut self, replay: &Replay) -> Result<()> {
        replay.frames().try_for_each(|pads| self.frame(pads).map(drop))
    }

    /// Moves the pointer and holds `buttons` until the next call.
    pub fn set_mouse(&mut self, x: i16, y: i16, buttons: u8) {
        self.write(MOUSE_X, &x.to_le_bytes());
        self.write(MOUSE_Y, &y.to_le_bytes());
        self.write(MOUSE_BUTTONS, &[buttons]);
    }

    /// Turns netplay on, with the player in `seat` (0 to 3) as the local one.
    pub fn set_netplay(&mut self, seat: u8) {
        self.write(NETPLAY, &[NETPLAY_ACTIVE | seat & 0b11]);
    }

    /// What the last frame drew.
    pub fn screen(&self) -> Screen {
        let memory = self.memory();
        Screen::new(&pod_read_unaligned(&memory[FRAMEBUFFER]), pod_read_unaligned(&memory[PALETTE]))
    }

    /// The tones that the last frame started.
    pub fn tones(&self) -> &[Tone] {
        &self.store.data().tones
    }

    /// The disk as it is now.
    pub fn disk(&self) -> &[u8] {
        &self.store.data().disk
    }

    /// How often the cart has called `diskw`.
    pub fn disk_writes(&self) -> u64 {
        self.store.data().disk_writes
    }

    /// All 64 KiB.
    pub fn memory(&self) -> &[u8] {
        self.memory.data(&self.store)
    }

    /// The addresses that the stack may use. The cart's statics lie above them.
    pub fn stack(&self) -> Range<usize> {
        FRAMEBUFFER.end..self.stack_top
    }

    /// The most bytes of stack used since power-on.
    pub fn deepest_stack(&self) -> usize {
        let used = self.memory()[self.stack()].iter().skip_while(|&&byte| byte == STACK_PAINT);
        used.count().max(self.deepest_before_restore)
    }

    /// Copies the machine's state.
    pub fn snapshot(&self) -> Snapshot {
        let value =
            |global: &Global| global.get(&self.store).i32().expect("rustc's globals are i32");
        let globals = self.globals.iter().map(value).collect();
        Snapshot { memory: self.memory().to_vec(), globals, disk: self.disk().to_vec() }
    }

    /// Puts back a state of the same cart, registers included.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.deepest_before_restore = self.deepest_stack();
        self.write(0, &snapshot.memory);
        for (global, &value) in self.globals.iter().zip(&snapshot.globals) {
            global
                .set(&mut self.store, Val::I32(value))
                .expect("only mutable globals are exported");
        }
        self.store.data_mut().disk.clone_from(&snapshot.disk);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.memory.data_mut(&mut self.store)[address..][..bytes.len()].copy_from_slice(bytes);
    }
}

type Compiled = (Engine, Module);

fn compile(cart: &[u8]) -> Result<Compiled> {
    let mut config = Config::default();
    // Lazy translation would be charged to whichever frame first calls a function.
    config.consume_fuel(true).compilation_mode(CompilationMode::Eager);
    let engine = Engine::new(&config);
    let module = Module::new(&engine, wasm::export_globals(cart)?)?;
    Ok((engine, module))
}

/// The part of WASM-4's interface that our cart uses.
fn imports(engine: &Engine, memory: Memory) -> Result<Linker<Host>> {
    /// Like the native runtime, checks all that the cart offers, not just what is copied.
    fn buffer(memory: &mut [u8], address: u32, size: u32) -> Result<&mut [u8], TrapCode> {
        let rest = memory.get_mut(address as usize..);
        rest.and_then(|rest| rest.get_mut(..size as usize)).ok_or(TrapCode::MemoryOutOfBounds)
    }
    let tone = |mut caller: Caller<Host>, frequency, duration, volume, flags| {
        caller.data_mut().tones.push(Tone { frequency, duration, volume, flags });
    };
    let diskr = move |mut caller: Caller<Host>, address, size| -> Result<u32, wasmi::Error> {
        let (memory, host) = memory.data_and_store_mut(&mut caller);
        let buffer = buffer(memory, address, size)?;
        let count = buffer.len().min(host.disk.len());
        buffer[..count].copy_from_slice(&host.disk[..count]);
        Ok(count as u32)
    };
    let diskw = move |mut caller: Caller<Host>, address, size| -> Result<u32, wasmi::Error> {
        let (memory, host) = memory.data_and_store_mut(&mut caller);
        host.disk = buffer(memory, address, size)?.to_vec();
        host.disk.truncate(DISK_CAPACITY);
        host.disk_writes += 1;
        Ok(host.disk.len() as u32)
    };
    let mut linker = Linker::new(engine);
    linker.define("env", "memory", memory)?;
    linker.func_wrap("env", "tone", tone)?;
    linker.func_wrap("env", "diskr", diskr)?;
    linker.func_wrap("env", "diskw", diskw)?;
    Ok(linker)
}
