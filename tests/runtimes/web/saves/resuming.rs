//! A round outlives its page, once.

use super::FRAMEBUFFER;
use crate::{
    MAZE_PATH,
    web::rig::{Chromium, Tab, choosing, has_record, keys_for, played, walking, window, winning},
};
use pillarfall::{
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Item, Screen},
};
use serde_json::json;
use xtask::{
    check::lockstep::boot,
    input::{driver::Driver, replay::Replay},
};

const SNAPSHOT: &str = "localStorage['pillarfall-disk-round']";
const USED: &str = "pillarfall-disk-round-used";
/// The top ten rows of the picture, where Tower shows the charges.
const HEADER_BYTES: usize = 400;

/// One step short of a record in Maze.
fn nearly_there() -> Driver {
    walking(MAZE_PATH.len() - 1)
}

fn take_last_step(tab: &Tab) {
    tab.wait(30);
    tab.tap(&keys_for(MAZE_PATH[MAZE_PATH.len() - 1]));
    tab.wait(120);
}

/// A headless browser shows every tab, so the page is only told that it is hidden.
fn hide_for(tab: &Tab, frames: usize) {
    tab.evaluate::<bool>(
        "Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
        document.dispatchEvent(new Event('visibilitychange'))",
    );
    tab.wait(frames);
    tab.evaluate::<bool>("delete document.hidden");
}

fn hide(tab: &Tab) {
    hide_for(tab, 0);
}

fn header(tab: &Tab) -> Vec<u8> {
    let memory = "app.runtime.memory.buffer";
    tab.evaluate(&format!("[...new Uint8Array({memory}, {FRAMEBUFFER}, {HEADER_BYTES})]"))
}

fn has_snapshot(tab: &Tab) -> bool {
    tab.evaluate(&format!("{SNAPSHOT} !== undefined"))
}

fn is_offering(tab: &Tab) -> bool {
    tab.wait(1);
    tab.text("dialog").contains("Welcome back")
}

fn is_offered_after_reload(tab: &Tab) -> bool {
    tab.call("reload", &[]);
    is_offering(tab)
}

/// From the offer, through the game's pause menu, back into the round.
fn pick_up_and_resume(tab: &Tab) {
    tab.click(&["Pick it up"]);
    tab.wait(10);
    tab.tap(&["x"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_round_comes_back_paused_and_no_slip_loses_it() {
    let tab = Tab::open();
    tab.type_in(&nearly_there().replay);
    assert!(is_offered_after_reload(&tab));
    tab.tap(&["Escape", "z", "ArrowDown", "x", "x"]);
    assert!(is_offering(&tab) && !tab.is_running());
    assert!(is_offered_after_reload(&tab));

    tab.click(&["Pick it up"]);
    assert!(!has_snapshot(&tab));
    take_last_step(&tab);
    assert!(!has_record(&tab.stored_save()), "the step is lost on the pause menu");
    tab.tap(&["z"]);
    take_last_step(&tab);
    assert!(has_record(&tab.stored_save()));
    assert!(!is_offered_after_reload(&tab));

    tab.type_in(&nearly_there().replay);
    assert!(is_offered_after_reload(&tab));
    tab.click(&["Go to the title", "Give it up"]);
    assert!(tab.is_running() && !has_snapshot(&tab));
}

#[test]
#[ignore = "needs Chromium"]
fn a_snapshot_is_kept_only_of_a_round_alone_and_only_until_it_goes_on() {
    let chromium = Chromium::launch();
    let tab = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    let is_kept = || {
        hide(&tab);
        let kept = has_snapshot(&tab);
        tab.wait(1);
        assert!(!has_snapshot(&tab));
        kept
    };
    let mut demo = Driver::new();
    demo.wait(1000);
    assert_eq!(demo.app.screen(), Screen::Play);
    let mut deep = nearly_there();
    deep.pause();
    deep.choose(Item::Options);
    for (name, driver, expected) in [
        ("the title", Driver::new(), false),
        ("a demo", demo, false),
        ("the title's options", choosing(), false),
        ("a result", winning(), false),
        ("a round's options", deep, true),
    ] {
        tab.evaluate::<()>("localStorage.clear()");
        assert!(!is_offered_after_reload(&tab));
        tab.type_in(&driver.replay);
        assert_eq!(is_kept(), expected, "{name}");
    }
    hide_for(&tab, 2);
    assert!(has_snapshot(&tab), "frames that came after the page was hidden");
    tab.click(&["Invite a friend"]);
    tab.wait_for_text("dialog", "Copy the link");
    tab.wait(1);
    assert!(!has_snapshot(&tab), "a host's round could be picked up while the host plays on");
    tab.click(&["Back"]);
    tab.wait(1);
    assert!(!is_kept(), "netplay");
}

#[test]
#[ignore = "needs Chromium"]
fn an_aim_that_was_held_is_not_cast() {
    let aiming = |arrow| {
        let mut driver = Driver::start(GameId::Tower, &[], 1);
        driver.wait(120);
        driver.hold(Z | arrow, 20);
        driver
    };
    let header_after = |arrow, last| {
        let mut driver = aiming(arrow);
        driver.hold(Z | last, 5);
        driver.wait(40);
        played(&[], &driver.replay).memory()[FRAMEBUFFER..][..HEADER_BYTES].to_vec()
    };
    let casts = |&arrow: &u8| header_after(arrow, 0) != header_after(arrow, X);
    let arrow = [UP, RIGHT, LEFT, DOWN].into_iter().find(casts).unwrap();
    let (cast, spared) = (header_after(arrow, 0), header_after(arrow, X));

    let tab = Tab::open();
    tab.type_in(&aiming(arrow).replay);
    assert!(is_offered_after_reload(&tab));
    pick_up_and_resume(&tab);
    tab.wait(40);
    let charges = |header: &[u8]| -> Vec<u8> {
        (0..HEADER_BYTES).filter(|&at| cast[at] != spared[at]).map(|at| header[at]).collect()
    };
    assert_eq!(charges(&header(&tab)), charges(&spared));
}

#[test]
#[ignore = "needs Chromium"]
fn neither_a_held_arrow_nor_a_resting_pointer_upsets_the_pause() {
    let mut driver = Driver::start(GameId::Blocks, &[], 1);
    driver.hold(LEFT, 30);
    let tab = Tab::open();
    tab.type_in(&driver.replay);
    // The key comes up while the game is stopped, so the cart never sees it.
    tab.click(&["Your save"]);
    tab.wait(2);
    assert!(is_offered_after_reload(&tab));
    let on_quit = tab.pixel(80, 139);
    tab.mouse("mouseMoved", on_quit, false);
    tab.tap(&["x"]);
    tab.wait(10);
    driver.pause();
    assert_eq!(header(&tab), played(&[], &driver.replay).memory()[FRAMEBUFFER..][..HEADER_BYTES]);
    tab.tap(&["x"]);
    assert!(is_offered_after_reload(&tab), "X resumed the round, and did not quit it");
}

#[test]
#[ignore = "needs Chromium"]
fn of_two_tabs_only_one_goes_on_with_a_round() {
    let first = Tab::open();
    let idle = first.beside();
    first.type_in(&nearly_there().replay);
    hide(&first);
    idle.wait(30);
    hide(&idle);
    let late = first.beside();
    assert!(is_offering(&late));
    assert!(first.is_running());
    late.wait_until(&format!("!{SNAPSHOT}"));
    late.click(&["Pick it up"]);
    assert!(late.text("dialog").contains("has gone on in another tab"));

    hide(&first);
    let second = first.beside();
    assert!(is_offering(&second));
    pick_up_and_resume(&second);
    first.wait_until(&format!("localStorage['{USED}']"));
    assert!(!first.is_running());
    assert!(first.text("dialog").contains("Another tab has picked up this round"));
    first.call("clickAndLoad", &["Start again here".into()]);
    assert!(!is_offering(&first));
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_tab_remembers_that_its_round_was_picked_up_after_the_storage_has_forgotten() {
    let first = Tab::open();
    first.type_in(&nearly_there().replay);
    hide(&first);
    first.evaluate::<()>("addEventListener('storage', ({ key }) => window.changed = key)");
    let second = first.beside();
    assert!(is_offering(&second));
    pick_up_and_resume(&second);
    first.wait_until(&format!("window.changed == '{USED}'"));
    second.evaluate::<()>(&format!("void (localStorage['{USED}'] = 'later rounds')"));
    first.wait_until(&format!("localStorage['{USED}'] == 'later rounds'"));
    assert!(!first.is_running());
    assert!(first.text("dialog").contains("Another tab has picked up this round"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_round_whose_snapshot_another_tab_has_given_up_is_kept_again() {
    let first = Tab::open();
    first.type_in(&nearly_there().replay);
    hide(&first);
    let second = first.beside();
    assert!(is_offering(&second));
    second.click(&["Go to the title", "Give it up"]);
    first.wait_until(&format!("!{SNAPSHOT}"));
    assert!(is_offered_after_reload(&first));
}

#[test]
#[ignore = "needs Chromium"]
fn a_climb_that_is_picked_up_saves_its_clock_and_can_be_left_again() {
    let tower = &Replay::committed().unwrap()["tower"];
    let mut climbing = Driver::with_disk(&[]);
    let mut frames = tower.frames();
    while !climbing.app.save().progress.has_begun() {
        climbing.frame(frames.next().unwrap());
    }
    frames.take(400).for_each(|pads| climbing.frame(pads));

    let tab = Tab::open();
    // The runtime's loop would draw each of these frames, in software.
    tab.call("replay", &[json!(climbing.replay.frames().collect::<Vec<_>>()), 1000.into()]);
    let at_the_door = boot(&tab.disk()).save().progress;
    assert!(is_offered_after_reload(&tab));
    tab.click(&["Pick it up"]);
    let now = tab.stored_save().progress;
    assert!(now.frames > at_the_door.frames && now.seed == at_the_door.seed);
    assert!(is_offered_after_reload(&tab));
}

#[test]
#[ignore = "needs Chromium"]
fn a_damaged_or_stale_snapshot_is_dropped_and_none_crowds_out_the_save() {
    let tab = Tab::open();
    tab.type_in(&nearly_there().replay);
    assert!(is_offered_after_reload(&tab));
    let good: String = tab.evaluate(SNAPSHOT);
    let put = |text: &str| tab.evaluate::<()>(&format!("void ({SNAPSHOT} = {})", json!(text)));
    let assert_dropped = |text: &str, what: &str| {
        put(text);
        assert!(!is_offered_after_reload(&tab), "{what}");
        assert!(tab.is_running() && !has_snapshot(&tab), "{what}");
    };
    assert_dropped(&good[..good.len() / 2], "cut short");
    assert_dropped("null", "no snapshot");
    assert_dropped(&good.replacen("\"id\"", "\"di\"", 1), "nameless");
    assert_dropped(&good.replacen(&"A".repeat(40), &"B".repeat(40), 1), "changed");

    // One more section, of a kind that changes nothing, makes it another cart.
    let page = String::from_utf8(std::fs::read(tab.chromium.our_page()).unwrap()).unwrap();
    let lengthen = "<script>{
        const { runtime } = document.querySelector('wasm4-app'), load = runtime.load;
        runtime.load = (cart) => load(new Uint8Array([...cart, 0, 2, 1, 120]), false);
    }</script></body>";
    let (start, end) = page.rsplit_once("</body>").unwrap();
    put(&good);
    assert!(is_offered_after_reload(&tab));
    tab.chromium.file(xtask::ship::bundle::PAGE, [start, lengthen, end].concat().as_bytes());
    assert_dropped(&good, "another cart's");
    tab.chromium.our_page();
    tab.call("reload", &[]);

    put(&good);
    assert_eq!(tab.disk(), [0; 0], "a first save needs new room");
    tab.fill_storage();
    tab.type_in(&choosing().replay);
    assert_eq!((tab.text("#status"), tab.stored_disk()), (String::new(), tab.disk()));
    tab.evaluate::<()>("localStorage.removeItem(2 ** 22)");
    assert_dropped(&good, "an older save's");
}
