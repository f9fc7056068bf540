use xtask::inspect::solve::answer_lines;

fn run(input: &str) -> (String, Result<(), String>) {
    let mut output = Vec::new();
    let outcome = answer_lines(input.as_bytes(), &mut output);
    (String::from_utf8(output).unwrap(), outcome.map_err(|cause| format!("{cause:#}")))
}

#[test]
fn each_board_gets_a_line_of_tiles_however_the_file_was_saved() {
    let clean = "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15\n1 2 3 4 5 6 7 8 0\n1 2 3 4 5 0 7 8 6\n";
    let untidy = format!("\u{feff}{}", clean.replace('\n', " \r\n\r\n").replace(" 4", "\t4"));
    let marked = [",", ", ", ";", " | "].map(|mark| clean.replace(' ', mark));
    let sheet = clean.replace(' ', ";").replace('\n', ";\r\n;;;\r\n");
    let lists: String =
        clean.lines().map(|line| format!("[{}]\n", line.replace(' ', ", "))).collect();
    let others = [clean, clean.trim_end(), &untidy, &clean.replace('\n', "\r"), &sheet, &lists];
    for input in others.into_iter().chain(marked.iter().map(String::as_str)) {
        assert_eq!(run(input), ("14 15\n\n6\n".into(), Ok(())));
    }
}

#[test]
fn a_bad_board_is_refused_with_its_line_and_cause() {
    for (board, cause) in [
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", "unsolvable"),
        ("2 1 3 4 5 6 7 8 0", "unsolvable"),
        ("1 2 3 0", "found 4"),
        ("1 2 3 4 5 6 7 8 9", "`9` is not a number from 0 to 8"),
        ("1 2 3 4 five 6 7 8 0", "`five`"),
        ("1 2 3 4 -5 6 7 8 0", "`-5`"),
        ("1 2 3 4 4 6 7 8 0", "4 is on the board twice"),
    ] {
        let (output, outcome) = run(&format!("1 2 3 4 5 6 7 0 8\n{board}\n"));
        let message = outcome.unwrap_err();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
        assert_eq!(output, "8\n");
    }
}
