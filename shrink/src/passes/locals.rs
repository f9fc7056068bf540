//! Shares out the locals: variables that are copied to each other get the same one where they
//! can, so that the copy goes, and the rest are packed into few, sorted by type.

use crate::{
    analysis::Liveness,
    edit::Edit,
    module::{Function, Module, Op},
};

/// Which locals are to become one, and which must not.
struct Groups {
    /// The lowest local of each local's group.
    leaders: Vec<usize>,
    /// For two leaders, whether their groups ever hold different values that are both needed.
    clashes: Vec<Vec<bool>>,
}

/// Renumbers the locals of every function.
pub fn run(module: &mut Module) {
    for function in &mut module.functions {
        let mut groups = Groups::of(function);
        for (from, to) in (0..function.body.len()).filter_map(|at| copy(&function.body, at)) {
            groups.merge(from, to);
        }
        for local in 0..function.local_count() {
            (0..local).any(|lower| groups.merge(lower, local));
        }
        renumber(function, &groups.leaders);
        while tidy(function).apply(function) {}
    }
}

/// The local that the instruction at `at` copies, and the one that it writes.
fn copy(body: &[Op], at: usize) -> Option<(usize, usize)> {
    match body[..=at] {
        [.., Op::LocalGet(from) | Op::LocalTee(from), Op::LocalSet(to) | Op::LocalTee(to)] => {
            Some((from as usize, to as usize))
        }
        _ => None,
    }
}

impl Groups {
    fn of(function: &Function) -> Self {
        let (count, params) = (function.local_count(), function.signature.params.len());
        let liveness = Liveness::of(function);
        let mut clashes = vec![vec![false; count]; count];
        let mut clash = |a: usize, b: usize| (clashes[a][b], clashes[b][a]) = (true, true);
        for (a, b) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let differ_on_entry = a < params && (b < params || liveness.before(0, b as u32));
            if differ_on_entry || function.local_type(a as u32) != function.local_type(b as u32) {
                clash(a, b);
            }
        }
        for (at, op) in function.body.iter().enumerate() {
            let (&Op::LocalSet(written) | &Op::LocalTee(written)) = op else { continue };
            let source = copy(&function.body, at).map(|(from, _)| from);
            let live = (0..count).filter(|&other| liveness.before(at + 1, other as u32));
            live.filter(|&other| Some(other) != source).for_each(|it| clash(written as usize, it));
        }
        Self { leaders: (0..count).collect(), clashes }
    }

    /// Makes one group of those of two locals, unless they clash. Returns whether they are one.
    fn merge(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leaders[a], self.leaders[b]);
        let (low, high) = (a.min(b), a.max(b));
        if low == high || self.clashes[low][high] {
            return low == high;
        }
        for other in 0..self.leaders.len() {
            let clashes = self.clashes[low][other] || self.clashes[high][other];
            (self.clashes[low][other], self.clashes[other][low]) = (clashes, clashes);
        }
        self.leaders.iter_mut().filter(|leader| **leader == high).for_each(|leader| *leader = low);
        true
    }
}

fn renumber(function: &mut Function, leaders: &[usize]) {
    let first = function.signature.params.len() as u32;
    let mut order = Vec::new();
    for local in function.body.iter_mut().filter_map(Op::local_mut) {
        *local = leaders[*local as usize] as u32;
        order.extend((*local >= first).then_some(*local));
    }
    order.sort_by_key(|&local| (function.local_type(local), local));
    order.dedup();
    function.locals = order.iter().map(|&local| function.local_type(local)).collect();
    for local in function.body.iter_mut().filter_map(Op::local_mut) {
        if let Some(place) = order.iter().position(|old| old == local) {
            *local = first + place as u32;
        }
    }
}

/// Removes copies of a local to itself, and writes that nothing reads.
fn tidy(function: &Function) -> Edit {
    let (mut edit, liveness) = (Edit::of(function), Liveness::of(function));
    for (at, pair) in (1..).zip(function.body.array_windows()) {
        let both = match *pair {
            _ if !edit.keeps(at - 1) => continue,
            [Op::LocalGet(a), Op::LocalSet(b)] if a == b => vec![],
            [Op::LocalGet(a) | Op::LocalTee(a), Op::LocalTee(b)] if a == b => vec![pair[0].clone()],
            [Op::LocalTee(a), Op::LocalSet(b)] if a == b => vec![Op::LocalSet(a)],
            [Op::LocalSet(a), Op::LocalGet(b)] if a == b => vec![Op::LocalTee(a)],
            [Op::LocalTee(a), Op::Drop] => vec![Op::LocalSet(a)],
            [_, Op::LocalTee(a)] if !liveness.before(at + 1, a) => vec![pair[0].clone()],
            _ => continue,
        };
        edit.replace(at - 1, both);
        edit.remove(at);
    }
    edit
}
