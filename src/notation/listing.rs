//! What reading a move list gives: its moves, and the line of each.

use std::ops::Range;

use super::lexicon::are_pegs_of_one_kind;
use crate::error::{Result, refuse};
use crate::markup;

/// How many characters of a line are quoted.
const QUOTED: usize = 80;

/// A stated disk from 1, or 0 where none is; and the two pegs, as places in a list of names.
pub(super) type Row = [u8; 3];

/// The moves of a file, before any rule has been applied to them.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// The pegs that it names, in the order of their first use.
    pub names: Vec<String>,
    /// The same with all their punctuation, if it is in a format that `moves` writes.
    pub exact_names: Option<Vec<String>>,
    pub(super) rows: Vec<Row>,
    pub(super) lines: Lines,
    /// How it was read, in words.
    pub notation: String,
    /// How many lines had text but no move, and the numbers of the first few.
    pub skipped_lines: u64,
    pub skipped: Vec<u64>,
    /// The start of the file, to quote from.
    pub(super) head: String,
}

pub(super) fn excerpt(text: &str) -> String {
    let text = markup::terminal(text.trim().replace('\t', " ").as_str());
    if text.chars().count() > QUOTED {
        text.chars().take(QUOTED - 3).collect::<String>() + "..."
    } else {
        text
    }
}

/// The line with which a list states its puzzle, if it opens with one.
pub(super) fn comment(text: &str) -> Option<&str> {
    text.trim_start().lines().next().filter(|line| stated_flags(line).is_some())
}

fn stated_flags(line: &str) -> Option<&str> {
    let (word, flags) = line.strip_prefix('#')?.trim_start().split_once([' ', '\t'])?;
    Some(flags.trim()).filter(|flags| word.eq_ignore_ascii_case("hanoifig") && flags.starts_with('-'))
}

impl Listing {
    /// The flags with which it states its puzzle, and their line.
    pub fn stated(&self) -> Option<(&str, u64)> {
        let line = 1 + self.head.lines().take_while(|line| line.trim().is_empty()).count() as u64;
        Some((stated_flags(comment(&self.head)?)?, line))
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Each move's stated disk and its two pegs.
    pub fn moves(&self) -> impl Iterator<Item = (Option<usize>, usize, usize)> + Clone + '_ {
        self.rows.iter().map(|&[disk, from, to]| ((disk > 0).then_some(disk.into()), from.into(), to.into()))
    }

    /// The line of a move, by its number from 1.
    pub fn line_of(&self, number: usize) -> u64 {
        self.lines.of(number - 1)
    }

    /// A line as it was written, if it is near enough to the start to have been kept.
    pub fn quote(&self, line: u64) -> Option<String> {
        self.head.lines().nth(line as usize - 1).map(excerpt)
    }

    /// Refuses a word that is no peg, such as "None", and stands once among names of one kind.
    pub(super) fn refuse_strangers(&self) -> Result<()> {
        let keys: Vec<_> = self.names.iter().map(|name| name.to_lowercase()).collect();
        let are_alike = |but: Option<usize>| {
            are_pegs_of_one_kind(
                (0..keys.len()).filter(|&peg| Some(peg) != but).map(|peg| keys[peg].as_str()),
            )
        };
        for odd in (0..keys.len()).filter(|&odd| keys.len() > 3 && !are_alike(None) && are_alike(Some(odd))) {
            let mut uses = (0..self.len()).filter(|&row| self.rows[row][1..].contains(&(odd as u8)));
            if let (Some(row), None) = (uses.next(), uses.next()) {
                let error = refuse!("{:?} stands where a peg should, and is unlike the others", self.names[odd]; "put the name of the peg in its place");
                return Err(error.on_line(self.line_of(row + 1)));
            }
        }
        Ok(())
    }

    /// Keeps some of the moves, and only the names that they use.
    pub(super) fn keep(&mut self, rows: Range<usize>) {
        self.rows.truncate(rows.end);
        self.rows.drain(..rows.start);
        self.lines.dropped += rows.start;
        let mut used = Vec::new();
        for peg in self.rows.iter_mut().flat_map(|row| &mut row[1..]) {
            *peg = place_in(&mut used, *peg) as u8;
        }
        self.names = used.into_iter().map(|peg| self.names[usize::from(peg)].clone()).collect();
    }
}

/// Where something is in a list, to whose end it is added if it is new.
pub(super) fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// The line of every move, as stretches in which moves are evenly spaced.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// The first move of each stretch, its line, and the lines from one move to the next.
    stretches: Vec<(usize, u64, u64)>,
    /// How many moves at the start are left out.
    dropped: usize,
}

impl Lines {
    pub fn push(&mut self, row: usize, line: u64) {
        match self.stretches.last_mut() {
            Some((first, start, stride)) if row == *first + 1 => *stride = line - *start,
            Some((first, start, stride)) if line == *start + (row - *first) as u64 * *stride => {}
            _ => self.stretches.push((row, line, 0)),
        }
    }

    pub fn of(&self, row: usize) -> u64 {
        let row = row + self.dropped;
        let (first, start, stride) =
            self.stretches[self.stretches.partition_point(|stretch| stretch.0 <= row) - 1];
        start + (row - first) as u64 * stride
    }
}
