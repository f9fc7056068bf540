//! How the cart uses the console's memory.

use crate::{cart, console::FRAMEBUFFER};
use anyhow::Result;
use shrink::{
    module::{MEMORY_BYTES, Module, Value},
    passes::{
        frames::{self, Stack},
        pairs,
    },
};
use std::fmt;

/// The memory above the framebuffer, as the linker lays it out.
pub struct Memory {
    /// The most stack that any input can make it use.
    pub stack: Stack,
    /// The bytes of statics and constants, which lie above the stack.
    pub statics: u32,
}

impl Memory {
    /// Reads the layout from the cart before it is shrunk, which the shrinker keeps.
    pub fn measure() -> Result<Self> {
        let module = Module::read(cart::compiled()?)?;
        let mut stack = frames::stack(&module)?;
        stack.depth += pairs::SLOT_BYTES;
        stack.chain.insert(0, ("the shrinker's slot for pairs".into(), pairs::SLOT_BYTES));
        let end = module.exported_globals.iter().find(|export| export.0 == "__data_end");
        let Some(Value::I32(end)) = end.map(|end| module.globals[end.1 as usize].value) else {
            anyhow::bail!("the linker did not export __data_end");
        };
        Ok(Self { statics: end as u32 - stack.top, stack })
    }

    /// The bytes above the statics.
    pub fn free(&self) -> u32 {
        MEMORY_BYTES - self.stack.top - self.statics
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Stack { top, depth, chain } = &self.stack;
        let (statics, free, room) = (self.statics, self.free(), *top as usize - FRAMEBUFFER.end);
        writeln!(out, "memory: {statics} bytes of statics and constants, {free} free")?;
        write!(out, "stack: at most {depth} bytes of {room}, in")?;
        chain.iter().try_for_each(|(name, size)| write!(out, "\n{size:6}  {name}"))
    }
}
