//! One frame: input, the screen on show, sound, and the disk.

use super::{App, Screen, purpose::Purpose, title};
use crate::{
    audio::Tune,
    games::Theme,
    input::{Gesture, Ports, button},
    menu::Answer,
};

/// The title is left alone this long before a demo plays.
const FRAMES_BEFORE_DEMO: u32 = 15 * 60;
const JINGLE_FRAMES: u32 = 150;

impl App {
    /// Advances one frame.
    pub fn update(&mut self, ports: &Ports) {
        self.input.hear(ports, self.buttons_under_pointer(ports));
        self.events.next_frame();
        self.netplay = ports.netplay;
        self.clock = self.clock.wrapping_add(1);
        self.age = self.age.wrapping_add(1);
        self.cursor.settle();
        let touched =
            self.input.pad.pressed(button::ANY) || self.input.mouse.gesture != Gesture::None;
        // A replay's late press has the same outcome as if it had counted at once.
        let (is_late, was_playing) = (self.input.pad.is_late(), self.is_playing());
        if touched {
            self.chance.mix(self.clock.wrapping_sub(is_late.into()).into());
        }
        self.update_screen(touched);
        if is_late && !was_playing && self.is_playing() {
            self.play();
        }
        self.follow_request();
        self.atlas.unpack(self.theme().backdrop, !self.events.is_curtain_held());

        if self.store.options().effects && self.purpose != Purpose::Demo {
            for &effect in self.events.effects() {
                self.audio.play(effect);
            }
        }
        let music = self.store.options().music && !self.jingle_is_playing();
        let theme = if self.purpose == Purpose::Demo { &title::THEME } else { self.theme() };
        self.audio.tick(if music { theme.tune } else { Tune::Silence });
        self.store.flush(ports.netplay, self.chance.clone().below(u32::MAX));
    }

    fn update_screen(&mut self, touched: bool) {
        let answer = Answer::of(&self.input);
        match self.screen {
            Screen::Title if touched || self.age < FRAMES_BEFORE_DEMO => {
                if touched {
                    self.age = 0;
                }
                self.update_menu();
            }
            Screen::Title => self.start_demo(),
            Screen::Pause if self.input.pad.is_swallowing(button::Z) => self.await_aim(),
            Screen::Page | Screen::Pause | Screen::Options | Screen::Question => self.update_menu(),
            Screen::Records | Screen::Controls | Screen::Notice if answer != Answer::None => {
                self.go_back();
            }
            Screen::Records => self.turn_records(),
            Screen::Controls | Screen::Notice => {}
            Screen::Seed => self.enter_seed(answer),
            Screen::Gate => match answer {
                Answer::Yes => self.start_round(),
                Answer::No => self.leave_shrine(),
                Answer::None => {}
            },
            Screen::Play if self.purpose == Purpose::Demo => self.play_demo(touched),
            Screen::Play => self.play(),
            Screen::Won | Screen::Lost => self.show_result(answer),
        }
    }

    fn jingle_is_playing(&self) -> bool {
        self.screen.is_result() && self.age < JINGLE_FRAMES
    }

    pub(super) fn theme(&self) -> &'static Theme {
        let page = &self.game.info().theme;
        let is_side_screen =
            matches!(self.screen, Screen::Options | Screen::Controls | Screen::Question);
        match if is_side_screen { self.parent.0 } else { self.screen } {
            Screen::Title
            | Screen::Notice
            | Screen::Options
            | Screen::Controls
            | Screen::Question => &title::THEME,
            Screen::Page | Screen::Seed | Screen::Records | Screen::Gate => page,
            Screen::Play | Screen::Pause | Screen::Won | Screen::Lost => {
                self.status().theme.unwrap_or(page)
            }
        }
    }
}
