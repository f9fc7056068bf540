//! `effects.txt`: a line for each channel of each effect.

use super::{
    BREATH, Cue,
    instrument::{Channel, Instruments},
    is_variant,
    notation::{self, Spelling},
    number,
    part::{Part, Pitches},
};
use crate::source::{Fault, Source};

pub fn read(source: &Source, instruments: &Instruments) -> Result<Vec<Cue>, Fault> {
    let lines: Vec<_> = source.lines().collect();
    let mut effects: Vec<Cue> = vec![];
    for lines in lines.chunk_by(|above, below| above[0].text == below[0].text) {
        let name = &lines[0][0];
        if !is_variant(name.text) {
            return Err(name.fault("an effect's name is a capital, then letters and digits"));
        }
        if effects.iter().any(|effect| effect.name == name.text) {
            return Err(name.fault(format!("`{}` is defined twice", name.text)));
        }
        let (mut parts, mut taken) = (vec![], vec![]);
        for line in lines {
            let [_, channel_name, instrument, step, _, ..] = &line[..] else {
                return Err(line[0].fault("expected name, channel, instrument, step and notes"));
            };
            let channel = Channel::read(channel_name)?;
            if taken.contains(&channel) {
                return Err(channel_name.fault("this effect already uses that channel"));
            }
            taken.push(channel);
            let instrument = instruments.on(channel, instrument)?;
            let step = number(step, 1..=60)? as u32;
            let notes = notation::notes(&line[4..], Spelling::Names)?;
            let first = &notes[0];
            if channel == Channel::Bass && (first.pitch.is_some() || first.steps * step < BREATH) {
                return Err(first.word.fault(format!(
                    "this would pop: rest {BREATH} frames first, so that the tune's bass can fade"
                )));
            }
            let part = Part::new(&notes, Pitches::Midi, instrument, step)?;
            parts.push(part.with_repeats(&notes[notes.len() - 1])?);
        }
        effects.push(Cue { name: name.text.to_owned(), parts });
    }
    Ok(effects)
}
