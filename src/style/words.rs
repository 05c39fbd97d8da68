//! Phrases filled in from the model, for whatever says something in more than one place.

use num_bigint::BigUint;

use super::Words;
use crate::digits::{compact, grouped, raised};
use crate::hanoi::{Board, Call, Fault, Illegal, PegNames, Phase, Run, Stair, best_count, is_proved, stairs};
use crate::numbers::Numbers;

/// A phrase with its arguments put in.
macro_rules! say {
    ($phrase:expr, $($argument:expr),+) => {
        $crate::style::fill($phrase, &[$($argument.to_string()),+])
    };
}
pub(crate) use say;

/// The arguments are not searched for fields, so a user's braces stay braces.
pub(crate) fn fill(phrase: &str, arguments: &[String]) -> String {
    let mut parts = phrase.split('{');
    let mut text = parts.next().unwrap_or_default().to_string();
    for (field, rest) in parts.filter_map(|part| part.split_once('}')) {
        let argument = &arguments[usize::from(field.as_bytes()[0] - b'0')];
        join(
            &mut text,
            match field.get(2..).and_then(|forms| forms.split_once('/')) {
                Some((one, _)) if argument.trim_end() == "1" => one,
                Some((_, many)) => many,
                None => argument,
            },
        );
        join(&mut text, rest);
    }
    text
}

/// Adds text. Chinese phrases set letters and digits off with a space, which Chinese names don't need.
fn join(text: &mut String, more: &str) {
    let is_han = |character: char| ('\u{3400}'..='\u{9fff}').contains(&character);
    let (before, after) = (text.trim_end_matches(' '), more.trim_start_matches(' '));
    if before.ends_with(is_han) && after.starts_with(is_han) {
        text.truncate(before.len());
        return text.push_str(after);
    }
    text.push_str(more);
}

impl Words {
    pub fn disks(&self, count: usize) -> String {
        say!(self.disks, grouped(count))
    }

    pub fn pegs(&self, count: usize) -> String {
        say!(self.pegs, grouped(count))
    }

    pub fn moves(&self, count: impl Into<BigUint>) -> String {
        say!(self.moves, compact(count))
    }

    /// The disks of a call, such as "disks 1–4".
    pub fn span(&self, call: &Call) -> String {
        if call.disks == 1 {
            say!(self.one_disk, call.first)
        } else {
            say!(self.some_disks, call.first, call.last())
        }
    }

    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(self.sentence_gap)
    }

    pub fn clauses(&self, clauses: impl IntoIterator<Item = String>) -> String {
        clauses.into_iter().collect::<Vec<_>>().join(self.clause_gap)
    }

    /// Such as "a, b and c".
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        match items.split_last() {
            Some((last, earlier @ [_, ..])) => {
                [&earlier.join(self.list_gap), self.list_last_gap, last].concat()
            }
            _ => items.join(self.list_gap),
        }
    }

    /// Such as "0, 9 and 24–33".
    pub fn numbers(&self, numbers: &Numbers) -> String {
        self.list(numbers.ranges().iter().flat_map(|&(first, last)| match last - first {
            0 => vec![grouped(first)],
            1 => vec![grouped(first), grouped(last)],
            _ => vec![format!("{}–{}", grouped(first), grouped(last))],
        }))
    }

    /// The caveat that is owed when any of these peg counts has no proof.
    pub fn unproved(&self, pegs: impl IntoIterator<Item = usize>) -> Option<String> {
        pegs.into_iter().any(|pegs| !is_proved(pegs)).then(|| self.best_known.into())
    }

    /// What a run does, in a sentence or two.
    pub fn run(&self, run: &Run) -> String {
        let puzzle = run.puzzle;
        let (disks, pegs, moves) =
            (self.disks(puzzle.disks), self.pegs(puzzle.pegs), self.moves(run.move_count()));
        let (from, to) = (&run.names[puzzle.from], &run.names[puzzle.to]);
        if run.solution().is_none() {
            let fault = run.fault().map(|fault| self.illegal_move(run, fault));
            return self.sentences([say!(self.listed_run, disks, pegs, moves)].into_iter().chain(fault));
        }
        let told = match run.phases() {
            Some([park, ..]) if best_count(puzzle.pegs, puzzle.disks) < run.move_count().into() => {
                say!(self.split_run, disks, from, to, pegs, moves, park.call.disks)
            }
            _ => say!(self.solver_run, disks, from, to, pegs, moves),
        };
        self.sentences([told].into_iter().chain(self.unproved([puzzle.pegs])))
    }

    pub fn phase_names(&self, [park, rest, back]: &[Phase; 3], names: &PegNames) -> [String; 3] {
        let middle = match rest.call.disks {
            1 => say!(self.move_largest, self.span(&rest.call), &names[rest.call.to]),
            _ => say!(self.move_rest, self.span(&rest.call), self.pegs(rest.call.pegs())),
        };
        [
            say!(self.park, self.span(&park.call), &names[park.call.to]),
            middle,
            say!(self.bring_back, self.span(&back.call)),
        ]
    }

    /// A sentence on the three phases and what each costs, where a run has them.
    pub fn phases(&self, run: &Run) -> Option<String> {
        let phases = run.phases()?;
        let named = self.phase_names(&phases, &run.names).into_iter().zip(phases);
        let costs =
            named.map(|(name, phase)| say!(self.phase_cost, name, self.moves(phase.end - phase.start)));
        Some(self.sentences(costs.map(|cost| say!(self.statement, cost))))
    }

    /// Why a move is illegal.
    pub fn reason(&self, fault: Fault, names: &PegNames) -> String {
        match fault.why {
            Illegal::OntoSmaller { disk, smaller } => {
                say!(self.onto_smaller, disk, smaller, &names[fault.to])
            }
            Illegal::NotOnTop { stated, top } => say!(self.not_on_top, stated, top, &names[fault.from]),
            Illegal::SamePeg => say!(self.same_peg, &names[fault.from]),
            Illegal::EmptyPeg | Illegal::NoSuchPeg => say!(self.empty_peg, &names[fault.from]),
        }
    }

    pub fn illegal_move(&self, run: &Run, fault: Fault) -> String {
        say!(self.illegal_move, grouped(run.end()), self.reason(fault, &run.names))
    }

    /// What each peg holds.
    pub fn board(&self, board: &Board, names: &PegNames) -> String {
        let pegs = (0..board.pegs()).map(|peg| {
            let disks: Vec<_> = board.stack(peg).map(|disk| (disk as u128, disk as u128)).collect();
            if disks.is_empty() {
                say!(self.peg_empty, &names[peg])
            } else {
                say!(self.peg_holds, &names[peg], self.numbers(&Numbers::new(disks)))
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
                grouped(1u32 << stair.exponent)
            } else {
                format!("2{}", raised(stair.exponent))
            };
            format!("{}\u{a0}×\u{a0}{power}", grouped(stair.taken))
        };
        format!(
            "{} =\u{a0}{}",
            self.sum(&stairs(pegs, disks).collect::<Vec<_>>(), term),
            self.moves(best_count(pegs, disks))
        )
    }
}

#[cfg(test)]
mod tests {
    use crate::style::ENGLISH;

    #[test]
    fn phrases_agree_in_number_and_leave_arguments_alone() {
        assert_eq!([ENGLISH.moves(1u8), ENGLISH.moves(1000u32)], ["1 move", "1,000 moves"]);
        assert_eq!(say!("{0:level/levels} {0}", "1 and 3"), "levels 1 and 3");
        assert_eq!(say!("{0} {1}", "{1}", "b"), "{1} b");
    }
}
