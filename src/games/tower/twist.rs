//! What makes a floor differ from those around it.

use bytemuck::Zeroable;

/// A change to a floor's rules, which is announced as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[non_exhaustive]
#[repr(u8)]
pub enum Twist {
    /// The usual rules.
    None,
    /// The Warden hunts from the start.
    Awake,
    /// Pillars fall by themselves, one after another.
    Loose,
    /// The Warden sleeps on the key, and carries it until a stun or a touch shakes it loose.
    KeyBearer,
}

impl Twist {
    /// Every one that changes something, in the order in which a climb meets them.
    pub const ALL: &[Self] = &[Self::Awake, Self::Loose, Self::KeyBearer];
}
