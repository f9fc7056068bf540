//! Moves a loop's test to its foot, where it is known to pass the first time, and the counter's
//! step with it. That saves a branch, a read of the counter, and any copy of it.

use super::{
    branches::{abandons_values, negate},
    ifs::height,
};
use crate::{
    analysis::{Flow, Liveness},
    module::{
        Function, Module, Numeric, Op, Value,
        tree::{self, Construct, Kind, Node},
    },
};

/// A function as it was before any loop was turned. A construct's label follows its place.
struct Facts<'a> {
    module: &'a Module,
    function: &'a Function,
    flow: Flow,
    predecessors: Vec<Vec<usize>>,
    liveness: Liveness,
}

/// A loop that runs its body for as long as a test holds.
struct While {
    test: Vec<Node>,
    body: Vec<Node>,
    /// The `if` round the body, to which a `break` may branch.
    guard: Option<u32>,
    /// Where control goes once the test fails, unless that is the loop's end.
    exit: Option<u32>,
}

/// Turns every such loop. `branches` and `ifs` then remove most of the blocks that this adds.
pub fn run(module: &mut Module) {
    for place in 0..module.functions.len() {
        let function = &module.functions[place];
        if !abandons_values(module, function) {
            let flow = Flow::of(&function.body);
            let (predecessors, liveness) = (flow.predecessors(), Liveness::of(function));
            let mut nodes = tree::nest(&function.body);
            Facts { module, function, flow, predecessors, liveness }.turn_all(&mut nodes);
            module.functions[place].body = tree::flatten(&nodes);
        }
    }
}

impl Facts<'_> {
    fn turn_all(&self, nodes: &mut Vec<Node>) {
        for at in (0..nodes.len()).rev() {
            let Node::Construct(construct) = &mut nodes[at] else { continue };
            construct.arms.iter_mut().for_each(|arm| self.turn_all(arm));
            if let Some(turned) = self.turn(construct) {
                nodes.splice(at..=at, turned);
            }
        }
    }

    fn turn(&self, cycle: &Construct) -> Option<Vec<Node>> {
        let While { mut test, mut body, guard, exit } = While::of(cycle)?;
        // A value that waits under the condition, or that the exit carries, cannot be parted from it.
        if height(self.module, &test) != 1 {
            return None;
        }
        let (again, start) = (cycle.label, cycle.label as usize - 1);
        let copy = self.move_copy(start, &mut test, &mut body);
        let passes_at_first = self.first_value(start, &test).is_some_and(|value| value != 0);
        let continues = tree::targets(&body, again);
        if continues && !passes_at_first {
            return None;
        }
        let step = self.take_step(start, &mut body, copy);
        // Labels are places in the body, so these two are free.
        let spare = again + self.function.body.len() as u32;
        let guard = guard.unwrap_or(spare + self.function.body.len() as u32);
        let construct = |kind, label, nodes| {
            vec![Node::Construct(Construct { kind, label, result: None, arms: [nodes, vec![]] })]
        };
        if continues {
            retarget(&mut body, again, spare);
            body = construct(Kind::Block, spare, body);
        }
        let mut turned = if passes_at_first {
            let pass = [body, step.unwrap_or_default(), test, vec![Node::Op(Op::BrIf(again))]];
            construct(Kind::Block, guard, construct(Kind::Loop, again, pass.concat()))
        } else {
            let pass = [body, step?, vec![Node::Op(Op::Br(again))]].concat();
            construct(Kind::Loop, again, [test, construct(Kind::If, guard, pass)].concat())
        };
        turned.extend(exit.map(|label| Node::Op(Op::Br(label))));
        Some(turned)
    }

    /// Moves a copy that `test` makes of a local into the body. Returns that local and the copy.
    fn move_copy(
        &self,
        start: usize,
        test: &mut Vec<Node>,
        body: &mut Vec<Node>,
    ) -> Option<(u32, u32)> {
        let (at, from, to) =
            test.array_windows().enumerate().find_map(|(at, pair)| match *pair {
                [Node::Op(Op::LocalGet(from)), Node::Op(Op::LocalTee(to))] => Some((at, from, to)),
                _ => None,
            })?;
        let is_alone = !mentions(&test[at + 2..], to) && !writes(&test[at + 2..], from);
        (is_alone && self.ends_with_loop(start, to)).then(|| {
            test.remove(at + 1);
            body.splice(0..0, [Op::LocalGet(from), Op::LocalSet(to)].map(Node::Op));
            (from, to)
        })
    }

    /// Takes out of `body` the addition to a counter that nothing reads before the next pass.
    fn take_step(
        &self,
        start: usize,
        body: &mut Vec<Node>,
        copy: Option<(u32, u32)>,
    ) -> Option<Vec<Node>> {
        let again = start as u32 + 1;
        let mut steps = body.array_windows().enumerate().filter_map(|(at, nodes)| {
            let [
                Node::Op(Op::LocalGet(source)),
                Node::Op(Op::Const(_)),
                Node::Op(Op::Numeric(Numeric::I32_ADD | Numeric::I32_SUB)),
                Node::Op(Op::LocalSet(counter)),
            ] = *nodes
            else {
                return None;
            };
            // The copy is the body's first two instructions.
            let is_copy = copy == Some((counter, source))
                && !writes(&body[2..at], source)
                && !writes(&body[2..at], counter);
            let can_wait = (source == counter || is_copy)
                && !tree::targets(&body[..at], again)
                && !mentions(&body[at + nodes.len()..], counter)
                && self.ends_with_loop(start, counter);
            can_wait.then_some((at..at + nodes.len(), counter))
        });
        let tested = |counter| self.function.body[start + 1] == Op::LocalGet(counter);
        let first = steps.next()?;
        let (span, counter) = steps.find(|step| tested(step.1)).unwrap_or(first);
        let mut step: Vec<_> = body.drain(span).collect();
        step[0] = Node::Op(Op::LocalGet(counter));
        Some(step)
    }

    /// Whether nothing reads `local` once the loop at `start` has been left.
    fn ends_with_loop(&self, start: usize, local: u32) -> bool {
        let inside = start..self.flow.ends[start];
        let mut next = inside.clone().flat_map(|at| &self.flow.successors[at]);
        next.all(|at| inside.contains(at) || !self.liveness.before(*at, local))
    }

    /// What `test` gives as the loop at `start` is entered, if that is known.
    fn first_value(&self, start: usize, test: &[Node]) -> Option<i32> {
        let mut stack = Vec::new();
        for node in test {
            let value = match *node {
                Node::Op(Op::Const(Value::I32(value))) => value,
                Node::Op(Op::LocalGet(local)) => self.on_entry(start, local)?,
                Node::Op(Op::Numeric(Numeric::I32_EQZ)) => (stack.pop()? == 0).into(),
                Node::Op(Op::Numeric(op)) => {
                    let right = stack.pop()?;
                    op.of_constants(stack.pop()?, right)?
                }
                _ => return None,
            };
            stack.push(value);
        }
        stack.pop().filter(|_| stack.is_empty())
    }

    /// The constant that `local` holds on every way into the loop at `start`.
    fn on_entry(&self, start: usize, local: u32) -> Option<i32> {
        let body = &self.function.body;
        let (mut values, mut seen) = (Vec::new(), vec![false; body.len()]);
        // `None` is the function's entry.
        let mut pending = vec![start.checked_sub(1)];
        while let Some(next) = pending.pop() {
            match next {
                None if (local as usize) < self.function.signature.params.len() => return None,
                None => values.push(0),
                Some(at) if std::mem::replace(&mut seen[at], true) => {}
                Some(at) if body[at].writes(local) => {
                    let Op::Const(Value::I32(value)) = body[at - 1] else { return None };
                    values.push(value);
                }
                Some(at) => {
                    pending.extend(self.predecessors[at].iter().copied().map(Some));
                    pending.extend((at == 0).then_some(None));
                }
            }
        }
        values.first().copied().filter(|first| values.iter().all(|value| value == first))
    }
}

impl While {
    /// Reads `loop TEST if BODY br end end`, or `loop TEST br_if BODY br end`.
    fn of(cycle: &Construct) -> Option<Self> {
        let (nodes, again) = (&cycle.arms[0], Node::Op(Op::Br(cycle.label)));
        let is_plain = |node: &Node| match node {
            Node::Op(op) => op.labels().is_empty() && !op.never_falls_through(),
            Node::Construct(_) => false,
        };
        let (test, rest) = nodes.split_at(nodes.iter().position(|node| !is_plain(node))?);
        let mut test = test.to_vec();
        let (body, guard, exit) = match rest {
            _ if cycle.kind != Kind::Loop || cycle.result.is_some() => return None,
            [Node::Construct(Construct { kind: Kind::If, label, arms: [body, other], .. })]
                if other.is_empty() =>
            {
                (&body[..], Some(*label), None)
            }
            [Node::Op(Op::BrIf(exit)), body @ ..] if *exit != cycle.label => {
                if !negate(&mut test) {
                    test.push(Node::Op(Op::Numeric(Numeric::I32_EQZ)));
                }
                (body, None, Some(*exit))
            }
            _ => return None,
        };
        let body = body.strip_suffix(&[again])?.to_vec();
        Some(Self { test, body, guard, exit })
    }
}

fn writes(nodes: &[Node], local: u32) -> bool {
    nodes.iter().any(|node| node.has(&|op| op.writes(local)))
}

fn mentions(nodes: &[Node], local: u32) -> bool {
    writes(nodes, local) || nodes.iter().any(|node| node.has(&|op| *op == Op::LocalGet(local)))
}

fn retarget(nodes: &mut [Node], from: u32, to: u32) {
    for node in nodes {
        match node {
            Node::Op(op) => *op = op.relabelled(|label| if label == from { to } else { label }),
            Node::Construct(it) => it.arms.iter_mut().for_each(|arm| retarget(arm, from, to)),
        }
    }
}
