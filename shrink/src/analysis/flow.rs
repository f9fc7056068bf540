//! Where control can go in a function, and which locals it still needs there.

use crate::module::{Function, Op};

/// The structure of a body. Instructions are known by their places in it.
pub struct Flow {
    /// For each `block`, `loop`, `if` and `else`, its `end`.
    pub ends: Vec<usize>,
    /// What can run next. An `if` or a `br_if` lists first the way that it goes on a true condition.
    pub successors: Vec<Vec<usize>>,
}

impl Flow {
    /// Follows the branches of `body`. One out of a construct arrives at its `end`.
    pub fn of(body: &[Op]) -> Self {
        let last = body.len() - 1;
        let (mut ends, mut elses) = (vec![last; body.len()], vec![None; body.len()]);
        let mut open = Vec::new();
        for (at, op) in body[..last].iter().enumerate() {
            match op {
                Op::Else => elses[open[open.len() - 1]] = Some(at),
                Op::End => {
                    let start: usize = open.pop().expect("a construct is open");
                    elses[start].into_iter().chain([start]).for_each(|part| ends[part] = at);
                }
                _ if op.opens() => open.push(at),
                _ => {}
            }
        }

        let (mut targets, mut successors) = (vec![last], Vec::with_capacity(body.len()));
        for (at, op) in body.iter().enumerate() {
            let target = |label: &u32| targets[targets.len() - 1 - *label as usize];
            let mut next: Vec<_> = op.labels().iter().map(target).collect();
            match op {
                Op::If(_) => next.extend([at + 1, elses[at].map_or(ends[at], |it| it + 1)]),
                Op::Else => next.push(ends[at]),
                _ if op.never_falls_through() || at == last => {}
                _ => next.push(at + 1),
            }
            successors.push(next);
            match op {
                Op::Loop(_) => targets.push(at),
                Op::Block(_) | Op::If(_) => targets.push(ends[at]),
                Op::End => drop(targets.pop()),
                _ => {}
            }
        }
        Self { ends, successors }
    }

    /// For each instruction, whether it is one of `starts` or control can reach it from one.
    pub fn reached_from(&self, starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut reached = vec![false; self.successors.len()];
        let mut pending = Vec::from_iter(starts);
        while let Some(at) = pending.pop() {
            if !std::mem::replace(&mut reached[at], true) {
                pending.extend(&self.successors[at]);
            }
        }
        reached
    }

    /// What can run just before each instruction.
    pub fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut predecessors = vec![Vec::new(); self.successors.len()];
        for (at, next) in self.successors.iter().enumerate() {
            next.iter().for_each(|&next| predecessors[next].push(at));
        }
        predecessors
    }
}

/// For each local and each instruction, whether the value that it holds there may yet be read.
pub struct Liveness(Vec<Vec<bool>>);

impl Liveness {
    /// Walks back from every read to the writes that can reach it.
    pub fn of(function: &Function) -> Self {
        let body = &function.body;
        let predecessors = Flow::of(body).predecessors();
        let mut live = vec![vec![false; body.len()]; function.local_count()];
        for (read, op) in body.iter().enumerate() {
            let &Op::LocalGet(local) = op else { continue };
            let (live, mut pending) = (&mut live[local as usize], vec![read]);
            while let Some(at) = pending.pop() {
                if !body[at].writes(local) && !std::mem::replace(&mut live[at], true) {
                    pending.extend(&predecessors[at]);
                }
            }
        }
        Self(live)
    }

    /// Whether `local` is live just before the instruction at `at`.
    pub fn before(&self, at: usize, local: u32) -> bool {
        self.0[local as usize][at]
    }
}
