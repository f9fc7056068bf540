//! What code costs once the functions are in order, in bytes.

use super::call_counts;
use crate::module::{Function, Module, Op, SHORT_INDICES, Signature, Type};
use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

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
    /// The place of each function, by its code.
    places: HashMap<Code, usize>,
    imports: usize,
}

type Code = (Rc<Signature>, Vec<Type>, Vec<Op>);

impl Prices {
    pub fn of(module: &Module) -> Self {
        let calls = call_counts(module);
        let mut ranked = calls.clone();
        ranked.sort();
        let fewest_short_calls = ranked.into_iter().rev().nth(SHORT_INDICES - 1).unwrap_or(0);
        let (signatures, places, imports) = (HashSet::new(), HashMap::new(), module.imports.len());
        let mut prices = Self { calls, fewest_short_calls, signatures, places, imports };
        module.functions.iter().enumerate().for_each(|(place, it)| prices.add(it, place));
        prices
    }

    pub fn op(&self, op: &Op) -> i64 {
        match *op {
            Op::Call(index) => {
                let calls = self.calls.get(index as usize).copied().unwrap_or(0);
                SHORT_BYTES + i64::from(calls <= self.fewest_short_calls)
            }
            Op::LocalGet(_) | Op::LocalSet(_) | Op::LocalTee(_) => SHORT_BYTES,
            _ => op.bytes() as i64,
        }
    }

    /// A new function that has so many calls, with the long indices that it causes.
    pub fn function(&self, function: &Function, calls: usize) -> i64 {
        let Function { signature, locals, body, .. } = function;
        let type_bytes = if self.signatures.contains(signature) {
            0
        } else {
            TYPE_BYTES + signature.params.len() + signature.results.len()
        };
        let local_bytes = 2 * locals.chunk_by(PartialEq::eq).count();
        let others = type_bytes + local_bytes + calls.min(self.fewest_short_calls);
        HEADER_BYTES + body.iter().map(|op| self.op(op)).sum::<i64>() + others as i64
    }

    /// The function at `place`, with the short index that it may keep from another.
    pub fn existing(&self, place: usize, function: &Function) -> i64 {
        let is_short = self.call(place) == SHORT_BYTES;
        self.function(function, if is_short { self.fewest_short_calls } else { 0 })
    }

    /// A call of the function at `place`.
    pub fn call(&self, place: usize) -> i64 {
        self.op(&Op::Call((self.imports + place) as u32))
    }

    /// The place of a function with the very same code.
    pub fn twin(&self, function: &Function) -> Option<usize> {
        self.places.get(&code(function)).copied()
    }

    pub fn add(&mut self, function: &Function, place: usize) {
        self.places.entry(code(function)).or_insert(place);
        self.signatures.insert(function.signature.clone());
    }
}

fn code(function: &Function) -> Code {
    (function.signature.clone(), function.locals.clone(), function.body.clone())
}
