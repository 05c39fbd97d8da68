//! The puzzle that the settings describe: its size, its runs and their steps.

use std::fmt::Display;
use std::path::Path;
use std::slice;

use super::{Resolver, Subject};
use crate::error::{Result, refuse};
use crate::hanoi::{PegNames, Puzzle, Run, Searches};
use crate::limits::{self, Limit};
use crate::numbers::Numbers;
use crate::request::Key;
use crate::request::judging::{Reader, STANDARD_INPUT};
use crate::selection::Selection;
use crate::style::Words;
use crate::verify::Judge;

pub(in crate::request) const USUAL_PEGS: usize = 3;
const USUAL_DISKS: usize = 4;

impl Subject {
    pub(super) fn sized(pegs: impl Display, disks: impl Display) -> Self {
        let plural = if disks.to_string() == "1" { "" } else { "s" };
        Self { name: format!("{pegs}-pegs-{disks}-disk{plural}"), ..Self::default() }
    }

    pub(super) fn levels(levels: &Numbers) -> Self {
        Self { name: format!("levels-{levels}"), ..Self::default() }
    }
}

impl Resolver<'_> {
    /// The one value of an option that can also take a list.
    fn single(&self, key: Key, given: Option<Numbers>, limit: Limit) -> Result<Option<usize>> {
        let Some(numbers) = given else { return Ok(None) };
        if numbers.after_first() > 0 {
            let error = refuse!(
                "`{}` takes one number for {key} here", self.command.name();
                "lists are for charts, tables and races between the solver's own runs"
            );
            return Err(error.clashing(&[key]));
        }
        // Any smaller number is left for the figure's own limit to refuse.
        usize::try_from(numbers.first()).map(Some).or_else(|_| limit.check(numbers.first()).map(|()| None))
    }

    fn given_pegs(&self) -> Result<Option<usize>> {
        self.single(Key::Pegs, self.settings.pegs(), limits::COUNTED_PEGS)
    }

    fn given_disks(&self) -> Result<Option<usize>> {
        self.single(Key::Disks, self.settings.disks().map(|disks| disks.numbers), limits::COUNTED_DISKS)
    }

    /// The pegs and disks of a command that takes one puzzle.
    pub(super) fn size(&self) -> Result<(usize, usize)> {
        let named = self.settings.peg_names().map_or(0, |names| names.all().len());
        Ok((self.given_pegs()?.unwrap_or(named.max(USUAL_PEGS)), self.given_disks()?.unwrap_or(USUAL_DISKS)))
    }

    /// The pegs and disks of a chart or table, in place of its usual ones.
    pub(super) fn sizes(&self, usual_pegs: &Numbers, usual_disks: &Numbers) -> (Numbers, Numbers) {
        let pegs = self.settings.pegs().unwrap_or_else(|| usual_pegs.clone());
        (pegs, self.settings.disks().map_or_else(|| usual_disks.clone(), |disks| disks.numbers))
    }

    /// The solver's run, or that of the input.
    pub(super) fn run(&self) -> Result<Run> {
        let Some(path) = self.settings.input() else {
            let (pegs, disks) = self.size()?;
            let puzzle = Puzzle::new(pegs, disks)?;
            return self.solve(puzzle, &self.names(pegs)?, self.settings.split());
        };
        let played = self.reader()?.play(&self.inputs.path(&path), &mut Searches::default());
        played.map(|played| played.run).map_err(|error| {
            let line = error.line().map_or(String::new(), |line| format!(":{line}"));
            error.within(format_args!("{}{line}", path.display())).about(Key::Input)
        })
    }

    /// One run, or one for each number of pegs in a race.
    pub(super) fn racers(&self) -> Result<Vec<Run>> {
        let pegs = match self.settings.pegs() {
            Some(pegs) if pegs.after_first() > 0 && !self.settings.has(Key::Input) => pegs,
            _ => return Ok(vec![self.run()?]),
        };
        limits::BOARD_PEGS.check(pegs.last())?;
        let (names, disks) = (self.names(pegs.last() as usize)?, self.given_disks()?.unwrap_or(USUAL_DISKS));
        // Three pegs allow only one split, which would leave a race no other.
        let split = |pegs| if pegs > 3 { self.settings.split() } else { None };
        let racer =
            |pegs| self.solve(Puzzle::new(pegs, disks)?, &PegNames::new(&names.all()[..pegs])?, split(pegs));
        pegs.to_vec().into_iter().map(racer).collect()
    }

    fn names(&self, pegs: usize) -> Result<PegNames> {
        let names = self.settings.peg_names().unwrap_or_else(|| PegNames::letters(pegs));
        names.check_count(pegs)?;
        Ok(names)
    }

    fn solve(&self, puzzle: Puzzle, names: &PegNames, split: Option<usize>) -> Result<Run> {
        let peg = |key: Key, name: Option<String>, usual: usize| {
            name.map_or(Ok(usual), |name| names.find(&name).map_err(|error| error.clashing(&[key])))
        };
        let from = peg(Key::From, self.settings.from(), puzzle.from)?;
        let puzzle = puzzle.between(from, peg(Key::To, self.settings.to(), puzzle.to)?)?;
        let run = match split {
            Some(split) => Run::solve_with_split(puzzle, split)?,
            None => Run::solve(puzzle),
        };
        run.peg_names(names.all())
    }

    /// How move lists are to be read.
    pub(super) fn reader(&self) -> Result<Reader> {
        let settings = self.settings;
        let judge = Judge {
            pegs: self.given_pegs()?,
            disks: self.given_disks()?,
            names: settings.peg_names(),
            from: settings.from(),
            to: settings.to(),
            pattern: settings.pattern(),
        };
        judge.check()?;
        Ok(Reader { judge, encoding: settings.encoding().unwrap_or(encoding_rs::UTF_8) })
    }

    /// The steps that were chosen, if any, of runs whose last step is `end`.
    pub(super) fn steps(&self, end: u128) -> Option<Selection> {
        self.settings.steps().map(|steps| Selection::of(steps.ending_at(end)))
    }

    pub(super) fn subject(&self, run: &Run) -> Subject {
        self.subject_of_race(slice::from_ref(run))
    }

    /// Names a figure after its input or its puzzles, and notes a fault among the steps that it shows.
    pub(super) fn subject_of_race(&self, racers: &[Run]) -> Subject {
        let (first, input) = (&racers[0], self.settings.input());
        let last_shown =
            self.settings.steps().map_or(first.end(), |steps| steps.ending_at(first.end()).last());
        let fault = first.fault_at(last_shown).map(|fault| Words::english().illegal_move(first, fault));
        match input.as_deref().and_then(Path::file_stem) {
            Some(stem) if stem != STANDARD_INPUT => {
                Subject { name: stem.to_string_lossy().replace('.', "-"), fault, warnings: Vec::new() }
            }
            _ => {
                let pegs: Vec<_> = racers.iter().map(|run| run.puzzle.pegs.to_string()).collect();
                Subject { fault, ..Subject::sized(pegs.join("-"), first.puzzle.disks) }
            }
        }
    }
}
