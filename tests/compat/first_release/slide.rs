use bytemuck::Zeroable;
use pillarfall::games::slide::{
    Slide,
    board::{Board, EMPTY},
    solver::{Solver, Status},
};

#[test]
fn no_cell_is_spelt_empty() {
    let mut solver = Solver::zeroed();
    assert_eq!((Slide::zeroed().hint(), solver.next()), (EMPTY, EMPTY));
    let board = Board::from_numbers(&[1, 2, 3, 4, 5, 6, 7, 0, 8]);
    solver.start(&board);
    while solver.status() == Status::Thinking {
        solver.think();
    }
    assert_eq!(board.number(board.tile(solver.next())), 8);
}
