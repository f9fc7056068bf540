//! Builds the cart: cargo, then `wasm-opt`.

use crate::{node, root, run};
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

const TARGET: &str = "wasm32-unknown-unknown";
const WASM_OPT: &str = "node_modules/binaryen/bin/wasm-opt";
const WASM_OPT_FLAGS: &[&str] = &[
    // The native runtime's interpreter dies on some of the extensions that `-all` would add.
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    // The console hands over a zeroed memory, so runs of zeroes need not be stored.
    "--zero-filled-memory",
    // The linker exports `__data_end` and `__heap_base`, which no runtime reads.
    "--remove-exports=__*",
    // Control flow rebuilt from a flat form comes out smaller, and smaller again a second time.
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--converge",
];

/// The cart, brought up to date once in each process, whatever its size.
pub fn bytes() -> Result<&'static [u8]> {
    static CART: LazyLock<Result<Vec<u8>>> = LazyLock::new(build);
    CART.as_deref().map_err(|cause| anyhow!("cannot build the cart: {cause:#}"))
}

/// `cargo xtask build`: builds the cart, prints its size and fails if it is too big.
pub fn command() -> Result<()> {
    let size = build()?.len();
    check_size(size)?;
    println!("{}: {size} bytes, {} free", output("release").display(), MAX_BYTES - size);
    Ok(())
}

/// Fails if the console would refuse a cart of `size` bytes.
pub fn check_size(size: usize) -> Result<()> {
    let excess = size.saturating_sub(MAX_BYTES);
    ensure!(excess == 0, "the cart is {size} bytes, {excess} too many; see `cargo xtask size`");
    Ok(())
}

/// A copy of the optimised cart that cargo never touches and that changes only with the code.
pub(crate) fn optimised() -> PathBuf {
    root().join("target/cart/optimised.wasm")
}

fn build() -> Result<Vec<u8>> {
    let work = root().join("target/cart");
    fs::create_dir_all(&work)?;
    // Test processes build side by side; they take turns.
    let turn = File::create(work.join("lock"))?;
    turn.lock()?;

    let mut hasher = DefaultHasher::new();
    let compiled = compile("release", None)?;
    if std::env::var_os("PILLARFALL_QUICK").is_some() {
        return Ok(compiled);
    }
    (compiled, WASM_OPT_FLAGS, include_str!("../../package.json")).hash(&mut hasher);
    let hash = hasher.finish().to_string();

    let (cart, stamp) = (output("release"), work.join("input-hash"));
    if !optimised().exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&hash) {
        fs::write(&stamp, "")?;
        run(node::script(WASM_OPT)?.args(WASM_OPT_FLAGS).arg(&cart).arg("-o").arg(optimised()))?;
        fs::write(stamp, hash)?;
    }
    // Cargo hard-links its own copy to this path, so replace the file rather than write to it.
    fs::copy(optimised(), work.join("replacement"))?;
    fs::rename(work.join("replacement"), cart)?;
    Ok(fs::read(optimised())?)
}

/// The cart before `wasm-opt`, with line tables and with the end of its data exported.
pub(crate) fn traced() -> Result<Vec<u8>> {
    let config: toml::Table = toml::from_str(include_str!("../../.cargo/config.toml"))?;
    let mut flags: Vec<String> = config["target"][TARGET]["rustflags"].clone().try_into()?;
    // The linker cannot compress addresses that line tables point at.
    flags.retain(|flag| !flag.ends_with("--compress-relocations"));
    flags.push("-Clink-arg=--export=__data_end".into());
    compile("traced", Some(&flags.join(" ")))
}

/// What cargo makes of the cart. Any `rustflags` replace those in `.cargo/config.toml`.
fn compile(profile: &str, rustflags: Option<&str>) -> Result<Vec<u8>> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--package", "cart", "--target", TARGET, "--profile", profile]);
    cargo.arg("--target-dir").arg(root().join("target"));
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    run(cargo.envs(rustflags.map(|flags| ("RUSTFLAGS", flags))))?;
    fs::read(output(profile)).with_context(|| output(profile).display().to_string())
}

fn output(profile: &str) -> PathBuf {
    root().join(format!("target/{TARGET}/{profile}/cart.wasm"))
}
