//! Reaches the fixed addresses that lie close together through one function, which takes a
//! one-byte constant. That constant and the call take four bytes, and a base and an access five.

use crate::{
    analysis::{Operands, Prices, call_counts, nesting},
    module::{Access, Function, Module, Numeric, Op, Signature, Type, Value},
};
use std::{collections::BTreeMap, ops::RangeInclusive, rc::Rc};

/// The constants that take one byte.
const SHORT_CONSTANTS: RangeInclusive<i32> = -64..=63;
/// An access by a base from the pool and an offset, and one through a window.
const POOLED_BYTES: i64 = 5;
const WINDOW_BYTES: i64 = 4;
/// What a function takes beyond its instructions, and a call of one that has no short index.
const FUNCTION_BYTES: i64 = 4;
const LONG_CALL_BYTES: i64 = 3;

/// An access to a fixed address, by its opcode and that address.
type Field = (u8, i32);

/// Where the code reaches a field.
struct Site {
    function: usize,
    constant: usize,
    access: usize,
    /// How many places in the code it stands for.
    uses: usize,
}

/// The fields that one function reaches.
#[derive(Clone, Copy)]
struct Window {
    opcode: u8,
    /// The address for an argument of 0.
    middle: i32,
    step: i32,
}

/// Opens the best window for as long as one pays. Code that a loop may run keeps its accesses.
pub fn run(module: &mut Module) {
    let (mut fields, mut prices) = (fields(module), Prices::of(module));
    loop {
        let windows = fields.keys().map(|&field| Window::starting_at(field));
        let priced = windows.map(|window| (window.gain(&fields, &prices), window));
        let Some((1.., window)) = priced.max_by_key(|it| it.0) else { return };
        let (function, callee) = (window.function(), module.index(module.functions.len()));
        for (argument, field) in window.fields() {
            for site in fields.remove(&field).unwrap_or_default() {
                let body = &mut module.functions[site.function].body;
                (body[site.constant], body[site.access]) = (Op::i32(argument), Op::Call(callee));
            }
        }
        prices.add(&function, module.functions.len());
        module.functions.push(function);
    }
}

fn fields(module: &Module) -> BTreeMap<Field, Vec<Site>> {
    let (mut fields, calls) = (BTreeMap::<_, Vec<_>>::new(), call_counts(module));
    for (place, outer) in nesting::outer(module).into_iter().enumerate() {
        let function = &module.functions[place];
        let (body, operands) = (&function.body, Operands::of(module, function));
        let depths = nesting::depths(body, outer);
        for (at, op) in body.iter().enumerate().filter(|&(at, _)| depths[at] == 0) {
            if let Op::Load(access) | Op::Store(access) = op
                && let Some(&constant) = operands.inputs[at].first()
                && let Some(Value::I32(base @ 0..)) = module.constant(&body[constant])
                && let Some(address @ 0..65536) = base.checked_add_unsigned(access.offset)
            {
                let does_no_more = body.len() == operands.inputs[at].len() + 2;
                let uses = if does_no_more { calls[module.index(place) as usize] } else { 1 };
                let site = Site { function: place, constant, access: at, uses };
                fields.entry((access.opcode, address)).or_default().push(site);
            }
        }
    }
    fields
}

/// What a window saves on a field with so many uses. Many are better off with a function of their
/// own, which then takes the window's one byte less itself.
fn saving(uses: usize) -> i64 {
    let uses = uses as i64;
    let price = |access: i64| (access * uses).min(LONG_CALL_BYTES * uses + FUNCTION_BYTES + access);
    price(POOLED_BYTES) - price(WINDOW_BYTES)
}

impl Window {
    fn starting_at((opcode, address): Field) -> Self {
        let step = Access { opcode, offset: 0 }.width() as i32;
        Self { opcode, middle: address - SHORT_CONSTANTS.start() * step, step }
    }

    /// Each argument, with the field that it picks.
    fn fields(self) -> impl Iterator<Item = (i32, Field)> {
        SHORT_CONSTANTS.map(move |it| (it, (self.opcode, self.middle + it * self.step)))
    }

    fn gain(self, fields: &BTreeMap<Field, Vec<Site>>, prices: &Prices) -> i64 {
        let served = self.fields().filter_map(|(_, field)| fields.get(&field));
        let uses: Vec<usize> = served.map(|sites| sites.iter().map(|it| it.uses).sum()).collect();
        let saved: i64 = uses.iter().copied().map(saving).sum();
        saved - prices.function(&self.function(), uses.iter().sum())
    }

    fn function(self) -> Function {
        let access = Access { opcode: self.opcode, offset: 0 };
        let mut body = vec![Op::LocalGet(0)];
        if self.step > 1 {
            body.extend([Op::i32(self.step), Op::Numeric(Numeric::I32_MUL)]);
        }
        body.extend([Op::i32(self.middle), Op::Numeric(Numeric::I32_ADD)]);
        let signature = if self.opcode < Access::I32_STORE {
            body.extend([Op::Load(access), Op::End]);
            Signature { params: vec![Type::I32], results: vec![access.ty()] }
        } else {
            body.extend([Op::LocalGet(1), Op::Store(access), Op::End]);
            Signature { params: vec![Type::I32, access.ty()], results: Vec::new() }
        };
        Function {
            name: "a window".into(),
            signature: Rc::new(signature),
            locals: Vec::new(),
            body,
        }
    }
}
