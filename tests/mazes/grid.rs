//! A check of a printed maze that knows nothing of pillars.

use pillarfall::{
    maze::{LARGEST, Maze, SMALLEST, Size},
    random::Random,
};

/// Why a maze is not perfect.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    OpenBorder,
    BlockedRoom,
    Loop,
    SealedOff,
}

/// Floods the open squares from the first room: a perfect maze has one way into each.
pub fn flaw(text: &str) -> Option<Flaw> {
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len(), rows.len());
    let mut unreached = 0;
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        match rows[y][x] {
            b' ' if x % (width - 1) == 0 || y % (height - 1) == 0 => return Some(Flaw::OpenBorder),
            b' ' => unreached += 1,
            _ if x % 2 == 1 && y % 2 == 1 => return Some(Flaw::BlockedRoom),
            _ => {}
        }
    }
    let mut reached = vec![false; width * height];
    let mut pending = vec![((1, 1), (1, 1))];
    while let Some(((x, y), from)) = pending.pop() {
        if std::mem::replace(&mut reached[y * width + x], true) {
            return Some(Flaw::Loop);
        }
        unreached -= 1;
        let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter();
        let onward = around.filter(|&(x, y)| (x, y) != from && rows[y][x] == b' ');
        pending.extend(onward.map(|next| (next, (x, y))));
    }
    (unreached > 0).then_some(Flaw::SealedOff)
}

#[track_caller]
pub fn assert_perfect(maze: &Maze) {
    let text = xtask::inspect::maze::text(maze);
    assert_eq!(flaw(&text), None, "\n{text}");
}

/// Any allowed size with no side over `longest`.
pub fn any_size(random: &mut Random, longest: i32) -> Size {
    assert!(longest <= LARGEST);
    let mut side = || SMALLEST + 2 * random.below((longest - SMALLEST) as u32 / 2 + 1) as i32;
    Size::new(side(), side()).unwrap()
}

#[test]
fn the_check_finds_each_flaw() {
    for (rows, expected) in [
        ("#####|#   #|# ###|#   #|#####", None),
        ("#####|#    |# ###|#   #|#####", Some(Flaw::OpenBorder)),
        ("#####|#  ##|# ###|#   #|#####", Some(Flaw::BlockedRoom)),
        ("#####|#   #|# # #|#   #|#####", Some(Flaw::Loop)),
        ("#####|#   #|#####|#   #|#####", Some(Flaw::SealedOff)),
    ] {
        assert_eq!(flaw(&rows.replace('|', "\n")), expected, "{rows}");
    }
}
