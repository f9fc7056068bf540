//! Blocks: falling blocks by the modern rules, alone or against a rival.

pub mod bag;
pub mod board;
pub mod bot;
mod captions;
mod choices;
pub mod contest;
mod effects;
mod layout;
mod mode;
pub mod piece;
pub mod repeat;
pub mod score;
mod strength;
mod view;
pub mod well;

use super::{Carry, Controls, Game, Info, Keeps, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::{Events, Request},
    gfx::{Canvas, art},
    input::{Input, button},
    text,
};
use bytemuck::Zeroable;
use choices::Choices;
use contest::{Contest, Mode, Outcome, RETRY_FRAMES};

const CONTROLS: &Controls = controls![
    "{left}{right}" => "Move",
    "{down}" => "Soft drop",
    "{up}" => "Hard drop",
    "{X}" => "Turn right",
    "{Z}" => "Turn left",
    "{X}+{Z}" => "Hold a piece",
];
const CONTROLS_WITH_UP_AS_TURN: &Controls = controls![
    "{left}{right}" => "Move",
    "{down}" => "Soft drop",
    "{X}" => "Hard drop",
    "{up}" => "Turn right",
    "{Z}" => "Turn left",
    "{up}+{Z}" => "Hold a piece",
];

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Blocks"),
    blurb: text!("Fill rows to clear them,\nalone or with a rival"),
    shrine: Some(text!("Clear 3 rows in 40 s")),
    demo: true,
    seeded: true,
    controls: CONTROLS,
    controls_in: Some(|setup| {
        if Choices::of(setup).buttons.up_turns() { CONTROLS_WITH_UP_AS_TURN } else { CONTROLS }
    }),
    choices: Choices::LIST,
    records: contest::Slot::RECORDS,
    keeps: Keeps::Records,
    emblem: art::blocks::EMBLEM,
    theme: Theme { palette: art::blocks::LAGOON, backdrop: art::blocks::WALL, tune: Tune::Blocks },
};

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Blocks {
    /// The round in play.
    pub contest: Contest,
    setup: Setup,
    /// The round as it last stood with no Z down that might become a pause.
    before_z: Contest,
}

impl Game for Blocks {
    fn start(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.contest.start(&self.setup);
        self.before_z = self.contest;
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        if let Some(party) = self.contest.joining_party(input) {
            self.setup.carry.party = party.bits();
            self.contest.start(&self.setup);
        }
        self.contest.update(input, events);
        if self.contest.retry_held == RETRY_FRAMES && self.contest.outcome == Outcome::Open {
            events.request = Request::Again;
        }
        // While Z may still turn out to be a pause, nothing is final: no record, nor the end.
        if input.pads.iter().any(|pad| pad.may_pause() || pad.z_alone() > 0) {
            return;
        }
        if self.before_z.outcome == Outcome::Open {
            let Contest { outcome, wells: [well, _], .. } = &self.contest;
            if *outcome != Outcome::Open {
                events.request =
                    if *outcome == Outcome::Won { Request::Won } else { Request::Lost };
            }
            // A soft drop scores every few frames, and each new record is a write to the disk.
            if *outcome != Outcome::Open || !input.pad.held(button::DOWN) || well.landing.age == 0 {
                self.contest.offer_record(events);
            }
        }
        self.before_z = self.contest;
    }

    fn pause(&mut self, events: &mut Events) {
        self.contest = self.before_z;
        self.contest.offer_record(events);
    }

    fn status(&self) -> Status {
        let (contest, well) = (&self.contest, &self.contest.wells[0]);
        let footer = if contest.mode == Mode::Sprint && well.stats.pieces < 3 {
            text!("Keep {X}+{Z} down to retry")
        } else if well.buttons.up_turns() {
            text!("{X} Drop   {up} Turn   {up}+{Z} Hold")
        } else {
            text!("{up} Drop   {X} Turn   {X}+{Z} Hold")
        };
        let mut status = Status::new(footer);
        // Z turns a piece on the frame that it goes down.
        status.waits_for_z = false;
        status.carry = Carry { party: self.setup.carry.party, wins: contest.wins, helped: false };
        if contest.wins != [0, 0] {
            status.quit_loses = Some(text!("This series will be lost."));
        }
        if let Some(slot) = contest.slot() {
            status.contested = slot as usize..slot as usize + 1;
        }
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(&self.contest, canvas, scene);
    }
}
