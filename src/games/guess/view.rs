//! Draws the lock, what it said, and the number line.

use super::rules::{Guess, Mode, REMEMBERED, Verdict};
use crate::{
    games::Scene,
    gfx::{Canvas, FOOTER_TOP, LINE_HEIGHT, Paint, SCREEN, Style, art, field},
};

const MIDDLE: i32 = SCREEN / 2;
const DOOR_HEIGHT: i32 = 100;
const LINE_LEFT: i32 = 24;
const LINE_WIDTH: u32 = 112;
const LINE_TOP: i32 = 140;
/// How long the lock and its remark move after a try.
const REACTION_FRAMES: i32 = 6;

/// A line for each [`Verdict`].
const HEADLINES: &[u8] = b"Locked\nToo small!\nToo big!\nYou win!\nJammed!\nImpossible!";
const DETAILS: &[u8] = b"Think of a number\nIt is above #\nIt is below #\n\
    It was #. Tries: #\nOut of tries\nNo number fits all that";

pub(super) fn draw(game: &Guess, canvas: &mut Canvas, scene: &Scene) {
    if scene.redraws(game.age <= REACTION_FRAMES || game.is_over(), canvas) {
        canvas.clip(0, 0, SCREEN, DOOR_HEIGHT);
        canvas.backdrop(art::guess::DOOR, 0, 0);
        draw_lock(game, canvas);
        canvas.reset();
        draw_tries(game, canvas);
        draw_remark(game, canvas);
        canvas.footer(match game.mode {
            Mode::Reverse => b"^ Higher   _ Lower   [ Yes",
            _ => b"^_ Turn   <> Wheel   [ Try",
        });
    }
    canvas.rounded(42, 43, 76, 42, Paint::BLACK);
    game.dial.draw(canvas);
    canvas.clear(LINE_TOP - 9, FOOTER_TOP);
    draw_number_line(game, canvas);
    scene.particles.draw(canvas);
}

fn draw_lock(game: &Guess, canvas: &mut Canvas) {
    // The shackle springs open, or is tugged and holds.
    let lift = match game.verdict {
        Verdict::Open => (2 * game.age).min(10),
        _ => (REACTION_FRAMES - game.age).max(0) / 2,
    };
    canvas.sprite(art::guess::SHACKLE, 0, MIDDLE - 24, 12 - lift, Style::PLAIN);
    canvas.rounded(38, 37, 84, 59, Paint::LIGHT);
    canvas.fill(39, 37, 82, 2, Paint::WHITE);
    // A lamp for each try within par.
    for lamp in 0..game.par {
        let x = MIDDLE + 8 * lamp as i32 - 4 * game.par as i32;
        canvas.tile(art::guess::LAMP, usize::from(lamp < game.tries), x, 86);
    }
}

fn draw_tries(game: &Guess, canvas: &mut Canvas) {
    if game.tries > 0 {
        canvas.panel(2, 2, 34, game.tries.min(REMEMBERED as u32) as i32 * LINE_HEIGHT + 4);
    }
    for (row, &guess) in game.guesses.iter().enumerate() {
        let text: &[u8] = match guess {
            0 => break,
            _ if guess < game.low => b"# ^",
            _ if guess > game.high => b"# _",
            _ => b"# *",
        };
        canvas.number(
            text,
            guess,
            32,
            5 + row as i32 * LINE_HEIGHT,
            Style::RIGHT | Style::LIGHT.when(row > 0),
        );
    }
    canvas.panel(125, 2, 33, 42);
    let counts: &[u8] =
        if game.mode == Mode::Shrine { b"Tries\n#\nLimit\n#" } else { b"Tries\n#\nPar\n#" };
    canvas.numbers(counts, &[game.tries, game.par], 142, 6, Style::CENTER);
}

fn draw_remark(game: &Guess, canvas: &mut Canvas) {
    let headline: &[u8] = match game.mode {
        Mode::Reverse if game.verdict == Verdict::Open => b"Got it!",
        Mode::Reverse if !game.is_over() => b"Is it #?",
        _ => field(HEADLINES, b'\n', game.verdict as usize),
    };
    let values = [game.guesses[0], game.tries];
    let drop = (4 - game.age).max(0);
    canvas.fill(0, DOOR_HEIGHT - 1, SCREEN, 1, Paint::LIGHT);
    canvas.number(headline, game.dial.value, MIDDLE, 103 + drop, Style::BIG | Style::CENTER);
    let detail = match game.tries {
        0 if game.mode != Mode::Reverse => b"Find the number",
        _ => field(DETAILS, b'\n', game.verdict as usize),
    };
    canvas.numbers(detail, &values, MIDDLE, 120, Style::LIGHT | Style::CENTER);
}

fn draw_number_line(game: &Guess, canvas: &mut Canvas) {
    let place = |number: u32| LINE_LEFT + (number * LINE_WIDTH / game.top) as i32;
    let (left, right) = (place(game.shown_low) - 2, place(game.shown_high) + 2);
    canvas.fill(LINE_LEFT, LINE_TOP + 1, LINE_WIDTH as i32, 4, Paint::DARK);
    if game.verdict != Verdict::Contradiction {
        canvas.boxed(left, LINE_TOP, right - left, 6, Paint::WHITE, Paint::LIGHT);
        canvas.number(b"#", game.shown_low, left - 2, LINE_TOP - 8, Style::RIGHT);
        canvas.number(b"#", game.shown_high, right + 2, LINE_TOP - 8, Style::PLAIN);
        canvas.text(b"_", place(game.dial.value), LINE_TOP - 7, Style::CENTER);
    }
}
