//! Sorts each function's locals by type, since they are declared in runs, and drops unused ones.

use crate::module::{Module, Op};

/// Renumbers the locals of every function.
pub fn run(module: &mut Module) {
    for function in &mut module.functions {
        let first = function.signature.params.len() as u32;
        let used = function.body.iter_mut().filter_map(Op::local_mut).map(|local| *local);
        let mut order: Vec<_> = used.filter(|&local| local >= first).collect();
        order.sort_by_key(|&local| (function.local_type(local), local));
        order.dedup();
        function.locals = order.iter().map(|&local| function.local_type(local)).collect();
        for local in function.body.iter_mut().filter_map(Op::local_mut) {
            if let Some(place) = order.iter().position(|old| old == local) {
                *local = first + place as u32;
            }
        }
    }
}
