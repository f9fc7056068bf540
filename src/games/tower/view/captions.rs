//! Everything written over the floor: the HUD, signs, prompts, results and the ending.

use super::{
    super::{
        Phase, Tower,
        floor::FLOORS,
        party::{Player, Presence},
    },
    HUD_HEIGHT,
    actors::{CHEER, draw_hero},
    scenery::STONES_A_ZONE,
};
use crate::{
    games::Scene,
    geometry::sine,
    gfx::{Canvas, Paint, SCREEN, Style, art, field},
};

const MIDDLE: i32 = SCREEN / 2;
/// A floor's name shows for this long.
const NAME_FRAMES: u32 = 150;
/// Frames of `stones.png`, for the battlements of the ending.
const SUMMIT_WALL_TOP: usize = 3 * STONES_A_ZONE + 7;
const SUMMIT_MERLON: usize = 3 * STONES_A_ZONE + 2;
const ZONES: &[u8] = b"#: Cellar\n#: Garden\n#: Frost\n#: Summit";
/// The first floor's signs: a line for each row of rooms.
const SIGNS: &[u8] = b"^ and _ look around\tHold ] alone: pause and map\t_ + ] topples the floor\n\
    Grab ledges, jump off walls\tJump on crawlers\t_ + [ drops through\n\
    <> Run     [ Jump\tHold [ to jump higher\t^ climbs ladders";
/// In the order of `Reason`.
const REFUSALS: &[u8] = b"No wall on that side\nNo & left\nThat wall holds fast";
/// In the order of `Fixture`.
const PROMPTS: &[u8] = b"Locked: find the ;\n^ Go up\n^ Try the shrine";

pub(super) fn draw(tower: &Tower, seat: usize, split: bool, canvas: &mut Canvas, scene: &Scene) {
    let (world, player) = (&tower.world, &tower.world.party.0[seat]);
    if !split {
        canvas.text(hearts(player), 2, 2, Style::PLAIN);
    }
    canvas.numbers(b"&#  $#", &[world.charges.into(), world.gems.into()], 38, 2, Style::PLAIN);
    canvas.text(b";", 102, 2, Style::DARK.when(!world.has_key));
    let time = tower.floor_frames;
    let late = Style::LIGHT.when(time > world.floor.par());
    canvas.number(b"%", time, SCREEN - 2, 2, Style::RIGHT | late);

    match tower.phase {
        Phase::Playing => {
            if tower.age < NAME_FRAMES {
                draw_floor_name(tower, canvas);
            }
            let caption = caption(tower, scene);
            if !caption.is_empty() {
                canvas.footer(caption);
            }
        }
        Phase::Cleared => {
            let top = 50 + (12 - tower.age as i32).max(0).pow(2);
            canvas.panel(24, top, 112, 52);
            canvas.number(
                b"Floor #",
                tower.floor_number(),
                MIDDLE,
                top + 5,
                Style::BIG | Style::CENTER,
            );
            let times = [tower.floor_frames, world.floor.par()];
            canvas.numbers(b"Time %\nPar  %", &times, 66, top + 32, Style::LIGHT);
            let medal = tower.progress.medals as usize % 4;
            canvas.text(
                field(b"\nBronze\nSilver\nGold!", b'\n', medal),
                66,
                top + 23,
                Style::PLAIN,
            );
            canvas.sprite(
                art::tower::MEDALS,
                medal - 1,
                40,
                top + 22 + sine(scene.clock * 4) / 200,
                Style::BIG,
            );
            canvas.footer(b"[ Climb on");
        }
        Phase::Over => {
            canvas.panel(16, 44, 128, 64);
            canvas.text(b"Game over", MIDDLE, 49, Style::BIG | Style::CENTER);
            canvas.number(
                b"on floor #",
                tower.floor_number(),
                MIDDLE,
                65,
                Style::LIGHT | Style::CENTER,
            );
            draw_totals(tower, canvas, 77);
        }
        _ => {}
    }
}

fn hearts(player: &Player) -> &'static [u8] {
    &b"@@@@@"[..usize::from(player.hero.hearts)]
}

/// Says whose pane this is.
pub(super) fn draw_badge(player: &Player, seat: usize, canvas: &mut Canvas, x: i32, y: i32) {
    canvas.fill(x, y, 14 + 6 * i32::from(player.hero.hearts.max(3)), 9, Paint::BLACK);
    canvas.tile(art::tower::HATS, seat, x + 2, y + 1);
    let text = if player.is_playing() { hearts(player) } else { b"Wait.." };
    canvas.text(text, x + 12, y + 2, Style::PLAIN);
}

/// Fills the fourth pane of three players.
pub(super) fn draw_invitation(canvas: &mut Canvas) {
    canvas.text(b"[ Join in", 3 * SCREEN / 4, 118, Style::LIGHT | Style::CENTER);
}

fn draw_floor_name(tower: &Tower, canvas: &mut Canvas) {
    let name = field(ZONES, b'\n', tower.world.floor.zone as usize);
    canvas.band(HUD_HEIGHT - 1, 13);
    canvas.number(name, tower.floor_number(), 24, HUD_HEIGHT + 2, Style::PLAIN);
    canvas.number(b"Par %", tower.world.floor.par(), SCREEN - 24, HUD_HEIGHT + 2, Style::RIGHT);
}

fn caption(tower: &Tower, scene: &Scene) -> &'static [u8] {
    let world = &tower.world;
    let mut caption: &[u8] = b"";
    if world.refusal.frames > 0 {
        return field(REFUSALS, b'\n', world.refusal.reason as usize);
    }
    for (seat, player) in world.party.0.iter().enumerate().rev() {
        match player.presence {
            _ if scene.seat.is_some_and(|local| local != seat) => {}
            Presence::Playing => {
                let room = player.room();
                if let Some(fixture) = world.fixture(player) {
                    return field(PROMPTS, b'\n', fixture as usize);
                } else if world.floor.is_lesson() {
                    caption =
                        field(field(SIGNS, b'\n', room.y as usize / 2), b'\t', room.x as usize / 2);
                }
            }
            _ if scene.seat.is_none() => {}
            Presence::Absent => return b"[ Join in",
            Presence::Fallen => return b"Wait..",
        }
    }
    caption
}

fn draw_totals(tower: &Tower, canvas: &mut Canvas, y: i32) {
    let progress = &tower.progress;
    let totals = [progress.frames, tower.world.gems.into(), progress.deaths.into(), progress.seed];
    canvas.numbers(b"Time %\nGems #   Deaths #\nSeed #", &totals, MIDDLE, y, Style::CENTER);
}

pub(super) fn draw_ending(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    canvas.backdrop(art::shell::NIGHT, scene.clock / 8, 0);
    scene.particles.draw(canvas);
    canvas.text(b"The top!", MIDDLE, 10, Style::BIG | Style::CENTER);
    for column in 0..10 {
        canvas.sprite(art::tower::STONES, SUMMIT_WALL_TOP, 16 * column, 80, Style::BIG);
        if column % 9 == 0 {
            canvas.sprite(art::tower::STONES, SUMMIT_MERLON, 16 * column, 64, Style::BIG);
        }
    }
    for (seat, player) in tower.world.party.0.iter().enumerate() {
        if player.presence != Presence::Absent {
            let hop = sine(scene.clock * 4 + 40 * seat as i32).max(0) / 24;
            draw_hero(seat, CHEER, [72, 48, 96, 120][seat], 64 - hop, Style::BIG, canvas);
        }
    }
    canvas.band(96, 56);
    draw_totals(tower, canvas, 102);
    for floor in 0..i32::from(FLOORS) {
        let medal = (tower.progress.medals >> (2 * floor)) as usize % 4;
        canvas.tile(art::tower::MEDALS, medal.max(1) - 1, 136 - 11 * floor, 133);
    }
}
