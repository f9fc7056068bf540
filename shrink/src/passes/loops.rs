//! Moves a loop's test to its foot, where it is known to pass the first time. That saves the `if`.

use crate::module::{
    Module, Numeric, Op, Value,
    tree::{self, Construct, Kind, Node},
};

/// Turns every such loop.
pub fn run(module: &mut Module) {
    for function in &mut module.functions {
        let mut nodes = tree::nest(&function.body);
        turn_all(&mut nodes);
        function.body = tree::flatten(&nodes);
    }
}

fn turn_all(nodes: &mut [Node]) {
    for at in 0..nodes.len() {
        if let (before, [Node::Construct(construct), ..]) = nodes.split_at_mut(at) {
            construct.arms.iter_mut().for_each(|arm| turn_all(arm));
            if construct.kind == Kind::Loop && construct.result.is_none() {
                turn(construct, before);
            }
        }
    }
}

/// Turns `loop TEST if BODY br end end` into `loop BODY TEST br_if end`.
fn turn(cycle: &mut Construct, before: &[Node]) -> Option<()> {
    let [test @ .., Node::Construct(guard)] = &cycle.arms[0][..] else { return None };
    let [body @ .., Node::Op(Op::Br(again))] = &guard.arms[0][..] else { return None };
    let is_simple = guard.kind == Kind::If && guard.arms[1].is_empty() && *again == cycle.label;
    let Some(Node::Op(Op::LocalGet(counter))) = test.first() else { return None };
    if !is_simple
        || tree::targets(body, cycle.label)
        || !passes(constant_in(*counter, before)?, &test[1..])
    {
        return None;
    }
    let mut turned = [body, test, &[Node::Op(Op::BrIf(cycle.label))]].concat();
    if body.last() == Some(&Node::Op(Op::LocalSet(*counter))) {
        turned.splice(body.len() - 1..=body.len(), [Node::Op(Op::LocalTee(*counter))]);
    }
    if guard.is_targeted() {
        // A `break` needs somewhere to go. The block may yet merge with an outer one.
        let (inner, label) = (Construct { arms: [turned, Vec::new()], ..*cycle }, guard.label);
        let arms = [vec![Node::Construct(inner)], Vec::new()];
        *cycle = Construct { kind: Kind::Block, label, result: None, arms };
    } else {
        cycle.arms[0] = turned;
    }
    Some(())
}

/// The constant that `local` holds after `nodes`, if they plainly set it to one.
fn constant_in(local: u32, nodes: &[Node]) -> Option<i32> {
    let last = nodes.iter().rposition(|node| node.has(&|op| op.writes(local)))?;
    match nodes[..=last] {
        [.., Node::Op(Op::Const(Value::I32(value))), Node::Op(_)] => Some(value),
        _ => None,
    }
}

/// Whether `test` is known to turn `value` into a true condition.
fn passes(value: i32, test: &[Node]) -> bool {
    match *test {
        [] => value != 0,
        [Node::Op(Op::Const(Value::I32(limit))), Node::Op(Op::Numeric(comparison))] => {
            let (unsigned, unsigned_limit) = (value as u32, limit as u32);
            match comparison {
                Numeric::I32_NE => value != limit,
                Numeric::I32_LT_S => value < limit,
                Numeric::I32_LE_S => value <= limit,
                Numeric::I32_GT_S => value > limit,
                Numeric::I32_GE_S => value >= limit,
                Numeric::I32_LT_U => unsigned < unsigned_limit,
                Numeric::I32_LE_U => unsigned <= unsigned_limit,
                Numeric::I32_GT_U => unsigned > unsigned_limit,
                Numeric::I32_GE_U => unsigned >= unsigned_limit,
                _ => false,
            }
        }
        _ => false,
    }
}
