//! Puts a function's body back in place of its calls, where that is shorter. An outlined function
//! stops paying once later ones have taken over most of its calls.

use super::order;
use crate::{
    analysis::{Liveness, Operands, Prices, SHORT_BYTES},
    edit::Edit,
    module::{Function, Module, Op, Type},
};

/// A call, and what would take its place.
struct Site {
    caller: usize,
    call: usize,
    /// The arguments that move into the body, and the results after the first, by their places.
    moved: Vec<usize>,
    /// Its locals are numbered from the end of the caller's.
    ops: Vec<Op>,
    locals: Vec<Type>,
}

/// Inlines for as long as it pays, and drops the functions that are left without calls.
pub fn run(module: &mut Module) {
    while sweep(module) {}
}

/// Inlines functions of which none calls another, and no two are called from the same one.
fn sweep(module: &mut Module) -> bool {
    order::run(module);
    let prices = Prices::of(module);
    let operands: Vec<_> = module.functions.iter().map(|it| Operands::of(module, it)).collect();
    let mut calls = vec![Vec::new(); module.functions.len()];
    for (caller, function) in module.functions.iter().enumerate() {
        for (at, op) in function.body.iter().enumerate() {
            let Op::Call(index) = *op else { continue };
            module.defined(index).into_iter().for_each(|it| calls[it].push((caller, at)));
        }
    }
    let mut is_changed = vec![false; calls.len()];
    for (callee, calls) in calls.iter().enumerate().rev() {
        let function = &module.functions[callee];
        if is_changed[callee]
            || calls.iter().any(|&(caller, _)| is_changed[caller] || caller == callee)
            || module.roots().any(|root| root == module.index(callee))
            || !can_stand_anywhere(function)
        {
            continue;
        }
        let site = |&(caller, call): &(usize, usize)| {
            Site::of(module, function, caller, call, &operands[caller].inputs[call])
        };
        let Some(sites) = calls.iter().map(site).collect::<Option<Vec<_>>>() else { continue };
        let growth: i64 = sites.iter().map(|site| site.growth(module, &prices)).sum();
        if growth < prices.existing(callee, function) {
            is_changed[callee] = true;
            for sites in sites.chunk_by(|a, b| a.caller == b.caller) {
                is_changed[sites[0].caller] = true;
                apply(&mut module.functions[sites[0].caller], sites);
            }
        }
    }
    is_changed.contains(&true)
}

/// Whether the body means the same inside another: it never leaves early, nor counts on its
/// locals being zero.
fn can_stand_anywhere(function: &Function) -> bool {
    let mut depth = 0;
    let stays = function.body[..function.body.len() - 1].iter().all(|op| {
        depth = depth + u32::from(op.opens()) - u32::from(*op == Op::End);
        *op != Op::Return && op.labels().iter().all(|&label| label < depth)
    });
    let mut locals = function.signature.params.len()..function.local_count();
    stays && {
        let liveness = Liveness::of(function);
        locals.all(|local| !liveness.before(0, local as u32))
    }
}

/// The calls share the new locals, since each body has done with them when it ends.
fn apply(caller: &mut Function, sites: &[Site]) {
    let mut edit = Edit::of(caller);
    for Site { call, moved, ops, .. } in sites {
        moved.iter().for_each(|&at| edit.remove(at));
        edit.replace(*call, ops.clone());
    }
    edit.apply(caller);
    caller.locals.extend(&sites[0].locals);
}

impl Site {
    /// `None` in dead code, where arguments may be missing.
    fn of(
        module: &Module,
        callee: &Function,
        caller: usize,
        call: usize,
        arguments: &[usize],
    ) -> Option<Self> {
        let Function { signature, body, .. } = callee;
        let (around, body) = (&module.functions[caller], &body[..body.len() - 1]);
        if arguments.len() != signature.params.len() {
            return None;
        }
        let uses = |param| body.iter().filter(|op| **op == Op::LocalGet(param)).count();
        let is_written = |param| body.iter().any(|op| op.writes(param));
        // The first arguments stay on the stack, if all that the body does with them is to push them.
        let is_pushed = |&param: &u32| {
            body.get(param as usize) == Some(&Op::LocalGet(param))
                && uses(param) == 1
                && !is_written(param)
        };
        let staying = (0..arguments.len() as u32).take_while(is_pushed).count();
        let can_move = |param: u32| {
            let at = arguments[param as usize];
            !is_written(param)
                && match around.body[at] {
                    Op::LocalGet(local) => !around.body[at..call].iter().any(|op| op.writes(local)),
                    ref op => module.constant(op).is_some(),
                }
        };
        let (moved, set): (Vec<_>, Vec<_>) =
            (staying as u32..arguments.len() as u32).partition(|&param| can_move(param));
        let first_local = around.local_count() as u32;
        let sets = set.iter().rev().map(|param| Op::LocalSet(first_local + param));
        let rest = body[staying..].iter().cloned().map(|mut op| match op {
            Op::LocalGet(param) if moved.contains(&param) => {
                around.body[arguments[param as usize]].clone()
            }
            _ => {
                op.local_mut().into_iter().for_each(|local| *local += first_local);
                op
            }
        });
        let ops = sets.chain(rest).collect();
        let moved = moved.iter().map(|&param| arguments[param as usize]);
        let moved = moved.chain(call + 1..call + signature.results.len()).collect();
        Some(Self {
            caller,
            call,
            moved,
            ops,
            locals: [&signature.params[..], &callee.locals].concat(),
        })
    }

    fn growth(&self, module: &Module, prices: &Prices) -> i64 {
        let old = self.moved.iter().chain([&self.call]);
        let old = old.map(|&at| prices.op(&module.functions[self.caller].body[at]));
        let fused = self.ops.array_windows().filter(|pair| match pair {
            [Op::LocalSet(written), Op::LocalGet(read)] => written == read,
            _ => false,
        });
        let new = self.ops.iter().map(|op| prices.op(op)).sum::<i64>();
        new - SHORT_BYTES * fused.count() as i64 - old.sum::<i64>()
    }
}
