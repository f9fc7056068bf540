//! Keeps long constants in immutable globals, which take two bytes to read.
//!
//! A fixed address need not be in the pool itself: a base a little below it will do, with the
//! rest in the offset of the load or store.

use crate::{
    analysis::Operands,
    module::{Global, Module, Op, SHORT_INDICES, Value, unsigned_bytes},
};
use std::collections::{BTreeMap, BinaryHeap};

/// A global's type, its mutability and the `end` of its value.
const DEFINITION_BYTES: usize = 3;
/// The farthest above a base that an offset is shorter than an address.
const REACH: u32 = (1 << 14) - 1;
/// How often every choice is reconsidered in the light of the others.
const REVISIONS: usize = 2;

/// What the code needs a constant for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Exactly(Value),
    /// The sum of the constant and the offset of the one access that takes it.
    Address(u32),
}

/// A constant in the code.
struct Site {
    function: usize,
    constant: usize,
    access: Option<usize>,
    need: Need,
}

/// How many sites share a need, and the fewest bytes in which the pool so far meets it.
struct Demand {
    count: usize,
    bytes: usize,
}

struct Demands(BTreeMap<Need, Demand>);

/// Replaces any pool that `module` has by one that suits its code now. No instruction moves.
pub fn run(module: &mut Module) {
    dissolve(module);
    let sites = sites(module);
    let first = module.globals.len();
    let pool = choose(sites.iter().map(|site| site.need), first);
    module.globals.extend(pool.iter().map(|&value| Global { value, mutable: false }));
    for site in &sites {
        let pooled = (first..).zip(&pool).map(|(index, &base)| (Op::GlobalGet(index as u32), base));
        let plain = site.need.plain_bases().map(|base| (Op::Const(base), base));
        let ways = plain.into_iter().chain(pooled);
        let ways = ways.filter_map(|(op, base)| Some((op, site.need.offset_from(base)?)));
        let best = ways.min_by_key(|(op, offset)| op.bytes() + unsigned_bytes(*offset));
        let (op, offset) = best.expect("a constant meets its own need");
        let body = &mut module.functions[site.function].body;
        body[site.constant] = op;
        if let Some(Op::Load(access) | Op::Store(access)) = site.access.map(|at| &mut body[at]) {
            access.offset = offset;
        }
    }
    module.drop_unused_globals();
}

/// Writes every fixed address as one constant, with no offset. `run` undoes it.
pub fn spell_out_addresses(module: &mut Module) {
    for Site { function, constant, access, need } in sites(module) {
        let body = &mut module.functions[function].body;
        if let Some(Op::Load(access) | Op::Store(access)) = access.map(|at| &mut body[at]) {
            access.offset = 0;
            body[constant] = Op::Const(need.value());
        }
    }
}

/// Puts every immutable global's value where it is read.
pub fn dissolve(module: &mut Module) {
    let globals = module.globals.clone();
    for op in module.ops_mut() {
        if let Op::GlobalGet(index) = *op
            && !globals[index as usize].mutable
        {
            *op = Op::Const(globals[index as usize].value);
        }
    }
    module.drop_unused_globals();
}

fn sites(module: &Module) -> Vec<Site> {
    let mut sites = Vec::new();
    for (place, function) in module.functions.iter().enumerate() {
        let operands = Operands::of(module, function);
        for (constant, op) in function.body.iter().enumerate() {
            let Some(value) = module.constant(op) else { continue };
            let user = operands.consumers[constant];
            let user = user.filter(|&at| operands.inputs[at].first() == Some(&constant));
            let address = match (value, user.map(|at| &function.body[at])) {
                (Value::I32(base @ 0..), Some(Op::Load(access) | Op::Store(access))) => {
                    base.checked_add_unsigned(access.offset)
                }
                _ => None,
            };
            let need = address.map_or(Need::Exactly(value), |it| Need::Address(it as u32));
            sites.push(Site { function: place, constant, access: address.and(user), need });
        }
    }
    sites
}

/// The values for the globals from index `first` on.
fn choose(needs: impl Iterator<Item = Need>, first: usize) -> Vec<Value> {
    let mut demands = Demands(BTreeMap::new());
    for need in needs {
        demands.0.entry(need).or_insert(Demand { count: 0, bytes: need.plain_bytes() }).count += 1;
    }
    let mut candidates: Vec<_> = demands.0.keys().map(|need| need.value()).collect();
    candidates.sort();
    candidates.dedup();
    let mut pool = Vec::new();
    demands.fill(&mut pool, &candidates, first);
    for _ in 0..REVISIONS {
        // A third at a time, so that each new choice has its neighbours to fit between.
        for share in 0..3 {
            pool.truncate(SHORT_INDICES.saturating_sub(first));
            pool.sort();
            pool = pool.iter().enumerate().filter(|it| it.0 % 3 != share).map(|it| *it.1).collect();
            demands.0.iter_mut().for_each(|(need, demand)| demand.bytes = need.plain_bytes());
            (first..).zip(&pool).for_each(|(index, &base)| demands.meet(base, index));
            demands.fill(&mut pool, &candidates, first);
        }
    }
    pool
}

impl Demands {
    /// Adds the most useful candidate to `pool` for as long as one pays for itself.
    fn fill(&mut self, pool: &mut Vec<Value>, candidates: &[Value], first: usize) {
        let index = first + pool.len();
        let queue = candidates.iter().map(|&base| (self.gain(base, index), base));
        let mut queue: BinaryHeap<_> = queue.collect();
        // Gains only fall as the pool grows, so one that is still as queued is the best.
        while let Some((queued @ 1.., base)) = queue.pop() {
            let index = first + pool.len();
            let gain = self.gain(base, index);
            if gain == queued {
                self.meet(base, index);
                pool.push(base);
            } else {
                queue.push((gain, base));
            }
        }
    }

    fn gain(&self, base: Value, index: usize) -> usize {
        let served = Need::served_by(base).flat_map(|needs| self.0.range(needs));
        let saved = served.map(|(need, demand)| {
            demand.count * demand.bytes.saturating_sub(need.pooled_bytes(base, index))
        });
        saved.sum::<usize>().saturating_sub(DEFINITION_BYTES + base.bytes())
    }

    fn meet(&mut self, base: Value, index: usize) {
        for needs in Need::served_by(base) {
            for (need, demand) in self.0.range_mut(needs) {
                demand.bytes = demand.bytes.min(need.pooled_bytes(base, index));
            }
        }
    }
}

impl Need {
    fn served_by(base: Value) -> impl Iterator<Item = std::ops::RangeInclusive<Self>> {
        let addresses = match base {
            Value::I32(base @ 0..) => Some(base as u32),
            _ => None,
        };
        let addresses = addresses.map(|base| Self::Address(base)..=Self::Address(base + REACH));
        addresses.into_iter().chain([Self::Exactly(base)..=Self::Exactly(base)])
    }

    fn value(self) -> Value {
        match self {
            Self::Exactly(value) => value,
            Self::Address(address) => Value::I32(address as i32),
        }
    }

    /// The constants that may meet it best without a pool.
    fn plain_bases(self) -> [Value; 2] {
        [Value::I32(0), self.value()]
    }

    fn offset_from(self, base: Value) -> Option<u32> {
        match (self, base) {
            (Self::Address(address), Value::I32(base @ 0..)) => address.checked_sub(base as u32),
            _ => (self == Self::Exactly(base)).then_some(0),
        }
    }

    /// Sizes count an offset even where there is none, since only their differences matter.
    fn plain_bytes(self) -> usize {
        let bytes = |base: Value| Some(base.bytes() + unsigned_bytes(self.offset_from(base)?));
        self.plain_bases().into_iter().filter_map(bytes).min().unwrap_or_default()
    }

    fn pooled_bytes(self, base: Value, index: usize) -> usize {
        Op::GlobalGet(index as u32).bytes() + self.offset_from(base).map_or(0, unsigned_bytes)
    }
}
