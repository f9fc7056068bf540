//! Uses what is known of each value's range: drops masks that change nothing, and moves the
//! constant in an address into the offset of its load or store. No branch or check is removed.

use crate::{
    analysis::{Operands, Range, Ranges},
    edit::Edit,
    module::{Module, Numeric, Op, Value},
};

/// A function, and what is known of it.
struct Facts<'a> {
    body: &'a [Op],
    operands: Operands,
    ranges: &'a [Option<Range>],
}

/// Rewrites every function.
pub fn run(module: &mut Module) {
    for (place, ranges) in Ranges::of(module).0.iter().enumerate() {
        let function = &module.functions[place];
        let facts =
            Facts { body: &function.body, operands: Operands::of(module, function), ranges };
        let mut edit = Edit::of(function);
        for (at, op) in function.body.iter().enumerate() {
            match *op {
                Op::Numeric(op) => facts.simplify(at, op, &mut edit),
                Op::Load(_) | Op::Store(_) => facts.fold_address(at, &mut edit),
                _ => None,
            };
        }
        edit.apply(&mut module.functions[place]);
    }
}

impl Facts<'_> {
    fn simplify(&self, at: usize, op: Numeric, edit: &mut Edit) -> Option<()> {
        let inputs = &self.operands.inputs[at];
        let (left, right) = (self.ranges[*inputs.first()?]?, self.ranges[*inputs.last()?]?);
        let constant = self.constant(*inputs.last()?).filter(|_| inputs.len() == 2);
        let is_flag = left.is_within(0, 1);
        let shorter = match (op, constant) {
            (Numeric::I32_AND, Some(mask)) if left.bits() & !mask as u32 == 0 => vec![],
            (Numeric::I32_NE, Some(0)) | (Numeric::I32_EQ, Some(1)) if is_flag => vec![],
            (Numeric::I32_XOR | Numeric::I32_NE, Some(1)) if is_flag => {
                vec![Op::Numeric(Numeric::I32_EQZ)]
            }
            (Numeric::I32_EXTEND8_S, _) if left.is_within(i8::MIN.into(), i8::MAX.into()) => vec![],
            _ => {
                // One spelling lets more runs repeat.
                let unsigned = op.unsigned().filter(|_| left.is_natural() && right.is_natural());
                edit.replace(at, vec![Op::Numeric(unsigned?)]);
                return Some(());
            }
        };
        inputs[1..].iter().for_each(|&constant| edit.remove(constant));
        edit.replace(at, shorter);
        Some(())
    }

    /// An offset is added without wrapping, so the rest of the address must not be negative.
    fn fold_address(&self, at: usize, edit: &mut Edit) -> Option<()> {
        let address = *self.operands.inputs[at].first()?;
        let (sum, constant) = self.constant_term(address)?;
        let term = self.constant(constant).filter(|&term| term > 0)?;
        let mut op = self.body[at].clone();
        let (Op::Load(access) | Op::Store(access)) = &mut op else { return None };
        access.offset = access.offset.checked_add(term as u32)?;
        if self.ranges[address]?.low >= term.into() {
            edit.remove(constant);
            edit.remove(sum);
            edit.replace(at, vec![op]);
        }
        Some(())
    }

    /// In the tree of additions at `at`, one that has a constant, and that constant.
    fn constant_term(&self, at: usize) -> Option<(usize, usize)> {
        let terms = &self.operands.inputs[at];
        if self.body[at] != Op::Numeric(Numeric::I32_ADD) {
            return None;
        }
        let constant = terms.iter().find(|&&term| self.constant(term).is_some());
        constant.map(|&it| (at, it)).or_else(|| terms.iter().find_map(|&it| self.constant_term(it)))
    }

    fn constant(&self, at: usize) -> Option<i32> {
        if let Op::Const(Value::I32(value)) = self.body[at] { Some(value) } else { None }
    }
}
