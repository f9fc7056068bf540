//! Performs a step of a tour, cleanly or with slips. Either way it takes the same frames and is
//! meant on the same one, so that clocks and chance agree.

use pillarfall::{
    Ports,
    gfx::FOOTER_TOP,
    input::{
        PAUSE_FRAMES,
        button::{X, Z},
    },
    shell::Screen,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::ops::Range;

const STEP_FRAMES: usize = 150;
/// A key goes down on this frame of its step, and a click on a row comes up.
const MEANT: usize = 24;
const PRESS_FRAMES: usize = 5;
const SLOWEST_PRESS: usize = 20;

#[derive(Clone, Debug)]
pub enum Act {
    Key(u8),
    /// Z, held until the game pauses.
    Pause,
    /// A click on a row.
    Click(i32, i32),
    /// A press on the footer, this far along.
    Offer(i32),
    /// Play that counts on every frame, and so has no slips. With none, it is a wait.
    Run(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub act: Act,
    pub from: Screen,
    /// Whether it ends in the play of a round.
    pub plays: bool,
    /// Whether it changes the screen, be that the shell's or one of the game's own.
    pub leaves: bool,
    /// The frames until it has stopped a round, at which a second player may still be playing.
    pub interrupts: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    Slow,
    BounceDown,
    BounceUp,
    Doubled,
    Mashed,
    BusyPad,
}

pub struct Hands {
    random: Option<Pcg32>,
    pointer: (i32, i32),
    is_second_pad_busy: bool,
    /// The slips of the last step.
    pub slips: Vec<Slip>,
}

impl Hands {
    pub fn steady() -> Self {
        Self { random: None, pointer: (0, 0), is_second_pad_busy: false, slips: Vec::new() }
    }

    pub fn shaky(seed: u64) -> Self {
        Self { random: Some(Pcg32::seed_from_u64(seed)), ..Self::steady() }
    }

    pub fn perform(&mut self, step: &Step) -> Vec<Ports> {
        self.slips.clear();
        let (mouse_x, mouse_y) = (self.pointer.0 as i16, self.pointer.1 as i16);
        let idle = Ports { mouse_x, mouse_y, ..Ports::default() };
        let mut frames = vec![idle; STEP_FRAMES];
        match step.act {
            Act::Key(key) => self.press(key, PRESS_FRAMES, step, &mut frames),
            Act::Pause => self.press(Z, PAUSE_FRAMES.into(), step, &mut frames),
            Act::Click(x, y) => {
                let down = MEANT - self.slowed(PRESS_FRAMES, true)..MEANT;
                self.click((x, y), down, step, &mut frames);
            }
            Act::Offer(x) => {
                let down = MEANT..MEANT + self.slowed(PRESS_FRAMES, true);
                self.click((x, FOOTER_TOP + 5), down, step, &mut frames);
            }
            Act::Run(ref run) => {
                frames.splice(0..0, run.iter().map(|&pad| Ports { pads: [pad, 0, 0, 0], ..idle }));
            }
        }
        self.play_on(step, &mut frames);
        frames
    }

    fn press(&mut self, key: u8, length: usize, step: &Step, frames: &mut [Ports]) {
        // In a round, how long a key is down is part of the game.
        let end = MEANT + self.slowed(length, step.from != Screen::Play && step.leaves);
        let mut down: Vec<usize> = (MEANT..end).collect();
        if matches!(step.act, Act::Key(_)) && self.slips(Slip::BounceDown) {
            down.remove(1);
        }
        if self.slips(Slip::BounceUp) {
            down.push(end + self.within(1..4));
        }
        if key == X && matches!(step.from, Screen::Won | Screen::Lost) && self.slips(Slip::Mashed) {
            let apart = self.within(10..25);
            down.extend((1..4).flat_map(|again| end + again * apart..end + again * apart + 4));
        }
        down.into_iter().for_each(|frame| frames[frame].pads[0] = key);
    }

    fn click(&mut self, (x, y): (i32, i32), down: Range<usize>, step: &Step, frames: &mut [Ports]) {
        self.pointer = (x, y);
        frames.iter_mut().for_each(|ports| (ports.mouse_x, ports.mouse_y) = (x as i16, y as i16));
        // It arrives from the side, so that it moves wherever it was.
        frames[0].mouse_x -= 9;
        frames[down.clone()].iter_mut().for_each(|ports| ports.mouse_buttons = 1);
        if step.leaves && self.slips(Slip::Doubled) {
            let again = down.end + self.within(2..12);
            self.pointer.1 += self.within(0..3) as i32;
            frames[again..].iter_mut().for_each(|ports| ports.mouse_y = self.pointer.1 as i16);
            frames[again..again + PRESS_FRAMES]
                .iter_mut()
                .for_each(|ports| ports.mouse_buttons = 1);
        }
    }

    /// A second player goes on from the end of a round until just before the next.
    fn play_on(&mut self, step: &Step, frames: &mut [Ports]) {
        let mut busy = 0..if step.plays { MEANT - SLOWEST_PRESS } else { frames.len() };
        if let Some(frames) = step.interrupts
            && self.slips(Slip::BusyPad)
        {
            (self.is_second_pad_busy, busy.start) = (true, frames);
        }
        if self.is_second_pad_busy {
            for press in frames[busy].chunks_mut(12) {
                let key = [1, 2, 16, 32, 64, 128][self.within(0..6)];
                press.iter_mut().take(PRESS_FRAMES).for_each(|ports| ports.pads[1] = key);
            }
        }
        self.is_second_pad_busy &= !step.plays;
    }

    fn slowed(&mut self, length: usize, may: bool) -> usize {
        if may && self.slips(Slip::Slow) { self.within(10..SLOWEST_PRESS + 1) } else { length }
    }

    fn slips(&mut self, slip: Slip) -> bool {
        let slips = self.random.as_mut().is_some_and(|random| random.next_u32() % 2 == 0);
        self.slips.extend(slips.then_some(slip));
        slips
    }

    fn within(&mut self, range: Range<usize>) -> usize {
        range.start + self.random.as_mut().unwrap().next_u32() as usize % range.len()
    }
}
