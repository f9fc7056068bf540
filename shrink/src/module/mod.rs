//! A WebAssembly module in a form that passes can edit.

mod numeric;
mod op;
mod read;
pub mod tree;
mod write;

pub use numeric::Numeric;
pub use op::{Access, Op, Type, Value, signed_bytes, unsigned_bytes};
use std::rc::Rc;

/// The size of the one page of memory that a program has.
pub const MEMORY_BYTES: u32 = 65_536;
/// An index below this is written in one byte.
pub const SHORT_INDICES: usize = 128;

/// A program with one imported memory and at most one table.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The memory.
    pub memory: Memory,
    /// The imported functions, which have the first indices.
    pub imports: Vec<Import>,
    /// The other functions.
    pub functions: Vec<Function>,
    /// The function in each slot of the table, if there is a table.
    pub table: Option<Vec<Option<u32>>>,
    /// The globals.
    pub globals: Vec<Global>,
    /// The exported functions, by name.
    pub exports: Vec<(String, u32)>,
    /// The exported globals, by name.
    pub exported_globals: Vec<(String, u32)>,
    /// The function that runs on instantiation.
    pub start: Option<u32>,
    /// What memory holds at first.
    pub data: Vec<Segment>,
}

/// The imported memory.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The module and the field that it is imported from.
    pub path: (String, String),
    /// How many pages it has.
    pub pages: u64,
}

/// An imported function.
#[derive(Clone, Debug)]
pub struct Import {
    /// The module and the field that it is imported from.
    pub path: (String, String),
    /// Its type.
    pub signature: Rc<Signature>,
}

/// A function's type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature {
    /// What it takes.
    pub params: Vec<Type>,
    /// What it returns, the deepest first.
    pub results: Vec<Type>,
}

/// A function with a body.
#[derive(Clone, Debug, Default)]
pub struct Function {
    /// What errors call it.
    pub name: String,
    /// Its type.
    pub signature: Rc<Signature>,
    /// The locals after the parameters.
    pub locals: Vec<Type>,
    /// The instructions, the final `end` included.
    pub body: Vec<Op>,
}

/// A global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Global {
    /// Its first value.
    pub value: Value,
    /// Whether it can change.
    pub mutable: bool,
}

/// Bytes that memory starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where they go.
    pub address: u32,
    /// The bytes.
    pub bytes: Vec<u8>,
}

impl Module {
    /// The type of the function that `call` reaches with `index`.
    pub fn signature(&self, index: u32) -> &Rc<Signature> {
        match self.defined(index) {
            Some(place) => &self.functions[place].signature,
            None => &self.imports[index as usize].signature,
        }
    }

    /// The place in `functions` of the function that `call` reaches with `index`.
    pub fn defined(&self, index: u32) -> Option<usize> {
        (index as usize).checked_sub(self.imports.len())
    }

    /// The index with which `call` reaches a place in `functions`.
    pub fn index(&self, place: usize) -> u32 {
        (self.imports.len() + place) as u32
    }

    /// What `op` pushes, if it is a constant or reads an immutable global.
    pub fn constant(&self, op: &Op) -> Option<Value> {
        match *op {
            Op::Const(value) => Some(value),
            Op::GlobalGet(index) => {
                Some(self.globals[index as usize]).filter(|it| !it.mutable).map(|it| it.value)
            }
            _ => None,
        }
    }

    /// How many values `op` takes and whether it gives one, leaving out those that branches carry.
    pub fn effect(&self, op: &Op) -> (usize, bool) {
        let call = |it: &Signature, extra| (it.params.len() + extra, !it.results.is_empty());
        match op {
            Op::Unreachable | Op::Nop | Op::Block(_) | Op::Loop(_) | Op::Else | Op::End => {
                (0, false)
            }
            Op::Br(_) | Op::Return => (0, false),
            Op::If(_) | Op::BrIf(_) | Op::BrTable(_) => (1, false),
            Op::Drop | Op::LocalSet(_) | Op::GlobalSet(_) => (1, false),
            Op::Call(index) => call(self.signature(*index), 0),
            Op::CallIndirect(signature) => call(signature, 1),
            Op::Select => (3, true),
            Op::LocalGet(_) | Op::GlobalGet(_) | Op::Const(_) | Op::NextResult(_) => (0, true),
            Op::LocalTee(_) | Op::Load(_) => (1, true),
            Op::Store(_) => (2, false),
            Op::MemoryCopy | Op::MemoryFill => (3, false),
            Op::Numeric(numeric) => (numeric.shape().map_or(0, |shape| shape.0), true),
        }
    }

    /// Every instruction of every function.
    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.functions.iter().flat_map(|function| &function.body)
    }

    /// Every instruction of every function.
    pub fn ops_mut(&mut self) -> impl Iterator<Item = &mut Op> {
        self.functions.iter_mut().flat_map(|function| &mut function.body)
    }

    /// The functions that can be entered other than by `call`.
    pub fn roots(&self) -> impl Iterator<Item = u32> {
        let table = self.table.iter().flatten().flatten().copied();
        self.exports.iter().map(|export| export.1).chain(self.start).chain(table)
    }

    /// Keeps only the functions at `places`, in that order. Nothing may refer to the others.
    pub fn arrange_functions(&mut self, places: &[usize]) {
        let mut indices: Vec<_> = (0..self.index(0)).map(Some).collect();
        indices.resize(self.imports.len() + self.functions.len(), None);
        for (new, &old) in places.iter().enumerate() {
            indices[self.index(old) as usize] = Some(self.index(new));
        }
        let mut old = std::mem::take(&mut self.functions);
        self.functions = places.iter().map(|&place| std::mem::take(&mut old[place])).collect();
        let renumber =
            |index: &mut u32| *index = indices[*index as usize].expect("a kept function");
        for op in self.ops_mut() {
            if let Op::Call(index) = op {
                renumber(index);
            }
        }
        let table = self.table.iter_mut().flatten().flatten();
        let exports = self.exports.iter_mut().map(|export| &mut export.1);
        table.chain(exports).chain(&mut self.start).for_each(renumber);
    }

    /// Removes the globals that nothing refers to.
    pub fn drop_unused_globals(&mut self) {
        let mut used = vec![false; self.globals.len()];
        self.global_references().for_each(|index| used[*index as usize] = true);
        for index in self.global_references() {
            *index = used[..*index as usize].iter().filter(|&&used| used).count() as u32;
        }
        let mut used = used.into_iter();
        self.globals.retain(|_| used.next() == Some(true));
    }

    fn global_references(&mut self) -> impl Iterator<Item = &mut u32> {
        let ops = self.functions.iter_mut().flat_map(|function| &mut function.body);
        let in_code = ops.filter_map(|op| match op {
            Op::GlobalGet(index) | Op::GlobalSet(index) => Some(index),
            _ => None,
        });
        in_code.chain(self.exported_globals.iter_mut().map(|export| &mut export.1))
    }
}

impl Signature {
    /// What a `call` of this type pushes itself.
    pub fn first_result(&self) -> Option<Type> {
        self.results.first().copied()
    }

    /// A call of the function at `index`, which has this type.
    pub fn call(&self, index: u32) -> impl Iterator<Item = Op> {
        let others = self.results.iter().skip(1).map(|&ty| Op::NextResult(ty));
        std::iter::once(Op::Call(index)).chain(others)
    }
}

impl Function {
    /// How many parameters and other locals it has.
    pub fn local_count(&self) -> usize {
        self.signature.params.len() + self.locals.len()
    }

    /// The type of a parameter or another local.
    pub fn local_type(&self, local: u32) -> Type {
        let (params, local) = (&self.signature.params, local as usize);
        params.get(local).copied().unwrap_or_else(|| self.locals[local - params.len()])
    }
}

impl Segment {
    /// The address after its last byte.
    pub fn end(&self) -> u32 {
        self.address + self.bytes.len() as u32
    }
}
