//! One way in which a file writes a move, and how likely it is that some lines are moves in it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::columns::{Column, Columns, Value};
use super::fit::{self, Opening};
use super::lexicon::{self, Label};
use super::roles;
use super::shape::{Part, Pattern, Role, Shape};
use super::token::{Grouping, Tokens};

/// The brackets and dots before a move's numbers, which tell `1 3` from a board's `[1, 3]` or a time's `1.3`.
type Looks = Vec<(Option<char>, bool)>;

/// One way in which a file writes a move.
pub(super) struct Wording {
    pub shape: Shape,
    /// The places in it of the two pegs, and the names that they take.
    pub places: [usize; 2],
    pub pegs: Vec<Value>,
    looks: Option<Looks>,
    pub is_directed: bool,
}

/// A line, or the start of a long one.
pub(super) struct Sample {
    pub tokens: Tokens,
    pub goes_on: bool,
}

fn looks(shape: &Shape, tokens: &Tokens, start: usize) -> Looks {
    let look = |place: usize| {
        let gap = tokens.list[start + place].gap;
        (gap.opener, shape.is_bare() && place > 0 && gap.dot && !gap.space)
    };
    shape.slots().filter(|&place| place > 0 || shape.is_bare()).map(look).collect()
}

impl Wording {
    /// The tokens of a line that are moves. A title or a key has the shape of one, and names no peg.
    pub fn moves(&self, tokens: &Tokens, goes_on: bool) -> Option<(Range<usize>, Opening)> {
        let (moves, opening) = fit::moves(&self.shape, tokens, goes_on)?;
        let is_peg = |place: &usize| self.pegs.iter().any(|peg| peg.key == tokens.key(moves.start + place));
        let last = moves.end - self.shape.parts.len();
        let looks_right = self.looks.as_ref().is_none_or(|usual| *usual == looks(&self.shape, tokens, last));
        (self.places.iter().any(is_peg) && looks_right).then_some((moves, opening))
    }
}

/// What a shape makes of the start of a file.
pub(super) struct Trial {
    pub wording: Wording,
    pub columns: Columns,
    roles: Vec<Role>,
    /// The lines that it reads.
    lines: usize,
}

impl Trial {
    pub fn new(shape: Shape, samples: &[Sample], pattern: Option<&Pattern>) -> Option<Self> {
        let mut found = Vec::new();
        for Sample { tokens, goes_on } in samples {
            // A header such as "to,from" has the shape of a move between two words.
            let is_header = || {
                roles::header(tokens)
                    .is_some_and(|cells| cells.len() == tokens.len() && !cells.contains(&Role::Ignored))
            };
            let moves = fit::moves(&shape, tokens, *goes_on)
                .filter(|moves| moves.1 != Opening::Caption || found.is_empty());
            if let Some((moves, _)) = moves.filter(|_| !found.is_empty() || !is_header()) {
                let cut_off = if *goes_on && moves.len() > shape.parts.len() { shape.parts.len() } else { 0 };
                found.push((
                    looks(&shape, tokens, moves.end - shape.parts.len()),
                    tokens,
                    moves.start..moves.end - cut_off,
                ));
            }
        }
        let gathered = |usual: Option<&Looks>| {
            let mut columns = Columns::new(&shape);
            let alike: Vec<_> =
                found.iter().filter(|line| usual.is_none_or(|usual| *usual == line.0)).collect();
            for (_, tokens, moves) in &alike {
                moves.clone().step_by(shape.parts.len()).for_each(|start| columns.push(tokens, start));
            }
            (columns, alike.len())
        };
        let mut tally = BTreeMap::new();
        found.iter().for_each(|line| *tally.entry(&line.0).or_insert(0) += 1);
        let usual = tally.into_iter().max_by_key(|&(_, count)| count)?.0;
        let has_names =
            gathered(None).0.list.iter().filter(|column| !column.numeric && column.varies()).count() > 1;
        let looks = (!has_names).then(|| usual.clone());
        let (columns, lines) = gathered(looks.as_ref());
        let (roles, is_directed) = match pattern {
            Some(pattern) => (pattern.roles.clone(), true),
            None => roles::assign(&shape, &columns, None).map(|reading| (reading.roles, reading.directed))?,
        };
        let [from, to] = [Role::From, Role::To]
            .map(|role| Some(&columns.list[roles.iter().position(|&own| own == role)?]));
        let (from, to) = from.zip(to).filter(|(from, to)| !from.overflowed && !to.overflowed)?;
        let looks = looks.filter(|_| from.numeric);
        let wording =
            Wording { places: [from.place, to.place], pegs: pegs(from, to), shape, looks, is_directed };
        Some(Self { wording, columns, roles, lines })
    }

    fn with_role(&self, wanted: Role) -> impl Iterator<Item = &Column> {
        self.columns
            .list
            .iter()
            .zip(&self.roles)
            .filter(move |(_, role)| **role == wanted)
            .map(|(column, _)| column)
    }

    fn has_word(&self, label: Label) -> bool {
        self.wording.shape.words().any(|word| lexicon::label(word) == Some(label))
    }

    /// Whether every line has the same several disks, as in "moving 3 disks". A number that varies may be a disk's.
    fn moves_several(&self) -> bool {
        self.columns.list.iter().any(|column| {
            let next = self.wording.shape.parts.get(column.place + 1);
            let counts =
                matches!(next, Some(Part::Fixed(word)) if lexicon::label(word) == Some(Label::Disks));
            counts && column.numeric && !column.varies() && column.highest() > 1 && self.columns.rows > 2
        })
    }

    /// Whether it is one line over and over, as a trace may be.
    fn is_constant(&self) -> bool {
        self.columns.rows > 2
            && !self.with_role(Role::From).chain(self.with_role(Role::To)).any(Column::varies)
    }

    /// Whether a further field names pegs, as in a call or a board.
    fn has_third_peg(&self) -> bool {
        let is_peg = |value: &Value| self.wording.pegs.iter().any(|peg| peg.key == value.key);
        let is_names = |column: &Column| {
            !column.numeric && (column.varies() || !self.wording.is_directed && self.columns.rows == 1)
        };
        let is_third =
            |column: &Column| column.values.iter().all(|value| is_peg(value) || value.key.len() == 1);
        let is_other_number = |column: &Column| {
            let mut pegs = self.with_role(Role::From).chain(self.with_role(Role::To));
            column.varies() && column.values.iter().all(is_peg) && pegs.all(|peg| peg.agreements(column) == 0)
        };
        self.with_role(Role::Ignored)
            .any(|column| is_names(column) && is_third(column) || is_other_number(column))
    }

    /// Whether these are moves at all, and not a heading, prose, boards, calls or a table of numbers.
    pub fn is_plausible(&self, samples: &[Sample], grouping: &Grouping) -> bool {
        let (Wording { shape, pegs, is_directed, .. }, rows) = (&self.wording, self.columns.rows);
        let Some((from, to)) = self.with_role(Role::From).zip(self.with_role(Role::To)).next() else {
            return false;
        };
        let is_task = self.has_word(Label::Task) || self.has_word(Label::Disks);
        let is_constant = self.is_constant();
        let mut words = self.with_role(Role::Ignored).filter(|column| !column.numeric && column.varies());

        let is_stray = rows <= 2
            && (samples.len() > if *is_directed { 8 } else { 3 } * rows || !is_directed && !shape.is_bare());
        let has_chevron = shape.parts[0] == Part::Fixed(">".into());
        let is_heading = rows == 1
            && (has_chevron || self.has_word(Label::Task) || is_task && self.has_word(Label::Filler));
        let is_call = is_task && is_constant
            || self.moves_several()
            || self.has_third_peg() && (is_task || !is_directed);
        // Pegs come up again and again, as the words of prose and the numbers of a table do not.
        let are_letters = pegs.iter().all(|peg| peg.key.chars().count() == 1);
        let is_scattered =
            from.keys().union(&to.keys()).count() > rows * 2 / 3 + 2 && !(*is_directed && are_letters);
        let is_unexplained = match is_directed {
            // Two verbs are two wordings, of which one may be a call.
            true => words.any(|column| rows > 3 && column.place == 0 && column.values.len() == 2),
            false => words.next().is_some() || is_constant || from.agreements(to) * 4 > rows,
        };
        // Several moves in a row, of which some pegs happen to agree, are not one move.
        let fixes_peg = !is_directed && shape.words().any(|word| pegs.iter().any(|peg| peg.key == word));
        let is_board = !is_directed && from.numeric && self.is_board(from, to, samples, grouping);
        // The letters of "OK" are no pegs, and nor are both "rod A" and "A".
        let is_far_fetched = match grouping {
            Grouping::Plain => false,
            Grouping::Split(_) => {
                pegs.len() < 3 && !pegs.iter().all(|peg| "abcdxyz01234甲乙丙丁".contains(&peg.key))
            }
            Grouping::Joined(_) => pegs
                .iter()
                .any(|long| pegs.iter().any(|short| long.key != short.key && long.key.ends_with(&short.key))),
        };
        !(is_stray
            || is_heading
            || is_call
            || is_scattered
            || is_unexplained
            || fixes_peg
            || is_board
            || is_far_fetched)
    }

    /// Whether bare numbers are too few of the file's to be its moves, or one move that may as well be a
    /// count or a stack of disks.
    fn is_board(&self, from: &Column, to: &Column, samples: &[Sample], grouping: &Grouping) -> bool {
        let has_number = |Sample { tokens, .. }: &&Sample| {
            let is_told = [Label::Task, Label::Total, Label::Disks]
                .iter()
                .any(|&label| tokens.has(0..tokens.len(), label));
            !is_told && (0..tokens.len()).any(|index| tokens.is_number(index))
        };
        let is_flat_list = self.wording.looks.iter().flatten().any(|look| look.0 == Some('['))
            && samples.iter().all(|sample| sample.tokens.text.matches('[').count() < 2);
        let is_stack = is_flat_list && (self.columns.list.len() > 2 || from.highest() > to.highest());
        let is_first_move = self.columns.list.len() <= 4
            && self.columns.list.iter().all(|column| column.place >= from.place || column.highest() <= 1);
        self.lines * 2 + 1 < samples.iter().filter(has_number).count()
            || self.columns.rows == 1 && (is_stack || !is_first_move || *grouping != Grouping::Plain)
    }

    /// How much it explains. A shape that is seen once has shown little, however long it is.
    pub fn score(&self) -> f64 {
        let shape = &self.wording.shape;
        let is_tight = |column: &&Column| {
            column.numeric || column.values.iter().all(|value| lexicon::is_peg_word(&value.key))
        };
        let weight =
            2 * shape.words().count().min(3) + 2 + self.columns.list.iter().filter(is_tight).count().min(3);
        let is_call = self.has_word(Label::Disks) || self.has_word(Label::Task) || self.has_third_peg();
        let unexplained = self.with_role(Role::Ignored).filter(|column| column.varies()).count();
        let numbers = self.wording.pegs.iter().filter(|peg| peg.key.parse::<i64>().is_ok()).count();
        let is_mixed = numbers > 1 && self.wording.pegs.len() - numbers > 1;
        let factors = [
            (self.wording.is_directed, if self.columns.rows > 2 { 8.0 } else { 3.0 }),
            (is_call || self.is_constant() || is_mixed, 0.05),
            (shape.is_bare() && shape.repeats, 0.5),
        ];
        let plain = (self.columns.rows as f64 - 0.8) * weight as f64 * 0.7f64.powi(unexplained as i32);
        factors.iter().filter(|factor| factor.0).fold(plain, |score, factor| score * factor.1)
    }
}

/// The names in two columns, but for a row that shares none with any other.
fn pegs(from: &Column, to: &Column) -> Vec<Value> {
    let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
    let rows = 0..from.rows.len();
    rows.clone()
        .flat_map(|row| [from.key(row), to.key(row)])
        .for_each(|key| *uses.entry(key).or_default() += 1);
    for row in rows.clone().filter(|_| rows.len() > 3) {
        if [from, to].iter().all(|column| uses.get(column.key(row)) == Some(&1)) {
            uses.retain(|&key, _| key != from.key(row) && key != to.key(row));
        }
    }
    from.values
        .iter()
        .chain(&to.values)
        .filter(|value| uses.remove(value.key.as_str()).is_some())
        .cloned()
        .collect()
}
