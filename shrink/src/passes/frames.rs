//! Gives every stack frame one fixed address.
//!
//! A function that is never active twice at once can keep its frame just below the deepest of
//! its callers'. The stack pointer then goes, and every address in a frame is a constant.

use crate::{
    analysis::callees,
    module::{Function, Global, Module, Numeric, Op, Value},
};
use anyhow::{Result, bail, ensure};

/// The linker makes the stack pointer the first global.
pub(super) const POINTER: u32 = 0;

/// The most stack that a program can use, whatever its input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    /// The address that it grows down from.
    pub top: u32,
    /// Its size at the end of `chain`.
    pub depth: u32,
    /// The deepest chain of calls: each function's name, and the size of its frame.
    pub chain: Vec<(String, u32)>,
}

/// Where each function's frame lies.
struct Layout {
    sizes: Vec<u32>,
    /// The most that is in use when it is called, and by which caller.
    above: Vec<(u32, Option<usize>)>,
}

/// Fixes the frames, and fails if one could reach below the address `floor`.
pub fn run(module: &mut Module, floor: u32) -> Result<()> {
    let Some(top) = top(module) else { return Ok(()) };
    let layout = Layout::of(module)?;
    let Stack { depth, chain, .. } = layout.stack(module, top);
    let (chain, room) = (describe(&chain), top.saturating_sub(floor));
    ensure!(depth <= room, "the stack has {room} bytes, but {depth} are needed by {chain}");
    for (function, (above, _)) in module.functions.iter_mut().zip(layout.above) {
        for op in &mut function.body {
            match op {
                Op::GlobalGet(POINTER) => *op = Op::i32((top - above) as i32),
                Op::GlobalSet(POINTER) => *op = Op::Drop,
                _ => {}
            }
        }
    }
    module.drop_unused_globals();
    Ok(())
}

/// Proves how deep the stack of a module can get, as the linker leaves it.
pub fn stack(module: &Module) -> Result<Stack> {
    top(module).map_or(Ok(Stack::default()), |top| Ok(Layout::of(module)?.stack(module, top)))
}

pub(super) fn top(module: &Module) -> Option<u32> {
    match module.globals.get(POINTER as usize)? {
        &Global { value: Value::I32(top), mutable: true } => Some(top as u32),
        _ => None,
    }
}

fn describe(chain: &[(String, u32)]) -> String {
    let steps: Vec<_> = chain.iter().map(|(name, size)| format!("`{name}` ({size})")).collect();
    steps.join(", which calls ")
}

impl Layout {
    fn of(module: &Module) -> Result<Self> {
        let sizes = module.functions.iter().map(frame_size).collect::<Result<Vec<_>>>()?;
        let calls = |function: &Function| -> Vec<usize> {
            function.body.iter().flat_map(|op| callees(module, op)).collect()
        };
        let calls: Vec<_> = module.functions.iter().map(calls).collect();
        if let Some(place) = (0..sizes.len()).find(|&it| sizes[it] > 0 && recurs(it, &calls)) {
            bail!("`{}` has a stack frame and may call itself", module.functions[place].name);
        }
        let mut above = vec![(0, None); sizes.len()];
        let mut pending: Vec<_> = (0..sizes.len()).collect();
        while let Some(caller) = pending.pop() {
            let used = above[caller].0 + sizes[caller];
            for &callee in &calls[caller] {
                if used > above[callee].0 {
                    above[callee] = (used, Some(caller));
                    pending.push(callee);
                }
            }
        }
        Ok(Self { sizes, above })
    }

    fn stack(&self, module: &Module, top: u32) -> Stack {
        let depth = |place: &usize| self.above[*place].0 + self.sizes[*place];
        let deepest = (0..self.sizes.len()).filter(|&it| self.sizes[it] > 0).max_by_key(depth);
        let places = std::iter::successors(deepest, |&place| self.above[place].1);
        let step = |place: usize| (module.functions[place].name.clone(), self.sizes[place]);
        let mut chain: Vec<_> = places.map(step).collect();
        chain.reverse();
        Stack { top, depth: deepest.as_ref().map_or(0, depth), chain }
    }
}

fn recurs(function: usize, calls: &[Vec<usize>]) -> bool {
    let (mut reached, mut pending) = (vec![false; calls.len()], calls[function].clone());
    while let Some(next) = pending.pop() {
        if !std::mem::replace(&mut reached[next], true) {
            pending.extend(&calls[next]);
        }
    }
    reached[function]
}

/// The size of a function's frame. Fails unless the stack pointer is only lowered by that much
/// on entry, and raised by as much again.
fn frame_size(function: &Function) -> Result<u32> {
    const SUB: Op = Op::Numeric(Numeric::I32_SUB);
    const ADD: Op = Op::Numeric(Numeric::I32_ADD);
    let (size, mut rest) = match &function.body[..] {
        [Op::GlobalGet(POINTER), Op::Const(Value::I32(size @ 1..)), SUB, rest @ ..] => {
            (*size, rest)
        }
        body => (0, body),
    };
    let mut epilogue = None;
    if let (1.., [Op::LocalTee(base), Op::GlobalSet(POINTER), after @ ..]) = (size, rest) {
        (epilogue, rest) = (Some(Op::LocalGet(*base)), after);
    }
    let raises = |before: &[Op]| match before {
        // Subtracting -128 takes a byte less than adding 128.
        [.., base, Op::Const(Value::I32(by)), op] if Some(base) == epilogue.as_ref() => {
            (*by, op) == (size, &ADD) || (*by, op) == (-size, &SUB)
        }
        _ => false,
    };
    let is_regular = |(at, op): (usize, &Op)| match op {
        Op::GlobalGet(POINTER) => false,
        Op::GlobalSet(POINTER) => raises(&rest[..at]),
        _ => true,
    };
    let name = &function.name;
    ensure!(
        rest.iter().enumerate().all(is_regular),
        "`{name}` moves the stack pointer by other than one fixed frame"
    );
    Ok(size as u32)
}
