//! Heroes, enemies and the Warden, and the badges that point to what is off the screen.

use super::window::Window;
use crate::{
    games::{
        Scene,
        tower::{
            enemy::Kind,
            hero::{Hero, Stance},
            scale::{FLOOR_DROP, middle_of},
            warden::{Mood, Warden},
            world::World,
        },
    },
    geometry::{Direction, sine},
    gfx::{
        Canvas, Paint, Style,
        art::tower::{self as art, enemies, hats, hero as pose, marks, warden as face},
    },
    input::Seat,
    lookup::lookup,
};

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, scene: &Scene) {
    if window.shows(world.warden.x, world.warden.y) {
        draw_warden(&world.warden, canvas, scene.clock);
    }
    for enemy in world.enemies().iter().rev() {
        let at = enemy.body.motion.position;
        if window.shows(at.x as i32, at.y as i32) {
            let frames = lookup!(enemy.kind, {
                Kind::Crawler => enemies::CRAWLER,
                Kind::Flyer => enemies::FLYER,
                Kind::Boulder => enemies::BOULDER,
            });
            let frame = frames.cycle(scene.clock as usize / 8);
            let style = Style::MIRROR.when(enemy.facing == Direction::Left);
            canvas.sprite(art::ENEMIES, frame, at.x as i32 - 1, at.y as i32 - 2, style);
        }
    }
    for seat in Seat::all() {
        let player = &world.party[seat];
        let hero = &player.hero;
        let at = hero.body.motion.position;
        if player.is_playing() && (hero.timers.shield & 6 != 2 || player.aim.uses_z()) {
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
            (world.floor.door, marks::DOOR)
        } else {
            (world.floor.key, marks::KEY)
        };
        point_at(middle_of(goal.x), middle_of(goal.y) + FLOOR_DROP - 4, mark, window, canvas);
    }
    if world.warden.mood != Mood::Asleep {
        point_at(world.warden.x, world.warden.y, marks::WARDEN, window, canvas);
    }
}

/// A badge at the window's edge, for something that lies beyond it.
fn point_at(x: i32, y: i32, mark: usize, window: &Window, canvas: &mut Canvas) {
    if !window.shows(x, y) {
        let x = x.max(window.left + 6).min(window.left + window.width - 5);
        let y = y.max(window.top + 6).min(window.top + window.height - 5);
        canvas.fill(x - 6, y - 6, 11, 11, Paint::WHITE);
        canvas.fill(x - 5, y - 5, 9, 9, Paint::BLACK);
        canvas.tile(art::MARKS, mark, x - 4, y - 4);
    }
}

/// It sleeps small, on top of the door, and fills its chamber once it wakes.
fn draw_warden(warden: &Warden, canvas: &mut Canvas, clock: i32) {
    let (frame, shiver) = match warden.mood {
        Mood::Asleep => {
            return canvas.sprite(
                art::WARDEN,
                face::ASLEEP,
                warden.x - 8,
                warden.y - 12,
                Style::PLAIN,
            );
        }
        Mood::Waking => (face::AWAKE.nth(0), clock & 2),
        Mood::Hunting => (face::AWAKE.cycle(clock as usize / 16), 0),
        Mood::Resting => (face::ASLEEP, 0),
        Mood::Stunned => (face::STUNNED, clock >> 2 & 2),
    };
    // It blinks just before it can hurt again.
    let blinks = warden.mood != Mood::Hunting && warden.wait < 64 && warden.wait & 8 != 0;
    let frame = if blinks { face::AWAKE.nth(0) } else { frame };
    let (x, y) = (warden.x - 16 + shiver, warden.y - 16 + sine(clock * 3) / 128);
    canvas.sprite(art::WARDEN, frame, x, y, Style::BIG);
}

/// A pose under the hat that tells a seat's hero from the others.
pub(super) fn draw_hero(
    seat: Seat,
    frame: usize,
    x: i32,
    y: i32,
    style: Style,
    canvas: &mut Canvas,
) {
    let duck = 2 * i32::from(frame == pose::CROUCH);
    let scale = 1 + i32::from(style == Style::BIG);
    canvas.sprite(art::HERO, frame, x, y, style);
    canvas.sprite(art::HATS, hats::SEAT.nth(seat.index()), x, y + duck - 6 * scale, style);
}

fn frame(hero: &Hero, clock: i32) -> usize {
    let motion = &hero.body.motion;
    match hero.stance {
        _ if hero.timers.cast > 0 => pose::CAST,
        Stance::Free if !hero.body.grounded && motion.velocity.y < 0.0 => pose::RISE,
        Stance::Free if !hero.body.grounded => pose::FALL,
        Stance::Free if motion.acceleration.x != 0.0 || motion.velocity.x.abs() > 1.0 => {
            pose::RUN.cycle(clock as usize / 4)
        }
        Stance::Free if clock % 128 < 8 => pose::BLINK,
        stance => lookup!(stance, {
            Stance::Free => pose::STAND,
            Stance::Crouching => pose::CROUCH,
            Stance::LookingUp => pose::LOOK_UP,
            Stance::Sliding => pose::SLIDE,
            Stance::Hanging => pose::HANG,
            Stance::PullingUp => pose::PULL_UP,
            Stance::Climbing => pose::CLIMB,
            Stance::Stunned => pose::HURT,
        }),
    }
}
