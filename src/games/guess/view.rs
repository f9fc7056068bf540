//! Draws the lock, what it said, and the number line.

use super::{
    choices::Mode,
    rules::{Guess, REMEMBERED, Verdict},
};
use crate::{
    games::Scene,
    gfx::{
        Canvas, LINE_HEIGHT, MIDDLE, Paint, SCREEN, Style,
        art::guess::{DOOR, LAMP, SHACKLE, lamp},
    },
    lookup::lookup_text,
    text,
};

const REMARK_TOP: i32 = 98;
const LINE_LEFT: i32 = 24;
const LINE_WIDTH: u32 = 112;
const LINE_TOP: i32 = 140;
/// How long the lock moves after a try.
const REACTION_FRAMES: i32 = 6;

pub(super) fn draw(game: &Guess, canvas: &mut Canvas, scene: &Scene) {
    canvas.backdrop(DOOR, 0, 0);
    draw_lock(game, canvas);
    // Only the lock's case shakes, so that the numbers can be read.
    canvas.reset();
    canvas.rounded(42, 43, 76, 42, Paint::BLACK);
    game.dial.draw_wheels(game.mode != Mode::Reverse && !game.is_over(), canvas);
    draw_tries(game, canvas);
    draw_remark(game, canvas);
    // Once one number is left, or none, the line has nothing to show, and the record has its place.
    if !matches!(game.verdict, Verdict::Open | Verdict::Contradiction) {
        draw_number_line(game, canvas);
    }
    scene.particles.draw(canvas);
}

fn draw_lock(game: &Guess, canvas: &mut Canvas) {
    // The shackle springs open, or is tugged and holds.
    let lift = match game.verdict {
        Verdict::Open => (2 * game.age).min(10),
        _ => (REACTION_FRAMES - game.age).max(0) / 2,
    };
    canvas.sprite(SHACKLE, 0, MIDDLE - 24, 12 - lift, Style::PLAIN);
    canvas.rounded(38, 37, 84, 59, Paint::LIGHT);
    canvas.fill(39, 37, 82, 2, Paint::WHITE);
    // A lamp for each try within par.
    for earlier in 0..game.par {
        let frame = if earlier < game.tries { lamp::SPENT } else { lamp::IN_HAND };
        canvas.tile(LAMP, frame, MIDDLE + 8 * earlier as i32 - 4 * game.par as i32, 86);
    }
}

fn draw_tries(game: &Guess, canvas: &mut Canvas) {
    let listed = &game.guesses[..REMEMBERED.min(game.tries as usize)];
    if !listed.is_empty() {
        canvas.panel(2, 2, 34, listed.len() as i32 * LINE_HEIGHT + 4);
    }
    for (row, &guess) in listed.iter().enumerate() {
        let text = if guess < game.low {
            text!("{number} {up}")
        } else if guess > game.high {
            text!("{number} {down}")
        } else {
            text!("{number} {star}")
        };
        let style = Style::RIGHT | Style::LIGHT.when(row > 0);
        canvas.number(text, guess, 32, 5 + row as i32 * LINE_HEIGHT, style);
    }
    canvas.panel(125, 2, 33, 42);
    let counts = if game.mode == Mode::Shrine {
        text!("Tries\n{number}\nLimit\n{number}")
    } else {
        text!("Tries\n{number}\nPar\n{number}")
    };
    canvas.numbers(counts, &[game.tries, game.par], 142, 6, Style::CENTER);
}

fn draw_remark(game: &Guess, canvas: &mut Canvas) {
    let mut headline = lookup_text!(game.verdict, {
        Verdict::Untried => "Locked",
        Verdict::TooSmall => "Too small!",
        Verdict::TooBig => "Too big!",
        Verdict::Open => "You win!",
        Verdict::Jammed => "Jammed!",
        Verdict::Contradiction => "Impossible!",
    });
    let mut detail = lookup_text!(game.verdict, {
        Verdict::Untried => "Find the number",
        Verdict::TooSmall => "It is above {number}",
        Verdict::TooBig => "It is below {number}",
        Verdict::Open => "It was {number}. Tries: {number}",
        Verdict::Jammed => "Out of tries",
        Verdict::Contradiction => "No number fits all that",
    });
    if game.mode == Mode::Reverse && game.verdict != Verdict::Contradiction {
        headline = if game.is_over() { text!("Got it!") } else { text!("Is it {number}?") };
        if game.tries == 0 {
            detail = text!("Think of a number");
        }
    }
    let drop = (4 - game.age).max(0);
    canvas.numbered_banner(headline, game.dial.value, REMARK_TOP + drop, SCREEN);
    let values = [game.guesses[0], game.tries];
    canvas.numbers(detail, &values, MIDDLE, 120, Style::LIGHT | Style::CENTER);
}

fn draw_number_line(game: &Guess, canvas: &mut Canvas) {
    let place = |number: u32| LINE_LEFT + (number * LINE_WIDTH / game.top) as i32;
    let (left, right) = (place(game.shown_low) - 2, place(game.shown_high) + 2);
    canvas.fill(LINE_LEFT, LINE_TOP + 1, LINE_WIDTH as i32, 4, Paint::DARK);
    canvas.boxed(left, LINE_TOP, right - left, 6, Paint::WHITE, Paint::LIGHT);
    canvas.number(text!("{number}"), game.shown_low, left - 2, LINE_TOP - 8, Style::RIGHT);
    canvas.number(text!("{number}"), game.shown_high, right + 2, LINE_TOP - 8, Style::PLAIN);
    canvas.text(text!("{down}"), place(game.dial.value), LINE_TOP - 7, Style::CENTER);
}
