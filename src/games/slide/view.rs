//! Draws a round: the tiles between two pillars, and the figures beside them.

use super::{
    BOARD_PIXELS, BOARD_X, BOARD_Y,
    board::{CELLS, Cell, EMPTY, column, row},
    rules::{Faces, Phase, SHRINE_FRAMES, Slide},
    solver::{Status, THINKING_FRAMES},
};
use crate::{
    games::{Round, Scene},
    geometry::sine,
    gfx::{Canvas, FOOTER_TOP, Paint, SCREEN, Style, art::slide as art},
};

const BANNER_HEIGHT: i32 = 14;
const PANEL_X: i32 = 117;
const PANEL_WIDTH: i32 = 42;
const DIGIT_WIDTH: i32 = 7;

pub(super) fn draw(slide: &Slide, canvas: &mut Canvas, scene: &Scene) {
    canvas.clip(0, BANNER_HEIGHT, SCREEN, FOOTER_TOP - BANNER_HEIGHT);
    canvas.backdrop(art::WAVES, scene.clock / 8, 0);
    canvas.reset();
    draw_temple(canvas);
    draw_figures(slide, canvas);
    draw_banner(slide, canvas);
    canvas.footer(if slide.offers_help() {
        b"<>^_ Slide   ] Undo   [ Hint"
    } else {
        b"<>^_ Slide   ] Undo"
    });
    draw_board(slide, canvas, scene.clock);
    scene.particles.draw(canvas);
}

fn draw_temple(canvas: &mut Canvas) {
    canvas.fill(BOARD_X - 1, BOARD_Y - 1, BOARD_PIXELS + 1, BOARD_PIXELS + 1, Paint::BLACK);
    canvas.tile(art::PILLAR, 0, BOARD_X - 9, BOARD_Y - 1);
    canvas.tile(art::PILLAR, 0, BOARD_X + BOARD_PIXELS, BOARD_Y - 1);
    let mut x = BOARD_X - 9;
    while x < BOARD_X + BOARD_PIXELS {
        canvas.tile(art::BEAM, 0, x, BOARD_Y - 13);
        canvas.tile(art::BEAM, 1, x, BOARD_Y + BOARD_PIXELS);
        x += 8;
    }
}

fn draw_figures(slide: &Slide, canvas: &mut Canvas) {
    let time =
        if slide.round == Round::Shrine { SHRINE_FRAMES - slide.frames } else { slide.frames };
    let text: &[u8] =
        if slide.helped { b"Moves\n#\n\nTime\n%\n\nHelped" } else { b"Moves\n#\n\nTime\n%" };
    canvas.panel(PANEL_X, BOARD_Y - 13, PANEL_WIDTH, 70);
    let middle = PANEL_X + PANEL_WIDTH / 2;
    canvas.numbers(text, &[slide.moves, time], middle, BOARD_Y - 9, Style::CENTER);
    canvas.sprite(art::MINIATURE, 0, PANEL_X + 1, 104, Style::PLAIN);
}

fn draw_banner(slide: &Slide, canvas: &mut Canvas) {
    let solver = &slide.solver;
    let text: &[u8] = match slide.phase {
        Phase::Playing => b"Put the tiles in order",
        Phase::Solved => b"* Solved! *",
        Phase::TimeUp => b"Time is up",
        _ if solver.status() != Status::Ready => {
            let done = solver.frames() * SCREEN / THINKING_FRAMES;
            canvas.fill(0, BANNER_HEIGHT - 3, done, 3, Paint::LIGHT);
            b"Thinking..."
        }
        Phase::Hinting => b"# to go. Hold [ to solve",
        Phase::Solving => b"Solving: # to go",
    };
    canvas.number(text, solver.length() as u32, SCREEN / 2, 3, Style::CENTER);
}

fn draw_board(slide: &Slide, canvas: &mut Canvas, clock: i32) {
    let solved = slide.phase == Phase::Solved;
    if solved && slide.faces == Faces::Picture {
        return canvas.sprite(art::PICTURE, 0, BOARD_X, BOARD_Y, Style::PLAIN);
    }
    let (gap, pitch) = (slide.board.gap(), slide.pitch);
    for cell in 0..CELLS as Cell {
        let tile = slide.board.tile(cell);
        if tile == EMPTY {
            continue;
        }
        let [lag_x, lag_y] = slide.lags[tile as usize % CELLS];
        let mut x = BOARD_X + column(cell) * pitch + i32::from(lag_x);
        let mut y = BOARD_Y + row(cell) * pitch + i32::from(lag_y);
        if slide.hint() == cell {
            let (across, down) = (column(gap) - column(cell), row(gap) - row(cell));
            let middle = pitch / 2 - 4;
            let arrow = (across + 2 * down + 2) as usize;
            canvas.tile(art::ARROWS, arrow, x + across * pitch + middle, y + down * pitch + middle);
            let nudge = sine(clock * 4).abs() / 64;
            (x, y) = (x + across * nudge, y + down * nudge);
        }
        if solved {
            y -= sine(clock * 6 - x - y).max(0) / 80;
        }
        match slide.faces {
            Faces::Numbers => {
                draw_number(canvas, slide.board.number(tile), tile == cell, x, y, pitch)
            }
            Faces::Picture => draw_piece(canvas, tile, x, y, pitch),
        }
    }
}

/// A raised tile, which lights up when it is home.
fn draw_number(canvas: &mut Canvas, number: i32, home: bool, x: i32, y: i32, pitch: i32) {
    let (face, edge) =
        if home { (Paint::WHITE, Paint::LIGHT) } else { (Paint::LIGHT, Paint::DARK) };
    canvas.rounded(x, y + pitch - 6, pitch - 1, 5, edge);
    canvas.rounded(x, y, pitch - 1, pitch - 3, face);
    canvas.fill(x + 1, y, pitch - 3, 1, Paint::WHITE);
    let (mut x, y) = (x + pitch / 2 - 4, y + pitch / 2 - 6);
    if number >= 10 {
        canvas.tile(art::DIGITS, number as usize / 10, x - DIGIT_WIDTH / 2, y);
        x += DIGIT_WIDTH / 2 + 1;
    }
    canvas.tile(art::DIGITS, number as usize % 10, x, y);
}

/// The part of the picture that belongs on the tile's home.
fn draw_piece(canvas: &mut Canvas, tile: Cell, x: i32, y: i32, pitch: i32) {
    canvas.clip(x, y, pitch - 1, pitch - 1);
    canvas.sprite(art::PICTURE, 0, x - column(tile) * pitch, y - row(tile) * pitch, Style::PLAIN);
    canvas.reset();
}
