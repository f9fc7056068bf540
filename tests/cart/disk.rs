//! Whatever is on the disk, the real cart boots, and loads a true save or none.

use bytemuck::Zeroable;
use pillarfall::{
    DISK_BYTES,
    games::Keeps,
    input::button,
    save::{Disk, LAST_SEED, LONGEST_TIME, Progress, Record, Save},
    shell::{CATALOG, GameId, Item, OPTIONS_PAGE, Screen, choices_on, possible},
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use xtask::{
    check::lockstep::{Lockstep, boot},
    console::{Console, DISK_CAPACITY},
    input::{driver::Driver, random::RandomInput, replay::Replay},
    players,
};

/// Where each of the two copies starts.
const COPIES: [usize; 2] = [0, DISK_BYTES / 2];
const VERSION_OFFSET: usize = 4;

/// From the title, opens the options and switches the music, so that the cart writes its save.
const SWITCH_MUSIC: [[u8; 4]; 5] =
    [[button::UP, 0, 0, 0], [button::X, 0, 0, 0], [0; 4], [0; 4], [button::X, 0, 0, 0]];

/// A save with every choice, record and note in use.
pub fn full_save() -> Save {
    let mut save = Save::zeroed();
    save.progress = Progress {
        boons: 0b10,
        spent: 5,
        seed: 4321,
        frames: 9000,
        medals: 0b11_01,
        cleared: 2,
        gems: 7,
        deaths: 1,
        hearts: 4,
        charges: 1,
    };
    for (page, choices) in save.choices.iter_mut().enumerate() {
        for (row, choice) in choices.iter_mut().enumerate() {
            *choice = choices_on(page).count(row).saturating_sub(1) as u8;
        }
    }
    for (records, info) in save.records.iter_mut().zip(&CATALOG) {
        for (slot, measure) in info.records.measures.iter().enumerate() {
            records[slot] = Record::new(measure.limit(), slot % 2 == 1);
        }
        if let Keeps::Notes = info.keeps {
            bytemuck::cast_slice_mut(&mut records[2..]).fill(0xff_u8);
        }
    }
    save
}

pub fn encode(save: &Save) -> Vec<u8> {
    let mut disk = Disk::zeroed();
    disk.write(save);
    disk.bytes().to_vec()
}

/// The save on a disk, less the salt, which differs with every write.
fn decode(disk: &[u8]) -> Save {
    Save { salt: 0, ..*boot(disk).save() }
}

/// What the real cart makes of `disk`.
fn loaded(disk: &[u8]) -> Save {
    let mut console = Console::with_disk(disk).unwrap();
    for pads in SWITCH_MUSIC {
        console.frame(pads).unwrap();
    }
    assert_eq!(console.disk_writes(), 1);
    let mut save = decode(console.disk());
    save.choices[OPTIONS_PAGE][0] ^= 1;
    assert_eq!(encode(boot(console.disk()).save()), console.disk(), "both copies are whole again");
    save
}

fn random_bytes(random: &mut Pcg32, count: usize) -> Vec<u8> {
    (0..count).map(|_| random.next_u32() as u8).collect()
}

/// The cart wrote this disk in play. Every later version must open it: never record it again.
#[test]
fn a_save_of_the_first_version_still_opens() {
    let mut expected = Save::zeroed();
    expected.progress = Progress {
        boons: 0,
        spent: 0,
        seed: 2026,
        frames: 4788,
        medals: 0x3fff,
        cleared: 7,
        gems: 30,
        deaths: 0,
        hearts: 3,
        charges: 9,
    };
    (expected.choices[1][0], expected.choices[3][0]) = (2, 1);
    for (game, slot, value) in
        [(0, 0, 8), (0, 2, 30), (0, 3, 7), (1, 0, 75), (3, 1, 2796), (4, 0, 5)]
    {
        expected.records[game][slot] = Record::new(value, false);
    }
    expected.records[1][1] = Record::new(1549, true);
    let disk = include_bytes!("../fixtures/save-v1.disk");
    assert_eq!(loaded(disk), expected);
    assert_eq!(boot(disk).save().salt.to_le_bytes(), disk[12..16]);
    // Its second copy is as good as its first.
    assert_eq!(loaded(&[&[0; COPIES[1]], &disk[COPIES[1]..]].concat()), expected);

    let mut lockstep = Lockstep::new(disk).unwrap();
    let open_and_continue = [button::X, 0, button::X].map(|buttons| [buttons, 0, 0, 0]);
    lockstep.play(open_and_continue.into_iter().chain([[0; 4]; 90])).unwrap();
    assert_eq!(lockstep.app.games().tower.floor_number(), 7, "its gems open that door's shop");
    lockstep.play([[button::X, 0, 0, 0]]).unwrap();
    assert_eq!(lockstep.app.games().tower.floor_number(), 8);
}

/// As above: never record it again.
#[test]
fn a_save_of_the_second_version_still_opens() {
    let mut expected = Save::zeroed();
    expected.progress = Progress {
        boons: 0b10,
        spent: 5,
        seed: 2026,
        frames: 3106,
        medals: 0x3f,
        cleared: 3,
        gems: 8,
        deaths: 0,
        hearts: 3,
        charges: 3,
    };
    for (slot, value) in [(0, 4), (2, 8), (3, 3)] {
        expected.records[0][slot] = Record::new(value, false);
    }
    assert_eq!(loaded(include_bytes!("../fixtures/save-v2.disk")), expected);
}

#[test]
fn a_whole_save_loads_whatever_follows_it() {
    let mut disk = encode(&full_save());
    assert_eq!(loaded(&disk), full_save());
    disk.resize(DISK_CAPACITY, 0xff);
    assert_eq!(loaded(&disk), full_save());
}

#[test]
fn a_blank_or_foreign_disk_starts_clean_and_is_kept_until_there_is_something_to_save() {
    let mut browsing = Driver::new();
    browsing.choose(Item::Records);
    browsing.tap(button::Z);
    browsing.choose(Item::Game);
    browsing.choose(Item::Controls);
    browsing.tap(button::Z);
    browsing.tap(button::Z);
    // Long enough for the title to play a demo through.
    browsing.wait(2400);
    let high_score = 1234_u32.to_le_bytes();
    for disk in
        [&[][..], &[0; DISK_CAPACITY], &[0xff; DISK_CAPACITY], &high_score, b"{\"level\":3}"]
    {
        let mut lockstep = Lockstep::new(disk).unwrap();
        lockstep.play(browsing.replay.frames()).unwrap();
        assert_eq!(lockstep.console.disk_writes(), 0);
        assert_eq!(loaded(disk), Save::zeroed());
    }
}

#[test]
fn a_truncated_disk_loads_if_the_first_copy_is_whole() {
    let disk = encode(&full_save());
    // The cart reads missing bytes as zeroes, so only the last other byte needs to be there.
    let needed = disk[..COPIES[1]].iter().rposition(|&byte| byte != 0).unwrap() + 1;
    for length in 0..disk.len() {
        let expected = if length >= needed { full_save() } else { Save::zeroed() };
        assert_eq!(loaded(&disk[..length]), expected, "{length} bytes");
    }
}

#[test]
fn no_flipped_bit_loses_anything() {
    for bit in 0..DISK_BYTES * 8 {
        let mut disk = encode(&full_save());
        disk[bit / 8] ^= 1 << (bit % 8);
        // Powering the real cart on is slow, so it gets one bit of each byte.
        let save = if bit % 8 == bit / 8 % 8 { loaded(&disk) } else { decode(&disk) };
        assert_eq!(save, full_save(), "bit {bit}");
    }
}

#[test]
fn no_damaged_byte_loses_anything() {
    let (save, mut random) = (full_save(), Pcg32::seed_from_u64(1));
    let whole = encode(&save);
    for at in 0..DISK_BYTES {
        // Every value in the header, where one might pass for another version; a few elsewhere.
        let in_header = at % COPIES[1] < 8;
        for value in if in_header { (0..=255).collect() } else { random_bytes(&mut random, 4) } {
            let mut disk = whole.clone();
            disk[at] = value;
            assert_eq!(decode(&disk), save, "{value} at {at}");
        }
    }
}

#[test]
fn damage_to_both_copies_loads_nothing() {
    for at in 0..COPIES[1] {
        let mut disk = encode(&full_save());
        for copy in COPIES {
            disk[copy + at] ^= 0x10;
        }
        assert_eq!(loaded(&disk), Save::zeroed(), "byte {at}");
    }
}

#[test]
fn random_bytes_load_nothing_even_after_a_true_header() {
    let (whole, mut random) = (encode(&full_save()), Pcg32::seed_from_u64(2));
    for length in 0..=DISK_CAPACITY {
        let mut disk = random_bytes(&mut random, length);
        assert_eq!(loaded(&disk), Save::zeroed());
        disk.splice(..0, whole[..8].iter().copied());
        assert_eq!(decode(&disk), Save::zeroed());
    }
}

#[test]
fn a_right_checksum_does_not_excuse_impossible_values() {
    let faults: [fn(&mut Save); 11] = [
        |save| save.progress.spent = save.progress.gems + 1,
        |save| save.progress.seed = LAST_SEED + 1,
        |save| save.progress.frames = LONGEST_TIME + 1,
        |save| save.progress.cleared = u16::MAX,
        |save| save.progress.hearts = 0,
        |save| save.progress.hearts = u8::MAX,
        |save| save.progress.charges = u8::MAX,
        |save| save.choices[OPTIONS_PAGE][0] = 2,
        |save| save.choices[0][7] = 1,
        |save| save.records[0][0] = Record::new(CATALOG[0].records.measures[0].limit() + 1, false),
        |save| save.records[GameId::Guess.index()][2] = Record::new(1, false),
    ];
    for (index, fault) in faults.iter().enumerate() {
        let mut save = full_save();
        fault(&mut save);
        let mut disk = encode(&save);
        assert_eq!(loaded(&disk), Save::zeroed(), "fault {index}");
        disk[COPIES[1]..].copy_from_slice(&encode(&full_save())[COPIES[1]..]);
        assert_eq!(loaded(&disk), full_save(), "fault {index} in the first copy only");
    }
}

/// Mangles saves behind a right checksum. Whatever gets through must be fit to show and play.
#[test]
fn any_save_that_loads_can_be_browsed_and_continued() {
    let mut tour = Driver::with_disk(&encode(&full_save()));
    tour.choose(Item::Records);
    CATALOG.iter().for_each(|_| tour.tap(button::RIGHT));
    tour.tap(button::Z);
    tour.choose(Item::Game);
    tour.choose(Item::Continue);

    let mut random = Pcg32::seed_from_u64(3);
    let mut accepted = 0;
    for seed in 0..600 {
        let mut save = full_save();
        // The climb is a small part of the save, and the part that the rules build on.
        let bytes = match seed % 2 {
            0 => bytemuck::bytes_of_mut(&mut save),
            _ => bytemuck::bytes_of_mut(&mut save.progress),
        };
        for _ in 0..=seed % 3 {
            let [value, shift, ..] = random.next_u32().to_le_bytes();
            bytes[random.next_u32() as usize % bytes.len()] =
                [0, 0xff, value, value >> 5][usize::from(shift % 4)];
        }
        let mut lockstep = Lockstep::new(&encode(&save)).unwrap();
        if !possible(&save) {
            assert_eq!(*lockstep.app.save(), Save::zeroed());
            continue;
        }
        assert_eq!(*lockstep.app.save(), save);
        accepted += 1;
        let playing = RandomInput::new(seed, 1).take(60).map(|ports| ports.pads);
        let outcome = lockstep.play(tour.replay.frames().chain(playing));
        outcome.unwrap_or_else(|cause| panic!("{cause:#}, with {save:?}"));
    }
    assert!((100..500).contains(&accepted), "both outcomes are tried: {accepted}");
}

#[test]
fn a_newer_save_is_announced_and_never_written_over() {
    for copy in COPIES {
        let mut disk = encode(&full_save());
        let newer = disk[VERSION_OFFSET] + 1;
        disk[copy + VERSION_OFFSET..][..2].copy_from_slice(&[newer, !newer]);
        let mut lockstep = Lockstep::new(&disk).unwrap();
        lockstep.play([[0; 4]; 60]).unwrap();
        assert_eq!(lockstep.app.screen(), Screen::Notice);
        lockstep.console.screen().assert_matches("newer-save");

        lockstep.play([[button::X, 0, 0, 0], [0; 4]]).unwrap();
        lockstep.play(SWITCH_MUSIC).unwrap();
        assert_ne!(*lockstep.app.save(), Save::zeroed(), "there was something to save");
        assert_eq!(lockstep.console.disk_writes(), 0);
    }
}

/// So the power may go at any moment, and nothing that was reached is lost.
#[test]
fn the_disk_is_written_in_the_frame_that_changes_the_save_and_in_no_other() {
    for (name, replay) in Replay::committed().unwrap() {
        let mut lockstep = Lockstep::new(&[]).unwrap();
        let mut on_disk = Save::zeroed();
        for (frame, pads) in replay.frames().enumerate() {
            lockstep.play([pads]).unwrap();
            if lockstep.app.disk_to_write().is_some() {
                let written = decode(lockstep.console.disk());
                assert_ne!(written, on_disk, "{name}, frame {frame}: a needless write");
                on_disk = written;
            }
            assert_eq!(Save { salt: 0, ..*lockstep.app.save() }, on_disk, "{name}, frame {frame}");
        }
    }
}

#[test]
fn a_win_that_changes_nothing_writes_nothing() {
    // The last level leads on to itself, and a second walk of it is no faster.
    let win = |disk: &[u8]| {
        let mut driver = Driver::with_disk(disk);
        driver.open(GameId::Maze, &[5], 1);
        players::maze::await_maze(&mut driver);
        players::maze::walk_to_goal(&mut driver);
        assert_eq!(driver.app.screen(), Screen::Won);
        let mut lockstep = Lockstep::new(disk).unwrap();
        lockstep.play(driver.replay.frames()).unwrap();
        (lockstep.console.disk_writes(), lockstep.console.disk().to_vec())
    };
    let (writes, disk) = win(&[]);
    assert!(writes > 0);
    assert_eq!(win(&disk).0, 0);
}
