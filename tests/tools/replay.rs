use crate::message;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use xtask::input::{random::RandomInput, replay::Replay};

const SAMPLE: &str = "2 -   # title\n1 X\n2 RX L\n1 - Z U D\n";

fn frames(text: &str) -> Vec<[u8; 4]> {
    text.parse::<Replay>().unwrap().frames().collect()
}

#[test]
fn letters_are_the_consoles_bits() {
    let expected = [[0; 4], [0; 4], [1, 0, 0, 0], [33, 16, 0, 0], [33, 16, 0, 0], [0, 2, 64, 128]];
    assert_eq!(frames(SAMPLE), expected);
}

#[test]
fn a_file_as_people_save_it_plays_the_same() {
    for variant in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " \n\n"),
        SAMPLE.replace(' ', "\t"),
        SAMPLE.to_lowercase(),
        SAMPLE.trim_end().to_owned(),
        format!("\u{feff}{SAMPLE}"),
        format!("0 X\n{SAMPLE}"),
    ] {
        assert_eq!(frames(&variant), frames(SAMPLE), "{variant:?}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (line, cause) in [
        ("X", "\"X\" is not a frame count"),
        ("-1 X", "\"-1\" is not a frame count"),
        ("4294967296 X", "\"4294967296\" is not a frame count"),
        ("5", "no pad"),
        ("5 # X", "no pad"),
        ("5 RQ", "'Q' in \"RQ\" is not a button"),
        ("5 y", "'y' in \"y\" is not a button"),
        ("5 X-", "'-' in \"X-\" is not a button"),
        ("5 X X X X X", "5 pads"),
    ] {
        let message = message(format!("# first\n\n{line}\n").parse::<Replay>());
        assert!(message.starts_with(&format!("line 3: {cause}")), "{line}: {message}");
    }
    assert!(message(Replay::read("no/such.txt")).starts_with("no/such.txt: "));
}

#[test]
fn runs_are_written_as_one_line() {
    let mut replay = Replay::default();
    replay.extend([[0; 4]; 30]);
    replay.comment("two\nlines");
    replay.extend([[33, 0, 16, 0]; 2]);
    assert_eq!(replay.to_string(), "30 -\n# two\n# lines\n2 RX - L\n");
    assert_eq!(replay.len(), 32);
}

#[test]
fn any_input_survives_writing_and_reading() {
    let pads: Vec<_> = RandomInput::new(1, 4).take(20_000).map(|ports| ports.pads).collect();
    let mut replay = Replay::default();
    replay.extend(pads.iter().copied());
    assert_eq!(frames(&replay.to_string()), pads);
}

#[test]
fn the_longest_hold_takes_no_room() {
    let mut replay: Replay = "4294967295 X".parse().unwrap();
    replay.push([1, 0, 0, 0]);
    assert_eq!(replay.to_string(), "4294967295 X\n1 X\n");
}

#[test]
fn mangled_text_is_refused_by_line_or_read_consistently() {
    let noise: Vec<char> = "0199 \t\n\r#-+XZLRUDx\0é\u{feff}\u{2028}".chars().collect();
    let mut random = Pcg32::seed_from_u64(2);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut letters: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..=below(4) {
            let at = below(letters.len());
            letters.splice(at..at + below(2), (0..below(3)).map(|_| noise[below(noise.len())]));
        }
        let text = String::from_iter(letters);
        match text.parse::<Replay>() {
            Ok(replay) => {
                assert_eq!(replay.to_string().parse::<Replay>().unwrap(), replay, "{text:?}");
                accepted += 1;
            }
            Err(cause) => assert!(cause.to_string().starts_with("line "), "{text:?}"),
        }
    }
    assert!((5_000..45_000).contains(&accepted), "both outcomes are tried: {accepted}");
}
