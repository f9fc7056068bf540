//! Asking the cart for one round, and reading its report, as `docs/save-format.md` lays them out.

use pillarfall::{
    DISK_BYTES,
    games::escape::levels::Level,
    save::{CHOICES_A_PAGE, RECORDS_A_GAME, REQUEST_BYTES},
    shell::GameId,
};

/// A round to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The game's place on the title.
    pub game: u32,
    /// The round's seed.
    pub seed: u32,
    /// The position of the value chosen in each row of the game's page.
    pub choices: [u8; CHOICES_A_PAGE],
}

impl Request {
    /// A round with these first choices, and the first value of each of the others.
    pub fn new(game: GameId, choices: &[u8], seed: u32) -> Self {
        let choices = std::array::from_fn(|row| choices.get(row).copied().unwrap_or(0));
        Self { game: game as u32, seed, choices }
    }

    /// A level of Escape.
    pub fn escape(level: &Level) -> Self {
        let Level { size, charges, par, seed: [low, high] } = *level;
        Self::new(GameId::Escape, &[size, charges, par, low, high], 0)
    }

    /// A disk with the save that `disk` has, if any, and then this request.
    pub fn on(&self, disk: &[u8]) -> Vec<u8> {
        let mut disk = disk.to_vec();
        disk.resize(DISK_BYTES, 0);
        disk.extend([self.game, self.seed].map(u32::to_le_bytes).as_flattened());
        disk.extend(self.choices);
        disk.extend(crc32fast::hash(&disk[DISK_BYTES..]).to_le_bytes());
        disk
    }
}

/// How far a requested round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It has had a result, and goes on.
    Playing,
    /// It is won.
    Won,
    /// It is lost.
    Lost,
    /// The player quit.
    Left,
}

/// What the cart says of a requested round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How far it has come.
    pub standing: Standing,
    /// The results that the game last offered for its records.
    pub records: [u32; RECORDS_A_GAME],
}

impl Report {
    /// The report that a disk carries, if the cart has written one.
    pub fn on(disk: &[u8]) -> Option<Self> {
        let bytes = disk.get(DISK_BYTES + REQUEST_BYTES..)?;
        let words: [u32; 1 + RECORDS_A_GAME] = bytemuck::try_pod_read_unaligned(bytes).ok()?;
        let [standing, records @ ..] = words;
        let standings = [Standing::Playing, Standing::Won, Standing::Lost, Standing::Left];
        Some(Self { standing: *standings.get(standing.checked_sub(1)? as usize)?, records })
    }
}
