//! What lies on the stack before each instruction.

use super::Operands;
use crate::{
    edit::Edit,
    module::{Function, Module, Op, Type},
};

/// A function, and the stack before each of its instructions. A value is known by its pusher's place.
pub struct Stacks<'a> {
    module: &'a Module,
    /// The function's instructions.
    pub body: &'a [Op],
    /// The values on the stack of the innermost arm, the deepest first.
    pub before: Vec<Vec<usize>>,
    /// The start of the arm that each instruction stands in. An `else` or an `end` closes its arm.
    pub arms: Vec<usize>,
    /// Which instruction takes which value.
    pub operands: Operands,
}

/// How a value that waits on the stack can be in the right place when a read would have pushed it.
pub struct Arrival {
    /// The first instruction that makes the values above those that it waits on.
    pub start: usize,
    /// The constants and reads that lie under the read, and must now come before `start`.
    pub hoisted: Vec<usize>,
    /// What the instruction after the read becomes, if its operands change places.
    pub swapped: Option<Op>,
}

impl<'a> Stacks<'a> {
    /// Follows the stack through a function of `module`.
    pub fn of(module: &'a Module, function: &'a Function) -> Self {
        let (body, operands) = (&function.body[..], Operands::of(module, function));
        let (mut before, mut arms, mut open) = (vec![], vec![], vec![(0, Vec::new())]);
        for (at, op) in body.iter().enumerate() {
            let (arm, stack) = open.last_mut().expect("the function is open");
            arms.push(*arm);
            before.push(stack.clone());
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
        Self { module, body, before, arms, operands }
    }

    /// The type of the value that the instruction at `at` carries, if it is a `br_if`.
    pub fn carried_by_br_if(&self, at: usize) -> Option<Type> {
        self.operands.types[at].filter(|_| matches!(self.body[at], Op::BrIf(_)))
    }

    /// For a value that waits from `write` to `read` on `height` others, which nothing takes meanwhile.
    pub fn arrival(&self, write: usize, read: usize, height: usize) -> Option<Arrival> {
        let (below, between) = self.before[read].split_at(height);
        let is_start = |&at: &usize| self.arms[at] == self.arms[write] && self.before[at] == below;
        let start = (0..write).rfind(is_start)?;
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
        let hoisted = between[..between.len() - usize::from(swapped.is_some())].to_vec();
        let has_room = hoisted.is_empty() || !matches!(self.body[start], Op::NextResult(_));
        (has_room && hoisted.iter().all(can_move)).then_some(Arrival { start, hoisted, swapped })
    }
}

impl Arrival {
    /// Moves what must move for the value to be in place at `read`.
    pub fn prepare(self, body: &[Op], read: usize, edit: &mut Edit) {
        let first = self.hoisted.iter().chain([&self.start]).map(|&at| body[at].clone());
        edit.replace(self.start, first.collect());
        self.hoisted.into_iter().for_each(|at| edit.remove(at));
        self.swapped.into_iter().for_each(|op| edit.replace(read + 1, vec![op]));
    }
}
