use crate::message;
use std::fs::File;
use tempfile::tempdir;
use xtask::console::screen::{Gif, Screen};

/// Black, but for one pixel in the top row.
fn dot(x: usize) -> Screen {
    let mut screen = Screen::new(&[0; 800], [0, 0x111111, 0x123456, 0xffffff]);
    screen.frame[0] = 2 << (2 * x);
    screen
}

#[test]
fn a_screenshot_matches_only_the_same_colours() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/dot.png");
    dot(5).save_png(&path, 1).unwrap();
    assert_eq!(dot(5).picture().get_pixel(5, 0).0, [0x12, 0x34, 0x56]);
    dot(5).compare(&path).unwrap();
    assert_eq!(message(dot(6).compare(&path)), "2 pixels differ");
    assert_eq!(message(Screen { palette: [0; 4], ..dot(5) }.compare(&path)), "1 pixels differ");
    dot(5).save_png(&path, 2).unwrap();
    assert_eq!(message(dot(5).compare(&path)), "not 160×160");
}

#[test]
fn a_gif_keeps_time_and_stores_a_still_picture_once() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("dot.gif");
    let mut gif = Gif::new(2).unwrap();
    (0..60).try_for_each(|frame| gif.push(dot(frame.min(6)))).unwrap();
    gif.save(&path).unwrap();
    let pictures = gif::Decoder::new(File::open(path).unwrap()).unwrap().into_iter().flatten();
    let dot_and_delay =
        |it: gif::Frame| (it.buffer.iter().position(|&at| at == 2).unwrap(), it.delay);
    assert_eq!(pictures.map(dot_and_delay).collect::<Vec<_>>(), [(0, 3), (4, 3), (8, 4), (12, 90)]);
}
