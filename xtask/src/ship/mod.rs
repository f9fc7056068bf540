//! What is handed to players and stores.

pub mod bundle;
pub mod manifest;
