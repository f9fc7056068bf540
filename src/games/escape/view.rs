//! Draws the level screen, or a level between two of its moments.

use super::{
    layout::{COLUMN_WIDTH, COLUMNS, LIST_TOP, ROW_HEIGHT, WALL},
    levels::{LARGEST, LEVELS},
    progress::mark,
    puzzle::{Outcome, Puzzle},
    round::{Escape, Page},
    stage,
    turn::Turn,
};
use crate::{
    games::Scene,
    gfx::{
        Canvas, Paint, SCREEN, Sheet, Style,
        art::{
            self,
            tower::{fixtures, hats, hero, warden},
        },
    },
    lookup::{lookup, lookup_text},
    maze::Square,
    spell::swing_angle,
    text,
};

const BEAT: i32 = stage::BEAT as i32;
/// The preview's ghost of a wall moves this seldom.
const GHOST_STEP_FRAMES: i32 = 4;
const BREATH_FRAMES: i32 = 16;
/// Corners of chambers along a side of the largest maze.
const CORNERS: i32 = LARGEST as i32 + 1;
const VERDICT_TOP: i32 = 68;
const LESSON_TOP: i32 = 140;

/// What one of the first levels teaches.
#[derive(Clone, Copy)]
enum Lesson {
    Open,
    Shut,
    Wait,
    Sweep,
}

impl Lesson {
    fn of(level: usize) -> Option<Self> {
        match level {
            0 => Some(Self::Open),
            1 => Some(Self::Shut),
            2 => Some(Self::Wait),
            3 => Some(Self::Sweep),
            _ => None,
        }
    }

    fn text(self) -> &'static [u8] {
        lookup_text!(self, {
            Self::Open => "Hold {Z}, aim at a wall, let go",
            Self::Shut => "Aim at a gap to shut it",
            Self::Wait => "Wait for the Warden",
            Self::Sweep => "Sweep it with a wall to get by",
        })
    }
}

#[derive(Clone, Copy)]
enum Footer {
    Chased,
    Caught,
    Escaped,
    FirstTurn,
    List,
}

pub(super) fn draw(game: &Escape, canvas: &mut Canvas, scene: &Scene) {
    if game.page == Page::List {
        draw_list(game, canvas);
    } else {
        draw_level(game, canvas, scene.clock);
    }
    let Puzzle { now, turns, par, .. } = &game.puzzle;
    let values = [game.level as u32 + 1, now.charges.into(), *turns as u32, *par as u32];
    let header = text!("Level {number}   {charge}{number}   Turn {number}   Par {number}");
    canvas.header(header, &values);
}

pub(super) fn footer(game: &Escape) -> &'static [u8] {
    let footer = match game.puzzle.now.outcome {
        _ if game.page == Page::List => Footer::List,
        _ if game.puzzle.turns == 0 => Footer::FirstTurn,
        Outcome::Chased => Footer::Chased,
        Outcome::Caught => Footer::Caught,
        Outcome::Escaped => Footer::Escaped,
    };
    lookup_text!(footer, {
        Footer::Chased => "{X} Wait  {Z} Undo  Hold {X} Again",
        Footer::Caught => "Caught!  {Z} Undo  {X} Again",
        Footer::Escaped => "{X} Next  {Z} Undo",
        Footer::FirstTurn => "{X} Wait  {Z} Levels",
        Footer::List => "{X} Play",
    })
}

fn draw_list(game: &Escape, canvas: &mut Canvas) {
    for level in 0..LEVELS.len() {
        let x = level as i32 % COLUMNS * COLUMN_WIDTH;
        let y = LIST_TOP + level as i32 / COLUMNS * ROW_HEIGHT;
        let is_open = level <= game.progress.last_open;
        let border = if level == game.level { Paint::WHITE } else { Paint::BLACK };
        canvas.boxed(x, y, COLUMN_WIDTH, ROW_HEIGHT, border, Paint::shade(is_open.into()));
        let label = match game.progress.mark(level) {
            mark::PERFECT => text!("{number}\n{star}"),
            mark::SOLVED => text!("{number}\n{gem}"),
            _ => text!("{number}\n "),
        };
        let style = Style::DARK.when(!is_open) | Style::CENTER;
        canvas.number(label, level as u32 + 1, x + 8, y + 3, style);
    }
}

fn draw_level(game: &Escape, canvas: &mut Canvas, clock: i32) {
    let puzzle = &game.puzzle;
    canvas.backdrop(art::tower::VAULTS, 0, 0);
    if let Some(lesson) = Lesson::of(game.level) {
        canvas.text(lesson.text(), SCREEN / 2, LESSON_TOP, Style::CENTER);
    }
    canvas.origin_x = game.board.margin;
    canvas.origin_y += game.board.margin;
    let frame = game.stage.motion().unwrap_or(0).into();
    draw_maze(game, frame, canvas, clock / GHOST_STEP_FRAMES * GHOST_STEP_FRAMES);
    draw_actors(game, frame, canvas, clock / BREATH_FRAMES % 2);
    canvas.reset();
    if puzzle.now.outcome == Outcome::Escaped {
        let is_perfect = puzzle.is_at_par(puzzle.turns);
        let verdict = if is_perfect { text!("Perfect!") } else { text!("Escaped!") };
        canvas.banner(verdict, VERDICT_TOP, 22);
    }
}

/// The floor and the walls, `frame` frames into the next turn.
fn draw_maze(game: &Escape, frame: i32, canvas: &mut Canvas, clock: i32) {
    let (grid, Puzzle { maze, now, next, .. }) = (game.board.grid(), &game.puzzle);
    let span = SCREEN - 2 * game.board.margin;
    canvas.rounded(0, 0, span, span, Paint::LIGHT);
    canvas.fill(3, 3, span - 6, span - 6, Paint::DARK);
    if let (Turn::Flip(side), 0) = (game.turn, frame) {
        grid.preview(canvas, now.hero.towards(side, 1), next.swing().copied(), clock);
    }
    for corner in 0..CORNERS * CORNERS {
        let pillar = Square { x: corner % CORNERS * 2, y: corner / CORNERS * 2 };
        let Some(side) = maze.fallen(pillar) else { continue };
        let angle = match next.swing() {
            Some(topple) if topple.pillar == pillar => swing_angle(topple, frame.min(BEAT), BEAT),
            _ => side.angle(),
        };
        grid.ray(canvas, pillar, angle, grid.wall, Paint::LIGHT);
        grid.fill(canvas, pillar, 1, Paint::LIGHT);
        grid.fill(canvas, pillar, -1, Paint::BLACK);
    }
}

/// The door, the footprints, the Warden and the hero, `frame` frames into the next turn.
fn draw_actors(game: &Escape, frame: i32, canvas: &mut Canvas, breath: i32) {
    let Puzzle { now, next, door, .. } = &game.puzzle;
    let along = |from, to, frame| glide(from, to, frame, game.board.pitch);
    draw_on_floor(game, canvas, art::tower::FIXTURES, fixtures::OPEN_DOOR, door);
    draw_on_floor(game, canvas, art::escape::FOOTPRINTS, 0, &next.halfway);
    draw_on_floor(game, canvas, art::escape::FOOTPRINTS, 0, &next.warden);

    let (from, to, stride) = match frame - 2 * BEAT {
        ..0 => (&now.warden, &next.halfway, frame - BEAT),
        stride => (&next.halfway, &next.warden, stride),
    };
    let (x, y) = (along(from.x, to.x, stride), along(from.y, to.y, stride) - breath);
    let stunned = if frame < BEAT { now.stunned } else { next.stunned };
    let pose = if stunned == 0 { warden::AWAKE.nth(breath as usize) } else { warden::STUNNED };
    canvas.sprite(art::tower::WARDEN, pose, x, y, Style::PLAIN);
    if stunned > 0 {
        // A star for each turn that it will yet miss.
        let stars = if stunned == 1 { text!("{star}") } else { text!("{star}{star}") };
        canvas.text(stars, x + 8, y - 2, Style::CENTER);
    }

    // The hero winces, or cheers, at what is foreseen.
    let pose = lookup!(next.outcome, {
        Outcome::Chased => hero::STAND,
        Outcome::Caught => hero::HURT,
        Outcome::Escaped => hero::CHEER,
    });
    let (x, y) = (along(now.hero.x, next.hero.x, frame) + 4, along(now.hero.y, next.hero.y, frame));
    canvas.tile(art::tower::HERO, pose, x, y + 7);
    canvas.tile(art::tower::HATS, hats::SEAT.nth(0), x, y + 1);
}

fn draw_on_floor(game: &Escape, canvas: &mut Canvas, sheet: Sheet, frame: usize, chamber: &Square) {
    let at = |line| glide(line, line, 0, game.board.pitch);
    canvas.sprite(sheet, frame, at(chamber.x), at(chamber.y), Style::PLAIN);
}

/// Where a 16-pixel sprite starts, some frames into a step between two columns or rows.
#[inline(never)]
fn glide(from: i32, to: i32, frame: i32, pitch: i32) -> i32 {
    (from * BEAT + (to - from) * frame.clamp(0, BEAT)) * pitch / (2 * BEAT) + WALL / 2 - 8
}
