//! What a release offered and the project no longer uses itself: a file for each area.
//!
//! The tests are written as a program of that release would be, so most of their work is to compile.

#![allow(deprecated)]

mod canvas;
mod escape;
mod first_release;
mod game;
mod names;
mod sound;
mod tower;
