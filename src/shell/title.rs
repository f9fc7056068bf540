//! The title's scenery: the hero leaps from pillar to pillar, and each falls behind.

use crate::{
    audio::Tune,
    games::Theme,
    geometry::sine,
    gfx::{
        Canvas, FOOTER_TOP, Style,
        art::{
            self,
            tower::{hats, hero, stones},
        },
    },
};

pub(super) static THEME: Theme =
    Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title };

const GROUND: i32 = FOOTER_TOP - 8;
const PILLAR_SPACING: i32 = 32;
const PILLAR_LENGTH: i32 = 16;
/// Beside the menu, and where a pillar stands at the start of each leap.
const HERO_X: i32 = 4 * PILLAR_SPACING;

pub(super) fn draw(canvas: &mut Canvas, clock: i32) {
    canvas.sprite(art::shell::LOGO, 0, 8, 5 + sine(clock * 2) / 170, Style::PLAIN);
    let leap = clock % PILLAR_SPACING;
    for index in 0..7 {
        let x = index * PILLAR_SPACING - leap;
        // Each tips as the hero leaves it, and gathers speed.
        let fall = (HERO_X - x).clamp(0, 24);
        canvas.pillar(x, GROUND - 4, 192 - fall * fall / 9, PILLAR_LENGTH);
    }
    for column in 0..21 {
        canvas.tile(art::tower::STONES, stones::MASONRY, column * 8 - clock % 8, GROUND);
    }
    let y = GROUND - PILLAR_LENGTH - 16 - sine(leap * 4) / 14;
    let pose = if leap < PILLAR_SPACING / 2 { hero::RISE } else { hero::FALL };
    canvas.tile(art::tower::HERO, pose, HERO_X - 4, y);
    canvas.tile(art::tower::HATS, hats::SEAT.nth(0), HERO_X - 4, y - 6);
}
