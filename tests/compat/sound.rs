use bytemuck::Zeroable;
use pillarfall::{
    audio::{Effect, Sound, Tune},
    events::Events,
};
use xtask::inspect::tune::{perform, play, whole_effect};

#[test]
fn each_sound_is_the_effect_of_its_name() {
    for sound in Sound::ALL {
        let effect = Effect::from(sound);
        assert_eq!(format!("{sound:?}"), format!("{effect:?}"));
        assert_eq!(whole_effect(sound), whole_effect(effect));
        assert_eq!(perform(Tune::Title, &[(3, sound)], 9), play(Tune::Title, &[(3, effect)], 9));
    }
}

#[test]
fn a_frame_lists_its_sounds_however_they_were_asked_for() {
    let mut events = Events::zeroed();
    events.sound(Sound::Gem);
    events.play(Effect::Win);
    assert_eq!(events.sounds(), [Sound::Gem, Sound::Win]);
    assert_eq!(events.effects(), [Effect::Gem, Effect::Win]);
    events.next_frame();
    assert_eq!(events.sounds(), []);
}
