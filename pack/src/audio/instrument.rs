//! `instruments.txt`: waves and the shapes of their notes.

use super::{BREATH, number};
use crate::source::{Fault, Source, Word};
use std::collections::HashMap;

/// The bit of `tone`'s flags that makes frequencies MIDI notes.
const NOTE_MODE: u8 = 0x40;

/// The console's channels, in its order, named for their job in a tune.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Lead,
    Harmony,
    Bass,
    Drums,
}

impl Channel {
    pub const NAMED: [(&str, Self); 4] = [
        ("lead", Self::Lead),
        ("harmony", Self::Harmony),
        ("bass", Self::Bass),
        ("drums", Self::Drums),
    ];

    pub fn read(word: &Word) -> Result<Self, Fault> {
        let found = Self::NAMED.iter().find(|(name, _)| word.is(name));
        found.map(|&(_, channel)| channel).ok_or_else(|| {
            word.fault(format!("`{}` is not lead, harmony, bass or drums", word.text))
        })
    }
}

/// Its `Debug` form is the source of the cart's `Instrument`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    flags: u8,
    attack: u8,
    pub trim: u8,
    release: u8,
    end: u8,
    peak: u8,
    pub slide: i8,
}

impl Instrument {
    /// Marks the chord track, which makes no sound.
    pub const CHORDS: Self =
        Self { flags: 0, attack: 0, trim: u8::MAX, release: 0, end: 0, peak: 0, slide: 0 };

    pub fn is_triangle(&self) -> bool {
        self.flags % 4 == Channel::Bass as u8
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wave {
    Pulse { duty: u8 },
    Triangle,
    Noise,
}

/// Every instrument, by name.
pub struct Instruments(HashMap<String, (Wave, Instrument)>);

impl Instruments {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let mut all = HashMap::new();
        for line in source.lines() {
            if all.insert(line[0].text.to_owned(), read_line(&line)?).is_some() {
                return Err(line[0].fault(format!("`{}` is defined twice", line[0].text)));
            }
        }
        Ok(Self(all))
    }

    /// The instrument called `name`, set to play on `channel`.
    pub fn on(&self, channel: Channel, name: &Word) -> Result<Instrument, Fault> {
        let Some(&(wave, instrument)) = self.0.get(name.text) else {
            return Err(name.fault(format!("instruments.txt has no `{}`", name.text)));
        };
        let duty = match (wave, channel) {
            (Wave::Pulse { duty }, Channel::Lead | Channel::Harmony) => duty,
            (Wave::Triangle, Channel::Bass) | (Wave::Noise, Channel::Drums) => 0,
            _ => {
                let rule = "lead and harmony play pulses, bass the triangle, drums noise";
                return Err(name.fault(format!("`{}` has the wrong wave: {rule}", name.text)));
            }
        };
        Ok(Instrument { flags: NOTE_MODE | duty << 2 | channel as u8, ..instrument })
    }
}

fn read_line(line: &[Word]) -> Result<(Wave, Instrument), Fault> {
    let [name, wave, attack, peak, end, trim, release, slide] = line else {
        return Err(line[0].fault("expected name, wave, attack, peak, end, trim, release, slide"));
    };
    let wave = match wave.text.to_ascii_lowercase().as_str() {
        "12%" => Wave::Pulse { duty: 0 },
        "25%" => Wave::Pulse { duty: 1 },
        "50%" => Wave::Pulse { duty: 2 },
        "triangle" => Wave::Triangle,
        "noise" => Wave::Noise,
        other => {
            return Err(wave.fault(format!("`{other}` is not 12%, 25%, 50%, triangle or noise")));
        }
    };
    let attack = number(attack, 0..=60)? as u8;
    let trim = if trim.is("all") { u8::MAX } else { number(trim, 0..=120)? as u8 };
    let instrument = Instrument {
        flags: 0,
        attack,
        // The console takes a peak of 0 as 100.
        peak: number(peak, 1..=100)? as u8,
        end: number(end, 0..=100)? as u8,
        trim: trim.saturating_add(attack),
        release: number(release, 1..=60)? as u8,
        slide: number(slide, -24..=24)? as i8,
    };
    // The cart can fade a triangle smoothly only from a level and a pitch that it knows, and can
    // start one smoothly only after a silent frame.
    let Instrument { peak, end, release, slide, .. } = instrument;
    let steady = attack == 0 && slide == 0 && peak == end;
    if wave == Wave::Triangle && !(steady && release < trim && u32::from(release) < BREATH) {
        return Err(name.fault(format!(
            "this triangle would pop: it needs no attack or slide, peak equal to end, \
             and a release below both its trim and {BREATH}"
        )));
    }
    Ok((wave, instrument))
}
