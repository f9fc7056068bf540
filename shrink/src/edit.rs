//! Changes to a body that are made all at once, so that what is known of it holds until then.

use crate::module::{Function, Op};

/// For each instruction, what takes its place, unless it stays.
pub struct Edit(Vec<Option<Vec<Op>>>);

impl Edit {
    /// No change yet.
    pub fn of(function: &Function) -> Self {
        Self(vec![None; function.body.len()])
    }

    pub fn replace(&mut self, at: usize, ops: Vec<Op>) {
        self.0[at] = Some(ops);
    }

    pub fn remove(&mut self, at: usize) {
        self.replace(at, Vec::new());
    }

    pub fn keeps(&self, at: usize) -> bool {
        self.0[at].is_none()
    }

    /// Makes the changes. Returns whether there were any.
    pub fn apply(self, function: &mut Function) -> bool {
        let has_changes = self.0.iter().any(Option::is_some);
        for (op, change) in std::mem::take(&mut function.body).into_iter().zip(self.0) {
            match change {
                Some(ops) => function.body.extend(ops),
                None => function.body.push(op),
            }
        }
        has_changes
    }
}
