//! The formats that `moves` writes, read letter for letter, so that a peg may have any name at all.

use std::sync::LazyLock;

use super::listing::{Listing, place_in};
use crate::limits;
use crate::style::{Language, Words, say};

/// For each language, the text before the disk, before each peg, and after them.
static SENTENCES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let line = |language| say!(Words::of(language), "move-line", disk = "\t", from = "\t", to = "\t");
    Language::ALL.map(|language| line(language).split('\t').map(String::from).collect()).into()
});

/// Reads lines for as long as they are in one of the formats, and each move leaves a peg that was named before.
#[derive(Default)]
pub(super) struct Own {
    listing: Listing,
    has_failed: bool,
    /// Nothing stands between its moves, as it does between runs.
    has_ended: bool,
    is_csv: bool,
}

impl Own {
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
        (rows.is_empty() || names.contains(&from)).then_some(())?;
        let [from, to] = [from, to].map(|name| place_in(names, name) as u8);
        (names.len() as u64 <= limits::BOARD_PEGS.most && (1..=limits::BOARD_DISKS.most).contains(&disk))
            .then_some(())?;
        lines.push(rows.len(), line);
        rows.push([disk as u8, from, to]);
        Some(())
    }

    fn sentence(&self, words: &[String], text: &str) -> Option<(u64, String, String)> {
        let (disk, pegs) = text.strip_prefix(&words[0])?.strip_suffix(&words[3])?.split_once(&words[1])?;
        let is_known = |name: &str| self.listing.names.iter().any(|known| known == name);
        let splits = pegs.match_indices(&words[2]).map(|(at, gap)| (&pegs[..at], &pegs[at + gap.len()..]));
        let (from, to) = splits.min_by_key(|(from, to)| (!is_known(from), !is_known(to)))?;
        Some((disk.parse().ok()?, from.into(), to.into()))
    }

    /// The list, if it uses every peg again as a whole solution does.
    pub fn finish(self) -> Option<Listing> {
        let Listing { names, rows, .. } = &self.listing;
        let uses = |peg: usize| {
            rows.iter().flat_map(|row| &row[1..]).filter(|&&used| usize::from(used) == peg).take(2).count()
        };
        let is_whole = rows.len() == 1 || !rows.is_empty() && (0..names.len()).all(|peg| uses(peg) == 2);
        is_whole.then(|| Listing { notation: "as `hanoifig moves` writes it".into(), ..self.listing })
    }
}
