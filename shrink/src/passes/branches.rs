//! Shortens control flow in ways that `wasm-opt` cannot express: there only a `block` or a `loop`
//! can be branched to, but in WebAssembly an `if` and the function itself can be too.

use crate::{
    analysis::Operands,
    module::{
        Function, Module, Numeric, Op, Type,
        tree::{self, Construct, FUNCTION, Kind, Node},
    },
};
use std::collections::BTreeMap;

/// What is known of the labels in scope.
struct Labels {
    /// What a branch to each carries.
    carried: BTreeMap<u32, Option<Type>>,
    /// An outer label that leads to the same place.
    outer: BTreeMap<u32, u32>,
}

/// Tidies every function until nothing changes.
pub fn run(module: &mut Module) {
    for place in 0..module.functions.len() {
        let function = &module.functions[place];
        // Labels are known to carry one value at most.
        if abandons_values(module, function) || function.signature.results.len() > 1 {
            continue;
        }
        let function = &mut module.functions[place];
        let result = function.signature.first_result();
        let mut labels = Labels { carried: [(FUNCTION, result)].into(), outer: BTreeMap::new() };
        let (mut nodes, mut before) = (tree::nest(&function.body), Vec::new());
        while nodes != before {
            before.clone_from(&nodes);
            labels.outer.clear();
            nodes = labels.tidy(nodes, result, Some(FUNCTION));
        }
        function.body = tree::flatten(&nodes);
    }
}

/// Whether a branch leaves values on the stack. Such a branch cannot simply be removed.
pub(super) fn abandons_values(module: &Module, function: &Function) -> bool {
    let Operands { inputs, consumers, .. } = Operands::of(module, function);
    consumers.iter().enumerate().any(|(at, by)| by.is_some_and(|by| !inputs[by].contains(&at)))
}

impl Labels {
    /// Tidies one arm, which leaves `result`. To run off its end is to branch to `exit`.
    fn tidy(&mut self, mut nodes: Vec<Node>, result: Option<Type>, exit: Option<u32>) -> Vec<Node> {
        drop_dead_code(&mut nodes, result);
        let (mut tidied, mut nodes) = (Vec::new(), nodes.into_iter().peekable());
        while let Some(node) = nodes.next() {
            match node {
                Node::Op(op) => {
                    let op = self.thread(&op);
                    if nodes.peek().is_some() || exit.is_none() || destination(&op) != exit {
                        tidied.push(Node::Op(op));
                    }
                }
                Node::Construct(construct) => {
                    let next = match nodes.peek() {
                        None => exit,
                        Some(Node::Op(op)) => destination(&self.thread(op)),
                        Some(Node::Construct(_)) => None,
                    };
                    let next = next.filter(|label| self.carried[label] == construct.result);
                    let construct = self.tidy_arms(construct, next);
                    self.place(construct, next, &mut tidied);
                }
            }
        }
        tidied
    }

    /// To leave `construct` is to branch to `next`.
    fn tidy_arms(&mut self, mut construct: Construct, next: Option<u32>) -> Construct {
        let Construct { kind, label, result, .. } = construct;
        self.carried.insert(label, result.filter(|_| kind != Kind::Loop));
        let exit = if kind == Kind::Loop { next } else { next.or(Some(label)) };
        self.outer.extend(next.filter(|_| kind != Kind::Loop).map(|next| (label, next)));
        construct.arms = construct.arms.map(|arm| self.tidy(arm, result, exit));
        construct
    }

    /// `op`, with each of its branches sent to the outermost label that leads to the same place.
    fn thread(&self, op: &Op) -> Op {
        match op.relabelled(|label| self.outer.get(&label).copied().unwrap_or(label)) {
            Op::Br(FUNCTION) => Op::Return,
            op => op,
        }
    }

    /// Adds `construct` to `nodes` in its shortest form. To leave it is to branch to `next`.
    fn place(&self, mut construct: Construct, next: Option<u32>, nodes: &mut Vec<Node>) {
        if construct.is_targeted() {
            return nodes.push(Node::Construct(construct));
        }
        let [first, second] = &mut construct.arms;
        if construct.kind != Kind::If {
            return nodes.append(first);
        }
        if !second.is_empty() {
            let prefers_second =
                first.is_empty() || tree::falls_through(first) && !tree::falls_through(second);
            let ends_in_eqz = nodes.last() == Some(&Node::Op(Op::Numeric(Numeric::I32_EQZ)));
            if (prefers_second || ends_in_eqz && tree::falls_through(first)) && negate(nodes) {
                std::mem::swap(first, second);
            }
            let leaves = matches!(first.last(), Some(Node::Op(op)) if op.never_falls_through());
            let after = if leaves { std::mem::take(second) } else { Vec::new() };
            construct.result = construct.result.filter(|_| after.is_empty());
            nodes.push(Node::Construct(construct));
            return nodes.extend(after);
        }
        if let [Node::Op(op)] = &first[..]
            && let Some(label) = destination(op).filter(|label| self.carried[label].is_none())
        {
            return nodes.push(Node::Op(Op::BrIf(label)));
        }
        if let Some(next) = next
            && negate(nodes)
        {
            nodes.push(Node::Op(Op::BrIf(next)));
            return nodes.append(first);
        }
        nodes.push(Node::Construct(construct));
    }
}

/// Where `op` always goes.
fn destination(op: &Op) -> Option<u32> {
    match *op {
        Op::Br(label) => Some(label),
        Op::Return => Some(FUNCTION),
        _ => None,
    }
}

/// Cuts an arm that leaves `result` off after the first node that is never left.
fn drop_dead_code(nodes: &mut Vec<Node>, result: Option<Type>) {
    let Some(last) = nodes.iter().position(|node| !node.falls_through()) else { return };
    match &mut nodes[last..] {
        [Node::Op(_), ..] => nodes.truncate(last + 1),
        // Validation does not know that a construct is never left, so it must seem to give the result.
        [Node::Construct(construct), Node::Op(Op::Unreachable)]
            if construct.result.is_none() && (result.is_none() || construct.kind == Kind::Loop) =>
        {
            construct.result = result;
            if let (Some(_), Some(Node::Construct(_))) = (result, construct.arms[0].last()) {
                construct.arms[0].push(Node::Op(Op::Unreachable));
            }
            nodes.pop();
        }
        _ => {}
    }
}

/// Negates the condition that `nodes` end in, if that costs nothing.
pub(super) fn negate(nodes: &mut Vec<Node>) -> bool {
    let Some(Node::Op(Op::Numeric(test))) = nodes.last_mut() else { return false };
    if *test == Numeric::I32_EQZ {
        return nodes.pop().is_some();
    }
    test.opposite().map(|opposite| *test = opposite).is_some()
}
