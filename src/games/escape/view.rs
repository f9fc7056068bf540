//! Draws the level screen, or a level between two of its moments.

use super::{
    Escape, Outcome, Page, Puzzle, Turn,
    layout::{COLUMN_WIDTH, COLUMNS, LIST_TOP, ROW_HEIGHT, WALL},
    levels::{LARGEST, LEVELS},
    round::BEAT,
};
use crate::{
    games::Scene,
    gfx::{Canvas, Paint, SCREEN, Sheet, Style, art, field},
    lookup::lookup,
    maze::Square,
    spell::swing_angle,
    text,
};

/// A maze at rest is drawn this seldom, for the preview and the Warden's breath.
const TICK_FRAMES: i32 = 4;
const BREATH_FRAMES: i32 = 4 * TICK_FRAMES;
/// Corners of chambers along a side of the largest maze.
const CORNERS: i32 = LARGEST as i32 + 1;
const VERDICT_TOP: i32 = 68;
const LESSON_TOP: i32 = 140;
/// A line for each of the first levels.
const LESSONS: &[u8] = text!(
    "Hold {Z}, aim at a wall, let go\nAim at a gap to shut it\n\
    Wait for the Warden\nSweep it with a wall to get by"
);
/// Three bytes for each value of a level's mark.
const LABELS: &[u8] = text!("{number}\n {number}\n{gem}{number}\n {number}\n{star}");

/// Frames of Tower's `hero.png`.
#[derive(Clone, Copy)]
enum HeroPose {
    Stand,
    Hurt = 7,
    Cheer = 12,
}

/// Frames of Tower's `warden.png`.
#[derive(Clone, Copy)]
enum WardenPose {
    /// The first of two.
    Awake = 1,
    Stunned = 3,
}

/// A frame of Tower's `fixtures.png`, which comes with its backdrop.
const OPEN_DOOR: usize = 1;

#[derive(Clone, Copy)]
enum Footer {
    Chased,
    Caught,
    Escaped,
    FirstTurn,
    List,
}

pub(super) fn draw(game: &Escape, canvas: &mut Canvas, scene: &Scene) {
    let whole = scene.redraws(game.idle == 0, canvas);
    if whole {
        if game.page == Page::List {
            draw_list(game, canvas);
        } else {
            canvas.backdrop(art::tower::VAULTS, 0, 0);
            canvas.text(field(LESSONS, b'\n', game.level), SCREEN / 2, LESSON_TOP, Style::CENTER);
        }
        draw_header(game, canvas);
    }
    if game.page != Page::List && (whole || game.pace != 0 || scene.clock % TICK_FRAMES == 0) {
        canvas.origin_x = game.board.margin;
        canvas.origin_y += game.board.margin;
        draw_maze(game, canvas, scene.clock / TICK_FRAMES * TICK_FRAMES);
        draw_actors(game, canvas, scene.clock / BREATH_FRAMES % 2);
        if game.puzzle.now.outcome == Outcome::Escaped {
            let is_perfect = game.puzzle.turns == game.puzzle.par;
            let verdict = if is_perfect { text!("Perfect!") } else { text!("Escaped!") };
            canvas.reset();
            canvas.band(VERDICT_TOP, 22);
            canvas.text(verdict, SCREEN / 2, VERDICT_TOP + 5, Style::BIG | Style::CENTER);
        }
    }
}

fn draw_header(game: &Escape, canvas: &mut Canvas) {
    let Puzzle { now, turns, par, .. } = &game.puzzle;
    let values = [game.level as u32 + 1, now.charges.into(), *turns as u32, *par as u32];
    let header = text!("Level {number}   {charge}{number}   Turn {number}   Par {number}");
    canvas.band(-1, 12);
    canvas.numbers(header, &values, SCREEN / 2, 2, Style::CENTER);
}

pub(super) fn footer(game: &Escape) -> &'static [u8] {
    let footer = match game.puzzle.now.outcome {
        _ if game.page == Page::List => Footer::List,
        _ if game.puzzle.turns == 0 => Footer::FirstTurn,
        outcome => lookup!(outcome, {
            Outcome::Chased => Footer::Chased,
            Outcome::Caught => Footer::Caught,
            Outcome::Escaped => Footer::Escaped,
        }),
    };
    lookup!(footer, {
        Footer::Chased => text!("{X} Wait  {Z} Undo  Hold {X} Again"),
        Footer::Caught => text!("Caught!  {Z} Undo  {X} Again"),
        Footer::Escaped => text!("{X} Next  {Z} Undo"),
        Footer::FirstTurn => text!("{X} Wait  {Z} Levels"),
        Footer::List => text!("{X} Play"),
    })
}

fn draw_list(game: &Escape, canvas: &mut Canvas) {
    for level in 0..LEVELS.len() {
        let x = level as i32 % COLUMNS * COLUMN_WIDTH;
        let y = LIST_TOP + level as i32 / COLUMNS * ROW_HEIGHT;
        let is_open = level <= game.progress.last_open;
        let border = if level == game.level { Paint::WHITE } else { Paint::BLACK };
        canvas.boxed(x, y, COLUMN_WIDTH, ROW_HEIGHT, border, Paint::shade(is_open.into()));
        let label = &LABELS.as_chunks::<3>().0[usize::from(game.progress.mark(level))];
        canvas.number(
            label,
            level as u32 + 1,
            x + 8,
            y + 3,
            Style::DARK.when(!is_open) | Style::CENTER,
        );
    }
}

fn draw_maze(game: &Escape, canvas: &mut Canvas, clock: i32) {
    let (grid, Puzzle { maze, now, next, .. }) = (game.board.grid(), &game.puzzle);
    let span = SCREEN - 2 * game.board.margin;
    canvas.rounded(0, 0, span, span, Paint::LIGHT);
    canvas.fill(3, 3, span - 6, span - 6, Paint::DARK);
    if let (Turn::Flip(side), 0) = (game.turn, game.phase) {
        let plan = game.allowed.then_some(next.topple);
        grid.preview(canvas, now.hero.towards(side, 1), plan, clock);
    }
    for corner in 0..CORNERS * CORNERS {
        let pillar = Square { x: corner % CORNERS * 2, y: corner / CORNERS * 2 };
        let Some(side) = maze.fallen(pillar) else { continue };
        let angle = if pillar == next.topple.pillar {
            swing_angle(&next.topple, game.phase.min(BEAT), BEAT)
        } else {
            64 * side as i32
        };
        grid.ray(canvas, pillar, angle, grid.wall, Paint::LIGHT);
        grid.fill(canvas, pillar, 1, Paint::LIGHT);
        grid.fill(canvas, pillar, -1, Paint::BLACK);
    }
}

fn draw_actors(game: &Escape, canvas: &mut Canvas, breath: i32) {
    let Puzzle { now, next, door, .. } = &game.puzzle;
    let along = |from, to, frame| glide(from, to, frame, game.board.pitch);
    let mut mark = |sheet: Sheet, frame: usize, at: &Square| {
        canvas.sprite(sheet, frame, along(at.x, 0, 0), along(at.y, 0, 0), Style::PLAIN);
    };
    mark(art::tower::FIXTURES, OPEN_DOOR, door);
    mark(art::escape::FOOTPRINTS, 0, &next.halfway);
    mark(art::escape::FOOTPRINTS, 0, &next.warden);

    let (from, to, frame) = match game.phase - 2 * BEAT {
        ..0 => (&now.warden, &next.halfway, game.phase - BEAT),
        frame => (&next.halfway, &next.warden, frame),
    };
    let (x, y) = (along(from.x, to.x, frame), along(from.y, to.y, frame) - breath);
    let stunned = usize::from(if game.phase < BEAT { now } else { next }.stunned);
    let pose = if stunned == 0 {
        WardenPose::Awake as usize + breath as usize
    } else {
        WardenPose::Stunned as usize
    };
    canvas.sprite(art::tower::WARDEN, pose, x, y, Style::PLAIN);
    // A star for each turn that it will yet miss.
    canvas.text(&text!("{star}{star}")[..stunned], x + 8, y - 2, Style::CENTER);

    // The hero winces, or cheers, at what is foreseen.
    let pose = lookup!(next.outcome, {
        Outcome::Chased => HeroPose::Stand,
        Outcome::Caught => HeroPose::Hurt,
        Outcome::Escaped => HeroPose::Cheer,
    });
    let (x, y) = (
        along(now.hero.x, next.hero.x, game.phase) + 4,
        along(now.hero.y, next.hero.y, game.phase),
    );
    canvas.tile(art::tower::HERO, pose as usize, x, y + 7);
    canvas.tile(art::tower::HATS, 0, x, y + 1);
}

/// Where a 16-pixel sprite starts, some frames into a step between two columns or rows.
#[inline(never)]
fn glide(from: i32, to: i32, frame: i32, pitch: i32) -> i32 {
    (from * BEAT + (to - from) * frame.clamp(0, BEAT)) * pitch / (2 * BEAT) + WALL / 2 - 8
}
