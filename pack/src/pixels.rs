//! Compresses pixels with a mixing arithmetic coder; `src/gfx/unpacker.rs` is its other half.
//!
//! A pixel is one of five symbols. It is coded as yes-or-no answers to "is it the one above?",
//! then to each other symbol in turn. Three sets of its neighbours each choose a weight; their sum
//! gives the answer's odds, and each is then moved against the error.

/// The symbol of a transparent pixel; 0 to 3 are the shades.
pub(crate) const CLEAR: u8 = 4;
const SYMBOLS: u8 = 5;
pub(crate) const STRIP_WIDTH: u32 = 8;

/// One row of a strip.
pub(crate) type Row = [u8; STRIP_WIDTH as usize];

/// The neighbours that each context leaves out, of these, from the lowest bits: two to the left,
/// left, above left, above, above right, two above, and the same place in the strip before.
const IGNORED: [u32; 3] = [ignoring(0b001_0111), ignoring(0b111_0100), ignoring(0b110_0001)];
const SCATTER: u32 = 0x9e37_79b1;
const WEIGHT_BITS: u32 = 11;
/// Odds are out of this many.
const CERTAIN: i32 = 4096;
/// The sum at which the odds are five to one.
const DOUBT: i32 = 37;
const ERROR_A_STEP: i32 = 171;
const LEAST_RANGE: u32 = (1 << 20) - 1;

/// The constants that the two halves share, as Rust.
pub(crate) fn tuning() -> String {
    format!(
        "pub(super) const IGNORED: [u32; 3] = {IGNORED:?};\n\
         pub(super) const SCATTER: u32 = {SCATTER};\n\
         pub(super) const WEIGHT_BITS: u32 = {WEIGHT_BITS};\n\
         pub(super) const CERTAIN: i32 = {CERTAIN};\n\
         pub(super) const DOUBT: i32 = {DOUBT};\n\
         pub(super) const ERROR_A_STEP: i32 = {ERROR_A_STEP};\n\
         pub(super) const LEAST_RANGE: u32 = {LEAST_RANGE};\n"
    )
}

/// The bits of a pixel at `x` in the cart's form of a row.
const fn bits(pixel: u8, x: usize) -> u32 {
    if pixel == CLEAR { 0 } else { (3 << 16 | pixel as u32) << (2 * x) }
}

const fn ignoring(places: u8) -> u32 {
    if places == 0 {
        0
    } else {
        bits(3, places.trailing_zeros() as usize) | ignoring(places & (places - 1))
    }
}

/// Compresses rows, each with the height of its strip. The decoder may read up to three bytes
/// beyond the end, whatever they are.
pub(crate) fn compress(rows: &[(Row, usize)]) -> Vec<u8> {
    let mut weights = vec![0_i8; 1 << WEIGHT_BITS];
    let mut encoder = Encoder { digits: Vec::new(), range: 1 };
    for (at, &(row, height)) in rows.iter().enumerate() {
        let back = |by| at.checked_sub(by).map_or([CLEAR; _], |at| rows[at].0);
        let (above, two_above, before) = (back(1), back(2), back(height));
        let line = [&before[6..], &row[..]].concat();
        // Past its right edge, the cart's row shows the low end of its mask.
        let beyond = if above[0] == CLEAR { 0 } else { 3 << 8 };
        for (x, &pixel) in row.iter().enumerate() {
            let corner = x.checked_sub(1).map_or(CLEAR, |left| above[left]);
            let right = above.get(x + 1).copied();
            let near = [
                line[x],
                line[x + 1],
                corner,
                above[x],
                right.unwrap_or(CLEAR),
                two_above[x],
                before[x],
            ];
            let near = near.into_iter().enumerate().map(|(place, it)| bits(it, place));
            let near = near.sum::<u32>() | if right.is_none() { beyond } else { 0 };
            for guess in 0..SYMBOLS - 1 {
                let context = near | u32::from(guess) << 14;
                let slots = IGNORED.map(|it| {
                    ((context | it).wrapping_mul(SCATTER) >> (32 - WEIGHT_BITS)) as usize
                });
                let odds = odds(slots.iter().map(|&slot| i32::from(weights[slot])).sum());
                let found = (above[x] + guess) % SYMBOLS == pixel;
                encoder.put(found, odds);
                let step = (i32::from(found) * CERTAIN - odds) / ERROR_A_STEP;
                slots.into_iter().for_each(|it| weights[it] = weights[it].wrapping_add(step as i8));
                if found {
                    break;
                }
            }
        }
    }
    encoder.finish()
}

/// An S-shaped curve that never reaches 0 or `CERTAIN`.
fn odds(sum: i32) -> i32 {
    let lean = sum * (sum.abs() + DOUBT);
    CERTAIN / 2 + lean * (CERTAIN / 2 - 1) / (lean.abs() + DOUBT * DOUBT)
}

/// The low end of the interval as one long number, and the interval's size.
struct Encoder {
    digits: Vec<u8>,
    range: u32,
}

impl Encoder {
    fn put(&mut self, answer: bool, odds: i32) {
        while self.range < LEAST_RANGE {
            self.range <<= 8;
            self.digits.push(0);
        }
        let split = self.range / CERTAIN as u32 * odds as u32;
        if answer {
            self.range = split;
        } else {
            self.add(split);
            self.range -= split;
        }
    }

    fn add(&mut self, mut carry: u32) {
        for digit in self.digits.iter_mut().rev() {
            carry += u32::from(*digit);
            *digit = carry as u8;
            carry >>= 8;
            if carry == 0 {
                break;
            }
        }
    }

    /// Rounds up to a number whose last digits can be anything and still lie in the interval.
    fn finish(mut self) -> Vec<u8> {
        let spare = (self.range / 2).checked_ilog(256).unwrap_or(0);
        self.add(256_u32.pow(spare) - 1);
        self.digits.truncate(self.digits.len().saturating_sub(spare as usize));
        self.digits
    }
}
