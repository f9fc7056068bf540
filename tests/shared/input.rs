use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    geometry::Side,
    input::{
        Gesture, Input, PAUSE_FRAMES, PAUSE_SIGN_FRAMES, Pad,
        button::{DOWN, LEFT, X, Z},
    },
};

fn after(buttons: &[u8]) -> Pad {
    let mut pad = Pad::zeroed();
    buttons.iter().for_each(|&buttons| pad.update(buttons));
    pad
}

#[test]
fn a_held_arrow_repeats_after_16_frames_and_then_every_4() {
    let repeats =
        |&frame: &usize| after(&vec![DOWN; frame + 1]).repeated_side() == Some(Side::Down);
    assert_eq!((0..30).filter(repeats).collect::<Vec<_>>(), [0, 16, 20, 24, 28]);
}

#[test]
fn a_short_z_is_a_tap_even_off_a_roll() {
    for tap in [&[Z, Z, 0][..], &[LEFT, LEFT | Z, LEFT | Z, Z, Z, Z, 0], &[LEFT, LEFT | Z, LEFT]] {
        assert!(after(tap).tapped_z() && after(tap).tapped_or_rolled_z(), "{tap:?}");
    }
    for not_a_tap in [&[Z, Z][..], &[Z, 0, 0], &[Z, Z | X, Z, 0]] {
        assert!(!after(not_a_tap).tapped_or_rolled_z(), "{not_a_tap:?}");
    }
    let onto_an_arrow = after(&[Z, Z, Z | LEFT]);
    assert!(onto_an_arrow.tapped_or_rolled_z() && !onto_an_arrow.tapped_z());
    assert_eq!(after(&[Z, Z, Z | LEFT, Z]).z_alone(), 1);
}

#[test]
fn once_the_pause_sign_shows_letting_go_does_nothing() {
    for frames in 1..PAUSE_FRAMES {
        let pad = after(&[vec![Z; frames.into()], vec![0]].concat());
        let is_short = frames < PAUSE_SIGN_FRAMES;
        assert_eq!([pad.tapped_z(), pad.tapped_or_rolled_z(), pad.released(Z)], [is_short; 3]);
    }
}

#[test]
fn z_is_decided_within_a_second() {
    let undecided = |frames| after(&[vec![LEFT], vec![LEFT | Z; frames]].concat()).may_pause();
    assert!(undecided(1) && undecided(30) && !undecided(31));
}

#[test]
fn a_swallowed_press_is_neither_held_nor_a_tap() {
    let mut input = Input::zeroed();
    let mut press = |buttons, swallow| {
        input.update(&Ports { pads: [buttons, 0, 0, 0], ..Ports::default() });
        let pad = input.pad;
        if swallow {
            input.swallow();
        }
        pad
    };
    press(Z, true);
    assert!(!press(Z, false).held(Z) && !press(0, false).tapped_z() && press(Z, false).pressed(Z));
}

/// The gestures of a mouse that reports these places, buttons and pads.
fn gestures(frames: &[(i16, i16, u8, u8)]) -> Vec<Gesture> {
    let mut input = Input::zeroed();
    let mut gestures = Vec::new();
    for &(mouse_x, mouse_y, mouse_buttons, pad) in frames {
        input.update(&Ports {
            pads: [pad, 0, 0, 0],
            mouse_x,
            mouse_y,
            mouse_buttons,
            netplay: false,
        });
        gestures.extend(Some(input.mouse.gesture).filter(|&gesture| gesture != Gesture::None));
    }
    gestures
}

#[test]
fn a_pointer_hovers_and_clicks_and_a_touch_clicks() {
    let pointer = [(0, 0, 0, 0), (9, 9, 0, 0), (9, 9, 1, 0), (9, 9, 0, 0)];
    assert_eq!(gestures(&pointer), [Gesture::Hover, Gesture::Click]);
    assert_eq!(gestures(&[(0, 0, 0, 0), (9, 9, 1, 0), (9, 9, 0, 0)]), [Gesture::Click]);
}

#[test]
fn an_unmoved_pointer_one_off_the_screen_and_the_virtual_pad_do_nothing() {
    assert_eq!(gestures(&[(0, 0, 0, 0), (0, 0, 1, 0), (0, 0, 0, 0)]), []);
    for (x, y) in [(-1, 9), (160, 9), (9, -1), (9, 160), (i16::MAX, i16::MIN)] {
        assert_eq!(gestures(&[(0, 0, 0, 0), (x, y, 0, 0), (x, y, 1, 0), (x, y, 0, 0)]), []);
    }
    assert_eq!(gestures(&[(0, 0, 0, 0), (9, 9, 1, X), (9, 9, 1, 0), (9, 9, 0, 0)]), []);
}
