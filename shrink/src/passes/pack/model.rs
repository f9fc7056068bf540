//! Foretells each bit of the data from the bytes before it. `unpack.wat` does exactly the same.
//!
//! A context is some bits of the last four bytes, with this byte's bits so far. Each hashes to a
//! weight. Their sum gives the odds, and each is then moved against the error.

/// Odds are out of this many.
pub const CERTAIN: i32 = 4096;
pub const EVEN: i32 = CERTAIN / 2;
/// Neither bit is ever ruled out.
pub const WIDEST_SWING: i32 = EVEN - 1;
/// The square of the sum at which the odds are 85%.
pub const DOUBT: i32 = 8021;
pub const ERROR_A_STEP: i32 = 358;
/// Any four bytes in a row are the mask of one context, the nearest byte's last.
pub const MASKS: [u8; 13] = [0, 0, 0, 0, 0xff, 0xff, 0, 0, 0x80, 0xe0, 0xc0, 0x1f, 0xf8];
pub const CONTEXTS: usize = MASKS.len() - 3;
/// These two keep contexts apart in the hash.
pub const SPACING: u32 = 16;
pub const SCATTER: u32 = 7919;

/// What has been learnt so far.
pub struct Model {
    weights: Vec<i8>,
    /// The weight that each context chose for the last bit, and what is yet to be added to them.
    chosen: [usize; CONTEXTS],
    step: i8,
}

impl Model {
    pub fn new(weight_count: u32) -> Self {
        Self { weights: vec![0; weight_count as usize], chosen: [0; CONTEXTS], step: 0 }
    }

    /// Learns the last of five bytes. Returns its bits, the highest first, each with the odds that
    /// it had of being set.
    pub fn learn(&mut self, [before @ .., byte]: [u8; 5]) -> [(bool, i32); 8] {
        let mut bits = 1;
        [7, 6, 5, 4, 3, 2, 1, 0].map(|place| {
            let (bit, odds) = (byte >> place & 1, self.odds(u32::from_le_bytes(before), bits));
            self.step = ((i32::from(bit) * CERTAIN - odds) / ERROR_A_STEP) as i8;
            bits = bits * 2 + u32::from(bit);
            (bit == 1, odds)
        })
    }

    /// `bits` is a one, followed by this byte's bits so far.
    fn odds(&mut self, before: u32, bits: u32) -> i32 {
        let mut sum = 0;
        for (context, &mask) in MASKS.array_windows().enumerate().rev() {
            let chosen = &mut self.chosen[context];
            self.weights[*chosen] = self.weights[*chosen].wrapping_add(self.step);
            let salt = (bits * SPACING + context as u32 + 1) * SCATTER;
            let hash = (before & u32::from_le_bytes(mask)).wrapping_add(salt);
            *chosen = hash as usize % self.weights.len();
            sum += i32::from(self.weights[*chosen]);
        }
        ((sum * WIDEST_SWING) as f32 / ((sum * sum + DOUBT) as f32).sqrt()) as i32 + EVEN
    }
}
