//! Gives every variable a local of its own, which frees later passes. `locals` shares them out again.

use crate::{
    analysis::Webs,
    module::{Module, Op},
};
use std::collections::BTreeMap;

/// Renumbers the locals of every function. No instruction moves.
pub fn run(module: &mut Module) {
    for function in &mut module.functions {
        let (webs, old) = (Webs::of(function), function.clone());
        let params = &webs.on_entry[..function.signature.params.len()];
        let mut locals: BTreeMap<_, _> = params.iter().copied().zip(0..).collect();
        function.locals.clear();
        for (local, &web) in function.body.iter_mut().map(Op::local_mut).zip(&webs.of_op) {
            let (Some(local), next) = (local, locals.len() as u32) else { continue };
            *local = *locals.entry(web).or_insert_with(|| {
                function.locals.push(old.local_type(*local));
                next
            });
        }
    }
}
