//! Nothing in the project calls what `compat` keeps, so a name that no test uses could rot unseen.

use std::{collections::HashSet, fs, path::Path};

/// The code, without comments, of a file or of all that lie under a folder.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|it| !it.is_empty())
}

/// The name of the item or field that a line makes public.
fn public_name(line: &str) -> Option<&str> {
    let line = line.trim_start().strip_prefix("pub ").filter(|line| !line.contains('$'))?;
    let name = words(line)
        .find(|word| !"const fn static type struct enum trait".split(' ').any(|it| it == *word));
    name.filter(|&name| name != "mod" && name != "use")
}

#[test]
fn a_test_uses_every_public_name() {
    let read = |path| code(&xtask::root().join(path));
    let (kept, tests) = (read("src/compat") + &read("xtask/src/compat.rs"), read("tests/compat"));
    let used: HashSet<_> = words(&tests).collect();
    let names: Vec<_> = kept.lines().filter_map(public_name).collect();
    assert!(names.contains(&"stir") && names.contains(&"tally"), "methods and fields are found");
    let unused: Vec<_> = names.into_iter().filter(|name| !used.contains(name)).collect();
    assert!(unused.is_empty(), "no test in tests/compat uses {unused:?}");
}
