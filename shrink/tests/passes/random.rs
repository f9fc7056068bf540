//! All the passes on code, on programs drawn from a seed.

use crate::rig::{after, repeated};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shrink::{FOLDING, FOLDING_TURNS, TIDYING, module::Module, passes::order};

const PROGRAMS: u64 = 400;
const HELPERS: usize = 3;
const LOCALS: usize = 4;
const CONSTANTS: [i32; 14] = [0, 0, 1, 1, 2, 3, 7, 31, 100, 255, 256, 40_000, -1, i32::MIN];
const OPERATORS: [&str; 22] = [
    "add", "add", "sub", "mul", "and", "and", "or", "xor", "shl", "shr_u", "shr_s", "rem_u", "eq",
    "ne", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u",
];

struct Writer {
    random: Pcg32,
    /// How many functions there are so far. Later ones call earlier ones.
    callable: usize,
}

impl Writer {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn constant(&mut self) -> String {
        format!("(i32.const {})", CONSTANTS[self.below(CONSTANTS.len())])
    }

    fn value(&mut self, depth: usize) -> String {
        let (local, inner) = (self.below(LOCALS), depth.saturating_sub(1));
        match self.below(if depth == 0 { 3 } else { 15 }) {
            0 => self.constant(),
            1 | 2 => format!("(local.get {local})"),
            3 => format!("(local.tee {local} {})", self.value(inner)),
            4 => format!("(i32.{} {})", ["eqz", "extend8_s"][self.below(2)], self.value(inner)),
            5 => format!("(i32.load8_{} {})", ["s", "u"][self.below(2)], self.address(inner)),
            6 => format!("(select {} {} {})", self.value(inner), self.value(inner), self.value(0)),
            7 if self.callable > 0 => {
                format!("(call {} {})", self.below(self.callable), self.value(inner))
            }
            8 => format!(
                "(if (result i32) {} (then {}) (else {}))",
                self.value(inner),
                self.value(inner),
                self.value(inner)
            ),
            10 => {
                let (other, test) = (self.value(0), OPERATORS[12 + self.below(10)]);
                let mut reads = [format!("(local.get {local})"), other.clone()];
                let mut arms = [format!("(local.tee {local} {})", self.value(inner)), other];
                reads.rotate_left(self.below(2));
                arms.rotate_left(self.below(2));
                format!("(select {} (i32.{test} {}))", arms.concat(), reads.concat())
            }
            9 => format!(
                "(i32.{} {} (i32.const 6))",
                ["div_s", "div_u", "rem_s"][self.below(3)],
                self.value(inner)
            ),
            choice => {
                let (operator, left) = (OPERATORS[self.below(OPERATORS.len())], self.value(inner));
                let right = if choice > 12 && operator != "rem_u" {
                    self.value(inner)
                } else {
                    self.constant()
                };
                format!(
                    "(i32.{operator} {left} {})",
                    if operator == "rem_u" { "(i32.const 5)" } else { &right }
                )
            }
        }
    }

    fn address(&mut self, depth: usize) -> String {
        let index = ["i32.extend8_s", "i32.clz", "i32.eqz"][self.below(3)];
        match self.below(2) {
            0 => format!("(i32.const {})", 30_000 + self.below(12)),
            _ => format!("(i32.add ({index} {}) (i32.const 30000))", self.value(depth)),
        }
    }

    /// `exits` are the labels that may be branched to. A loop counts in a local that nothing else writes.
    fn statements(&mut self, depth: usize, exits: usize) -> String {
        (0..=self.below(3)).map(|_| self.statement(depth, exits)).collect()
    }

    fn statement(&mut self, depth: usize, exits: usize) -> String {
        let (inner, counter) = (depth.saturating_sub(1), LOCALS + depth);
        let exit = format!("$exit{}", self.below(exits.max(1)));
        match self.below(if depth == 0 { 6 } else { 12 }) {
            0..=2 => format!("(local.set {} {})", self.below(LOCALS), self.value(2)),
            5 if exits > 0 => format!("(br_if {exit} {})", self.value(2)),
            3..=5 => format!("(i32.store {} {})", self.address(1), self.value(2)),
            6 => format!("(block $exit{exits} {})", self.statements(inner, exits + 1)),
            7 => format!("(if {} (then {}))", self.value(2), self.statements(inner, exits)),
            8 | 9 => {
                let ending = match self.below(8) {
                    0 => format!("(return {})", self.value(1)),
                    1 | 2 if exits > 0 => format!("(br {exit})"),
                    3 if depth == 1 => "unreachable".into(),
                    _ => String::new(),
                };
                let (test, first) = (self.value(2), self.statements(inner, exits));
                format!("(if {test} (then {first}) (else {} {ending}))", self.statements(inner, exits))
            }
            // As Rust's ranges count: the step comes first, and the body reads a copy.
            10 => format!(
                "(local.set {counter} (i32.const {})) (block $exit{exits} (loop $exit{next}
                    (br_if $exit{exits} (i32.eq (local.tee {} (local.get {counter})) (i32.const 4)))
                    (local.set {counter} (i32.add (local.get {counter}) (i32.const 2)))
                    {} (br $exit{next})))",
                [0, 0, -2, 4][self.below(4)],
                self.below(LOCALS),
                self.statements(inner, exits + 2),
                next = exits + 1
            ),
            _ => format!(
                "(local.set {counter} (i32.const {})) (loop $again
                    (if $exit{exits} (i32.ne (local.get {counter}) (i32.const 4)) (then
                        (local.set {} (local.get {counter})) {}
                        (local.set {counter} (i32.add (local.get {counter}) (i32.const 2))) (br $again))))",
                [0, 0, -2, 4][self.below(4)],
                self.below(LOCALS),
                self.statements(inner, exits + 1)
            ),
        }
    }

    fn function(&mut self) -> String {
        let (body, result) = (self.statements(3, 0), self.value(2));
        self.callable += 1;
        format!(
            "(func (param i32) (result i32) (local {}) {body} {result})",
            repeated(LOCALS + 3, |_| "i32".into())
        )
    }
}

fn every_pass(module: &mut Module) {
    TIDYING.iter().chain(&FOLDING.repeat(FOLDING_TURNS)).for_each(|(_, pass)| pass(module));
    order::run(module);
}

#[test]
fn random_programs_do_the_same_and_get_smaller() {
    let saved = (0..PROGRAMS).map(|seed| {
        println!("seed {seed}");
        let mut writer = Writer { random: Pcg32::seed_from_u64(seed), callable: 0 };
        let functions: String = (0..=HELPERS).map(|_| writer.function()).collect();
        after(&format!(r#"{functions} (export "main" (func {HELPERS}))"#), every_pass).1
    });
    assert!(saved.sum::<isize>() > 100 * PROGRAMS as isize);
}
