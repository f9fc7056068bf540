//! Slide's methods that said "none" with [`EMPTY`].

use crate::games::slide::{
    Slide,
    board::{Cell, EMPTY},
    solver::Solver,
};

impl Slide {
    /// The cell whose tile the hint on show says to slide, or [`EMPTY`].
    #[deprecated(note = "use `hinted_cell`")]
    pub fn hint(&self) -> Cell {
        self.hinted_cell().unwrap_or(EMPTY)
    }
}

impl Solver {
    /// The cell to slide from next, or [`EMPTY`] if there is no answer, or none of it left.
    #[deprecated(note = "use `next_slide`")]
    pub fn next(&self) -> Cell {
        self.next_slide().unwrap_or(EMPTY)
    }
}
