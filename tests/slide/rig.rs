//! A round of Slide with no shell around it, and facts about boards that owe nothing to the cart.

use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::{Events, Request},
    games::{Game, Round, Setup, slide::Slide},
    input::{Input, button},
};
use std::{
    collections::{HashMap, VecDeque},
    sync::LazyLock,
};
use xtask::players::slide::arrow_for;

pub const FULL: u8 = 0;
pub const EASY: u8 = 1;
/// Three seconds.
pub const ANSWER_FRAMES: u32 = 180;
pub const ARROWS: [u8; 4] = [button::LEFT, button::RIGHT, button::UP, button::DOWN];

/// The length of the shortest solution of every solvable 3×3, by breadth-first search.
pub static SHORTEST_3X3: LazyLock<HashMap<Vec<u8>, usize>> = LazyLock::new(|| {
    let (mut lengths, mut queue) = (HashMap::from([(goal(3), 0)]), VecDeque::from([goal(3)]));
    while let Some(board) = queue.pop_front() {
        let length = lengths[&board] + 1;
        for next in ARROWS.map(|arrow| pressed(&board, arrow)) {
            lengths.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                length
            });
        }
    }
    lengths
});

pub fn goal(size: u8) -> Vec<u8> {
    (1..size * size).chain([0]).collect()
}

pub fn place_of(numbers: &[u8], number: u8) -> usize {
    numbers.iter().position(|&found| found == number).unwrap()
}

/// The board after an arrow, which moves a tile that way into the gap if there is one to move.
pub fn pressed(numbers: &[u8], arrow: u8) -> Vec<u8> {
    let (size, gap) = (numbers.len().isqrt(), place_of(numbers, 0));
    let from = match arrow {
        button::LEFT if gap % size < size - 1 => gap + 1,
        button::RIGHT if gap % size > 0 => gap - 1,
        button::UP if gap / size < size - 1 => gap + size,
        button::DOWN if gap / size > 0 => gap - size,
        _ => gap,
    };
    let mut numbers = numbers.to_vec();
    numbers.swap(gap, from);
    numbers
}

/// Fails unless sliding these tiles in turn is legal and solves the board.
pub fn assert_solves(numbers: &[u8], tiles: &[u8]) {
    let mut board = numbers.to_vec();
    for &tile in tiles {
        let gap = place_of(&board, 0);
        let next = ARROWS.iter().map(|&arrow| pressed(&board, arrow)).find(|b| b[gap] == tile);
        board = next.unwrap_or_else(|| panic!("{numbers:?}: {tile} is not beside the gap"));
    }
    assert_eq!(board, goal(numbers.len().isqrt() as u8), "from {numbers:?}");
}

/// The choices for a size and a shuffle.
pub fn choices(size: u8, shuffle: u8) -> [u8; 8] {
    [(size + 2) % 3, shuffle, 0, 0, 0, 0, 0, 0]
}

pub struct Rig {
    pub game: Box<Slide>,
    pub events: Events,
    input: Input,
}

impl Rig {
    pub fn new(size: u8, shuffle: u8, seed: u32) -> Self {
        Self::of(Round::Full, choices(size, shuffle), seed)
    }

    pub fn of(round: Round, choices: [u8; 8], seed: u32) -> Self {
        let mut game: Box<Slide> = Box::new(Slide::zeroed());
        game.start(&Setup { round, choices, seed, ..Setup::zeroed() });
        Self { game, events: Events::zeroed(), input: Input::zeroed() }
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.game.board().numbers().collect()
    }

    pub fn ports(&mut self, ports: Ports) {
        self.input.update(&ports);
        self.events.next_frame();
        self.game.update(&self.input, &mut self.events);
    }

    pub fn hold(&mut self, buttons: u8, frames: u32) {
        for _ in 0..frames {
            self.ports(Ports { pads: [buttons, 0, 0, 0], ..Ports::default() });
        }
    }

    /// Lets go for a frame, then presses, so that `events` are those of the press.
    pub fn press(&mut self, buttons: u8) {
        self.hold(0, 1);
        self.hold(buttons, 1);
    }

    pub fn undo(&mut self) {
        self.press(button::Z);
        self.hold(0, 1);
    }

    pub fn click(&mut self, x: i32, y: i32) {
        let (x, y) = (x as i16, y as i16);
        for (mouse_x, mouse_buttons) in [(x + 1, 0), (x, 0), (x, 1), (x, 0)] {
            self.ports(Ports { mouse_x, mouse_y: y, mouse_buttons, ..Ports::default() });
        }
    }

    /// Presses X and waits for the hint, which must come in time. Returns its arrow.
    pub fn ask(&mut self) -> u8 {
        self.press(button::X);
        for _ in 0..ANSWER_FRAMES {
            if let Some(cell) = self.game.hinted_cell() {
                return arrow_for(self.game.board(), cell);
            }
            self.hold(0, 1);
        }
        panic!("no hint for {:?}", self.numbers());
    }

    /// Solves the board by the arrows alone.
    pub fn finish(&mut self) {
        for from in xtask::inspect::solve::solve(self.game.board()).cells {
            self.press(arrow_for(self.game.board(), from));
        }
    }

    /// Waits for the round to end. Returns how, and after how many frames.
    pub fn outcome(&mut self, most_frames: u32) -> (Request, u32) {
        let mut frames = 0;
        while self.events.request == Request::None && frames < most_frames {
            self.hold(0, 1);
            frames += 1;
        }
        (self.events.request, frames)
    }
}
