//! One well and a pad with no shell around them, and a round with one.

use bytemuck::Zeroable;
use pillarfall::{
    games::{
        Round, Setup,
        blocks::{
            INFO,
            board::Board,
            contest::{Contest, READY_FRAMES},
            piece::{Kind, Piece},
            well::{Step, Well},
        },
    },
    input::{Pad, button},
    shell::Screen,
};
use xtask::{
    input::{driver::Driver, peek::Peek},
    players::blocks::GAME,
};

pub const MARATHON: u8 = 0;
pub const ULTRA: u8 = 2;
pub const EASY_CART: u8 = 4;
pub const HARD_CART: u8 = 6;

pub fn setup(round: Round, choices: &[u8], seed: u32) -> Setup {
    let mut setup = Setup { round, seed, ..Setup::zeroed() };
    setup.choices[..choices.len()].copy_from_slice(choices);
    setup
}

/// The positions of values on the page, by their rows' labels and their own.
pub fn choices(labels: &[(&str, &str)]) -> [u8; 7] {
    let (list, mut positions) = (INFO.choices, [0; 7]);
    for (label, value) in labels {
        let row = (0..7).find(|&row| list.label(row) == label.as_bytes()).unwrap();
        let position = (0..list.count(row)).find(|&at| list.value(row, at) == value.as_bytes());
        positions[row] = position.unwrap() as u8;
    }
    positions
}

/// A round whose count-in is over.
pub fn begun(choices: &[u8]) -> Driver {
    let mut driver = Driver::start(GAME, choices, 5);
    driver.wait(READY_FRAMES as usize);
    driver
}

pub fn contest(driver: &Driver) -> Contest {
    driver.app.games().blocks().contest
}

/// Hard-drops on some pads until the round ends.
pub fn pile_up(driver: &mut Driver, players: &[usize]) {
    for frame in 0..400 {
        if driver.app.screen() != Screen::Play {
            return;
        }
        let drops = |player| frame % 2 == 0 && players.contains(&player);
        driver.frame([0, 1, 2, 3].map(|player| if drops(player) { button::UP } else { 0 }));
    }
    panic!("the well never filled");
}

pub struct Rig {
    pub well: Well,
    pad: Pad,
}

impl Rig {
    /// The first well of a round with these choices.
    pub fn start(choices: &[u8], seed: u32) -> Self {
        let mut contest = Contest::zeroed();
        contest.start(&setup(Round::Full, choices, seed));
        Self { well: contest.wells[0], pad: Pad::zeroed() }
    }

    /// A Marathon whose first piece is `kind`.
    pub fn with(kind: Kind) -> Self {
        let mut rig = Self::start(&[MARATHON], 1);
        rig.well.spawn(kind);
        rig
    }

    /// Replaces the stack with rows of `#` and `.`, top first.
    pub fn stack(&mut self, picture: &str) {
        self.well.board = Board::zeroed();
        for (row, text) in self.well.board.0.iter_mut().zip(picture.split_whitespace().rev()) {
            assert_eq!(text.len(), 10);
            row.filled =
                text.bytes().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell == b'#'));
        }
    }

    /// Replaces the falling piece.
    pub fn put(&mut self, kind: Kind, turn: i32, x: i32, y: i32) {
        self.well.spawn(kind);
        self.well.piece = Piece { kind, turn, x, y };
        assert!(self.well.board.fits(&self.well.piece));
    }

    pub fn frame(&mut self, buttons: u8) -> Step {
        self.pad.update(buttons);
        self.well.update(&self.pad)
    }

    /// A frame down and a frame up; returns what the press did.
    pub fn tap(&mut self, buttons: u8) -> Step {
        let step = self.frame(buttons);
        self.frame(0);
        step
    }

    /// Holds buttons, and lists the frames, from 0, on which `step` happened.
    pub fn frames_of(&mut self, step: Step, buttons: u8, frames: usize) -> Vec<usize> {
        (0..frames).filter(|_| self.frame(buttons) == step).collect()
    }

    /// Hard-drops the piece; returns the points that it earned and the garbage that it sent.
    pub fn slam(&mut self) -> (u32, u32) {
        let before = self.well.stats.score;
        assert_eq!(self.tap(button::UP), Step::Locked);
        (self.well.stats.score - before, self.well.landing.sent)
    }

    /// Clears 0 to 4 lines with an upright I, and leaves some cells behind.
    pub fn clear(&mut self, lines: usize) -> (u32, u32) {
        self.stack(&("#......... ".repeat(5 - lines) + &"#########. ".repeat(lines)));
        self.put(Kind::I, 1, 7, 0);
        self.slam()
    }

    /// Turns a T clockwise from where it is put, and locks it.
    pub fn spin(&mut self, picture: &str, turn: i32, x: i32, y: i32) -> (u32, u32) {
        self.stack(picture);
        self.put(Kind::T, turn, x, y);
        assert_eq!(self.tap(button::X), Step::Turned);
        self.slam()
    }

    /// A T-spin that clears 0 to 3 lines.
    pub fn t_spin(&mut self, lines: usize) -> (u32, u32) {
        match lines {
            0 => self.spin("##........ #...#####. ##.######.", 1, 1, -1),
            1 => self.spin("##........ #...#####. ##.#######", 1, 1, -1),
            2 => self.spin("##........ #...###### ##.#######", 1, 1, -1),
            _ => self.spin("##........ #......... #.######## #..####### #.########", 0, 1, 1),
        }
    }

    /// A mini T-spin that clears 0 to 2 lines.
    pub fn mini(&mut self, lines: usize) -> (u32, u32) {
        match lines {
            0 => self.spin(".########.", 0, 0, -1),
            1 => self.spin(".#########", 0, 0, -1),
            _ => self.spin("..#....... .......... ...#...... #..####### ##.#######", 2, 1, 1),
        }
    }
}
