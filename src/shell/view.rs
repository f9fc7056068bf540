//! Draws the shell's screens, and the effects that lie over every screen.

use super::{App, CATALOG, RESULT_FRAMES, Screen, store::Switch, title};
use crate::{
    games::{Info, Round, Scene},
    gfx::{Canvas, Frame, LINE_HEIGHT, Paint, Palette, SCREEN, Style, field},
    input::PAUSE_FRAMES,
    save::{Found, Measure},
};

const MIDDLE: i32 = SCREEN / 2;
/// A shorter press of Z is a tap, and shows no sign of pausing.
const PAUSE_SIGN_FRAMES: u8 = 10;
const CHOOSE_OR_BACK: &[u8] = b"[ Choose     ] Back";
const BACK: &[u8] = crate::text!("{Z} Back");

impl App {
    /// Draws the whole screen and returns its palette. Under netplay, `seat` is the local player.
    pub fn draw(&self, frame: &mut Frame, seat: usize) -> Palette {
        self.draw_screen(frame, seat, false)
    }

    /// Gives the same picture as [`App::draw`] for less work, if `frame` holds the one before.
    pub fn redraw(&self, frame: &mut Frame, seat: usize) -> Palette {
        self.draw_screen(frame, seat, self.undisturbed > 1)
    }

    /// Whether this frame is anything but a game's own picture in its usual place.
    pub(super) fn is_disturbed(&self) -> bool {
        self.age == 0
            || self.events.curtain | self.events.shake != 0
            || self.input.pad.z_alone() >= PAUSE_SIGN_FRAMES
    }

    fn draw_screen(&self, frame: &mut Frame, seat: usize, kept: bool) -> Palette {
        let canvas = &mut Canvas::new(frame, &self.atlas);
        let scene = &Scene {
            seat: self.netplay.then_some(seat),
            clock: self.clock.into(),
            particles: &self.events.particles,
            kept,
        };
        let theme = self.theme();
        if matches!(self.screen, Screen::Play | Screen::Won | Screen::Lost) {
            self.draw_round(canvas, scene);
        } else {
            canvas.backdrop(theme.backdrop, scene.clock / 8, 0);
            self.draw_page(canvas, scene);
        }
        draw_curtain(canvas, self.events.curtain.into());

        let [black, dark, light, white] = theme.palette;
        let flashes = self.events.flash > 0 && self.store.is_on(Switch::Flashes);
        if flashes { [dark, light, white, white] } else { [black, dark, light, white] }
    }

    fn draw_round(&self, canvas: &mut Canvas, scene: &Scene) {
        if self.store.is_on(Switch::Shake) {
            let shake = i32::from(self.events.shake);
            canvas.origin_y = (shake + 5) / 6 * ((shake & 2) - 1);
        }
        self.games.get(self.game).draw(canvas, scene);
        canvas.reset();

        let held = self.input.pad.z_alone();
        if self.setup.round == Round::Demo {
            canvas.footer(b"Demo: press any button");
        } else if self.screen == Screen::Play {
            if (PAUSE_SIGN_FRAMES..PAUSE_FRAMES).contains(&held) {
                canvas.panel(58, 14, 44, 15);
                canvas.text(b"Pause", MIDDLE, 17, Style::CENTER);
                canvas.fill(61, 25, 2 * i32::from(held - PAUSE_SIGN_FRAMES), 2, Paint::WHITE);
            }
        } else {
            canvas.footer(match self.setup.round {
                _ if self.age < RESULT_FRAMES => b"",
                Round::Shrine => b"[ Back to the tower",
                _ if self.new_record && self.age % 128 < 80 => b"* New record! *",
                _ if self.screen == Screen::Lost => b"[ Again     ] Menu",
                _ => b"[ Play on     ] Menu",
            });
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, scene: &Scene) {
        let info = &CATALOG[self.game];
        let footer: &[u8] = match self.screen {
            Screen::Title => {
                title::draw(canvas, scene.clock);
                if let Some(info) = CATALOG.get(usize::from(self.cursor)) {
                    canvas.sprite(info.emblem, 0, 9, 60, Style::BIG);
                }
                self.draw_menu(canvas);
                match self.store.found {
                    Found::Newer => b"Newer save found: not saving",
                    _ if self.netplay => b"Netplay: not saving",
                    Found::Unreadable => b"No save on this disk     [ Choose",
                    Found::Usable => b"^_ Move     [ Choose",
                }
            }
            Screen::Page => {
                draw_banner(canvas, info);
                self.draw_menu(canvas);
                CHOOSE_OR_BACK
            }
            Screen::Pause => {
                canvas.band(-1, 12);
                canvas.text(b"Paused", 3, 2, Style::PLAIN);
                canvas.number(
                    b"Seed #",
                    self.setup.seed,
                    SCREEN - 3,
                    2,
                    Style::LIGHT | Style::RIGHT,
                );
                if !self.games.get(self.game).draw_paused(canvas, scene) {
                    draw_controls(canvas, info, 50);
                }
                self.draw_menu(canvas);
                CHOOSE_OR_BACK
            }
            Screen::Options => {
                canvas.band(24, 26);
                canvas.text(b"Options", MIDDLE, 31, Style::BIG | Style::CENTER);
                self.draw_menu(canvas);
                CHOOSE_OR_BACK
            }
            Screen::Records => {
                self.draw_records(canvas, info);
                b"<> Game    ] Back    * Helped"
            }
            Screen::Controls | Screen::Gate => {
                draw_banner(canvas, info);
                draw_controls(canvas, info, 92);
                if self.screen == Screen::Gate {
                    canvas.band(128, 22);
                    canvas.text(field(info.about, b'\n', 3), MIDDLE, 131, Style::CENTER);
                    canvas.text(b"and the shrine gives @ or &", MIDDLE, 140, Style::CENTER);
                    b"[ Play     ] Leave"
                } else {
                    BACK
                }
            }
            Screen::Seed => {
                draw_banner(canvas, info);
                canvas.panel(16, 60, 128, 72);
                canvas.text(b"Seed", MIDDLE, 64, Style::CENTER);
                canvas.text(b"Same seed, same game", MIDDLE, 121, Style::LIGHT | Style::CENTER);
                self.dial.draw(canvas);
                b"[ Use it     ] Random"
            }
            _ => {
                canvas.panel(8, 54, 144, 44);
                let notice = b"This disk holds a save from\na newer Pillarfall. It is left\n\
                    as it is: you can play, but\nnothing will be saved.";
                canvas.text(notice, MIDDLE, 59, Style::CENTER);
                b"[ Play"
            }
        };
        canvas.footer(footer);
    }

    fn draw_records(&self, canvas: &mut Canvas, info: &Info) {
        canvas.band(3, 22);
        canvas.sprite(info.emblem, 0, 14, 6, Style::PLAIN);
        canvas.text(field(info.about, b'\n', 0), 36, 8, Style::BIG);
        canvas.text(b"Records", 146, 13, Style::LIGHT | Style::RIGHT);
        canvas.panel(8, 29, 144, info.measures.len() as i32 * LINE_HEIGHT + 6);
        for (slot, &measure) in info.measures.iter().enumerate() {
            let (record, y) =
                (self.save().records[self.game][slot], 33 + slot as i32 * LINE_HEIGHT);
            let format = match measure {
                _ if record.value() == 0 => b"-",
                Measure::Time => b"%",
                _ => b"#",
            };
            canvas.text(field(info.record_labels, b'\n', slot), 14, y, Style::LIGHT);
            canvas.number(format, record.value(), 141, y, Style::RIGHT);
            if record.helped() {
                canvas.text(b"*", 143, y, Style::LIGHT);
            }
        }
    }
}

/// A game's emblem, its name and what it is.
fn draw_banner(canvas: &mut Canvas, info: &Info) {
    canvas.band(8, 44);
    canvas.sprite(info.emblem, 0, 10, 14, Style::BIG);
    canvas.text(field(info.about, b'\n', 0), 50, 14, Style::BIG);
    for line in 1..3 {
        let y = 21 + line as i32 * LINE_HEIGHT;
        canvas.text(field(info.about, b'\n', line), 50, y, Style::LIGHT);
    }
}

/// A panel of the game's buttons, centred on `middle`.
fn draw_controls(canvas: &mut Canvas, info: &Info, middle: i32) {
    let line = |row: i32| field(info.controls, b'\n', row as usize);
    let mut rows = 1;
    while !line(rows - 1).is_empty() {
        rows += 1;
    }
    let top = middle - 2 - rows * LINE_HEIGHT / 2;
    canvas.panel(6, top, 148, rows * LINE_HEIGHT + 4);
    for row in 0..rows {
        let line = if row + 1 < rows { line(row) } else { b"Hold ]\tPause" };
        let y = top + 3 + row * LINE_HEIGHT;
        canvas.text(field(line, b'\t', 0), 46, y, Style::RIGHT);
        canvas.text(field(line, b'\t', 1), 52, y, Style::LIGHT);
    }
}

/// Ten black pillars that drop away, the left ones first.
fn draw_curtain(canvas: &mut Canvas, frames_left: i32) {
    for pillar in 0..10 {
        let height = frames_left * 22 - (9 - pillar) * 14;
        if height > 0 {
            canvas.fill(16 * pillar, SCREEN - height, 16, height, Paint::BLACK);
            canvas.fill(16 * pillar, SCREEN - 2 - height, 16, 2, Paint::LIGHT);
        }
    }
}
