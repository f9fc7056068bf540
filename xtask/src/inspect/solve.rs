//! `cargo xtask solve`: the cart's own solver, on boards read from standard input.

use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use encoding_rs_io::DecodeReaderBytes;
use pillarfall::games::slide::{
    board::{Board, Cell},
    solver::{Solver, Status},
};
use std::io::{self, BufRead, BufReader, Write};

/// Runs the command.
pub fn command() -> Result<()> {
    answer_lines(io::stdin().lock(), io::stdout().lock())
}

/// Writes a line of tiles for each board. It stops at a bad one, having answered those before it.
pub fn answer_lines(input: impl BufRead, mut output: impl Write) -> Result<()> {
    let mut number = 0;
    for lines in BufReader::new(DecodeReaderBytes::new(input)).lines() {
        let lines = lines.with_context(|| format!("line {}", number + 1))?;
        for line in lines.trim_start_matches('\u{feff}').split('\r') {
            number += 1;
            if words(line).next().is_some() {
                let board = parse(line).with_context(|| format!("line {number}"))?;
                let tiles: Vec<_> = solve(&board).tiles.iter().map(u8::to_string).collect();
                writeln!(output, "{}", tiles.join(" ")).context("cannot write the answer")?;
            }
        }
    }
    Ok(())
}

/// Reads a solvable 3×3 or 4×4: its numbers row by row, with 0 for the blank.
pub fn parse(line: &str) -> Result<Board> {
    let count = words(line).count();
    ensure!(matches!(count, 9 | 16), "expected 9 numbers (3x3) or 16 (4x4), found {count}");
    let mut numbers = Vec::new();
    for word in words(line) {
        let number = word.parse::<u8>().ok().filter(|&number| usize::from(number) < count);
        let number =
            number.with_context(|| format!("`{word}` is not a number from 0 to {}", count - 1))?;
        ensure!(!numbers.contains(&number), "{number} is on the board twice");
        numbers.push(number);
    }
    ensure!(is_solvable(&numbers), "this board is unsolvable: two tiles would have to be swapped");
    Ok(Board::from_numbers(&numbers))
}

/// What stands between the marks that people and spreadsheets put around numbers.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |letter: char| letter.is_whitespace() || ",;/|[]()\"".contains(letter);
    line.split(is_mark).filter(|word| !word.is_empty())
}

/// The parity rule. A slide along a row changes no pair's order, and one along a column changes
/// the order of one pair fewer than the board is wide.
pub fn is_solvable(numbers: &[u8]) -> bool {
    let size = numbers.len().isqrt();
    let mut swaps = 0;
    for (place, &number) in numbers.iter().enumerate() {
        swaps += match number {
            0 => (size - 1 - place / size) * (size - 1),
            _ => numbers[..place].iter().filter(|&&earlier| earlier > number).count(),
        };
    }
    swaps % 2 == 0
}

/// What the solver made of a board.
#[derive(Default)]
pub struct Answer {
    /// The numbers of the tiles to slide, in order.
    pub tiles: Vec<u8>,
    /// The cells that they slide from.
    pub cells: Vec<Cell>,
    /// How many frames it takes in the cart.
    pub frames: u32,
}

/// Solves a solvable board just as the cart does, frame by frame.
pub fn solve(board: &Board) -> Answer {
    let (mut board, mut solver, mut answer) = (*board, Solver::zeroed(), Answer::default());
    if board.manhattan() > 0 {
        solver.start(&board);
    }
    while solver.status() == Status::Thinking {
        solver.think();
        answer.frames += 1;
    }
    while let Some(from) = solver.next_slide() {
        answer.tiles.push(board.number(board.tile(from)) as u8);
        answer.cells.push(from);
        board.slide(from);
        solver.follow(from);
    }
    answer
}
