//! One pass over a move list, from bytes to moves between named pegs.

use std::io::Read;

use encoding_rs::Encoding;

use super::columns::{Column, Columns};
use super::discover::{Grammar, discover};
use super::lexicon::Label;
use super::listing::{Lines, Listing};
use super::roles;
use super::shape::{Part, Pattern, Role};
use super::text::{Chunks, MOST_BYTES, Splitter};
use super::token::{Gap, Grouping, Kind, Tokens};
use crate::error::{Arg, Error, Result, refuse, wording};
use crate::{limits, markup};

pub(crate) fn read(
    source: impl Read,
    encoding: &'static Encoding,
    pattern: Option<&Pattern>,
) -> Result<Listing> {
    let mut source = source.take(MOST_BYTES);
    let listing = scan(Chunks::new(&mut source, encoding), pattern);
    limits::MOVE_LIST_BYTES.check(MOST_BYTES - source.limit())?;
    listing
}

fn scan(mut chunks: Chunks<impl Read>, pattern: Option<&Pattern>) -> Result<Listing> {
    let mut text = chunks.next()?;
    if chunks.finished && text.trim().is_empty() {
        return Err(refuse!("the file is empty"; "check that the program's output was saved"));
    }
    let grammar = discover(&text, chunks.finished, pattern).ok_or_else(|| no_moves(pattern))?;
    let mut splitter = Splitter::new(grammar.cut);
    let mut scan = Scan::new(grammar);
    loop {
        splitter.feed(&text, chunks.finished, |unit, line| scan.unit(unit, line))?;
        if chunks.finished {
            return scan.finish(pattern);
        }
        text = chunks.next()?;
    }
}

fn no_moves(pattern: Option<&Pattern>) -> Error {
    match pattern {
        Some(_) => {
            refuse!("no line fits the pattern"; "write {} as one line of the list, with {{from}}, {{to}} and {{disk}} in place", Arg::Pattern)
        }
        None => refuse!(
            "no moves were found: each needs the peg that it leaves and the peg that it reaches";
            "if they are there, describe one with {}, such as '{{disk}}: {{from}} -> {{to}}'", Arg::Pattern
        ),
    }
}

fn excerpt(text: &str) -> String {
    let text = markup::terminal(text.trim());
    if text.chars().count() > 80 { text.chars().take(77).collect::<String>() + "..." } else { text }
}

struct Scan {
    grammar: Grammar,
    tokens: Tokens,
    columns: Columns,
    lines: Lines,
    /// The first two moves, and where each starts among its unit's tokens.
    examples: Vec<(Tokens, usize)>,
    header: Option<Vec<Role>>,
    /// A unit since the last move that names pegs. It is a fault once another move follows.
    misfit: Option<(u64, String)>,
    /// A unit before the first move that is nearly one.
    near_miss: Option<(u64, String)>,
    /// A lone number just after the first move, which may say that the moves only start there.
    late_count: Option<String>,
    skipped_lines: u64,
    /// The last line with any text, and whether it held a move.
    last_line: (u64, bool),
}

impl Scan {
    fn new(grammar: Grammar) -> Self {
        Self {
            columns: Columns::new(&grammar.shape),
            grammar,
            tokens: Tokens::default(),
            lines: Lines::default(),
            examples: Vec::new(),
            header: None,
            misfit: None,
            near_miss: None,
            late_count: None,
            skipped_lines: 0,
            last_line: (0, true),
        }
    }

    fn unit(&mut self, unit: &str, line: u64) -> Result<()> {
        self.tokens.read(unit, &self.grammar.grouping);
        let (tokens, shape) = (&self.tokens, &self.grammar.shape);
        let moves = shape.fit(tokens, self.columns.rows == 0).unwrap_or(0..0);
        for (index, token) in tokens.list.iter().enumerate() {
            if line + token.line != self.last_line.0 {
                self.skipped_lines += u64::from(!self.last_line.1);
                self.last_line = (line + token.line, false);
            }
            self.last_line.1 |= moves.contains(&index);
        }
        if moves.is_empty() {
            self.pass_over(line);
            return Ok(());
        }
        if let Some(misfit) = self.misfit.take() {
            return Err(self.does_not_fit(misfit));
        }
        for start in moves.step_by(shape.parts.len()) {
            self.lines.push(self.columns.rows, line + tokens.list[start].line);
            self.columns.push(tokens, start);
            if self.examples.len() < 2 {
                self.examples.push((tokens.clone(), start));
            }
        }
        Ok(())
    }

    /// Notes what matters about a unit that holds no move.
    fn pass_over(&mut self, line: u64) {
        let tokens = &self.tokens;
        if self.columns.rows == 0
            && let Some(header) = roles::header(tokens)
        {
            self.header = Some(header);
            return;
        }
        if self.columns.rows == 1 && tokens.list.len() == 1 {
            self.late_count = Some(tokens.key(0).into());
        }
        let numbered = |index: usize| {
            let label = index.checked_sub(1).and_then(|before| tokens.label(before));
            tokens.list[index].kind == Kind::Number
                && matches!(label, Some(Label::Step | Label::Disk | Label::Other))
        };
        let names_peg =
            |&index: &usize| self.grammar.peg_keys.contains(tokens.key(index)) && !numbered(index);
        let named: Vec<_> = (0..tokens.list.len()).filter(names_peg).collect();
        let (shape, wordy) = (&self.grammar.shape, self.grammar.shape.has_words_of(tokens));
        let Some(token) = named.first().or(wordy.then_some(&0)).map(|&index| &tokens.list[index]) else {
            return;
        };
        let found = || (line + token.line, excerpt(&tokens.text));
        if self.columns.rows > 0 {
            self.misfit.get_or_insert_with(found);
        }
        // At either end, only what is nearly a move is a fault: prompts and totals name pegs too.
        let has = |label| (0..tokens.list.len()).any(|index| tokens.label(index) == Some(label));
        let captioned = tokens.list.len() > shape.parts.len() && tokens.list[1].gap.prompt;
        let names_pegs = named.len() > 1 && (token.kind == Kind::Word || self.header.is_some());
        let nearly = (names_pegs || !shape.is_bare()) && shape.nearly_fits(tokens);
        // A move is of one disk between two pegs, so several disks or a third peg state the task.
        let plural = |word: &str| {
            (0..tokens.list.len()).any(|index| tokens.key(index) == word)
                && !shape.parts.contains(&Part::Fixed(word.into()))
        };
        let states_task = ["disks", "discs", "个", "個"].into_iter().any(plural)
            || token.kind == Kind::Word && named.len() > 2;
        let aside = has(Label::Prompt) || has(Label::Total) || captioned || states_task;
        if !has(Label::Task) && (nearly && !aside || wordy && shape.occurs_in(tokens)) {
            self.near_miss.get_or_insert_with(found);
        }
    }

    fn does_not_fit(&self, (line, text): (u64, String)) -> Error {
        let example = self.spelled(|_| None);
        let error = refuse!("{text:?} names a peg or looks like a move, but does not fit the others, such as {example:?}"; "mend or remove that line; where only a word differs between moves, put {{_}} for it in {}", Arg::Pattern);
        error.on_line(line)
    }

    /// The first move as it was written, with some of its slots replaced.
    fn spelled(&self, replace: impl Fn(usize) -> Option<String>) -> String {
        let (tokens, start) = &self.examples[0];
        let mut text = String::new();
        for place in 0..self.grammar.shape.parts.len() {
            let index = start + place;
            if place > 0 {
                let pair = tokens.stretch(index - 1..index + 1);
                text += &pair[tokens.source(index - 1).len()..pair.len() - tokens.source(index).len()];
            }
            let slot = self.columns.list.iter().position(|column| column.place == place);
            text += &slot.and_then(&replace).unwrap_or_else(|| tokens.source(index).into());
        }
        markup::terminal(&text).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn as_pattern(&self, roles: &[Role]) -> String {
        self.spelled(|slot| {
            (roles[slot] != Role::Ignored || self.columns.list[slot].varies()).then(|| roles[slot].field())
        })
    }

    /// The letters that are written hard against both pegs' numbers, as in `P1` and `P3`.
    fn name_prefix(&self, roles: &[Role]) -> String {
        let (tokens, start) = &self.examples[0];
        let pegs =
            self.columns.list.iter().zip(roles).filter(|(_, role)| matches!(role, Role::From | Role::To));
        let glued = |(column, _): (&Column, _)| {
            let index = start + column.place;
            let tight = column.numeric && column.place > 0 && tokens.list[index].gap == Gap::default();
            tight
                .then(|| tokens.source(index - 1))
                .filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()))
        };
        match pegs.map(glued).collect::<Vec<_>>()[..] {
            [Some(one), Some(other)] if one == other => one.into(),
            _ => String::new(),
        }
    }

    /// Drops a title, header or count at either end that only looked like a move.
    fn trim(&mut self) {
        let bare = self.grammar.shape.is_bare();
        for first in [true, false] {
            let columns = &self.columns;
            let row = if first { 0 } else { columns.rows - 1 };
            let header = if first { roles::header(&self.examples[0].0) } else { None };
            if !bare
                || columns.rows < if header.is_some() { 2 } else { 4 }
                || columns.list.iter().all(|column| column.overflowed)
            {
                continue;
            }
            let joined = || {
                columns
                    .list
                    .iter()
                    .filter(|column| !column.overflowed)
                    .map(|column| column.key(row))
                    .collect::<String>()
            };
            let others = (columns.rows - 1).to_string();
            let count = self.grammar.grouping == Grouping::Split(2) && joined() == others
                || first && self.late_count == Some(others);
            if count || columns.list.iter().all(|column| !column.numeric) && columns.is_stranger(row) {
                self.columns.remove(row);
                self.skipped_lines += 1;
                if first {
                    self.lines.dropped = 1;
                    self.examples.remove(0);
                    self.header = header.or(self.header.take());
                }
            }
        }
    }

    fn finish(mut self, pattern: Option<&Pattern>) -> Result<Listing> {
        if self.columns.rows == 0 {
            return Err(no_moves(pattern));
        }
        if let Some(near_miss) = self.near_miss.take() {
            return Err(self.does_not_fit(near_miss));
        }
        self.trim();
        let roles = match pattern {
            Some(pattern) => pattern.roles.clone(),
            None => {
                let reading = roles::assign(&self.grammar.shape, &self.columns, self.header.as_deref())
                    .ok_or_else(|| no_moves(None))?;
                if let Some(rival) = reading.rival {
                    let [one, other] = [&reading.roles, &rival]
                        .map(|roles| markup::shell(&self.as_pattern(roles)).into_owned());
                    let error = refuse!("{:?} can be read in two ways that give different moves", self.spelled(|_| None); "choose with {} or {}", Arg::Pattern.of(&one), Arg::Pattern.of(&other));
                    return Err(error.on_line(self.lines.of(0)));
                }
                reading.roles
            }
        };
        let mut notation = self.as_pattern(&roles);
        let prefix = self.name_prefix(&roles);
        let mut columns: Vec<_> = roles.into_iter().zip(self.columns.list).collect();
        let mut take =
            |role| Some(columns.swap_remove(columns.iter().position(|column| column.0 == role)?).1);
        let (from, to) = take(Role::From).zip(take(Role::To)).ok_or_else(|| no_moves(pattern))?;
        let disks = take(Role::Disk).map(|column| stated_disks(column, &mut notation)).transpose()?;
        let mut names = Vec::new();
        let [from, to] = [peg_rows(from, &mut names)?, peg_rows(to, &mut names)?];
        let skipped_lines = self.skipped_lines + u64::from(!self.last_line.1);
        Ok(Listing {
            names: names.into_iter().map(|(_, name)| prefix.clone() + &name).collect(),
            from,
            to,
            disks,
            lines: self.lines,
            notation,
            skipped_lines,
        })
    }
}

/// A column's rows as places in `names`, which holds keys and spellings and grows as it must.
fn peg_rows(mut column: Column, names: &mut Vec<(String, String)>) -> Result<Vec<u8>> {
    let mut places = Vec::new();
    for value in column.values {
        places.push(names.iter().position(|name| name.0 == value.key).unwrap_or(names.len()));
        if places.last() == Some(&names.len()) {
            names.push((value.key, value.spelling));
        }
    }
    let hint = wording!("if the list has fewer, its notation was misread: describe it with {}", Arg::Pattern);
    limits::BOARD_PEGS.check(names.len()).map_err(|error| error.with_hint(hint))?;
    column.rows.iter_mut().for_each(|row| *row = places[usize::from(*row)] as u8);
    Ok(column.rows)
}

fn stated_disks(column: Column, notation: &mut String) -> Result<(Vec<u8>, Vec<usize>)> {
    if column.overflowed {
        let most = limits::BOARD_DISKS.most;
        return Err(
            refuse!("the list names more than {most} disks, which is the limit"; "if that field is not the disk, say so with {}", Arg::Pattern),
        );
    }
    let from_zero = column.keys().contains("0");
    if from_zero {
        notation.push_str(", with disks counted from 0 and reported from 1");
    }
    let number = |key: &str| key.parse().unwrap_or(usize::MAX).saturating_add(from_zero.into());
    Ok((column.rows, column.values.iter().map(|value| number(&value.key)).collect()))
}
