//! Writes branches that skip code as `if`s and `else`s, which are shorter.

use super::branches::{abandons_values, negate};
use crate::module::{
    Module, Numeric, Op,
    tree::{self, Construct, Kind, Node},
};

/// Rewrites every function. `branches` then removes the blocks that are no longer needed.
pub fn run(module: &mut Module) {
    for place in 0..module.functions.len() {
        if !abandons_values(module, &module.functions[place]) {
            let mut nodes = tree::nest(&module.functions[place].body);
            rewrite(module, &mut nodes, None);
            module.functions[place].body = tree::flatten(&nodes);
        }
    }
}

/// To run off the end of `nodes`, which leave no value, is to branch to `exit`.
fn rewrite(module: &Module, nodes: &mut Vec<Node>, exit: Option<u32>) {
    for at in (0..nodes.len()).rev() {
        let is_last = at + 1 == nodes.len();
        let Node::Construct(construct) = &mut nodes[at] else { continue };
        let own = Some(construct.label)
            .filter(|_| construct.kind != Kind::Loop && construct.result.is_none());
        let is_targeted = construct.is_targeted();
        let inner_exit = if is_last && !is_targeted { exit.or(own) } else { own };
        construct.arms.iter_mut().for_each(|arm| rewrite(module, arm, inner_exit));
        if let Some(prefix) = block_to_if(module, construct) {
            nodes.splice(at..at, prefix);
        } else {
            rest_to_else(module, nodes, at, exit);
        }
    }
}

/// Turns `block PREFIX br_if REST end` into `if REST end`, and returns what must come before it.
fn block_to_if(module: &Module, block: &mut Construct) -> Option<Vec<Node>> {
    let (label, body) = (block.label, &mut block.arms[0]);
    let first = body.iter().position(|node| tree::targets(std::slice::from_ref(node), label))?;
    let is_plain = block.kind == Kind::Block && block.result.is_none();
    if !is_plain
        || body[first] != Node::Op(Op::BrIf(label))
        || !leave_nothing(module, &body[..=first])
    {
        return None;
    }
    let mut prefix: Vec<_> = body.drain(..=first).take(first).collect();
    if !negate(&mut prefix) {
        prefix.push(Node::Op(Op::Numeric(Numeric::I32_EQZ)));
    }
    block.kind = Kind::If;
    Some(prefix)
}

/// Turns `if FIRST br end REST` into `if FIRST else REST end`, where both go on to the same place.
fn rest_to_else(
    module: &Module,
    nodes: &mut Vec<Node>,
    at: usize,
    exit: Option<u32>,
) -> Option<()> {
    let Node::Construct(guard) = &nodes[at] else { return None };
    let &Node::Op(Op::Br(label)) = guard.arms[0].last()? else { return None };
    let is_plain = guard.kind == Kind::If && guard.arms[1].is_empty() && !guard.is_targeted();
    let jumps_too = nodes.last() == Some(&Node::Op(Op::Br(label)));
    let rest = at + 1..nodes.len() - usize::from(jumps_too);
    let carries_nothing = leave_nothing(module, &guard.arms[0]);
    if !is_plain
        || !carries_nothing
        || !(jumps_too || exit == Some(label))
        || !leave_nothing(module, &nodes[..=at])
    {
        return None;
    }
    let rest = nodes.drain(rest).collect();
    let Node::Construct(guard) = &mut nodes[at] else { return None };
    guard.arms[0].pop();
    guard.arms[1] = rest;
    Some(())
}

/// Whether the stack is empty after `nodes`, which begin an arm. What a `br` carries stays on it.
fn leave_nothing(module: &Module, nodes: &[Node]) -> bool {
    height(module, nodes) == 0
}

/// How many values `nodes` add to the stack.
pub(super) fn height(module: &Module, nodes: &[Node]) -> isize {
    let growth = |node: &Node| {
        let (taken, gives) = match node {
            Node::Construct(it) => (usize::from(it.kind == Kind::If), it.result.is_some()),
            Node::Op(op) => module.effect(op),
        };
        isize::from(gives) - taken as isize
    };
    nodes.iter().map(growth).sum()
}
