//! Compresses the data, and has the first export that runs unpack it.
//!
//! The packed bytes and the decoder's tables lie in the empty memory above the data, which the
//! decoder zeroes when it has done. One stretch that is compressed already stays as it is.

mod coder;
mod model;

use crate::module::{MEMORY_BYTES, Module, Op, Segment};
use anyhow::{Context, Result, ensure};
use coder::{Coder, LEAST_RANGE};
use model::{CONTEXTS, MASKS, Model};
use std::ops::Range;

/// The first bytes stay as they are, as the first context.
const PREFIX: usize = 4;
/// Fewer weights than this would collide too often to be of use.
const FEWEST_WEIGHTS: u32 = 4096;
/// Room for the stream to come out longer than on trial.
const STREAM_SLACK: u32 = 256;
/// A byte is worth packing below this many sixteenths of a bit. It is under a whole byte because
/// noise also spoils the weights for what follows.
const WORTHWHILE: i64 = 118;

/// The data as one run of bytes.
struct Image {
    address: u32,
    bytes: Vec<u8>,
}

/// Packs the data, unless that would not pay. `entry` names the export that the host calls first,
/// and once; `assemble` turns WAT into a module. Returns whether it packed.
pub fn run(
    module: &mut Module,
    entry: &str,
    assemble: impl FnOnce(&str) -> Result<Vec<u8>>,
) -> Result<bool> {
    let entry = entry_place(module, entry)?;
    let Some(image) = Image::of(&module.data) else { return Ok(false) };
    let end = image.address(image.bytes.len());
    // The stream is shorter than the data, or it is not used.
    let Some(room) = MEMORY_BYTES.checked_sub(end + image.bytes.len() as u32 + FEWEST_WEIGHTS)
    else {
        return Ok(false);
    };
    let kept = image.noise(prime_below(room + FEWEST_WEIGHTS));

    let stream_at = end + MASKS.len() as u32;
    // The less room the stream takes, the more weights there are, so a trial finds its size.
    let on_trial = image.compress(&kept, prime_below(room + FEWEST_WEIGHTS), |_| {}).len() as u32;
    let chosen_at = stream_at + (on_trial + STREAM_SLACK).min(image.bytes.len() as u32);
    let weights_at = chosen_at + 4 * (CONTEXTS as u32 + 1);
    let weight_count = prime_below(MEMORY_BYTES - weights_at);
    let stream = image.compress(&kept, weight_count, |_| {});
    let decoder = Module::read(&assemble(&fill_in(&[
        ("FIRST", image.address(if kept.start == PREFIX { kept.end } else { PREFIX })),
        ("KEPT_START", image.address(kept.start)),
        ("KEPT_END", image.address(kept.end)),
        ("END", end),
        ("SCRATCH_BYTES", MEMORY_BYTES - end),
        // Contexts are counted from 1.
        ("MASKS", end - 1),
        ("STREAM", stream_at),
        ("CHOSEN", chosen_at),
        ("WEIGHTS", weights_at),
        ("WEIGHT_COUNT", weight_count),
    ]))?)?;

    let mut packed = module.clone();
    let scratch = Segment { address: end, bytes: [&MASKS[..], &stream].concat() };
    packed.data = vec![image.segment(0..PREFIX), image.segment(kept), scratch];
    packed.data.retain(|segment| !segment.bytes.is_empty());
    prepend(&mut packed, entry, decoder);
    let pays =
        stream_at + stream.len() as u32 <= chosen_at && packed.write().len() < module.write().len();
    if pays {
        *module = packed;
    }
    Ok(pays)
}

/// Fails unless the export runs before any other code, and is not also called from within.
fn entry_place(module: &Module, name: &str) -> Result<usize> {
    let export = module.exports.iter().find(|export| export.0 == name);
    let index = export.with_context(|| format!("nothing is exported as `{name}`"))?.1;
    ensure!(module.start.is_none(), "a start function would run before `{name}` unpacks the data");
    let caller = module.functions.iter().find(|it| it.body.contains(&Op::Call(index)));
    if let Some(caller) = caller {
        anyhow::bail!("`{}` calls `{name}`, which must unpack the data only once", caller.name);
    }
    let ways_in = module.roots().filter(|&root| root == index).count();
    ensure!(ways_in == 1, "`{name}` can be entered in {ways_in} ways, but must run only once");
    module.defined(index).with_context(|| format!("`{name}` is an import"))
}

fn fill_in(places: &[(&str, u32)]) -> String {
    let tuning = [
        ("CERTAIN", model::CERTAIN as u32),
        ("CONTEXTS", CONTEXTS as u32),
        ("DOUBT", model::DOUBT as u32),
        ("ERROR_A_STEP", model::ERROR_A_STEP as u32),
        ("EVEN", model::EVEN as u32),
        ("LEAST_RANGE", LEAST_RANGE),
        ("SCATTER", model::SCATTER),
        ("SPACING", model::SPACING),
        ("WIDEST_SWING", model::WIDEST_SWING as u32),
    ];
    let text = include_str!("unpack.wat").to_owned();
    let fill = |text: String, (name, value): &(&str, u32)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    };
    places.iter().chain(&tuning).fold(text, fill)
}

/// Puts the one function of `decoder` at the head of the function at `place`.
fn prepend(module: &mut Module, place: usize, mut decoder: Module) {
    let (function, mut decoder) = (&mut module.functions[place], decoder.functions.remove(0));
    let first_local = function.local_count() as u32;
    decoder.body.pop();
    decoder.body.iter_mut().filter_map(Op::local_mut).for_each(|local| *local += first_local);
    function.locals.extend(decoder.locals);
    function.body.splice(0..0, decoder.body);
}

fn prime_below(limit: u32) -> u32 {
    let is_prime = |number: &u32| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
    (2..limit).rfind(is_prime).expect("the limit is over 2")
}

impl Image {
    fn of(data: &[Segment]) -> Option<Self> {
        let address = data.iter().map(|segment| segment.address).min()?;
        let mut bytes = vec![0; (data.iter().map(Segment::end).max()? - address) as usize];
        for segment in data {
            let place = &mut bytes[(segment.address - address) as usize..];
            place[..segment.bytes.len()].copy_from_slice(&segment.bytes);
        }
        (bytes.len() > PREFIX).then_some(Self { address, bytes })
    }

    fn address(&self, offset: usize) -> u32 {
        self.address + offset as u32
    }

    fn segment(&self, span: Range<usize>) -> Segment {
        Segment { address: self.address(span.start), bytes: self.bytes[span].to_vec() }
    }

    /// Codes all but the prefix and `kept`, and shows `watch` the coder after each byte.
    fn compress(
        &self,
        kept: &Range<usize>,
        weights: u32,
        mut watch: impl FnMut(&Coder),
    ) -> Vec<u8> {
        let (mut model, mut coder) = (Model::new(weights), Coder::new());
        for (at, &window) in (PREFIX..).zip(self.bytes.array_windows()) {
            if !kept.contains(&at) {
                model.learn(window).into_iter().for_each(|(bit, odds)| coder.put(bit, odds));
                watch(&coder);
            }
        }
        coder.digits
    }

    /// The stretch on which packing would lose the most. It never has the last byte, so that the
    /// decoder always has one to unpack.
    fn noise(&self, weights: u32) -> Range<usize> {
        let mut progress = vec![Coder::new().progress()];
        self.compress(&(0..0), weights, |coder| progress.push(coder.progress()));
        progress.pop();
        let (mut best, mut start, mut loss) = ((0, PREFIX..PREFIX), PREFIX, 0);
        for (end, [before, after]) in (PREFIX + 1..).zip(progress.array_windows()) {
            loss += after - before - WORTHWHILE;
            if loss <= 0 {
                (start, loss) = (end, 0);
            } else if loss > best.0 {
                best = (loss, start..end);
            }
        }
        best.1
    }
}
