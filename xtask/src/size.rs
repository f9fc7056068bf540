//! `cargo xtask size`: where the cart's bytes go.

use crate::cart;
use anyhow::Result;
use std::{cmp::Reverse, collections::BTreeMap};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Runs the command.
pub fn command(top: usize) -> Result<()> {
    let cart = cart::build()?;
    let mut functions = functions(&cart.with_names)?;
    let mut modules = BTreeMap::<String, usize>::new();
    for (name, size) in &functions {
        let path = name.split_once("pillarfall::").map_or("other", |it| it.1);
        let depth = if path.starts_with("games") { 2 } else { 1 };
        let module: Vec<_> = path.split("::").take(depth).collect();
        *modules.entry(module.join("::")).or_default() += size;
    }
    let code: usize = modules.values().sum();
    modules.insert("data and headers".into(), cart.bytes.len() - code);
    modules.iter().for_each(|(name, size)| println!("{size:6}  {name}"));
    println!("{:6}  in all\n", cart.bytes.len());
    functions.sort_by_key(|function| Reverse(function.1));
    functions.iter().take(top).for_each(|(name, size)| println!("{size:6}  {name}"));
    Ok(())
}

/// Each function's name and size.
fn functions(wasm: &[u8]) -> Result<Vec<(String, usize)>> {
    let mut functions = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    if let TypeRef::Func(_) = import?.ty {
                        functions.push((String::new(), 0));
                    }
                }
            }
            Payload::CodeSectionEntry(body) => functions.push((String::new(), body.range().len())),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(groups) = section.as_known() else { continue };
                for group in groups {
                    let Name::Function(names) = group? else { continue };
                    for naming in names {
                        let naming = naming?;
                        let name = format!("{:#}", rustc_demangle::demangle(naming.name));
                        functions[naming.index as usize].0 = name;
                    }
                }
            }
            _ => {}
        }
    }
    functions.retain(|function| function.1 > 0);
    Ok(functions)
}
