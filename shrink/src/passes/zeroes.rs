//! Does not set a local to zero while it is still zero. After `split`, many are.

use crate::{
    analysis::Flow,
    edit::Edit,
    module::{Module, Op, Value},
};

/// Removes every zeroing that no other write of its local can precede.
pub fn run(module: &mut Module) {
    let is_zero = |op: &Op| {
        matches!(op, Op::Const(Value::I32(0) | Value::I64(0) | Value::F32(0) | Value::F64(0)))
    };
    for function in &mut module.functions {
        let (body, mut edit) = (&function.body, Edit::of(function));
        let flow = Flow::of(body);
        for at in (1..body.len()).filter(|&at| is_zero(&body[at - 1])) {
            let (Op::LocalSet(local) | Op::LocalTee(local)) = body[at] else { continue };
            let writes =
                (1..body.len()).filter(|&it| body[it].writes(local) && !is_zero(&body[it - 1]));
            if local as usize >= function.signature.params.len() && !flow.reached_from(writes)[at] {
                edit.remove(at);
                if body[at] == Op::LocalSet(local) {
                    edit.remove(at - 1);
                }
            }
        }
        edit.apply(function);
    }
}
