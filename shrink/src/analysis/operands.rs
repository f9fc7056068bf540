//! Which instruction's result each instruction takes from the stack.

use crate::module::{Function, Module, Op, Type};

/// A body as trees. Instructions are known by their places, and a construct's value by its `end`.
pub struct Operands {
    /// Where each instruction's operands come from, the deepest first. Dead code may lack some.
    pub inputs: Vec<Vec<usize>>,
    /// What each instruction pushes.
    pub types: Vec<Option<Type>>,
    /// What takes each instruction's value off the stack, or abandons it there.
    pub consumers: Vec<Option<usize>>,
}

/// An open construct.
struct Frame {
    height: usize,
    result: Option<Type>,
    /// What a branch to it carries.
    carried: Option<Type>,
}

impl Operands {
    /// Follows the stack through a function of `module`.
    pub fn of(module: &Module, function: &Function) -> Self {
        let (size, result) = (function.body.len(), function.signature.first_result());
        let mut found = Self { inputs: Vec::new(), types: Vec::new(), consumers: vec![None; size] };
        let (mut stack, mut frames) = (vec![], vec![Frame { height: 0, result, carried: result }]);
        for (at, op) in function.body.iter().enumerate() {
            let floor = frames[frames.len() - 1].height;
            let (taken, mut given) = effect(module, function, op, &frames);
            let inputs: Vec<usize> = stack.split_off(stack.len().saturating_sub(taken).max(floor));
            if *op == Op::Select {
                given = inputs.first().and_then(|&first| found.types[first]);
            }
            let abandoned = if op.never_falls_through() { stack.split_off(floor) } else { vec![] };
            inputs.iter().chain(&abandoned).for_each(|&input| found.consumers[input] = Some(at));
            let height = stack.len();
            match *op {
                Op::Block(result) | Op::If(result) => {
                    frames.push(Frame { height, result, carried: result });
                }
                Op::Loop(result) => frames.push(Frame { height, result, carried: None }),
                Op::End => drop(frames.pop()),
                _ => {}
            }
            stack.extend(given.map(|_| at));
            found.inputs.push(inputs);
            found.types.push(given);
        }
        found
    }
}

/// Whether the constant or the read at `later` pushes what the instruction at `earlier` did, given
/// that `later` stands in no loop that begins after `earlier`.
pub fn is_repeat(body: &[Op], earlier: usize, later: usize) -> bool {
    match (&body[earlier], &body[later]) {
        (Op::LocalGet(first) | Op::LocalTee(first), Op::LocalGet(local)) => {
            first == local && !body[earlier + 1..later].iter().any(|op| op.writes(*local))
        }
        (first, Op::Const(_)) => *first == body[later],
        _ => false,
    }
}

/// How many values `op` takes, and what it gives, but for `select`, which gives what it takes.
fn effect(
    module: &Module,
    function: &Function,
    op: &Op,
    frames: &[Frame],
) -> (usize, Option<Type>) {
    let frame = |label: u32| &frames[frames.len() - 1 - label as usize];
    let count = |ty: Option<Type>| usize::from(ty.is_some());
    let carried = match *op {
        Op::Else | Op::End => frame(0).result,
        Op::Return => function.signature.first_result(),
        _ => op.labels().first().and_then(|&label| frame(label).carried),
    };
    let given = match *op {
        Op::End | Op::BrIf(_) => carried,
        Op::Call(index) => module.signature(index).first_result(),
        Op::CallIndirect(ref signature) => signature.first_result(),
        Op::NextResult(ty) => Some(ty),
        Op::LocalGet(local) | Op::LocalTee(local) => Some(function.local_type(local)),
        Op::GlobalGet(global) => Some(module.globals[global as usize].value.ty()),
        Op::Load(access) => Some(access.ty()),
        Op::Const(value) => Some(value.ty()),
        Op::Numeric(numeric) => numeric.shape().map(|shape| shape.1),
        _ => None,
    };
    let returns = *op == Op::Return || *op == Op::End && frames.len() == 1;
    let passed_on = if returns { function.signature.results.len() } else { count(carried) };
    (module.effect(op).0 + passed_on, given)
}
