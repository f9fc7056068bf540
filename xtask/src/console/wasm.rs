//! The one edit that the console makes to a cart. It touches neither code nor data.

use anyhow::Result;
use wasm_encoder::{ExportKind, ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// The module with its mutable globals exported, as the web runtime does to snapshot them.
pub fn export_globals(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    let mut exports = ExportSection::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::GlobalSection(globals) = &payload {
            for (index, global) in (0..).zip(globals.clone()) {
                if global?.ty.mutable {
                    exports.export(&format!("global {index}"), ExportKind::Global, index);
                }
            }
        }
        if let Payload::ExportSection(section) = payload {
            for export in section {
                let export = export?;
                if export.kind == wasmparser::ExternalKind::Func {
                    exports.export(export.name, ExportKind::Func, export.index);
                }
            }
            module.section(&exports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}
