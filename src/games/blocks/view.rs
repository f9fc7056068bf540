//! Draws the wells and what stands around them.

use super::{
    board::{ALL_ROWS, COLUMNS, ROWS, STONE},
    contest::{Contest, Mode, Outcome},
    layout::{FLOOR, Layout},
    piece::{Bits, Piece},
    score::{Spin, Tally},
    well::{Hold, Well},
};
use crate::{
    games::Scene,
    gfx::{Canvas, FOOTER_TOP, LINE_HEIGHT, Paint, SCREEN, Sheet, Style, art, field},
};

// Frames of a sheet of cells, after the seven kinds and stone.
const GHOST: usize = 8;
const FLASH: usize = 9;

/// Frames that the stack takes to close over cleared rows, or to rise on garbage.
const SETTLE_FRAMES: i32 = 12;
const FLASH_FRAMES: i32 = 4;
const NEWS_FRAMES: i32 = 70;
const HEADER_HEIGHT: i32 = 21;
const CLOCK_TOP: i32 = 123;
const PILLAR_HALF: i32 = 72;
/// The frame, x and y of each course of stone around a single well.
const MASONRY: [(u8, u8, u8); 5] = [(0, 0, 0), (0, 120, 0), (0, 0, 45), (1, 0, 135), (1, 120, 135)];
const INVITATION: &[u8] = b"Rival: join\nwith [ on\nanother pad\n\nor the keys\nESDF Q Tab";
const CONTROLS: &[u8] = b"<>Move  _^Drop  ][Turn  ]+[Hold";

const NEWS: &[u8] =
    b"\nSingle\nDouble\nTriple\nFOUR!\nMini T-spin\nT-SPIN\nBack to back\nCombo #\nALL CLEAR!";

/// Draws the whole screen.
pub fn draw(contest: &Contest, canvas: &mut Canvas, scene: &Scene) {
    let whole = scene.redraws(contest.stirred, canvas);
    if whole {
        draw_surround(contest, canvas);
    }
    let top = if contest.is_versus() {
        draw_gauges(contest, canvas);
        HEADER_HEIGHT
    } else {
        let played = contest.clock.max(0);
        let time = if contest.time_limit > 0 { contest.time_limit - played } else { played };
        canvas.fill(0, CLOCK_TOP, 37, 7, Paint::BLACK);
        canvas.number(b"%", time as u32, 19, CLOCK_TOP, Style::CENTER);
        0
    };
    for side in 0..1 + usize::from(contest.mode.has_rival()) {
        let layout = contest.layout(side);
        canvas.wipe(layout.x(0), top, layout.x(COLUMNS) - layout.x(0), FLOOR - top);
        draw_well(contest, side, canvas);
        scene.particles.draw(canvas);
    }
    if whole {
        canvas.reset();
        canvas.fill(0, FLOOR, SCREEN, 2, Paint::LIGHT);
        canvas.text(CONTROLS, SCREEN / 2, FOOTER_TOP + 3, Style::LIGHT | Style::CENTER);
    }
}

/// The pillars, and the previews and figures beside them.
fn draw_surround(contest: &Contest, canvas: &mut Canvas) {
    let (pillars, top): (&[u8], _) = if contest.is_versus() {
        draw_header(contest, 0, canvas);
        if contest.mode == Mode::Waiting {
            canvas.text(INVITATION, 118, 48, Style::CENTER);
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
    canvas.text(b"Next", 141, 16, Style::LIGHT | Style::CENTER);
    canvas.text(
        b"Hold\n\n\n\n\nScore\n\nLevel\n\nLines\n\nTime",
        19,
        16,
        Style::LIGHT | Style::CENTER,
    );
    let figures: &[u8] = if contest.goal > 0 { b"#\n\n#\n\n#/#" } else { b"#\n\n#\n\n#" };
    let values = [well.tally.score, well.tally.level(), well.tally.lines, contest.goal];
    canvas.numbers(figures, &values, 19, 69, Style::CENTER);

    for place in 0..6 {
        let (x, y) = if place == 0 { (20, 33) } else { (142, 13 + 21 * place) };
        draw_preview(well, place, art::blocks::LARGE, 7, x, y, canvas);
    }
}

/// The name, hold and previews of one of two wells.
fn draw_header(contest: &Contest, side: usize, canvas: &mut Canvas) {
    let (well, left) = (&contest.wells[side], 81 * side as i32);
    canvas.text(b"Hold  Next", left + 2, 2, Style::LIGHT);
    let name: &[u8] = match contest.mode {
        Mode::Duel => b"P#",
        _ if side == 0 => b"You",
        _ => b"Cart",
    };
    canvas.number(name, contest.players[side] as u32 + 1, left + 75, 2, Style::RIGHT);
    for place in 0..4 {
        let x = left + if place == 0 { 11 } else { 15 + 18 * place };
        draw_preview(well, place, art::blocks::SMALL, 4, x, 15, canvas);
    }
}

/// The held piece at `place` 0, and after it those to come, centred on a point.
fn draw_preview(
    well: &Well,
    place: i32,
    cells: Sheet,
    size: i32,
    x: i32,
    y: i32,
    canvas: &mut Canvas,
) {
    let (kind, frame) = match well.hold {
        _ if place > 0 => {
            let kind = well.bag.peek(place as usize - 1);
            (kind, kind as u8)
        }
        Hold::Empty => return,
        Hold::Ready(kind) => (kind, kind as u8),
        Hold::Used(kind) => (kind, STONE),
    };
    // The I and the O are an even number of cells wide.
    let width = if kind as u8 > 1 { 3 } else { 4 };
    for bit in Bits(Piece::spawn(kind).shape()) {
        let (x, y) = (x + bit % 4 * size - width * size / 2, y + (2 - bit / 4) * size);
        canvas.tile(cells, frame.into(), x, y);
    }
}

fn draw_well(contest: &Contest, side: usize, canvas: &mut Canvas) {
    let (well, layout) = (&contest.wells[side], contest.layout(side));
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

    let verdict: &[u8] = match contest.outcome {
        Outcome::Open => {
            if landing.age < NEWS_FRAMES {
                draw_news(&well.tally, middle, 48 - landing.age.min(8), canvas);
            }
            draw_piece(&well.piece, well.piece.kind as usize, layout, canvas);
            if contest.clock >= 0 {
                return;
            }
            b"Get\nset"
        }
        _ if contest.clock == contest.time_limit => b"Time\nup!",
        _ if well.topped_out => b"Game\nover",
        _ if side == 1 && contest.mode != Mode::Duel => b"Cart\nwins",
        _ => b"You\nwin!",
    };
    canvas.panel(middle - 28, 54, 56, 42);
    canvas.text(verdict, middle, 60, Style::BIG | Style::CENTER);
}

/// The stack as it settles after a landing, with its lowest `petrified` rows turned to stone.
fn draw_stack(well: &Well, layout: &Layout, petrified: i32, canvas: &mut Canvas) {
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
            let stuff = if (at as i32) < petrified { STONE } else { row.stuff[column as usize] };
            canvas.tile(layout.cells, stuff.into(), layout.x(column), y);
        }
    }
}

fn draw_piece(piece: &Piece, frame: usize, layout: &Layout, canvas: &mut Canvas) {
    for (x, y) in piece.cells() {
        canvas.tile(layout.cells, frame, layout.x(x), layout.y(y + 1));
    }
}

/// Names what was special about the last piece.
fn draw_news(tally: &Tally, x: i32, mut y: i32, canvas: &mut Canvas) {
    let lines = [
        if tally.back_to_back() { 7 } else { 0 },
        if tally.spin == Spin::None { 0 } else { 4 + tally.spin as u32 },
        tally.cleared,
        if tally.combo() > 0 { 8 } else { 0 },
        if tally.perfect { 9 } else { 0 },
    ];
    for &line in &lines {
        if line > 0 {
            canvas.number(field(NEWS, b'\n', line as usize), tally.combo(), x, y, Style::CENTER);
            y += LINE_HEIGHT;
        }
    }
}
