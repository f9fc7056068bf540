//! The instructions that only compute.

use super::Type;

/// Arithmetic, a comparison or a conversion, by its opcode. A prefix is in the high byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numeric(pub u16);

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
    pub const I32_EXTEND8_S: Self = Self(0xc0);
    pub const I32_EXTEND16_S: Self = Self(0xc1);

    /// Whether it gives only 0 or 1.
    pub fn is_test(self) -> bool {
        matches!(self.0, 0x45..=0x66)
    }

    /// Whether it is a quotient or a remainder of `i32`s.
    pub fn is_division(self) -> bool {
        matches!(self.0, 0x6d..=0x70)
    }

    /// Whether some operands make it trap: it divides integers, or converts a float without saturating.
    pub fn may_trap(self) -> bool {
        self.is_division() || matches!(self.0, 0x7f..=0x82 | 0xa8..=0xab | 0xae..=0xb1)
    }

    /// The unsigned form of a signed operation on two `i32`s.
    pub fn unsigned(self) -> Option<Self> {
        matches!(self.0, 0x48 | 0x4a | 0x4c | 0x4e | 0x6d | 0x6f | 0x75).then_some(Self(self.0 + 1))
    }

    /// The operation on `i32`s that gives the same with its operands swapped.
    pub fn swapped(self) -> Option<Self> {
        let commutes = matches!(
            self,
            Self::I32_ADD | Self::I32_MUL | Self::I32_AND | Self::I32_OR | Self::I32_XOR
        );
        if commutes { Some(self) } else { self.mirrored() }
    }

    /// The comparison of `i32`s that gives the same with its operands swapped.
    pub fn mirrored(self) -> Option<Self> {
        match self.0 {
            0x46 | 0x47 => Some(self),
            0x48 | 0x49 | 0x4c | 0x4d => Some(Self(self.0 + 2)),
            0x4a | 0x4b | 0x4e | 0x4f => Some(Self(self.0 - 2)),
            _ => None,
        }
    }

    /// An ordering of two `i32`s, as one that equal operands fail.
    pub fn strict(self) -> Option<Self> {
        match self.0 {
            0x48..=0x4b => Some(self),
            0x4c..=0x4f => Some(Self(self.0 - 4)),
            _ => None,
        }
    }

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

    /// What a comparison, a sum or a mask of two `i32`s gives.
    pub fn of_constants(self, left: i32, right: i32) -> Option<i32> {
        let (signed, unsigned) = (left.cmp(&right), (left as u32).cmp(&(right as u32)));
        Some(match self {
            Self::I32_ADD => left.wrapping_add(right),
            Self::I32_AND => left & right,
            Self::I32_EQ => signed.is_eq().into(),
            Self::I32_LT_S => signed.is_lt().into(),
            Self::I32_LT_U => unsigned.is_lt().into(),
            Self::I32_GT_S => signed.is_gt().into(),
            Self::I32_GT_U => unsigned.is_gt().into(),
            Self::I32_NE | Self::I32_LE_S | Self::I32_LE_U | Self::I32_GE_S | Self::I32_GE_U => {
                1 - self.opposite()?.of_constants(left, right)?
            }
            _ => return None,
        })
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
