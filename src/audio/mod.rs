//! Music and effects on the console's four channels.

use bytemuck::Zeroable;

/// A sound effect.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Sound {
    Cursor,
    Confirm,
    Back,
    Refuse,
    Pause,
    Step,
    Bump,
    Jump,
    Land,
    Grab,
    Stomp,
    Hurt,
    Spring,
    Crumble,
    Gem,
    Key,
    Heart,
    Door,
    Cast,
    Crash,
    Rumble,
    Slide,
    Rotate,
    Lock,
    Clear,
    BigClear,
    LevelUp,
    Low,
    High,
    Hint,
    Win,
    Lose,
}

/// A piece of music.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Tune {
    Silence,
    Title,
    Cellar,
    Garden,
    Frost,
    Summit,
    Maze,
    Puzzle,
    Blocks,
}

/// The arguments of one call to the console's `tone`.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Tone {
    pub frequency: u32,
    pub duration: u32,
    pub volume: u32,
    pub flags: u32,
}

/// The sequencer.
#[derive(Clone, Zeroable)]
pub struct Audio {}

impl Audio {
    /// Starts an effect with the next `tick`.
    pub fn play(&mut self, _sound: Sound) {}
    /// Advances one frame. A tune other than the last one starts from its beginning.
    pub fn tick(&mut self, _tune: Tune) {}
    /// What the last `tick` asks of the console.
    pub fn tones(&self) -> &[Tone] {
        &[]
    }
}
