//! What a line is that holds no move in a known wording, by the pegs that it names and its words.

use std::ops::Range;

use super::columns::Value;
use super::fit::states_size;
use super::lexicon::Label;
use super::shape::Shape;
use super::token::{Kind, Tokens};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aside {
    Noise,
    /// A board, or a call with all its pegs.
    State,
    /// It has what a move has, but by its words is a heading, a call or a total.
    Statement,
    /// Numbers beside moves that are bare numbers: harmless only before and after them all.
    Numbers,
    /// It may be a move.
    Doubt,
}

/// Where a line names pegs: the first token of each name, and the one after its last.
fn mentions(tokens: &Tokens, pegs: &[Value]) -> Vec<Range<usize>> {
    const LONGEST_NAME: usize = 6;
    let is_labelled = |index: usize| {
        let before =
            (0..index).rev().map(|index| tokens.label(index)).find(|label| *label != Some(Label::Filler));
        matches!(before, Some(Some(Label::Step | Label::Disk | Label::Other)))
            || matches!(tokens.label(index + 1), Some(Label::Disks | Label::Total))
    };
    let (mut found, mut exact, mut start) = (Vec::new(), Vec::new(), 0);
    while start < tokens.len() {
        let mut ends = (start + 1..=tokens.len().min(start + LONGEST_NAME)).rev();
        let is_run = |end: usize| end == start + 1 || !tokens.is_number(start);
        let named = ends.find_map(|end| {
            Some((end, pegs.iter().find(|peg| is_run(end) && peg.key == tokens.keys(start..end))?))
        });
        let Some((end, peg)) = named.filter(|_| !(tokens.is_number(start) && is_labelled(start))) else {
            start += 1;
            continue;
        };
        exact.extend((peg.spelling == tokens.stretch(start..end)).then_some(start..end));
        found.push(std::mem::replace(&mut start, end)..end);
    }
    // Beside pegs A and B, an "a" is a word.
    if exact.is_empty() && found.len() > 1 { found } else { exact }
}

/// `grouped` has the tokens that a move would be read from, and `tokens` has one for each word.
pub(super) fn classify(shape: &Shape, pegs: &[Value], grouped: &Tokens, tokens: &Tokens) -> Aside {
    let (all, named) = (|| 0..tokens.len(), mentions(tokens, pegs));
    let has = |label| tokens.has(all(), label);
    let opens_list = |index: usize| tokens.list[index].gap.opener == Some('[');
    let is_route = |pair: &&[Range<usize>]| {
        (pair[0].end..pair[1].start).any(|index| tokens.is_direction(index))
            && !(pair[0].end..pair[1].end).any(opens_list)
    };
    let routes = named.windows(2).filter(is_route).count();
    let numbers = all().filter(|&index| tokens.is_number(index)).count();
    // A move is of one disk, so several state a task.
    let names_disk =
        all().any(|index| tokens.label(index) == Some(Label::Disk) && tokens.is_number(index + 1));
    let is_stated = [Label::Task, Label::Example, Label::Prompt].into_iter().any(has)
        || states_size(tokens, all())
        || (has(Label::Disks) || has(Label::Total)) && !names_disk;
    let is_near = shape.nearly_fits(grouped);
    let is_numeric = pegs.iter().all(|peg| peg.key.parse::<i64>().is_ok());
    let is_list = all().any(opens_list);

    match named.len() {
        _ if is_numeric && shape.is_bare() && numbers == tokens.len() => Aside::Numbers,
        2 if numbers == 2 && tokens.len() == 2 => Aside::Statement,
        _ if numbers == tokens.len() => Aside::State,

        0 | 1 if is_stated => Aside::Noise,
        0 if is_near && shape.is_sentence() => Aside::Doubt,
        0 if all().any(|index| is_between_fields(tokens, index)) => Aside::Statement,
        0 => Aside::Noise,
        1 if is_near && !shape.is_bare() && !is_list => Aside::Doubt,
        1 if names_disk || all().any(|index| tokens.is_direction(index)) && !is_list => Aside::Statement,
        1 => Aside::State,

        3.. if is_stated && routes == 0 => Aside::State,
        _ if is_stated => Aside::Statement,
        // Any number may look like a peg.
        _ if is_numeric && routes == 0 && shape.is_bare() => Aside::Numbers,
        2 if is_numeric && is_joined_by_words(tokens, &named) && !has(Label::Step) => Aside::Doubt,
        _ if is_numeric && routes == 0 && !is_near => Aside::State,
        _ if routes == 0 && !is_near && (numbers > 1 && !shape.is_bare() && !names_disk || is_list) => {
            Aside::State
        }
        2 => Aside::Doubt,
        mentions if routes > 0 && (names_disk || is_near || mentions > 3 && routes > 1) => Aside::Doubt,
        _ if shape.is_bare() && shape.repeats => Aside::Doubt,
        _ if routes > 0 || is_near => Aside::Statement,
        _ => Aside::State,
    }
}

/// Whether a token is the arrow of what may be a move between pegs of other names.
fn is_between_fields(tokens: &Tokens, index: usize) -> bool {
    let is_field =
        |index: Option<usize>| index.is_some_and(|index| index < tokens.len() && tokens.is_field(index));
    tokens.list[index].kind == Kind::Arrow && is_field(index.checked_sub(1)) && is_field(Some(index + 1))
}

/// Whether words stand between two pegs, as in a sentence, and no colon or bracket, as in a board.
fn is_joined_by_words(tokens: &Tokens, pair: &[Range<usize>]) -> bool {
    let mut gaps = tokens.list[pair[0].end..pair[1].end].iter().map(|token| token.gap);
    pair[0].end < pair[1].start && !gaps.any(|gap| gap.prompt || gap.opener == Some('['))
}
