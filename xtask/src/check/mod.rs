//! Looks for faults by playing the real cart beside the library on the host.

pub mod comparison;
pub mod lockstep;
pub mod monkey;
pub mod situation;
