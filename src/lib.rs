//! Pillarfall: five games for the WASM-4 console.

#![no_std]
#![forbid(unsafe_code)]

pub mod audio;
pub mod shell;

pub use shell::{App, DISK_BYTES, Ports};
