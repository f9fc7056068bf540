//! A check can trap on the spot, or branch to a trap that the function's checks share. The first
//! can be outlined, and the second is shorter for those that remain. Every check stays.

use crate::module::{
    Module, Op,
    tree::{self, Construct, Kind, Node},
};

const TRAP: Node = Node::Op(Op::Unreachable);
/// A shared trap costs a block, a trap and a `return`, and saves two bytes on each check.
const FEWEST_SHARING: usize = 3;

/// Gives each branch to a trap a trap of its own. `branches` then removes the shared ones.
pub fn separate(module: &mut Module) {
    for function in &mut module.functions {
        let (mut nodes, mut last_label) = (tree::nest(&function.body), function.body.len() as u32);
        separate_in(&mut nodes, false, &mut Vec::new(), &mut last_label);
        function.body = tree::flatten(&nodes);
    }
}

/// `fatal` are the labels that lead straight to a trap, and `ends_fatally` says the same of the end.
fn separate_in(nodes: &mut [Node], ends_fatally: bool, fatal: &mut Vec<u32>, last_label: &mut u32) {
    for at in 0..nodes.len() {
        let is_fatal = nodes.get(at + 1).map_or(ends_fatally, |next| *next == TRAP);
        match &mut nodes[at] {
            Node::Construct(Construct { kind, label, result, arms }) => {
                let is_fatal = is_fatal && result.is_none();
                fatal.extend((is_fatal && *kind != Kind::Loop).then_some(*label));
                arms.iter_mut().for_each(|arm| separate_in(arm, is_fatal, fatal, last_label));
            }
            Node::Op(Op::Br(label)) if fatal.contains(label) => nodes[at] = TRAP,
            Node::Op(Op::BrIf(label)) if fatal.contains(label) => {
                *last_label += 1;
                let (label, arms) = (*last_label, [vec![TRAP], Vec::new()]);
                nodes[at] =
                    Node::Construct(Construct { kind: Kind::If, label, result: None, arms });
            }
            Node::Op(_) => {}
        }
    }
}

/// Makes the checks of each function that has enough of them share a trap at its foot.
pub fn share(module: &mut Module) {
    for function in &mut module.functions {
        let (mut nodes, label) = (tree::nest(&function.body), function.body.len() as u32);
        if share_in(&mut nodes, label) >= FEWEST_SHARING {
            nodes.push(Node::Op(Op::Return));
            let block =
                Construct { kind: Kind::Block, label, result: None, arms: [nodes, Vec::new()] };
            function.body = tree::flatten(&[Node::Construct(block), TRAP]);
        }
    }
}

/// Returns how many checks now branch to `label`.
fn share_in(nodes: &mut [Node], label: u32) -> usize {
    let share = |node: &mut Node| match node {
        Node::Construct(Construct { kind: Kind::If, arms, .. })
            if *arms == [vec![TRAP], vec![]] =>
        {
            *node = Node::Op(Op::BrIf(label));
            1
        }
        Node::Construct(construct) => {
            construct.arms.iter_mut().map(|arm| share_in(arm, label)).sum()
        }
        Node::Op(_) => 0,
    };
    nodes.iter_mut().map(share).sum()
}
