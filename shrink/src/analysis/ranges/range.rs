//! Sets of `i32` values, and arithmetic on them that never leaves a possible result out.

use crate::module::Numeric;

const MIN: i64 = i32::MIN as i64;
const MAX: i64 = i32::MAX as i64;

/// The values from `low` to `high`, `step` apart. A single value has a step of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    /// The least, read as signed.
    pub low: i64,
    /// The greatest.
    pub high: i64,
    step: i64,
}

impl Range {
    /// Any `i32`. It also stands for every value of the other types.
    pub const ANY: Self = Self { low: MIN, high: MAX, step: 1 };
    const FLAG: Self = Self { low: 0, high: 1, step: 1 };

    /// Every value from `low` to `high`.
    pub fn between(low: i64, high: i64) -> Self {
        Self::stepping(low, high, 1)
    }

    /// One value.
    pub fn exactly(value: i32) -> Self {
        Self::between(value.into(), value.into())
    }

    /// What does not fit an `i32` has wrapped round, and could be anything.
    fn stepping(low: i64, high: i64, step: i64) -> Self {
        match step {
            _ if low < MIN || high > MAX => Self::ANY,
            _ if low == high => Self { low, high, step: 0 },
            _ => Self { low, high, step },
        }
    }

    /// Its only value.
    pub fn single(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether all of it lies from `low` to `high`.
    pub fn is_within(self, low: i64, high: i64) -> bool {
        low <= self.low && self.high <= high
    }

    /// Whether signed and unsigned operations read it alike.
    pub fn is_natural(self) -> bool {
        self.low >= 0
    }

    /// Every bit that is set in some value.
    pub fn bits(self) -> u32 {
        let below_top = u32::MAX.unbounded_shr((self.high as u32).leading_zeros());
        let above_zeroes = u32::MAX.unbounded_shl(((self.low | self.step) as u32).trailing_zeros());
        self.single().map_or(above_zeroes, |value| value as u32)
            & if self.is_natural() { below_top } else { u32::MAX }
    }

    /// All values of both.
    pub fn join(self, other: Self) -> Self {
        let step = gcd(gcd(self.step, other.step), self.low - other.low);
        Self::stepping(self.low.min(other.low), self.high.max(other.high), step)
    }

    /// The values that lie from `low` to `high`, if any do.
    pub fn clamp(self, low: i64, high: i64) -> Option<Self> {
        let step = self.step.max(1);
        let low = self.low.max(low + (self.low - low).rem_euclid(step));
        let high = self.high.min(high - (high - self.low).rem_euclid(step));
        (low <= high).then(|| Self::stepping(low, high, step))
    }

    /// `self`, which has outgrown `old`, stretched to the next of the sorted `limits`, so that it
    /// cannot grow for ever.
    pub fn widen(self, old: Self, limits: &[i64]) -> Self {
        let step = self.step.max(1);
        let (mut low, mut high) = (self.low, self.high);
        if low < old.low {
            let limit = limits.iter().rfind(|&&limit| limit <= low).map_or(MIN, |it| MIN.max(*it));
            low -= (low - limit) / step * step;
        }
        if high > old.high {
            let limit = limits.iter().find(|&&limit| limit >= high).map_or(MAX, |it| MAX.min(*it));
            high += (limit - high) / step * step;
        }
        Self::stepping(low, high, step)
    }

    /// The values that pass `test` against some value of `other`, if any do.
    pub fn passing(self, test: Numeric, other: Self) -> Option<Self> {
        let natural = self.is_natural() && other.is_natural();
        match (test, other.single()) {
            (Numeric::I32_EQ, _) => self.clamp(other.low, other.high),
            (Numeric::I32_NE, Some(value)) if value == self.low => self.clamp(value + 1, MAX),
            (Numeric::I32_NE, Some(value)) if value == self.high => self.clamp(MIN, value - 1),
            (Numeric::I32_LT_S, _) => self.clamp(MIN, other.high - 1),
            (Numeric::I32_LE_S, _) => self.clamp(MIN, other.high),
            (Numeric::I32_GT_S, _) => self.clamp(other.low + 1, MAX),
            (Numeric::I32_GE_S, _) => self.clamp(other.low, MAX),
            (Numeric::I32_LT_U, _) if other.is_natural() => self.clamp(0, other.high - 1),
            (Numeric::I32_LE_U, _) if other.is_natural() => self.clamp(0, other.high),
            (Numeric::I32_GT_U, _) if natural => self.clamp(other.low + 1, MAX),
            (Numeric::I32_GE_U, _) if natural => self.clamp(other.low, MAX),
            _ => Some(self),
        }
    }

    /// What `op` can give. One that takes a single operand ignores `b`.
    pub fn apply(op: Numeric, a: Self, b: Self) -> Self {
        let divisor = b.single().filter(|&divisor| divisor > 0);
        let shift = b.single().map(|bits| bits & 31);
        let up_to = |bits: u32| match i32::try_from(bits) {
            Ok(high) => Self::stepping(0, high.into(), (high & -high).into()),
            Err(_) => Self::ANY,
        };
        let unsigned_high = if a.is_natural() { a.high } else { u32::MAX.into() };
        match (op, divisor, shift) {
            _ if op.is_test() => Self::FLAG,
            (Numeric::I32_CLZ | Numeric::I32_CTZ | Numeric::I32_POPCNT, ..) => Self::between(0, 32),
            (Numeric::I32_ADD, ..) => {
                Self::stepping(a.low + b.low, a.high + b.high, gcd(a.step, b.step))
            }
            (Numeric::I32_SUB, ..) => {
                Self::stepping(a.low - b.high, a.high - b.low, gcd(a.step, b.step))
            }
            (Numeric::I32_MUL, ..) => a.times(b),
            (Numeric::I32_SHL, _, Some(bits)) => a.times(Self::exactly(1 << bits)),
            (Numeric::I32_SHL, ..) if b.is_within(0, 30) => a.times(Self::between(1, 1 << b.high)),
            (Numeric::I32_DIV_S, Some(by), _) => Self::between(a.low / by, a.high / by),
            (Numeric::I32_DIV_U, Some(by), _) => Self::between(0, unsigned_high / by),
            (Numeric::I32_SHR_S, _, Some(bits)) => Self::between(a.low >> bits, a.high >> bits),
            (Numeric::I32_SHR_U, _, Some(bits)) => Self::between(0, unsigned_high >> bits),
            (Numeric::I32_DIV_U | Numeric::I32_SHR_U, ..) => Self::between(0, unsigned_high),
            (Numeric::I32_REM_S, Some(by), _) => {
                Self::between(a.low.clamp(1 - by, 0), a.high.clamp(0, by - 1))
            }
            (Numeric::I32_REM_U, ..) if b.low >= 0 => {
                Self::between(0, unsigned_high.min((b.high - 1).max(0)))
            }
            (Numeric::I32_AND, ..)
                if b.single() == Some(b.bits().into()) && a.bits() & !b.bits() == 0 =>
            {
                a
            }
            (Numeric::I32_AND, ..) => up_to(a.bits() & b.bits()),
            (Numeric::I32_OR | Numeric::I32_XOR, ..) => up_to(a.bits() | b.bits()),
            (Numeric::I32_EXTEND8_S, ..) => Self::between(i8::MIN.into(), i8::MAX.into()),
            (Numeric::I32_EXTEND16_S, ..) => Self::between(i16::MIN.into(), i16::MAX.into()),
            _ => Self::ANY,
        }
    }

    fn times(self, other: Self) -> Self {
        let [a, b] = [self.low, self.high].map(|it| [it * other.low, it * other.high]);
        let step = other.single().map_or(1, |factor| self.step * factor.abs());
        Self::stepping(a[0].min(a[1]).min(b[0]).min(b[1]), a[0].max(a[1]).max(b[0]).max(b[1]), step)
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
