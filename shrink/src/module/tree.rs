//! A body as nested constructs, for passes that add, remove or move them.

use super::{Op, Type};

/// The label of the function itself.
pub const FUNCTION: u32 = 0;

/// A part of a body. In a tree a branch names a label, not a depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// Any instruction that neither opens nor closes a construct.
    Op(Op),
    /// A `block`, a `loop` or an `if`.
    Construct(Construct),
}

/// A `block`, a `loop` or an `if`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Construct {
    /// Which of them.
    pub kind: Kind,
    /// No other construct in the function has it.
    pub label: u32,
    /// What it leaves on the stack.
    pub result: Option<Type>,
    /// Its contents, and what follows an `else`.
    pub arms: [Vec<Node>; 2],
}

/// What a construct is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "named as in the specification")]
pub enum Kind {
    Block,
    Loop,
    If,
}

/// The tree of a function's body.
pub fn nest(body: &[Op]) -> Vec<Node> {
    let function =
        Construct { kind: Kind::Block, label: FUNCTION, result: None, arms: [vec![], vec![]] };
    let mut open = vec![(function, 0)];
    for (label, op) in (FUNCTION + 1..).zip(&body[..body.len() - 1]) {
        let opened = |kind, result| (Construct { kind, label, result, arms: [vec![], vec![]] }, 0);
        let depth = open.len() - 1;
        let node = match *op {
            Op::Block(result) | Op::Loop(result) | Op::If(result) => {
                let kind = match op {
                    Op::Loop(_) => Kind::Loop,
                    Op::If(_) => Kind::If,
                    _ => Kind::Block,
                };
                open.push(opened(kind, result));
                continue;
            }
            Op::Else => {
                open[depth].1 = 1;
                continue;
            }
            Op::End => Node::Construct(open.remove(depth).0),
            _ => Node::Op(op.relabelled(|up| open[depth - up as usize].0.label)),
        };
        let (construct, arm) = open.last_mut().expect("the function is still open");
        construct.arms[*arm].push(node);
    }
    let [nodes, _] = open.remove(0).0.arms;
    nodes
}

/// The body that a tree stands for.
pub fn flatten(nodes: &[Node]) -> Vec<Op> {
    let mut body = Vec::new();
    flatten_into(&mut body, nodes, &mut vec![FUNCTION]);
    body.push(Op::End);
    body
}

fn flatten_into(body: &mut Vec<Op>, nodes: &[Node], labels: &mut Vec<u32>) {
    for node in nodes {
        match node {
            Node::Op(op) => body.push(op.relabelled(|label| {
                labels.iter().rev().position(|&it| it == label).expect("a label in scope") as u32
            })),
            Node::Construct(Construct { kind, label, result, arms: [first, second] }) => {
                body.push(match kind {
                    Kind::Block => Op::Block(*result),
                    Kind::Loop => Op::Loop(*result),
                    Kind::If => Op::If(*result),
                });
                labels.push(*label);
                flatten_into(body, first, labels);
                body.extend((!second.is_empty()).then_some(Op::Else));
                flatten_into(body, second, labels);
                labels.pop();
                body.push(Op::End);
            }
        }
    }
}

impl Node {
    /// Whether any instruction in it passes `test`.
    pub fn has(&self, test: &impl Fn(&Op) -> bool) -> bool {
        match self {
            Self::Op(op) => test(op),
            Self::Construct(construct) => construct.arms.iter().flatten().any(|it| it.has(test)),
        }
    }

    /// Whether control can pass from it to the next node.
    pub fn falls_through(&self) -> bool {
        let construct = match self {
            Self::Op(op) => return !op.never_falls_through(),
            Self::Construct(construct) => construct,
        };
        let [first, second] = &construct.arms;
        match construct.kind {
            Kind::Loop => falls_through(first),
            Kind::Block => falls_through(first) || construct.is_targeted(),
            Kind::If => falls_through(first) || falls_through(second) || construct.is_targeted(),
        }
    }
}

/// Whether control can run off the end of `nodes`.
pub fn falls_through(nodes: &[Node]) -> bool {
    nodes.iter().rev().all(Node::falls_through)
}

/// Whether any of `nodes` may branch to `label`.
pub fn targets(nodes: &[Node], label: u32) -> bool {
    nodes.iter().any(|node| node.has(&|op| op.labels().contains(&label)))
}

impl Construct {
    /// Whether anything branches to it.
    pub fn is_targeted(&self) -> bool {
        self.arms.iter().any(|arm| targets(arm, self.label))
    }
}
