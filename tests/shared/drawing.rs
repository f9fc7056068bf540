//! The word-at-a-time renderer against a pixel-at-a-time one that reads the PNGs itself.

use bytemuck::Zeroable;
use image::RgbaImage;
use pillarfall::{
    gfx::{Atlas, Canvas, Frame, Paint, Style, art, field},
    random::Random,
};
use xtask::root;

fn atlas() -> Box<Atlas> {
    let mut atlas = Box::new(Atlas::zeroed());
    (0..20).for_each(|_| atlas.unpack_some(art::tower::PEAKS));
    atlas
}

fn png(name: &str) -> RgbaImage {
    image::open(root().join(format!("assets/{name}.png"))).unwrap().to_rgba8()
}

fn shade(image: &RgbaImage, x: i32, y: i32) -> Option<u64> {
    let [grey, _, _, alpha] = image.get_pixel(x as u32, y as u32).0;
    (alpha > 0).then_some(u64::from(grey / 85))
}

/// Draws over noise in a random clip, and expects `pixel`'s shade wherever it gives one.
fn check(
    random: &mut Random,
    atlas: &Atlas,
    draw: impl Fn(&mut Canvas),
    pixel: impl Fn(i32, i32, i32, i32) -> Option<u64>,
) {
    let noise: Frame = std::array::from_fn(|_| u64::from(random.below(u32::MAX)) * 0x1_0000_0003);
    let mut inset = || (random.below(2) * random.below(15) * 4) as i32;
    let (left, top, right, bottom) = (inset(), inset(), 160 - inset(), 160 - inset());
    let mut frame = noise;
    let mut canvas = Canvas::new(&mut frame, atlas);
    canvas.clip(left, top, right - left, bottom - top);
    draw(&mut canvas);
    for (x, y) in (0..160 * 160).map(|index| (index % 160, index / 160)) {
        let read = |frame: &Frame| frame[(y * 5 + x / 32) as usize] >> (x % 32 * 2) & 3;
        let inside = (left..right).contains(&x) && (top..bottom).contains(&y);
        let expected = inside.then(|| pixel(x, y, left, top)).flatten().unwrap_or(read(&noise));
        assert_eq!(read(&frame), expected, "at {x}, {y}");
    }
}

#[test]
fn sprites_match_their_pngs_anywhere_in_any_style() {
    let (atlas, mut random) = (atlas(), Random::new(1));
    let sheets = [
        (art::tower::HERO, png("tower/hero"), 8, 8),
        (art::tower::MEDALS, png("tower/medals"), 8, 10),
        (art::tower::FIXTURES, png("tower/fixtures"), 16, 16),
    ];
    for round in 0..900 {
        let (sheet, image, width, height) = &sheets[round % 3];
        let style = [Style::PLAIN, Style::MIRROR, Style::BIG][round / 3 % 3];
        let scale = if style == Style::BIG { 2 } else { 1 };
        let frame = random.below(image.width() / *width as u32) as i32;
        let (left, top) = (random.below(200) as i32 - 30, random.below(200) as i32 - 30);
        let pixel = |x: i32, y: i32, _, _| {
            let (x, y) = ((x - left).div_euclid(scale), (y - top).div_euclid(scale));
            let x = if style == Style::MIRROR { width - 1 - x } else { x };
            let inside = (0..*width).contains(&x) && (0..*height).contains(&y);
            inside.then(|| shade(image, frame * width + x, y)).flatten()
        };
        check(
            &mut random,
            &atlas,
            |canvas| canvas.sprite(*sheet, frame as usize, left, top, style),
            pixel,
        );
    }
}

#[test]
fn fills_cover_exactly_their_rectangle() {
    let (atlas, mut random) = (atlas(), Random::new(2));
    for _ in 0..500 {
        let [left, top, width, height] = [(); 4].map(|()| random.below(220) as i32 - 40);
        let pixel = |x: i32, y: i32, _, _| {
            let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
            inside.then_some(if (x + y) % 2 == 0 { 3 } else { 1 })
        };
        let paint = Paint::WHITE.mix(Paint::DARK);
        check(&mut random, &atlas, |canvas| canvas.fill(left, top, width, height, paint), pixel);
    }
}

#[test]
fn a_backdrop_tiles_the_clip_at_any_scroll() {
    let (atlas, image, mut random) = (atlas(), png("tower/peaks"), Random::new(3));
    for _ in 0..200 {
        let [across, down] = [(); 2].map(|()| random.below(400) as i32 - 200);
        let pixel = |x: i32, y: i32, left: i32, top: i32| {
            shade(&image, (x - left + across).rem_euclid(64), (y - top + down).rem_euclid(64))
        };
        check(
            &mut random,
            &atlas,
            |canvas| canvas.backdrop(art::tower::PEAKS, across, down),
            pixel,
        );
    }
}

#[test]
fn numbers_and_times_are_spelled_out() {
    let atlas = atlas();
    let drawn = |text: &[u8], values: &[u32]| {
        let mut frame = [0; 800];
        Canvas::new(&mut frame, &atlas).numbers(text, values, 3, 3, Style::PLAIN);
        frame
    };
    assert_eq!(
        drawn(b"# #\n%", &[0, 9_999_999, 3 * 3600 + 7 * 60 + 59]),
        drawn(b"0 9999999\n3:07.9", &[])
    );
    assert_ne!(drawn(b"#", &[17]), drawn(b"71", &[]));
    assert_eq!(
        [0, 1, 2, 3].map(|index| field(b"a\t\tbc", b'\t', index)),
        [&b"a"[..], b"", b"bc", b""]
    );
}

#[test]
#[should_panic = "leaves its box"]
fn text_that_leaves_its_panel_is_caught() {
    let (atlas, mut frame) = (atlas(), [0; 800]);
    let mut canvas = Canvas::new(&mut frame, &atlas);
    canvas.panel(60, 60, 40, 20);
    canvas.text(b"Far too long", 80, 64, Style::CENTER);
}
