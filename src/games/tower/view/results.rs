//! A floor's medal and boons, the end of Endless, and the top of the tower.

use super::{
    super::{
        Tower,
        floor::{FLOORS, Zone},
        medal::{Medal, Medals},
        party::Presence,
        themes,
    },
    actors::{CHEER, draw_hero},
    scenery::Stone,
};
use crate::{
    games::Scene,
    geometry::sine,
    gfx::{Canvas, Paint, SCREEN, Style, art},
    input::PLAYERS,
    lookup::lookup_text,
    text,
};

const MIDDLE: i32 = SCREEN / 2;
/// Where each player's hero stands on the top.
const HERO_COLUMNS: &[u8; PLAYERS] = &[72, 48, 96, 120];
const OFFER_TOP: i32 = 72;
const OFFER_ROW: i32 = 12;
pub(in super::super) const OFFER_FOOTER: &[u8] = text!("{up}{down} Move     {X} Choose");
/// Frames of `stones.png`, for the battlements of the ending.
const SUMMIT_WALL_TOP: usize = Stone::Masonry.frame(Zone::Summit);
const SUMMIT_MERLON: usize = Stone::Block.frame(Zone::Summit);

/// The floor's medal, and below it the boons for sale.
pub(super) fn draw_medal(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    canvas.backdrop(themes(tower.world.floor.zone)[0].backdrop, scene.clock / 8, 0);
    canvas.panel(16, 18, 128, 118);
    let title = Style::BIG | Style::CENTER;
    canvas.number(text!("Floor {number}"), tower.floor_number(), MIDDLE, 23, title);
    let times = [tower.floor_frames, tower.world.floor.par()];
    canvas.numbers(text!("Time {time}\nPar  {time}"), &times, 66, 50, Style::LIGHT);
    let medal = Medals(tower.progress.medals).before_last(0);
    let name = lookup_text!(medal, {
        Medal::Bronze => "Bronze",
        Medal::Silver => "Silver",
        Medal::Gold => "Gold!",
    });
    canvas.text(name, 66, 41, Style::PLAIN);
    let bob = sine(scene.clock * 4) / 200;
    canvas.sprite(art::tower::MEDALS, medal as usize, 40, 42 + bob, Style::BIG);

    let (offer, price) = (&tower.offer, tower.world.boons.price());
    let row = |row: usize| OFFER_TOP + OFFER_ROW * row as i32;
    canvas.rounded(20, row(offer.cursor.into()), 120, OFFER_ROW, Paint::DARK);
    canvas.text(text!("{right}"), 23, row(offer.cursor.into()) + 3, Style::PLAIN);
    let purse = tower.purse().into();
    canvas.number(text!("Climb on with {gem}{number}"), purse, 32, row(0) + 3, Style::PLAIN);
    let style = Style::LIGHT.when(price > tower.purse());
    for (index, boon) in offer.boons().iter().enumerate() {
        let y = row(index + 1) + 3;
        canvas.text(boon.name(), 32, y, style);
        canvas.number(text!("{gem}{number}"), price.into(), 136, y, style | Style::RIGHT);
    }
    if let Some(boon) = offer.chosen() {
        canvas.text(boon.effect(), MIDDLE, 124, Style::LIGHT | Style::CENTER);
    }
}

pub(super) fn draw_game_over(tower: &Tower, canvas: &mut Canvas) {
    canvas.panel(16, 44, 128, 64);
    canvas.text(text!("Game over"), MIDDLE, 49, Style::BIG | Style::CENTER);
    let style = Style::LIGHT | Style::CENTER;
    canvas.number(text!("on floor {number}"), tower.floor_number(), MIDDLE, 65, style);
    draw_totals(tower, canvas, 77);
}

pub(super) fn draw_ending(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    canvas.backdrop(art::shell::NIGHT, scene.clock / 8, 0);
    scene.particles.draw(canvas);
    canvas.text(text!("The top!"), MIDDLE, 10, Style::BIG | Style::CENTER);
    for column in 0..10 {
        canvas.sprite(art::tower::STONES, SUMMIT_WALL_TOP, 16 * column, 80, Style::BIG);
        if column % 9 == 0 {
            canvas.sprite(art::tower::STONES, SUMMIT_MERLON, 16 * column, 64, Style::BIG);
        }
    }
    for (seat, player) in tower.world.party.0.iter().enumerate() {
        if player.presence != Presence::Absent {
            let hop = sine(scene.clock * 4 + 40 * seat as i32).max(0) / 24;
            draw_hero(
                seat,
                CHEER,
                HERO_COLUMNS[seat % PLAYERS].into(),
                64 - hop,
                Style::BIG,
                canvas,
            );
        }
    }
    canvas.band(96, 56);
    draw_totals(tower, canvas, 99);
    for floor in 0..FLOORS {
        let medal = Medals(tower.progress.medals).before_last(floor);
        canvas.tile(art::tower::MEDALS, medal as usize, 136 - 11 * i32::from(floor), 127);
    }
}

fn draw_totals(tower: &Tower, canvas: &mut Canvas, y: i32) {
    let progress = &tower.progress;
    let totals = [progress.frames, tower.world.gems.into(), progress.deaths.into(), progress.seed];
    let text = text!("Time {time}\nGems {number}   Deaths {number}\nSeed {number}");
    canvas.numbers(text, &totals, MIDDLE, y, Style::CENTER);
}
