//! The moves in one wording, from their columns to disks and pegs.

use super::columns::{Column, Columns, Value};
use super::listing::{Row, place_in};
use super::roles;
use super::shape::{Pattern, Role, Shape};
use super::token::{Gap, Tokens};
use crate::error::{Arg, Error, Result, refuse};
use crate::{limits, markup};

pub(super) fn no_moves(pattern: Option<&Pattern>) -> Error {
    match pattern {
        Some(_) => {
            refuse!("no line fits the pattern"; "write {} as one line of the list, with {{from}}, {{to}} and {{disk}} in place", Arg::Pattern)
        }
        None => refuse!(
            "no moves were found: each needs the peg that it leaves and the peg that it reaches";
            "have the program print a line for each, such as A -> C; if it does, describe one with {}", Arg::Pattern
        ),
    }
}

pub(super) struct Gathered {
    pub columns: Columns,
    /// The first, where it starts among its line's tokens, and its line.
    pub example: Option<(Tokens, usize, u64)>,
}

impl Gathered {
    /// The first move as it was written, with some of its slots replaced.
    pub fn spelled(&self, replace: impl Fn(usize) -> Option<String>) -> String {
        let Some((tokens, start, _)) = &self.example else { return String::new() };
        let mut text = String::new();
        for place in 0..self.columns.length {
            let index = start + place;
            if place > 0 {
                let pair = tokens.stretch(index - 1..index + 1);
                text += &pair[tokens.source(index - 1).len()..pair.len() - tokens.source(index).len()];
            }
            let slot = self.columns.list.iter().position(|column| column.place == place);
            text += &slot.and_then(&replace).unwrap_or_else(|| tokens.source(index).into());
        }
        markup::terminal(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn as_pattern(&self, roles: &[Role]) -> String {
        self.spelled(|slot| {
            (roles[slot] != Role::Ignored || self.columns.list[slot].varies()).then(|| roles[slot].field())
        })
    }

    pub fn roles(&self, shape: &Shape, header: Option<&[Role]>) -> Result<Vec<Role>> {
        let reading = roles::assign(shape, &self.columns, header).ok_or_else(|| no_moves(None))?;
        let Some(rival) = reading.rival else { return Ok(reading.roles) };
        let [one, other] =
            [&reading.roles, &rival].map(|roles| markup::shell(&self.as_pattern(roles)).into_owned());
        let error = refuse!(
            "{:?} can be read in two ways that give different moves", self.spelled(|_| None);
            "say what the program prints, as with {} or {}; {{_}} leaves out a field that you are unsure of", Arg::Pattern.of(&one), Arg::Pattern.of(&other)
        );
        Err(error.on_line(self.example.as_ref().map_or(1, |example| example.2)))
    }

    /// The letters that are written hard against a peg's number, as in `P1`.
    fn prefix(&self, column: &Column) -> Option<&str> {
        let (tokens, start, _) = self.example.as_ref()?;
        let index = start + column.place;
        let is_tight = column.numeric && column.place > 0 && tokens.list[index].gap == Gap::default();
        is_tight
            .then(|| tokens.source(index - 1))
            .filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()))
    }

    /// Its moves and its notation. `keys` and `names` gain the pegs that are new.
    pub fn rows(
        &self,
        roles: &[Role],
        keys: &mut Vec<String>,
        names: &mut Vec<String>,
    ) -> Result<(Vec<Row>, String)> {
        let column = |role| Some(&self.columns.list[roles.iter().position(|&own| own == role)?]);
        let pegs = column(Role::From)
            .zip(column(Role::To))
            .filter(|(from, to)| from.values.len() + to.values.len() < 100);
        let (from, to) = pegs.ok_or_else(|| no_moves(None))?;
        let prefix = self.prefix(from).filter(|&prefix| Some(prefix) == self.prefix(to)).unwrap_or_default();
        let mut place = |value: &Value| {
            let place = place_in(keys, value.key.clone());
            names.extend((place == names.len()).then(|| format!("{prefix}{}", value.spelling)));
            place as u8
        };
        let [sources, targets] =
            [from, to].map(|column| column.values.iter().map(&mut place).collect::<Vec<_>>());
        let (mut notation, disk) = (self.as_pattern(roles), column(Role::Disk));
        let from_zero = disk.is_some_and(|disk| disk.keys().contains("0"));
        if from_zero {
            notation.push_str(", with disks counted from 0 and reported from 1");
        }
        let number = |value: &Value| match value
            .key
            .parse::<u8>()
            .map(|number| u64::from(number) + u64::from(from_zero))
        {
            Ok(number) if number <= limits::BOARD_DISKS.most => Ok(number as u8),
            _ => Err(refuse!(
                "the list names a disk {}: the limit is {}, and none is below 0", value.spelling, limits::BOARD_DISKS.most;
                "if that field is not the disk, put {{_}} for it in {}", Arg::Pattern
            )),
        };
        let numbers = disk.iter().flat_map(|disk| &disk.values).map(number).collect::<Result<Vec<_>>>()?;
        let at = |column: &Column, places: &[u8], row: usize| places[usize::from(column.rows[row])];
        let row = |row| {
            [disk.map_or(0, |disk| at(disk, &numbers, row)), at(from, &sources, row), at(to, &targets, row)]
        };
        Ok(((0..self.columns.rows).map(row).collect(), notation))
    }
}
