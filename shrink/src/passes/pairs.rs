//! Has every pair of values come back through one place.
//!
//! A function returns a slice or a point by writing it to its caller's frame, and LLVM gives each
//! such call a slot of its own, at the foot of the frame. Once they share one, its address is no
//! longer an argument, and every read of a result is alike. Where it can, the first value of the
//! pair becomes the function's own result.

use super::frames::{self, POINTER};
use crate::{
    analysis::{Flow, Operands, call_counts},
    edit::Edit,
    module::{Access, Function, Module, Numeric, Op, Signature, Type, Value},
};
use std::{ops::RangeInclusive, rc::Rc};

/// What the shared slot takes from the top of the stack: two values of any type.
pub const SLOT_BYTES: u32 = 16;
const LAST_OFFSET: u32 = SLOT_BYTES - 8;
const LOAD_FIRST: Access = Access { opcode: Access::I32_LOAD, offset: 0 };
const STORE_FIRST: Access = Access { opcode: Access::I32_STORE, offset: 0 };

/// A load or a store, by its place and that of the read that gives its address.
#[derive(Clone, Copy)]
struct Touch {
    address: usize,
    at: usize,
    access: Access,
}

/// A call that returns a pair.
#[derive(Clone)]
struct Call {
    at: usize,
    callee: usize,
    /// The instructions that give the slot's address.
    address: RangeInclusive<usize>,
}

/// A part of a frame that only takes pairs. The offsets of its loads are from its start.
struct Slot {
    calls: Vec<Call>,
    loads: Vec<Touch>,
}

/// Rewrites the calls. It must come before `frames`, which leaves no frame to be seen.
pub fn run(module: &mut Module) {
    let Some(shared) = frames::top(module).map(|top| (top - SLOT_BYTES) as i32) else { return };
    let stores: Vec<_> = module.functions.iter().map(|it| pair_stores(module, it)).collect();
    let slots = module.functions.iter().map(|it| slots(module, it, &stores).unwrap_or_default());
    let slots: Vec<_> = slots.collect();

    let mut other_calls = call_counts(module).split_off(module.imports.len());
    for call in slots.iter().flatten().flat_map(|slot| &slot.calls) {
        other_calls[call.callee] -= 1;
        module.globals[POINTER as usize].value = Value::I32(shared);
    }
    let gains_result = |(place, function): (usize, &Function)| {
        let stores = stores[place].as_deref();
        other_calls[place] == 0 && stores.is_some_and(|stores| can_give_first(function, stores))
    };
    let gains_result: Vec<_> = module.functions.iter().enumerate().map(gains_result).collect();

    for (place, function) in module.functions.iter_mut().enumerate() {
        let mut edit = Edit::of(function);
        slots[place].iter().for_each(|it| it.share(shared, &gains_result, function, &mut edit));
        if let Some(stores) = stores[place].as_deref().filter(|_| gains_result[place]) {
            give_first(function, stores, &mut edit);
        }
        edit.apply(function);
    }
}

/// A function's stores through its first argument, if all that it does with that is to write a
/// pair there after its last call.
fn pair_stores(module: &Module, function: &Function) -> Option<Vec<Touch>> {
    let Function { signature, body, .. } = function;
    if signature.params.is_empty() || body.iter().any(|op| op.writes(0)) {
        return None;
    }
    let operands = Operands::of(module, function);
    let store = |address: usize| {
        let at = taker(&operands, address)?;
        let Op::Store(access) = body[at] else { return None };
        (access.offset <= LAST_OFFSET).then_some(Touch { address, at, access })
    };
    let reads = (0..body.len()).filter(|&at| body[at] == Op::LocalGet(0));
    let stores = reads.map(store).collect::<Option<Vec<_>>>()?;
    let is_later = Flow::of(body).reached_from(stores.iter().map(|store| store.at));
    let is_call = |at: usize| matches!(body[at], Op::Call(_) | Op::CallIndirect(_));
    let calls_later = (0..body.len()).any(|at| is_later[at] && is_call(at));
    (!stores.is_empty() && !calls_later).then_some(stores)
}

/// The instruction whose first operand is the value of the one at `at`.
fn taker(operands: &Operands, at: usize) -> Option<usize> {
    operands.consumers[at].filter(|&user| operands.inputs[user].first() == Some(&at))
}

/// The slots that lie below everything else in a function's frame, if it has a regular one.
fn slots(module: &Module, function: &Function, stores: &[Option<Vec<Touch>>]) -> Option<Vec<Slot>> {
    const SUB: Op = Op::Numeric(Numeric::I32_SUB);
    const ADD: Op = Op::Numeric(Numeric::I32_ADD);
    let body = &function.body;
    let [Op::GlobalGet(POINTER), Op::Const(Value::I32(size)), SUB, Op::LocalTee(base), rest @ ..] =
        &body[..]
    else {
        return None;
    };
    if rest.first() != Some(&Op::GlobalSet(POINTER)) || rest.iter().any(|op| op.writes(*base)) {
        return None;
    }
    let operands = Operands::of(module, function);
    // The lowest offset that is written, or whose address goes anywhere else.
    let mut limit = *size as u32;
    let (mut calls, mut loads) = (Vec::new(), Vec::new());
    for start in (0..body.len()).filter(|&at| body[at] == Op::LocalGet(*base)) {
        let (offset, end) = match body[start + 1..] {
            [Op::Const(Value::I32(by)), ADD, ..] => (by, start + 2),
            [Op::Const(Value::I32(by)), SUB, ..] => (by.wrapping_neg(), start + 2),
            _ => (0, start),
        };
        let offset = u32::try_from(offset).ok()?;
        let pair_giver = |index| module.defined(index).filter(|&callee| stores[callee].is_some());
        match taker(&operands, end).map(|at| (at, &body[at])) {
            Some((at, &Op::Call(index))) if let Some(callee) = pair_giver(index) => {
                calls.push((offset, Call { at, callee, address: start..=end }));
            }
            Some((at, &Op::Load(access))) if start == end => {
                loads.push(Touch { address: start, at, access });
            }
            Some((_, Op::Store(access))) => limit = limit.min(offset + access.offset),
            _ => limit = limit.min(offset),
        }
    }

    let mut edges: Vec<_> = calls.iter().map(|call| call.0.min(limit)).chain([limit]).collect();
    edges.sort_unstable();
    edges.dedup();
    let slot = |&[start, end]: &[u32; 2]| {
        let calls = calls.iter().filter(|call| call.0 == start).map(|call| call.1.clone());
        let mut loads = loads.clone();
        loads.retain(|load| (start..end).contains(&load.access.offset));
        loads.iter_mut().for_each(|load| load.access.offset -= start);
        let calls: Vec<_> = calls.collect();
        let written = calls.iter().flat_map(|call| stores[call.callee].iter().flatten());
        let room = (end - start).min(LAST_OFFSET + 1);
        let is_pair = written.chain(&loads).all(|touch| touch.access.offset < room);
        // Two functions might each write a half.
        let has_one_writer = calls.iter().all(|call| call.callee == calls[0].callee);
        (is_pair && has_one_writer).then_some(Slot { calls, loads })
    };
    Some(edges.array_windows().map_while(slot).collect())
}

impl Slot {
    /// Points the calls at `shared`. What they leave there waits in locals until it is wanted.
    fn share(&self, shared: i32, gains_result: &[bool], function: &mut Function, edit: &mut Edit) {
        let first = add_local(function, Type::I32);
        let locals = self.loads.iter().map(|load| add_local(function, load.access.ty()));
        let locals: Vec<_> = locals.collect();
        for (load, &local) in self.loads.iter().zip(&locals) {
            edit.remove(load.address);
            edit.replace(load.at, vec![Op::LocalGet(local)]);
        }
        for call in &self.calls {
            call.address.clone().for_each(|at| edit.remove(at));
            edit.replace(*call.address.start(), vec![Op::i32(shared)]);
            let mut ops = vec![function.body[call.at].clone()];
            ops.extend(gains_result[call.callee].then_some(Op::LocalSet(first)));
            for (&Touch { access, .. }, &local) in self.loads.iter().zip(&locals) {
                if gains_result[call.callee] && access == LOAD_FIRST {
                    ops.extend([Op::LocalGet(first), Op::LocalSet(local)]);
                    continue;
                }
                if gains_result[call.callee] && access.offset < 4 {
                    // It wants a part of the first value, or more than that.
                    ops.extend([Op::i32(shared), Op::LocalGet(first), Op::Store(STORE_FIRST)]);
                }
                ops.extend([Op::i32(shared), Op::Load(access), Op::LocalSet(local)]);
            }
            edit.replace(call.at, ops);
        }
    }
}

/// Whether the pair's first value is always a whole word, and no branch leaves the function.
fn can_give_first(function: &Function, stores: &[Touch]) -> bool {
    let (body, flow) = (&function.body, Flow::of(&function.body));
    let leaves = |(op, next): (&Op, &Vec<_>)| next[..op.labels().len()].contains(&(body.len() - 1));
    function.signature.results.is_empty()
        && stores.iter().all(|store| store.access == STORE_FIRST || store.access.offset >= 4)
        && !body.iter().zip(&flow.successors).any(leaves)
}

fn give_first(function: &mut Function, stores: &[Touch], edit: &mut Edit) {
    let first = add_local(function, Type::I32);
    for store in stores.iter().filter(|store| store.access == STORE_FIRST) {
        edit.remove(store.address);
        edit.replace(store.at, vec![Op::LocalSet(first)]);
    }
    for (at, op) in function.body.iter().enumerate() {
        if *op == Op::Return || at == function.body.len() - 1 {
            edit.replace(at, vec![Op::LocalGet(first), op.clone()]);
        }
    }
    let params = function.signature.params.clone();
    function.signature = Rc::new(Signature { params, results: vec![Type::I32] });
}

fn add_local(function: &mut Function, ty: Type) -> u32 {
    function.locals.push(ty);
    function.local_count() as u32 - 1
}
