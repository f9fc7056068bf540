//! Does without a local that is written once and read once, by calling a function that copies or
//! reorders the top of the stack. The call takes two bytes, and the write and the read took four.

use crate::{
    analysis::{Arrival, Flow, Prices, SHORT_BYTES, Stacks, nesting},
    edit::Edit,
    module::{Function, Module, Op, Signature, Type},
};
use std::{collections::BTreeMap, rc::Rc};

/// Within this many loops, a call that does so little would cost too much time.
const HOT: u32 = 2;

/// What a function does to the top of the stack.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Shuffle {
    /// The values that it takes, the deepest first.
    params: Vec<Type>,
    /// Which of them it gives back.
    results: Vec<usize>,
}

/// A shuffle that can stand for a write and a read.
struct Site {
    shuffle: Shuffle,
    /// The one of the two that the call replaces, and the other.
    call: usize,
    dropped: usize,
    read: usize,
    arrival: Arrival,
}

/// Shuffles in each way that is common enough to pay, but not in hot code. It must
/// follow `split`.
pub fn run(module: &mut Module) {
    let outer = nesting::outer(module);
    let mut counts = BTreeMap::new();
    for (function, &outer) in module.functions.iter().zip(&outer) {
        for site in sites(module, function, outer) {
            *counts.entry(site.shuffle).or_insert(0) += 1;
        }
    }
    let (mut prices, mut places) = (Prices::of(module), BTreeMap::new());
    for (shuffle, count) in counts {
        let function = shuffle.function();
        if let Some(twin) = prices.twin(&function) {
            places.insert(shuffle, twin);
        } else if SHORT_BYTES * count as i64 > prices.function(&function, count) {
            places.insert(shuffle, module.functions.len());
            prices.add(&function, module.functions.len());
            module.functions.push(function);
        }
    }
    for (place, outer) in outer.into_iter().enumerate() {
        while rewrite(module, place, outer, &places).apply(&mut module.functions[place]) {}
    }
}

/// The stack is last in, first out, so the shortest waits go first, and longer ones round them.
fn rewrite(module: &Module, place: usize, outer: u32, places: &BTreeMap<Shuffle, usize>) -> Edit {
    let function = &module.functions[place];
    let mut sites = sites(module, function, outer);
    sites.retain(|site| places.get(&site.shuffle).is_some_and(|&callee| callee != place));
    sites.sort_by_key(|site| site.read - site.arrival.start);
    let (mut edit, mut is_taken) = (Edit::of(function), vec![false; function.body.len()]);
    for Site { shuffle, call, dropped, read, arrival } in sites {
        let span = &mut is_taken[arrival.start..=read + 1];
        let is_free = !span.contains(&true);
        span.fill(true);
        if is_free {
            let callee = module.index(places[&shuffle]);
            arrival.prepare(&function.body, read, &mut edit);
            edit.replace(call, module.signature(callee).call(callee).collect());
            edit.remove(dropped);
        }
    }
    edit
}

fn sites(module: &Module, function: &Function, outer: u32) -> Vec<Site> {
    let body = &function.body;
    let mut uses = vec![Vec::new(); function.local_count()];
    for (at, op) in body.iter().enumerate() {
        if let Op::LocalGet(local) | Op::LocalSet(local) | Op::LocalTee(local) = *op {
            uses[local as usize].push(at);
        }
    }
    let (stacks, depths) = (Stacks::of(module, function), nesting::depths(body, outer));
    let is_live = Flow::of(body).reached_from([0]);
    let pairs = uses.iter().filter_map(|uses| <[usize; 2]>::try_from(&uses[..]).ok());
    pairs
        .filter(|&[write, read]| is_live[write] && is_live[read] && depths[read] < HOT)
        .filter_map(|[write, read]| Site::of(&stacks, write, read))
        .collect()
}

impl Site {
    fn of(stacks: &Stacks, write: usize, read: usize) -> Option<Self> {
        let Stacks { body, before, arms, operands, .. } = stacks;
        let copies = match (&body[write], &body[read]) {
            (Op::LocalTee(_), Op::LocalGet(_)) => true,
            (Op::LocalSet(_), Op::LocalGet(_)) => false,
            _ => return None,
        };
        if arms[write] != arms[read]
            || (write..read).any(|at| stacks.carried_by_br_if(at).is_some())
        {
            return None;
        }
        let types = |values: &[usize]| {
            values.iter().map(|&it| operands.types[it]).collect::<Option<Vec<_>>>()
        };
        let (top, after) = (before[write].len() - 1, &before[read]);
        let height = before[write][..top].iter().zip(after).take_while(|(a, b)| a == b).count();
        if let Some(arrival) = stacks.arrival(write, read, height) {
            // The value goes under those that are taken before it is needed.
            let last = top - height;
            let results: Vec<_> = [last].into_iter().chain(0..last + usize::from(copies)).collect();
            let shuffle = Shuffle { params: types(&before[write][height..])?, results };
            return (shuffle.results.len() > 1).then_some(Self {
                shuffle,
                call: write,
                dropped: read,
                read,
                arrival,
            });
        }
        // Or it stays where it is, and is fetched from under those that have come since.
        let stays = if copies { after.get(top) == Some(&write) } else { height == top };
        if !stays {
            return None;
        }
        let mut params = types(&after[top..])?;
        if !copies {
            params.insert(0, operands.types[read]?);
        }
        let results = (usize::from(!copies)..params.len()).chain([0]).collect();
        let arrival = Arrival { start: write, hoisted: Vec::new(), swapped: None };
        Some(Self {
            shuffle: Shuffle { params, results },
            call: read,
            dropped: write,
            read,
            arrival,
        })
    }
}

impl Shuffle {
    fn function(&self) -> Function {
        let results = self.results.iter().map(|&param| self.params[param]).collect();
        let reads = self.results.iter().map(|&param| Op::LocalGet(param as u32));
        Function {
            name: "a shuffle".into(),
            signature: Rc::new(Signature { params: self.params.clone(), results }),
            locals: Vec::new(),
            body: reads.chain([Op::End]).collect(),
        }
    }
}
