//! A floor's medal and boons, the end of Endless, and the top of the tower.

use super::{actors::draw_hero, scenery::first_stone};
use crate::{
    games::{
        Scene,
        tower::{
            blueprint::{FLOORS, Zone},
            boons::Row,
            medal::{Medal, Medals},
            run::Tower,
            themes::Themes,
            tuning::GOLD_GEMS,
        },
    },
    geometry::sine,
    gfx::{
        Canvas, MIDDLE, Style,
        art::{
            self,
            tower::{hero, medals, stones},
        },
    },
    input::{PLAYERS, Seat},
    lookup::texts,
    text,
};

/// Where each player's hero stands on the top.
const HERO_COLUMNS: &[u8; PLAYERS] = &[72, 48, 96, 120];
/// Frames of `stones.png`, for the battlements of the ending.
const SUMMIT_WALL_TOP: usize = first_stone(Zone::Summit) + stones::MASONRY;
const SUMMIT_MERLON: usize = first_stone(Zone::Summit) + stones::BLOCK;

texts! {
    enum Verdict {
        Bronze: "Bronze",
        Silver: "Silver",
        Gold: "Gold! +{number} {gem}",
        Touched: "Silver: touched",
        Continued: "\nWelcome back",
    }
}

/// The floor's medal, and below it the boons for sale.
pub(super) fn draw_medal(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    canvas.backdrop(Themes::of(tower.world.floor.zone).calm.backdrop, scene.clock / 8, 0);
    canvas.panel(16, 14, 128, 53);
    let title = Style::BIG | Style::CENTER;
    canvas.number(text!("Floor {number}"), tower.floor_number(), MIDDLE, 19, title);
    let medal = Medals(tower.progress.medals).before_last(0);
    let verdict = if tower.is_back_at_door {
        // The save does not hold the floor's time.
        Verdict::Continued
    } else {
        let times = [tower.floor_frames, tower.world.floor.par()];
        canvas.numbers(text!("Time {time}\nPar  {time}"), &times, 66, 46, Style::LIGHT);
        match medal {
            _ if medal == Medal::Silver && tower.world.is_touched() => Verdict::Touched,
            Medal::Bronze => Verdict::Bronze,
            Medal::Silver => Verdict::Silver,
            Medal::Gold => Verdict::Gold,
        }
    };
    canvas.number(verdict.text(), GOLD_GEMS.into(), 66, 37, Style::PLAIN);
    let bob = sine(scene.clock * 4) / 200;
    canvas.sprite(art::tower::MEDALS, frame(medal), 40, 38 + bob, Style::BIG);
    draw_offer(tower, canvas, scene);
}

fn draw_offer(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    let (offer, purse) = (&tower.offer, tower.purse());
    let rows = offer.rows();
    rows.draw(&offer.cursor, scene.clock, canvas);
    for index in 0..rows.count {
        let (label, value, gems) = match offer.row(index) {
            Row::ClimbOn => (text!("Climb on with {gem}{number}"), text!(""), purse),
            Row::Buy(boon) => {
                (boon.name(), text!("{gem}{number}"), tower.world.boons.price_of(boon))
            }
        };
        rows.draw_row(index, label, value, gems.into(), Style::LIGHT.when(gems > purse), canvas);
    }
    if let Some(boon) = offer.chosen() {
        canvas.panel(16, 123, 128, 14);
        canvas.text(boon.effect(), MIDDLE, 127, Style::LIGHT | Style::CENTER);
    }
}

pub(in super::super) fn offer_footer(tower: &Tower) -> &'static [u8] {
    match tower.offer.chosen() {
        Some(boon) if tower.is_too_dear(boon) => text!("{up}{down} Move     Not enough {gem}"),
        _ => text!("{up}{down} Move     {X} Choose"),
    }
}

pub(super) fn draw_game_over(tower: &Tower, canvas: &mut Canvas) {
    canvas.banner(text!("Game over"), 44, 64);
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
    for seat in Seat::all() {
        if tower.world.party[seat].is_present() {
            let hop = sine(scene.clock * 4 + 40 * seat.index() as i32).max(0) / 24;
            draw_hero(seat, hero::CHEER, HERO_COLUMNS[seat].into(), 64 - hop, Style::BIG, canvas);
        }
    }
    canvas.band(96, 56);
    draw_totals(tower, canvas, 99);
    for floor in 0..FLOORS {
        let medal = Medals(tower.progress.medals).before_last(floor);
        canvas.tile(art::tower::MEDALS, frame(medal), 136 - 11 * i32::from(floor), 127);
    }
}

fn frame(medal: Medal) -> usize {
    match medal {
        Medal::Bronze => medals::BRONZE,
        Medal::Silver => medals::SILVER,
        Medal::Gold => medals::GOLD,
    }
}

fn draw_totals(tower: &Tower, canvas: &mut Canvas, y: i32) {
    let progress = &tower.progress;
    let totals = [progress.frames, tower.world.gems.into(), progress.deaths.into(), progress.seed];
    let text = text!("Time {time}\nGems {number}   Deaths {number}\nSeed {number}");
    canvas.numbers(text, &totals, MIDDLE, y, Style::CENTER);
}
