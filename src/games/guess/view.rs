//! Draws the lock, what it said, and the number line.

use super::rules::{Guess, Mode, Verdict};
use crate::{
    games::Scene,
    gfx::{Canvas, LINE_HEIGHT, Paint, SCREEN, Style, art, field},
};

const MIDDLE: i32 = SCREEN / 2;
const DOOR_HEIGHT: i32 = 100;
const LINE_LEFT: i32 = 26;
const LINE_WIDTH: u32 = 108;
const LINE_TOP: i32 = 137;

/// For each [`Verdict`], a headline and a line below it, when the player guesses and when the
/// cart does.
const REMARKS: &[u8] = b"Locked\nFind the number\nIs it #?\nThink of a number\n\
    Too small!\nIt is above #\nIs it #?\nSo it is above #\n\
    Too big!\nIt is below #\nIs it #?\nSo it is below #\n\
    You win!\nIt was #. Tries: #\nGot it!\nIt was #. Tries: #\n\
    Jammed!\nIt was #\n\n\n\
    \n\nImpossible!\nNothing is above # and below #";

pub(super) fn draw(game: &Guess, canvas: &mut Canvas, scene: &Scene) {
    canvas.clip(0, 0, SCREEN, DOOR_HEIGHT);
    canvas.backdrop(art::guess::DOOR, 0, 0);
    draw_lock(game, canvas);
    canvas.reset();
    draw_tries(game, canvas);
    draw_remark(game, canvas);
    draw_number_line(game, canvas);
    scene.particles.draw(canvas);
    canvas.footer(match game.mode {
        Mode::Reverse => b"^ Higher   _ Lower   [ Yes",
        _ => b"^_ Turn   <> Wheel   [ Try",
    });
}

fn draw_lock(game: &Guess, canvas: &mut Canvas) {
    // The shackle springs open, or is tugged and holds.
    let lift = match game.verdict {
        Verdict::Open => (2 * game.age).min(10),
        _ => (3 - (game.age - 3).abs()).max(0),
    };
    canvas.sprite(art::guess::SHACKLE, 0, MIDDLE - 28, 10 - lift, Style::PLAIN);
    canvas.boxed(38, 37, 84, 58, Paint::BLACK, Paint::LIGHT);
    canvas.fill(39, 38, 82, 1, Paint::WHITE);
    canvas.boxed(41, 43, 78, 42, Paint::DARK, Paint::BLACK);
    game.dial.draw(canvas);
    // A lamp for each try within par.
    for lamp in 0..game.par {
        let x = MIDDLE + 8 * lamp as i32 - 4 * game.par as i32;
        canvas.tile(art::guess::LAMP, usize::from(lamp < game.tries), x, 86);
    }
}

fn draw_tries(game: &Guess, canvas: &mut Canvas) {
    canvas.panel(2, 2, 33, 93);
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
    let first = 4 * game.verdict as usize + 2 * usize::from(game.mode == Mode::Reverse);
    let values = match game.verdict {
        Verdict::Contradiction => [game.low - 1, game.high + 1],
        Verdict::Jammed => [game.dial.value, 0],
        _ => [game.guesses[0], game.tries],
    };
    let drop = (4 - game.age).max(0);
    canvas.fill(0, DOOR_HEIGHT - 1, SCREEN, 1, Paint::LIGHT);
    let headline = field(REMARKS, b'\n', first);
    canvas.number(headline, game.dial.value, MIDDLE, 103 + drop, Style::BIG | Style::CENTER);
    canvas.numbers(
        field(REMARKS, b'\n', first + 1),
        &values,
        MIDDLE,
        120,
        Style::LIGHT | Style::CENTER,
    );
}

fn draw_number_line(game: &Guess, canvas: &mut Canvas) {
    let place = |number: u32| LINE_LEFT + (number * LINE_WIDTH / game.top) as i32;
    let (left, right) = (place(game.shown_low) - 1, place(game.shown_high) + 1);
    canvas.fill(4, LINE_TOP + 2, 152, 2, Paint::DARK);
    if game.verdict != Verdict::Contradiction {
        canvas.boxed(left - 1, LINE_TOP, right - left + 2, 6, Paint::WHITE, Paint::LIGHT);
        canvas.number(b"#", game.shown_low, left - 3, LINE_TOP, Style::RIGHT);
        canvas.number(b"#", game.shown_high, right + 3, LINE_TOP, Style::PLAIN);
        canvas.text(b"_", place(game.dial.value), LINE_TOP - 7, Style::CENTER);
    }
}
