//! Of several ways to write an operation with a constant, always picks the same, so that more
//! runs repeat.

use crate::module::{Module, Numeric, Op, Value};

/// Respells whatever gets no longer by it.
pub fn run(module: &mut Module) {
    for function in &mut module.functions {
        for at in 1..function.body.len() {
            if let [Op::Const(Value::I32(value)), Op::Numeric(op)] = &mut function.body[at - 1..=at]
                && let Some((new_value, new_op)) = respelt(*value, *op)
                && Value::I32(new_value).bytes() <= Value::I32(*value).bytes()
            {
                (*value, *op) = (new_value, new_op);
            }
        }
    }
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
