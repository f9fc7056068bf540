//! `cargo xtask maze`: prints the maze that the Maze game makes from a seed.

use anyhow::{Context, Result, anyhow};
use pillarfall::{
    maze::{Grain, LARGEST, Maze, SMALLEST, Size, SizeError, Square},
    random::Random,
    save::LAST_SEED,
};

/// The arguments of `maze`.
#[derive(clap::Args)]
pub struct Args {
    /// From 0 to 999999
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(..=i64::from(LAST_SEED)))]
    seed: u32,
    /// In squares; each side is odd, from 5 to 63
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "15x15", allow_hyphen_values = true, value_parser = parse_size)]
    size: Size,
    /// How the pillars are knocked over
    #[arg(long, value_enum, ignore_case = true, default_value_t = Style::Knockdown)]
    style: Style,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// Stick-knockdown, which has a grain
    Knockdown,
    /// Every perfect maze is equally likely
    Uniform,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let grain = match args.style {
        Style::Knockdown => Grain::Knockdown,
        Style::Uniform => Grain::Uniform,
    };
    print!("{}", text(&generate(args.size, grain, args.seed)));
    Ok(())
}

/// The maze of a seed.
pub fn generate(size: Size, grain: Grain, seed: u32) -> Maze {
    let mut maze: Maze = bytemuck::zeroed();
    maze.generate(size, grain, &mut Random::new(seed));
    maze
}

/// A row a line, with `#` for wall and a space for floor.
pub fn text(maze: &Maze) -> String {
    let mark = |x, y| if maze.is_wall(Square { x, y }) { '#' } else { ' ' };
    let row = |y| (0..maze.width()).map(move |x| mark(x, y)).chain(['\n']);
    (0..maze.height()).flat_map(row).collect()
}

fn parse_size(text: &str) -> Result<Size> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    let (width, height) = sides.with_context(|| {
        format!("expected a width and a height from {SMALLEST} to {LARGEST}, such as 15x15")
    })?;
    Size::new(width, height).map_err(|reason| match reason {
        SizeError::Even => anyhow!("both sides must be odd, so that walls and rooms alternate"),
        SizeError::TooSmall => anyhow!("a side under {SMALLEST} leaves no room for a pillar"),
        SizeError::TooLarge => anyhow!("a side over {LARGEST} does not fit the cart's memory"),
    })
}
