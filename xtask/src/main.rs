//! `cargo xtask`: the command line of the host tools.

use clap::Parser;
use std::process::ExitCode;

/// Pillarfall's host tools.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build and optimise the cart, and print its size
    Build,
    /// Run a replay on the real cart, with no window
    Play(xtask::play::Args),
    /// Show the cart's bytes by module, and its biggest functions
    Size {
        /// How many functions to list
        #[arg(long, value_name = "N", default_value_t = 30)]
        top: usize,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Build => xtask::cart::command(),
        Command::Play(args) => xtask::play::command(&args),
        Command::Size { top } => xtask::size::command(top),
    };
    if let Err(cause) = outcome {
        eprintln!("error: {cause:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
