//! Who calls whom.

use crate::module::{Module, Op};

/// The places of the functions that `op` may call. An indirect call reaches every function of
/// its type in the table.
pub fn callees(module: &Module, op: &Op) -> Vec<usize> {
    match op {
        Op::Call(index) => module.defined(*index).into_iter().collect(),
        Op::CallIndirect(signature) => {
            let table = module.table.iter().flatten().flatten();
            let matching = table.filter(|&&index| module.signature(index) == signature);
            matching.filter_map(|&index| module.defined(index)).collect()
        }
        _ => Vec::new(),
    }
}

/// How often each function's index is written in the module, imports first.
pub fn call_counts(module: &Module) -> Vec<usize> {
    let mut counts = vec![0; module.imports.len() + module.functions.len()];
    let calls = module.ops().filter_map(|op| if let Op::Call(to) = op { Some(*to) } else { None });
    calls.chain(module.roots()).for_each(|index| counts[index as usize] += 1);
    counts
}
