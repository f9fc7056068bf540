//! The disk format. `docs/save-format.md` has its byte table.

use super::Save;
use bytemuck::{Pod, Zeroable};
use core::mem::offset_of;

/// How much of the disk the cart reads and writes: two copies of the save.
pub const DISK_BYTES: usize = size_of::<[Block; 2]>();

const MAGIC: [u8; 4] = *b"PFAL";
const VERSION: u8 = 2;
const CRC32_POLYNOMIAL: u32 = 0xedb8_8320;

/// One copy of the save. Every version starts with the same six bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Block {
    magic: [u8; 4],
    version: u8,
    /// Every bit of `version` flipped, so that damage cannot pass for a newer version.
    version_check: u8,
    spare: [u8; 2],
    save: Save,
    checksum: u32,
}

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * CRC32_POLYNOMIAL);
        }
    }
    !crc
}

impl Block {
    fn crc32(&self) -> u32 {
        let bytes: &[u8; size_of::<Self>()] = bytemuck::must_cast_ref(self);
        crc32(&bytes[..offset_of!(Self, checksum)])
    }

    /// Version 1 had its salt where the boons and their price now are, and is otherwise the same.
    fn upgrade(&mut self) {
        let Save { salt, progress, .. } = &mut self.save;
        *salt = bytemuck::must_cast([progress.boons, progress.spent]);
        (progress.boons, progress.spent) = (0, 0);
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
        if self.0[0].version() > VERSION || self.0[1].version() > VERSION {
            return Found::Newer;
        }
        for block in &mut self.0 {
            if block.version() == 0 || block.checksum != block.crc32() {
                continue;
            }
            if block.version == 1 {
                block.upgrade();
            }
            if possible(&block.save) {
                *save = block.save;
                return Found::Usable;
            }
        }
        if bytes.iter().fold(0, |bits, byte| bits | byte) == 0 {
            Found::Usable
        } else {
            Found::Unreadable
        }
    }

    /// Replaces both copies.
    pub fn write(&mut self, save: &Save) {
        let [first, second] = &mut self.0;
        (first.magic, first.version, first.version_check) = (MAGIC, VERSION, !VERSION);
        first.spare = [0; 2];
        first.save = *save;
        first.checksum = first.crc32();
        *second = *first;
    }

    /// Whether `save` is what was last written.
    pub(crate) fn holds(&self, save: &Save) -> bool {
        // Comparing the slices whole would bring `memcmp` into the cart, for this alone.
        bytemuck::bytes_of(&self.0[0].save)
            .iter()
            .zip(bytemuck::bytes_of(save))
            .all(|(a, b)| a == b)
    }

    /// What to hand to the console.
    pub fn bytes(&self) -> &[u8; DISK_BYTES] {
        bytemuck::must_cast_ref(&self.0)
    }
}
