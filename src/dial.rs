//! A row of digit wheels, for entering a number with the pad or the mouse.

use crate::{
    audio::Effect,
    events::Events,
    geometry::Side,
    gfx::{Canvas, MIDDLE, Style, art},
    input::{Gesture, Input},
    text,
};
use bytemuck::Zeroable;

const WHEEL_WIDTH: i32 = 18;
/// The height of the wheels; an arrow stands above and below the chosen one.
const WHEEL_HEIGHT: i32 = 22;
const ROLL_PIXELS: i32 = 12;
const ROLL_SPEED: i32 = 3;

/// The wheels, centred on the screen.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Dial {
    /// The number shown.
    pub value: u32,
    wheels: u32,
    /// The chosen wheel, counted from the left.
    cursor: u32,
    top: i32,
    /// How far the chosen wheel still has to roll.
    roll: i32,
}

impl Dial {
    /// A dial with the wheel `cursor` from the left chosen, whose wheels start at y `top`.
    #[inline(always)]
    pub fn new(value: u32, wheels: u32, cursor: u32, top: i32) -> Self {
        Self { value, wheels, cursor, top, roll: 0 }
    }

    /// Left and right choose a wheel; up, down or a click turn it. Returns what the turn is
    /// worth, such as 10 or -100, or 0: the caller decides what that does to `value`.
    pub fn update(&mut self, input: &Input, events: &mut Events) -> i32 {
        self.roll -= self.roll.signum() * ROLL_SPEED;
        let mut side = input.pad.repeated_side();
        let (x, y) = (input.mouse.x - self.left(), input.mouse.y - self.top - WHEEL_HEIGHT / 2);
        let wheel = (x as u32) / WHEEL_WIDTH as u32;
        if input.mouse.gesture == Gesture::Click && wheel < self.wheels && y.abs() < WHEEL_HEIGHT {
            self.cursor = wheel;
            side = Some(if y < 0 { Side::Up } else { Side::Down });
        }
        let Some(side) = side else { return 0 };
        events.play(Effect::Cursor);
        self.cursor = (self.cursor + self.wheels).wrapping_add_signed(side.dx()) % self.wheels;
        self.roll = -side.dy() * ROLL_PIXELS;
        -side.dy() * self.step() as i32
    }

    /// What one turn of the chosen wheel is worth.
    pub fn step(&self) -> u32 {
        let (mut wheel, mut worth) = (self.cursor + 1, 1);
        while wheel < self.wheels {
            (wheel, worth) = (wheel + 1, 10 * worth);
        }
        worth
    }

    /// Draws the wheels.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_wheels(true, canvas);
    }

    /// Draws the wheels, and marks the chosen one only if it `can_turn`.
    pub(crate) fn draw_wheels(&self, can_turn: bool, canvas: &mut Canvas) {
        let mut digits = self.value;
        for wheel in (0..self.wheels).rev() {
            let chosen = can_turn && wheel == self.cursor;
            let (x, y) = (self.left() + wheel as i32 * WHEEL_WIDTH + 1, self.top);
            let middle = x + WHEEL_WIDTH / 2 - 1;
            let frame = if chosen { art::shell::wheel::CHOSEN } else { art::shell::wheel::PLAIN };
            canvas.sprite(art::shell::WHEEL, frame, x, y, Style::PLAIN);
            let roll = if chosen { self.roll / 2 } else { 0 };
            let style = Style::BLACK | Style::BIG | Style::CENTER;
            canvas.number(text!("{number}"), digits % 10, middle, y + 5 + roll, style);
            digits /= 10;
            if chosen {
                canvas.text(text!("{up}"), middle, y - 8, Style::CENTER);
                canvas.text(text!("{down}"), middle, y + WHEEL_HEIGHT + 2, Style::CENTER);
            }
        }
    }

    fn left(&self) -> i32 {
        MIDDLE - self.wheels as i32 * (WHEEL_WIDTH / 2)
    }
}
