//! The disk format. `docs/save-format.md` has its byte table.

use bytemuck::{Pod, Zeroable};

/// How much of the disk the cart reads and writes: two copies of the save.
pub const DISK_BYTES: usize = size_of::<[Block; 2]>();
/// Games that the format has room for.
pub const GAME_SLOTS: usize = 6;
/// Records that each game may keep.
pub const RECORDS_A_GAME: usize = 12;
/// Choices that each game, and the options page, may offer.
pub const CHOICES_A_PAGE: usize = 8;
/// The largest seed.
pub const LAST_SEED: u32 = 999_999;
/// Clocks stop here, at 999:59.9.
pub const LONGEST_TIME: u32 = 1000 * 3600 - 1;

const MAGIC: [u8; 4] = *b"PFAL";
const VERSION: u8 = 1;
const CRC32_POLYNOMIAL: u32 = 0xedb8_8320;
const HELPED: u32 = 1 << 31;

/// A result, and whether a hint had a part in it. A value of 0 is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Record(u32);

impl Record {
    /// A result; `value` must fit 31 bits.
    #[inline(always)]
    pub fn new(value: u32, helped: bool) -> Self {
        Self(if helped { value | HELPED } else { value })
    }

    /// Frames, moves or points.
    #[inline(always)]
    pub fn value(self) -> u32 {
        self.0 & !HELPED
    }

    /// Whether a hint or the solver was used.
    #[inline(always)]
    pub fn helped(self) -> bool {
        self.0 & HELPED != 0
    }
}

/// What a record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Frames; fewer are better.
    Time,
    /// Moves, steps or guesses; fewer are better.
    Moves,
    /// Points; more are better.
    Score,
    /// Floors, wins or medals; more are better.
    Tally,
}

impl Measure {
    /// Where the count stops.
    pub const fn limit(self) -> u32 {
        [LONGEST_TIME, 99_999, 9_999_999, 999][self as usize]
    }

    /// The better of two results. An unhelped one beats any helped one, and `old` wins a tie.
    pub fn best(self, old: Record, new: Record) -> Record {
        let new = Record::new(new.value().min(self.limit()), new.helped());
        let better = match self {
            _ if old.value() == 0 => true,
            _ if old.helped() != new.helped() => old.helped(),
            Self::Time | Self::Moves => new.0 < old.0,
            Self::Score | Self::Tally => new.0 > old.0,
        };
        if better && new.value() != 0 { new } else { old }
    }
}

/// A climb of the tower, as it stood at the foot of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    /// The run's seed.
    pub seed: u32,
    /// Frames played.
    pub frames: u32,
    /// Two bits a floor, the latest lowest: none, bronze, silver, gold.
    pub medals: u32,
    /// Floors cleared. In a save, 0 means that there is nothing to continue.
    pub cleared: u16,
    /// Gems gathered.
    pub gems: u16,
    /// Deaths so far.
    pub deaths: u16,
    /// Hearts left.
    pub hearts: u8,
    /// Spell charges left.
    pub charges: u8,
}

/// Everything that outlives the cart. All zeroes is a new player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Save {
    /// Stirred into the seeds of the next launch, since the console has no clock.
    pub salt: u32,
    /// The climb to continue.
    pub progress: Progress,
    /// The chosen value of each row of each game's page, and then of the options page.
    pub choices: [[u8; CHOICES_A_PAGE]; GAME_SLOTS + 1],
    /// Each game's records.
    pub records: [[Record; RECORDS_A_GAME]; GAME_SLOTS],
}

/// One copy of the save. Every version starts with the same six bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Block {
    magic: [u8; 4],
    version: u8,
    /// Every bit of `version` flipped, so that damage cannot pass for a newer version.
    version_check: u8,
    spare: [u8; 6],
    save: Save,
    checksum: u32,
}

impl Block {
    fn crc32(&self) -> u32 {
        let mut crc = u32::MAX;
        for &byte in &bytemuck::must_cast_ref::<_, [u8; 384]>(self)[..380] {
            crc ^= u32::from(byte);
            for _ in 0..8 {
                crc = (crc >> 1) ^ ((crc & 1) * CRC32_POLYNOMIAL);
            }
        }
        !crc
    }

    fn version(&self) -> u8 {
        if self.magic == MAGIC && self.version == !self.version_check { self.version } else { 0 }
    }
}

/// What was on a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Found {
    /// A save, or nothing at all.
    Usable,
    /// Another cart's bytes, or a save with both copies damaged.
    Unreadable,
    /// A save from a later version, which must be left as it is.
    Newer,
}

/// The bytes of a disk.
#[derive(Clone, Zeroable)]
pub struct Disk([Block; 2]);

impl Disk {
    /// Reads the first copy that is intact and `possible` into `save`, which is otherwise left.
    pub fn read(
        &mut self,
        bytes: &[u8; DISK_BYTES],
        save: &mut Save,
        possible: impl Fn(&Save) -> bool,
    ) -> Found {
        *bytemuck::must_cast_mut(&mut self.0) = *bytes;
        if self.0[0].version().max(self.0[1].version()) > VERSION {
            return Found::Newer;
        }
        for block in &self.0 {
            let intact = block.version() == VERSION && block.checksum == block.crc32();
            if intact && possible(&block.save) {
                *save = block.save;
                return Found::Usable;
            }
        }
        if bytes.iter().all(|&byte| byte == 0) { Found::Usable } else { Found::Unreadable }
    }

    /// Replaces both copies.
    pub fn write(&mut self, save: &Save) {
        let [first, second] = &mut self.0;
        (first.magic, first.version, first.version_check) = (MAGIC, VERSION, !VERSION);
        first.spare = [0; 6];
        first.save = *save;
        first.checksum = first.crc32();
        *second = *first;
    }

    /// What to hand to the console.
    pub fn bytes(&self) -> &[u8; DISK_BYTES] {
        bytemuck::must_cast_ref(&self.0)
    }
}
