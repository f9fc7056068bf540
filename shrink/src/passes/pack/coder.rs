//! A binary range coder.

use super::model::CERTAIN;

/// The range is kept at least this wide, so that odds lose little to rounding.
pub const LEAST_RANGE: u32 = (1 << 20) - 1;

/// The low end of the interval as one long number, and the interval's size.
pub struct Coder {
    pub digits: Vec<u8>,
    range: u32,
}

impl Coder {
    pub fn new() -> Self {
        Self { digits: Vec::new(), range: 1 }
    }

    /// Adds a bit that had these odds of being set.
    pub fn put(&mut self, bit: bool, odds: i32) {
        while self.range < LEAST_RANGE {
            self.range <<= 8;
            self.digits.push(0);
        }
        let split = self.range / CERTAIN as u32 * odds as u32;
        let mut carry = if bit { 0 } else { split };
        self.range = if bit { split } else { self.range - split };
        for digit in self.digits.iter_mut().rev() {
            carry += u32::from(*digit);
            (*digit, carry) = (carry as u8, carry >> 8);
            if carry == 0 {
                break;
            }
        }
    }

    /// The information so far, in sixteenths of a bit, from an arbitrary zero.
    pub fn progress(&self) -> i64 {
        let whole = self.range.ilog2();
        let sixteenths = u64::from(self.range) << 4 >> whole;
        16 * (8 * self.digits.len() as i64 - i64::from(whole)) - sixteenths as i64
    }
}
