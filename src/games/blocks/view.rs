//! Draws the wells and what stands around them.

use super::{
    board::{ALL_ROWS, COLUMNS, ROWS, STONE},
    captions::{Callout, Verdict},
    contest::{Contest, Mode, Outcome, RETRY_FRAMES},
    layout::{FLOOR, Layout, OWN, RIVAL},
    piece::{Bits, Kind, Piece},
    well::{Hold, Well},
};
use crate::{
    games::Scene,
    gfx::{
        Canvas, LINE_HEIGHT, MIDDLE, Paint, Prop, SCREEN, Sheet, Style,
        art::blocks::{self as art, gauge, large, masonry, medium, pillar, small},
    },
    input::Seat,
    text,
};

// What a cell is made of is its frame, and the sheets of cells agree on every frame.
const _: () = assert!(
    large::STONE == STONE as usize
        && medium::STONE == large::STONE
        && small::STONE == large::STONE
        && medium::GHOST == large::GHOST
        && medium::FLASH == large::FLASH
);

/// Frames that the stack takes to close over cleared rows, or to rise on garbage.
const SETTLE_FRAMES: i32 = 12;
const FLASH_FRAMES: i32 = 4;
const CALLOUT_FRAMES: i32 = 70;
const HEADER_HEIGHT: i32 = 21;
const CLOCK_TOP: i32 = 123;
const VERDICT_TOP: i32 = 54;
const NOTE_TOP: i32 = 94;
const LOWER_PILLAR_TOP: i32 = FLOOR - 72;

const AROUND_ONE_WELL: &[Prop] = &[
    Prop::new(art::MASONRY, masonry::CORNICE, 0, 0),
    Prop::new(art::MASONRY, masonry::CORNICE, 120, 0),
    Prop::new(art::MASONRY, masonry::CORNICE, 0, 45),
    Prop::new(art::MASONRY, masonry::PLINTH, 0, 135),
    Prop::new(art::MASONRY, masonry::PLINTH, 120, 135),
    Prop::new(art::PILLAR, pillar::LOWER, 37, LOWER_PILLAR_TOP),
    Prop::new(art::PILLAR, pillar::LOWER, 115, LOWER_PILLAR_TOP),
    Prop::new(art::PILLAR, pillar::UPPER, 37, 3),
    Prop::new(art::PILLAR, pillar::UPPER, 115, 3),
];
const AROUND_TWO_WELLS: &[Prop] = &[
    Prop::new(art::PILLAR, pillar::LOWER, 4, LOWER_PILLAR_TOP),
    Prop::new(art::PILLAR, pillar::LOWER, 76, LOWER_PILLAR_TOP),
    Prop::new(art::PILLAR, pillar::LOWER, 148, LOWER_PILLAR_TOP),
    Prop::new(art::PILLAR, pillar::UPPER, 4, HEADER_HEIGHT + 1),
    Prop::new(art::PILLAR, pillar::UPPER, 76, HEADER_HEIGHT + 1),
    Prop::new(art::PILLAR, pillar::UPPER, 148, HEADER_HEIGHT + 1),
];

/// A piece that is shown outside the well.
#[derive(Clone, Copy)]
enum Preview {
    Held,
    /// The one that comes after this many others.
    Next(u8),
}

/// A preview, and the x and y of its middle.
type Niche = (Preview, u8, u8);

const BESIDE_ONE_WELL: &[Niche] = &[
    (Preview::Held, 20, 33),
    (Preview::Next(0), 142, 34),
    (Preview::Next(1), 142, 55),
    (Preview::Next(2), 142, 76),
    (Preview::Next(3), 142, 97),
    (Preview::Next(4), 142, 118),
];
const ABOVE_EACH_WELL: &[Niche] = &[
    (Preview::Held, 11, 15),
    (Preview::Next(0), 33, 15),
    (Preview::Next(1), 51, 15),
    (Preview::Next(2), 69, 15),
];

/// Draws the whole screen.
pub fn draw(contest: &Contest, canvas: &mut Canvas, scene: &Scene) {
    let is_versus = contest.is_versus();
    canvas.props(if is_versus { AROUND_TWO_WELLS } else { AROUND_ONE_WELL });
    if contest.mode == Mode::Waiting {
        draw_invitation(contest, scene, canvas);
    }
    for side in OWN..RIVAL + 1 {
        let top = if is_versus {
            draw_gauge(contest, side, canvas);
            draw_header(contest, side, canvas);
            HEADER_HEIGHT
        } else {
            draw_figures(contest, canvas);
            0
        };
        let layout = contest.layout(side);
        canvas.clip(layout.x(0), top, layout.x(COLUMNS) - layout.x(0), FLOOR - top);
        draw_well(contest, side, layout, canvas);
        scene.particles.draw(canvas);
        canvas.clip(0, 0, SCREEN, SCREEN);
        if !contest.mode.has_rival() {
            break;
        }
    }
    canvas.reset();
    canvas.fill(0, FLOOR, SCREEN, 2, Paint::LIGHT);
}

/// Asks for a rival, with the keys of the pad that the keyboard has left.
fn draw_invitation(contest: &Contest, scene: &Scene, canvas: &mut Canvas) {
    canvas.text(text!("Rival: join\nwith {X} on\nanother pad"), 118, 48, Style::CENTER);
    // Under netplay the rival is at another keyboard.
    if scene.local().is_none() {
        let keys = if contest.seat(OWN) == Seat::First {
            text!("or the keys\nESDF Q Tab")
        } else {
            text!("or the keys\nArrows X Z")
        };
        canvas.text(keys, 118, 84, Style::CENTER);
    }
}

/// A well's incoming garbage, beside the pillar between the two.
fn draw_gauge(contest: &Contest, side: usize, canvas: &mut Canvas) {
    let well = &contest.wells[side];
    let is_urgent = well.warning == 0 && contest.clock & 8 == 0;
    let frame = if is_urgent { gauge::URGENT } else { gauge::WAITING };
    for row in 1..well.incoming.min(ROWS as u32) as i32 + 1 {
        canvas.tile(art::GAUGE, frame, 72 + 12 * side as i32, FLOOR - 6 * row);
    }
}

/// The hold, figures and previews on either side of a single well.
fn draw_figures(contest: &Contest, canvas: &mut Canvas) {
    let well = &contest.wells[OWN];
    let labels = text!("Hold\n\n\n\n\nScore\n\nLevel\n\nLines\n\nTime");
    canvas.text(labels, 19, 16, Style::LIGHT | Style::CENTER);
    canvas.text(text!("Next"), 141, 16, Style::LIGHT | Style::CENTER);
    let (figures, goal) = match contest.lines_to_win {
        Some(goal) => (text!("{number}\n\n{number}\n\n{number}/{number}"), goal.get()),
        None => (text!("{number}\n\n{number}\n\n{number}"), 0),
    };
    let values = [well.stats.score, well.stats.level(), well.stats.lines, goal];
    canvas.numbers(figures, &values, 19, 69, Style::CENTER);
    let played = contest.clock.max(0) as u32;
    let time = contest.last_frame.map_or(played, |last| last.get() - played);
    canvas.number(text!("{time}"), time, 19, CLOCK_TOP, Style::CENTER);
    draw_previews(well, BESIDE_ONE_WELL, art::LARGE, 7, canvas);
}

/// The name, hold and previews of one of two wells.
fn draw_header(contest: &Contest, side: usize, canvas: &mut Canvas) {
    canvas.origin_x = 81 * side as i32;
    canvas.text(text!("Hold  Next"), 2, 2, Style::LIGHT);
    let name = match contest.mode {
        Mode::Duel => text!("P{number}"),
        _ if side == OWN => text!("You"),
        _ => text!("Cart"),
    };
    canvas.number(name, contest.seat(side).number().into(), 75, 2, Style::RIGHT);
    draw_previews(&contest.wells[side], ABOVE_EACH_WELL, art::SMALL, 4, canvas);
    canvas.origin_x = 0;
}

/// The pieces outside a well, in `cells` of a `size`.
fn draw_previews(well: &Well, niches: &[Niche], cells: Sheet, size: i32, canvas: &mut Canvas) {
    for &(preview, x, y) in niches {
        let (kind, frame) = match (preview, well.hold) {
            (Preview::Next(ahead), _) => {
                let kind = well.bag.peek(ahead.into());
                (kind, kind as u8)
            }
            (Preview::Held, Hold::Empty) => continue,
            (Preview::Held, Hold::Ready(kind)) => (kind, kind as u8),
            (Preview::Held, Hold::Used(kind)) => (kind, STONE),
        };
        let width = if matches!(kind, Kind::I | Kind::O) { 4 } else { 3 };
        let corner = (i32::from(x) - width * size / 2, i32::from(y) + 2 * size);
        draw_shape(Piece::spawn(kind).shape(), cells, frame.into(), size, corner, canvas);
    }
}

fn draw_well(contest: &Contest, side: usize, layout: &Layout, canvas: &mut Canvas) {
    let well = &contest.wells[side];
    if contest.outcome == Outcome::Open {
        let mut ghost = well.piece;
        well.board.sink(&mut ghost);
        draw_piece(&ghost, large::GHOST, layout, canvas);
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
        draw_piece(&landing.piece, large::FLASH, layout, canvas);
    }

    if contest.outcome == Outcome::Open {
        if landing.age < CALLOUT_FRAMES {
            let (middle, mut y) = (layout.x(COLUMNS / 2), 48 - landing.age.min(8));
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
    // A banner is centred on the screen, and this one belongs on the well.
    canvas.origin_x = layout.x(COLUMNS / 2) - MIDDLE;
    draw_verdict(contest, side, canvas);
    canvas.origin_x = 0;
}

fn draw_verdict(contest: &Contest, side: usize, canvas: &mut Canvas) {
    canvas.banner(Verdict::of(contest, side).text(), VERDICT_TOP, NOTE_TOP + 1 - VERDICT_TOP);
    if contest.mode.has_rival() {
        draw_note(text!("Wins\n{number}"), &[contest.wins[side].into()], canvas);
    } else if contest.mode == Mode::Sprint && contest.clock > 0 {
        let hundredths = contest.wells[side].stats.pieces * 60 * 100 / contest.clock as u32;
        let digits = [hundredths / 100, hundredths / 10 % 10, hundredths % 10];
        draw_note(text!("Pieces/s\n{number}.{number}{number}"), &digits, canvas);
    }
}

/// Two small lines below the verdict.
fn draw_note(text: &[u8], values: &[u32], canvas: &mut Canvas) {
    canvas.band(NOTE_TOP, 24);
    canvas.numbers(text, values, MIDDLE, NOTE_TOP + 4, Style::CENTER);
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
        for column in 0..COLUMNS {
            if row.filled >> column & 1 != 0 {
                let stuff =
                    if (at as i32) < stone_rows { STONE } else { row.stuff[column as usize] };
                canvas.tile(layout.cells, stuff.into(), layout.x(column), y);
            }
        }
    }
}

fn draw_piece(piece: &Piece, frame: usize, layout: &Layout, canvas: &mut Canvas) {
    let corner = (layout.x(piece.x), layout.y(piece.y + 1));
    draw_shape(piece.shape(), layout.cells, frame, layout.size.into(), corner, canvas);
}

/// A [`Piece::shape`], with the bottom left cell of its box drawn at a point.
#[inline(never)]
fn draw_shape(
    shape: u32,
    cells: Sheet,
    frame: usize,
    size: i32,
    (left, top): (i32, i32),
    canvas: &mut Canvas,
) {
    for bit in Bits(shape) {
        canvas.tile(cells, frame, left + bit % 4 * size, top - bit / 4 * size);
    }
}
