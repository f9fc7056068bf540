//! No save is lost.

mod keeping;
mod leaving;
mod resuming;

use super::rig::{Chromium, Tab, choosing, has_choice, has_record, played, window, winning};
use pillarfall::{
    input::button::RIGHT,
    save::{Disk, Save},
    shell::{GameId, Item},
};
use serde_json::json;
use std::fs;
use xtask::{check::lockstep::boot, input::driver::Driver, request::Request, root};

const FRAMEBUFFER: usize = 0xa0;
const SECOND_COPY: usize = 384;
const NOT_STORING: &str = "This browser will not store your save. Export it before you go.";

fn with_record() -> Tab {
    let tab = Tab::open();
    tab.type_in(&winning().replay);
    tab
}

fn disk_with_record() -> Vec<u8> {
    played(&[], &winning().replay).disk().to_vec()
}

/// The same, marked as the next version's.
fn newer_disk() -> Vec<u8> {
    let mut disk = disk_with_record();
    for at in [4, SECOND_COPY + 4] {
        disk[at] += 1;
        disk[at + 1] = !disk[at];
    }
    disk
}

/// Offers a file for import, and returns what the page then says.
fn offer(tab: &Tab, name: &str, bytes: &[u8]) -> String {
    tab.click(&["Your save"]);
    tab.call("upload", &["Import a file".into(), json!(tab.chromium.file(name, bytes))]);
    tab.wait_for_text("dialog[open]", name);
    tab.text("#dialog-body")
}

/// Says yes to an import or a clearing, and waits for the cart to start again.
fn confirm(tab: &Tab, verb: &str) {
    tab.click(&[verb]);
    tab.wait_until("app.runtime.wasm && !(app.runtime.pauseState & 2)");
}

#[test]
#[ignore = "needs Chromium"]
fn a_record_survives_a_reload_under_the_released_key() {
    let mut looking = Driver::new();
    looking.choose(Item::Records);
    looking.tap(RIGHT);
    looking.wait(30);
    let expected = played(&disk_with_record(), &looking.replay).screen();
    assert_ne!(expected, played(&[], &looking.replay).screen());

    let tab = with_record();
    assert_eq!(tab.evaluate::<Vec<String>>("Object.keys(localStorage)"), ["pillarfall-disk"]);
    assert_eq!(tab.text("#status"), "");
    tab.call("reload", &[]);
    tab.type_in(&looking.replay);
    tab.assert_shows(&expected, "the records");
}

#[test]
#[ignore = "needs Chromium"]
fn the_keys_2_4_and_r_do_nothing() {
    let tab = Tab::open();
    tab.keys(&["2"], 0, &["2"]);
    tab.type_in(&winning().replay);
    let state = tab.state();
    tab.keys(&["4", "r", "R"], 0, &["4", "r", "R"]);
    // The runtime also hears the keys of a page that frames it.
    let unstopped = "dispatchEvent(new KeyboardEvent('keydown', { key }))";
    tab.evaluate::<()>(&format!("['2', '4', 'r'].forEach((key) => {unstopped})"));
    assert!(tab.state() == state && has_record(boot(&tab.disk()).save()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_tab_stands_aside_when_another_has_saved() {
    let first = Tab::open();
    let second = first.beside();
    second.wait(1);
    first.type_in(&winning().replay);
    second.wait_until("localStorage.length > 0");
    second.wait(1);
    assert!(second.text("dialog").contains("Another tab has changed the save"));
    second.tap(&["Escape", "z"]);
    assert!(!second.is_running() && first.is_running());

    second.call("clickAndLoad", &["Load it and play here".into()]);
    second.type_in(&choosing().replay);
    let save = second.stored_save();
    assert!(has_record(&save) && has_choice(&save));
    first.wait_until("(dispatchEvent(new Event('tick')), document.querySelector('dialog').open)");
}

#[test]
#[ignore = "needs Chromium"]
fn an_exported_save_is_imported_elsewhere_when_the_player_says_yes() {
    let home = with_record();
    home.click(&["Your save"]);
    let (name, bytes): (String, Vec<u8>) = home.ask("download", &["Export to a file".into()]);
    assert_eq!((name.as_str(), &bytes), ("pillarfall.disk", &disk_with_record()));

    let away = home.chromium.offline(window());
    away.type_in(&choosing().replay);
    let own = away.disk();
    assert!(offer(&away, &name, &bytes).contains("will replace your save"));
    // The cursor starts on the harmless answer.
    away.tap(&["x"]);
    assert_eq!(away.stored_disk(), own);

    offer(&away, &name, &Request::new(GameId::Blocks, &[], 1).on(&bytes));
    let backup: (String, Vec<u8>) = away.ask("download", &["Export the old save first".into()]);
    assert_eq!(backup.1, own);
    confirm(&away, "Import");
    assert_eq!(away.disk(), bytes, "only the save, and no request for a round");
    away.type_in(&choosing().replay);
    let save = away.stored_save();
    assert!(has_record(&save) && has_choice(&save));
}

#[test]
#[ignore = "needs Chromium"]
fn a_cleared_save_stays_cleared() {
    let tab = with_record();
    tab.tap(&["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "x", "ArrowUp", "x"]);
    let double_click = "dispatchEvent(new MouseEvent('click', { detail: 2 }))";
    tab.evaluate::<bool>(&format!(
        "document.querySelector('dialog button:last-child').{double_click}"
    ));
    assert!(has_record(&tab.stored_save()));
    confirm(&tab, "Clear");
    assert_eq!(tab.stored_disk(), [0; 0]);
    tab.type_in(&choosing().replay);
    let save = tab.stored_save();
    assert!(!has_record(&save) && has_choice(&save));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_takes_the_files_that_the_cart_opens_and_refuses_the_rest_by_name() {
    let good = disk_with_record();
    let changed = |places: &[usize], change: fn(u8) -> u8| {
        let mut bytes = good.clone();
        places.iter().for_each(|&at| bytes[at] = change(bytes[at]));
        bytes
    };
    let mut save = *boot(&good).save();
    save.choices[0][0] = u8::MAX;
    let mut impossible: Disk = bytemuck::zeroed();
    impossible.write(&save);
    let half_possible = [&impossible.bytes()[..SECOND_COPY], &good[SECOND_COPY..]].concat();
    // As after an option has been changed, and changed back.
    let mut clean: Disk = bytemuck::zeroed();
    clean.write(&Save { salt: 7, ..bytemuck::zeroed() });
    let (taken, foreign) = ("will replace your save", "is not a save of this game");
    let mut files = vec![
        ("today.disk".to_owned(), good.clone(), taken),
        ("clean.disk".into(), clean.bytes().to_vec(), taken),
        ("first-copy-bad.disk".into(), changed(&[0, 40], |byte| !byte), taken),
        ("second-copy-cut.disk".into(), good[..SECOND_COPY + 9].to_vec(), taken),
        ("both-bad.disk".into(), changed(&[40, SECOND_COPY + 40], |byte| !byte), "is a save, but"),
        ("cut.disk".into(), good[..100].to_vec(), "is a save, but too damaged"),
        ("impossible.disk".into(), impossible.bytes().to_vec(), "is a save, but too damaged"),
        ("half-possible.disk".into(), half_possible, taken),
        ("newer.disk".into(), newer_disk(), "is from a newer version"),
        ("<b>notes.txt".into(), b"PFAL is short for it".to_vec(), foreign),
        ("empty.disk".into(), Vec::new(), foreign),
    ];
    for sample in fs::read_dir(root().join("tests/fixtures")).unwrap().map(Result::unwrap) {
        if let Some(name) = sample.file_name().to_str().filter(|name| name.ends_with(".disk")) {
            files.push((name.into(), fs::read(sample.path()).unwrap(), taken));
        }
    }

    let tab = Tab::open();
    tab.type_in(&choosing().replay);
    let own = tab.disk();
    for (name, bytes, verdict) in files {
        assert_eq!(*boot(&bytes).save() != *boot(&[]).save(), verdict == taken, "{name}");
        let said = offer(&tab, &name, &bytes);
        assert!(said.starts_with(&format!("{name} {verdict}")), "{said}");
        tab.tap(&["Enter"]);
    }
    assert!(offer(&tab, "film.mp4", &good.repeat(999)).contains(foreign));
    assert_eq!((tab.disk(), tab.stored_disk()), (own.clone(), own));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_says_when_the_browser_will_not_store_and_still_exports() {
    let chromium = Chromium::launch();
    let forbid =
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('denied') } })";
    let forbidden = chromium.offline_after(forbid);
    forbidden.wait(1);
    assert_eq!(forbidden.text("#status"), NOT_STORING);

    let full = chromium.offline(window());
    full.wait(1);
    assert_eq!(full.text("#status"), "");
    let fill = "try { localStorage[2 ** bits] = 'x'.repeat(2 ** bits) } catch {}";
    full.evaluate::<()>(&format!("(() => {{ for (let bits = 23; bits--; ) {fill} }})()"));
    full.type_in(&choosing().replay);
    assert_eq!(full.text("#status"), NOT_STORING);
    full.click(&["Your save"]);
    let (_, bytes): (String, Vec<u8>) = full.ask("download", &["Export to a file".into()]);
    assert!(has_choice(boot(&bytes).save()));
}
