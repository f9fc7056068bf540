//! The packer, on copies of `assets/` with one thing changed.

use image::{DynamicImage, Rgba};
use std::{fs, path::Path};
use xtask::root;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn packed(change: impl FnOnce(&Path)) -> Result<Vec<(&'static str, String)>, String> {
    let copy = tempfile::tempdir().unwrap();
    copy_folder(&root().join("assets"), copy.path());
    change(copy.path());
    pack::all(copy.path()).map_err(|fault| fault.to_string().replace('\\', "/"))
}

fn with_text(
    file: &str,
    edit: impl FnOnce(String) -> String,
) -> Result<Vec<(&'static str, String)>, String> {
    packed(|assets| {
        let path = assets.join(file);
        fs::write(&path, edit(fs::read_to_string(&path).unwrap())).unwrap();
    })
}

fn with_image(
    file: &str,
    edit: impl FnOnce(DynamicImage) -> DynamicImage,
) -> Result<Vec<(&'static str, String)>, String> {
    packed(|assets| edit(image::open(assets.join(file)).unwrap()).save(assets.join(file)).unwrap())
}

fn with_pixel(colour: [u8; 4]) -> String {
    let edit = |image: DynamicImage| {
        let mut image = image.to_rgba8();
        image.put_pixel(19, 5, Rgba(colour));
        image.into()
    };
    with_image("tower/hero.png", edit).unwrap_err()
}

#[track_caller]
fn assert_says(fault: &str, words: &str) {
    assert!(fault.contains(words), "`{fault}` should say `{words}`");
}

#[test]
fn a_bad_png_names_its_file_place_and_cause() {
    assert_says(
        &with_pixel([255, 0, 0, 255]),
        "tower/hero.png: x 19, y 5: #ff0000 is a fifth colour",
    );
    assert_says(&with_pixel([0, 0, 0, 128]), "x 19, y 5: alpha 128");
    let cropped = with_image("tower/hero.png", |image| image.crop_imm(0, 0, 130, 8)).unwrap_err();
    assert_says(&cropped, "hero.png: it is 130x8, but sheets.txt asks for 17 frames of 8x8");
    assert_says(
        &with_text("tower/sheets.txt", |text| text + "sheet ghost 8x8 1").unwrap_err(),
        "ghost.png",
    );
}

#[test]
fn any_colour_type_gives_the_same_art() {
    let clean = packed(|_| {});
    assert_eq!(with_image("tower/hero.png", |image| image.to_luma_alpha8().into()), clean);
    assert_eq!(with_image("tower/hero.png", |image| image.to_rgba16().into()), clean);
    assert_eq!(with_image("tower/peaks.png", |image| image.to_rgb8().into()), clean);
    assert_eq!(with_image("tower/peaks.png", |image| image.to_luma8().into()), clean);
}

#[test]
fn text_as_editors_save_it_gives_the_same_result() {
    let clean = packed(|_| {});
    for file in ["tower/chambers.txt", "tower/sheets.txt"] {
        let messy = |text: String| {
            format!("\u{feff}\n{}", text.replace("  ", "\t").replace('\n', " \r\n\r\n"))
        };
        assert_eq!(with_text(file, messy), clean);
    }
}

#[test]
fn every_text_may_be_utf_16_with_cr_line_ends_and_keywords_in_capitals() {
    let changed = packed(|assets| {
        for (file, keywords) in [
            ("tower/chambers.txt", &["group ", " lesson"][..]),
            ("tower/sheets.txt", &["sheet ", "backdrop ", "palette "]),
            ("escape/levels.txt", &["dull "]),
            ("escape/demo.txt", &["demo "]),
            ("audio/instruments.txt", &[" triangle ", " all "]),
            ("audio/effects.txt", &[" lead "]),
            ("audio/tunes/title.txt", &["step ", "chords "]),
        ] {
            let mut text = fs::read_to_string(assets.join(file)).unwrap().replace('\n', "\r");
            for keyword in keywords {
                assert!(text.contains(keyword), "{file} has no `{keyword}`");
                text = text.replace(keyword, &keyword.to_uppercase());
            }
            let units = [0xfeff].into_iter().chain(text.encode_utf16());
            fs::write(assets.join(file), units.flat_map(u16::to_le_bytes).collect::<Vec<_>>())
                .unwrap();
        }
    });
    assert_eq!(changed.unwrap(), packed(|_| {}).unwrap());
}

#[test]
fn the_games_own_levels_need_a_demo() {
    let fault = with_text("escape/demo.txt", |text| text.replace("demo ", "// ")).unwrap_err();
    assert_says(&fault, "demo.txt: one level must end with `demo ANSWER`");
}

#[test]
fn a_bad_line_of_a_sheet_list_names_its_place_and_cause() {
    for (line, words) in [
        ("sheet hero 7x8 1", ":1:12: expected a size"),
        ("sheet hero 8x8 none", ":1:16: expected a frame count"),
        ("palette red 000000 111111 22222 333333", ":1:27: expected a colour"),
        ("palette Red 000000 111111 222222 333333", ":1:9: a name takes only"),
        ("backdrop peaks 32x64", ":1:16: a backdrop is"),
        ("sprite hero", ":1:1: expected `sheet"),
    ] {
        assert_says(
            &with_text("tower/sheets.txt", |text| format!("{line}\n{text}")).unwrap_err(),
            words,
        );
    }
}

/// The art of Tower's list with `names` under a further sheet of four frames.
fn with_names(names: &str) -> Result<String, String> {
    let modules = packed(|assets| {
        let list = assets.join("tower/sheets.txt");
        let rest = fs::read_to_string(&list).unwrap();
        fs::write(list, format!("sheet box 8x8 4\n{names}\n{rest}")).unwrap();
        DynamicImage::new_rgba8(32, 8).save(assets.join("tower/box.png")).unwrap();
    })?;
    Ok(modules.into_iter().find(|(name, _)| *name == "art.rs").unwrap().1)
}

#[test]
fn frames_are_numbered_in_the_order_of_their_names() {
    assert_says(
        &with_names("frames shut ajar*2\nframes open").unwrap(),
        "mod r#box {\npub const SHUT: usize = 0;\n\
         pub const AJAR: crate::gfx::Frames = crate::gfx::Frames::new(1, 2);\n\
         pub const OPEN: usize = 3;\n}",
    );
    assert_says(
        &with_names("row shut open").unwrap(),
        "OPEN: usize = 1;\npub const ROW_LENGTH: usize = 2;",
    );
    assert!(!with_names("").unwrap().contains("mod r#box"));
}

#[test]
fn a_bad_name_of_a_frame_gives_its_place_and_cause() {
    for (names, words) in [
        ("frames a b c", ":2:1: this names 3 frames, but the sheet has 4"),
        ("frames a b*4", ":2:1: this names 5 frames"),
        ("frames a b a*2", ":2:12: the name A is taken"),
        ("frames a B c d", ":2:10: a name takes only"),
        ("frames *4", ":2:8: expected a name"),
        ("frames a*x", ":2:10: expected a run's length"),
        ("row a b c", ":2:1: 4 frames do not make whole rows of 3"),
        ("row", ":2:1: 4 frames do not make whole rows of 0"),
        ("row a\nframes b", ":3:1: a sheet has lines of `frames` or of `row`"),
        ("backdrop peaks 64x64\nframes a", ":3:1: names of frames belong right under"),
    ] {
        assert_says(&with_names(names).unwrap_err(), words);
    }
}

#[test]
fn a_bad_chamber_names_its_place_and_cause() {
    for (rows, words) in [
        ("..... ..x.. ..... ..... ..... =====", ":3:3: `x` is no tile"),
        ("..... .... ..... ..... ..... =====", ":3:1: a chamber is 5 tiles wide"),
        ("..... ..... ..... ..... =====", ":2:1: a chamber has 6 rows"),
        ("..... ..... ..... ..... ..... ==.==", ":7:3: the middle of the last row"),
        ("..... ..... ..... ..... ..... #====", ":7:1: the last row takes only"),
        ("..... ..... ..... ..... ..#.. =====", ":6:3: heroes, doors and prizes stand here"),
        ("..... .^... ..... ..... ..... =====", ":3:2: spikes, springs and signs need"),
    ] {
        let add = |text| format!("group frost\n{}\n{text}", rows.replace(' ', "\n"));
        assert_says(
            &with_text("tower/chambers.txt", add).unwrap_err(),
            &format!("chambers.txt{words}"),
        );
    }
    let renamed = with_text("tower/chambers.txt", |text| text.replace("group hall", "group lobby"));
    assert_says(&renamed.unwrap_err(), "the groups are lesson, hall");
}
