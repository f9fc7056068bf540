//! What is handed to players and stores.

pub mod bundle;
mod gallery;
pub mod manifest;
mod page;
