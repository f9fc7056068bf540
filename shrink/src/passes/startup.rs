//! Removes what the linker adds for hosts other than the console.

use crate::module::{Module, Op, Value};
use anyhow::{Result, bail};

/// Drops the exported globals, which no runtime reads, and the start function, after checking
/// that all it does is to zero memory that is zero already.
pub fn run(module: &mut Module) -> Result<()> {
    module.exported_globals.clear();
    module.drop_unused_globals();
    let Some(place) = module.start.and_then(|index| module.defined(index)) else { return Ok(()) };
    let function = &module.functions[place];
    let is_idle = |fill: &[Op]| match *fill {
        [Op::Const(Value::I32(from)), ref byte, Op::Const(Value::I32(size)), Op::MemoryFill] => {
            let (from, to) = (from as u32, from.wrapping_add(size) as u32);
            *byte == Op::i32(0) && module.data.iter().all(|it| it.end() <= from || to <= it.address)
        }
        [Op::End] => true,
        _ => false,
    };
    if !function.body.chunks(4).all(is_idle) {
        bail!("the start function `{}` does more than zero empty memory", function.name);
    }
    module.start = None;
    Ok(())
}
