//! Builds the cart: cargo, then `wasm-opt`.

use crate::{node, root, run, wasm};
use anyhow::{Context, Result, anyhow, ensure};
use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    process::Command,
    sync::LazyLock,
};

/// The most that WASM-4 loads.
pub const MAX_BYTES: usize = 65_536;

const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const WASM_OPT_FLAGS: &[&str] = &[
    // The native runtime's interpreter knows these extensions and no others.
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    // The console hands over a zeroed memory, so runs of zeroes need not be stored.
    "--zero-filled-memory",
    "-Oz",
    "--converge",
    // Keeps function names for the size report.
    "--debuginfo",
];

/// The optimised cart.
pub struct Cart {
    /// What ships.
    pub bytes: Vec<u8>,
    /// The same, with the names of its functions.
    pub with_names: Vec<u8>,
}

impl Cart {
    /// Fails if the console would refuse the cart.
    pub fn check_size(&self) -> Result<()> {
        let size = self.bytes.len();
        ensure!(
            size <= MAX_BYTES,
            "the cart is {size} bytes, {} more than the console loads; see `cargo xtask size`",
            size - MAX_BYTES
        );
        Ok(())
    }
}

/// Where [`build`] leaves the cart.
pub fn path() -> PathBuf {
    root().join("target/wasm32-unknown-unknown/release/cart.wasm")
}

/// Brings the cart up to date, once in each process, whatever its size.
pub fn build() -> Result<&'static Cart> {
    static CART: LazyLock<Result<Cart>> = LazyLock::new(build_now);
    CART.as_ref().map_err(|cause| anyhow!("cannot build the cart: {cause:#}"))
}

/// `cargo xtask build`: builds the cart, prints its size and fails if it is too big.
pub fn command() -> Result<()> {
    let cart = build()?;
    cart.check_size()?;
    let size = cart.bytes.len();
    println!("{}: {size} bytes, {} free", path().display(), MAX_BYTES - size);
    Ok(())
}

fn build_now() -> Result<Cart> {
    let work = root().join("target/cart");
    fs::create_dir_all(&work)?;
    // Test processes build side by side; they take turns.
    let turn = File::create(work.join("lock"))?;
    turn.lock()?;

    run(cargo_rustc()
        .arg("--target-dir")
        .arg(root().join("target"))
        .args(["--", "-Cstrip=debuginfo"]))?;
    let mut hasher = DefaultHasher::new();
    let compiled = fs::read(path()).with_context(|| path().display().to_string())?;
    (compiled, WASM_OPT_FLAGS, include_str!("../../package.json")).hash(&mut hasher);
    let hash = hasher.finish().to_string();

    let (optimised, stamp) = (work.join("named.wasm"), work.join("input-hash"));
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&hash) {
        fs::write(&stamp, "")?;
        run(node::script(WASM_OPT)?.args(WASM_OPT_FLAGS).arg(path()).arg("-o").arg(&optimised))?;
        fs::write(stamp, hash)?;
    }
    let with_names = fs::read(optimised)?;
    let bytes = wasm::strip(&with_names)?;
    // Cargo hard-links its own copy to this path, so replace the file rather than write to it.
    fs::write(work.join("stripped.wasm"), &bytes)?;
    fs::rename(work.join("stripped.wasm"), path())?;
    Ok(Cart { bytes, with_names })
}

/// Cargo, about to compile the cart.
pub(crate) fn cargo_rustc() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("rustc --quiet --release --package cart --target wasm32-unknown-unknown".split(' '));
    // Either would displace the linker flags in .cargo/config.toml.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo
}
