//! A solution as the function that a student writes: its calls, its returns and its stack.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::{Call, Move, Run, Solution};
use crate::error::{Error, Result, option, refuse};

/// Which function it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Classic,
    FrameStewart,
    AnyRules,
}

/// The branch that a call takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Branch {
    Base,
    Direct,
    Detour,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Call(Call),
    Move(Move),
}

/// How far a call is with its actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum At {
    Entered,
    Doing(usize),
    /// That action was a call, which has just returned.
    Back(usize),
}

/// A call that has not returned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Open {
    pub call: Call,
    pub at: At,
}

#[derive(Debug, Clone)]
pub(crate) struct Program {
    solution: Solution,
    pub root: Call,
    pub method: Method,
    /// The number of disks at which the recursion stops: 0 or 1.
    pub base: usize,
    /// For each shape of call: the calls that it makes in all, with itself, and how deep they go.
    sizes: HashMap<[usize; 4], (BigUint, usize)>,
}

impl Action {
    fn call(self) -> Option<Call> {
        match self {
            Self::Call(call) => Some(call),
            Self::Move(_) => None,
        }
    }
}

impl At {
    /// How many actions are over.
    pub fn done(self) -> usize {
        match self {
            Self::Entered => 0,
            Self::Doing(index) => index,
            Self::Back(index) => index + 1,
        }
    }

    pub fn index(self) -> Option<usize> {
        match self {
            Self::Entered => None,
            Self::Doing(index) | Self::Back(index) => Some(index),
        }
    }
}

impl Program {
    pub fn new(run: &Run, base: usize) -> Result<Self> {
        let ((solution, root), puzzle) = (run.recursion()?, run.puzzle);
        if puzzle.disks == 0 {
            return Err(Error::too_few(
                "zero disks take zero moves, so there is no call to draw",
                "disks",
                1,
            ));
        }
        if puzzle.pegs < 3 && base == 0 {
            return Err(refuse!(
                "a recursion down to no disks needs a spare peg";
                "use {} or more", option("pegs").of(3)
            )
            .about(option("base-case")));
        }
        let method = match puzzle.pegs {
            4.. => Method::FrameStewart,
            _ if puzzle.rules.is_classic() => Method::Classic,
            _ => Method::AnyRules,
        };
        let mut program = Self {
            solution: solution.clone(),
            root,
            method,
            base,
            sizes: HashMap::new(),
        };
        program.measure(&root);
        Ok(program)
    }

    fn measure(&mut self, call: &Call) {
        let shape = self.solution.shape(call);
        if !self.sizes.contains_key(&shape) {
            let inner = self.inner_calls(call);
            inner.iter().for_each(|call| self.measure(call));
            let calls = inner.iter().map(|call| self.calls(call)).sum::<BigUint>() + 1u8;
            let depth = inner.iter().map(|call| self.depth(call)).max().unwrap_or(0) + 1;
            self.sizes.insert(shape, (calls, depth));
        }
    }

    /// The calls that a call makes in all, with itself.
    pub fn calls(&self, call: &Call) -> &BigUint {
        &self.sizes[&self.shape(call)].0
    }

    /// The most calls that are open at once within a call, with itself.
    pub fn depth(&self, call: &Call) -> usize {
        self.sizes[&self.shape(call)].1
    }

    /// What two calls share if the same calls are made within them.
    pub fn shape(&self, call: &Call) -> [usize; 4] {
        self.solution.shape(call)
    }

    pub fn moves(&self, call: &Call) -> u128 {
        self.solution.length(call)
    }

    pub fn branch(&self, call: &Call) -> Branch {
        let puzzle = self.solution.puzzle();
        match puzzle.rules.allows(puzzle.pegs, call.from, call.to) {
            _ if call.disks <= self.base => Branch::Base,
            true => Branch::Direct,
            false => Branch::Detour,
        }
    }

    /// What a call does itself, in order.
    pub fn actions(&self, call: &Call) -> Vec<Action> {
        let moved = |part: &Call| Action::Move(part.only_move());
        let parts = match self.branch(call) {
            Branch::Base if call.disks == 0 => return Vec::new(),
            Branch::Base if self.solution.is_leaf(call) => return vec![moved(call)],
            Branch::Base => return self.solution.parts(call).iter().map(moved).collect(),
            Branch::Direct if call.disks == 1 => call.direct(0).to_vec(),
            Branch::Direct => self.solution.parts(call).to_vec(),
            Branch::Detour => call.detour().to_vec(),
        };
        // Frame–Stewart is written with three calls, which its base case of one disk allows.
        let only_calls = self.method == Method::FrameStewart && self.base == 1;
        let action = |(index, part): (usize, &Call)| {
            if index % 2 == 1 && part.disks == 1 && !only_calls {
                moved(part)
            } else {
                Action::Call(*part)
            }
        };
        parts.iter().enumerate().map(action).collect()
    }

    pub fn inner_calls(&self, call: &Call) -> Vec<Call> {
        let actions = self.actions(call).into_iter();
        actions.filter_map(Action::call).collect()
    }

    /// For each level of the tree, from the top: its calls, and the moves that those make
    /// themselves.
    pub fn levels(&self) -> Vec<[BigUint; 2]> {
        let mut levels = Vec::new();
        let mut level = vec![(self.root, BigUint::from(1u8))];
        while !level.is_empty() {
            let (mut sums, mut below) = ([BigUint::ZERO, BigUint::ZERO], HashMap::new());
            for (call, count) in &level {
                sums[0] += count;
                for action in self.actions(call) {
                    match action {
                        Action::Move(_) => sums[1] += count,
                        Action::Call(inner) => {
                            let alike = below.entry(self.shape(&inner));
                            alike.or_insert((inner, BigUint::ZERO)).1 += count;
                        }
                    }
                }
            }
            levels.push(sums);
            level = below.into_values().collect();
        }
        levels
    }

    /// The first move at which the stack is as deep as it gets at a move.
    pub fn first_deepest(&self) -> u128 {
        let (mut call, mut before) = (self.root, 0);
        loop {
            let mut deepest: Option<(Call, u128)> = None;
            for action in self.actions(&call) {
                let Action::Call(inner) = action else {
                    before += 1;
                    continue;
                };
                if inner.disks > 0
                    && deepest.is_none_or(|it| self.depth(&inner) > self.depth(&it.0))
                {
                    deepest = Some((inner, before));
                }
                before += self.moves(&inner);
            }
            match deepest {
                Some(next) => (call, before) = next,
                None => return before - self.moves(&call) + 1,
            }
        }
    }

    /// The open calls, outermost first, while move `step` is made and then `beat` calls and returns
    /// later. At step 0 the first call has just been made.
    pub fn stack(&self, step: u128, beat: u32) -> Vec<Open> {
        let mut stack = vec![Open {
            call: self.root,
            at: At::Entered,
        }];
        if step > 0 {
            stack = self.descend(step, |_| ());
        }
        (0..beat).for_each(|_| self.advance(&mut stack));
        stack
    }

    /// The calls and returns between the first call and move `step`. Past the last move, that is
    /// all of them.
    pub fn beats_before(&self, step: u128) -> BigUint {
        match step {
            0 => BigUint::ZERO,
            _ if step > self.moves(&self.root) => self.beats(),
            _ => {
                let mut returned = BigUint::ZERO;
                let open = self.descend(step, |call| returned += self.calls(call));
                returned * 2u8 + (open.len() - 1)
            }
        }
    }

    /// All the calls and returns after the first call.
    pub fn beats(&self) -> BigUint {
        self.calls(&self.root) * 2u8 - 1u8
    }

    /// The stack at a move, found from the top. `passed` gets each call on the way that has already
    /// returned.
    fn descend(&self, step: u128, mut passed: impl FnMut(&Call)) -> Vec<Open> {
        let (mut stack, mut call, mut before) = (Vec::new(), self.root, step - 1);
        'deeper: loop {
            for (index, action) in self.actions(&call).into_iter().enumerate() {
                let length = action.call().map_or(1, |inner| self.moves(&inner));
                match (before.checked_sub(length), action) {
                    (Some(left), Action::Move(_)) => before = left,
                    (Some(left), Action::Call(inner)) => {
                        before = left;
                        passed(&inner);
                    }
                    (None, _) => {
                        stack.push(Open {
                            call,
                            at: At::Doing(index),
                        });
                        let Action::Call(inner) = action else {
                            return stack;
                        };
                        call = inner;
                        continue 'deeper;
                    }
                }
            }
            unreachable!("the step is within the call");
        }
    }

    /// Makes the next call or return, unless a move comes first.
    fn advance(&self, stack: &mut Vec<Open>) {
        let Some(top) = stack.last_mut() else { return };
        let next = top.at.index().map_or(0, |index| index + 1);
        match self.actions(&top.call).get(next) {
            Some(Action::Move(_)) => {}
            Some(&Action::Call(call)) => {
                top.at = At::Doing(next);
                stack.push(Open {
                    call,
                    at: At::Entered,
                });
            }
            None => {
                stack.pop();
                if let Some(caller) = stack.last_mut() {
                    caller.at = At::Back(caller.at.done());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::{Puzzle, Rules};

    #[test]
    fn the_beats_after_each_move_lead_to_the_next_and_at_last_empty_the_stack() {
        for (pegs, rules) in [
            (3, Rules::CLASSIC),
            (5, Rules::CLASSIC),
            (3, Rules::CYCLIC),
            (3, Rules::ADJACENT),
        ] {
            for (disks, base) in [(1, 0), (1, 1), (5, 0), (5, 1)] {
                let run =
                    Run::solve(Puzzle::new(pegs, disks).unwrap().under(rules).unwrap()).unwrap();
                let program = Program::new(&run, base).unwrap();
                let gap = |step| {
                    u32::try_from(program.beats_before(step + 1) - program.beats_before(step))
                        .unwrap()
                };
                for (step, next) in (0..).zip(run.moves()) {
                    let mut ready = program.stack(step, gap(step));
                    let top = ready.last_mut().unwrap();
                    top.at = At::Doing(top.at.index().map_or(0, |index| index + 1));
                    assert_eq!(
                        program.actions(&top.call)[top.at.done()],
                        Action::Move(next)
                    );
                    assert_eq!(ready, program.stack(step + 1, 0));
                }
                let last = run.move_count();
                let deepest = (1..=last)
                    .rev()
                    .max_by_key(|&step| program.stack(step, 0).len());
                assert_eq!(Some(program.first_deepest()), deepest);
                assert_eq!(
                    [gap(last) - 1, gap(last)].map(|beat| program.stack(last, beat).len()),
                    [1, 0]
                );
                let totals = [0, 1].map(|column| {
                    program
                        .levels()
                        .iter()
                        .map(|level| &level[column])
                        .sum::<BigUint>()
                });
                assert_eq!(totals, [program.calls(&program.root).clone(), last.into()]);
            }
        }
    }
}
