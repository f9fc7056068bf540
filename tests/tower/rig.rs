use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::Events,
    games::{
        Game, Scene, Setup,
        tower::{
            INFO, Phase, Tower, caption_for,
            hero::Hero,
            party::Player,
            tiles::{Tile, first_tile},
            world::World,
        },
    },
    geometry::Vector2,
    gfx::{Atlas, Canvas, Frame},
    input::{Input, button},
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

    /// With the key just taken, on a floor with no enemies.
    pub fn woken(seed: u32, floor: u16) -> Self {
        let mut rig = Self::floor(seed, floor).without_enemies();
        let key = rig.world().floor.key;
        rig.go_to(0, key);
        rig.hold(0, 1);
        rig
    }

    /// At the start of Endless.
    pub fn endless() -> Self {
        let mut tower = Box::new(Tower::zeroed());
        tower.start(&Setup { choices: [1, 0, 0, 0, 0, 0, 0, 0], ..Setup::zeroed() });
        let mut rig = Self::of(tower);
        rig.until(0, |rig| rig.tower.phase == Phase::Playing);
        rig
    }

    pub fn without_enemies(mut self) -> Self {
        let (world, mut bare) = (self.world().clone(), World::zeroed());
        (bare.floor, bare.tiles, bare.party) = (world.floor, world.tiles, world.party);
        (bare.warden, bare.charges) = (world.warden, world.charges);
        self.tower.world = bare;
        self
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
        self.frame_of(&Ports { pads, ..Ports::default() });
    }

    pub fn frame_of(&mut self, ports: &Ports) {
        self.input.update(ports);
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

    /// Lets frames pass until `done`, with hearts to spare, and returns how many.
    pub fn until_unhurt(&mut self, done: impl Fn(&Self) -> bool) -> usize {
        for frames in 0..2000 {
            if done(self) {
                return frames;
            }
            self.player(0).hero.hearts = 5;
            self.hold(0, 1);
        }
        panic!("it never happened")
    }

    /// Taps Z with an arrow. The wall has had its first frame when this returns.
    pub fn cast(&mut self, arrow: u8) {
        self.hold(button::Z | arrow, 1);
        self.hold(0, 1);
    }

    pub fn go_through_the_door(&mut self) {
        let door = self.world().floor.door;
        self.go_to(0, door);
        self.tower.world.has_key = true;
        self.hold(button::UP, 1);
    }

    /// Leaves a floor's result without a boon, and waits for the next floor.
    pub fn climb_on(&mut self) {
        self.hold(0, 25);
        self.hold(button::X, 1);
        self.until(0, |rig| rig.tower.phase == Phase::Playing);
    }

    /// The line at the foot of the screen, in the font's own signs and with its number filled in.
    pub fn caption(&self) -> String {
        let (line, number) = caption_for(&self.tower, None).unwrap_or_default();
        String::from_utf8_lossy(line).replace('#', &number.to_string())
    }

    /// Whether the tiles between two pillars are a wall.
    pub fn is_solid(&self, square: Square) -> bool {
        let (column, row) = (first_tile(square.x), first_tile(square.y));
        self.world().tiles.get(column + square.x % 2 * 2, row + square.y % 2 * 2).is_solid()
    }

    /// Draws the game, so that text which leaves its box panics, and returns its pause screen.
    pub fn draw(&self) -> Frame {
        let (mut atlas, particles) = (Box::new(Atlas::zeroed()), Zeroable::zeroed());
        let backdrop = self.tower.status().theme.unwrap_or(&INFO.theme).backdrop;
        (0..20).for_each(|_| atlas.unpack_some(backdrop));
        let scene = Scene::new(None, 0, &particles);
        self.tower.draw(&mut Canvas::new(&mut [0; 800], &atlas), &scene);
        let mut paused = [0; 800];
        self.tower.draw_paused(&mut Canvas::new(&mut paused, &atlas), &scene);
        paused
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
