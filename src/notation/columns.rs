//! The values that each slot of a shape takes, at a byte a move.

use std::collections::BTreeSet;

use super::shape::Shape;
use super::token::{Kind, Tokens};

#[derive(Debug, Clone)]
pub(super) struct Value {
    pub key: String,
    /// How it was first written.
    pub spelling: String,
}

#[derive(Debug, Clone)]
pub(super) struct Column {
    /// Its place among the shape's parts.
    pub place: usize,
    pub values: Vec<Value>,
    /// For each move, which value. Both are given up past 256 values: no pegs or disks are so many.
    pub rows: Vec<u8>,
    pub overflowed: bool,
    pub numeric: bool,
    /// How often a number was above, and how often below, the one before it.
    pub rises: usize,
    pub falls: usize,
    last: Option<u64>,
}

impl Column {
    fn push(&mut self, tokens: &Tokens, index: usize) {
        let key = tokens.key(index);
        self.numeric &= tokens.list[index].kind == Kind::Number;
        if self.numeric {
            let number = key.parse().unwrap_or(u64::MAX);
            let last = self.last.replace(number).unwrap_or(number);
            self.rises += usize::from(number > last);
            self.falls += usize::from(number < last);
        }
        if self.overflowed {
            return;
        }
        let known = self.values.iter().position(|value| value.key == key).unwrap_or_else(|| {
            self.values.push(Value { key: key.into(), spelling: tokens.source(index).into() });
            self.values.len() - 1
        });
        match u8::try_from(known) {
            Ok(known) => self.rows.push(known),
            Err(_) => (self.overflowed, self.rows) = (true, Vec::new()),
        }
    }

    pub fn key(&self, row: usize) -> &str {
        &self.values[usize::from(self.rows[row])].key
    }

    pub fn keys(&self) -> BTreeSet<&str> {
        self.values.iter().map(|value| value.key.as_str()).collect()
    }

    pub fn varies(&self) -> bool {
        self.values.len() > 1
    }

    /// The highest number in it.
    pub fn highest(&self) -> u64 {
        self.values.iter().map(|value| value.key.parse().unwrap_or(u64::MAX)).max().unwrap_or(0)
    }

    /// In how many rows it has the same value as another column.
    pub fn agreements(&self, other: &Self) -> usize {
        let twin = |value: &Value| other.values.iter().position(|theirs| theirs.key == value.key);
        let twins: Vec<_> = self.values.iter().map(twin).collect();
        self.rows
            .iter()
            .zip(&other.rows)
            .filter(|&(&ours, &theirs)| twins[usize::from(ours)] == Some(theirs.into()))
            .count()
    }

    /// Forgets a row, and its value if no other row has it.
    fn remove(&mut self, row: usize) {
        if self.overflowed {
            return;
        }
        let gone = self.rows.remove(row);
        if !self.rows.contains(&gone) {
            self.values.remove(gone.into());
            self.rows.iter_mut().for_each(|value| *value -= u8::from(*value > gone));
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Columns {
    pub list: Vec<Column>,
    pub rows: usize,
}

impl Columns {
    pub fn new(shape: &Shape) -> Self {
        let column = |place| Column {
            place,
            values: Vec::new(),
            rows: Vec::new(),
            overflowed: false,
            numeric: true,
            rises: 0,
            falls: 0,
            last: None,
        };
        Self { list: shape.slots().map(column).collect(), rows: 0 }
    }

    /// Adds the move whose first token is `start`.
    pub fn push(&mut self, tokens: &Tokens, start: usize) {
        for column in &mut self.list {
            column.push(tokens, start + column.place);
        }
        self.rows += 1;
    }

    /// Whether a row shares no value with any other row, as a title or a header would not.
    pub fn is_stranger(&self, row: usize) -> bool {
        let kept = || self.list.iter().filter(|column| !column.overflowed);
        kept().all(|ours| {
            kept()
                .all(|theirs| (0..self.rows).all(|other| other == row || theirs.key(other) != ours.key(row)))
        })
    }

    pub fn remove(&mut self, row: usize) {
        self.list.iter_mut().for_each(|column| column.remove(row));
        self.rows -= 1;
    }
}
