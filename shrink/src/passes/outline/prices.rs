//! What code costs once the functions are in order, in bytes.

use crate::{
    analysis::call_counts,
    module::{Function, Module, Op, SHORT_INDICES, Signature},
};
use std::{collections::HashSet, rc::Rc};

/// A `call`, or an instruction on a local, with a one-byte index.
pub const SHORT_BYTES: i64 = 2;
/// A function's type index, its size, and its count of groups of locals.
const HEADER_BYTES: i64 = 3;
/// A type's tag, and its counts of parameters and results.
const TYPE_BYTES: usize = 3;

/// The prices in one module.
pub struct Prices {
    calls: Vec<usize>,
    /// The calls of the function that would lose its one-byte index to a new one.
    fewest_short_calls: usize,
    signatures: HashSet<Rc<Signature>>,
}

impl Prices {
    pub fn of(module: &Module) -> Self {
        let calls = call_counts(module);
        let mut ranked = calls.clone();
        ranked.sort();
        let fewest_short_calls = ranked.into_iter().rev().nth(SHORT_INDICES - 1).unwrap_or(0);
        let signatures = module.functions.iter().map(|it| it.signature.clone()).collect();
        Self { calls, fewest_short_calls, signatures }
    }

    pub fn op(&self, op: &Op) -> i64 {
        match *op {
            Op::Call(index) => {
                SHORT_BYTES + i64::from(self.calls[index as usize] <= self.fewest_short_calls)
            }
            _ => op.bytes() as i64,
        }
    }

    /// A new function that has so many calls, with the long indices that it causes.
    pub fn function(&self, function: &Function, calls: usize) -> i64 {
        let Function { signature, locals, body, .. } = function;
        let type_bytes = if self.signatures.contains(signature) {
            0
        } else {
            TYPE_BYTES + signature.params.len() + signature.result.iter().len()
        };
        let local_bytes = 2 * locals.chunk_by(PartialEq::eq).count();
        let others = type_bytes + local_bytes + calls.min(self.fewest_short_calls);
        HEADER_BYTES + body.iter().map(|op| self.op(op)).sum::<i64>() + others as i64
    }

    pub fn add(&mut self, function: &Function) {
        self.signatures.insert(function.signature.clone());
    }
}
