//! Gives a variable that starts from zero a fresh local, which is zero without being set.

use crate::{
    analysis::{Flow, Webs},
    module::{Function, Module, Op, SHORT_INDICES, Type},
};
use std::collections::BTreeMap;

/// Removes every `i32.const 0`, `local.set` that no other write of its variable can precede.
pub fn run(module: &mut Module) {
    module.functions.iter_mut().for_each(remove_zeroing);
}

fn remove_zeroing(function: &mut Function) {
    let (webs, flow) = (Webs::of(function), Flow::of(&function.body));
    let arguments = &webs.on_entry[..function.signature.params.len()];
    let (mut fresh, mut removed) = (BTreeMap::new(), vec![false; function.body.len()]);
    let body = &function.body;
    for (at, pair) in (1..).zip(body.array_windows()) {
        let web = webs.of_op[at];
        let is_zeroing = matches!(pair, [zero, Op::LocalSet(_)] if *zero == Op::i32(0));
        let local = function.local_count() + fresh.len();
        if !is_zeroing || arguments.contains(&web) || local >= SHORT_INDICES {
            continue;
        }
        let is_write = |it: &usize| matches!(body[*it], Op::LocalSet(_) | Op::LocalTee(_));
        let writes = (1..body.len()).filter(|&it| webs.of_op[it] == web).filter(is_write);
        if !flow.reached_from(writes.filter(|&it| body[it - 1] != Op::i32(0)))[at] {
            fresh.entry(web).or_insert(local as u32);
            removed[at - 1..=at].fill(true);
        }
    }
    for (op, web) in function.body.iter_mut().zip(&webs.of_op) {
        if let (Some(local), Some(fresh)) = (op.local_mut(), fresh.get(web)) {
            *local = *fresh;
        }
    }
    let mut removed = removed.into_iter();
    function.body.retain(|_| removed.next() == Some(false));
    function.locals.extend(fresh.iter().map(|_| Type::I32));
}
