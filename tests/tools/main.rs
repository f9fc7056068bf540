//! The host tools: replays, the manifest, bundles, pictures and the console itself.

mod bundle;
mod console;
mod manifest;
mod pictures;
mod replay;

/// The whole message of a failure, as the command line prints it.
fn message<T>(outcome: Result<T, impl std::fmt::Display>) -> String {
    format!("{:#}", outcome.err().expect("it should fail"))
}
