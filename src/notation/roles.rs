//! What each slot of a shape means, from its label, its values and fixed conventions.

use std::collections::BTreeSet;

use super::columns::{Column, Columns};
use super::lexicon::{self, Label, direction};
use super::shape::{Part, Role, Shape};
use super::token::{Kind, Tokens};
use crate::limits;

pub(super) struct Reading {
    /// A role for each column.
    pub roles: Vec<Role>,
    /// Another reading, as good, that gives other moves.
    pub rival: Option<Vec<Role>>,
    /// Whether an arrow or a word says which peg is which.
    pub directed: bool,
}

/// The roles that the cells of a table's header name, if a unit is one.
pub(super) fn header(tokens: &Tokens) -> Option<Vec<Role>> {
    let count = tokens.list.len();
    let marked = tokens.list.iter().skip(1).any(|token| token.gap.mark);
    let mut cells: Vec<Role> = Vec::new();
    for (index, token) in tokens.list.iter().enumerate().take(40) {
        if index == 0 || token.gap.mark || !marked && token.gap.space {
            cells.push(Role::Ignored);
        }
        let role = match (tokens.label(index), tokens.key(index)) {
            _ if token.kind != Kind::Word => return None,
            (Some(Label::From), _) | (_, "start") => Role::From,
            (Some(Label::To), _) | (_, "end") => Role::To,
            (Some(Label::Disk | Label::Disks), _) | (_, "n") => Role::Disk,
            (Some(Label::Step), _) => Role::Step,
            _ => continue,
        };
        cells.last_mut().filter(|cell| **cell == Role::Ignored).into_iter().for_each(|cell| *cell = role);
    }
    let once = |role| cells.iter().filter(|&&cell| cell == role).count() == 1;
    let names_pegs = (0..count).any(|index| tokens.key(index).len() == 1 && tokens.key(index) != "n");
    (once(Role::From) && once(Role::To) && !names_pegs).then_some(cells)
}

pub(super) fn assign(shape: &Shape, columns: &Columns, header: Option<&[Role]>) -> Option<Reading> {
    let slots = Slots { shape, columns };
    let count = columns.list.len();
    // A table's first column may be an index that has no heading.
    if let Some(cells) =
        header.filter(|cells| shape.is_bare() && (cells.len()..=cells.len() + 1).contains(&count))
    {
        let roles: Vec<_> =
            std::iter::repeat_n(Role::Step, count - cells.len()).chain(cells.iter().copied()).collect();
        let usable = |(role, column): (Role, &Column)| {
            if role == Role::Disk && !column.numeric { Role::Ignored } else { role }
        };
        return Some(Reading {
            roles: roles.into_iter().zip(&columns.list).map(usable).collect(),
            rival: None,
            directed: true,
        });
    }
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| [first, second]));
    let mut scored: Vec<_> = pairs.filter_map(|pair| Some((slots.as_pegs(pair)?, pair))).collect();
    scored.sort_by_key(|&(score, _)| -score);
    let &(best, pair) = scored.first()?;
    let backwards = header.is_some_and(|cells| {
        cells.iter().rfind(|&&cell| matches!(cell, Role::From | Role::To)) == Some(&Role::From)
    });
    let mut readings = (scored.iter().take_while(|&&(score, _)| score == best))
        .flat_map(|&(_, pair)| slots.readings(pair, backwards && shape.is_bare() || slots.is_reversed(pair)));
    let roles = readings.next()?;
    // Convention alone must not blame a list for moves that go nowhere, if other fields have none.
    let go_nowhere = |[a, b]: [usize; 2]| columns.list[a].agreements(&columns.list[b]) > 0;
    let is_doubtful = go_nowhere(pair) && !slots.is_directed(pair) && columns.list[pair[0]].numeric;
    let others = scored.iter().filter(|other| is_doubtful && other.0 + 4 > best && !go_nowhere(other.1));
    let rival = readings
        .chain(others.flat_map(|other| slots.readings(other.1, false)))
        .find(|other| slots.differ(&roles, other));
    Some(Reading {
        roles,
        rival,
        directed: slots
            .between(pair)
            .chain(slots.before(pair[0]).take(3))
            .any(|word| direction(word).is_some()),
    })
}

struct Slots<'a> {
    shape: &'a Shape,
    columns: &'a Columns,
}

impl Slots<'_> {
    fn column(&self, index: usize) -> &Column {
        &self.columns.list[index]
    }

    /// The word at a place of the shape, if it is the same in every move.
    fn word(&self, place: usize) -> Option<&str> {
        match self.shape.parts.get(place)? {
            Part::Fixed(word) => Some(word),
            _ => {
                let column = self.columns.list.iter().find(|column| column.place == place)?;
                (!column.numeric && !column.varies()).then(|| column.key(0))
            }
        }
    }

    /// The constant words on one side of a column, nearest first.
    fn before(&self, index: usize) -> impl Iterator<Item = &str> {
        (0..self.column(index).place).rev().map_while(|place| self.word(place))
    }

    fn after(&self, index: usize) -> impl Iterator<Item = &str> {
        (self.column(index).place + 1..).map_while(|place| self.word(place))
    }

    fn between(&self, [first, second]: [usize; 2]) -> impl DoubleEndedIterator<Item = &str> {
        (self.column(first).place + 1..self.column(second).place).filter_map(|place| self.word(place))
    }

    /// Whether a number is called a disk, a step or something else. English puts the word first and
    /// Chinese puts it last, so a word between two numbers goes by its script.
    fn label(&self, index: usize) -> Option<Label> {
        if self.is_one_of_three(index) {
            return None;
        }
        let nearest = |words: &mut dyn Iterator<Item = &str>| {
            let word = words.take(4).find(|word| lexicon::label(word) != Some(Label::Filler))?;
            let label = match lexicon::label(word)? {
                Label::Disk | Label::Disks => Label::Disk,
                label @ (Label::Step | Label::Other) => label,
                _ => return None,
            };
            Some((label, word.starts_with(|first| first >= '\u{3000}')))
        };
        let side = |words: &mut dyn Iterator<Item = &str>| {
            words.take(4).all(|word| {
                lexicon::label(word).is_some_and(|label| direction(word).is_none() && label != Label::Total)
            })
        };
        let numeric = |other: Option<usize>| {
            other.and_then(|other| self.columns.list.get(other)).is_some_and(|column| column.numeric)
        };
        let shared_before = numeric(index.checked_sub(1)) && side(&mut self.before(index));
        let shared_after = numeric(Some(index + 1)) && side(&mut self.after(index));
        let earlier = nearest(&mut self.before(index))
            .filter(|&(_, eastern)| !(eastern && shared_before && self.claims_next_word(index - 1)));
        let later = nearest(&mut self.after(index)).filter(|&(_, eastern)| eastern || !shared_after);
        match (earlier, later) {
            (_, Some((label, true))) | (Some((label, _)), _) | (_, Some((label, _))) => Some(label),
            _ => None,
        }
    }

    /// Whether a number and two others are 1, 2 and 3 in some order in every move. They are then all pegs.
    fn is_one_of_three(&self, index: usize) -> bool {
        let (ours, all) = (self.column(index), &self.columns.list);
        let is_apart = |a: &Column, b: &Column| a.place != b.place && !b.overflowed && a.agreements(b) == 0;
        let is_third = |a: &Column, b: &Column| {
            is_apart(ours, b)
                && is_apart(a, b)
                && [ours, a, b].iter().flat_map(|one| one.keys()).collect::<BTreeSet<_>>().len() == 3
        };
        self.columns.rows > 3
            && ours.values.len() <= 3
            && all.iter().any(|a| is_apart(ours, a) && all.iter().any(|b| is_third(a, b)))
    }

    /// Whether a number is tied to what follows it, as in 第1步 and 1号盘.
    fn claims_next_word(&self, index: usize) -> bool {
        let mut words = self.after(index).map(lexicon::label);
        matches!(
            (words.next(), words.next()),
            (Some(Some(Label::Filler)), _) | (Some(Some(Label::Step)), None)
        )
    }

    fn counts_up(&self, index: usize) -> bool {
        let (column, rows) = (self.column(index), self.columns.rows);
        // Each of several runs may count from the start.
        let counts_runs =
            column.counts + column.restarts == rows && column.highest() > 4 && column.restarts * 2 < rows;
        column.numeric && rows > 1 && (column.rises == rows - 1 || counts_runs)
    }

    /// How well two columns would do as the pegs, or nothing if they can't be.
    fn as_pegs(&self, pair: [usize; 2]) -> Option<i32> {
        let rows = self.columns.rows;
        let [a, b] = pair.map(|index| self.column(index));
        let (ours, theirs) = (a.keys(), b.keys());
        let known = match (a.numeric, b.numeric) {
            (true, true) => a.highest().max(b.highest()) <= limits::BOARD_PEGS.most,
            (false, false) => lexicon::are_pegs_of_one_kind(ours.union(&theirs).copied()),
            _ => false,
        };
        let shared = !ours.is_disjoint(&theirs);
        let counter = rows > 2
            && pair.iter().any(|&index| self.counts_up(index))
            && (rows > 11 || (rows > 3 || self.columns.list.len() > 2) && !self.is_directed(pair));
        if a.overflowed || b.overflowed || counter || !(shared || known) {
            return None;
        }
        let same = a.agreements(b);
        let one_set = ours == theirs && ours.len() > 2;
        let bare = |index: &usize| {
            self.column(*index).numeric
                && self.label(*index).is_none()
                && !(rows > 2 && (self.counts_up(*index) || !self.column(*index).varies()))
        };
        let last_two = (0..self.columns.list.len()).rev().filter(bare).take(2).eq([pair[1], pair[0]]);
        let arrows = |pair| self.between(pair).any(|word| word == ">");
        let around_disk = (pair[0] + 1..pair[1])
            .any(|disk| self.column(disk).numeric && arrows([pair[0], disk]) && arrows([disk, pair[1]]));
        let each = |index: usize| {
            let column = self.column(index);
            let is_label = !column.varies() && direction(column.key(0)).is_some();
            3 * i32::from(column.varies() && rows > 2)
                - 4 * i32::from(is_label)
                - 8 * i32::from(column.numeric && self.label(index).is_some())
        };
        let evidence = [
            (!a.numeric && !b.numeric && (rows <= 2 || a.varies() || b.varies()), 7),
            (self.is_directed(pair), 4),
            (around_disk, 9),
            (self.before(pair[0]).take(3).any(|word| direction(word).is_some()), 2),
            (one_set && (same == 0 || last_two), 2),
            (last_two || !a.numeric && shared, 1),
            (same == rows, -6),
        ];
        Some(
            each(pair[0])
                + each(pair[1])
                + evidence.iter().filter(|sign| sign.0).map(|sign| sign.1).sum::<i32>(),
        )
    }

    /// Whether a word of direction, and nothing that varies, stands between two columns.
    fn is_directed(&self, pair: [usize; 2]) -> bool {
        let constant = (pair[0] + 1..pair[1]).all(|index| self.word(self.column(index).place).is_some());
        // A "from" between them belongs to the later alone, unless a "to" stands before the earlier.
        let after_to = || self.before(pair[0]).take(4).find_map(direction) == Some(Label::To);
        let joins = |word: &str| {
            direction(word).is_some_and(|label| label != Label::From || word == "<" || after_to())
        };
        constant && self.between(pair).any(joins)
    }

    /// Whether labels overrule the convention that the earlier peg is the one left.
    fn is_reversed(&self, pair: [usize; 2]) -> bool {
        let middle = self.between(pair).rev().find(|word| direction(word).is_some());
        let opening = self.before(pair[0]).take(4).find_map(direction);
        let closing = self.after(pair[1]).take(4).find_map(direction);
        match middle.and_then(direction) {
            Some(Label::From) => {
                middle == Some("<") || opening != Some(Label::From) && closing != Some(Label::To)
            }
            Some(Label::ToAfter) => closing == Some(Label::FromAfter),
            _ => false,
        }
    }

    /// A reading for each column that could be the disk, once the pegs are known.
    fn readings(&self, pair: [usize; 2], reversed: bool) -> Vec<Vec<Role>> {
        let count = self.columns.list.len();
        let numbers = || (0..count).filter(|index| !pair.contains(index) && self.column(*index).numeric);
        let mut disks: Vec<_> = numbers()
            .filter(|&index| self.label(index) == Some(Label::Disk) && !self.is_quantity(index))
            .collect();
        if disks.len() > 1 {
            disks.retain(|&index| {
                !self.counts_up(index) && self.column(index).varies() || self.columns.rows == 1
            });
        }
        if disks.is_empty() {
            disks = numbers()
                .filter(|&index| {
                    self.label(index).is_none()
                        && self.looks_like_disks(index)
                        && !self.is_one_of_three(index)
                })
                .collect();
        }
        let reading = |disk: Option<usize>| {
            let role = |index| match index {
                _ if pair.contains(&index) => {
                    if (index == pair[0]) == reversed {
                        Role::To
                    } else {
                        Role::From
                    }
                }
                _ if Some(index) == disk => Role::Disk,
                _ if self.counts_up(index) || self.label(index) == Some(Label::Step) => Role::Step,
                _ => Role::Ignored,
            };
            (0..count).map(role).collect()
        };
        // In a list of one move, a step and a disk can't be told apart, and the later is the disk.
        let choices = if self.columns.rows == 1 { &disks[disks.len().saturating_sub(1)..] } else { &disks };
        if choices.is_empty() {
            vec![reading(None)]
        } else {
            choices.iter().map(|&disk| reading(Some(disk))).collect()
        }
    }

    /// Whether a number says how many disks there are or move, as in "move 1 disk", and not which.
    fn is_quantity(&self, index: usize) -> bool {
        let follows = self.after(index).next();
        let counts = follows.is_some_and(|word| {
            "个個枚块塊".contains(word) || matches!(lexicon::label(word), Some(Label::Disk | Label::Disks))
        });
        !self.column(index).varies()
            && (counts || self.before(index).next().and_then(lexicon::label) == Some(Label::Disks))
    }

    fn looks_like_disks(&self, index: usize) -> bool {
        let column = self.column(index);
        let drifts = self.columns.rows > 8 && column.varies() && column.rises.min(column.falls) == 0;
        let constant = !column.varies() && column.values[0].spelling != "1";
        column.highest() <= limits::BOARD_DISKS.most && !self.counts_up(index) && !drifts && !constant
    }

    /// Whether two readings give different moves.
    fn differ(&self, one: &[Role], other: &[Role]) -> bool {
        [Role::From, Role::To, Role::Disk].into_iter().any(|role| {
            match [one, other].map(|roles| roles.iter().position(|&given| given == role)) {
                [Some(a), Some(b)] => a != b && self.column(a).agreements(self.column(b)) < self.columns.rows,
                [a, b] => a != b,
            }
        })
    }
}
