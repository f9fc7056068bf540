//! Compresses the data, and has the first export that runs unpack it.
//!
//! One stretch that is compressed already stays as it is. What follows it is unpacked in place and
//! runs on into what precedes it, the head, which is then moved home. The packed bytes and the
//! decoder's tables lie in the empty memory above, which the decoder zeroes when it has done.

mod coder;
mod model;
mod votes;

use crate::module::{MEMORY_BYTES, Module, Op, Segment};
use anyhow::{Context, Result, ensure};
use coder::Coder;
use model::{CONTEXTS, IGNORED};
use std::ops::Range;
use votes::{PREFIXES, Sample};

/// How many bytes the model sees before the one that it foretells.
const BEFORE: u32 = 4;
/// Fewer weights than this would collide too often to be of use.
const FEWEST_WEIGHTS: u32 = 1024;
/// The weights with which the data is tried for noise.
const TRIAL_WEIGHTS: u32 = 32749;
/// The decoder writes a link of this size for each byte, over the stream that it has read.
const LINK_BYTES: usize = 2;
/// How far the stream reaches beyond the links, so that they never catch up with it.
const STREAM_LEAD: usize = 32;
/// A byte is worth packing below this many bits. It is under a whole byte because noise also spoils
/// the weights for what follows.
const WORTHWHILE: f64 = 7.375;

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
    let kept = image.noise();
    let samples = image.samples(&kept);

    let (first, end) = (image.address(kept.end), image.address(image.bytes.len()));
    let mut free = first;
    let mut reserve = |bytes: usize| {
        free += bytes as u32;
        free - bytes as u32
    };
    let bytes = reserve(samples.len());
    let links = reserve(LINK_BYTES * samples.len() + STREAM_LEAD);
    let [ignored, chosen, earned] = [4 * CONTEXTS; 3].map(&mut reserve);
    let [latest, votes, weights] = [LINK_BYTES * 256, 4 * PREFIXES, 0].map(reserve);
    if weights + FEWEST_WEIGHTS > MEMORY_BYTES {
        return Ok(false);
    }
    let weight_count = prime_below(MEMORY_BYTES - weights);
    let Some(stream) = compress(&samples, weight_count) else { return Ok(false) };
    let stream_at = ignored - stream.len() as u32;
    let decoder = Module::read(&assemble(&fill_in(&[
        ("BYTES", bytes),
        ("BYTE_COUNT", samples.len() as u32),
        ("PREVIOUS", bytes - 1),
        ("BEFORE", bytes - BEFORE),
        ("HEAD", image.address),
        ("HEAD_BYTES", kept.start as u32),
        ("END", end),
        ("SCRATCH_BYTES", MEMORY_BYTES - end),
        ("LINKS", links),
        ("STREAM", stream_at),
        ("IGNORED", ignored),
        ("CHOSEN", chosen),
        ("EARNED", earned),
        ("LATEST", latest),
        ("VOTES", votes),
        ("VOTES_FOR_SET", votes + 4),
        ("VOTES_FOR_BYTES", votes + 4 * 256),
        ("WEIGHTS", weights),
        ("WEIGHT_COUNT", weight_count),
    ]))?)?;

    let mut packed = module.clone();
    let scratch = [&stream, IGNORED.map(u32::to_le_bytes).as_flattened()].concat();
    packed.data = vec![image.segment(kept), Segment { address: stream_at, bytes: scratch }];
    packed.data.retain(|segment| !segment.bytes.is_empty());
    prepend(&mut packed, entry, decoder);
    let pays = packed.write().len() < module.write().len();
    if pays {
        *module = packed;
    }
    Ok(pays)
}

/// The stream, unless the links would overwrite some of it before it is read.
fn compress(samples: &[Sample], weight_count: u32) -> Option<Vec<u8>> {
    let mut coder = Coder::new();
    for (later, bits) in model::outcomes(samples, weight_count).into_iter().rev().enumerate() {
        bits.into_iter().rev().for_each(|outcome| coder.put(outcome));
        if coder.unread() > LINK_BYTES * later + STREAM_LEAD {
            return None;
        }
    }
    Some(coder.finish())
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
        ("ALOOFNESS", votes::ALOOFNESS),
        ("BENEFIT", votes::BENEFIT),
        ("CERTAIN", coder::CERTAIN),
        ("CONTEXTS_BYTES", 4 * CONTEXTS as u32),
        ("ERROR_UNIT", model::ERROR_UNIT as u32),
        ("EVEN", model::EVEN as u32),
        ("INERTIA", model::INERTIA as u32),
        ("LEAN_UNIT", votes::LEAN_UNIT as u32),
        ("LEAST_STATE", coder::LEAST_STATE),
        ("ODDS_SPAN", model::ODDS_SPAN),
        ("PULL", model::PULL as u32),
        ("SCATTER", model::SCATTER),
        ("TRUST_IN_CONTEXTS", model::TRUST_IN_CONTEXTS as u32),
        ("TRUST_IN_VOTES", model::TRUST_IN_VOTES as u32),
        ("VOICE", votes::VOICE),
        ("VOTES_BYTES", 4 * PREFIXES as u32),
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
        (address >= BEFORE && !bytes.is_empty()).then_some(Self { address, bytes })
    }

    fn address(&self, offset: usize) -> u32 {
        self.address + offset as u32
    }

    fn segment(&self, span: Range<usize>) -> Segment {
        Segment { address: self.address(span.start), bytes: self.bytes[span].to_vec() }
    }

    /// All but `kept`, as the decoder meets it.
    fn samples(&self, kept: &Range<usize>) -> Vec<Sample> {
        let (head, rest) = self.bytes.split_at(kept.start);
        let memory = [&[0; BEFORE as usize], rest, head].concat();
        let sample =
            |&[before @ .., byte]: &[u8; 5]| Sample { before: u32::from_le_bytes(before), byte };
        memory[kept.len()..].array_windows().map(sample).collect()
    }

    /// The stretch on which packing would lose the most. It never has the last byte, so that the
    /// decoder always has one to unpack.
    fn noise(&self) -> Range<usize> {
        let mut outcomes = model::outcomes(&self.samples(&(0..0)), TRIAL_WEIGHTS);
        outcomes.pop();
        let (mut best, mut start, mut loss) = ((0.0, 0..0), 0, 0.0);
        for (end, bits) in (1..).zip(outcomes) {
            loss += bits.iter().map(|bit| bit.cost()).sum::<f64>() - WORTHWHILE;
            if loss <= 0.0 {
                (start, loss) = (end, 0.0);
            } else if loss > best.0 {
                best = (loss, start..end);
            }
        }
        best.1
    }
}
