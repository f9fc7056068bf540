//! Heroes, enemies and the Warden, and the badges that point to what is off the screen.

use super::{
    super::{
        hero::{Hero, Stance},
        scale::FLOOR_DROP,
        tiles::middle_of,
        warden::{Mood, Warden},
        world::World,
    },
    Mark, Window,
};
use crate::{
    games::Scene,
    geometry::{Direction, sine},
    gfx::{Canvas, Paint, Style, art::tower as art},
};

/// A frame of `hero.png`, whose first eight follow the order of [`Stance`].
#[derive(Clone, Copy)]
enum Pose {
    Stand,
    Blink = 8,
    Rise,
    Fall,
    Cast,
    Cheer,
    /// The first of four.
    Run,
}

pub(super) const CHEER: usize = Pose::Cheer as usize;

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, scene: &Scene) {
    let (x, y) = (window.left + window.width / 2, window.top + window.height / 2);
    if window.shows(world.warden.x, world.warden.y) {
        draw_warden(&world.warden, canvas, scene.clock);
    }
    let mut count = world.enemies().len();
    while let Some(index) = world.enemy_near(x, y, count) {
        count = index;
        let enemy = &world.enemies()[index];
        let at = enemy.body.motion.position;
        if window.shows(at.x as i32, at.y as i32) {
            let frame = 2 * enemy.kind as usize + scene.clock as usize / 8 % 2;
            let style = Style::MIRROR.when(enemy.facing == Direction::Left);
            canvas.sprite(art::ENEMIES, frame, at.x as i32 - 1, at.y as i32 - 2, style);
        }
    }
    for (seat, player) in world.party.0.iter().enumerate() {
        let hero = &player.hero;
        let at = hero.body.motion.position;
        if player.is_playing()
            && (hero.timers.shield & 6 != 2 || player.aim.uses_z())
            && window.shows(at.x as i32, at.y as i32)
        {
            let frame = frame(hero, scene.clock);
            let climbs = hero.stance == Stance::Climbing;
            let mirrored =
                if climbs { at.y as i32 & 4 != 0 } else { hero.facing == Direction::Left };
            draw_hero(
                seat,
                frame,
                at.x as i32 - 1,
                at.y as i32 - 1,
                Style::MIRROR.when(mirrored),
                canvas,
            );
        }
    }
    scene.particles.draw(canvas);

    if !world.floor.is_arena() && scene.clock & 48 != 0 {
        let (goal, mark) = if world.has_key {
            (world.floor.door, Mark::Door)
        } else {
            (world.floor.key, Mark::Key)
        };
        point_at(middle_of(goal.x), middle_of(goal.y) + FLOOR_DROP - 4, mark, window, canvas);
    }
    if world.warden.mood != Mood::Asleep {
        point_at(world.warden.x, world.warden.y, Mark::Warden, window, canvas);
    }
}

/// A badge at the window's edge, for something that lies beyond it.
fn point_at(x: i32, y: i32, mark: Mark, window: &Window, canvas: &mut Canvas) {
    if !window.shows(x, y) {
        let x = x.max(window.left + 6).min(window.left + window.width - 5);
        let y = y.max(window.top + 6).min(window.top + window.height - 5);
        canvas.fill(x - 6, y - 6, 11, 11, Paint::WHITE);
        canvas.fill(x - 5, y - 5, 9, 9, Paint::BLACK);
        canvas.tile(art::MARKS, mark as usize, x - 4, y - 4);
    }
}

/// It sleeps small, on top of the door, and fills its chamber once it wakes.
fn draw_warden(warden: &Warden, canvas: &mut Canvas, clock: i32) {
    let (frame, shiver) = match warden.mood {
        Mood::Asleep => {
            return canvas.sprite(art::WARDEN, 0, warden.x - 8, warden.y - 12, Style::PLAIN);
        }
        Mood::Waking => (1, clock & 2),
        Mood::Hunting => (1 + clock as usize / 16 % 2, 0),
        Mood::Resting => (0, 0),
        Mood::Stunned => (3, clock >> 2 & 2),
    };
    // It blinks just before it can hurt again.
    let frame = if warden.mood != Mood::Hunting && warden.wait < 64 && warden.wait & 8 != 0 {
        1
    } else {
        frame
    };
    let (x, y) = (warden.x - 16 + shiver, warden.y - 16 + sine(clock * 3) / 128);
    canvas.sprite(art::WARDEN, frame, x, y, Style::BIG);
}

/// A pose under the hat that tells a seat's hero from the others.
pub(super) fn draw_hero(
    seat: usize,
    frame: usize,
    x: i32,
    y: i32,
    style: Style,
    canvas: &mut Canvas,
) {
    let duck = 2 * i32::from(frame == Stance::Crouching as usize);
    let scale = 1 + i32::from(style == Style::BIG);
    canvas.sprite(art::HERO, frame, x, y, style);
    canvas.sprite(art::HATS, seat, x, y + duck - 6 * scale, style);
}

fn frame(hero: &Hero, clock: i32) -> usize {
    let motion = &hero.body.motion;
    let pose = match hero.stance {
        _ if hero.timers.cast > 0 => Pose::Cast,
        Stance::Free if !hero.body.grounded && motion.velocity.y < 0.0 => Pose::Rise,
        Stance::Free if !hero.body.grounded => Pose::Fall,
        Stance::Free if motion.acceleration.x != 0.0 || motion.velocity.x.abs() > 1.0 => {
            return Pose::Run as usize + clock as usize / 4 % 4;
        }
        Stance::Free if clock % 128 < 8 => Pose::Blink,
        Stance::Free => Pose::Stand,
        stance => return stance as usize,
    };
    pose as usize
}
