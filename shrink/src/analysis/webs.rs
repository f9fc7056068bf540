//! Tells apart the variables that share a local.

use super::Flow;
use crate::module::{Function, Op};

/// A web is some writes of a local with all the reads that they reach, joined wherever a read is
/// reached by two. It could have a local of its own.
pub struct Webs {
    /// For each instruction on a local, a number that stands for its web.
    pub of_op: Vec<usize>,
    /// For each local, the web of the value that it has on entry.
    pub on_entry: Vec<usize>,
}

impl Webs {
    /// Walks back from every read to the writes that can reach it.
    pub fn of(function: &Function) -> Self {
        let body = &function.body;
        let predecessors = Flow::of(body).predecessors();
        let mut parents: Vec<_> = (0..body.len() + function.local_count()).collect();
        // For each local and instruction, a read whose walk came by.
        let mut walked = vec![vec![None; body.len()]; function.local_count()];
        for (read, op) in body.iter().enumerate() {
            let &Op::LocalGet(local) = op else { continue };
            let (walked, mut pending) = (&mut walked[local as usize], vec![read]);
            while let Some(at) = pending.pop() {
                if body[at].writes(local) {
                    join(&mut parents, at, read);
                } else if let Some(other) = walked[at] {
                    join(&mut parents, other, read);
                } else {
                    walked[at] = Some(read);
                    pending.extend(&predecessors[at]);
                    if at == 0 {
                        join(&mut parents, body.len() + local as usize, read);
                    }
                }
            }
        }
        let mut of_op: Vec<_> = (0..parents.len()).map(|it| root(&mut parents, it)).collect();
        Self { on_entry: of_op.split_off(body.len()), of_op }
    }
}

fn root(parents: &mut [usize], mut member: usize) -> usize {
    while parents[member] != member {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    member
}

fn join(parents: &mut [usize], one: usize, other: usize) {
    let (one, other) = (root(parents, one), root(parents, other));
    parents[one] = other;
}
