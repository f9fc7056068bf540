//! Draws the level screen, or a level between two of its moments.

use super::{
    ending,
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
        Canvas, MIDDLE, Paint, SCREEN, Sheet, Style,
        art::{
            self,
            tower::{fixtures, hats, hero, warden},
        },
    },
    lookup::{lookup, texts},
    maze::Square,
    spell::swing_angle,
    text,
};

const BEAT: i32 = stage::BEAT as i32;
const BREATH_FRAMES: i32 = 16;
/// Corners of chambers along a side of the largest maze.
const CORNERS: i32 = LARGEST as i32 + 1;
const GOAL_TOP: i32 = 13;
/// A lesson has two lines from here. A board of four chambers leaves only the second free.
const LESSON_TOP: i32 = 131;
/// The first lesson is worded for the pad and for the pointer by turns, each this long.
const LESSON_FRAMES: i32 = 256;

texts! {
    /// What one of the first levels teaches.
    enum Lesson {
        Open: "\nHold {Z}, aim at a wall, let go",
        Shut: "\nFlip a gap to shut it",
        Wait: "\nWait for the Warden",
        Sweep: "\nSweep it with a wall to get by",
        Point: "Tap a room to step, a wall\nto flip, the hero to wait",
    }
}

impl Lesson {
    fn of(level: usize, clock: i32) -> Option<Self> {
        match level {
            0 if clock & LESSON_FRAMES != 0 => Some(Self::Point),
            0 => Some(Self::Open),
            1 => Some(Self::Shut),
            2 => Some(Self::Wait),
            3 => Some(Self::Sweep),
            _ => None,
        }
    }
}

texts! {
    enum Footer {
        Chased: "{X} Wait  {Z} Undo  Hold {X} Again",
        Caught: "Caught!  {Z} Undo  {X} Again",
        Escaped: "Escaped!  {Z} Undo  {X} Next",
        Perfect: "Perfect!  {Z} Undo  {X} Next",
        FirstTurn: "{X} Wait  {Z} Levels",
        List: "{X} Play  {Z} Back",
    }
}

pub(super) fn draw(game: &Escape, canvas: &mut Canvas, scene: &Scene) {
    let has_ended = game.ending_frames > 0;
    canvas.backdrop(if has_ended { ending::SKY } else { art::tower::VAULTS }, 0, 0);
    if game.page == Page::List {
        draw_list(game, canvas);
    } else if has_ended {
        ending::draw(&game.progress, canvas, scene);
    } else {
        draw_level(game, canvas, scene.clock);
    }
}

pub(super) fn footer(game: &Escape) -> &'static [u8] {
    let puzzle = &game.puzzle;
    let footer = match puzzle.now.outcome {
        _ if game.page == Page::List => Footer::List,
        Outcome::Chased if game.can_undo() || game.is_extra() => Footer::Chased,
        Outcome::Chased => Footer::FirstTurn,
        Outcome::Caught => Footer::Caught,
        Outcome::Escaped if puzzle.is_at_par(puzzle.turns) => Footer::Perfect,
        Outcome::Escaped => Footer::Escaped,
    };
    footer.text()
}

fn draw_list(game: &Escape, canvas: &mut Canvas) {
    canvas.header(text!("{gem} Solved   {heart} At par"), &[]);
    for level in 0..LEVELS.len() {
        let x = level as i32 % COLUMNS * COLUMN_WIDTH;
        let y = LIST_TOP + level as i32 / COLUMNS * ROW_HEIGHT;
        let is_open = level <= game.progress.last_open;
        let border = if level == game.level { Paint::WHITE } else { Paint::BLACK };
        canvas.boxed(x, y, COLUMN_WIDTH, ROW_HEIGHT, border, Paint::shade(is_open.into()));
        let label = match game.progress.mark(level) {
            mark::PERFECT => text!("{number}\n{heart}"),
            mark::SOLVED => text!("{number}\n{gem}"),
            _ => text!("{number}\n "),
        };
        let style = Style::DARK.when(!is_open) | Style::CENTER;
        canvas.number(label, level as u32 + 1, x + 8, y + 3, style);
    }
}

fn draw_level(game: &Escape, canvas: &mut Canvas, clock: i32) {
    if game.level == 0 {
        let goal = text!("Reach the door. The Warden\ntakes 2 steps to your 1");
        canvas.text(goal, MIDDLE, GOAL_TOP, Style::CENTER);
    }
    if let Some(lesson) = Lesson::of(game.level, clock) {
        canvas.text(lesson.text(), MIDDLE, LESSON_TOP, Style::CENTER);
    }
    canvas.origin_x = game.board.margin;
    canvas.origin_y += game.board.margin;
    let frame = game.stage.motion().unwrap_or(0).into();
    draw_maze(game, frame, canvas, clock);
    draw_actors(game, frame, canvas, clock / BREATH_FRAMES % 2);
    canvas.reset();
    if game.page == Page::Level {
        let Puzzle { now, turns, par, .. } = &game.puzzle;
        let values = [game.level as u32 + 1, now.charges.into(), *turns as u32, *par as u32];
        let header = text!("Level {number}   {charge}{number}   Turn {number}   Par {number}");
        let unnumbered = (&header[text!("Level {number}   ").len()..], &values[1..]);
        let (header, values) = if game.is_extra() { unnumbered } else { (header, &values[..]) };
        canvas.header(header, values);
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
    canvas.tile(art::tower::WARDEN, pose, x, y);
    // A star for each turn that it will yet miss.
    canvas.text(&text!("{star}{star}")[..stunned.into()], x + 8, y - 2, Style::CENTER);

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
    canvas.tile(sheet, frame, at(chamber.x), at(chamber.y));
}

/// Where a 16-pixel sprite starts, some frames into a step between two columns or rows.
#[inline(never)]
fn glide(from: i32, to: i32, frame: i32, pitch: i32) -> i32 {
    (from * BEAT + (to - from) * frame.clamp(0, BEAT)) * pitch / (2 * BEAT) + WALL / 2 - 8
}
