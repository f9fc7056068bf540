//! How often each instruction runs, so that passes can leave the busy ones fast.

use crate::module::{Access, MEMORY_BYTES, Module, Numeric, Op};
use anyhow::{Result, ensure};

/// How often an instruction runs in a thousand frames.
pub type Heat = u32;

const COUNTER_BYTES: u32 = 4;

/// The heat of each instruction of each function.
#[derive(Clone, Debug)]
pub struct Profile(pub Vec<Vec<Heat>>);

impl Profile {
    /// A profile in which every instruction has the same heat.
    pub fn uniform(module: &Module, heat: Heat) -> Self {
        Self(module.functions.iter().map(|function| vec![heat; function.body.len()]).collect())
    }

    /// Has `play` run a copy of `module` that counts: see [`crate::Tools::play`].
    pub fn measure(
        module: &Module,
        play: impl FnOnce(&[u8], usize) -> Result<Vec<Heat>>,
    ) -> Result<Self> {
        let (mut counting, mut counters) = (module.clone(), 0);
        let mut profile = Self::uniform(module, 0);
        for (function, heats) in counting.functions.iter_mut().zip(&mut profile.0) {
            let mut begins_block = true;
            for (op, counter) in std::mem::take(&mut function.body).into_iter().zip(heats) {
                if begins_block {
                    function.body.extend(increment(MEMORY_BYTES + COUNTER_BYTES * counters));
                    counters += 1;
                }
                *counter = counters - 1;
                begins_block =
                    matches!(op, Op::Loop(_) | Op::If(_) | Op::Else | Op::End | Op::BrIf(_));
                function.body.push(op);
            }
        }
        ensure!(COUNTER_BYTES * counters <= MEMORY_BYTES, "{counters} counters do not fit a page");
        counting.memory.pages += 1;
        let heats = play(&counting.write(), counters as usize)?;
        ensure!(heats.len() == counters as usize, "{} of {counters} counts came back", heats.len());
        profile.0.iter_mut().flatten().for_each(|counter| *counter = heats[*counter as usize]);
        Ok(profile)
    }
}

fn increment(offset: u32) -> [Op; 6] {
    [
        Op::i32(0),
        Op::i32(0),
        Op::Load(Access { opcode: Access::I32_LOAD, offset }),
        Op::i32(1),
        Op::Numeric(Numeric::I32_ADD),
        Op::Store(Access { opcode: Access::I32_STORE, offset }),
    ]
}
