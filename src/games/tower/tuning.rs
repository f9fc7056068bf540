//! The numbers of Tower's moves, dangers and rewards.
//!
//! Speeds are pixels a frame, at 60 frames a second.

use crate::{gfx::SCREEN, maze::MOST_CHAMBERS};

const fn per_second(pixels: f32) -> f32 {
    pixels / 60.0
}

const fn per_second_squared(pixels: f32) -> f32 {
    pixels / 3600.0
}

// The hero's size
/// Narrow and low enough for a gap of one tile.
pub const HERO_WIDTH: f32 = 6.0;
/// In pixels, like the width.
pub const HERO_HEIGHT: f32 = 7.0;
/// Pixels of the body, at each side and at the head, that nothing can hurt.
pub const HURTBOX_INSET: f32 = 1.0;
/// Pixels that a crouch takes off the hurtbox.
pub const CROUCH_DEPTH: f32 = 3.0;

// Running
/// Top speed.
pub const RUN_SPEED: f32 = per_second(90.0);
/// How fast stone lets the hero start and stop.
pub const STONE_GRIP: f32 = per_second_squared(1000.0);
/// How fast ice does.
pub const ICE_GRIP: f32 = per_second_squared(150.0);
/// How fast the air does.
pub const AIR_GRIP: f32 = STONE_GRIP * 0.65;

// Jumping and falling
/// Pulls on the hero and on crawlers.
pub const GRAVITY: f32 = per_second_squared(900.0);
/// The fastest fall.
pub const FALL_SPEED: f32 = per_second(160.0);
/// The speed of a jump while it is held.
pub const JUMP_SPEED: f32 = per_second(105.0);
/// Frames for which holding X keeps a jump rising.
pub const JUMP_HOLD_FRAMES: u8 = 12;
/// Below this vertical speed a held jump feels half gravity.
pub const APEX_SPEED: f32 = per_second(40.0);
/// Frames after leaving a ledge in which a jump still works.
pub const COYOTE_FRAMES: u8 = 6;
/// Frames for which a press of X waits for the ground.
pub const JUMP_BUFFER_FRAMES: u8 = 8;
/// Pixels by which a head is nudged around a corner.
pub const CORNER_NUDGE: i32 = 4;

// Walls, ledges and ladders
/// The fastest slide down a wall.
pub const WALL_SLIDE_SPEED: f32 = per_second(40.0);
/// Pixels from which a wall can be jumped off.
pub const WALL_JUMP_REACH: f32 = 3.0;
/// The push away from the wall.
pub const WALL_JUMP_SPEED: f32 = per_second(130.0);
/// Frames for which a wall jump steers by itself.
pub const WALL_JUMP_FRAMES: u8 = 10;
/// Pixels below a ledge's top from which the head may still catch it.
pub const LEDGE_REACH: f32 = 3.0;
/// Frames of hanging after which pushing on pulls the hero up.
pub const HANG_FRAMES: u8 = 8;
/// Frames for which a pull-up steers onto the ledge.
pub const PULL_UP_FRAMES: u8 = 6;
/// Pixels from the hero's middle to a ladder that it can still take; less than half its width.
pub const LADDER_REACH: i32 = 2;
/// Up a ladder or a ledge.
pub const CLIMB_SPEED: f32 = per_second(60.0);

// Springs and crumbling ledges
/// The least that a spring throws.
pub const SPRING_SPEED: f32 = per_second(270.0);
/// The share of a fall that a spring adds to its throw.
pub const SPRING_ELASTICITY: f32 = 0.25;
/// Frames that a crumbling ledge holds, and that a spring stays up.
pub const CRUMBLE_FRAMES: u8 = 24;
/// Frames until a crumbled ledge is back.
pub const REGROW_FRAMES: u8 = 90;

// Enemies
/// An enemy's width and height, in pixels.
pub(super) const ENEMY_SIZE: f32 = 6.0;
/// Enemies move only this near the middle of a camera, so a frame costs the same on any floor.
pub(super) const WAKING_DISTANCE: i32 = SCREEN / 2 + 16;
pub(super) const CRAWLER_PACE: f32 = 0.3;
pub(super) const FLYER_PACE: f32 = 0.4;
/// A flyer is pulled back to its height by this share of its distance from it.
pub(super) const FLYER_PULL: f32 = 1.0 / 256.0;
/// The speed at which it passes that height.
pub(super) const FLYER_SWOOP: f32 = 0.5;
pub(super) const BOULDER_PACE: f32 = 0.5;
pub(super) const BOULDER_GRAVITY: f32 = GRAVITY / 3.0;
/// The share of its speed that a boulder keeps in a bounce.
pub(super) const BOULDER_BOUNCE: f32 = 0.8;
/// A boulder whose bounce has died down to this speed leaps again.
pub(super) const BOULDER_TIRED: f32 = 1.0;
pub(super) const BOULDER_LEAP: f32 = 2.1;

// Getting hurt
/// Pixels at the top of their tile that spikes leave free.
pub(super) const SPIKE_HEADROOM: i32 = 4;
/// Frames from the last hero's fall until the floor starts again.
pub(super) const DEATH_FRAMES: u32 = 24;
/// Thrown back, away from the danger.
pub const KNOCK_BACK_SPEED: f32 = per_second(80.0);
/// Thrown up, by a hurt or a stomp.
pub const BOUNCE_SPEED: f32 = per_second(140.0);
/// Frames without control after a hurt.
pub const STUN_FRAMES: u8 = 14;
/// Frames of safety after a hurt or a return.
pub const SHIELD_FRAMES: u8 = 100;
/// Hearts at the foot of a floor, at least.
pub const FIRST_HEARTS: u8 = 3;
/// Hearts at most.
pub const MOST_HEARTS: u8 = 5;

// The spell and the Summit
/// Charges at the foot of a floor, at least, and what a shrine gives.
pub const FIRST_CHARGES: u8 = 3;
/// Charges at most.
pub const MOST_CHARGES: u8 = 9;
/// Frames for which a hero holds the casting pose.
pub(super) const CAST_POSE_FRAMES: u8 = 14;
/// Frames for which a refused spell is explained.
pub(super) const REFUSAL_FRAMES: u8 = 60;
/// Frames that a wall takes to swing.
pub const SWING_FRAMES: u8 = 16;
/// Frames of warning before a pillar falls by itself.
pub const SHUDDER_FRAMES: u8 = 80;
/// Frames of calm between such falls.
pub const CALM_FRAMES: u8 = 200;
/// The same on a floor whose twist they are.
pub(super) const LOOSE_CALM_FRAMES: u8 = 90;

/// Frames that each of the first charges takes to come back, in the lesson.
pub const RECHARGE_FRAMES: u16 = 120;

// The Warden. Its paces are in 256ths of a pixel a frame.
/// Its pace in the lesson: 2.7 seconds a chamber.
pub const WARDEN_FIRST_PACE: u8 = 76;
/// What each level adds, up to 2.1 seconds a chamber on the twelfth floor.
pub const WARDEN_PACE_A_LEVEL: u8 = 2;
/// What each stage of the last fight adds to that.
pub const WARDEN_PACE_A_STAGE: u8 = 40;
/// With a hero this many chambers away along the path, or fewer, it walks.
pub const WARDEN_NEAR: u8 = 2;
/// Further off it hurries, at this many times its pace.
pub const WARDEN_HASTE: u8 = 3;
/// Asleep on the key, it wakes with a hero this many chambers away.
pub const BEARER_EARSHOT: u8 = 3;
/// Pixels from a camera's middle within which a whole screen shows it.
pub const WARDEN_SIGHT: i32 = 72;
/// Frames for which a player must have seen it before it may touch.
pub const WARNING_FRAMES: u8 = 60;
/// Pixels from its middle to a hero's at which they touch. None stands or jumps further off.
pub const WARDEN_REACH: i32 = 18;
/// Frames from the key until it sets off.
pub const WARDEN_WAKING_FRAMES: u16 = 90;
/// Frames for which it lets by a hero whom it has touched.
pub const WARDEN_REST_FRAMES: u16 = 200;
/// Frames for which a sweep stuns it.
pub const WARDEN_STUN_FRAMES: u16 = 180;

// The last fight
/// Frames for which a wound stuns the Warden. The next rush is announced within them.
pub const WOUND_FRAMES: u16 = 120;
/// Frames before its first rush.
pub(super) const FIRST_PAUSE_FRAMES: u16 = 200;
/// Frames between two rushes.
pub const PAUSE_FRAMES: u16 = 130;
/// It roars and shows where a rush will end this long before it begins.
pub const TELL_FRAMES: u16 = 80;
/// Frames that a rush lasts, however soon it arrives.
pub const RUSH_FRAMES: u8 = 72;
/// Chambers that it covers at most.
pub const RUSH_CHAMBERS: u8 = 2;
/// How many times its pace it rushes at.
pub(super) const RUSH_HASTE: u8 = 4;
/// The stages: it rushes, it flees, and it can be hit only as it rushes.
pub const STAGES: u8 = 3;
/// The walls that must hit it in each.
pub const WOUNDS_A_STAGE: u8 = 2;
/// The stage, from 0, in which it runs from a hero who has a charge, and posts guards.
pub const FLEEING_STAGE: u8 = 1;
/// The stage in which pillars fall, and it can be hit only as it rushes.
pub const LAST_STAGE: u8 = STAGES - 1;

// Rewards
/// The gems that a gold medal pays.
pub const GOLD_GEMS: u8 = 5;
/// The gems that the first boon costs.
pub const FIRST_PRICE: u16 = 5;
/// How much dearer each makes the next.
pub const PRICE_RISE: u16 = 5;
/// Frames until the Well gives a last charge back.
pub const WELL_FRAMES: u16 = 300;
/// What a shrine gives to those who need neither hearts nor charges.
pub const SHRINE_GEMS: u8 = 10;

// The camera
/// Pixels that it leads the hero by.
pub const LOOK_AHEAD: i32 = 22;
/// Pixels that looking up or down moves it.
pub const LOOK_DISTANCE: i32 = 48;
/// Pixels that an aim takes it past the hinge of the wall that would move.
pub(super) const AIM_LEAD: i32 = 12;
/// Frames of looking before it moves.
pub const LOOK_FRAMES: u8 = 18;
/// It closes one part in this many of its distance each frame.
pub const CAMERA_LAG: i32 = 8;

// Company
/// Frames until a fallen hero returns to the others.
pub const RETURN_FRAMES: u8 = 150;
/// Frames without a press, while others play, after which a hero leaves them to it.
pub const IDLE_FRAMES: u16 = 30 * 60;
/// Frames without a press after which a player is told how to leave.
pub(super) const RESTING_FRAMES: u16 = 5 * 60;
/// Frames for which Z and X are held, and nothing else, to leave.
pub(super) const LEAVING_FRAMES: u8 = 120;
/// A hero who is slower than this when an aim begins was not running, and stops.
pub(super) const STRIDE_SPEED: f32 = per_second(60.0);
/// Frames after a press for which a player counts as playing.
pub const ACTIVE_FRAMES: u8 = 120;

// Floors
/// The level of a climb's twelfth floor, after which floors grow no larger.
pub(super) const LARGEST_LEVEL: u16 = 11;
/// The level at which Endless stays: the Warden can walk no faster.
pub(super) const HARDEST_LEVEL: u16 = ((u8::MAX - WARDEN_FIRST_PACE) / WARDEN_PACE_A_LEVEL) as u16;
/// Chambers along each side of the first floor after the lesson.
pub(super) const FIRST_CHAMBERS: i32 = 4;
/// The levels after which a side has one chamber more.
pub(super) const LEVELS_A_CHAMBER: u16 = 2;
const _: () =
    assert!(FIRST_CHAMBERS + (LARGEST_LEVEL / LEVELS_A_CHAMBER) as i32 <= MOST_CHAMBERS as i32);
/// The luck of each gem and danger is drawn below this.
pub(super) const ODDS: i32 = 32;
/// The odds of an enemy or spikes where they may be; they grow by one with each level.
pub(super) const FIRST_DANGER_ODDS: i32 = 20;
/// Chambers on the way from start to key to door, on the first floor.
pub const FIRST_ROUTE: i32 = 13;
/// How many more each floor asks for.
pub const ROUTE_GROWTH: i32 = 3;
/// Par, in frames for each chamber on the way. Silver is twice par.
pub const PAR_FRAMES_A_CHAMBER: u32 = 90;
/// Frames between saves of a climb's clock, and so the most that a reload can take off it.
pub const CHECKPOINT_FRAMES: u32 = 180;
