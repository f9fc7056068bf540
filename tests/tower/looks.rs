//! What can be read at a glance: the job of each shade, and the walls on the screen.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    games::{
        Game,
        tower::{tiles::Tile, world::World},
    },
    geometry::Side,
    gfx::art::tower::{EMBER, MOSS, RIME, STORM},
    maze::Square,
};
use std::collections::HashSet;
use xtask::{console::screen::Screen, root};

const LIGHT: u8 = 2;
const WHITE: u8 = 3;
/// The fewest white pixels that catch the eye.
const STRIKING: usize = 12;
/// The first floor of each zone that is not the lesson.
const FLOORS: [u16; 4] = [2, 4, 7, 10];

/// For each square frame of a sheet, how many of its pixels are `shade` or brighter.
fn count(sheet: &str, size: u32, shade: u8) -> Vec<usize> {
    let image = image::open(root().join(format!("assets/tower/{sheet}.png"))).unwrap().to_rgba8();
    let across = image.width() / size;
    let mut counts = vec![0; (across * image.height() / size) as usize];
    for (x, y, pixel) in image.enumerate_pixels() {
        let [grey, _, _, alpha] = pixel.0;
        counts[(y / size * across + x / size) as usize] +=
            usize::from(alpha > 0 && grey / 85 >= shade);
    }
    counts
}

fn white_in_prop(tile: Tile) -> usize {
    count("props", 8, WHITE)[tile as usize - Tile::Ice as usize]
}

/// In greyscale, by the usual weights.
fn brightness(colour: u32) -> f64 {
    let [blue, green, red, _] = colour.to_le_bytes().map(f64::from);
    0.299 * red + 0.587 * green + 0.114 * blue
}

#[test]
fn in_greyscale_dark_stays_near_black_and_the_brighter_shades_stand_apart() {
    for palette in [EMBER, MOSS, RIME, STORM] {
        let [black, dark, light, white] = palette.map(brightness);
        assert!((20.0..35.0).contains(&(dark - black)), "{palette:x?}");
        assert!(light - dark > 70.0 && white - light > 100.0, "{palette:x?}");
    }
}

#[test]
fn heroes_have_more_white_than_dangers_and_no_prize_but_the_key_has_any() {
    let least = |sheet| count(sheet, 8, WHITE).into_iter().min().unwrap();
    let hero = least("hero") + least("hats");
    let dangers = [count("enemies", 8, WHITE), vec![white_in_prop(Tile::Spikes)]].concat();
    assert!(dangers.iter().all(|white| (STRIKING..hero).contains(white)), "{hero} {dangers:?}");
    for prize in [Tile::Gem, Tile::Heart, Tile::Charge] {
        assert_eq!(white_in_prop(prize), 0, "{prize:?}");
    }
    assert!(white_in_prop(Tile::Key) >= STRIKING);
}

#[test]
fn the_warden_is_white_only_while_it_can_hurt() {
    let [asleep, moving, biting, stunned] = count("warden", 16, WHITE)[..] else { panic!() };
    assert!(asleep + stunned == 0 && moving.min(biting) >= 64);
}

#[test]
fn scenery_has_no_white_and_backdrops_are_dark_and_mostly_empty() {
    for sheet in ["stones", "walls", "ledges"] {
        assert!(count(sheet, 4, WHITE).iter().all(|&white| white == 0), "{sheet}");
    }
    let [locked, open, shrines @ ..] = &count("fixtures", 16, WHITE)[..] else { panic!() };
    assert!(*locked == 0 && *open >= STRIKING && shrines == [0; 3]);
    for tile in [Tile::Ice, Tile::Ladder, Tile::Spring, Tile::Crumble, Tile::Sign] {
        assert_eq!(white_in_prop(tile), 0, "{tile:?}");
    }
    for backdrop in ["vaults", "trees", "peaks", "clouds"] {
        assert_eq!(count(backdrop, 64, LIGHT), [0], "{backdrop}");
        assert!(count(backdrop, 64, 1)[0] < 64 * 64 / 12, "{backdrop}");
    }
}

#[test]
fn a_ledge_has_a_light_top_and_a_body_under_it_in_every_zone() {
    let ledges = image::open(root().join("assets/tower/ledges.png")).unwrap().to_rgba8();
    for (x, y, pixel) in ledges.enumerate_pixels() {
        let least = [LIGHT, 1, 1, 0][y as usize];
        assert!(pixel.0[0] / 85 >= least, "x {x}, y {y}");
    }
}

/// The screen of a hero who stands in a chamber.
struct Sight {
    screen: Screen,
    /// The floor's pixel at the screen's top left corner.
    corner: (i32, i32),
}

impl Sight {
    /// How many light or white pixels lie across the line from `pillar` to one `side`, at each
    /// step from the pillar's far edge to the next pillar.
    fn thickness(&self, pillar: Square, side: Side) -> [usize; 48] {
        std::array::from_fn(|step| {
            let along = if side.dx() + side.dy() > 0 { step as i32 } else { 7 - step as i32 };
            let is_bright = |across: &i32| {
                let (x, y) = if side.dy() == 0 { (along, *across) } else { (*across, along) };
                let (x, y) = (pillar.x * 24 + x - self.corner.0, pillar.y * 24 + y - self.corner.1);
                self.screen.pixel(x as usize, y as usize) >= LIGHT
            };
            (0..8).filter(is_bright).count()
        })
    }
}

/// Looks from every chamber of some floors, with no enemy, badge or caption in the way.
fn tour(floor: u16, mut look: impl FnMut(&World, Square, &Sight)) {
    for seed in 0..6 {
        let mut rig = Rig::floor(seed, floor);
        let mut bare = World::zeroed();
        (bare.floor, bare.tiles) = (rig.world().floor.clone(), rig.world().tiles.clone());
        rig.hold(0, 240);
        rig.tower.world = bare;
        for index in 0..rig.world().floor.maze.chamber_count() {
            let chamber = rig.world().floor.maze.chamber(index);
            rig.player(0).enter(chamber, 3);
            rig.tower.world.floor.key = chamber;
            let (body, spare) = (&rig.hero().body, rig.world().extent() - 160);
            let left = (body.center_x() - 80).clamp(0, spare);
            let top = (body.center_y() - 86).clamp(0, spare + 22) - 11;
            let screen = Screen::of_game(&*rig.tower, rig.tower.status().theme.unwrap());
            look(rig.world(), chamber, &Sight { screen, corner: (left, top) });
        }
    }
}

#[test]
fn every_wall_is_joined_at_its_hinge_and_tapers_to_a_gap_at_its_free_end() {
    for floor in FLOORS {
        let mut kinds = HashSet::new();
        tour(floor, |world, chamber, sight| {
            let pillar = Square { x: chamber.x + 1, y: chamber.y + 1 };
            let Some(side) = world.floor.maze.fallen(pillar) else { return };
            let thickness = sight.thickness(pillar, side);
            let joined = thickness[7..=40].iter().all(|&pixels| pixels >= 2) && thickness[7] == 8;
            let tapers = thickness[40..=45].is_sorted_by(|wider, narrower| wider >= narrower)
                && thickness[44] < thickness[40] / 2;
            let gap = thickness[45..] == [0; 3];
            assert!(joined && tapers && gap, "floor {floor}, {pillar:?} {side:?}: {thickness:?}");
            let tile = world.tiles.get(pillar.x * 3 + side.dx(), pillar.y * 3 + side.dy());
            kinds.insert((side as u8, tile as u8));
        });
        // Four ways to lie, and in Frost two more of ice.
        assert_eq!(kinds.len(), if floor == 7 { 6 } else { 4 }, "floor {floor}");
    }
}

#[test]
fn a_wall_that_can_swing_is_twice_as_bright_as_an_open_side_or_the_outer_wall() {
    for floor in FLOORS {
        let (mut swinging, mut open, mut outer) = (vec![], vec![], vec![]);
        tour(floor, |world, chamber, sight| {
            let maze = &world.floor.maze;
            for side in Side::ALL {
                let (wall, along) = (chamber.towards(side, 1), side.turned(1));
                let thickness = sight.thickness(wall.towards(along, -1), along);
                let inner = [wall.x, wall.y].iter().all(|at| (1..maze.width() - 1).contains(at));
                let kind = match (inner, maze.is_wall(wall)) {
                    (true, true) => &mut swinging,
                    (true, false) => &mut open,
                    (false, _) => &mut outer,
                };
                kind.push(thickness[8..].iter().sum::<usize>());
            }
        });
        let dimmest = swinging.into_iter().min().unwrap();
        let brightest = [open, outer].map(|sides| sides.into_iter().max().unwrap());
        assert!(brightest.iter().all(|side| 2 * side <= dimmest), "{dimmest} {brightest:?}");
    }
}
