//! How many loops can be running round each instruction: a guess at how often it runs.

use super::callees;
use crate::module::{Module, Op};

/// Within this many loops, code is taken to be busy. That covers drawing, unpacking and searching.
pub const BUSY: u32 = 3;
/// Counting stops here, so that it ends even if a function calls itself in a loop.
const DEEPEST: u32 = 16;

/// For each function, the most loops that its callers, and theirs, can have round it.
pub fn outer(module: &Module) -> Vec<u32> {
    let own: Vec<_> = module.functions.iter().map(|function| depths(&function.body, 0)).collect();
    let (mut outer, mut pending) = (vec![0; own.len()], Vec::from_iter(0..own.len()));
    while let Some(caller) = pending.pop() {
        for (op, loops) in module.functions[caller].body.iter().zip(&own[caller]) {
            let depth = DEEPEST.min(outer[caller] + loops);
            for callee in callees(module, op) {
                if depth > outer[callee] {
                    outer[callee] = depth;
                    pending.push(callee);
                }
            }
        }
    }
    outer
}

/// For each instruction, the loops round it in a function that lies within `outer` others.
pub fn depths(body: &[Op], outer: u32) -> Vec<u32> {
    // The depth outside each open construct.
    let (mut open, mut depth) = (Vec::new(), outer);
    let step = |op: &Op| {
        if op.opens() {
            open.push(depth);
            depth += u32::from(matches!(op, Op::Loop(_)));
        } else if *op == Op::End {
            depth = open.pop().unwrap_or(outer);
        }
        depth
    };
    body.iter().map(step).collect()
}
