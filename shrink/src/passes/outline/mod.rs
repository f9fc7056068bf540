//! Turns runs of instructions that recur into functions.
//!
//! Runs may differ in their locals and constants, and may hold whole `if`s and `block`s. In
//! busy code a call must save more than one byte.

mod family;
mod run;

use super::pool;
use crate::{
    analysis::{Flow, Prices, SHORT_BYTES, nesting},
    edit::Edit,
    module::Module,
};
use family::{Family, Member};
use run::{Run, Source};
use std::{
    collections::BinaryHeap,
    hash::{DefaultHasher, Hash, Hasher},
};

const LONGEST_RUN: usize = 48;
/// The least that a call must save in busy code. Most of the time goes to those that save one byte.
const LEAST_WHEN_BUSY: i64 = 2;
/// A round can build on the calls that earlier ones made, but a constant that has moved into a
/// function can no longer differ between longer runs. So the long runs and large gains go first.
const ROUNDS: [Round; 8] = {
    use Addresses::{Pooled, Whole};
    [
        Round { least_in_all: 40, least_a_call: 12, addresses: Whole },
        Round { least_in_all: 20, least_a_call: 6, addresses: Whole },
        Round { least_in_all: 16, least_a_call: 3, addresses: Whole },
        Round { least_in_all: 16, least_a_call: 1, addresses: Whole },
        Round { least_in_all: 8, least_a_call: 1, addresses: Pooled },
        Round { least_in_all: 4, least_a_call: 1, addresses: Whole },
        Round { least_in_all: 1, least_a_call: 1, addresses: Pooled },
        Round { least_in_all: 1, least_a_call: 1, addresses: Whole },
    ]
};

/// The bytes that a function must save to be made in one round.
struct Round {
    least_in_all: i64,
    least_a_call: i64,
    addresses: Addresses,
}

/// How a round sees fixed addresses.
#[derive(PartialEq)]
enum Addresses {
    /// As constants, in which runs may differ.
    Whole,
    /// As a base and an offset, like the fields behind a pointer.
    Pooled,
}

/// Outlines for as long as it pays. Each round pools the constants first, to see what they will
/// cost, but it is left to `pool` to do so for good.
pub fn run(module: &mut Module) {
    for round in &ROUNDS {
        pool::run(module);
        if round.addresses == Addresses::Whole {
            pool::spell_out_addresses(module);
        }
        outline(module, round);
    }
    pool::dissolve(module);
}

fn outline(module: &mut Module, round: &Round) {
    let mut prices = Prices::of(module);
    let families = families(module, &prices, round);
    let mut edits: Vec<_> = module.functions.iter().map(Edit::of).collect();
    let gains = families.iter().map(|family| family.plan(|_| true, &prices).gain);
    let mut queue: BinaryHeap<_> = gains.zip(0..).collect();
    while let Some((queued, index)) = queue.pop().filter(|it| it.0 >= round.least_in_all) {
        let family: &Family = &families[index];
        let plan = family.plan(|member| is_free(member, &edits), &prices);
        // The family goes back either way: its other members may be worth a function too.
        queue.push((plan.gain, index));
        if plan.gain < queued {
            continue;
        }
        let function = family.function(&plan);
        let known = prices.twin(&function);
        let callee = module.index(known.unwrap_or(module.functions.len()));
        let call: Vec<_> = function.signature.call(callee).collect();
        for member in plan.members.iter().map(|&member| &family.members[member]) {
            if is_free(member, &edits) {
                let (edit, span) = (&mut edits[member.function], member.run.span.clone());
                let body = &module.functions[member.function].body;
                for at in span.clone().chain(family.absorbed(&plan, member)) {
                    edit.remove(at);
                }
                edit.replace(span.start, family.call(&plan, member, body, &call));
            }
        }
        if known.is_none() {
            prices.add(&function, module.functions.len());
            module.functions.push(function);
        }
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
fn families(module: &Module, prices: &Prices, round: &Round) -> Vec<Family> {
    let sources: Vec<_> = module.functions.iter().map(|it| Source::new(module, it)).collect();
    let mut found = Vec::new();
    let outer = nesting::outer(module).into_iter().zip(&module.functions);
    let depths: Vec<_> = outer.map(|(outer, it)| nesting::depths(&it.body, outer)).collect();
    let least = |function: usize, at: usize| {
        let is_busy = depths[function][at] >= nesting::BUSY;
        round.least_a_call.max(if is_busy { LEAST_WHEN_BUSY } else { 1 })
    };
    for (function, source) in sources.iter().enumerate() {
        let body = &source.function.body;
        // In dead code an instruction may take values that nothing gave.
        let is_live = Flow::of(body).reached_from([0]);
        for start in (0..body.len()).filter(|&start| is_live[start]) {
            let (mut run, mut tokens) = (Run::empty(start), DefaultHasher::new());
            let mut bytes = 0;
            while run.span.len() < LONGEST_RUN && run.extend(source).is_some() {
                run.shape.tokens.last().hash(&mut tokens);
                bytes += prices.op(&body[run.span.end - 1]);
                let inputs = &run.arguments[..run.shape.inputs.len()];
                let absorbed = inputs.iter().flat_map(|it| &it.constant).map(|op| prices.op(op));
                let saved = bytes + absorbed.sum::<i64>() - SHORT_BYTES;
                if saved >= least(function, start)
                    && let Some(outcome) = run.outcome(source)
                {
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
        if group.len() < 2 || group.iter().map(|it| it.4).sum::<i64>() < round.least_in_all {
            continue;
        }
        let runs = group.iter().map(|&(_, function, start, length, _)| {
            let mut run = Run::empty(start);
            (0..length).for_each(|_| run.extend(&sources[function]).expect("it did before"));
            (function, run, least(function, start))
        });
        let mut runs = runs.peekable();
        let (function, first, _) = runs.peek().expect("a group has runs");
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
