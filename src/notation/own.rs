//! The formats that `moves` writes, read letter for letter, so that a peg may have any name at all.

use std::sync::LazyLock;

use super::listing::{Listing, place_in};
use crate::limits;
use crate::style::{Language, Words, say};

/// For each language, the text before the disk, before each peg, and after them.
static SENTENCES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let line = |language| say!(Words::of(language), "move-line", disk = "\t", from = "\t", to = "\t");
    // Chinese sets off only a name that is not Chinese.
    let part = |part: &str| if part.is_ascii() { part } else { part.trim() }.to_string();
    Language::ALL.map(|language| line(language).split('\t').map(part).collect()).into()
});

/// Reads lines for as long as they are in one of the formats, and each move leaves a peg that was named before.
#[derive(Default)]
pub(super) struct Own {
    listing: Listing,
    has_failed: bool,
    /// Nothing stands between its moves, as it does between runs.
    has_ended: bool,
    is_csv: bool,
    /// What stands for the two pegs in the first sentence.
    first_pegs: String,
    /// Whether the list states its puzzle, as the playable page writes it. It may then be any part of a game.
    is_stated: bool,
}

/// The ways in which some text is two names with a word between them.
fn splits<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let split = move |(at, _)| Some((text[..at].trim(), text[at..].strip_prefix(word)?.trim()));
    text.char_indices().filter_map(split).filter(|(from, to)| !from.is_empty() && !to.is_empty())
}

impl Own {
    pub fn new(is_stated: bool) -> Self {
        Self { is_stated, ..Self::default() }
    }

    pub fn line(&mut self, text: &str, line: u64) {
        let text = text.trim_end_matches('\n');
        if self.has_failed || matches!(text, "" | "[" | "]") {
            self.has_ended = !self.listing.rows.is_empty();
            return;
        }
        if text == "move,disk,from,to" && self.listing.rows.is_empty() {
            (self.is_csv, self.listing.skipped_lines) = (true, 1);
        } else if self.has_ended || self.push(text, line).is_none() {
            self.give_up();
        }
    }

    pub fn give_up(&mut self) {
        *self = Self { has_failed: true, ..Self::default() };
    }

    fn push(&mut self, text: &str, line: u64) -> Option<()> {
        let (disk, from, to) = match text.trim_start().starts_with('{') {
            _ if self.is_csv => {
                let mut reader = csv::ReaderBuilder::new()
                    .has_headers(false)
                    .buffer_capacity(256)
                    .from_reader(text.as_bytes());
                let row = reader.records().next()?.ok().filter(|row| row.len() == 4)?;
                (row[1].parse().ok()?, row[2].into(), row[3].into())
            }
            true => {
                let row: serde_json::Value = serde_json::from_str(text.trim_end_matches(',')).ok()?;
                (row["disk"].as_u64()?, row["from"].as_str()?.into(), row["to"].as_str()?.into())
            }
            false => SENTENCES.iter().find_map(|words| self.sentence(words, text))?,
        };
        let Listing { names, rows, lines, .. } = &mut self.listing;
        (self.is_stated || rows.is_empty() || names.contains(&from)).then_some(())?;
        let [from, to] = [from, to].map(|name| place_in(names, name) as u8);
        (names.len() as u64 <= limits::BOARD_PEGS.most && (1..=limits::BOARD_DISKS.most).contains(&disk))
            .then_some(())?;
        lines.push(rows.len(), line);
        rows.push([disk as u8, from, to]);
        Some(())
    }

    fn sentence(&mut self, words: &[String], text: &str) -> Option<(u64, String, String)> {
        let (disk, pegs) = text.strip_prefix(&words[0])?.strip_suffix(&words[3])?.split_once(&words[1])?;
        if self.listing.rows.is_empty() {
            self.first_pegs = pegs.into();
        }
        // Where a name holds the word between the pegs, the second move shows it, by leaving the same peg.
        let is_source = |(from, _): &(&str, &str)| splits(pegs, &words[2]).any(|split| split.0 == *from);
        if self.listing.rows.len() == 1
            && let Some((from, to)) = splits(&self.first_pegs, &words[2]).filter(is_source).last()
            && from != to
        {
            self.listing.names = vec![from.into(), to.into()];
        }
        let is_known = |name: &str| self.listing.names.iter().any(|known| known == name);
        let (from, to) = splits(pegs, &words[2]).min_by_key(|(from, to)| (!is_known(from), !is_known(to)))?;
        Some((disk.trim().parse().ok()?, from.into(), to.into()))
    }

    /// The list, if it uses every peg again as a whole solution does, or has more moves than were `found` otherwise.
    pub fn finish(self, found: Option<usize>) -> Option<Listing> {
        let Listing { names, rows, .. } = &self.listing;
        let uses = |peg: usize| {
            rows.iter().flat_map(|row| &row[1..]).filter(|&&used| usize::from(used) == peg).take(2).count()
        };
        let is_whole = rows.len() == 1 || !rows.is_empty() && (0..names.len()).all(|peg| uses(peg) == 2);
        let explains_more = found.is_some_and(|found| found < rows.len());
        (is_whole || explains_more || self.is_stated && !rows.is_empty())
            .then(|| Listing { notation: "as `hanoifig moves` writes it".into(), ..self.listing })
    }
}
