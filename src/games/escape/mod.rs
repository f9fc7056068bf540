//! Escape: Tower's spell and its Warden, turn by turn.

mod controls;
mod ending;
pub mod layout;
pub mod levels;
pub mod progress;
mod puzzle;
mod round;
mod stage;
mod turn;
mod view;

pub use puzzle::{MOST_TURNS, Moment, Outcome, Puzzle, STUN_TURNS};
pub use round::{Escape, Page, TURN_FRAMES};
pub use turn::Turn;

use super::{ChoiceList, Game, Info, Keeps, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::{Input, Seats},
    save::CHOICES_A_PAGE,
    text,
};
use levels::{LARGEST, MOST_CHARGES};

/// The most that a host may ask for: its choices are a [`levels::Level`], byte for byte.
pub(crate) const GREATEST_ASKED_FOR: [u8; CHOICES_A_PAGE] =
    [LARGEST as u8, MOST_CHARGES as u8, MOST_TURNS as u8, u8::MAX, u8::MAX, 0, 0, 0];

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Escape"),
    blurb: text!("Topple walls and get\npast the Warden"),
    shrine: None,
    demo: true,
    seeded: false,
    controls: controls![
        "{left}{up}{down}{right}" => "Step",
        "{Z}+{left}{up}{down}{right}" => "Flip that side: 1{charge}",
        "{X}" => "Wait",
        "{Z}" => "Undo",
        "Hold {X}" => "Again",
    ],
    controls_in: None,
    choices: ChoiceList::NONE,
    records: progress::Slot::RECORDS,
    keeps: Keeps::Notes,
    emblem: art::escape::EMBLEM,
    theme: Theme {
        palette: art::escape::VERDIGRIS,
        backdrop: art::tower::VAULTS,
        tune: Tune::Escape,
    },
};

impl Game for Escape {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        match self.page {
            Page::List => self.choose(input, events),
            Page::Level if self.ending_frames > 0 => {
                self.ending_frames += 1;
                ending::light_fireworks(self.ending_frames, events);
            }
            Page::Level => {
                self.obey(input, events);
                self.progress.save_opened(self.level, events);
            }
            Page::Demo => {}
        }
        // A click on an offer of Z is up again by the time that it counts as a tap.
        if input.mouse.buttons != 0 || input.pad.tapped_z() {
            self.offers_taken = self.offers_taken.wrapping_add(2);
        }
        self.tick(events);
    }

    fn status(&self) -> Status {
        let mut status = Status::new(view::footer(self));
        (status.page, status.aims) =
            (self.offers_taken | self.page as u8, self.page == Page::Level);
        if self.aim.uses_z() {
            status.using_z = Seats::ALL;
        }
        // Every win is saved already.
        if !self.can_undo() || self.puzzle.now.outcome == Outcome::Escaped {
            (status.restart_loses, status.quit_loses) = (None, None);
        }
        if self.ending_frames > 0 {
            status.theme = Some(ending::theme(self.progress.standing));
        }
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
