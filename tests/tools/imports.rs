//! No two modules of the library, or of the tools, import each other in a circle.
//!
//! A folder counts as one with all that is in it, so `a/x.rs` may not import `b` if `b/y.rs` imports
//! `a`. A module and its own children may use each other. `compat` is left out: the modules that
//! once had its names export them again.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The names on the way from the crate's root, such as `["gfx", "canvas", "Canvas"]`.
type Route = Vec<String>;

/// What each module of a crate imports.
#[derive(Default)]
struct Imports(BTreeMap<Route, Vec<Route>>);

impl Imports {
    fn read(&mut self, path: &Path, module: &[String]) {
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [module, &[name.to_owned()]].concat();
            match name {
                "compat" | "main" => {}
                _ if path.is_dir() => self.read(&path, &inner),
                _ if path.extension().is_none_or(|it| it != "rs") => {}
                "lib" | "mod" => self.add(module, &fs::read_to_string(&path).unwrap()),
                _ => self.add(&inner, &fs::read_to_string(&path).unwrap()),
            }
        }
    }

    /// Notes each path that follows `use`, or starts with `crate` or `super`.
    fn add(&mut self, module: &[String], source: &str) {
        let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
        let code = code.join(" ").replace("::", " :: ");
        let is_mark = |letter: char| !letter.is_alphanumeric() && !"_: ".contains(letter);
        let spaced = |letter| if is_mark(letter) { format!(" {letter} ") } else { letter.into() };
        let code: String = code.chars().map(spaced).collect();
        let (mut words, mut routes) = (code.split_whitespace().peekable(), Vec::new());
        while let Some(&word) = words.peek() {
            if matches!(word, "crate" | "super") || words.next() == Some("use") {
                read_tree(&mut words, module.to_vec(), &mut routes);
            }
        }
        self.0.insert(module.to_vec(), routes);
    }

    /// The last module on `route`.
    fn module<'a>(&self, route: &'a [String]) -> &'a [String] {
        (0..=route.len()).map(|depth| &route[..depth]).rfind(|it| self.0.contains_key(*it)).unwrap()
    }

    /// The module that defines what `route` leads to, though a parent may export it.
    fn home<'a>(&'a self, route: &'a [String]) -> &'a [String] {
        let module = self.module(route);
        let is_below = |it: &Route| it.starts_with(module) && self.module(it) != module;
        let is_source = |it: &&Route| it.last() == route.get(module.len()) && is_below(it);
        self.0[module].iter().find(is_source).map_or(module, |source| self.home(source))
    }

    /// The imports that are part of a circle, each with a file that makes it.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeMap::new();
        for (module, routes) in &self.0 {
            for home in routes.iter().map(|route| self.home(route)) {
                if let Some(fork) = module.iter().zip(home).position(|(a, b)| a != b) {
                    edges.insert((&module[..=fork], &home[..=fork]), (module, home));
                }
            }
        }
        let leads = |from, to| {
            let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
            while let Some(here) = open.pop() {
                let next = edges.keys().filter(|edge| edge.0 == here).map(|edge| edge.1);
                open.extend(next.filter(|&there| seen.insert(there)));
            }
            seen.contains(to)
        };
        let circular = edges.iter().filter(|&(&(from, to), _)| leads(to, from));
        circular.map(|(_, (from, to))| format!("{} > {}", from.join("/"), to.join("/"))).collect()
    }
}

/// Reads a path such as `super::a::{b, c::d}`, which goes on from `route`.
fn read_tree<'a>(
    words: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut route: Route,
    routes: &mut Vec<Route>,
) {
    loop {
        match words.next().unwrap() {
            "{" => {
                while words.next_if_eq(&"}").is_none() {
                    read_tree(words, route.clone(), routes);
                    while words.next_if(|word| !matches!(*word, "," | "}")).is_some() {}
                    words.next_if_eq(&",");
                }
                return;
            }
            // `pub(crate)` and `pub(super)` are no paths.
            "crate" | "super" if words.peek() != Some(&"::") => return,
            "crate" => route.clear(),
            "super" => drop(route.pop()),
            "self" => {}
            name => route.push(name.to_owned()),
        }
        if words.next_if_eq(&"::").is_none() {
            return routes.push(route);
        }
    }
}

#[track_caller]
fn assert_no_circle(folder: &str) {
    let mut imports = Imports::default();
    imports.read(&xtask::root().join(folder), &[]);
    let circles = imports.circles();
    assert!(circles.is_empty(), "imports that go round in a circle:\n{}", circles.join("\n"));
}

#[test]
fn the_library_has_no_circle() {
    assert_no_circle("src");
}

#[test]
fn the_tools_have_no_circle() {
    ["builder/src", "pack/src", "xtask/src"].into_iter().for_each(assert_no_circle);
}

#[test]
fn a_circle_is_found_through_folders_exports_and_paths_in_code() {
    let circles = |last: &str| {
        let mut imports = Imports::default();
        for (module, source) in [
            ("", "pub use c::C;"),
            ("a", "pub use x::X; pub struct A;"),
            ("a/x", "use super::A; use crate::{b::{self as bee, B}, d};"),
            ("b", "pub(crate) fn b() { crate::C::new() }"),
            ("c", last),
            ("d", ""),
        ] {
            imports.add(&module.split_terminator('/').map(String::from).collect::<Route>(), source);
        }
        imports.circles()
    };
    assert_eq!(circles("use super::a::X;"), ["a/x > b", "b > c", "c > a/x"]);
    assert_eq!(circles("use crate::d; // use super::a::X;"), [""; 0]);
}
