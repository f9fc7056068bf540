//! Of several ways to write an operation with a constant, always picks the same, so that more
//! runs repeat.

use crate::{
    analysis::{Operands, is_repeat},
    edit::Edit,
    module::{Function, Module, Numeric, Op, Value},
};

/// Respells whatever gets no longer by it.
pub fn run(module: &mut Module) {
    for place in 0..module.functions.len() {
        let function = &module.functions[place];
        let (operands, mut edit) = (Operands::of(module, function), Edit::of(function));
        for at in 1..function.body.len() {
            extreme(function, &operands, at, &mut edit);
        }
        for (at, pair) in function.body.array_windows().enumerate() {
            if let [Op::Const(Value::I32(value)), Op::Numeric(op)] = *pair
                && let Some((new_value, new_op)) = respelt(value, op)
                && Value::I32(new_value).bytes() <= Value::I32(value).bytes()
                && edit.keeps(at + 1)
            {
                edit.replace(at, vec![Op::i32(new_value)]);
                edit.replace(at + 1, vec![Op::Numeric(new_op)]);
            }
        }
        edit.apply(&mut module.functions[place]);
    }
}

/// Writes a `select` of the lesser or the greater of two values as `a b a b < select` or
/// `a b a b > select`, with any constant as `b`.
fn extreme(function: &Function, operands: &Operands, at: usize, edit: &mut Edit) -> Option<()> {
    let body = &function.body[..];
    let (Op::Select, &[a, b, test]) = (&body[at], &operands.inputs[at][..]) else { return None };
    let (&Op::Numeric(op), &[left, right]) = (&body[test], &operands.inputs[test][..]) else {
        return None;
    };
    if [b + 1, left + 1, right + 1, test + 1] != [left, right, test, at] {
        return None;
    }
    let (mut op, mut reads) = (op.strict()?, [left, right]);
    if !is_repeat(body, a, left) || !is_repeat(body, b, right) {
        (op, reads) = (op.mirrored()?, [right, left]);
    }
    if !is_repeat(body, a, reads[0]) || !is_repeat(body, b, reads[1]) {
        return None;
    }
    let [read_a, read_b] = reads.map(|read| body[read].clone());
    let spelt = if matches!(body[a], Op::Const(_)) && edit.keeps(a) {
        edit.remove(a);
        vec![read_a.clone(), read_b, read_a]
    } else {
        vec![read_a, read_b]
    };
    edit.replace(left, spelt);
    edit.remove(right);
    edit.replace(test, vec![Op::Numeric(op)]);
    Some(())
}

fn respelt(value: i32, op: Numeric) -> Option<(i32, Numeric)> {
    let signed_next = value.checked_add(1);
    let unsigned_next = (value as u32).checked_add(1).map(|next| next as i32);
    Some(match op {
        Numeric::I32_GT_S => (signed_next?, Numeric::I32_GE_S),
        Numeric::I32_GT_U => (unsigned_next?, Numeric::I32_GE_U),
        Numeric::I32_LE_S => (signed_next?, Numeric::I32_LT_S),
        Numeric::I32_LE_U => (unsigned_next?, Numeric::I32_LT_U),
        Numeric::I32_SUB => (value.wrapping_neg(), Numeric::I32_ADD),
        Numeric::I32_SHL => (1_i32.wrapping_shl(value as u32), Numeric::I32_MUL),
        _ => return None,
    })
}
