//! `cargo xtask`: the command line of the host tools.

use clap::Parser;
use std::{ffi::OsString, process::ExitCode};

/// Pillarfall's host tools.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Let the bot play Tower
    Bot(xtask::bot::Args),
    /// Build and optimise the cart, and print its size
    Build,
    /// Build the cart and play it in the browser
    Run(ServeArgs),
    /// The same without the slow passes, and rebuild whenever a source or an asset changes
    Watch(ServeArgs),
    /// Write the page, the executables and the store entries to dist/
    Bundle,
    /// Print a date's tower and puzzle, or find or prove the daily puzzles
    Daily(xtask::daily::Args),
    /// Find, prove, list or play the levels of Escape
    Escape(xtask::escape::Args),
    /// Measure each replay's cost, and time it in Chromium beside other carts
    Bench(xtask::measure::bench::Args),
    /// Time the shrunk cart against plain cargo's, in Chromium and in the Linux runtime
    Slowdown {
        /// How often to time everything in the Linux runtime
        #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..=99))]
        rounds: u8,
    },
    /// Play every game and mode at random, looking for traps and frames over budget
    Monkey(xtask::check::monkey::Args),
    /// Print the maze that a seed makes
    Maze(xtask::inspect::maze::Args),
    /// Run a replay on the real cart, with no window
    Play(xtask::inspect::play::Args),
    /// Render a tune or an effect, and print its length, cost and level
    Tune(xtask::inspect::tune::Args),
    /// Record the replays in tests/replays again
    Record {
        /// Which ones; all, if none is named
        names: Vec<String>,
    },
    /// Solve 15 puzzles: a board a line on stdin, row by row with 0 for the blank
    Solve,
    /// Show the cart's bytes by module, and its biggest files and functions
    Size {
        /// How many files and functions to list
        #[arg(long, value_name = "N", default_value_t = 25)]
        top: usize,
    },
}

/// The arguments of `run` and `watch`.
#[derive(clap::Args)]
struct ServeArgs {
    /// Passed on to `w4 run`, such as --no-open or --port 8000
    #[arg(allow_hyphen_values = true, value_name = "W4_OPTION")]
    w4: Vec<OsString>,
}

fn main() -> ExitCode {
    builder::tool_main(|| match Command::parse() {
        Command::Bot(args) => xtask::bot::command(&args),
        Command::Build => xtask::cart::command(),
        Command::Run(args) => builder::serve::run(&args.w4),
        Command::Watch(args) => builder::serve::watch(&args.w4),
        Command::Bundle => xtask::ship::bundle::command(),
        Command::Bench(args) => xtask::measure::bench::command(&args),
        Command::Slowdown { rounds } => xtask::measure::slowdown::command(rounds),
        Command::Daily(args) => xtask::daily::command(&args),
        Command::Escape(args) => xtask::escape::command(&args),
        Command::Monkey(args) => xtask::check::monkey::command(&args),
        Command::Maze(args) => xtask::inspect::maze::command(&args),
        Command::Play(args) => xtask::inspect::play::command(&args),
        Command::Tune(args) => xtask::inspect::tune::command(&args),
        Command::Record { names } => xtask::players::command(&names),
        Command::Solve => xtask::inspect::solve::command(),
        Command::Size { top } => xtask::measure::size::command(top),
    })
}
