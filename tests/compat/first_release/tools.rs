use clap::Parser;
use pillarfall::shell::TOWER;
use std::any::TypeId;
use xtask::{
    bot::{self, Bot, search::Errand},
    driver::Driver,
    hands::Hands,
    serve,
    twins::{self, Twins},
};

#[test]
fn each_module_is_at_the_top_of_the_crate() {
    use xtask::{
        apu, bench, browser, budget, bundle, manifest, maze, monkey, peek, play, replay, screen,
        situation, size, solve, tune,
    };
    fn is_same<Old: ?Sized + 'static, New: ?Sized + 'static>() -> bool {
        TypeId::of::<Old>() == TypeId::of::<New>()
    }
    assert!(is_same::<apu::Apu, xtask::console::apu::Apu>());
    assert!(is_same::<bench::Args, xtask::measure::bench::Args>());
    assert!(is_same::<browser::Browser, xtask::measure::browser::Browser>());
    assert!(is_same::<budget::Cost, xtask::console::Cost>());
    assert!(is_same::<manifest::Manifest, xtask::ship::manifest::Manifest>());
    assert!(is_same::<maze::Args, xtask::inspect::maze::Args>());
    assert!(is_same::<monkey::Args, xtask::check::monkey::Args>());
    assert!(is_same::<dyn peek::Peek, dyn xtask::input::peek::Peek>());
    assert!(is_same::<play::Args, xtask::inspect::play::Args>());
    assert!(is_same::<replay::Replay, xtask::input::replay::Replay>());
    assert!(is_same::<screen::Screen, xtask::console::screen::Screen>());
    assert!(is_same::<situation::Situation, xtask::check::situation::Situation>());
    assert!(is_same::<solve::Answer, xtask::inspect::solve::Answer>());
    assert!(is_same::<tune::Args, xtask::inspect::tune::Args>());
    assert!(is_same::<Hands, xtask::input::random::RandomInput>());
    assert!(is_same::<Twins, xtask::check::lockstep::Lockstep>());
    assert_eq!(bundle::PAGE, "pillarfall.html");
    assert_eq!(twins::boot(&[]).game(), TOWER);
    let _: fn(usize) -> anyhow::Result<()> = size::command;
}

#[test]
fn a_bot_takes_an_errand() {
    let mut driver = Driver::start(TOWER, &[], 0);
    let is_upstairs = |driver: &Driver| driver.app.games().tower.floor_number() == 2;
    bot::play(&mut driver, &mut [Bot::new(0, Errand::Escape)], is_upstairs).unwrap();
    assert!(matches!(bot::search::Goal::Shrine, Errand::Pray));
}

#[test]
fn the_servers_arguments_fit_a_command_line() {
    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        _args: serve::Args,
    }
    Command::try_parse_from(["run", "--no-open", "--port", "8000"]).unwrap();
    let _: [fn(&serve::Args) -> anyhow::Result<()>; 2] = [serve::run, serve::watch];
}
