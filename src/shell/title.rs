//! The title's scenery: the hero runs along a wall, and its pillars fall behind.

use crate::{
    audio::Tune,
    games::Theme,
    geometry::sine,
    gfx::{Canvas, FOOTER_TOP, Style, art},
};

pub(super) static THEME: Theme =
    Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title };

const GROUND: i32 = FOOTER_TOP - 8;
const PILLAR_SPACING: i32 = 32;
const HERO_X: i32 = 76;
/// Frames of `stones.png` and `hero.png`.
const WALL_TOP: usize = 7;
const RUNNING: usize = 13;

pub(super) fn draw(canvas: &mut Canvas, clock: i32) {
    canvas.sprite(art::shell::LOGO, 0, 8, 5 + sine(clock * 2) / 170, Style::PLAIN);
    for index in 0..6 {
        let x = index * PILLAR_SPACING - clock % PILLAR_SPACING;
        // Each starts to tip once the hero is past, and gathers speed.
        let fall = (HERO_X - 6 - x).clamp(0, 24);
        canvas.pillar(x, GROUND - 4, 192 - fall * fall / 9, 20);
    }
    for column in 0..21 {
        canvas.tile(art::tower::STONES, WALL_TOP, column * 8 - clock % 8, GROUND);
    }
    canvas.tile(art::tower::HERO, RUNNING + clock as usize / 4 % 4, HERO_X, GROUND - 8);
    canvas.tile(art::tower::HATS, 0, HERO_X, GROUND - 14);
}
