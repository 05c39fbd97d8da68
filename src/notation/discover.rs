//! Finds how a file words its moves and names its pegs, from its start.

use std::collections::{BTreeMap, BTreeSet};

use super::aside::{self, Aside};
use super::columns::Value;
use super::fit::{self, Opening};
use super::lexicon;
use super::shape::{Part, Pattern, Shape};
use super::token::{Grouping, Tokens};
use super::wording::{Sample, Trial, Wording};

/// How many lines are studied and how many bytes of each, and how many of the shapes that they suggest are tried.
const LINES: usize = 1500;
const BYTES: usize = 4096;
const SHAPES: usize = 16;
const LONGEST_MOVE: usize = 48;

pub(super) struct Grammar {
    /// Whether a move may spread over several lines.
    pub spreads: bool,
    pub grouping: Grouping,
    /// The usual one, and perhaps a second: a recursion's base case often has its own.
    pub wordings: Vec<Wording>,
    /// Whether the lines of the second read as statements of a task.
    pub second_states: bool,
}

/// The grammar that explains the most of `head`, which is the whole file if `complete`.
pub(super) fn discover(head: &str, complete: bool, pattern: Option<&Pattern>) -> Option<Grammar> {
    let head = if complete { head } else { head.rsplit_once('\n').map_or(head, |(lines, _)| lines) };
    let mut best: Option<(f64, Grammar)> = None;
    let has_empty_peg = head.contains("[]");
    for spreads in [false, true] {
        let texts: Vec<_> = if spreads { vec![head] } else { head.lines().take(LINES).collect() };
        let plain = samples(&texts, &Grouping::Plain);
        let joined = [frequent(&plain), BTreeSet::new()].map(Grouping::Joined);
        let splits = [2].into_iter().chain(pattern.map(|_| 3)).map(Grouping::Split);
        for grouping in [Grouping::Plain].into_iter().chain(splits).chain(joined) {
            let samples = samples(&texts, &grouping);
            let Some((score, rows, wording)) = likeliest(&samples, &grouping, pattern) else { continue };
            // Any other reading must explain clearly more than plain lines do.
            let score =
                score * if spreads { 0.6 } else { 1.0 } * if grouping == Grouping::Plain { 1.0 } else { 0.9 };
            let is_board = has_empty_peg && rows == 1 && !wording.is_directed;
            if is_board
                || spreads && !can_spread(&wording, rows, head)
                || best.as_ref().is_some_and(|(highest, _)| *highest >= score)
            {
                continue;
            }
            let names = wording.shape.parts.iter().filter(|&part| *part == Part::Word).count();
            let is_evident = wording.is_directed
                && names <= 2
                && rows > 2
                && rows * 10 >= samples.len() * 9
                && grouping == Grouping::Plain;
            let mut grammar = Grammar { spreads, grouping, wordings: vec![wording], second_states: false };
            grammar.find_second(samples, &plain, pattern);
            if is_evident {
                return Some(grammar);
            }
            best = Some((score, grammar));
        }
    }
    best.map(|(_, grammar)| grammar)
}

/// Across lines, only words or brackets can show where a move starts, and words that come twice are two moves.
fn can_spread(wording: &Wording, rows: usize, head: &str) -> bool {
    let words: Vec<_> = wording.shape.words().collect();
    let comes_twice = |word: &&str| {
        lexicon::direction(word).is_some() && words.iter().filter(|other| *other == word).count() > 1
    };
    let is_data = head.trim_end().trim_end_matches(',').ends_with([']', '}', ')']);
    (is_data || words.len() > 1 && rows > 1) && !words.iter().any(comes_twice)
}

impl Grammar {
    /// Looks for a wording among the lines that the first leaves in doubt. A pattern that runs backwards says
    /// that words cannot be trusted for the direction.
    fn find_second(&mut self, samples: Vec<Sample>, plain: &[Sample], pattern: Option<&Pattern>) {
        let first = &self.wordings[0];
        let (mut left, mut doubts, mut has_begun) = (Vec::new(), 0, false);
        for (sample, plain) in samples.into_iter().zip(plain) {
            let aside = match first.moves(&sample.tokens, sample.goes_on) {
                Some((_, Opening::Caption)) if has_begun => Aside::Doubt,
                Some(_) => {
                    has_begun = true;
                    continue;
                }
                None => aside::classify(&first.shape, &first.pegs, &sample.tokens, &plain.tokens),
            };
            doubts += usize::from(aside == Aside::Doubt);
            left.extend(matches!(aside, Aside::Doubt | Aside::Statement).then_some(sample));
        }
        let is_backwards = pattern.is_some() && first.places[0] > first.places[1];
        if is_backwards || doubts == 0 && left.len() < 2 {
            return;
        }
        let Some((_, rows, second)) = likeliest(&left, &self.grouping, None) else { return };
        let is_known = |peg: &Value| first.pegs.iter().any(|known| known.key == peg.key);
        if second.is_directed
            && (rows > 1 || doubts > 0)
            && second.pegs.iter().filter(|peg| is_known(peg)).count() > 1
        {
            self.second_states = doubts < rows;
            self.wordings.push(second);
        }
    }
}

fn samples(texts: &[&str], grouping: &Grouping) -> Vec<Sample> {
    let sample = |text: &&str| {
        let mut tokens = Tokens::default();
        tokens.read(&text[..text.floor_char_boundary(BYTES)], grouping);
        (tokens.len() > 0).then_some(Sample { tokens, goes_on: text.len() > BYTES })
    };
    texts.iter().filter_map(sample).collect()
}

/// The words that nearly every move has. A peg's name is in only about two moves of three.
fn frequent(samples: &[Sample]) -> BTreeSet<String> {
    let is_directed =
        |sample: &&Sample| (0..sample.tokens.len()).any(|index| sample.tokens.is_direction(index));
    let any_directed = samples.iter().filter(is_directed).count() * 2 > samples.len();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for Sample { tokens, .. } in samples.iter().filter(|sample| !any_directed || is_directed(sample)) {
        let mut keys: Vec<_> = (0..tokens.len()).map(|index| tokens.key(index)).collect();
        if samples.len() > 2 {
            keys.sort_unstable();
            keys.dedup();
        }
        keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
    }
    let directions =
        counts.iter().filter(|(key, _)| lexicon::direction(key).is_some()).map(|(_, &count)| count);
    let most =
        directions.max().filter(|_| samples.len() <= 2).or(counts.values().copied().max()).unwrap_or(0);
    let is_frequent =
        |key: &str, count: usize| count * 100 >= most * if lexicon::is_peg_word(key) { 100 } else { 85 };
    counts.into_iter().filter(|&(key, count)| is_frequent(key, count)).map(|(key, _)| key.into()).collect()
}

/// The commonest shapes that nearby lines share, and those that repeat within a line.
fn suggested(samples: &[Sample]) -> Vec<Shape> {
    let before_board = |tokens: &Tokens| {
        let route = (1..tokens.len()).find(|&index| tokens.is_direction(index)).unwrap_or(tokens.len());
        (route + 2..tokens.len().min(LONGEST_MOVE))
            .find(|&index| fit::is_board(tokens, index))
            .unwrap_or(tokens.len())
    };
    let lines: Vec<_> = samples.iter().map(|sample| (&sample.tokens, before_board(&sample.tokens))).collect();
    let (mut votes, mut repeating) = (BTreeMap::<Shape, usize>::new(), BTreeSet::new());
    for (index, &(tokens, length)) in lines.iter().enumerate() {
        let alike =
            lines[index..].iter().take(24).filter(|other| other.1 == length && length <= LONGEST_MOVE);
        for shape in alike.filter_map(|other| Shape::common((tokens, 0), (other.0, 0), length)).take(4) {
            *votes.entry(shape).or_default() += 1;
        }
    }
    let mut longest: Vec<_> = lines.iter().take(24).map(|line| line.0).collect();
    longest.sort_by_key(|tokens| std::cmp::Reverse(tokens.len()));
    for &tokens in longest.iter().take(3) {
        let length = tokens.len();
        for period in 2..=LONGEST_MOVE.min(length / 2) {
            // Neighbouring moves often share a peg, which would then pass for a fixed word.
            let starts = (0..=period)
                .chain([length - 2 * period])
                .map(|start| (1..=3).map(move |ahead| (start, start + ahead * period)));
            let pairs = starts.flatten().filter(|(_, later)| later + period <= length);
            let shapes =
                pairs.filter_map(|(start, later)| Shape::common((tokens, start), (tokens, later), period));
            let has_tuples = tokens.text.matches('(').count() > 2;
            let is_row = period <= 4 && (length > 6 || (lines.len() == 1 || has_tuples) && length > 4);
            repeating.extend(
                shapes
                    .filter(|shape| !shape.is_bare() || is_row)
                    .map(|shape| (period, Shape { repeats: true, ..shape })),
            );
            if repeating.len() > 8 * SHAPES {
                break;
            }
        }
    }
    let mut shapes: Vec<_> = votes.into_iter().collect();
    // Boards and calls may outnumber the moves, which have a direction.
    let is_directed = |shape: &Shape| shape.words().any(|word| lexicon::direction(word).is_some());
    shapes.sort_by_cached_key(|(shape, votes)| {
        std::cmp::Reverse(votes * if is_directed(shape) { 8 } else { 1 })
    });
    shapes
        .into_iter()
        .map(|(shape, _)| shape)
        .take(SHAPES)
        .chain(repeating.into_iter().map(|(_, shape)| shape))
        .collect()
}

/// The best wording of some lines, with its score and its number of moves.
fn likeliest(
    samples: &[Sample],
    grouping: &Grouping,
    pattern: Option<&Pattern>,
) -> Option<(f64, usize, Wording)> {
    let shapes = pattern.map_or_else(|| suggested(samples), |pattern| vec![pattern.shape.clone()]);
    let tried = shapes.into_iter().filter_map(|shape| Trial::new(shape, samples, pattern));
    let sound = tried.filter(|trial| pattern.is_some() || trial.is_plausible(samples, grouping));
    sound
        .map(|trial| (trial.score(), trial.columns.rows, trial.wording))
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
}
