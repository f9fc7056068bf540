//! Runs of one shape, and the search for the function that saves the most on some of them.
//!
//! Each argument is either passed, or fixed in the function, or a repeat of an earlier one.
//! Fixing one makes calls shorter, but leaves out the runs in which it differs.

use super::run::{Outcome, Run, Shape, Source, Token};
use crate::{
    analysis::{Prices, SHORT_BYTES},
    module::{Function, Op, Signature, Type},
};
use std::{cmp::Reverse, collections::HashMap, rc::Rc};

/// How many ways to narrow a family are tried at the first steps; after those, only the best.
const BRANCHES: [usize; 3] = [6, 3, 2];

/// Runs of the same shape and outcome, in the order of the code.
pub struct Family {
    shape: Shape,
    outcome: Outcome,
    pub members: Vec<Member>,
    /// Every binding that suits some member, with its argument.
    choices: Vec<(usize, Binding)>,
    /// The size of the instructions that are not leaves.
    plain_bytes: i64,
}

/// A run, and where it stands.
pub struct Member {
    pub function: usize,
    pub run: Run,
    /// The least that a call must save here.
    least: i64,
    /// The family's choices that suit it, each with the bytes that it would take out of the call.
    choices: Vec<(usize, i64)>,
}

/// How a function gets one of its shape's arguments.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Binding {
    Passed,
    Fixed(Op),
    /// The same value as an earlier argument.
    Repeats(usize),
}

/// A function for some members of a family.
#[derive(Clone, Default)]
pub struct Plan {
    /// For each argument, the family's choice that binds it, unless it is passed.
    choices: Vec<Option<usize>>,
    pub members: Vec<usize>,
    /// Bytes saved.
    pub gain: i64,
}

impl Family {
    /// A family of the shape of `run`, with no members yet.
    pub fn new(run: &Run, outcome: Outcome, prices: &Prices) -> Self {
        let plain = run.shape.tokens.iter().filter_map(Token::op);
        let plain_bytes = plain.map(|op| prices.op(op)).sum();
        Self { shape: run.shape.clone(), outcome, members: vec![], choices: vec![], plain_bytes }
    }

    /// Takes in those of `runs` that are of its kind, each with its function's place and the least that
    /// a call must save there.
    pub fn admit(&mut self, runs: impl Iterator<Item = (usize, Run, i64)>, sources: &[Source]) {
        let (inputs, mut known) = (self.shape.inputs.len(), HashMap::new());
        for (function, run, least) in runs {
            if run.shape != self.shape
                || run.outcome(&sources[function]).as_ref() != Some(&self.outcome)
            {
                continue;
            }
            let pusher = |index: usize| &sources[function].function.body[run.arguments[index].at];
            let mut choices = Vec::new();
            for (index, argument) in run.arguments.iter().enumerate() {
                let fixed = argument.constant.clone().map(Binding::Fixed);
                let is_repeat = |&earlier: &usize| run.repeats(index, earlier, &sources[function]);
                let repeats = (0..index).filter(|_| index >= inputs).find(is_repeat);
                for binding in fixed.into_iter().chain(repeats.map(Binding::Repeats)) {
                    let freed = match binding {
                        Binding::Repeats(input) if run.frees_tee(input, &sources[function]) => {
                            SHORT_BYTES
                        }
                        _ => 0,
                    };
                    let choice = *known.entry((index, binding)).or_insert_with_key(|choice| {
                        self.choices.push(choice.clone());
                        self.choices.len() - 1
                    });
                    choices.push((choice, pusher(index).bytes() as i64 + freed));
                }
            }
            self.members.push(Member { function, run, least, choices });
        }
    }

    /// The best plan found for the members that are `free`. Its gain is 0 if none pays.
    pub fn plan(&self, free: impl Fn(&Member) -> bool, prices: &Prices) -> Plan {
        let members = (0..self.members.len()).filter(|&it| free(&self.members[it])).collect();
        let arguments = self.members[0].run.arguments.len();
        let mut best = Plan::default();
        self.narrow(
            Plan { choices: vec![None; arguments], members, gain: 0 },
            0,
            prices,
            &mut best,
        );
        best
    }

    fn narrow(&self, mut plan: Plan, step: usize, prices: &Prices, best: &mut Plan) {
        let mut suited = vec![(0, 0); self.choices.len()];
        let mut most_saved = 0;
        for member in plan.members.iter().map(|&member| &self.members[member]) {
            most_saved += self.plain_bytes - SHORT_BYTES;
            for &(choice, bytes) in &member.choices {
                suited[choice] = (suited[choice].0 + 1, suited[choice].1 + bytes);
                most_saved += bytes;
            }
        }
        if plan.members.len() < 2 || most_saved - self.plain_bytes <= best.gain {
            return;
        }
        for (choice, (argument, _)) in self.choices.iter().enumerate() {
            if suited[choice].0 == plan.members.len() {
                plan.choices[*argument].get_or_insert(choice);
            }
        }
        let priced = self.price(&plan, prices);
        if priced.gain > best.gain {
            *best = priced;
        }

        let is_open = |&it: &usize| suited[it].0 > 1 && plan.choices[self.choices[it].0].is_none();
        let mut open: Vec<_> = (0..self.choices.len()).filter(is_open).collect();
        open.sort_by_key(|&choice| Reverse(suited[choice].1));
        for choice in open.into_iter().take(BRANCHES.get(step).copied().unwrap_or(1)) {
            let mut narrower = plan.clone();
            narrower.members.retain(|&it| self.members[it].choices.iter().any(|it| it.0 == choice));
            self.narrow(narrower, step + 1, prices, best);
        }
    }

    /// `plan` with its gain, and only the members that add to it and overlap no other.
    fn price(&self, plan: &Plan, prices: &Prices) -> Plan {
        let (mut members, mut gain, mut last_end) = (Vec::new(), 0, (0, 0));
        let call_bytes = SHORT_BYTES * (1 + self.outcome.variables.len() as i64);
        for &index in &plan.members {
            let Member { function, run, least, choices } = &self.members[index];
            let bound =
                choices.iter().filter(|it| plan.choices[self.choices[it.0].0] == Some(it.0));
            let excess: i64 = run.arguments.iter().map(|argument| argument.excess).sum();
            let saved = self.plain_bytes + bound.map(|it| it.1).sum::<i64>() - excess - call_bytes;
            if saved >= *least && (*function, run.span.start) >= last_end {
                members.push((index, saved));
                (gain, last_end) = (gain + saved, (*function, run.span.end));
            }
        }
        let function = (members.len() > 1).then(|| self.function(plan));
        if let Some(twin) = function.as_ref().and_then(|it| prices.twin(it)) {
            // The function exists already, and must not be made to call itself.
            let long_index = prices.call(twin) - SHORT_BYTES;
            members.retain(|&(member, saved)| {
                self.members[member].function != twin && saved > long_index
            });
            gain = members.iter().map(|(_, saved)| saved - long_index).sum();
        } else if let Some(function) = function {
            let arguments = &self.members[members[0].0].run.arguments;
            let fixed = (0..arguments.len())
                .filter(|&it| matches!(self.binding(plan, it), Binding::Fixed(_)));
            gain += fixed.map(|argument| arguments[argument].excess).sum::<i64>();
            gain -= prices.function(&function, members.len());
        } else {
            gain = 0;
        }
        let members = members.into_iter().map(|(member, _)| member).collect();
        Plan { choices: plan.choices.clone(), members, gain }
    }

    fn binding(&self, plan: &Plan, argument: usize) -> &Binding {
        plan.choices[argument].map_or(&Binding::Passed, |choice| &self.choices[choice].1)
    }

    /// The function that `plan` calls for.
    pub fn function(&self, plan: &Plan) -> Function {
        let Shape { inputs, tokens, variables } = &self.shape;
        let leaves = tokens.iter().filter_map(Token::leaf);
        let (mut params, mut arguments) = (Vec::<Type>::new(), Vec::<Op>::new());
        for (argument, ty) in inputs.iter().copied().chain(leaves).enumerate() {
            arguments.push(match self.binding(plan, argument) {
                Binding::Fixed(op) => op.clone(),
                Binding::Repeats(earlier) => arguments[*earlier].clone(),
                Binding::Passed => {
                    params.push(ty);
                    Op::LocalGet(params.len() as u32 - 1)
                }
            });
        }
        let mut arguments = arguments.into_iter();
        let mut body: Vec<_> = arguments.by_ref().take(inputs.len()).collect();
        for token in tokens {
            let mut op = token.op().cloned();
            if let Some(variable) = op.as_mut().and_then(Op::local_mut) {
                *variable += params.len() as u32;
            }
            body.extend(op.or_else(|| arguments.next()));
        }
        let kept = self.outcome.variables.iter();
        body.extend(kept.clone().map(|it| Op::LocalGet((params.len() + it) as u32)));
        let results = self.outcome.values.iter().copied().chain(kept.map(|&it| variables[it]));
        body.push(Op::End);
        let signature = Rc::new(Signature { params, results: results.collect() });
        Function { name: "a repeated run".into(), signature, locals: variables.clone(), body }
    }

    /// The inputs of `member` that move into the function, by their places.
    pub fn absorbed(&self, plan: &Plan, member: &Member) -> Vec<usize> {
        let fixed = (0..self.shape.inputs.len()).filter(|&input| plan.choices[input].is_some());
        fixed.map(|input| member.run.arguments[input].at).collect()
    }

    /// What takes the place of `member` in `body`, given the call itself.
    pub fn call(&self, plan: &Plan, member: &Member, body: &[Op], call: &[Op]) -> Vec<Op> {
        let leaves = member.run.arguments.iter().zip(&plan.choices).skip(self.shape.inputs.len());
        let passed = leaves.filter(|(_, choice)| choice.is_none());
        let mut ops: Vec<_> = passed.map(|(leaf, _)| body[leaf.at].clone()).collect();
        ops.extend_from_slice(call);
        let kept = self.outcome.variables.iter().rev();
        ops.extend(kept.map(|&variable| Op::LocalSet(member.run.local(variable))));
        ops
    }
}
