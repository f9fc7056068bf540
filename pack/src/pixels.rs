//! Compresses pixels with an adaptive arithmetic coder; `src/gfx/atlas.rs` is its other half.
//!
//! A pixel is one of five symbols. It is coded as yes-or-no answers to "is it the one above?",
//! then to each other symbol in turn, and each answer's odds are learnt for its three neighbours.

/// The symbol of a transparent pixel; 0 to 3 are the shades.
pub(crate) const CLEAR: u8 = 4;
const SYMBOLS: usize = 5;
pub(crate) const STRIP_WIDTH: u32 = 8;
/// Tallies are halved here, so that the odds follow the sheet at hand.
pub(crate) const TALLY_LIMIT: u8 = 10;
/// How much one answer counts against the even odds that a tally starts from.
pub(crate) const TALLY_WEIGHT: u32 = 5;

/// One row of a strip.
pub(crate) type Row = [u8; STRIP_WIDTH as usize];

/// How often each answer has been no and yes, for each three neighbours.
#[derive(Clone)]
pub(crate) struct Model([[[u8; 2]; SYMBOLS - 1]; SYMBOLS.pow(3)]);

impl Default for Model {
    fn default() -> Self {
        Self([Default::default(); _])
    }
}

impl Model {
    /// Compresses rows, and learns from them.
    pub fn compress(&mut self, rows: &[Row]) -> Vec<u8> {
        let mut encoder = Encoder { digits: Vec::new(), range: 1 };
        let mut above = Row::default();
        for row in rows {
            for (x, &pixel) in row.iter().enumerate() {
                let up = usize::from(above[x]);
                let (left, corner) =
                    if x == 0 { (above[1], 0) } else { (row[x - 1], above[x - 1]) };
                let context = (usize::from(left) * SYMBOLS + usize::from(corner)) * SYMBOLS + up;
                for (guess, tally) in (up..).zip(&mut self.0[context]) {
                    let found = guess % SYMBOLS == usize::from(pixel);
                    encoder.put(found, tally);
                    if found {
                        break;
                    }
                }
            }
            above = *row;
        }
        encoder.digits
    }
}

/// The low end of the interval as one long number, and the interval's size.
struct Encoder {
    digits: Vec<u8>,
    range: u32,
}

impl Encoder {
    fn put(&mut self, answer: bool, tally: &mut [u8; 2]) {
        while self.range < 1 << 16 {
            self.range <<= 8;
            self.digits.push(0);
        }
        let [no, yes] = tally.map(|count| u32::from(count) * TALLY_WEIGHT + 1);
        let split = self.range / (no + yes) * no;
        if answer {
            self.add(split);
            self.range -= split;
        } else {
            self.range = split;
        }
        tally[usize::from(answer)] += 1;
        if tally[usize::from(answer)] == TALLY_LIMIT {
            *tally = tally.map(|count| count / 2);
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
}
