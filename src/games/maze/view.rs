//! Draws the walker's pool of light, or the chart.

use super::{
    cave::{Ground, Spot},
    making::WATCHED_KNOCK,
    reveal::REVEAL_FRAMES,
    rules::{DarkMaze, Phase},
    walking::{SQUARE, TORCH_FRAMES},
};
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{
        Canvas, MIDDLE, Paint, Style,
        art::maze::{MARKS, THINGS, marks, things},
    },
    lookup::lookup_text,
    maze::Square,
    spell::Grid,
    text,
};

/// The lantern's light reaches this many squares each way, with a torch and during a step.
const FURTHEST_SQUARE: i32 = 4;
/// Squares of this size on the chart have space for a lit edge and a shadow.
const BEVELLED: i32 = 8;

/// How a square looks at some distance from the lantern.
struct Light {
    edge: Paint,
    stone: Paint,
    floor: Paint,
    /// The frame of the mark on a wall.
    carving: u8,
}

const FULL_LIGHT: Light = Light {
    edge: Paint::WHITE,
    stone: Paint::LIGHT,
    floor: Paint::DARK,
    carving: marks::CARVING as u8,
};
const HALF_LIGHT: Light = Light {
    edge: Paint::LIGHT,
    stone: Paint::LIGHT.mix(Paint::DARK),
    floor: Paint::DARK.mix(Paint::BLACK),
    carving: marks::DIM_CARVING as u8,
};
const GLOOM: Light = Light { stone: Paint::DARK, floor: Paint::DARK.sparse(), ..HALF_LIGHT };

pub(super) fn draw(game: &DarkMaze, canvas: &mut Canvas, scene: &Scene) {
    if game.chart_open {
        draw_chart(game, canvas, scene.clock);
    } else {
        draw_surroundings(game, canvas, scene.clock);
    }
    canvas.reset();
    scene.particles.draw(canvas);
    draw_captions(game, canvas);
}

fn draw_surroundings(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    // A torch's light swells as it is taken and shrinks as it dies.
    let swell = game.torch.min(2 * (TORCH_FRAMES - game.torch)).min(SQUARE);
    let reach = 5 * SQUARE / 2 + swell;
    canvas.clip(MIDDLE - reach, MIDDLE - reach, 2 * reach, 2 * reach);
    let falloff = reach * (reach / 3 + 2 + (clock >> 3 & 1));
    let (lag_x, lag_y) = (game.facing.dx() * game.lag, game.facing.dy() * game.lag);
    for row in -FURTHEST_SQUARE..FURTHEST_SQUARE + 1 {
        for column in -FURTHEST_SQUARE..FURTHEST_SQUARE + 1 {
            let (x, y) = (column * SQUARE + lag_x, row * SQUARE + lag_y);
            let distance = x * x + y * y;
            let light = if distance <= falloff {
                &FULL_LIGHT
            } else if distance <= 2 * falloff {
                &HALF_LIGHT
            } else {
                &GLOOM
            };
            (canvas.origin_x, canvas.origin_y) = (MIDDLE - SQUARE / 2 + x, MIDDLE - SQUARE / 2 + y);
            draw_square(game, canvas, game.walker.moved(column, row), light, clock);
        }
    }

    (canvas.origin_x, canvas.origin_y) = (MIDDLE, MIDDLE);
    let hop = i32::from(game.lag > SQUARE / 2);
    let style = Style::MIRROR.when(game.facing == Side::Left);
    canvas.sprite(THINGS, things::WALKER.cycle(game.steps as usize), -8, -8 - hop, style);
    if game.hint > 0 {
        let (way, far) = (game.cave.way(game.walker), 13 + (clock >> 2 & 3));
        let (x, y) = (way.dx() * far - 4, way.dy() * far - 4);
        let arrow = match way {
            Side::Right => marks::RIGHT,
            Side::Down => marks::DOWN,
            Side::Left => marks::LEFT,
            Side::Up => marks::UP,
        };
        canvas.tile(MARKS, arrow, x, y);
    }
}

/// One square, with the origin at its corner.
fn draw_square(game: &DarkMaze, canvas: &mut Canvas, spot: Spot, light: &Light, clock: i32) {
    let ground = game.cave.ground(spot);
    if ground == Ground::Wall {
        canvas.fill(0, 0, SQUARE - 1, SQUARE - 1, light.edge);
        canvas.fill(1, 1, SQUARE - 2, SQUARE - 2, light.stone);
        return canvas.tile(MARKS, light.carving.into(), 6, 6);
    }
    // A wall casts a shadow on the square below it.
    let shadow = if game.cave.ground(spot.moved(0, -1)) == Ground::Wall { 4 } else { 0 };
    canvas.fill(0, shadow, SQUARE, SQUARE - shadow, light.floor);
    if matches!(ground, Ground::PrintsAcross | Ground::PrintsDown) {
        let prints =
            if ground == Ground::PrintsAcross { marks::PRINTS_ACROSS } else { marks::PRINTS_DOWN };
        canvas.tile(MARKS, prints, 6, 7);
    } else if matches!(ground, Ground::Goal | Ground::Torch) {
        let thing = if ground == Ground::Goal { things::STAIRS } else { things::TORCH };
        canvas.sprite(THINGS, thing, 2, 3, Style::MIRROR.when(clock & 8 == 0));
    }
}

fn draw_chart(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    (canvas.origin_x, canvas.origin_y) = game.chart.corner();
    let grid = Grid { pitch: 2 * game.chart.scale, wall: game.chart.scale };
    for y in 0..game.cave.width {
        for x in 0..game.cave.width {
            draw_charted_square(game, canvas, grid, Square { x, y });
        }
    }
    if game.phase != Phase::Knocking {
        draw_mark(canvas, grid, game.cave.goal, marks::GOAL);
        if clock & 24 != 0 {
            draw_mark(canvas, grid, game.walker, marks::WALKER);
        }
    } else if let Some(side) = game.cave.maze.fallen(game.pillar) {
        // Seen from above, a pillar lengthens as it swings down.
        let length = (grid.wall + 4) * game.effort / WATCHED_KNOCK;
        let angle = side.angle() + (WATCHED_KNOCK - game.effort) / 2;
        canvas.pillar(grid.middle(game.pillar.x), grid.middle(game.pillar.y), angle, length);
    }
}

/// A wall as a block, and a path as a dot.
fn draw_charted_square(game: &DarkMaze, canvas: &mut Canvas, grid: Grid, square: Square) {
    let size = grid.wall;
    let (inset, paint) = match game.cave.ground(Spot::of(square)) {
        Ground::PrintsAcross | Ground::PrintsDown => ((size - 1) / 3, Paint::LIGHT),
        Ground::Shortest => ((size - 1) / 3, Paint::WHITE),
        _ if !game.chart.has_wall(square) => return,
        _ if size < BEVELLED => (0, Paint::DARK),
        _ => {
            canvas.fill(square.x * size, square.y * size, size - 1, size - 1, Paint::LIGHT);
            (1, Paint::DARK)
        }
    };
    grid.fill(canvas, square, -inset, paint);
}

fn draw_mark(canvas: &mut Canvas, grid: Grid, spot: Spot, frame: usize) {
    canvas.tile(MARKS, frame, grid.middle(spot.x()) - 4, grid.middle(spot.y()) - 4);
}

fn draw_captions(game: &DarkMaze, canvas: &mut Canvas) {
    let heading = lookup_text!(game.phase, {
        Phase::Knocking => "Pillars fall",
        Phase::Surveying => "A maze!",
        Phase::Walking => "{clock} {time}    Steps {number}",
        Phase::Won => "{clock} {time}   Steps {number}, least {number}",
        Phase::Lost => "{clock} {time}   Steps {number}, least {number}",
    });
    canvas.header(heading, &[game.time(), game.steps, game.shortest]);
    canvas.header_gauge(game.torch, TORCH_FRAMES);
    if matches!(game.phase, Phase::Won | Phase::Lost) && game.revealed < REVEAL_FRAMES {
        let result = if game.phase == Phase::Won { text!("GOAL!!") } else { text!("Too late") };
        canvas.banner(result, 64, 22);
    }
}
