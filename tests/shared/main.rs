//! What every game stands on: physics, drawing, input, the shell and the asset packer.

mod assets;
mod clumsy;
mod drawing;
mod input;
mod pausing;
mod physics;
mod pointer;
mod practice;
mod shell;
mod slips;
mod strays;
