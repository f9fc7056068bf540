//! Facts about a module that more than one pass needs.

mod calls;
mod flow;
pub mod nesting;
mod operands;
mod prices;
mod ranges;
mod stacks;
mod webs;

pub use calls::{call_counts, callees};
pub use flow::{Flow, Liveness};
pub use operands::{Operands, is_repeat};
pub(crate) use prices::{Prices, SHORT_BYTES};
pub use ranges::{Range, Ranges};
pub(crate) use stacks::{Arrival, Stacks};
pub use webs::Webs;
