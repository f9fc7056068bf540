//! Builds the cart: cargo, then the slow passes of [`optimise`], whose result is kept.

use crate::{
    lock,
    node::{self, Packages},
    optimise, root, run,
};
use anyhow::{Context, Result, anyhow, ensure};
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    thread,
};
use walkdir::WalkDir;

/// The most that WASM-4 loads.
pub const MAX_BYTES: usize = 65_536;
/// What the cart is compiled for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// How far a build goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Only cargo. The cart plays the same, but may be too big to bundle.
    Quick,
    /// Every pass: the cart that ships.
    Full,
}

impl Build {
    /// `Quick` if `PILLARFALL_QUICK` is set to anything but 0 or nothing.
    pub fn from_env() -> Self {
        let quick = env::var_os("PILLARFALL_QUICK").is_some_and(|it| !it.is_empty() && it != "0");
        if quick { Self::Quick } else { Self::Full }
    }

    /// A copy of the cart that cargo never touches and that changes only with the code.
    pub(crate) fn path(self) -> PathBuf {
        work().join(match self {
            Self::Quick => "quick.wasm",
            Self::Full => "optimised.wasm",
        })
    }
}

/// The cart that tools and tests play, whatever its size: see [`Build::from_env`].
pub fn bytes() -> Result<&'static [u8]> {
    match Build::from_env() {
        Build::Quick => compiled(),
        Build::Full => optimised(),
    }
}

/// What plain `cargo build --release` makes, brought up to date once in each process.
pub fn plain() -> Result<&'static [u8]> {
    static CART: LazyLock<Result<Vec<u8>>> = LazyLock::new(|| {
        let _turn = lock("cart")?;
        let shipped = fs::read(output("release"));
        let plain = compile("release", cargo("release", "build"))?;
        shipped.map_or(Ok(()), |shipped| replace(&output("release"), &shipped))?;
        Ok(plain)
    });
    shared(&CART)
}

/// The cart that the slow passes start from, brought up to date once in each process.
pub fn compiled() -> Result<&'static [u8]> {
    static CART: LazyLock<Result<Vec<u8>>> = LazyLock::new(|| build(Build::Quick));
    shared(&CART)
}

/// The cart that ships, brought up to date once in each process, whatever its size.
pub fn optimised() -> Result<&'static [u8]> {
    static CART: LazyLock<Result<Vec<u8>>> = LazyLock::new(|| build(Build::Full));
    shared(&CART)
}

fn shared(cart: &'static Result<Vec<u8>>) -> Result<&'static [u8]> {
    cart.as_deref().map_err(|cause| anyhow!("cannot build the cart: {cause:#}"))
}

/// `build`: builds the cart that ships, prints its size and fails if it is too big.
pub fn command() -> Result<()> {
    check_size(announce(Build::Full)?)
}

/// Builds the cart, and says what it is doing and what came of it. Returns its size.
pub(crate) fn announce(how: Build) -> Result<usize> {
    // On a first start, the download takes place while cargo is busy.
    let installing = thread::spawn(|| node::install(Packages::Playing));
    eprintln!("Compiling the cart...");
    let built = build(how);
    installing.join().expect("installing does not panic")?;
    let size = built?.len();
    match how {
        Build::Quick => println!("{}: {size} bytes, not optimised", how.path().display()),
        Build::Full if size > MAX_BYTES => {}
        Build::Full => {
            println!("{}: {size} bytes, {} free", output("release").display(), MAX_BYTES - size);
        }
    }
    Ok(size)
}

/// Fails if the console would refuse a cart of `size` bytes.
pub fn check_size(size: usize) -> Result<()> {
    let excess = size.saturating_sub(MAX_BYTES);
    ensure!(excess == 0, "the cart is {size} bytes, {excess} too many; see `cargo xtask size`");
    Ok(())
}

fn build(how: Build) -> Result<Vec<u8>> {
    // Test processes build side by side; they take turns.
    let _turn = lock("cart")?;
    // The functions keep their names, for the shrinker's errors.
    let mut rustc = cargo("release", "rustc");
    rustc.args(["--package", "cart", "--", "-Cstrip=debuginfo"]).args(optimise::CODEGEN_FLAGS);
    let compiled = compile("release", rustc)?;
    let (hash, stamp) = (input_hash(&compiled)?, work().join("input-hash"));
    let kept = fs::read(Build::Full.path()).ok();
    let kept = kept.filter(|_| fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == hash));
    // Cargo has just put its own cart where `build` leaves the optimised one.
    if let Some(kept) = &kept {
        replace(&output("release"), kept)?;
    }
    let cart = match (how, kept) {
        (Build::Quick, _) => compiled,
        (Build::Full, Some(kept)) => kept,
        (Build::Full, None) => {
            eprintln!("Making the cart smaller, which takes a while...");
            let cart = optimise::cart(&compiled, &work())?;
            replace(&stamp, b"")?;
            replace(&how.path(), &cart)?;
            replace(&stamp, hash.as_bytes())?;
            replace(&output("release"), &cart)?;
            cart
        }
    };
    replace(&how.path(), &cart)?;
    Ok(cart)
}

/// Changes whenever the slow passes could give another result.
fn input_hash(compiled: &[u8]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    compiled.hash(&mut hasher);
    for source in optimise::RECIPE {
        for entry in WalkDir::new(root().join(source)).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                fs::read(entry.path())?.hash(&mut hasher);
            }
        }
    }
    Ok(hasher.finish().to_string())
}

/// Puts a new file at `path`, unless it holds `bytes` already. Writing in place would show the
/// server half a cart, and spoil the copy that cargo keeps under a hard link.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let new = path.with_extension("new");
    let replaced = fs::write(&new, bytes).and_then(|()| fs::rename(&new, path));
    replaced.with_context(|| path.display().to_string())
}

/// Cargo's `command` for the console, with the `rustflags` of `.cargo/config.toml`.
pub fn cargo(profile: &str, command: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--quiet", "--target", TARGET, "--profile", profile]);
    cargo.arg("--target-dir").arg(root().join("target"));
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo
}

/// Runs a [`cargo`] command, and reads the cart that it leaves.
pub fn compile(profile: &str, mut cargo: Command) -> Result<Vec<u8>> {
    run(&mut cargo)?;
    fs::read(output(profile)).with_context(|| output(profile).display().to_string())
}

/// The folder in which the slow passes keep their files.
pub fn work() -> PathBuf {
    root().join("target/cart")
}

fn output(profile: &str) -> PathBuf {
    root().join(format!("target/{TARGET}/{profile}/cart.wasm"))
}
