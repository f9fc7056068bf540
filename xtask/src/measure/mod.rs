//! What the cart costs in bytes, instructions and time, and what it may cost.

pub mod bench;
pub mod browser;
pub mod budget;
pub mod memory;
mod native;
pub mod size;
pub mod slowdown;
mod traced;
