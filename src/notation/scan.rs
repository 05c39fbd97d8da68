//! Every line of a list classified, and its moves gathered.

use super::aside::{self, Aside};
use super::columns::Columns;
use super::discover::Grammar;
use super::fit::Opening;
use super::gathered::{Gathered, no_moves};
use super::guesses::{Guesses, Place};
use super::listing::{Lines, Listing, Row, excerpt};
use super::shape::{Pattern, Role};
use super::token::{Grouping, Tokens};
use super::{roles, runs};
use crate::error::{Arg, Error, Result, refuse, wording};
use crate::limits;

/// Text of more bytes than this is read before its end has come.
pub(super) const PIECE: usize = 32 << 10;
/// How many of the lines that are passed over are noted.
const NOTED: usize = 8;
/// As a gap between moves, a prompt or a count outweighs this many lines.
const HEADING: u8 = 100;

pub(super) struct Scan {
    grammar: Grammar,
    /// What is still to be read, the line on which it starts, and whether moves came before it there.
    pending: String,
    line: u64,
    is_resumed: bool,
    tokens: Tokens,
    gathered: Vec<Gathered>,
    /// For each move: its wording, its line, and how much stands before it.
    wordings: Vec<u8>,
    lines: Lines,
    gaps: Vec<u8>,
    gap: u8,
    header: Option<Vec<Role>>,
    /// A line of bare numbers since the last move.
    numbers: Option<Place>,
    guesses: Guesses,
    listing: Listing,
}

impl Scan {
    pub fn new(grammar: Grammar) -> Self {
        let gathered = grammar
            .wordings
            .iter()
            .map(|wording| Gathered { columns: Columns::new(&wording.shape), example: None });
        Self {
            gathered: gathered.collect(),
            grammar,
            pending: String::new(),
            line: 1,
            is_resumed: false,
            tokens: Tokens::default(),
            wordings: Vec::new(),
            lines: Lines::default(),
            gaps: Vec::new(),
            gap: 0,
            header: None,
            numbers: None,
            guesses: Guesses::default(),
            listing: Listing::default(),
        }
    }

    pub fn spreads(&self) -> bool {
        self.grammar.spreads
    }

    /// Takes more text, at whose end no move is under way if it `is_whole`.
    pub fn feed(&mut self, text: &str, is_whole: bool) -> Result<()> {
        self.pending.push_str(text);
        if !is_whole && self.pending.len() < PIECE {
            return Ok(());
        }
        self.tokens.read(&self.pending, &self.grammar.grouping);
        let resume = self.classify(!is_whole)?;
        self.is_resumed = resume.is_some();
        let rest = resume.map_or("", |index| self.tokens.text_from(index));
        self.line += (self.pending.matches('\n').count() - rest.matches('\n').count()) as u64;
        rest.clone_into(&mut self.pending);
        Ok(())
    }

    fn place(&self) -> Place {
        (self.line + self.tokens.list[0].line, excerpt(&self.tokens.text))
    }

    /// Of text that goes on, returns the token from which to read again.
    fn classify(&mut self, goes_on: bool) -> Result<Option<usize>> {
        let found = (self.grammar.wordings.iter().enumerate())
            .filter_map(|(which, wording)| Some((which, wording.moves(&self.tokens, goes_on)?)))
            .min_by_key(|(_, (moves, opening))| (*opening, self.tokens.len() - moves.len()));
        let Some((which, (moves, opening))) = found else { return self.pass_over().map(|()| None) };
        match (opening, self.wordings.is_empty()) {
            (Opening::Caption, true) => self.guesses.caption = Some(self.place()),
            (Opening::Caption, false) => return Err(self.doubt(self.place())),
            (Opening::Prompt, _) => self.gap = HEADING,
            (Opening::Nothing, _) => {}
        }
        if let Some(numbers) = self.numbers.take() {
            return Err(self.doubt(numbers));
        }
        let (tokens, length) = (&self.tokens, self.grammar.wordings[which].shape.parts.len());
        let end = moves.end - if goes_on && moves.len() > length { length } else { 0 };
        for start in (moves.start..end).step_by(length) {
            let (line, gathered) = (self.line + tokens.list[start].line, &mut self.gathered[which]);
            let restarts = gathered
                .columns
                .list
                .iter()
                .any(|column| column.restarts_at(tokens, start, gathered.columns.rows));
            self.lines.push(self.wordings.len(), line);
            self.wordings.push(which as u8);
            self.gaps.push(std::mem::take(&mut self.gap).max(if restarts { HEADING } else { 0 }));
            gathered.columns.push(tokens, start);
            gathered.example.get_or_insert_with(|| (tokens.clone(), start, line));
        }
        let mut outside: Vec<_> =
            (0..moves.start).chain(moves.end..tokens.len()).map(|index| tokens.list[index].line).collect();
        outside.dedup();
        outside.retain(|line| {
            !goes_on && !(tokens.list[moves.start].line..=tokens.list[moves.end - 1].line).contains(line)
        });
        outside.into_iter().for_each(|line| self.skip(self.line + line));
        Ok(goes_on.then_some(end))
    }

    fn skip(&mut self, line: u64) {
        self.listing.skipped_lines += 1;
        self.listing.skipped.extend((self.listing.skipped.len() < NOTED).then_some(line));
    }

    /// Notes what matters about a line that holds no move.
    fn pass_over(&mut self) -> Result<()> {
        let (tokens, wording, moves) = (&self.tokens, &self.grammar.wordings[0], self.wordings.len());
        if tokens.len() == 0 {
            self.gap = self.gap.saturating_add(1).min(HEADING);
            return Ok(());
        }
        let mut plain = Tokens::default();
        let is_joined = matches!(self.grammar.grouping, Grouping::Joined(_));
        plain.read(if is_joined { &tokens.text } else { "" }, &Grouping::Plain);
        let header = roles::header(tokens).filter(|_| moves == 0 || self.header.is_some());
        let count = tokens.text.trim().parse().ok();
        let aside = match aside::classify(
            &wording.shape,
            &wording.pegs,
            tokens,
            if is_joined { &plain } else { tokens },
        ) {
            _ if self.is_resumed => Aside::Doubt,
            _ if header.is_some() => Aside::Noise,
            Aside::Numbers if self.header.is_some() && wording.shape.nearly_fits(tokens) => Aside::Doubt,
            aside => aside,
        };
        match (aside, count) {
            (Aside::Doubt, _) => return Err(self.doubt(self.place())),
            (Aside::Numbers, Some(count)) => {
                self.guesses.counts.push((moves, count, self.place()));
                self.gap = HEADING;
            }
            (Aside::Statement | Aside::Numbers, _) => {
                self.guesses.statements += 1;
                if aside == Aside::Numbers && moves > 0 && self.numbers.is_none() {
                    self.numbers = Some(self.place());
                }
                if moves == 0 || self.guesses.statement.is_none() {
                    self.guesses.statement = Some(self.place());
                }
            }
            (Aside::Noise | Aside::State, _) => {}
        }
        self.gap = self.gap.saturating_add((aside != Aside::State).into()).min(HEADING);
        self.header = header.or(self.header.take());
        self.skip(self.line);
        Ok(())
    }

    fn doubt(&self, (line, text): Place) -> Error {
        let example = match self.gathered[0].example {
            Some(_) => format!(", such as {:?}", self.gathered[0].spelled(|_| None)),
            None => String::new(),
        };
        let error = refuse!("{text:?} may be a move, but is not written like the others{example}"; "write the move that it holds as they are written, on a line of its own; delete the line only if it holds none");
        error.on_line(line)
    }

    pub fn finish(mut self, pattern: Option<&Pattern>, nth: Option<usize>) -> Result<Listing> {
        self.feed("", true)?;
        if self.gathered[0].columns.rows == 0 {
            return Err(no_moves(pattern));
        }
        let (mut keys, mut listing) = (Vec::new(), std::mem::take(&mut self.listing));
        let (mut each, mut notations) = (Vec::new(), Vec::new());
        for (which, gathered) in
            self.gathered.iter().enumerate().filter(|(_, gathered)| gathered.columns.rows > 0)
        {
            let given = pattern.filter(|_| which == 0).map(|pattern| Ok(pattern.roles.clone()));
            let roles = given.unwrap_or_else(|| {
                gathered.roles(&self.grammar.wordings[which].shape, self.header.as_deref())
            })?;
            let (rows, notation) = gathered.rows(&roles, &mut keys, &mut listing.names)?;
            each.push(rows);
            notations.push(notation);
        }
        if each.len() > 1 && !self.has_two_wordings(&each)? {
            let passed =
                (0..self.wordings.len()).filter(|&row| self.wordings[row] == 1).map(|row| self.lines.of(row));
            listing.skipped.extend(passed.take(NOTED));
            listing.skipped.sort_unstable();
            listing.skipped.truncate(NOTED);
            listing.skipped_lines += each.pop().map_or(0, |rows| rows.len() as u64);
        }
        listing.notation = notations[..each.len()].join(" or ");
        let (mut sources, mut gaps, mut gap): (Vec<_>, _, _) =
            (each.into_iter().map(Vec::into_iter).collect(), Vec::new(), 0u8);
        for (row, &which) in self.wordings.iter().enumerate() {
            gap = gap.saturating_add(self.gaps[row]);
            let Some(made) = sources.get_mut(usize::from(which)).and_then(Iterator::next) else {
                gap = gap.saturating_add(1);
                continue;
            };
            listing.lines.push(listing.rows.len(), self.lines.of(row));
            listing.rows.push(made);
            gaps.push(std::mem::take(&mut gap).min(HEADING));
        }
        let kept = self.without_counts(&listing)?;
        listing.skipped_lines += (listing.len() - kept.len()) as u64;
        listing.keep(kept.clone());
        let hint =
            wording!("if the list has fewer, its notation was misread: describe it with {}", Arg::Pattern);
        limits::BOARD_PEGS.check(listing.names.len()).map_err(|error| error.with_hint(hint))?;
        // A lone statement in the middle may be the move that joins what would pass for two runs.
        let is_inside =
            |(line, _): &Place| nth.is_none() && self.guesses.statements == 1 && *line > listing.line_of(1);
        if let Some(place) = self.guesses.decisive(&listing).filter(is_inside) {
            return Err(self.doubt(place));
        }
        runs::choose(&mut listing, &gaps[kept], nth)?;
        listing.refuse_strangers()?;
        self.guesses.decisive(&listing).map_or(Ok(listing), |place| Err(self.doubt(place)))
    }

    /// Whether the second wording's lines are moves too, as they are where it is the base case's or the
    /// recursion's own. They are passed over if they only repeat the moves or state tasks.
    fn has_two_wordings(&mut self, each: &[Vec<Row>]) -> Result<bool> {
        let take_turns =
            self.wordings.len() % 2 == 1 && self.wordings.windows(2).all(|pair| pair[0] != pair[1]);
        let smallest = |rows: &[Row]| rows.iter().filter(|row| row[0] <= 1).count();
        let part_disks = [(0, 1), (1, 0)]
            .iter()
            .any(|&(base, rest)| smallest(&each[base]) == each[base].len() && smallest(&each[rest]) == 0);
        let is_echo = each[0].iter().map(|row| &row[1..]).eq(each[1].iter().map(|row| &row[1..]));
        let rarer = &self.gathered[usize::from(each[1].len() <= each[0].len())];
        let place = rarer
            .example
            .as_ref()
            .map(|(tokens, _, line)| (*line, excerpt(&tokens.text)))
            .unwrap_or_default();
        if is_echo
            || take_turns && (!self.grammar.second_states || (self.wordings.len() + 1).is_power_of_two())
        {
            Ok(!is_echo)
        } else if self.grammar.second_states {
            self.guesses.statements += each[1].len();
            self.guesses.statement.get_or_insert(place);
            Ok(false)
        } else if part_disks && each.iter().all(|rows| rows.len() > 1) {
            Ok(true)
        } else {
            Err(self.doubt(place))
        }
    }

    /// The moves, but for a line at either end that is their count or comes before it.
    fn without_counts(&self, listing: &Listing) -> Result<std::ops::Range<usize>> {
        let moves = listing.len();
        let is_count = |row: usize| {
            let digits: String =
                listing.rows[row][1..].iter().map(|&peg| listing.names[usize::from(peg)].as_str()).collect();
            self.grammar.grouping == Grouping::Split(2) && moves > 3 && digits == (moves - 1).to_string()
        };
        match (is_count(0), is_count(moves - 1)) {
            (true, _) => Ok(1..moves),
            (_, true) => Ok(0..moves - 1),
            _ => self.guesses.counted(moves).map_err(|place| self.doubt(place)),
        }
    }
}
