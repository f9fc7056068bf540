//! `cargo xtask size`: where the cart's bytes go.
//!
//! Inlining folds most functions into a few, so their names say little. Instead, line tables
//! trace each instruction to the source that it came from. They do not survive the shrinker, so
//! each share is measured before it and scaled to the code that ships.

use super::memory::Memory;
use crate::{cart, root};
use addr2line::{Context, gimli};
use anyhow::Result;
use builder::{cart::Build, optimise};
use std::{cmp::Reverse, collections::HashMap, path::Path};
use wasmparser::{Parser, Payload};

/// Whose code an instruction is.
#[derive(PartialEq, Eq, Hash)]
struct Origin {
    /// A path below `src/`, or [`OUTSIDE`].
    file: String,
    function: String,
}

const OUTSIDE: &str = "(core, crates, cart)";

/// The shipped cart's bytes, by where they came from.
pub struct Report {
    code: Vec<(Origin, f64)>,
    code_bytes: usize,
    cart_bytes: usize,
}

/// Runs the command.
pub fn command(top: usize) -> Result<()> {
    let report = Report::measure()?;
    report.print_modules();
    println!("\n bytes  biggest files");
    report.print(top, |origin| origin.file.clone());
    println!("\n bytes  biggest functions");
    report.print(top, |origin| format!("{}: {}", origin.file, origin.function));
    if Build::from_env() == Build::Full {
        print!("\n bytes  saved by each pass\n{}", optimise::savings(&builder::cart::work())?);
    }
    println!("\n{}", Memory::measure()?);
    Ok(())
}

impl Report {
    /// Builds the cart with and without line tables.
    pub fn measure() -> Result<Self> {
        let cart = cart::bytes()?;
        let mut code_bytes = 0;
        for payload in Parser::new(0).parse_all(cart) {
            if let Payload::CodeSectionStart { range, .. } = payload? {
                code_bytes = range.len();
            }
        }
        let traced = trace(&super::traced::cart()?)?;
        let scale = code_bytes as f64 / traced.values().sum::<usize>() as f64;
        let code = traced.into_iter().map(|(origin, size)| (origin, size as f64 * scale)).collect();
        Ok(Self { code, code_bytes, cart_bytes: cart.len() })
    }

    /// Prints the code of each module, then the rest of the cart.
    pub fn print_modules(&self) {
        println!(" bytes  code by module");
        self.print(usize::MAX, |origin| {
            let depth = if origin.file.starts_with("games/") { 2 } else { 1 };
            let folders: Vec<_> = origin.file.split('/').take(depth).collect();
            folders.join("/").trim_end_matches(".rs").to_owned()
        });
        println!("{:6}  data and headers", self.cart_bytes - self.code_bytes);
        println!("{:6}  in all", self.cart_bytes);
    }

    fn print(&self, top: usize, group: impl Fn(&Origin) -> String) {
        let mut groups = HashMap::<_, f64>::new();
        for (origin, size) in &self.code {
            *groups.entry(group(origin)).or_default() += size;
        }
        let rounded = |(name, size): (_, f64)| (Reverse(size.round() as usize), name);
        let mut groups: Vec<_> = groups.into_iter().map(rounded).collect();
        groups.sort();
        groups.iter().take(top).for_each(|(size, name)| println!("{:6}  {name}", size.0));
    }
}

/// The bytes of memory that statics and constants take, from the top of the stack up.
pub fn static_memory() -> Result<usize> {
    Ok(Memory::measure()?.statics as usize)
}

/// Bytes of instructions by origin, in a module that has line tables.
fn trace(wasm: &[u8]) -> Result<HashMap<Origin, usize>> {
    let (mut sections, mut bodies, mut code_start) = (HashMap::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::CustomSection(section) => {
                sections.insert(section.name(), section.data());
            }
            _ => {}
        }
    }
    let lines = Context::from_dwarf(gimli::Dwarf::load(|id| {
        let section = sections.get(id.name()).copied().unwrap_or_default();
        anyhow::Ok(gimli::EndianSlice::new(section, gimli::LittleEndian))
    })?)?;

    let mut sizes = HashMap::new();
    for body in bodies {
        let mut instructions = body.get_operators_reader()?;
        // Glue with no line of its own belongs to the code before it.
        let mut address = None;
        while !instructions.eof() {
            let (_, start) = instructions.read_with_offset()?;
            let here = (start - code_start) as u64;
            if lines.find_location(here)?.is_some_and(|location| location.line.is_some()) {
                address = Some(here);
            }
            let encoding = &wasm[start..instructions.original_position()];
            // Line tables need addresses padded to five bytes, where about two would do.
            let padding = if encoding.len() > 5 && encoding.ends_with(&[0x80, 0]) { 3 } else { 0 };
            let origin = origin(&lines, address.unwrap_or(here))?;
            *sizes.entry(origin).or_default() += encoding.len() - padding;
        }
    }
    Ok(sizes)
}

/// The innermost function of ours among those inlined at `address`, or else the outermost.
fn origin(lines: &Context<impl gimli::Reader>, address: u64) -> Result<Origin> {
    let source = root().join("src");
    let mut origin = Origin { file: OUTSIDE.into(), function: String::new() };
    let mut frames = lines.find_frames(address).skip_all_loads()?;
    while let Some(frame) = frames.next()? {
        if let Some(function) = &frame.function {
            origin.function = function.raw_name()?.into_owned();
        }
        let file = frame.location.and_then(|location| location.file).unwrap_or_default();
        if let Ok(file) = Path::new(file).strip_prefix(&source) {
            origin.file = file.display().to_string();
            break;
        }
    }
    Ok(origin)
}
