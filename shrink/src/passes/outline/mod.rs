//! Turns runs of instructions that recur into functions.
//!
//! Runs may differ in their locals and constants, and may hold whole `if`s and `block`s.

mod family;
mod prices;
mod run;

use super::pool;
use crate::{
    analysis::Flow,
    edit::Edit,
    module::Module,
};
use family::{Family, Member};
use prices::Prices;
use run::{Run, Source};
use std::{
    collections::BinaryHeap,
    hash::{DefaultHasher, Hash, Hasher},
};

const LONGEST_RUN: usize = 48;
/// The least that a function must save in each round. A round can build on the calls that
/// earlier ones made, so the small gains wait until they cannot get in the way of large ones.
const ROUNDS: [(i64, Addresses); 8] = {
    use Addresses::{Pooled, Whole};
    [
        (60, Whole),
        (30, Whole),
        (16, Whole),
        (8, Whole),
        (8, Pooled),
        (4, Whole),
        (1, Pooled),
        (1, Whole),
    ]
};

/// How a round sees fixed addresses.
#[derive(PartialEq)]
enum Addresses {
    /// As constants, in which runs may differ.
    Whole,
    /// As a base and an offset, like the fields behind a pointer.
    Pooled,
}

/// Outlines for as long as it pays. Each round pools the constants
/// first, to see what they will cost, and `pool` must run once more after the last.
pub fn run(module: &mut Module) {
    for (least_gain, addresses) in ROUNDS {
        pool::run(module);
        if addresses == Addresses::Whole {
            pool::spell_out_addresses(module);
        }
        round(module, least_gain);
    }
}

fn round(module: &mut Module, least_gain: i64) {
    let mut prices = Prices::of(module);
    let families = families(module, &prices, least_gain);
    let mut edits: Vec<_> = module.functions.iter().map(Edit::of).collect();
    let gains = families.iter().map(|family| family.plan(|_| true, &prices).gain);
    let mut queue: BinaryHeap<_> = gains.zip(0..).collect();
    while let Some((queued, index)) = queue.pop().filter(|it| it.0 >= least_gain) {
        let family: &Family = &families[index];
        let plan = family.plan(|member| is_free(member, &edits), &prices);
        // The family goes back either way: its other members may be worth a function too.
        queue.push((plan.gain, index));
        if plan.gain < queued {
            continue;
        }
        let callee = module.index(module.functions.len());
        for member in plan.members.iter().map(|&member| &family.members[member]) {
            if is_free(member, &edits) {
                let (edit, span) = (&mut edits[member.function], member.run.span.clone());
                let body = &module.functions[member.function].body;
                for at in span.clone().chain(family.absorbed(&plan, member)) {
                    edit.remove(at);
                }
                edit.replace(span.start, family.call(&plan, member, body, callee));
            }
        }
        let function = family.function(&plan);
        prices.add(&function);
        module.functions.push(function);
    }
    for (function, edit) in module.functions.iter_mut().zip(edits) {
        edit.apply(function);
    }
}

/// Whether no other function has taken any of the run, or a constant that it might absorb.
fn is_free(member: &Member, edits: &[Edit]) -> bool {
    let constants = member.run.arguments.iter().filter(|argument| argument.constant.is_some());
    let mut places = member.run.span.clone().chain(constants.map(|argument| argument.at));
    places.all(|at| edits[member.function].keeps(at))
}

/// The runs that could become functions, grouped by shape. Groups too small to matter are left out.
fn families(module: &Module, prices: &Prices, least_gain: i64) -> Vec<Family> {
    let sources: Vec<_> = module.functions.iter().map(|it| Source::new(module, it)).collect();
    let mut found = Vec::new();
    for (function, source) in sources.iter().enumerate() {
        let body = &source.function.body;
        // In dead code an instruction may take values that nothing gave.
        let is_live = Flow::of(body).reached_from([0]);
        for start in (0..body.len()).filter(|&start| is_live[start]) {
            let (mut run, mut tokens) = (Run::empty(start), DefaultHasher::new());
            let mut saved = 0;
            while run.span.len() < LONGEST_RUN && run.extend(source).is_some() {
                run.shape.tokens.last().hash(&mut tokens);
                saved += prices.op(&body[run.span.end - 1]);
                if let Some(outcome) = run.outcome(source) {
                    let mut hash = tokens.clone();
                    (&run.shape.inputs, &run.shape.variables, outcome).hash(&mut hash);
                    found.push((hash.finish(), function, start, run.span.len(), saved));
                }
            }
        }
    }
    found.sort_unstable();

    let mut families = Vec::new();
    for group in found.chunk_by(|a, b| a.0 == b.0) {
        if group.len() < 2 || group.iter().map(|it| it.4).sum::<i64>() < least_gain {
            continue;
        }
        let runs = group.iter().map(|&(_, function, start, length, _)| {
            let mut run = Run::empty(start);
            (0..length).for_each(|_| run.extend(&sources[function]).expect("it did before"));
            (function, run)
        });
        let mut runs = runs.peekable();
        let (function, first) = runs.peek().expect("a group has runs");
        let outcome = first.outcome(&sources[*function]).expect("it had one before");
        let mut family = Family::new(first, outcome, prices);
        family.admit(runs, &sources);
        families.push(family);
    }
    // Hashes differ between hosts, and ties must not.
    families.sort_by_key(|it| {
        (it.members[0].function, it.members[0].run.span.start, it.members[0].run.span.end)
    });
    families
}
