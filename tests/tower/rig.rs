use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::Events,
    games::{
        Game, Scene,
        tower::{Tower, hero::Hero, party::Player, tiles::Tile, world::World},
    },
    geometry::Vector2,
    gfx::{Atlas, Canvas},
    input::Input,
    maze::Square,
};
use xtask::bot::survey::arrive;

/// A run of Tower without the shell.
#[derive(Clone)]
pub struct Rig {
    pub tower: Box<Tower>,
    pub events: Events,
    input: Input,
}

impl Rig {
    /// At the start of a generated floor, counted from 1.
    pub fn floor(seed: u32, floor: u16) -> Self {
        Self::of(arrive(seed, floor - 1))
    }

    pub fn of(tower: Box<Tower>) -> Self {
        Self { tower, events: Events::zeroed(), input: Input::zeroed() }
    }

    /// In a drawn chamber with stone all around; its top left tile is at 8, 8. The hero stands at `@`.
    pub fn drawn(rows: &[&str]) -> Self {
        let mut rig = Self::floor(0, 1);
        rig.tower.world = World::zeroed();
        let world = &mut rig.tower.world;
        world.tiles.fill();
        world.party.0[0].enter(Square { x: 1, y: 1 }, 3);
        for (row, line) in (1..).zip(rows) {
            for (column, symbol) in (1..).zip(line.chars()) {
                let tile = match symbol {
                    '#' => Tile::Wall,
                    '=' => Tile::Ledge,
                    'H' => Tile::Ladder,
                    '^' => Tile::Spikes,
                    'S' => Tile::Spring,
                    '~' => Tile::Crumble,
                    'I' => Tile::Ice,
                    _ => Tile::Empty,
                };
                world.tiles.set(column, row, tile);
                if symbol == '@' {
                    world.party.0[0].hero.body.motion.position = in_tile(column, row);
                }
            }
        }
        rig.hold(0, 1);
        rig
    }

    pub fn frame(&mut self, pads: [u8; 4]) {
        self.input.update(&Ports { pads, ..Ports::default() });
        self.events.next_frame();
        self.tower.update(&self.input, &mut self.events);
    }

    pub fn hold(&mut self, buttons: u8, frames: usize) {
        (0..frames).for_each(|_| self.frame([buttons, 0, 0, 0]));
    }

    /// Holds buttons until `done`, and returns how many frames that took.
    pub fn until(&mut self, buttons: u8, done: impl Fn(&Self) -> bool) -> usize {
        let frames = (1..2000).find(|_| {
            self.hold(buttons, 1);
            done(self)
        });
        frames.expect("it never happened")
    }

    /// Draws the game and its map, so that text which leaves its box panics.
    pub fn draw(&self) {
        let (atlas, particles) = (Box::new(Atlas::zeroed()), Zeroable::zeroed());
        let scene = Scene { seat: None, clock: 0, particles: &particles, kept: false };
        self.tower.draw(&mut Canvas::new(&mut [0; 800], &atlas), &scene);
        self.tower.draw_paused(&mut Canvas::new(&mut [0; 800], &atlas), &scene);
    }

    pub fn world(&self) -> &World {
        &self.tower.world
    }

    pub fn player(&mut self, seat: usize) -> &mut Player {
        &mut self.tower.world.party.0[seat]
    }

    pub fn hero(&self) -> &Hero {
        &self.world().party.0[0].hero
    }

    pub fn position(&self) -> Vector2 {
        self.hero().body.motion.position
    }

    pub fn velocity(&self) -> Vector2 {
        self.hero().body.motion.velocity
    }

    /// Puts the hero in the air, at rest.
    pub fn place(&mut self, position: Vector2) {
        let hero = &mut self.player(0).hero;
        (hero.body.motion.position, hero.body.motion.velocity) = (position, Vector2::ZERO);
        (hero.body.grounded, hero.timers.coyote) = (false, 0);
    }

    /// Stands a hero in the middle of a chamber.
    pub fn go_to(&mut self, seat: usize, chamber: Square) {
        let hearts = self.player(seat).hero.hearts;
        self.player(seat).enter(chamber, hearts);
    }
}

/// Where a hero is that stands in the middle of a tile.
pub fn in_tile(column: i32, row: i32) -> Vector2 {
    Vector2::new((column * 8 + 1) as f32, (row * 8 + 1) as f32)
}

pub fn close(a: f32, b: f32) -> bool {
    (a - b).abs() < 1e-3
}
