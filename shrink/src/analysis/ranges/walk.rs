//! Follows the ranges of the locals through one function.

use super::Range;
use crate::{
    analysis::{Flow, Operands},
    module::{Access, Function, Numeric, Op, Value},
};

/// The range of each local.
type Locals = Vec<Range>;

/// What one function can do with some arguments.
pub struct Walk<'a> {
    body: &'a [Op],
    flow: &'a Flow,
    operands: &'a Operands,
    /// What a call can return: `None` if it is not yet known to.
    returns: &'a dyn Fn(u32) -> Option<Range>,
    /// The locals as branches leave them for each instruction.
    arrivals: Vec<Option<Locals>>,
    /// The constants that things are compared with, at which a loop's counter may stop.
    limits: Vec<i64>,
    /// Whether a branch back has brought something new.
    must_repeat: bool,
    pub values: Vec<Option<Range>>,
    /// `None` if it never returns. A function without a result gives `ANY`.
    pub result: Option<Range>,
}

impl<'a> Walk<'a> {
    pub fn through(
        function: &'a Function,
        flow: &'a Flow,
        operands: &'a Operands,
        mut locals: Locals,
        returns: &'a dyn Fn(u32) -> Option<Range>,
    ) -> Self {
        let body = &function.body[..];
        let mut limits = vec![-1, 0, 0xff];
        for pair in body.array_windows() {
            if let [Op::Const(Value::I32(limit)), Op::Numeric(test)] = *pair
                && test.is_test()
            {
                limits.extend([i64::from(limit) - 1, limit.into()]);
            }
        }
        limits.sort();
        locals.resize(function.local_count(), Range::exactly(0));
        let (arrivals, values) = (vec![None; body.len()], vec![None; body.len()]);
        let mut walk = Self {
            body,
            flow,
            operands,
            returns,
            arrivals,
            limits,
            must_repeat: true,
            values,
            result: None,
        };
        while std::mem::take(&mut walk.must_repeat) {
            let mut locals = Some(locals.clone());
            for at in 0..body.len() {
                if let Some(arrived) = &walk.arrivals[at] {
                    locals = Some(locals.map_or_else(|| arrived.clone(), |it| join(it, arrived)));
                }
                locals = locals.and_then(|locals| walk.step(at, locals));
            }
        }
        walk
    }

    /// Every call that can run, with its arguments.
    pub fn calls(&self) -> impl Iterator<Item = (u32, Vec<Range>)> {
        self.body.iter().zip(&self.operands.inputs).filter_map(|(op, inputs)| {
            let &Op::Call(index) = op else { return None };
            Some((index, inputs.iter().map(|&input| self.values[input]).collect::<Option<_>>()?))
        })
    }

    /// Runs one instruction. Returns the locals with which control goes on to the next, if it does.
    fn step(&mut self, at: usize, mut locals: Locals) -> Option<Locals> {
        let (inputs, next) = (&self.operands.inputs[at], &self.flow.successors[at]);
        let input = |index: usize| inputs.get(index).and_then(|&input| self.values[input]);
        let (first, second) = (input(0), input(1));
        let value = match self.body[at] {
            Op::Const(Value::I32(value)) => Range::exactly(value),
            Op::LocalGet(local) => locals[local as usize],
            Op::LocalSet(local) | Op::LocalTee(local) => {
                locals[local as usize] = first?;
                first?
            }
            Op::Load(access) => loaded(access),
            Op::Numeric(op) => Range::apply(op, first?, second.unwrap_or(Range::ANY)),
            Op::Select => first?.join(second?),
            Op::Call(index) => (self.returns)(index)?,
            Op::Loop(_) => {
                // What comes round again is measured against what came first.
                self.arrivals[at] = Some(locals.clone());
                return Some(locals);
            }
            Op::If(_) | Op::BrIf(_) => {
                let condition = *inputs.last()?;
                let [taken, not_taken] =
                    [true, false].map(|it| self.assume(at, condition, it, locals.clone()));
                let is_if = self.body[at].opens();
                let (target, going, staying) =
                    if is_if { (next[1], not_taken, taken) } else { (next[0], taken, not_taken) };
                let carried = first.filter(|_| inputs.len() > 1);
                going.into_iter().for_each(|locals| self.branch(at, target, locals, carried));
                self.give(at, carried);
                return staying;
            }
            Op::Br(_) | Op::BrTable(_) | Op::Else => {
                next.iter().for_each(|&target| self.branch(at, target, locals.clone(), first));
                return None;
            }
            Op::Return => {
                self.branch(at, self.body.len() - 1, locals, first);
                return None;
            }
            Op::End => {
                self.give(at, first);
                if at == self.body.len() - 1 {
                    self.result = self.values[at].or(Some(Range::ANY));
                }
                return Some(locals);
            }
            Op::Unreachable => return None,
            _ => Range::ANY,
        };
        self.give(at, Some(value));
        Some(locals)
    }

    /// Notes that the instruction at `at` can push `value`, if it pushes anything.
    fn give(&mut self, at: usize, value: Option<Range>) {
        if let Some(value) = value.filter(|_| self.operands.types[at].is_some()) {
            self.values[at] = Some(self.values[at].map_or(value, |old| old.join(value)));
        }
    }

    fn branch(&mut self, from: usize, to: usize, locals: Locals, carried: Option<Range>) {
        if self.body[to] == Op::End {
            self.give(to, carried);
        }
        let Some(old) = &self.arrivals[to] else { return self.arrivals[to] = Some(locals) };
        let mut new = join(locals, old);
        if to <= from && new != *old {
            new.iter_mut().zip(old).for_each(|(new, &old)| *new = new.widen(old, &self.limits));
            self.must_repeat = true;
        }
        self.arrivals[to] = Some(new);
    }

    /// The locals at `now`, given whether `condition` gave other than 0. `None` if it cannot have.
    fn assume(&self, now: usize, condition: usize, holds: bool, locals: Locals) -> Option<Locals> {
        let (op, inputs) = (&self.body[condition], &self.operands.inputs[condition][..]);
        match (op, inputs) {
            (Op::Numeric(Numeric::I32_EQZ), &[inner]) => self.assume(now, inner, !holds, locals),
            (&Op::Numeric(op), &[a, b])
                if op == if holds { Numeric::I32_AND } else { Numeric::I32_OR } =>
            {
                self.assume(now, b, holds, self.assume(now, a, holds, locals)?)
            }
            (&Op::Numeric(test), &[a, b]) if test.mirrored().is_some() => {
                let test = if holds { test } else { test.opposite()? };
                let locals = self.narrow(now, a, test, self.values[b]?, locals)?;
                self.narrow(now, b, test.mirrored()?, self.values[a]?, locals)
            }
            _ => {
                let test = if holds { Numeric::I32_NE } else { Numeric::I32_EQ };
                self.narrow(now, condition, test, Range::exactly(0), locals)
            }
        }
    }

    /// If a local still holds what `source` pushed, keeps only its values that pass `test`.
    fn narrow(
        &self,
        now: usize,
        source: usize,
        test: Numeric,
        other: Range,
        mut locals: Locals,
    ) -> Option<Locals> {
        if let Op::LocalGet(local) | Op::LocalTee(local) = self.body[source]
            && !self.body[source + 1..now].iter().any(|op| op.writes(local))
        {
            locals[local as usize] = locals[local as usize].passing(test, other)?;
        }
        Some(locals)
    }
}

fn join(mut locals: Locals, other: &Locals) -> Locals {
    for (range, other) in locals.iter_mut().zip(other).filter(|(range, other)| range != other) {
        *range = range.join(*other);
    }
    locals
}

fn loaded(access: Access) -> Range {
    match access.opcode {
        Access::I32_LOAD8_S => Range::between(i8::MIN.into(), i8::MAX.into()),
        Access::I32_LOAD8_U => Range::between(0, u8::MAX.into()),
        Access::I32_LOAD16_S => Range::between(i16::MIN.into(), i16::MAX.into()),
        Access::I32_LOAD16_U => Range::between(0, u16::MAX.into()),
        _ => Range::ANY,
    }
}
