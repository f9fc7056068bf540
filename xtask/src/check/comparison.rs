//! Two builds of the cart side by side, which must show, sound and save the same on every frame.

use crate::{
    console::Console,
    input::{random::RandomInput, replay::Replay},
};
use anyhow::{Context, Result, ensure};
use pillarfall::{Ports, input::PLAYERS};

/// How long the monkey plays each time that it takes over.
pub const DETOUR_FRAMES: usize = 1000;

/// Plays `replay` on both carts. At so many evenly spread `detours` the monkey takes over for a
/// while, and then both are rolled back. Returns how many frames were compared.
pub fn compare(carts: [&[u8]; 2], replay: &Replay, detours: usize) -> Result<u64> {
    let mut consoles = [Console::load(carts[0], &[])?, Console::load(carts[1], &[])?];
    let stride = replay.len() / detours.max(1);
    for (number, pads) in (1_usize..).zip(replay.frames()) {
        frame(&mut consoles, &Ports { pads, ..Ports::default() })
            .with_context(|| format!("frame {number}"))?;
        if number.is_multiple_of(stride) && number / stride <= detours {
            detour(&mut consoles, number, 1 + number / stride % PLAYERS)
                .with_context(|| format!("under the monkey, from frame {number}"))?;
        }
    }
    Ok(consoles[0].cost().frames)
}

fn detour(consoles: &mut [Console; 2], seed: usize, players: usize) -> Result<()> {
    let before = consoles.each_ref().map(Console::snapshot);
    let mut input = RandomInput::new(seed as u64, players).take(DETOUR_FRAMES);
    input.try_for_each(|ports| frame(consoles, &ports))?;
    consoles.iter_mut().zip(&before).for_each(|(console, before)| console.restore(before));
    Ok(())
}

fn frame([one, other]: &mut [Console; 2], ports: &Ports) -> Result<()> {
    one.frame_with_mouse(ports)?;
    other.frame_with_mouse(ports)?;
    ensure!(one.screen() == other.screen(), "the pictures differ");
    ensure!(one.tones() == other.tones(), "the tones differ");
    let saved_alike = one.disk() == other.disk() && one.disk_writes() == other.disk_writes();
    ensure!(saved_alike, "the disks differ");
    Ok(())
}
