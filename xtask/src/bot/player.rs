//! One seat's player: it picks a tactic each frame, and plans the buttons for it.

use super::{
    fight,
    outlook::{Gait, route},
    pace::{Pace, Pedometer},
    search::{self, Goal},
    tactics::{self, Tactic},
};
use anyhow::{Result, ensure};
use bytemuck::Zeroable;
use pillarfall::{
    games::tower::{Phase, Tower, hero::Stance},
    input::{Pad, arrow, button},
};
use std::collections::VecDeque;

/// Each seat sets off this much later than the one before, or all would move as one.
const STAGGER_FRAMES: usize = 24;
/// The search refuses a hurt by a falling pillar. If there is no escaping one, the bot stands
/// still and takes it, but only for this many moves.
const MOST_STALLS: usize = 8;

/// How the bot plays.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Manner {
    /// Never cast; the last fight then counts as lost
    #[arg(long, conflicts_with = "seed")]
    pub no_spell: bool,
    /// How fast to play
    #[arg(long, value_enum, ignore_case = true, default_value_t, conflicts_with = "seed")]
    pub pace: Pace,
}

/// One seat's player.
pub struct Bot {
    seat: usize,
    goal: Goal,
    manner: Manner,
    /// How long it holds an aim, in frames.
    aim_frames: usize,
    pad: Pad,
    /// The buttons to come, and the tactic that they serve.
    plan: (VecDeque<u8>, Tactic),
    /// Plans in a row that found nothing.
    stalls: usize,
    /// How far it has come on this floor.
    pub pedometer: Pedometer,
}

impl Bot {
    /// A bot whose pad is at rest. It plays at full pace, and casts with a tap.
    pub fn new(seat: usize, goal: Goal) -> Self {
        let (manner, pedometer) = Default::default();
        let plan = (VecDeque::new(), Tactic::Carry);
        Self { seat, goal, manner, aim_frames: 1, pad: Pad::zeroed(), plan, stalls: 0, pedometer }
    }

    /// The same bot with another manner.
    pub fn playing(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// The same bot, which looks at each preview for some frames.
    pub fn aiming_for(self, aim_frames: usize) -> Self {
        Self { aim_frames, ..self }
    }

    /// The pad that it holds.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Its buttons for the next frame, or an error if it sees no way on.
    pub fn buttons(&mut self, tower: &Tower) -> Result<u8> {
        let (world, player) = (&tower.world, &tower.world.party.0[self.seat]);
        if tower.phase != Phase::Playing || !player.is_playing() {
            self.plan = (vec![0; STAGGER_FRAMES * self.seat].into(), Tactic::Carry);
            self.pedometer = Pedometer::default();
        } else {
            let (here, target) = (player.chamber(), self.goal.chamber(world, self.seat));
            self.pedometer.count(here, world.floor.maze.distances(target)[here.place()]);
            let is_casting = matches!(self.plan.1, Tactic::Cast(_)) && !self.plan.0.is_empty();
            let tactic = if is_casting { self.plan.1 } else { self.tactic(tower) };
            if player.hero.stance == Stance::Stunned && !matches!(tactic, Tactic::Cast(_)) {
                // No plan reckons with being thrown back by the Warden, so it makes a new one after.
                self.plan.0.clear();
            } else if tactic != self.plan.1 || self.plan.0.is_empty() {
                let plan = self.plan_for(tower, tactic);
                self.stalls = if plan.is_some() { 0 } else { self.stalls + 1 };
                let floor = tower.floor_number();
                ensure!(self.stalls <= MOST_STALLS, "no way on from {here:?} of floor {floor}");
                self.plan = (plan.unwrap_or_else(|| vec![0; search::MOVE_FRAMES].into()), tactic);
            }
        }
        let buttons = self.plan.0.pop_front().unwrap_or(0);
        self.pad.hear(buttons);
        Ok(buttons)
    }

    fn tactic(&self, tower: &Tower) -> Tactic {
        let (pace, hero) = (self.manner.pace, &tower.world.party.0[self.seat].hero);
        let lead = self.pedometer.lead(pace);
        let gait = Gait { pace, lead };
        let world = &tower.world;
        let wanted = match world.goal() {
            _ if world.floor.is_arena() && !self.manner.no_spell => {
                return fight::decide(world, self.seat);
            }
            _ if !self.manner.no_spell => tactics::decide(world, self.seat, gait),
            _ if !world.warden_has_key() => Tactic::Carry,
            warden if warden == world.party.0[self.seat].chamber() => Tactic::Hold,
            warden => Tactic::Shift(warden),
        };
        let is_onward = wanted == Tactic::Carry
            || world.warden_has_key() && wanted == Tactic::Shift(world.goal());
        let can_rest = hero.body.grounded || hero.stance == Stance::Climbing;
        let dawdles = is_onward && lead > 0 && (can_rest || self.plan.1 == Tactic::Hold);
        if dawdles { Tactic::Hold } else { wanted }
    }

    fn plan_for(&self, tower: &Tower, tactic: Tactic) -> Option<VecDeque<u8>> {
        let goal = match tactic {
            Tactic::Carry => self.goal,
            Tactic::Shift(chamber) => Goal::Chamber(chamber),
            Tactic::Hold => Goal::Linger,
            Tactic::Cast(side) => {
                // A jump in progress stays held, so that it is not cut short.
                let jump = if self.pad.held(button::X) { button::X } else { 0 };
                let aim = vec![button::Z | arrow(side) | jump; self.aim_frames];
                return Some(aim.into_iter().chain([jump]).collect());
            }
        };
        let world = &tower.world;
        let plan = |goal| search::plan(world, self.seat, self.pad, goal);
        plan(goal).or_else(|| {
            // With a rush across the way there are too many ways to wait, so it looks less far.
            let here = world.party.0[self.seat].chamber();
            let way = route(&world.floor.maze, here, goal.chamber(world, self.seat));
            plan(Goal::Chamber(*way.get(1).filter(|_| world.floor.is_arena())?))
        })
    }
}
