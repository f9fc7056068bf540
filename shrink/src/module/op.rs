//! Instructions: those of WebAssembly 1.0, sign extension, saturating conversions, and the two
//! that copy and fill memory.

use super::Signature;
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
}

/// A load or a store. Its alignment, which is only a hint, is not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// Which load or store.
    pub opcode: u8,
    /// Added to the address, without wrapping.
    pub offset: u32,
}

/// Arithmetic, a comparison or a conversion, by its opcode. A prefix is in the high byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numeric(pub u16);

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

    /// The type that a load gives.
    pub fn loaded(self) -> Type {
        match self.opcode {
            0x28 | 0x2c..=0x2f => Type::I32,
            0x2a => Type::F32,
            0x2b => Type::F64,
            _ => Type::I64,
        }
    }
}

#[expect(missing_docs, reason = "named as in the specification")]
impl Numeric {
    pub const I32_EQZ: Self = Self(0x45);
    pub const I32_EQ: Self = Self(0x46);
    pub const I32_NE: Self = Self(0x47);
    pub const I32_LT_S: Self = Self(0x48);
    pub const I32_LT_U: Self = Self(0x49);
    pub const I32_GT_S: Self = Self(0x4a);
    pub const I32_GT_U: Self = Self(0x4b);
    pub const I32_LE_S: Self = Self(0x4c);
    pub const I32_LE_U: Self = Self(0x4d);
    pub const I32_GE_S: Self = Self(0x4e);
    pub const I32_GE_U: Self = Self(0x4f);
    pub const I32_CLZ: Self = Self(0x67);
    pub const I32_CTZ: Self = Self(0x68);
    pub const I32_POPCNT: Self = Self(0x69);
    pub const I32_ADD: Self = Self(0x6a);
    pub const I32_SUB: Self = Self(0x6b);
    pub const I32_MUL: Self = Self(0x6c);
    pub const I32_DIV_S: Self = Self(0x6d);
    pub const I32_DIV_U: Self = Self(0x6e);
    pub const I32_REM_S: Self = Self(0x6f);
    pub const I32_REM_U: Self = Self(0x70);
    pub const I32_AND: Self = Self(0x71);
    pub const I32_OR: Self = Self(0x72);
    pub const I32_XOR: Self = Self(0x73);
    pub const I32_SHL: Self = Self(0x74);
    pub const I32_SHR_S: Self = Self(0x75);
    pub const I32_SHR_U: Self = Self(0x76);

    /// The comparison that holds exactly when this one fails. Ordering floats has none: NaN fails all.
    pub fn opposite(self) -> Option<Self> {
        Some(Self(match self.0 {
            0x46 | 0x51 | 0x5b | 0x61 => self.0 + 1,
            0x47 | 0x52 | 0x5c | 0x62 => self.0 - 1,
            0x48 | 0x49 | 0x53 | 0x54 => self.0 + 6,
            0x4e | 0x4f | 0x59 | 0x5a => self.0 - 6,
            0x4a | 0x4b | 0x55 | 0x56 => self.0 + 2,
            0x4c | 0x4d | 0x57 | 0x58 => self.0 - 2,
            _ => return None,
        }))
    }

    /// How many operands it takes and what it gives, or `None` for any other opcode.
    pub fn shape(self) -> Option<(usize, Type)> {
        Some(match self.0 {
            0x45 | 0x50 | 0x67..=0x69 | 0xa7..=0xab | 0xbc | 0xc0 | 0xc1 => (1, Type::I32),
            0x46..=0x4f | 0x51..=0x66 | 0x6a..=0x78 => (2, Type::I32),
            0x79..=0x7b | 0xac..=0xb1 | 0xbd | 0xc2..=0xc4 => (1, Type::I64),
            0x7c..=0x8a => (2, Type::I64),
            0x8b..=0x91 | 0xb2..=0xb6 | 0xbe => (1, Type::F32),
            0x92..=0x98 => (2, Type::F32),
            0x99..=0x9f | 0xb7..=0xbb | 0xbf => (1, Type::F64),
            0xa0..=0xa6 => (2, Type::F64),
            0xfc00..=0xfc03 => (1, Type::I32),
            0xfc04..=0xfc07 => (1, Type::I64),
            _ => return None,
        })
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
