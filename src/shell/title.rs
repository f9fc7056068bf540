//! The title's scenery: the hero runs along a wall, and its pillars fall behind.

use crate::{
    audio::Tune,
    games::Theme,
    gfx::{Canvas, Style, art},
};

pub(super) static THEME: Theme =
    Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title };

pub(super) fn draw(canvas: &mut Canvas, _clock: i32) {
    canvas.sprite(art::shell::LOGO, 0, 8, 8, Style::PLAIN);
}
