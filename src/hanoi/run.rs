//! What figures draw from: a sequence of moves, whether the solver's or somebody's own.

use super::{Board, Call, Fault, Move, PegNames, Puzzle, Record, Solution};

#[derive(Debug, Clone)]
enum Source {
    Solver(Solution),
    List(Box<Record>),
}

/// One of the three top-level parts of a solution.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Phase {
    pub call: Call,
    /// The steps before its first move and after its last.
    pub start: u128,
    pub end: u128,
}

/// Moves on named pegs. Step s is the board after move s, and step 0 is the start.
#[derive(Debug, Clone)]
pub(crate) struct Run {
    pub puzzle: Puzzle,
    pub names: PegNames,
    source: Source,
}

impl Run {
    pub fn solved(solution: Solution, names: PegNames) -> Self {
        Self { puzzle: solution.puzzle(), names, source: Source::Solver(solution) }
    }

    /// `record` starts from `puzzle.start()`.
    pub fn recorded(puzzle: Puzzle, names: PegNames, record: Record) -> Self {
        Self { puzzle, names, source: Source::List(Box::new(record)) }
    }

    /// The recursion behind the moves, when they are the solver's.
    pub fn solution(&self) -> Option<&Solution> {
        match &self.source {
            Source::Solver(solution) => Some(solution),
            Source::List(_) => None,
        }
    }

    /// The stored moves, when they are somebody's own.
    pub fn record(&self) -> Option<&Record> {
        match &self.source {
            Source::Solver(_) => None,
            Source::List(record) => Some(record),
        }
    }

    /// The number of legal moves.
    pub fn len(&self) -> u128 {
        match &self.source {
            Source::Solver(solution) => solution.move_count(),
            Source::List(record) => record.len() as u128,
        }
    }

    /// The illegal move that follows the legal ones.
    pub fn fault(&self) -> Option<Fault> {
        self.record()?.fault()
    }

    /// The last step that can be drawn: a fault counts as one.
    pub fn end(&self) -> u128 {
        self.len() + u128::from(self.fault().is_some())
    }

    /// The fault, if `step` is the step that draws it.
    pub fn fault_at(&self, step: u128) -> Option<Fault> {
        self.fault().filter(|_| step > self.len())
    }

    /// The board at a step. A fault leaves it as it was.
    pub fn board_at(&self, step: u128) -> Board {
        let step = step.min(self.len());
        match &self.source {
            Source::Solver(solution) => solution.board_at(step).expect("the step is within the run"),
            Source::List(record) => record.board_at(step as usize),
        }
    }

    /// The legal moves that follow a step.
    pub fn moves_after(&self, step: u128) -> Box<dyn Iterator<Item = Move> + '_> {
        match &self.source {
            Source::Solver(solution) => Box::new(solution.moves_after(step)),
            Source::List(record) => Box::new(record.moves_after(step.min(self.len()) as usize)),
        }
    }

    /// The legal move that led to a step.
    pub fn move_to(&self, step: u128) -> Option<Move> {
        self.moves_after(step.checked_sub(1)?).next()
    }

    /// Park, move the rest and bring back, when the moves are the solver's on two disks or more.
    pub fn phases(&self) -> Option<[Phase; 3]> {
        let solution = self.solution()?;
        let mut end = 0;
        Some(solution.parts(&solution.root())?.map(|call| {
            let start = end;
            end += solution.length(&call);
            Phase { call, start, end }
        }))
    }
}
