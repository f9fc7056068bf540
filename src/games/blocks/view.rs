//! Draws the wells and what stands around them.

use super::{
    board::{ALL_ROWS, COLUMNS, ROWS, STONE},
    captions::{Callout, Verdict},
    contest::{Contest, Mode, Outcome, RETRY_FRAMES},
    layout::{FLOOR, Layout},
    piece::{Bits, Kind, Piece},
    well::{Hold, Well},
};
use crate::{
    games::Scene,
    gfx::{Canvas, LINE_HEIGHT, Paint, SCREEN, Sheet, Style, art},
    text,
};

// Frames of a sheet of cells, after the seven kinds and stone.
const GHOST: usize = 8;
const FLASH: usize = 9;

/// Frames that the stack takes to close over cleared rows, or to rise on garbage.
const SETTLE_FRAMES: i32 = 12;
const FLASH_FRAMES: i32 = 4;
const CALLOUT_FRAMES: i32 = 70;
const HEADER_HEIGHT: i32 = 21;
const CLOCK_TOP: i32 = 123;
const NOTE_TOP: i32 = 100;
const PILLAR_HALF: i32 = 72;
/// The frame, x and y of each course of stone around a single well.
const MASONRY: [(u8, u8, u8); 5] = [(0, 0, 0), (0, 120, 0), (0, 0, 45), (1, 0, 135), (1, 120, 135)];

/// A piece that is shown outside the well.
#[derive(Clone, Copy)]
enum Preview {
    Held,
    /// The one that comes after this many others.
    Next(u8),
}

/// The x and y of each preview beside a single well.
const NICHES: [(Preview, u8, u8); 6] = [
    (Preview::Held, 20, 33),
    (Preview::Next(0), 142, 34),
    (Preview::Next(1), 142, 55),
    (Preview::Next(2), 142, 76),
    (Preview::Next(3), 142, 97),
    (Preview::Next(4), 142, 118),
];
/// The x of each preview above one of two wells.
const HEADER_PREVIEWS: [(Preview, u8); 4] =
    [(Preview::Held, 11), (Preview::Next(0), 33), (Preview::Next(1), 51), (Preview::Next(2), 69)];

/// Draws the whole screen.
pub fn draw(contest: &Contest, canvas: &mut Canvas, scene: &Scene) {
    let whole = scene.redraws(true, canvas);
    if whole {
        draw_surround(contest, scene, canvas);
    }
    let top = if contest.is_versus() {
        draw_gauges(contest, canvas);
        HEADER_HEIGHT
    } else {
        let played = contest.clock.max(0);
        let time = contest.last_frame.map_or(played, |last| last.get() as i32 - played);
        canvas.fill(0, CLOCK_TOP, 37, 7, Paint::BLACK);
        canvas.number(text!("{time}"), time as u32, 19, CLOCK_TOP, Style::CENTER);
        0
    };
    for side in 0..1 + usize::from(contest.mode.has_rival()) {
        let layout = contest.layout(side);
        canvas.wipe(layout.x(0), top, layout.x(COLUMNS) - layout.x(0), FLOOR - top);
        draw_well(contest, side, layout, canvas);
        scene.particles.draw(canvas);
    }
    if whole {
        canvas.reset();
        canvas.fill(0, FLOOR, SCREEN, 2, Paint::LIGHT);
    }
}

/// The pillars, and the previews and figures beside them.
fn draw_surround(contest: &Contest, scene: &Scene, canvas: &mut Canvas) {
    let (pillars, top): (&[u8], _) = if contest.is_versus() {
        draw_header(contest, 0, canvas);
        if contest.mode == Mode::Waiting {
            draw_invitation(contest, scene, canvas);
        } else {
            draw_header(contest, 1, canvas);
        }
        (&[4, 76, 148], HEADER_HEIGHT + 1)
    } else {
        draw_niches(contest, canvas);
        (&[37, 115], 3)
    };
    for &x in pillars {
        canvas.sprite(art::blocks::PILLAR, 1, x.into(), FLOOR - PILLAR_HALF, Style::PLAIN);
        canvas.sprite(art::blocks::PILLAR, 0, x.into(), top, Style::PLAIN);
    }
}

/// Asks for a rival, with the keys of the pad that the keyboard has left.
fn draw_invitation(contest: &Contest, scene: &Scene, canvas: &mut Canvas) {
    canvas.text(text!("Rival: join\nwith {X} on\nanother pad"), 118, 48, Style::CENTER);
    // Under netplay the rival is at another keyboard.
    if scene.seat.is_none() {
        let keys = if contest.players[0] == 0 {
            text!("or the keys\nESDF Q Tab")
        } else {
            text!("or the keys\nArrows X Z")
        };
        canvas.text(keys, 118, 84, Style::CENTER);
    }
}

/// Each well's incoming garbage, beside the pillar between them.
fn draw_gauges(contest: &Contest, canvas: &mut Canvas) {
    for (side, well) in (0..).zip(&contest.wells) {
        let urgent = usize::from(well.warning == 0 && contest.clock & 8 == 0);
        for row in 1..well.incoming.min(ROWS as u32) as i32 + 1 {
            canvas.tile(art::blocks::GAUGE, urgent, 72 + 12 * side, FLOOR - 6 * row);
        }
    }
}

/// The hold, figures and previews on either side of a single well.
fn draw_niches(contest: &Contest, canvas: &mut Canvas) {
    for &(frame, x, y) in &MASONRY {
        canvas.sprite(art::blocks::MASONRY, frame.into(), x.into(), y.into(), Style::PLAIN);
    }
    let well = &contest.wells[0];
    canvas.text(text!("Next"), 141, 16, Style::LIGHT | Style::CENTER);
    canvas.text(
        text!("Hold\n\n\n\n\nScore\n\nLevel\n\nLines\n\nTime"),
        19,
        16,
        Style::LIGHT | Style::CENTER,
    );
    let (figures, goal) = match contest.lines_to_win {
        Some(goal) => (text!("{number}\n\n{number}\n\n{number}/{number}"), goal.get()),
        None => (text!("{number}\n\n{number}\n\n{number}"), 0),
    };
    let values = [well.stats.score, well.stats.level(), well.stats.lines, goal];
    canvas.numbers(figures, &values, 19, 69, Style::CENTER);

    for &(preview, x, y) in &NICHES {
        draw_preview(well, preview, art::blocks::LARGE, 7, x.into(), y.into(), canvas);
    }
}

/// The name, hold and previews of one of two wells.
fn draw_header(contest: &Contest, side: usize, canvas: &mut Canvas) {
    let (well, left) = (&contest.wells[side], 81 * side as i32);
    canvas.text(text!("Hold  Next"), left + 2, 2, Style::LIGHT);
    let name = match contest.mode {
        Mode::Duel => text!("P{number}"),
        _ if side == 0 => text!("You"),
        _ => text!("Cart"),
    };
    canvas.number(name, contest.players[side] as u32 + 1, left + 75, 2, Style::RIGHT);
    for &(preview, x) in &HEADER_PREVIEWS {
        draw_preview(well, preview, art::blocks::SMALL, 4, left + i32::from(x), 15, canvas);
    }
}

/// A piece outside the well, centred on a point.
fn draw_preview(
    well: &Well,
    preview: Preview,
    cells: Sheet,
    size: i32,
    x: i32,
    y: i32,
    canvas: &mut Canvas,
) {
    let (kind, frame) = match (preview, well.hold) {
        (Preview::Next(ahead), _) => {
            let kind = well.bag.peek(ahead.into());
            (kind, kind as u8)
        }
        (Preview::Held, Hold::Empty) => return,
        (Preview::Held, Hold::Ready(kind)) => (kind, kind as u8),
        (Preview::Held, Hold::Used(kind)) => (kind, STONE),
    };
    let width = if matches!(kind, Kind::I | Kind::O) { 4 } else { 3 };
    let piece = Piece { x: 0, y: 0, ..Piece::spawn(kind) };
    draw_cells(&piece, cells, frame.into(), size, (x - width * size / 2, y + 2 * size), canvas);
}

fn draw_well(contest: &Contest, side: usize, layout: &Layout, canvas: &mut Canvas) {
    let well = &contest.wells[side];
    let middle = layout.x(COLUMNS / 2);
    if contest.outcome == Outcome::Open {
        let mut ghost = well.piece;
        well.board.sink(&mut ghost);
        draw_piece(&ghost, GHOST, layout, canvas);
    }
    let landing = &well.landing;
    let fresh = landing.age < FLASH_FRAMES && contest.clock > 0;
    if fresh {
        let height = landing.dropped * (FLASH_FRAMES - landing.age);
        for (x, y) in landing.piece.cells() {
            canvas.fill(layout.x(x) + 2, layout.y(y) - height - 7, 2, height, Paint::DARK);
        }
    }
    draw_stack(well, layout, if well.topped_out { contest.afterwards / 2 } else { 0 }, canvas);
    if fresh && landing.cleared | landing.risen == 0 {
        draw_piece(&landing.piece, FLASH, layout, canvas);
    }

    if contest.outcome == Outcome::Open {
        if landing.age < CALLOUT_FRAMES {
            let mut y = 48 - landing.age.min(8);
            for callout in Callout::all_for(&well.stats).iter().flatten() {
                canvas.number(callout.text(), well.stats.combo(), middle, y, Style::CENTER);
                y += LINE_HEIGHT;
            }
        }
        draw_piece(&well.piece, well.piece.kind as usize, layout, canvas);
        canvas.hold_sign(text!("Retry"), i32::from(RETRY_FRAMES) - i32::from(contest.retry_held));
        if contest.clock >= 0 {
            return;
        }
    }
    canvas.panel(middle - 28, 54, 56, 42);
    canvas.text(Verdict::of(contest, side).text(), middle, 60, Style::BIG | Style::CENTER);
    if contest.mode.has_rival() {
        draw_note(text!("Wins\n{number}"), &[contest.wins[side].into()], middle, canvas);
    } else if contest.mode == Mode::Sprint && contest.clock > 0 {
        let hundredths = well.stats.pieces * 60 * 100 / contest.clock as u32;
        let digits = [hundredths / 100, hundredths / 10 % 10, hundredths % 10];
        draw_note(text!("Pieces/s\n{number}.{number}{number}"), &digits, middle, canvas);
    }
}

/// Two small lines in a panel, below the verdict's place.
fn draw_note(text: &[u8], values: &[u32], middle: i32, canvas: &mut Canvas) {
    canvas.panel(middle - 24, NOTE_TOP, 48, 22);
    canvas.numbers(text, values, middle, NOTE_TOP + 3, Style::CENTER);
}

/// The stack as it settles after a landing, with its lowest `stone_rows` rows turned to stone.
fn draw_stack(well: &Well, layout: &Layout, stone_rows: i32, canvas: &mut Canvas) {
    let (landing, size) = (&well.landing, i32::from(layout.size));
    let unsettled = (SETTLE_FRAMES - landing.age).clamp(0, size);
    let (mut y, mut cleared) = (FLOOR + unsettled * landing.risen as i32, landing.cleared);
    for at in 0..ALL_ROWS {
        while cleared & 1 != 0 {
            (y, cleared) = (y - unsettled, cleared >> 1);
            let inset = 2 * landing.age;
            canvas.fill(
                layout.x(0) + inset,
                y,
                COLUMNS * size - 2 * inset,
                unsettled - 1,
                Paint::WHITE,
            );
        }
        (y, cleared) = (y - size, cleared >> 1);
        let row = &well.board.0[at];
        if row.filled == 0 || at > ROWS as usize {
            return;
        }
        for column in Bits(row.filled.into()) {
            let stuff = if (at as i32) < stone_rows { STONE } else { row.stuff[column as usize] };
            canvas.tile(layout.cells, stuff.into(), layout.x(column), y);
        }
    }
}

fn draw_piece(piece: &Piece, frame: usize, layout: &Layout, canvas: &mut Canvas) {
    draw_cells(piece, layout.cells, frame, layout.size.into(), (layout.x(0), layout.y(1)), canvas);
}

/// A piece, with column 0 and row 0 drawn at a point.
#[inline(never)]
fn draw_cells(
    piece: &Piece,
    cells: Sheet,
    frame: usize,
    size: i32,
    (left, top): (i32, i32),
    canvas: &mut Canvas,
) {
    for (x, y) in piece.cells() {
        canvas.tile(cells, frame, left + x * size, top - y * size);
    }
}
