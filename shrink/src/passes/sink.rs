//! Works a value out where it is needed, if that is shorter than keeping it in a local. This
//! undoes the compiler's hoisting out of loops, unless they are busy.

use crate::{
    analysis::{Flow, Operands, nesting},
    edit::Edit,
    module::{Function, MEMORY_BYTES, Module, Op, Value},
};
use std::{collections::HashMap, ops::Range};

/// An instruction on a local, once `locals` has run.
const LOCAL_BYTES: usize = 2;
/// No load or store is wider.
const WIDEST_ACCESS: u32 = 8;

/// A function, and what is known of it.
struct Facts<'a> {
    body: &'a [Op],
    depths: Vec<u32>,
    operands: Operands,
    predecessors: Vec<Vec<usize>>,
    /// For each function index, whether a call may write to memory.
    writers: &'a [bool],
    loads: &'a Loads,
}

/// How many places in the module load from each fixed address.
type Loads = HashMap<u32, usize>;

/// Sinks in every function until nothing moves. It finds the most after `split`.
pub fn run(module: &mut Module) {
    let (writers, loads) = (writers(module), loads(module));
    for (place, outer) in nesting::outer(module).into_iter().enumerate() {
        loop {
            let edit = sink(module, &module.functions[place], outer, &writers, &loads);
            if !edit.apply(&mut module.functions[place]) {
                break;
            }
        }
    }
}

fn writers(module: &Module) -> Vec<bool> {
    let mut writers = vec![true; module.imports.len()];
    writers.resize(writers.len() + module.functions.len(), false);
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (index, function) in (module.imports.len()..).zip(&module.functions) {
            if !writers[index] && function.body.iter().any(|op| may_write(op, &writers)) {
                (writers[index], has_grown) = (true, true);
            }
        }
    }
    writers
}

fn loads(module: &Module) -> Loads {
    let mut loads = Loads::new();
    for pair in module.functions.iter().flat_map(|function| function.body.array_windows()) {
        if let [Op::Const(Value::I32(base)), Op::Load(access)] = pair {
            *loads.entry(access.offset.wrapping_add_signed(*base)).or_default() += 1;
        }
    }
    loads
}

/// What a load that so many places make will take in the end, with its address: a call of a
/// function of its own, by a short or a long index, or else a call through a window.
fn load_bytes(places: usize) -> usize {
    match places {
        14.. => 2,
        7.. => 3,
        _ => 4,
    }
}

fn may_write(op: &Op, writers: &[bool]) -> bool {
    match *op {
        Op::Call(index) => writers[index as usize],
        _ => matches!(op, Op::Store(_) | Op::MemoryCopy | Op::MemoryFill | Op::CallIndirect(_)),
    }
}

fn sink(module: &Module, function: &Function, outer: u32, writers: &[bool], loads: &Loads) -> Edit {
    let body = &function.body[..];
    let (operands, predecessors) = (Operands::of(module, function), Flow::of(body).predecessors());
    let facts = Facts {
        body,
        depths: nesting::depths(body, outer),
        operands,
        predecessors,
        writers,
        loads,
    };
    let mut uses = vec![(Vec::new(), Vec::new()); function.local_count()];
    for (at, op) in body.iter().enumerate() {
        match *op {
            Op::LocalSet(local) | Op::LocalTee(local) => uses[local as usize].0.push(at),
            Op::LocalGet(local) => uses[local as usize].1.push(at),
            _ => {}
        }
    }
    // A local whose reads have moved, or that has gone, waits for the next round.
    let (mut edit, mut is_stale) = (Edit::of(function), vec![false; uses.len()]);
    for (local, (writes, reads)) in uses.iter().enumerate().skip(function.signature.params.len()) {
        let &[write] = &writes[..] else { continue };
        let Some(start) = facts.start_of(write) else { continue };
        let span = start..write;
        let sources = body[span.clone()].iter().filter_map(|op| op.clone().local_mut().copied());
        let involved: Vec<_> = sources.map(|it| it as usize).chain([local]).collect();
        let is_free =
            involved.iter().all(|&it| !is_stale[it]) && (start..=write).all(|it| edit.keeps(it));
        if is_free && facts.pays(&span, reads) && facts.gives_the_same(&span, reads) {
            involved.into_iter().for_each(|it| is_stale[it] = true);
            reads.iter().for_each(|&read| edit.replace(read, body[span.clone()].to_vec()));
            edit.remove(write);
            if matches!(body[write], Op::LocalSet(_)) {
                span.for_each(|at| edit.remove(at));
            }
        }
    }
    edit
}

impl Facts<'_> {
    /// Where the operands of `at` begin, if they stand just before it, and have no effect.
    fn start_of(&self, at: usize) -> Option<usize> {
        self.operands.inputs[at].iter().rev().try_fold(at, |next, &input| {
            let is_harmless = match self.body[input] {
                Op::Const(_) | Op::LocalGet(_) | Op::Select => true,
                Op::Numeric(op) if op.is_division() => {
                    matches!(self.body[input - 1], Op::Const(Value::I32(1..)))
                }
                Op::Numeric(op) => !op.may_trap(),
                Op::Load(_) => self.address(input).is_some(),
                _ => false,
            };
            self.start_of(input).filter(|_| is_harmless && input + 1 == next)
        })
    }

    /// The address of a load or a store, if it is a constant well inside memory.
    fn address(&self, at: usize) -> Option<u32> {
        let (Op::Load(access) | Op::Store(access)) = self.body[at] else { return None };
        let Op::Const(Value::I32(base)) = self.body[*self.operands.inputs[at].first()?] else {
            return None;
        };
        access.offset.checked_add(base as u32).filter(|&it| it < MEMORY_BYTES - WIDEST_ACCESS)
    }

    fn pays(&self, span: &Range<usize>, reads: &[usize]) -> bool {
        let bytes = |at: usize| match &self.body[at..] {
            [Op::LocalGet(_), ..] => LOCAL_BYTES,
            [Op::Const(_), Op::Load(_), ..] => 0,
            [Op::Load(_), ..] => {
                let places = self.address(at).and_then(|address| self.loads.get(&address));
                load_bytes(places.copied().unwrap_or(0))
            }
            ops => ops[0].bytes(),
        };
        let size: usize = span.clone().map(bytes).sum();
        let moves = usize::from(matches!(self.body[span.end], Op::LocalSet(_)));
        let busy = nesting::BUSY.max(self.depths[span.end] + 1);
        let slows = span.len() > 1 && reads.iter().any(|&read| self.depths[read] >= busy);
        !slows && LOCAL_BYTES * (1 + reads.len()) + moves * size > size * reads.len()
    }

    /// Whether every way to each read comes from the write, and changes nothing that it used.
    fn gives_the_same(&self, span: &Range<usize>, reads: &[usize]) -> bool {
        let mut seen = vec![false; self.body.len()];
        seen[span.end] = true;
        let mut pending: Vec<_> = reads.iter().flat_map(|&read| &self.predecessors[read]).collect();
        while let Some(&at) = pending.pop() {
            if !std::mem::replace(&mut seen[at], true) {
                if at == 0 || span.clone().any(|used| self.spoils(at, used)) {
                    return false;
                }
                pending.extend(&self.predecessors[at]);
            }
        }
        !reads.contains(&0)
    }

    fn spoils(&self, at: usize, used: usize) -> bool {
        match self.body[used] {
            Op::LocalGet(local) => self.body[at].writes(local),
            Op::Load(_) if may_write(&self.body[at], self.writers) => {
                let addresses = self.address(at).zip(self.address(used));
                addresses.is_none_or(|(written, read)| written.abs_diff(read) < WIDEST_ACCESS)
            }
            _ => false,
        }
    }
}
