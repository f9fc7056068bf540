//! A run of instructions, seen as the body of a function that might replace it.

use crate::{
    analysis::{Liveness, Operands, SHORT_BYTES, is_repeat},
    module::{Function, Module, Op, Type},
};
use std::ops::Range;

/// More would win next to nothing, and slow the search.
const MOST_RESULTS: usize = 2;

/// A function, and what runs in it need to know about it.
pub struct Source<'a> {
    module: &'a Module,
    pub function: &'a Function,
    operands: Operands,
    liveness: Liveness,
}

/// An instruction without what may differ between the runs that share a function.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Token {
    /// An instruction whose locals, if any, are numbered as in [`Shape::variables`].
    Plain(Op),
    /// A constant, or a local as it was before the run.
    Leaf(Type),
}

/// What runs must have in common to share a function.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Shape {
    /// What the run takes from the stack, the deepest first.
    pub inputs: Vec<Type>,
    pub tokens: Vec<Token>,
    /// The locals that it writes.
    pub variables: Vec<Type>,
}

/// A value that comes from outside a run's shape: one of its inputs or leaves.
#[derive(Clone)]
pub struct Argument {
    /// The instruction that pushes it.
    pub at: usize,
    /// That instruction, if it could as well stand inside the function.
    pub constant: Option<Op>,
    /// The bytes that the pool will take off an address, but not once it has become an argument.
    pub excess: i64,
}

/// A local that the run writes.
#[derive(Clone)]
struct Variable {
    local: u32,
    /// How many constructs enclose its first write.
    depth: u32,
    /// False once that write may have been skipped.
    is_written: bool,
}

/// Consecutive instructions of one function.
#[derive(Clone)]
pub struct Run {
    pub span: Range<usize>,
    pub shape: Shape,
    /// The inputs, then the leaves.
    pub arguments: Vec<Argument>,
    variables: Vec<Variable>,
    depth: u32,
}

/// What a function hands back to the code around a run.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// What the run leaves on the stack.
    pub values: Vec<Type>,
    /// Those of the shape's variables that later code reads.
    pub variables: Vec<usize>,
}

impl Token {
    pub fn op(&self) -> Option<&Op> {
        if let Self::Plain(op) = self { Some(op) } else { None }
    }

    pub fn leaf(&self) -> Option<Type> {
        if let Self::Leaf(ty) = self { Some(*ty) } else { None }
    }
}

impl<'a> Source<'a> {
    pub fn new(module: &'a Module, function: &'a Function) -> Self {
        let (operands, liveness) = (Operands::of(module, function), Liveness::of(function));
        Self { module, function, operands, liveness }
    }

    fn argument(&self, at: usize) -> Argument {
        let body = &self.function.body;
        let constant = self.module.constant(&body[at]).map(|_| body[at].clone());
        let user =
            self.operands.consumers[at].filter(|&by| self.operands.inputs[by].first() == Some(&at));
        let is_address = user.is_some_and(|by| matches!(body[by], Op::Load(_) | Op::Store(_)));
        let excess = if is_address && constant.is_some() {
            body[at].bytes() as i64 - SHORT_BYTES
        } else {
            0
        };
        Argument { at, constant, excess }
    }
}

impl Run {
    pub fn empty(start: usize) -> Self {
        let (shape, span) = (Shape::default(), start..start);
        Self { span, shape, arguments: Vec::new(), variables: Vec::new(), depth: 0 }
    }

    /// Takes in the next instruction. `None` if no function could hold this or any longer run.
    pub fn extend(&mut self, source: &Source) -> Option<()> {
        let at = self.span.end;
        let mut op = source.function.body[at].clone();
        let leaves_the_run = match op {
            // In a loop, a read could come after a write that stands behind it.
            Op::Return | Op::Loop(_) => true,
            Op::NextResult(_) => self.span.is_empty(),
            Op::Unreachable | Op::Else | Op::End => self.depth == 0,
            _ => op.labels().iter().any(|&label| label >= self.depth),
        };
        if leaves_the_run {
            return None;
        }
        for &input in source.operands.inputs[at].iter().rev().filter(|&&it| it < self.span.start) {
            self.shape.inputs.insert(0, source.operands.types[input]?);
            self.arguments.insert(0, source.argument(input));
        }
        let argument = source.argument(at);
        let is_leaf = match op {
            Op::LocalGet(local) => self.variable(local).is_none(),
            _ => argument.constant.is_some(),
        };
        if is_leaf {
            self.shape.tokens.push(Token::Leaf(source.operands.types[at]?));
            self.arguments.push(argument);
        } else {
            self.follow(&mut op, source)?;
            self.shape.tokens.push(Token::Plain(op));
        }
        self.span.end += 1;
        Some(())
    }

    /// Notes the nesting and the writes, and renumbers any local in `op`.
    fn follow(&mut self, op: &mut Op, source: &Source) -> Option<()> {
        if matches!(op, Op::Else | Op::End) {
            let inner = self.variables.iter_mut().filter(|it| it.depth == self.depth);
            inner.for_each(|variable| variable.is_written = false);
        }
        self.depth = self.depth + u32::from(op.opens()) - u32::from(*op == Op::End);
        let reads = matches!(op, Op::LocalGet(_));
        let Some(local) = op.local_mut() else { return Some(()) };
        let written = Variable { local: *local, depth: self.depth, is_written: true };
        let index = self.variable(*local).unwrap_or_else(|| {
            self.shape.variables.push(source.function.local_type(*local));
            self.variables.push(written.clone());
            self.variables.len() - 1
        });
        if !self.variables[index].is_written {
            self.variables[index] = (!reads).then_some(written)?;
        }
        *local = index as u32;
        Some(())
    }

    fn variable(&self, local: u32) -> Option<usize> {
        self.variables.iter().position(|variable| variable.local == local)
    }

    /// The local that one of the shape's variables stands for here.
    pub fn local(&self, variable: usize) -> u32 {
        self.variables[variable].local
    }

    /// Whether the argument `leaf` has the value of an earlier one.
    pub fn repeats(&self, leaf: usize, earlier: usize, source: &Source) -> bool {
        let (body, [earlier, leaf]) =
            (&source.function.body, [earlier, leaf].map(|it| &self.arguments[it]));
        leaf.constant.is_some() && leaf.constant == earlier.constant
            || is_repeat(body, earlier.at, leaf.at)
    }

    /// Whether an argument is written to a local only so that this run can read it, once.
    pub fn frees_tee(&self, argument: usize, source: &Source) -> bool {
        let (body, at) = (&source.function.body, self.arguments[argument].at);
        let Op::LocalTee(local) = body[at] else { return false };
        let reads = body[at..self.span.end].iter().filter(|op| **op == Op::LocalGet(local));
        reads.count() == 1 && !source.liveness.before(self.span.end, local)
    }

    /// What a function in its place must return, or `None` if that is too much.
    pub fn outcome(&self, source: &Source) -> Option<Outcome> {
        let (operands, end) = (&source.operands, self.span.end);
        if self.depth > 0 || matches!(source.function.body[end], Op::NextResult(_)) {
            return None;
        }
        let left =
            self.span.clone().filter(|&at| operands.consumers[at].is_some_and(|by| by >= end));
        let values: Vec<_> = left.map(|at| operands.types[at]).collect::<Option<_>>()?;
        let live = self.variables.iter().enumerate();
        let live = live.filter(|(_, variable)| source.liveness.before(end, variable.local));
        let variables: Vec<_> =
            live.map(|(index, it)| it.is_written.then_some(index)).collect::<Option<_>>()?;
        (values.len() + variables.len() <= MOST_RESULTS).then_some(Outcome { values, variables })
    }
}
