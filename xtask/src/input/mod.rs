//! Gamepad input that no person holds: recorded, scripted or random.

pub mod clumsy;
pub mod driver;
pub mod peek;
pub mod random;
pub mod replay;
