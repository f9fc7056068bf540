//! Heroes, enemies and the Warden.

use super::window::Window;
use crate::{
    games::{
        Scene,
        tower::{
            enemy::Kind,
            hero::{Hero, Stance},
            warden::Mood,
            world::World,
        },
    },
    geometry::{Direction, sine},
    gfx::{
        Canvas, Style,
        art::tower::{self as art, enemies, hats, hero as pose, props, warden as face},
    },
    input::Seat,
};

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, scene: &Scene) {
    // Further out its badge stands for it, and its edge would cover that.
    if window.shows(world.warden.x, world.warden.y) {
        draw_warden(world, canvas, scene.clock);
    }
    for enemy in world.enemies().iter().rev() {
        let at = enemy.body.motion.position;
        if window.shows(at.x as i32, at.y as i32) {
            let frames = match enemy.kind {
                Kind::Crawler => enemies::CRAWLER,
                Kind::Flyer => enemies::FLYER,
                Kind::Boulder => enemies::BOULDER,
            };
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
}

/// It sleeps small, on top of the door or under the key, and fills its chamber once it wakes.
fn draw_warden(world: &World, canvas: &mut Canvas, clock: i32) {
    let (warden, bears_key) = (&world.warden, world.warden_has_key());
    let (mut x, mut y) = (warden.x - 16, warden.y - 16 + sine(clock * 3) / 128);
    let (mut frame, mut style) = (face::ASLEEP, Style::BIG);
    match warden.mood {
        Mood::Asleep => {
            (x, y, style) = (x + 8, warden.y - 12 + 16 * i32::from(bears_key), Style::PLAIN);
        }
        Mood::Hunting if warden.is_hurrying() => {
            // It gnashes its teeth, and leaves an image of itself behind.
            frame = face::AWAKE.cycle(clock as usize / 4);
            let (lag, way) = (6 + (clock & 7), warden.heading);
            let (x, y) = (x - lag * way.dx(), y - lag * way.dy());
            canvas.sprite(art::WARDEN, frame, x, y, Style::BIG | Style::LIGHT);
        }
        Mood::Hunting => frame = face::AWAKE.cycle(clock as usize / 16),
        Mood::Waking => (frame, x) = (face::AWAKE.nth(0), x + (clock & 2)),
        // It blinks just before it can hurt again.
        _ if warden.wait < 64 && warden.wait & 8 != 0 => frame = face::AWAKE.nth(0),
        Mood::Stunned => (frame, x) = (face::STUNNED, x + (clock >> 2 & 2)),
        Mood::Resting => {}
    }
    canvas.sprite(art::WARDEN, frame, x, y, style);
    if bears_key {
        canvas.sprite(art::PROPS, props::KEY, x + 4 * style.scale(), y - 5 * style.scale(), style);
    }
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
    canvas.sprite(art::HERO, frame, x, y, style);
    canvas.sprite(art::HATS, hats::SEAT.nth(seat.index()), x, y + duck - 6 * style.scale(), style);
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
        stance => match stance {
            Stance::Free => pose::STAND,
            Stance::Crouching => pose::CROUCH,
            Stance::LookingUp => pose::LOOK_UP,
            Stance::Sliding => pose::SLIDE,
            Stance::Hanging => pose::HANG,
            Stance::PullingUp => pose::PULL_UP,
            Stance::Climbing => pose::CLIMB,
            Stance::Stunned => pose::HURT,
        },
    }
}
