//! Blocks: its rules a well at a time, its rounds through the shell, and its replays on the cart.

mod bot;
mod cart;
mod garbage;
mod handling;
mod pieces;
mod rig;
mod rounds;
mod scoring;
mod series;
mod timing;
