//! Gives the one-byte indices to the functions that are called from the most places.

use crate::{analysis::call_counts, module::Module};
use std::cmp::Reverse;

/// Sorts the functions, and drops those that nothing refers to.
pub fn run(module: &mut Module) {
    let counts = &call_counts(module)[module.imports.len()..];
    let mut places: Vec<_> = (0..counts.len()).filter(|&place| counts[place] > 0).collect();
    places.sort_by_key(|&place| Reverse(counts[place]));
    module.arrange_functions(&places);
}
