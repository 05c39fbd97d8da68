//! Messages filled in from the model, for whatever says something in more than one place.

use std::fmt::Display;

use num_bigint::BigUint;

use super::{Words, say};
use crate::digits::raised;
use crate::hanoi::{Board, Call, Fault, Illegal, PegNames, Phase, Run, Stair, best_count, is_proved, stairs};
use crate::numbers::Numbers;

impl Words {
    /// A whole number with all its digits.
    pub fn number(&self, number: impl Display) -> String {
        self.format().grouped(number)
    }

    /// A count in few characters.
    pub fn compact(&self, count: impl Into<BigUint>) -> String {
        self.format().compact(count)
    }

    pub fn disks(&self, count: usize) -> String {
        self.counted("disk-count", count)
    }

    pub fn pegs(&self, count: usize) -> String {
        self.counted("peg-count", count)
    }

    pub fn moves(&self, count: impl Into<BigUint>) -> String {
        let count = count.into();
        say!(self, "move-count", count = self.compact(count.clone()), n = count)
    }

    /// The disks of a call, such as "disks 1–4".
    pub fn span(&self, call: &Call) -> String {
        if call.disks == 1 {
            say!(self, "one-disk", disk = call.first)
        } else {
            say!(self, "some-disks", first = call.first, last = call.last())
        }
    }

    /// A text as a sentence, unless it is one already.
    pub fn statement(&self, text: &str) -> String {
        if text.ends_with(['.', '!', '?', '。', '！', '？']) {
            text.into()
        } else {
            say!(self, "statement", text = text)
        }
    }

    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
            .filter(|sentence| !sentence.is_empty())
            .collect::<Vec<_>>()
            .join(&say!(self, "sentence-gap"))
    }

    pub fn clauses(&self, clauses: impl IntoIterator<Item = String>) -> String {
        clauses.into_iter().collect::<Vec<_>>().join(&say!(self, "clause-gap"))
    }

    /// Such as "a, b and c".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        let gap = say!(self, "list-gap");
        match items.split_last() {
            Some((last, earlier @ [_, ..])) => earlier.join(&gap) + &say!(self, "list-last-gap") + last,
            _ => items.join(&gap),
        }
    }

    /// Such as "0, 9 and 24–33".
    pub fn numbers(&self, numbers: &Numbers) -> String {
        self.list(numbers.ranges().iter().flat_map(|&(first, last)| match last - first {
            0 => vec![self.number(first)],
            1 => vec![self.number(first), self.number(last)],
            _ => vec![format!("{}–{}", self.number(first), self.number(last))],
        }))
    }

    /// Which steps a figure shows, as a sentence.
    pub fn steps_shown(&self, steps: &Numbers) -> String {
        say!(self, "steps-shown", numbers = self.numbers(steps), n = steps.count())
    }

    /// The caveat that is owed when any of these peg counts has no proof.
    pub fn unproved(&self, pegs: impl IntoIterator<Item = usize>) -> Option<String> {
        pegs.into_iter().any(|pegs| !is_proved(pegs)).then(|| say!(self, "best-known"))
    }

    /// What a run does, in a sentence or two.
    pub fn run(&self, run: &Run) -> String {
        let puzzle = run.puzzle;
        let (disks, pegs, moves) =
            (self.disks(puzzle.disks), self.pegs(puzzle.pegs), self.moves(run.move_count()));
        let (from, to) = (&run.names[puzzle.from], &run.names[puzzle.to]);
        if run.solution().is_none() {
            let fault = run.fault().map(|fault| self.illegal_move(run, fault));
            return self.sentences(
                [say!(self, "listed-run", disks = disks, pegs = pegs, moves = moves)]
                    .into_iter()
                    .chain(fault),
            );
        }
        let told = match run.phases() {
            Some([park, ..]) if best_count(puzzle.pegs, puzzle.disks) < run.move_count().into() => {
                say!(
                    self,
                    "split-run",
                    disks = disks,
                    from = from,
                    to = to,
                    pegs = pegs,
                    moves = moves,
                    parked = self.disks(park.call.disks)
                )
            }
            _ => say!(self, "solver-run", disks = disks, from = from, to = to, pegs = pegs, moves = moves),
        };
        self.sentences([told].into_iter().chain(self.unproved([puzzle.pegs])))
    }

    pub fn phase_names(&self, [park, rest, back]: &[Phase; 3], names: &PegNames) -> [String; 3] {
        let middle = match rest.call.disks {
            1 => say!(self, "move-to", disks = self.span(&rest.call), peg = &names[rest.call.to]),
            _ => say!(
                self,
                "move-rest",
                disks = self.span(&rest.call),
                peg = &names[rest.call.to],
                spare = &names[park.call.to]
            ),
        };
        [
            say!(self, "park", disks = self.span(&park.call), peg = &names[park.call.to]),
            middle,
            say!(self, "move-to", disks = self.span(&back.call), peg = &names[back.call.to]),
        ]
    }

    /// A sentence on the three phases and what each costs, where a run has them.
    pub fn phases(&self, run: &Run) -> Option<String> {
        let phases = run.phases()?;
        let named = self.phase_names(&phases, &run.names).into_iter().zip(phases);
        let costs = named.map(|(name, phase)| {
            say!(self, "with-detail", text = name, detail = self.moves(phase.end - phase.start))
        });
        Some(self.sentences(costs.map(|cost| self.statement(&cost))))
    }

    /// Why a move is illegal.
    pub fn reason(&self, fault: Fault, names: &PegNames) -> String {
        match fault.why {
            Illegal::OntoSmaller { disk, smaller } => {
                say!(self, "onto-smaller", disk = disk, smaller = smaller, peg = &names[fault.to])
            }
            Illegal::NotOnTop { stated, top } => {
                say!(self, "not-on-top", stated = stated, top = top, peg = &names[fault.from])
            }
            Illegal::SamePeg => say!(self, "same-peg", peg = &names[fault.from]),
            Illegal::EmptyPeg | Illegal::NoSuchPeg => say!(self, "empty-peg", peg = &names[fault.from]),
        }
    }

    pub fn illegal_move(&self, run: &Run, fault: Fault) -> String {
        say!(self, "illegal-move", step = self.number(run.end()), reason = self.reason(fault, &run.names))
    }

    /// What each peg holds.
    pub fn board(&self, board: &Board, names: &PegNames) -> String {
        let pegs = (0..board.pegs()).map(|peg| {
            let disks: Vec<_> = board.stack(peg).map(|disk| (disk as u128, disk as u128)).collect();
            if disks.is_empty() {
                say!(self, "peg-empty", peg = &names[peg])
            } else {
                say!(self, "peg-holds", peg = &names[peg], numbers = self.numbers(&Numbers::new(disks)))
            }
        });
        self.clauses(pegs)
    }

    /// A term for each stair, added up, with the middle of a long sum left out.
    pub fn sum(&self, stairs: &[Stair], term: impl Fn(&Stair) -> String) -> String {
        let terms: Vec<_> = match stairs {
            [] => vec!["0".into()],
            [a, b, c, .., y, z] if stairs.len() > 12 => {
                vec![term(a), term(b), term(c), "···".into(), term(y), term(z)]
            }
            all => all.iter().map(term).collect(),
        };
        terms.join(" +\u{a0}")
    }

    /// Such as "1 × 1 + 2 × 2 + 1 × 4 = 9 moves".
    pub fn sum_of_stairs(&self, pegs: usize, disks: usize) -> String {
        let term = |stair: &Stair| {
            let power = if stair.exponent < 14 {
                self.number(1u32 << stair.exponent)
            } else {
                format!("2{}", raised(stair.exponent))
            };
            format!("{}\u{a0}×\u{a0}{power}", self.number(stair.taken))
        };
        format!(
            "{} =\u{a0}{}",
            self.sum(&stairs(pegs, disks).collect::<Vec<_>>(), term),
            self.moves(best_count(pegs, disks))
        )
    }
}
