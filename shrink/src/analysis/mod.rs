//! Facts about a module that more than one pass needs.

mod calls;
mod flow;
mod operands;
mod ranges;
mod webs;

pub use calls::{call_counts, callees};
pub use flow::{Flow, Liveness};
pub use operands::Operands;
pub use ranges::{Range, Ranges};
pub use webs::Webs;
