//! Draws a round: the tiles between two pillars, and the figures beside them.

use super::{
    BOARD_PIXELS, BOARD_X, BOARD_Y,
    board::{CELLS, Cell, EMPTY, STRIDE, column, row},
    rules::{Faces, Phase, Slide},
    solver::{Status, THINKING_FRAMES},
};
use crate::{
    games::Scene,
    geometry::sine,
    gfx::{
        Canvas, Paint, Prop, SCREEN, Style,
        art::slide::{self as art, arrows, beam, digits},
    },
    lookup::lookup_text,
    text,
};

const ROOF_TOP: i32 = BOARD_Y - 9;
const SEA_TOP: i32 = BOARD_Y + BOARD_PIXELS + 8;
const SIDE_MIDDLE: i32 = 137;
const MINIATURE_SIZE: i32 = 40;
const DIGIT_WIDTH: i32 = 7;

const PILLARS: &[Prop] = &[
    Prop::new(art::PILLAR, 0, BOARD_X - 8, BOARD_Y),
    Prop::new(art::PILLAR, 0, BOARD_X + BOARD_PIXELS, BOARD_Y),
];

pub(super) fn draw(slide: &Slide, canvas: &mut Canvas, scene: &Scene) {
    canvas.clip(0, SEA_TOP, SCREEN, SCREEN - SEA_TOP);
    canvas.backdrop(art::WAVES, scene.clock / 8, 0);
    canvas.reset();
    draw_temple(canvas);
    draw_figures(slide, canvas);
    draw_header(slide, canvas);
    draw_board(slide, canvas, scene.clock);
    scene.particles.draw(canvas);
}

fn draw_temple(canvas: &mut Canvas) {
    canvas.props(PILLARS);
    let mut x = BOARD_X - 8;
    while x <= BOARD_X + BOARD_PIXELS {
        canvas.tile(art::BEAM, beam::ABOVE, x, ROOF_TOP);
        canvas.tile(art::BEAM, beam::BELOW, x, BOARD_Y + BOARD_PIXELS);
        x += 8;
    }
}

/// The moves, the time and the picture to aim for.
fn draw_figures(slide: &Slide, canvas: &mut Canvas) {
    let text = text!("Moves\n{number}\n\nTime\n{time}");
    canvas.numbers(text, &[slide.moves(), slide.time()], SIDE_MIDDLE, BOARD_Y - 4, Style::CENTER);
    if slide.faces == Faces::Picture {
        let (x, y) = (SIDE_MIDDLE - MINIATURE_SIZE / 2, SEA_TOP - MINIATURE_SIZE);
        canvas.sprite(art::MINIATURE, 0, x, y, Style::PLAIN);
    }
}

fn draw_header(slide: &Slide, canvas: &mut Canvas) {
    let solver = &slide.solver;
    if matches!(slide.phase, Phase::Hinting | Phase::Solving) && solver.status() != Status::Ready {
        canvas.header(text!("Thinking..."), &[]);
        return canvas.header_gauge(solver.frames(), THINKING_FRAMES);
    }
    let text = lookup_text!(slide.phase, {
        Phase::Playing => "Order the tiles",
        Phase::Hinting => "{number} to go. Hold {X} to solve",
        Phase::Solving => "Solving: {number} to go",
        Phase::Solved => "Solved!",
        Phase::TimeUp => "Time is up",
    });
    canvas.header(text, &[solver.length() as u32]);
}

fn draw_board(slide: &Slide, canvas: &mut Canvas, clock: i32) {
    let solved = slide.phase == Phase::Solved;
    if solved && slide.faces == Faces::Picture {
        return draw_picture(canvas, 0, 0, BOARD_X, BOARD_Y, BOARD_PIXELS);
    }
    let (gap, tile_size) = (slide.board.gap(), slide.tile_size);
    for cell in 0..CELLS as Cell {
        let tile = slide.board.tile(cell);
        if tile == EMPTY {
            continue;
        }
        let [lag_x, lag_y] = slide.lags[tile as usize % CELLS];
        let mut x = BOARD_X + column(cell) * tile_size + i32::from(lag_x);
        let mut y = BOARD_Y + row(cell) * tile_size + i32::from(lag_y);
        // The hint of a tile that is still moving could lie off the board.
        if slide.hinted_cell() == Some(cell) && lag_x | lag_y == 0 {
            let (across, down) = ((gap - cell) % STRIDE, (gap - cell) / STRIDE);
            let middle = tile_size / 2 - 4;
            let (way, back, forth) = if across == 0 {
                (down, arrows::UP, arrows::DOWN)
            } else {
                (across, arrows::LEFT, arrows::RIGHT)
            };
            let arrow = if way < 0 { back } else { forth };
            canvas.tile(
                art::ARROWS,
                arrow,
                x + across * tile_size + middle,
                y + down * tile_size + middle,
            );
            let nudge = sine(clock * 4).abs() / 64;
            (x, y) = (x + across * nudge, y + down * nudge);
        }
        if solved {
            y -= sine(clock * 6 - x - y).max(0) / 80;
        }
        match slide.faces {
            Faces::Numbers => {
                draw_number(canvas, slide.board.number(tile), tile == cell, x, y, tile_size)
            }
            Faces::Picture => draw_picture(
                canvas,
                column(tile) * tile_size,
                row(tile) * tile_size,
                x,
                y,
                tile_size - 1,
            ),
        }
    }
}

/// A raised tile, which lights up when it is home.
#[inline(never)]
fn draw_number(canvas: &mut Canvas, number: i32, home: bool, x: i32, y: i32, tile_size: i32) {
    let (face, edge) =
        if home { (Paint::WHITE, Paint::LIGHT) } else { (Paint::LIGHT, Paint::DARK) };
    canvas.fill(x + 1, y, tile_size - 3, 1, Paint::WHITE);
    canvas.fill(x, y + 1, tile_size - 1, tile_size - 4, face);
    canvas.fill(x, y + tile_size - 3, tile_size - 1, 2, edge);
    let (mut x, y) = (x + tile_size / 2 - 5, y + tile_size / 2 - 5);
    if number >= 10 {
        canvas.tile(art::DIGITS, digits::DIGIT.nth(number as usize / 10), x - DIGIT_WIDTH / 2, y);
        x += DIGIT_WIDTH / 2 + 1;
    }
    canvas.tile(art::DIGITS, digits::DIGIT.cycle(number as usize), x, y);
}

/// A square of the picture, whose corner is at `left`, `top` in it. Only its own strips are drawn.
fn draw_picture(canvas: &mut Canvas, left: i32, top: i32, x: i32, y: i32, size: i32) {
    canvas.clip(x, y, size, size);
    let mut strip = left >> 3;
    while 8 * strip < left + size {
        canvas.tile(art::PICTURE, strip as usize, x - left + 8 * strip, y - top);
        strip += 1;
    }
    canvas.reset();
}
