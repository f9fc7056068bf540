//! The host tools: commands, files, replays, the manifest, bundles, pictures and the console itself.

mod bundle;
mod commands;
mod console;
mod files;
mod imports;
#[cfg(target_os = "linux")]
mod launcher;
mod manifest;
mod pictures;
mod replay;
#[cfg(unix)]
mod script;

/// The whole message of a failure, as the command line prints it.
fn message<T>(outcome: Result<T, impl std::fmt::Display>) -> String {
    format!("{:#}", outcome.err().expect("it should fail"))
}
