//! Tower: a platformer in mazes whose walls can be toppled.

mod build;
pub mod chambers;
pub mod enemy;
pub mod floor;
mod frame;
pub mod hero;
pub mod medal;
pub mod party;
mod run;
mod scale;
mod spell;
pub mod swing;
mod tile;
pub mod tiles;
mod touch;
pub mod tuning;
mod view;
mod walls;
pub mod world;

pub use run::{Phase, Tower, possible};

use self::floor::Zone;
use super::{Game, Info, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    save::Measure,
};

/// How the shell offers the game.
pub const INFO: Info = Info {
    about: b"Tower\nTopple walls, find the\nkey, climb. 1-4 players",
    controls: b"<>\tRun\n[\tJump, off walls too\n^\tClimb, enter, look up\n_\tCrouch, look down\n\
        _ + [\tDrop through a ledge\n]+<^_>\tTopple that wall: 1&\n[\tJoin, on pads 2 to 4",
    choices: b"Mode\tClimb\tEndless",
    record_labels: b"Highest floor\nFastest climb\nMost gems\nGold medals\nEndless floor",
    measures: &[Measure::Tally, Measure::Time, Measure::Score, Measure::Tally, Measure::Tally],
    emblem: art::tower::EMBLEM,
    theme: Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title },
};

fn theme(zone: Zone) -> &'static Theme {
    match zone {
        Zone::Cellar => {
            &Theme { palette: art::tower::EMBER, backdrop: art::tower::VAULTS, tune: Tune::Cellar }
        }
        Zone::Garden => {
            &Theme { palette: art::tower::MOSS, backdrop: art::tower::TREES, tune: Tune::Garden }
        }
        Zone::Frost => {
            &Theme { palette: art::tower::RIME, backdrop: art::tower::PEAKS, tune: Tune::Frost }
        }
        Zone::Summit => {
            &Theme { palette: art::tower::STORM, backdrop: art::tower::CLOUDS, tune: Tune::Summit }
        }
    }
}

impl Game for Tower {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(input, events);
    }

    fn pause(&mut self, events: &mut Events) {
        // So that neither a restart nor a quit takes time off the clock.
        self.checkpoint(events);
    }

    fn theme(&self) -> Option<&'static Theme> {
        (self.phase != Phase::Ending).then(|| theme(self.world.floor.zone))
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }

    fn draw_paused(&self, canvas: &mut Canvas, scene: &Scene) -> bool {
        view::draw_map(self, canvas, scene);
        true
    }
}
