//! What keeps a save from the browser's housekeeping and from other tabs, and how it begins.

use super::{confirm, disk_with_record, newer_disk, offer};
use crate::{
    MAZE_PATH,
    web::rig::{Chromium, Tab, choosing, has_choice, has_record, walking, window, winning},
};
use pillarfall::{save::Save, shell::OPTIONS_PAGE};
use serde_json::json;
use xtask::{check::lockstep::boot, input::driver::Driver};

fn exported(tab: &Tab, choice: &str) -> Vec<u8> {
    tab.ask::<(String, Vec<u8>)>("download", &[choice.into()]).1
}

#[test]
#[ignore = "needs Chromium"]
fn a_first_save_asks_for_lasting_storage_and_the_page_says_where_it_is_forgotten() {
    let chromium = Chromium::launch();
    let tab = chromium.offline_after("asked = 0; navigator.storage.persist = async () => ++asked");
    tab.wait(30);
    assert_eq!(tab.evaluate::<u32>("asked"), 0);
    tab.type_in(&choosing().replay);
    tab.tap(&["ArrowDown", "ArrowRight"]);
    assert_eq!(tab.evaluate::<u32>("asked"), 1);
    tab.click(&["Your save"]);
    assert!(tab.text("#dialog-body").contains("Safari forgets it after seven days"));

    let framed = chromium.framed(640, 360);
    framed.click(&["Your save"]);
    assert!(framed.text("#dialog-body").contains("In another site's frame"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_tab_on_a_dialog_exports_the_newer_save_and_cannot_overwrite_it() {
    let playing = Tab::open();
    let [exporting, importing, clearing, waiting] = [(); 4].map(|()| playing.beside());
    exporting.click(&["Your save"]);
    offer(&importing, "other.disk", &disk_with_record());
    clearing.click(&["Your save", "Clear"]);
    waiting.click(&["Menu"]);

    playing.type_in(&choosing().replay);
    let newest = playing.disk();
    for tab in [&exporting, &importing, &clearing, &waiting] {
        tab.wait_until("localStorage['pillarfall-disk']");
    }
    // None of these three has had a frame in which to notice.
    assert_eq!(exported(&exporting, "Export to a file"), newest);
    importing.click(&["Import"]);
    clearing.click(&["Clear"]);
    waiting.wait(1);
    for tab in [&importing, &clearing, &waiting] {
        assert!(tab.text("dialog").contains("Another tab has changed the save"));
    }
    assert_eq!(exported(&waiting, "Export to a file"), newest);
    assert!(!waiting.is_running());
    assert_eq!(playing.stored_disk(), newest);
}

#[test]
#[ignore = "needs Chromium"]
fn a_host_whose_tab_has_gone_stale_exports_the_record_just_set() {
    let chromium = Chromium::launch();
    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    let (last, before_last) = MAZE_PATH.split_last().unwrap();
    host.type_in(&walking(before_last.len()).replay);
    let stored = "localStorage.getItem('pillarfall-disk')";
    host.evaluate::<()>(&format!("void (window.before = {stored})"));
    let other = host.beside();
    host.click(&["Invite a friend", "Back"]);
    other.type_in(&choosing().replay);
    host.wait_until(&format!("{stored} !== before"));

    let mut finishing = Driver { replay: Default::default(), ..Driver::new() };
    finishing.wait(30);
    finishing.hold(*last, 6);
    finishing.wait(150);
    host.type_in(&finishing.replay);
    host.click(&["Your save"]);
    assert!(has_record(boot(&exported(&host, "Export this tab's save")).save()));
    host.click(&["Your save"]);
    assert_eq!(exported(&host, "Export the other tab's"), other.disk());
    let save = other.stored_save();
    assert!(has_choice(&save) && !has_record(&save));
}

#[test]
#[ignore = "needs Chromium"]
fn a_save_from_a_newer_version_can_only_be_exported() {
    let (tab, newer) = (Tab::open(), newer_disk());
    tab.evaluate::<()>(&format!("new Uint8Array(app.runtime.memory.buffer).set({newer:?}, 0xa0)"));
    tab.evaluate::<usize>(&format!("app.runtime.diskw(0xa0, {})", newer.len()));
    tab.call("reload", &[]);
    tab.tap(&["x"]);
    tab.type_in(&choosing().replay);
    tab.click(&["Your save"]);
    let said = tab.text("dialog");
    assert!(said.contains("newer version") && !said.contains("Import") && !said.contains("Clear"));
    assert_eq!((exported(&tab, "Export to a file"), tab.stored_disk()), (newer.clone(), newer));
}

#[test]
#[ignore = "needs Chromium"]
fn with_reduced_motion_a_new_save_has_shake_and_flashes_off() {
    let options = |save: &Save| save.choices[OPTIONS_PAGE][..4].to_vec();
    let mut device = window();
    device["reducedMotion"] = "reduce".into();
    let tab = Chromium::launch().offline(device);
    tab.type_in(&winning().replay);
    let save = tab.stored_save();
    assert!(has_record(&save));
    assert_eq!(options(&save), [0, 0, 1, 1]);

    // A save that has them on is the player's own choice.
    offer(&tab, "lively.disk", &disk_with_record());
    confirm(&tab, "Import");
    assert_eq!(tab.stored_disk(), disk_with_record());

    tab.click(&["Your save"]);
    tab.click(&["Clear"]);
    confirm(&tab, "Clear");
    tab.type_in(&choosing().replay);
    assert_eq!(options(&tab.stored_save()), [1, 0, 1, 1]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_save_that_the_browser_clears_under_an_open_tab_is_not_lost() {
    let tab = Tab::open();
    tab.type_in(&choosing().replay);
    let own = tab.disk();
    tab.evaluate::<()>("localStorage.clear()");
    tab.wait(1);
    assert!(tab.text("dialog").contains("This tab still has it"));
    assert_eq!(exported(&tab, "Export to a file"), own);
    tab.wait(1);
    tab.click(&["Store it again"]);
    assert!(tab.is_running());
    assert_eq!(tab.stored_disk(), own);
}
