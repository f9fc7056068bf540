//! Which values each instruction can give, across calls. What memory holds is unknown.

mod range;
mod walk;

pub use range::Range;

use super::{Flow, Operands};
use crate::module::Module;
use walk::Walk;

/// A parameter or a result that has grown this often is widened.
const PATIENCE: u32 = 6;
/// The bounds that they are widened to.
const LIMITS: [i64; 4] = [0, 1, 0xff, 0xffff];

/// For each instruction of each function, what it can push: `None` if nothing, or if it never runs.
pub struct Ranges(pub Vec<Vec<Option<Range>>>);

/// All that has been seen to pass one way between functions.
#[derive(Clone, Default)]
struct Seen {
    range: Option<Range>,
    growths: u32,
}

impl Ranges {
    /// Walks the functions again and again, until nothing that passes between them grows.
    pub fn of(module: &Module) -> Self {
        let functions = &module.functions;
        let shapes: Vec<_> =
            functions.iter().map(|it| (Flow::of(&it.body), Operands::of(module, it))).collect();
        let mut ranges = Self(functions.iter().map(|it| vec![None; it.body.len()]).collect());
        // `None` until something calls the function.
        let mut params: Vec<Option<Vec<Seen>>> = vec![None; functions.len()];
        let mut results = vec![Seen::default(); functions.len()];
        let mut callers = vec![Vec::new(); functions.len()];
        let mut pending = std::collections::BTreeSet::new();
        for place in module.roots().filter_map(|index| module.defined(index)) {
            let any = Seen { range: Some(Range::ANY), growths: 0 };
            params[place] = Some(vec![any; functions[place].signature.params.len()]);
            pending.insert(place);
        }
        while let Some(place) = pending.pop_last() {
            let given = params[place].iter().flatten().map(|seen| seen.range.unwrap_or(Range::ANY));
            let returns =
                |index| module.defined(index).map_or(Some(Range::ANY), |it| results[it].range);
            let (flow, operands) = &shapes[place];
            let walk = Walk::through(&functions[place], flow, operands, given.collect(), &returns);
            for (index, arguments) in walk.calls() {
                let Some(callee) = module.defined(index) else { continue };
                if !callers[callee].contains(&place) {
                    callers[callee].push(place);
                }
                let mut has_grown = params[callee].is_none();
                let seen = params[callee].get_or_insert(vec![Seen::default(); arguments.len()]);
                seen.iter_mut()
                    .zip(arguments)
                    .for_each(|(seen, range)| has_grown |= seen.add(range));
                pending.extend(has_grown.then_some(callee));
            }
            let Walk { values, result, .. } = walk;
            if result.is_some_and(|range| results[place].add(range)) {
                pending.extend(&callers[place]);
            }
            ranges.0[place] = values;
        }
        ranges
    }
}

impl Seen {
    /// Returns whether it grew.
    fn add(&mut self, range: Range) -> bool {
        let Some(old) = self.range.replace(range) else { return true };
        let new = old.join(range);
        self.growths += u32::from(new != old);
        self.range = Some(if self.growths > PATIENCE { new.widen(old, &LIMITS) } else { new });
        new != old
    }
}
