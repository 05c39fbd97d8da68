//! The tables over pegs and disks: counts, splits, differences and times.

use num_bigint::BigUint;
use serde_json::Value;

use super::{Cell, Column, Table};
use crate::digits::{fixed, raised};
use crate::error::Result;
use crate::hanoi::{best_count, best_tuple, check_all_counted, split_range, stairs};
use crate::numbers::Numbers;
use crate::style::{Rate, Words, say};

/// Every pairing of some pegs with some disks, all of which can be counted.
pub(crate) struct Puzzles {
    words: &'static Words,
    pegs: Numbers,
    disks: Numbers,
}

/// Such as "(4, 1, 1)".
pub(super) fn tuple_text(piles: &[usize]) -> String {
    format!("({})", piles.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
}

impl Puzzles {
    pub fn new(words: &'static Words, pegs: Numbers, disks: Numbers) -> Result<Self> {
        check_all_counted(&pegs, &disks)?;
        Ok(Self { words, pegs, disks })
    }

    /// A row for each number of disks, and a column for each number of pegs.
    pub fn counts(&self) -> Table<'static> {
        let (words, pegs, disks) = (self.words, self.pegs.to_vec(), self.disks.to_vec());
        let mut columns = vec![Column::numbers("disks", words.disks_title)];
        columns.extend(pegs.iter().map(|&p| Column::numbers(format!("pegs_{p}"), words.pegs(p))));
        let saving = pegs.iter().filter(|&&p| p > 3);
        columns.extend(
            saving.map(|&p| {
                Column::numbers(format!("percent_saved_{p}"), say!(words.saved_title, words.pegs(p)))
            }),
        );
        let caption = [self.caption(words.counts_table, "")]
            .into_iter()
            .chain((self.pegs.last() > 3).then(|| words.counts_saved.into()));
        Table {
            columns,
            rows: disks.len(),
            note: words.unproved(pegs.iter().copied()),
            caption: words.sentences(caption),
            row: Box::new(move |row| {
                let (n, three) = (disks[row], best_count(3, disks[row]));
                let counts: Vec<_> = pegs.iter().map(|&p| best_count(p, n)).collect();
                let saved =
                    pegs.iter().zip(&counts).filter(|(p, _)| **p > 3).map(|(_, count)| saved(count, &three));
                [Cell::small(n)].into_iter().chain(counts.iter().map(Cell::large)).chain(saved).collect()
            }),
        }
    }

    pub fn splits(&self) -> Table<'static> {
        let words = self.words;
        let columns = vec![
            Column::words("best_splits", words.splits_title),
            Column::words("best_tuple", words.tuple_title),
        ];
        self.by_puzzle(columns, self.caption(words.splits_table, ""), move |pegs, disks, _| {
            let Some(best) = split_range(pegs, disks) else {
                return vec![Cell::new("", Value::Array(vec![])), Cell::new("", Value::Array(vec![]))];
            };
            let shown = match best.clone().count() {
                ..=4 => best.clone().map(|k| k.to_string()).collect::<Vec<_>>().join(", "),
                _ => format!("{}–{}", best.start(), best.end()),
            };
            let piles = best_tuple(pegs, disks);
            vec![Cell::new(shown, best.collect::<Vec<_>>()), Cell::new(tuple_text(&piles), piles)]
        })
    }

    pub fn differences(&self) -> Table<'static> {
        let words = self.words;
        let columns = vec![
            Column::numbers("difference", words.added_title),
            Column::numbers("exponent", words.power_title),
            Column::numbers("place_in_run", words.place_title),
            Column::numbers("run_length", words.length_title),
        ];
        self.by_puzzle(columns, self.caption(words.differences_table, ""), |pegs, disks, _| {
            match stairs(pegs, disks).last() {
                Some(stair) => vec![
                    Cell::large(&(BigUint::from(1u8) << stair.exponent)),
                    Cell::new(format_args!("2{}", raised(stair.exponent)), stair.exponent),
                    Cell::small(stair.taken),
                    Cell::small(stair.length),
                ],
                None => (0..4).map(|_| Cell::empty()).collect(),
            }
        })
    }

    pub fn times(&self, rate: Rate) -> Table<'static> {
        let words = self.words;
        let cosmic = words
            .universes(&best_count(self.pegs.first() as usize, self.disks.last() as usize), rate)
            .is_some();
        let universes = Column {
            title: cosmic.then(|| words.universes_title.into()),
            ..Column::numbers("ages_of_the_universe", "")
        };
        let columns = vec![Column::hidden("seconds"), Column::numbers("time", words.time_title), universes];
        self.by_puzzle(columns, self.caption(words.times_table, &words.rate(rate)), move |_, _, moves| {
            let universes = words.universes(moves, rate).map_or(Cell::empty(), Cell::text);
            vec![Cell::text(rate.seconds(moves)), Cell::text(words.time(moves, rate)), universes]
        })
    }

    fn caption(&self, phrase: &str, rate: &str) -> String {
        say!(phrase, self.words.numbers(&self.disks), self.words.numbers(&self.pegs), rate)
    }

    /// A row for each puzzle: its pegs, disks and moves, and then what `more` makes of those.
    fn by_puzzle(
        &self,
        extra: Vec<Column>,
        caption: String,
        more: impl Fn(usize, usize, &BigUint) -> Vec<Cell> + 'static,
    ) -> Table<'static> {
        let (words, pegs, disks) = (self.words, self.pegs.to_vec(), self.disks.to_vec());
        let first = [("pegs", words.pegs_title), ("disks", words.disks_title), ("moves", words.moves_title)];
        Table {
            columns: first.into_iter().map(|(key, title)| Column::numbers(key, title)).chain(extra).collect(),
            rows: pegs.len() * disks.len(),
            note: words.unproved(pegs.iter().copied()),
            caption,
            row: Box::new(move |row| {
                let (p, n) = (pegs[row / disks.len()], disks[row % disks.len()]);
                let moves = best_count(p, n);
                [Cell::small(p), Cell::small(n), Cell::large(&moves)]
                    .into_iter()
                    .chain(more(p, n, &moves))
                    .collect()
            }),
        }
    }
}

/// The share of the three-peg count that is saved. It never rounds up to all of it.
fn saved(count: &BigUint, three: &BigUint) -> Cell {
    const NEARLY_ALL: f64 = 99.9999;
    if three.bits() == 0 {
        return Cell::empty();
    }
    if three.bits() > count.bits() + 24 {
        return Cell::new(">\u{a0}99.9%", NEARLY_ALL);
    }
    let percent = |places| fixed(&((three - count) * 100u8), three, places);
    let shown = if percent(1) == "100.0" { ">\u{a0}99.9".into() } else { percent(1) };
    Cell::new(shown + "%", percent(4).parse().unwrap_or(NEARLY_ALL).min(NEARLY_ALL))
}
