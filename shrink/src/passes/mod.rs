//! The passes, one to a file. [`crate::shrink`] gives their order.

pub mod branches;
pub mod frames;
pub mod ifs;
pub mod inline;
pub mod locals;
pub mod loops;
pub mod narrow;
pub mod order;
pub mod outline;
pub mod pack;
pub mod pairs;
pub mod pool;
pub mod shuffle;
pub mod sink;
pub mod spelling;
pub mod split;
pub mod stack;
pub mod startup;
pub mod traps;
pub mod windows;
pub mod zeroes;
