//! Each pass on small modules in WAT. A module must leave the same memory after a pass as before.

mod branches;
mod frames;
mod ifs;
mod inline;
mod locals;
mod loops;
mod narrow;
mod order;
mod outline;
mod pack;
mod pairs;
mod pool;
mod random;
mod reading;
mod rig;
mod shuffle;
mod sink;
mod spelling;
mod stack;
mod startup;
mod traps;
mod windows;
mod zeroes;
