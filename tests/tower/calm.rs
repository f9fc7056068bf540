//! A whole screen at a glance: how many white things it holds, the Warden, and the badges.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    games::{Game, Scene, tower::warden::Mood},
    geometry::Vector2,
    gfx::{Atlas, Canvas, FOOTER_TOP},
    input::button,
    maze::Square,
    random::Random,
};
use std::collections::HashSet;
use xtask::{console::screen::Screen, root};

const LIGHT: u8 = 2;
const WHITE: u8 = 3;
const HUD_HEIGHT: i32 = 11;
/// So few pixels are no thing of their own: a hero's foot, or a tip that the screen's edge cuts off.
const SPECK: usize = 3;
/// Frames of `marks.png`.
const KEY: u32 = 0;
const DOOR: u32 = 1;
const WARDEN: u32 = 3;

/// Draws a floor again and again, with its art unpacked once.
struct Camera(Box<Atlas>);

impl Camera {
    fn on(rig: &Rig) -> Self {
        let mut atlas = Box::new(Atlas::zeroed());
        (0..20).for_each(|_| atlas.unpack_some(rig.tower.status().theme.unwrap().backdrop));
        Self(atlas)
    }

    fn shoot(&self, rig: &Rig) -> Screen {
        let (mut frame, particles) = ([0; _], Zeroable::zeroed());
        rig.tower.draw(&mut Canvas::new(&mut frame, &self.0), &Scene::new(None, 0, &particles));
        Screen::new(&frame, rig.tower.status().theme.unwrap().palette)
    }
}

/// The pixels of a shade between the HUD and the caption.
fn pixels(screen: &Screen, shade: u8) -> HashSet<(i32, i32)> {
    let all = (HUD_HEIGHT..FOOTER_TOP).flat_map(|y| (0..160).map(move |x| (x, y)));
    all.filter(|&(x, y)| screen.pixel(x as usize, y as usize) == shade).collect()
}

/// How many things the pixels form, if those at most `reach` apart each way belong together.
fn things(mut pixels: HashSet<(i32, i32)>, reach: i32) -> usize {
    let mut count = 0;
    while let Some(first) = pixels.iter().next().copied() {
        let (mut open, before) = (vec![first], pixels.len());
        while let Some((x, y)) = open.pop() {
            let near = (-reach..=reach).flat_map(|i| (-reach..=reach).map(move |j| (x + i, y + j)));
            open.extend(near.filter(|pixel| pixels.remove(pixel)));
        }
        count += usize::from(before - pixels.len() > SPECK);
    }
    count
}

/// The badges with a frame of `marks.png` that show whole, each as the shade of its rim.
fn badges(screen: &Screen, mark: u32) -> Vec<u8> {
    let marks = image::open(root().join("assets/tower/marks.png")).unwrap().to_rgba8();
    let whole = |(left, top): (usize, usize)| {
        let rim = screen.pixel(left, top);
        let shade = |x, y| match (x, y) {
            (0 | 10, _) | (_, 0 | 10) => rim,
            (1, _) | (_, 1) => 0,
            _ => marks.get_pixel(8 * mark + x as u32 - 2, y as u32 - 2).0[0] / 85,
        };
        let mut all = (0..11).flat_map(|y| (0..11).map(move |x| (x, y)));
        (rim >= LIGHT && all.all(|(x, y)| screen.pixel(left + x, top + y) == shade(x, y)))
            .then_some(rim)
    };
    (0..150).flat_map(|y| (0..150).map(move |x| (x, y))).filter_map(whole).collect()
}

fn chambers(rig: &Rig) -> Vec<Square> {
    let maze = &rig.world().floor.maze;
    (0..maze.chamber_count()).map(|index| maze.chamber(index)).collect()
}

#[test]
fn no_screen_of_a_late_floor_holds_more_than_12_white_things() {
    let (mut random, mut counts) = (Random::new(1), Vec::new());
    for (seed, floor) in (0..8).flat_map(|seed| (8..=12).map(move |floor| (seed, floor))) {
        let start = Rig::floor(seed, floor);
        let camera = Camera::on(&start);
        for chamber in chambers(&start) {
            // The enemies have left their lairs, and the hero is anywhere in the chamber.
            let mut rig = start.clone();
            rig.go_to(0, chamber);
            rig.hold(0, random.below(60) as usize);
            rig.go_to(0, chamber);
            let (across, up) = (random.below(35) as i32 - 17, random.below(33) as i32);
            let player = rig.player(0);
            player.hero.body.motion.position += Vector2::new(across as f32, -up as f32);
            (player.camera_x, player.camera_y) = (player.camera_x + across, player.camera_y - up);
            let world = &mut rig.tower.world;
            world.warden.appear(world.floor.door);
            world.warden.become_for(Mood::Asleep, 0);
            let sought = things(pixels(&camera.shoot(&rig), WHITE), 1);

            let world = &mut rig.tower.world;
            world.has_key = true;
            world.warden.become_for(Mood::Hunting, 8);
            let mut step = || 2 * random.below(5) as i32 - 4;
            world.warden.appear(Square { x: chamber.x + step(), y: chamber.y + step() });
            // The lines of the Warden's face are two pixels wide.
            let hunted = things(pixels(&camera.shoot(&rig), WHITE), 3);
            counts.push(([sought, hunted], seed, floor, chamber));
        }
    }
    for (index, name) in ["on the way to the key", "in the chase"].iter().enumerate() {
        let most = counts.iter().max_by_key(|count| count.0[index]).unwrap();
        let mean =
            counts.iter().map(|count| count.0[index] as f64).sum::<f64>() / counts.len() as f64;
        println!("{name}: {mean:.1} on {} screens, and at most {}", counts.len(), most.0[index]);
        assert!(most.0[index] <= 12 && mean >= 3.0, "{name}: {most:?}, and {mean} on average");
    }
}

#[test]
fn no_badge_covers_the_warden_or_another_badge_on_a_whole_or_a_split_screen() {
    for players in [1, 2, 4] {
        let mut rig = Rig::floor(3, 12).without_enemies();
        rig.frame(std::array::from_fn(|seat| button::X * u8::from(seat > 0 && seat < players)));
        rig.hold(0, 2);
        let middle = Square { x: 9, y: 9 };
        (0..players).for_each(|seat| rig.go_to(seat, middle));
        let (camera, hero) = (Camera::on(&rig), rig.hero().body);
        rig.tower.world.has_key = true;
        rig.tower.world.warden.become_for(Mood::Hunting, 8);
        for (x, y) in [(1, 1), (9, 1), (17, 9), (1, 17), (9, 17)] {
            rig.tower.world.floor.door = Square { x, y };
            // All the way from the door to the hero.
            for step in 0..40 {
                let warden = &mut rig.tower.world.warden;
                warden.appear(Square { x, y });
                warden.x += (hero.center_x() - warden.x) * step / 40;
                warden.y += (hero.center_y() - warden.y) * step / 40;
                let screen = camera.shoot(&rig);
                let place = format!("{players} players, the door at {x}, {y}, step {step}");
                let shown = [DOOR, WARDEN].map(|mark| badges(&screen, mark).len());
                assert!(shown == [players; 2] || step > 10 && shown[1] == 0, "{place}: {shown:?}");
                if shown[1] == 0 {
                    let mut bare = rig.clone();
                    bare.tower.world.floor.door = middle;
                    let with_warden = pixels(&camera.shoot(&bare), WHITE);
                    bare.tower.world.warden = Zeroable::zeroed();
                    let face = &with_warden - &pixels(&camera.shoot(&bare), WHITE);
                    assert!(step < 36 || face.len() > 100, "{place}");
                    assert!(face.is_subset(&pixels(&screen, WHITE)), "{place}");
                }
            }
        }
    }
}

#[test]
fn the_warden_s_badge_has_a_white_rim_exactly_while_it_hurries() {
    let mut rig = Rig::floor(3, 3).without_enemies();
    let (camera, mut rims) = (Camera::on(&rig), HashSet::new());
    for _ in 0..300 {
        rig.hold(0, 1);
        let hurries = rig.world().warden.is_hurrying();
        rims.extend(badges(&camera.shoot(&rig), WARDEN).into_iter().map(|rim| (hurries, rim)));
    }
    assert_eq!(rims, [(false, LIGHT), (true, WHITE)].into());
}

#[test]
fn a_warden_with_the_key_shows_it_and_has_the_only_badge() {
    let mut rig = Rig::floor(3, 9).without_enemies();
    let (camera, key) = (Camera::on(&rig), rig.world().floor.key);
    let all = chambers(&rig).into_iter();
    rig.go_to(0, all.max_by_key(|it| (it.x - key.x).abs() + (it.y - key.y).abs()).unwrap());
    let screen = camera.shoot(&rig);
    assert_eq!([KEY, DOOR, WARDEN].map(|mark| badges(&screen, mark).len()), [0, 0, 1]);

    // In these moods the Warden has no white of its own.
    rig.go_to(0, Square { x: if key.x > 1 { key.x - 2 } else { 3 }, ..key });
    for (mood, least) in [(Mood::Asleep, 16), (Mood::Resting, 64)] {
        rig.tower.world.warden.become_for(mood, 100);
        let mut robbed = rig.clone();
        robbed.tower.world.has_key = true;
        let [with, without] = [&rig, &robbed].map(|rig| pixels(&camera.shoot(rig), WHITE));
        assert!(with.difference(&without).count() >= least, "{mood:?}");
    }
}
