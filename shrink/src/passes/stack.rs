//! Leaves a value on the stack from where it is made to where it is next needed, in place of
//! reading it back from a local. `locals` then drops the write too, if nothing else reads it.
//!
//! The wasm3 interpreter loses a float that waits under a `br_if` that carries another, so no value
//! is left to wait under any that carries one.

use crate::{
    analysis::{Flow, Operands},
    edit::Edit,
    module::{Function, Module, Op, Type},
};
use anyhow::{Result, ensure};
use std::ops::Range;

/// A function, and the stack before each of its instructions.
struct Facts<'a> {
    module: &'a Module,
    body: &'a [Op],
    /// Where each value on the stack of the innermost arm comes from.
    stacks: Vec<Vec<usize>>,
    /// The start of the arm that each instruction stands in. An `else` or an `end` closes its arm.
    arms: Vec<usize>,
    operands: Operands,
}

/// A value that can stay on the stack.
struct Stay {
    /// From the first instruction that makes the value to just after the read.
    span: Range<usize>,
    write: usize,
    /// The constants and reads that lie under the read, and must now come before the value.
    hoisted: Vec<usize>,
    /// What the instruction after the read becomes, if its operands change places.
    swapped: Option<Op>,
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
        let facts = Facts::of(module, function);
        for at in (0..function.body.len()).filter(|&at| is_float(facts.carried_by_br_if(at))) {
            let floats = facts.stacks[at].iter().filter(|&&it| is_float(facts.operands.types[it]));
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
    let (body, facts) = (&function.body, Facts::of(module, function));
    let is_live = Flow::of(body).reached_from([0]);
    let mut stays: Vec<_> = (0..body.len()).filter_map(|write| facts.stay(write)).collect();
    stays.retain(|stay| is_live[stay.span.end]);
    stays.sort_by_key(|stay| stay.span.len());
    let (mut edit, mut is_taken) = (Edit::of(function), vec![false; body.len()]);
    for Stay { span, write, hoisted, swapped } in stays {
        // Taking the longer ones' places too keeps the order strict.
        let is_free = !is_taken[span.start..=span.end].contains(&true);
        is_taken[span.start..=span.end].fill(true);
        let (true, Op::LocalSet(local)) = (is_free, &body[write]) else { continue };
        let first = hoisted.iter().chain([&span.start]).map(|&at| body[at].clone());
        edit.replace(span.start, first.collect());
        edit.replace(write, vec![Op::LocalTee(*local)]);
        hoisted.into_iter().chain([span.end - 1]).for_each(|at| edit.remove(at));
        swapped.into_iter().for_each(|op| edit.replace(span.end, vec![op]));
    }
    edit
}

impl<'a> Facts<'a> {
    fn of(module: &'a Module, function: &'a Function) -> Self {
        let (body, operands) = (&function.body[..], Operands::of(module, function));
        let (mut stacks, mut arms, mut open) = (vec![], vec![], vec![(0, Vec::new())]);
        for (at, op) in body.iter().enumerate() {
            let (arm, stack) = open.last_mut().expect("the function is open");
            arms.push(*arm);
            stacks.push(stack.clone());
            stack.retain(|&value: &usize| operands.consumers[value] != Some(at));
            if matches!(op, Op::Else | Op::End) {
                open.pop();
            }
            if op.opens() || *op == Op::Else {
                open.push((at + 1, Vec::new()));
            } else if let Some((_, stack)) = open.last_mut() {
                stack.extend(operands.types[at].map(|_| at));
            }
        }
        Self { module, body, stacks, arms, operands }
    }

    /// The type of the value that the instruction at `at` carries, if it is a `br_if`.
    fn carried_by_br_if(&self, at: usize) -> Option<Type> {
        self.operands.types[at].filter(|_| matches!(self.body[at], Op::BrIf(_)))
    }

    /// The first read to which the value that `write` sets could stay.
    fn stay(&self, write: usize) -> Option<Stay> {
        let Op::LocalSet(local) = self.body[write] else { return None };
        let (_, below) = self.stacks[write].split_last()?;
        let in_arm = |at: &usize| self.arms[*at] == self.arms[write];
        let start = (0..write).rev().filter(in_arm).find(|&at| self.stacks[at] == below)?;
        for read in write + 1..self.body.len() {
            let op = &self.body[read];
            if op.writes(local)
                || self.carried_by_br_if(read).is_some()
                || in_arm(&read)
                    && (!self.stacks[read].starts_with(below) || matches!(op, Op::Else | Op::End))
            {
                return None;
            }
            if !in_arm(&read) || *op != Op::LocalGet(local) {
                continue;
            }
            let between = &self.stacks[read][below.len()..];
            let can_move = |&at: &usize| match self.body[at] {
                Op::LocalGet(other) => !self.body[start..at].iter().any(|op| op.writes(other)),
                ref op => self.module.constant(op).is_some(),
            };
            let swapped = match self.body[read + 1] {
                Op::Numeric(op) if self.operands.inputs[read + 1].len() == 2 => {
                    op.swapped().map(Op::Numeric)
                }
                _ => None,
            };
            let swapped = swapped.filter(|_| !between.is_empty());
            let hoisted = &between[..between.len() - usize::from(swapped.is_some())];
            if hoisted.iter().all(can_move) {
                return Some(Stay {
                    span: start..read + 1,
                    write,
                    hoisted: hoisted.to_vec(),
                    swapped,
                });
            }
        }
        None
    }
}
