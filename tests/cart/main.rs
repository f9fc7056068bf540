//! The real cart as a whole: its budgets, netplay, disks and random play.

mod budget;
mod disk;
mod monkey;
mod netplay;
mod pause_key;
mod request;
mod shrinking;

use std::sync::LazyLock;
use xtask::check::situation::Situation;

/// Moments from inside every game and mode.
static SITUATIONS: LazyLock<Vec<Situation>> = LazyLock::new(|| Situation::all().unwrap());
