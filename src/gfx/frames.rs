//! A run of a sheet's frames that `sheets.txt` names together, such as `run*4`.

/// Neighbouring frames of a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Frames {
    first: usize,
    count: usize,
}

impl Frames {
    pub(super) const fn new(first: usize, count: usize) -> Self {
        Self { first, count }
    }

    /// One frame of the run, counted from 0.
    #[inline(always)]
    pub const fn nth(self, index: usize) -> usize {
        debug_assert!(index < self.count);
        self.first + index
    }

    /// The frame at a step of an animation that goes round and round the run.
    #[inline(always)]
    pub const fn cycle(self, step: usize) -> usize {
        self.nth(step % self.count)
    }
}
