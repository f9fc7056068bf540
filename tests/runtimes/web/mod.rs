//! The page in browsers. Its keys, touches, storage and WebRTC are real, but its clock ticks only
//! when told to, so each frame can be compared with the library's however busy the machine is.

mod access;
mod engine;
mod essentials;
mod input;
mod layout;
mod netplay;
mod playing;
mod pointer;
mod rig;
mod rounds;
mod saves;
mod today;
