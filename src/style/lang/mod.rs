//! A table of phrases for each language.

mod en;
mod zh_hans;
mod zh_hant;

pub(crate) use en::WORDS as ENGLISH;

use crate::scene::Region;

/// A built-in language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `zh-Hans`
    SimplifiedChinese,
    /// `zh-Hant`, as written in Taiwan.
    TraditionalChinese,
}

impl Language {
    pub(crate) const ALL: [Self; 3] = [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese];

    pub(crate) fn words(self) -> &'static Words {
        match self {
            Self::English => &en::WORDS,
            Self::SimplifiedChinese => &zh_hans::WORDS,
            Self::TraditionalChinese => &zh_hant::WORDS,
        }
    }
}

/// `{0}` stands for the first argument. `{0:move/moves}` is the first word if that argument is one,
/// and else the second. A phrase's arguments are noted beside it.
type Phrase = &'static str;

#[derive(Debug)]
pub(crate) struct Words {
    pub tag: &'static str,
    pub region: Region,
    /// Powers of ten that have names, rising, and the factor from one to the next.
    pub large_numbers: [(u32, Phrase); 3],
    pub large_step: u128,

    // Small parts.
    pub sentence_gap: Phrase,
    pub statement: Phrase, // text
    pub list_gap: Phrase,
    pub list_last_gap: Phrase,
    pub clause_gap: Phrase,
    pub disks: Phrase,      // count
    pub pegs: Phrase,       // count
    pub moves: Phrase,      // count
    pub one_disk: Phrase,   // number
    pub some_disks: Phrase, // first, last
    pub moves_on: Phrase,   // moves, pegs
    pub disks_title: Phrase,
    pub pegs_title: Phrase,
    pub moves_title: Phrase,
    pub level_title: Phrase,

    // Time.
    pub rate: Phrase,         // number
    pub nanoseconds: Phrase,  // number
    pub microseconds: Phrase, // number
    pub milliseconds: Phrase, // number
    pub seconds: Phrase,      // number
    pub minutes: Phrase,      // number
    pub hours: Phrase,        // number
    pub days: Phrase,         // number
    pub years: Phrase,        // number, which ends in a space where the unit needs one

    // Runs.
    pub proved: Phrase,
    pub best_known: Phrase,
    pub solver_run: Phrase,   // disks, from, to, pegs, moves
    pub split_run: Phrase,    // disks, from, to, pegs, moves, disks parked
    pub listed_run: Phrase,   // disks, pegs, legal moves
    pub move_line: Phrase,    // disk, from, to
    pub illegal_move: Phrase, // move number, reason
    pub onto_smaller: Phrase, // disk, smaller disk, peg
    pub empty_peg: Phrase,    // peg
    pub not_on_top: Phrase,   // stated disk, top disk, peg
    pub same_peg: Phrase,     // peg
    pub wasted_move: Phrase,  // move number, goal
    pub stops_early: Phrase,  // move number, goal
    pub too_long: Phrase,     // moves, best moves
    pub peg_holds: Phrase,    // peg, disk numbers
    pub peg_empty: Phrase,    // peg
    pub steps_shown: Phrase,  // steps, how many
    pub park: Phrase,         // disks, peg
    pub move_rest: Phrase,    // disks, pegs
    pub move_largest: Phrase, // disk, peg
    pub bring_back: Phrase,   // disks
    pub phase_cost: Phrase,   // phase, moves

    // Storyboard.
    pub start: Phrase,
    pub step: Phrase,       // number
    pub step_route: Phrase, // number, pegs
    pub fill_in: Phrase,
    pub storyboard_alt: Phrase, // panels
    pub step_alt: Phrase,       // number, disk, from, to
    pub step_blank: Phrase,     // number
    pub last_board: Phrase,     // number, board

    // Animation.
    pub step_of: Phrase,  // number, last number
    pub finished: Phrase, // moves
    pub animation_alt: Phrase,
    pub race_alt: Phrase,
    pub race: Phrase, // disks, results
    pub time_lapse: Phrase,

    // Phases.
    pub split_line: Phrase, // disks, upper part, lower part
    pub park_title: Phrase, // count
    pub rest_title: Phrase, // count
    pub largest_title: Phrase,
    pub back_title: Phrase,  // count
    pub in_all: Phrase,      // number
    pub worse_split: Phrase, // disks parked, moves, best moves
    pub phases_alt: Phrase,

    // Tree.
    pub tree_caption: Phrase,
    pub tree_leaves: Phrase,
    pub tree_folded: Phrase,
    pub tree_alt: Phrase, // calls, levels

    // Graph.
    pub graph_caption: Phrase,  // disks, pegs, states, edges
    pub graph_key: Phrase,      // largest disk
    pub graph_solution: Phrase, // pegs, moves
    pub graph_list: Phrase,     // moves
    pub graph_triangle: Phrase,
    pub graph_copies: Phrase, // pegs

    // Pascal's triangle.
    pub pascal_key: Phrase,
    pub pascal_disks: Phrase,   // disks, pegs, sum
    pub part_of: Phrase,        // part, whole
    pub pascal_caption: Phrase, // disks, pegs, moves
    pub pascal_alt: Phrase,     // rows, pegs

    // Koch snowflake.
    pub level: Phrase,        // number
    pub edges: Phrase,        // number
    pub perimeter: Phrase,    // ratio
    pub area: Phrase,         // ratio
    pub koch_caption: Phrase, // levels, how many
    pub koch_highlight: Phrase,
    pub koch_relative: Phrase,
    pub koch_alt: Phrase,
    pub koch_growing_alt: Phrase,
    pub koch_level_alt: Phrase, // level, edges, perimeter, area

    // Charts.
    pub line_chart: Phrase,
    pub two_charts: Phrase,
    pub moves_log: Phrase,
    pub moves_log_timed: Phrase, // rate
    pub growth_caption: Phrase,  // first, last
    pub growth_end: Phrase,      // disks, results
    pub growth_straight: Phrase,
    pub growth_bends: Phrase,
    pub split_axis: Phrase,
    pub splits_caption: Phrase,
    pub splits_least: Phrase,      // disks, pegs, moves, splits
    pub splits_best_known: Phrase, // disks, pegs, moves, splits
    pub splits_alt: Phrase,        // pegs, first k, its total, last k, its total
    pub differences_axis: Phrase,
    pub differences_caption: Phrase, // first, last
    pub differences_alt: Phrase,     // pegs, run lengths, last disk, what it adds
    pub perimeter_axis: Phrase,
    pub perimeter_log_axis: Phrase,
    pub area_axis: Phrase,
    pub area_limit: Phrase,
    pub koch_chart_caption: Phrase, // level, perimeter, area

    // Tables.
    pub saved_title: Phrase, // pegs
    pub splits_title: Phrase,
    pub tuple_title: Phrase,
    pub added_title: Phrase,
    pub power_title: Phrase,
    pub place_title: Phrase,
    pub length_title: Phrase,
    pub time_title: Phrase,
    pub universes_title: Phrase,
    pub edges_title: Phrase,
    pub perimeter_title: Phrase,
    pub area_title: Phrase,
    pub decimal_title: Phrase, // measure
    pub counts_table: Phrase,  // disks, pegs
    pub counts_saved: Phrase,
    pub splits_table: Phrase,      // disks, pegs
    pub differences_table: Phrase, // disks, pegs
    pub times_table: Phrase,       // disks, pegs, rate
    pub koch_table: Phrase,        // levels, how many

    // Explaining a count.
    pub explain_count: Phrase,     // disks, pegs, number
    pub explain_sum: Phrase,       // sum
    pub explain_splits: Phrase,    // splits, tuple
    pub explain_time: Phrase,      // rate, time
    pub explain_universes: Phrase, // number

    // The proof sheet.
    pub proof_title: Phrase,
    pub proof_intro: Phrase, // manifest
    pub proof_alt: Phrase,
    pub proof_size: Phrase,
    pub proof_files: Phrase,
    pub proof_command: Phrase,
    pub proof_frames: Phrase, // count
    pub play_caption: Phrase, // disks, pegs

    /// Phrases that only the playable page uses, under the names that its script knows.
    pub page: &'static [(&'static str, Phrase)],
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Fonts;

    #[test]
    fn the_embedded_fonts_have_every_character_of_every_phrase() {
        for words in Language::ALL.map(Language::words) {
            Fonts::embedded(words.region).require(&format!("{words:?}")).unwrap();
        }
    }

    #[test]
    fn every_language_has_the_same_phrases_for_the_page() {
        let names = |words: &Words| words.page.iter().map(|phrase| phrase.0).collect::<Vec<_>>();
        assert!(Language::ALL.iter().all(|language| names(language.words()) == names(&ENGLISH)));
    }
}
