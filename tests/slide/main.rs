//! Slide: its shuffles, rules and solver on the host, and its replay and budget on the real cart.

mod cart;
mod command;
mod hands;
mod rig;
mod rounds;
mod shuffles;
mod solver;
