//! `cargo xtask`: the command line of the host tools.

fn main() {}
