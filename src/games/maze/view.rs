//! Draws the walker's pool of light, or the chart.

use super::{
    cave::{Ground, Spot},
    chart,
    rules::{DarkMaze, FALL, Phase, SHRINE_FRAMES, SQUARE, TORCH_FRAMES},
};
use crate::{
    games::{Round, Scene},
    geometry::Side,
    gfx::{Canvas, Paint, SCREEN, Style, art},
};

const MIDDLE: i32 = SCREEN / 2;
/// The floor in full light, in half light and at the edge of the dark.
const FLOORS: [Paint; 3] = [Paint::DARK, Paint::DARK.mix(Paint::BLACK), Paint::BLACK];
const HINT_ARROWS: i32 = 3;

/// The frames of `things.png` that come before those of the [`Ground`].
const WALKER_POSES: usize = 2;

pub(super) fn draw(game: &DarkMaze, canvas: &mut Canvas, scene: &Scene) {
    if game.chart_open {
        draw_chart(game, canvas, scene.clock);
    } else {
        draw_surroundings(game, canvas, scene.clock);
        draw_walker(game, canvas, scene.clock);
    }
    canvas.reset();
    scene.particles.draw(canvas);
    draw_heading(game, canvas);
}

fn draw_surroundings(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    // A torch's light swells as it is taken and shrinks as it dies.
    let swell = game.torch.min(2 * (TORCH_FRAMES - game.torch)).min(SQUARE);
    let reach = 5 * SQUARE / 2 + swell;
    canvas.clip(MIDDLE - reach, MIDDLE - reach, 2 * reach, 2 * reach);
    let flicker = clock / 8 % 3;
    let (lag_x, lag_y) = (game.facing.dx() * game.lag, game.facing.dy() * game.lag);
    for row in -4..5 {
        for column in -4..5 {
            let (x, y) = (column * SQUARE + lag_x, row * SQUARE + lag_y);
            if x.abs().max(y.abs()) >= reach + SQUARE / 2 {
                continue;
            }
            let gloom = ((x * x + y * y) as u32 / (reach * (reach / 3 + 2 + flicker)) as u32).min(2)
                as usize;
            let (x, y) = (MIDDLE - SQUARE / 2 + x, MIDDLE - SQUARE / 2 + y);
            let spot = game.walker.moved(column, row);
            let ground = game.cave.ground(spot);
            if ground == Ground::Wall {
                canvas.sprite(art::maze::WALL, gloom, x, y, Style::PLAIN);
                continue;
            }
            canvas.fill(x, y, SQUARE, SQUARE, FLOORS[gloom]);
            if game.cave.ground(spot.moved(0, -1)) == Ground::Wall {
                canvas.sprite(art::maze::FACE, gloom, x, y, Style::PLAIN);
            }
            if ground != Ground::Floor {
                let style = Style::MIRROR.when(ground == Ground::Torch && clock & 8 == 0);
                let frame = WALKER_POSES + ground as usize - Ground::Goal as usize;
                canvas.sprite(art::maze::THINGS, frame, x + 2, y + 3, style);
            }
        }
    }

    let (mut spot, mut x, mut y) = (game.walker, MIDDLE + lag_x, MIDDLE + lag_y);
    for _ in 0..HINT_ARROWS {
        if game.hint > 0 && spot != game.cave.goal {
            let way = game.cave.way(spot);
            (spot, x, y) = (spot.towards(way), x + way.dx() * SQUARE, y + way.dy() * SQUARE);
            canvas.tile(art::maze::MARKS, way as usize, x - 4, y - 3 - clock / 8 % 2);
        }
    }
}

fn draw_walker(game: &DarkMaze, canvas: &mut Canvas, _clock: i32) {
    let hop = i32::from(game.lag > SQUARE / 2);
    let style = Style::MIRROR.when(game.facing == Side::Left);
    canvas.sprite(art::maze::THINGS, game.steps as usize % 2, MIDDLE - 8, MIDDLE - 8 - hop, style);
}

fn draw_chart(game: &DarkMaze, canvas: &mut Canvas, clock: i32) {
    let chart = &game.cave.chart;
    for (y, row) in (chart::TOP..).zip(&chart.rows) {
        let (mut start, mut shade) = (0, 0);
        for x in 0..128 {
            let next = row[x as usize / 4] >> (2 * (x & 3)) & 3;
            if next != shade {
                if shade != 0 {
                    canvas.fill(16 + start, y, x - start, 1, Paint::shade(shade));
                }
                (start, shade) = (x, next);
            }
        }
    }
    if game.phase == Phase::Knocking {
        // Seen from above, a falling pillar lengthens, ever faster.
        let (x, y) = chart.on_screen(game.pen);
        let length = (chart.scale + 4) * game.effort / FALL;
        canvas.pillar(x, y, 64 * game.facing as i32 + (FALL - game.effort) / 2, length);
    } else {
        draw_mark(game, canvas, game.cave.goal, 4);
        if clock & 24 != 0 {
            draw_mark(game, canvas, game.walker, 5);
        }
    }
}

fn draw_mark(game: &DarkMaze, canvas: &mut Canvas, spot: Spot, frame: usize) {
    let (x, y) = game.cave.chart.on_screen(spot);
    canvas.tile(art::maze::MARKS, frame, x - 4, y - 4);
}

fn draw_heading(game: &DarkMaze, canvas: &mut Canvas) {
    if game.phase == Phase::Walking {
        let in_shrine = game.round == Round::Shrine;
        let time = if in_shrine { SHRINE_FRAMES - game.frames } else { game.frames };
        canvas.band(-1, 12);
        canvas.number(b"Steps #", game.steps, 3, 2, Style::PLAIN);
        canvas.number(b"% \\", time, SCREEN - 3, 2, Style::RIGHT);
        canvas.fill(65, 4, game.torch / 30, 3, Paint::WHITE);
        canvas.footer(match in_shrine {
            true => b"<>^_ Walk   ] Map   [ Hint -10s",
            false => b"<>^_ Walk   ] Map   [ Hint",
        });
        return;
    }
    let title: &[u8] = match game.phase {
        Phase::Won => b"GOAL!!",
        Phase::Lost => b"Too late",
        _ => b"Pillars fall",
    };
    canvas.band(-1, 22);
    canvas.text(title, 4, 4, Style::BIG);
    if matches!(game.phase, Phase::Won | Phase::Lost) {
        let steps: &[u8] = if game.helped { b"* Steps #" } else { b"Steps #" };
        canvas.number(steps, game.steps, SCREEN - 3, 2, Style::LIGHT | Style::RIGHT);
        canvas.number(b"Shortest #", game.shortest, SCREEN - 3, 11, Style::RIGHT);
    } else {
        canvas.footer(b"Hold [ Hurry");
    }
}
