//! Packs `assets/` into Rust constants.

use std::{env, fs, path::Path, process::ExitCode};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    match pack::all(Path::new("assets")) {
        Ok(modules) => {
            for (name, source) in modules {
                fs::write(Path::new(&out).join(name), source).expect("OUT_DIR is writable");
            }
            ExitCode::SUCCESS
        }
        Err(fault) => {
            println!("cargo::error={fault}");
            ExitCode::FAILURE
        }
    }
}
