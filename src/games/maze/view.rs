//! Draws the walker's pool of light, or the chart.

use super::{
    cave::{Ground, Spot},
    chart,
    making::WATCHED_KNOCK,
    rules::{DarkMaze, Phase},
    walking::{SQUARE, TORCH_FRAMES},
};
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{Canvas, FOOTER_TOP, Paint, SCREEN, Style, art},
    lookup::lookup_text,
    text,
};

const MIDDLE: i32 = SCREEN / 2;
/// Frames of `marks.png`, after an arrow for each [`Side`].
const GOAL_MARK: usize = 4;
const WALKER_MARK: usize = 5;
const PRINTS: usize = 6;
const CARVING: usize = 8;
/// A frame of `things.png`; the torch follows it.
const STAIRS: usize = 2;

/// The paints of a square at some distance from the lantern.
#[derive(Clone, Copy)]
struct Light {
    edge: Paint,
    stone: Paint,
    floor: Paint,
}

/// Full light, half light and gloom.
const LIGHTS: [Light; 3] = [
    Light { edge: Paint::WHITE, stone: Paint::LIGHT, floor: Paint::DARK },
    Light {
        edge: Paint::LIGHT,
        stone: Paint::LIGHT.mix(Paint::DARK),
        floor: Paint::DARK.mix(Paint::BLACK),
    },
    Light { edge: Paint::LIGHT, stone: Paint::DARK, floor: Paint::DARK.sparse() },
];

pub(super) fn draw(game: &DarkMaze, canvas: &mut Canvas, scene: &Scene) {
    // Only the footer stands still. A torch's full light reaches into it.
    let walking = game.phase == Phase::Walking;
    let whole = scene.redraws(!walking || game.torch >= SQUARE - 1, canvas);
    canvas.clear(0, FOOTER_TOP);
    if game.chart_open {
        draw_chart(game, canvas, scene.clock);
    } else {
        draw_surroundings(game, canvas, scene.clock);
    }
    canvas.reset();
    scene.particles.draw(canvas);
    draw_heading(game, canvas);
    if whole && !matches!(game.phase, Phase::Won | Phase::Lost) {}
}

fn draw_surroundings(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    // A torch's light swells as it is taken and shrinks as it dies.
    let swell = game.torch.min(2 * (TORCH_FRAMES - game.torch)).min(SQUARE);
    let reach = 5 * SQUARE / 2 + swell;
    canvas.clip(MIDDLE - reach, MIDDLE - reach, 2 * reach, 2 * reach);
    let falloff = reach * (reach / 3 + 2 + (clock >> 3 & 1));
    let (lag_x, lag_y) = (game.facing.dx() * game.lag, game.facing.dy() * game.lag);
    // One square more than fits, which slides out of view during a step.
    let squares = (reach + 3 * SQUARE / 2 - 1) / SQUARE;
    for row in -squares..squares + 1 {
        for column in -squares..squares + 1 {
            let (x, y) = (column * SQUARE + lag_x, row * SQUARE + lag_y);
            let distance = x * x + y * y;
            let gloom = usize::from(distance > falloff) + usize::from(distance > 2 * falloff);
            (canvas.origin_x, canvas.origin_y) = (MIDDLE - SQUARE / 2 + x, MIDDLE - SQUARE / 2 + y);
            draw_square(game, canvas, game.walker.moved(column, row), gloom, clock);
        }
    }

    (canvas.origin_x, canvas.origin_y) = (MIDDLE, MIDDLE);
    let hop = i32::from(game.lag > SQUARE / 2);
    let style = Style::MIRROR.when(game.facing == Side::Left);
    canvas.sprite(art::maze::THINGS, game.steps as usize % 2, -8, -8 - hop, style);
    if game.hint > 0 {
        let (way, far) = (game.cave.way(game.walker), 13 + (clock >> 2 & 3));
        let (x, y) = (way.dx() * far - 4, way.dy() * far - 4);
        canvas.tile(art::maze::MARKS, way as usize, x, y);
    }
}

/// One square, with the origin at its corner.
#[inline(never)]
fn draw_square(game: &DarkMaze, canvas: &mut Canvas, spot: Spot, gloom: usize, clock: i32) {
    let Light { edge, stone, floor } = LIGHTS[gloom];
    let ground = game.cave.ground(spot);
    if ground == Ground::Wall {
        canvas.fill(0, 0, SQUARE - 1, SQUARE - 1, edge);
        canvas.fill(1, 1, SQUARE - 2, SQUARE - 2, stone);
        return canvas.tile(art::maze::MARKS, CARVING + usize::from(gloom > 0), 6, 6);
    }
    // A wall casts a shadow on the square below it.
    let shadow = if game.cave.ground(spot.moved(0, -1)) == Ground::Wall { 4 } else { 0 };
    canvas.fill(0, shadow, SQUARE, SQUARE - shadow, floor);
    match ground {
        Ground::PrintsAcross | Ground::PrintsDown => {
            let frame = PRINTS + usize::from(ground == Ground::PrintsDown);
            canvas.tile(art::maze::MARKS, frame, 6, 7);
        }
        Ground::Goal | Ground::Torch => {
            let frame = STAIRS + usize::from(ground == Ground::Torch);
            let flicker = Style::MIRROR.when(clock & 8 == 0);
            canvas.sprite(art::maze::THINGS, frame, 2, 3, flicker);
        }
        _ => {}
    }
}

fn draw_chart(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    canvas.bitmap(&game.chart.rows, chart::TOP);
    if game.phase == Phase::Knocking {
        // Seen from above, a pillar lengthens as it swings down.
        let length = (game.chart.scale + 4) * game.effort / WATCHED_KNOCK;
        move_origin(game, canvas, game.pillar);
        canvas.pillar(0, 0, 64 * game.facing as i32 + (WATCHED_KNOCK - game.effort) / 2, length);
    } else {
        move_origin(game, canvas, game.cave.goal);
        canvas.tile(art::maze::MARKS, GOAL_MARK, -4, -4);
        if clock & 24 != 0 {
            move_origin(game, canvas, game.walker);
            canvas.tile(art::maze::MARKS, WALKER_MARK, -4, -4);
        }
    }
}

/// Puts the origin on the middle of a square of the chart.
fn move_origin(game: &DarkMaze, canvas: &mut Canvas, spot: Spot) {
    canvas.origin_x = game.chart.x_of(spot);
    canvas.origin_y = game.chart.y_of(spot);
}

fn draw_heading(game: &DarkMaze, canvas: &mut Canvas) {
    let heading = lookup_text!(game.phase, {
        Phase::Knocking => "Pillars fall",
        Phase::Surveying => "A maze!",
        Phase::Walking => "{time} {clock}    Steps {number}",
        Phase::Won => "{time} {clock}   Steps {number}, least {number}",
        Phase::Lost => "{time} {clock}   Steps {number}, least {number}",
    });
    canvas.header(heading, &[game.time(), game.steps, game.shortest]);
    canvas.fill(3, 4, game.torch / 30, 3, Paint::WHITE);
    if game.banner > 0 {
        let result = if game.phase == Phase::Won { text!("GOAL!!") } else { text!("Too late") };
        canvas.banner(result, 64, 22);
    }
}
