//! What follows the last level, or the win that completes the set: the hero out of doors.

use super::progress::{Progress, Standing};
use crate::{
    audio::Tune,
    events::Events,
    games::{Scene, Theme},
    geometry::sine,
    gfx::{
        Backdrop, Canvas, MIDDLE, SCREEN, Style,
        art::{
            self,
            tower::{hats, hero},
        },
    },
    lookup::lookup_text,
    particles::Burst,
};

const FIREWORK_FRAMES: u32 = 11;
pub(super) const SKY: Backdrop = art::tower::CLOUDS;
const FIREWORK_HEIGHT: i32 = 44;
const GROUND: i32 = 128;

static GREEN_SKY: Theme = Theme { palette: art::tower::MOSS, backdrop: SKY, tune: Tune::Garden };
static GOLDEN_SKY: Theme = Theme { palette: art::guess::BRASS, backdrop: SKY, tune: Tune::Title };

pub(super) fn theme(standing: Standing) -> &'static Theme {
    if standing == Standing::AllAtPar { &GOLDEN_SKY } else { &GREEN_SKY }
}

/// Now and then throws sparks, each time further across the sky.
pub(super) fn light_fireworks(frames: u32, events: &mut Events) {
    if frames.is_multiple_of(FIREWORK_FRAMES) {
        events.burst(Burst::Sparks, (frames % SCREEN as u32) as i32, FIREWORK_HEIGHT);
    }
}

pub(super) fn draw(progress: &Progress, canvas: &mut Canvas, scene: &Scene) {
    scene.particles.draw(canvas);
    let title = lookup_text!(progress.standing, {
        Standing::SomeUnsolved => "{number} solved!",
        Standing::AllSolved => "All solved!",
        Standing::AllAtPar => "All at par!",
    });
    canvas.numbered_banner(title, progress.solved as u32, GROUND, 22);
    let hop = 5 + sine(scene.clock * 6) / 48;
    let (x, y) = (MIDDLE - 8, GROUND - 16 - hop);
    canvas.sprite(art::tower::HERO, hero::CHEER, x, y, Style::BIG);
    canvas.sprite(art::tower::HATS, hats::SEAT.nth(0), x, y - 12, Style::BIG);
}
