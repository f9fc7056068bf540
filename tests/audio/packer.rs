//! What the packer accepts, and what it says about the rest.

use std::fs;

const INSTRUMENTS: &str = "horn 25% 0 40 20 3 6 0
round triangle 0 50 50 4 3 0
kit noise 0 20 20 all 5 0
";
const EFFECTS: &str = "Ping harmony horn 3 A5 D6:2
Ping drums kit 3 hat
Pong bass round 8 r C3
";
const TUNE: &str = "step 8
bar 4
roots F2
voices horn horn round kit
chords C | Am F | G
lead C5:2 E5 | A4:4 | r:1 G4 B4 D5
bass 1:2 5, x3
";
const FILES: [(&str, &str); 3] =
    [("instruments.txt", INSTRUMENTS), ("effects.txt", EFFECTS), ("tunes/air.txt", TUNE)];

fn pack(files: impl IntoIterator<Item = (&'static str, String)>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tunes")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    pack::audio(folder.path()).map_err(|fault| fault.to_string().replace('\\', "/"))
}

fn edited(edit: impl Fn(&str) -> String) -> Result<String, String> {
    pack(FILES.map(|(name, text)| (name, edit(text))))
}

/// Each case is a piece of text, what replaces it, and what the fault must say.
fn assert_faults(cases: &[(&str, &str, &str)]) {
    for (good, bad, expected) in cases {
        let fault = edited(|text| text.replace(good, bad)).expect_err(bad);
        assert!(fault.contains(expected), "{bad}: {fault}");
    }
}

#[test]
fn files_as_people_save_them_pack_the_same() {
    let clean = edited(str::to_owned).unwrap();
    let edits: [fn(&str) -> String; 6] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "  // a remark\n\n"),
        |text| text.replace(' ', " \t"),
        |text| text.trim_end().to_owned(),
        |text| text.replace("bass 1:2 5, x3", "bass | 1:2 5,:2 |"),
    ];
    for edit in edits {
        assert_eq!(edited(edit).unwrap(), clean);
    }
    let litter = ["tunes/.DS_Store", "tunes/._air.txt", "tunes/air.txt~"].map(|name| (name, "?"));
    let files = FILES.into_iter().chain(litter).map(|(name, text)| (name, text.to_owned()));
    assert_eq!(pack(files).unwrap(), clean);
}

#[test]
fn a_bad_note_is_pointed_at() {
    assert_faults(&[
        ("E5", "H5", "tunes/air.txt:6:11: `H5` is not a note"),
        ("E5", "É5", "air.txt:6:11: `É5` is not a note"),
        ("E5", "E", "air.txt:6:11: `E` is not a note"),
        ("E5", "E7", "air.txt:6:11: this note is too far above"),
        ("A4:4", "A4:0", "air.txt:6:19: `0` is not a length"),
        ("5, x3", "C3 x3", "air.txt:7:10: `C3` is not a degree"),
        ("Am", "Adim", "air.txt:5:12: `Adim` is not a chord"),
        ("D6:2", "D6:5", "effects.txt:1:24: length 5 is not one of"),
        ("3 A5 D6:2", "60 A5:6", "effects.txt:1:22: this note lasts 360 frames"),
    ]);
}

#[test]
fn tracks_that_would_drift_are_refused() {
    assert_faults(&[
        ("A4:4", "A4:3", "air.txt:6:16: this bar has 3 steps, not 4"),
        ("x3", "x2", "air.txt:7:10: bass would drift: its 2 bars do not divide the 3"),
        ("Am F", "Am F G", "air.txt:5:12: 3 chords cannot share 4 steps"),
    ]);
}

#[test]
fn a_triangle_that_would_pop_is_refused() {
    assert_faults(&[
        ("50 50 4 3", "50 50 3 3", "instruments.txt:2:1: this triangle would pop"),
        ("50 50 4 3", "50 20 4 3", "instruments.txt:2:1: this triangle would pop"),
        ("step 8", "step 1", "air.txt:7:6: this note would pop"),
        ("r C3", "C3", "effects.txt:3:19: this would pop"),
    ]);
}

#[test]
fn bad_settings_instruments_and_effects_are_named() {
    assert_faults(&[
        ("step 8", "tempo 8", "air.txt:1:1: `tempo` is not one of step, bar"),
        ("step 8", "", "air.txt: there is no `step` line"),
        ("step 8", "step 0", "air.txt:1:6: `0` is not a number from 1 to 60"),
        ("bar 4", "bar 4\nbar 4", "air.txt:3:1: `bar` is set twice"),
        ("chords C | Am F | G", "", "air.txt: there is no `chords` line"),
        ("x3", "x0", "air.txt:7:13: a repeat is written"),
        ("round kit", "round", "air.txt:4:1: `voices` has 3 values, not 4"),
        ("round kit", "round tuba", "air.txt:4:24: instruments.txt has no `tuba`"),
        ("round kit", "kit kit", "air.txt:4:18: `kit` has the wrong wave"),
        ("25%", "30%", "instruments.txt:1:6: `30%` is not 12%"),
        ("kit noise", "horn noise", "instruments.txt:3:1: `horn` is defined twice"),
        ("all 5 0", "all 5", "instruments.txt:3:1: expected name, wave"),
        ("Pong", "pong", "effects.txt:3:1: an effect's name is a capital"),
        (
            "Ping drums",
            "Pong drums kit 1 hat\nPing drums",
            "effects.txt:3:1: `Ping` is defined twice",
        ),
        ("drums kit", "harmony horn", "effects.txt:2:6: this effect already uses"),
        ("3 hat", "3", "effects.txt:2:1: expected name, channel"),
    ]);
}

#[test]
fn a_missing_or_misnamed_file_is_named() {
    let files = || FILES.map(|(name, text)| (name, text.to_owned())).into_iter();
    assert!(pack(files().skip(1)).unwrap_err().contains("instruments.txt: "));
    let fault = pack(files().chain([("tunes/my air.txt", TUNE.to_owned())])).unwrap_err();
    assert!(fault.contains("my air.txt: a tune's name is"), "{fault}");
}
