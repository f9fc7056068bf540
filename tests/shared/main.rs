//! What every game stands on: physics, drawing, input, the shell and the asset packer.

mod assets;
mod drawing;
mod input;
mod physics;
mod shell;
