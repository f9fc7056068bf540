//! Counts what each pass saves.

use crate::{module::Module, passes::order};

/// A module on its way through the passes.
pub struct Tally {
    pub module: Module,
    pub savings: Vec<(&'static str, isize)>,
    size: isize,
}

impl Tally {
    /// What `order` saves on the module as it comes is the first entry.
    pub fn of(module: Module) -> Self {
        let mut tally = Self { size: module.write().len() as isize, module, savings: Vec::new() };
        tally.run("order", |_| {});
        tally
    }

    /// Runs a pass, and adds what it saves to the entry called `name`.
    pub fn run<T>(&mut self, name: &'static str, pass: impl FnOnce(&mut Module) -> T) -> T {
        let outcome = pass(&mut self.module);
        // Passes count on the functions being put in order in the end.
        let mut ordered = self.module.clone();
        order::run(&mut ordered);
        let size = ordered.write().len() as isize;
        let saved = std::mem::replace(&mut self.size, size) - size;
        match self.savings.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) => entry.1 += saved,
            None => self.savings.push((name, saved)),
        }
        outcome
    }
}
