//! Instructions: those of WebAssembly 1.0, sign extension, saturating conversions, and the two
//! that copy and fill memory.

use super::{Numeric, Signature};
use std::rc::Rc;

/// A value's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "named as in the specification")]
pub enum Type {
    I32,
    I64,
    F32,
    F64,
}

/// A constant. Floats are kept as their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "named as in the specification")]
pub enum Value {
    I32(i32),
    I64(i64),
    F32(u32),
    F64(u64),
}

/// An instruction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "named as in the specification")]
pub enum Op {
    Unreachable,
    Nop,
    Block(Option<Type>),
    Loop(Option<Type>),
    If(Option<Type>),
    Else,
    End,
    Br(u32),
    BrIf(u32),
    /// The default comes last.
    BrTable(Rc<[u32]>),
    Return,
    Call(u32),
    CallIndirect(Rc<Signature>),
    Drop,
    Select,
    LocalGet(u32),
    LocalSet(u32),
    LocalTee(u32),
    GlobalGet(u32),
    GlobalSet(u32),
    Load(Access),
    Store(Access),
    Const(Value),
    Numeric(Numeric),
    MemoryCopy,
    MemoryFill,
    /// Pushes a result of the `call` before it, other than the first, so that every value has an
    /// instruction of its own. It is not written, and nothing may come between the two.
    NextResult(Type),
}

/// A load or a store. Its alignment, which is only a hint, is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// Which load or store.
    pub opcode: u8,
    /// Added to the address, without wrapping.
    pub offset: u32,
}

impl Value {
    /// Its type.
    pub fn ty(self) -> Type {
        match self {
            Self::I32(_) => Type::I32,
            Self::I64(_) => Type::I64,
            Self::F32(_) => Type::F32,
            Self::F64(_) => Type::F64,
        }
    }

    /// The size of the instruction that pushes it.
    pub fn bytes(self) -> usize {
        1 + match self {
            Self::I32(value) => signed_bytes(value.into()),
            Self::I64(value) => signed_bytes(value),
            Self::F32(_) => 4,
            Self::F64(_) => 8,
        }
    }
}

impl Op {
    /// `i32.const`.
    pub const fn i32(value: i32) -> Self {
        Self::Const(Value::I32(value))
    }

    /// Its size as it is written, where a type's index takes one byte.
    pub fn bytes(&self) -> usize {
        match self {
            Self::NextResult(_) => 0,
            Self::Unreachable | Self::Nop | Self::Else | Self::End => 1,
            Self::Return | Self::Drop | Self::Select => 1,
            Self::Block(_) | Self::Loop(_) | Self::If(_) => 2,
            Self::Br(index) | Self::BrIf(index) | Self::Call(index) => 1 + unsigned_bytes(*index),
            Self::LocalGet(index) | Self::LocalSet(index) | Self::LocalTee(index) => {
                1 + unsigned_bytes(*index)
            }
            Self::GlobalGet(index) | Self::GlobalSet(index) => 1 + unsigned_bytes(*index),
            Self::BrTable(labels) => 2 + labels.len(),
            Self::Load(access) | Self::Store(access) => 2 + unsigned_bytes(access.offset),
            Self::Const(value) => value.bytes(),
            Self::Numeric(numeric) => 1 + usize::from(numeric.0 > 0xff),
            Self::CallIndirect(_) | Self::MemoryFill => 3,
            Self::MemoryCopy => 4,
        }
    }

    /// Whether it begins a construct that an `end` closes.
    pub fn opens(&self) -> bool {
        matches!(self, Self::Block(_) | Self::Loop(_) | Self::If(_))
    }

    /// Whether control never passes from it to the next instruction.
    pub fn never_falls_through(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Br(_) | Self::BrTable(_) | Self::Return)
    }

    /// The labels that it may branch to.
    pub fn labels(&self) -> &[u32] {
        match self {
            Self::Br(label) | Self::BrIf(label) => std::slice::from_ref(label),
            Self::BrTable(labels) => labels,
            _ => &[],
        }
    }

    /// The same instruction with each of its labels changed.
    pub fn relabelled(&self, change: impl Fn(u32) -> u32) -> Self {
        match self {
            Self::Br(label) => Self::Br(change(*label)),
            Self::BrIf(label) => Self::BrIf(change(*label)),
            Self::BrTable(labels) => Self::BrTable(labels.iter().copied().map(change).collect()),
            _ => self.clone(),
        }
    }

    /// Whether it writes `local`.
    pub fn writes(&self, local: u32) -> bool {
        matches!(*self, Self::LocalSet(it) | Self::LocalTee(it) if it == local)
    }

    /// The local that it reads or writes.
    pub fn local_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::LocalGet(local) | Self::LocalSet(local) | Self::LocalTee(local) => Some(local),
            _ => None,
        }
    }
}

#[expect(missing_docs, reason = "named as in the specification")]
impl Access {
    pub const I32_LOAD: u8 = 0x28;
    pub const I32_LOAD8_S: u8 = 0x2c;
    pub const I32_LOAD8_U: u8 = 0x2d;
    pub const I32_LOAD16_S: u8 = 0x2e;
    pub const I32_LOAD16_U: u8 = 0x2f;
    pub const I32_STORE: u8 = 0x36;

    /// The type that a load gives, or a store takes.
    pub fn ty(self) -> Type {
        match self.opcode {
            0x28 | 0x2c..=0x2f | 0x36 | 0x3a | 0x3b => Type::I32,
            0x2a | 0x38 => Type::F32,
            0x2b | 0x39 => Type::F64,
            _ => Type::I64,
        }
    }

    /// How many bytes it reads or writes.
    pub fn width(self) -> u32 {
        match self.opcode {
            0x2c | 0x2d | 0x30 | 0x31 | 0x3a | 0x3c => 1,
            0x2e | 0x2f | 0x32 | 0x33 | 0x3b | 0x3d => 2,
            0x29 | 0x2b | 0x37 | 0x39 => 8,
            _ => 4,
        }
    }
}

/// The size of an index or an offset.
pub fn unsigned_bytes(value: u32) -> usize {
    (value | 1).ilog2() as usize / 7 + 1
}

/// The size of an integer constant's operand.
pub fn signed_bytes(value: i64) -> usize {
    (64 - (value ^ value >> 63).leading_zeros()) as usize / 7 + 1
}
