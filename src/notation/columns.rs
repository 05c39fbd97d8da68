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
    /// How often it was one above, and how often 0 or 1.
    pub counts: usize,
    pub restarts: usize,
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
            self.counts += usize::from(number.checked_sub(1) == Some(last));
            self.restarts += usize::from(number <= last.min(1));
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

    /// Whether a move would take a count that has gone well up back to its start.
    pub fn restarts_at(&self, tokens: &Tokens, start: usize, rows: usize) -> bool {
        self.counts + self.restarts == rows
            && self.restarts * 2 <= rows
            && self.last > Some(2)
            && matches!(tokens.key(start + self.place), "0" | "1")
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
        self.values
            .iter()
            .map(|value| value.key.parse().map_or(u64::MAX, i64::unsigned_abs))
            .max()
            .unwrap_or(0)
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
}

#[derive(Debug, Clone)]
pub(super) struct Columns {
    pub list: Vec<Column>,
    pub rows: usize,
    /// The tokens in a move.
    pub length: usize,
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
            counts: 0,
            restarts: 0,
            last: None,
        };
        Self { list: shape.slots().map(column).collect(), rows: 0, length: shape.parts.len() }
    }

    /// Adds the move whose first token is `start`.
    pub fn push(&mut self, tokens: &Tokens, start: usize) {
        for column in &mut self.list {
            column.push(tokens, start + column.place);
        }
        self.rows += 1;
    }
}
