//! Leaves a value on the stack from where it is made to where it is next needed, in place of
//! reading it back from a local. `locals` then drops the write too, if nothing else reads it.
//!
//! The wasm3 interpreter loses a float that waits under a `br_if` that carries another, so no value
//! is left to wait under any that carries one.

use crate::{
    analysis::{Arrival, Flow, Stacks},
    edit::Edit,
    module::{Function, Module, Op, Type},
};
use anyhow::{Result, ensure};

/// A value that can stay on the stack.
struct Stay {
    local: u32,
    write: usize,
    read: usize,
    arrival: Arrival,
}

/// Rewrites every function until nothing more can stay.
pub fn run(module: &mut Module) {
    for place in 0..module.functions.len() {
        while keep_some(module, &module.functions[place]).apply(&mut module.functions[place]) {}
    }
}

/// Fails if wasm3 would lose a float, whichever pass or tool left it there.
pub fn check(module: &Module) -> Result<()> {
    let is_float = |ty| matches!(ty, Some(Type::F32 | Type::F64));
    for function in &module.functions {
        let stacks = Stacks::of(module, function);
        for at in (0..function.body.len()).filter(|&at| is_float(stacks.carried_by_br_if(at))) {
            let floats =
                stacks.before[at].iter().filter(|&&it| is_float(stacks.operands.types[it]));
            ensure!(
                floats.count() <= 1,
                "`{}` keeps a float under a `br_if` that carries another",
                function.name
            );
        }
    }
    Ok(())
}

/// The stack is last in, first out, so the shortest stays go first, and longer ones round them.
fn keep_some(module: &Module, function: &Function) -> Edit {
    let (body, stacks) = (&function.body, Stacks::of(module, function));
    let is_live = Flow::of(body).reached_from([0]);
    let mut stays: Vec<_> = (0..body.len()).filter_map(|write| stay(&stacks, write)).collect();
    stays.retain(|stay| is_live[stay.read + 1]);
    stays.sort_by_key(|stay| stay.read - stay.arrival.start);
    let (mut edit, mut is_taken) = (Edit::of(function), vec![false; body.len()]);
    for Stay { local, write, read, arrival } in stays {
        // Taking the longer ones' places too keeps the order strict.
        let span = &mut is_taken[arrival.start..=read + 1];
        let is_free = !span.contains(&true);
        span.fill(true);
        if is_free {
            arrival.prepare(body, read, &mut edit);
            edit.replace(write, vec![Op::LocalTee(local)]);
            edit.remove(read);
        }
    }
    edit
}

/// The first read to which the value that `write` sets could stay.
fn stay(stacks: &Stacks, write: usize) -> Option<Stay> {
    let Op::LocalSet(local) = stacks.body[write] else { return None };
    let (_, below) = stacks.before[write].split_last()?;
    for (read, op) in stacks.body.iter().enumerate().skip(write + 1) {
        let in_arm = stacks.arms[read] == stacks.arms[write];
        if op.writes(local)
            || stacks.carried_by_br_if(read).is_some()
            || in_arm
                && (!stacks.before[read].starts_with(below) || matches!(op, Op::Else | Op::End))
        {
            return None;
        }
        if in_arm
            && *op == Op::LocalGet(local)
            && let Some(arrival) = stacks.arrival(write, read, below.len())
        {
            return Some(Stay { local, write, read, arrival });
        }
    }
    None
}
