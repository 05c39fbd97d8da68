//! The moves in a line, and what may share it with them: a prompt before, and a remark or a board after.

use std::ops::Range;

use super::lexicon::Label;
use super::shape::Shape;
use super::token::{Kind, Tokens};

/// The most tokens before a line's first move, and in a remark after its last.
const LONGEST_PROMPT: usize = 200;
const LONGEST_REMARK: usize = 12;

/// With one of these, a prompt asks for the size of the tower.
const SIZES: [&str; 6] = ["n", "size", "height", "数", "數", "量"];

/// What stands before the first move of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Opening {
    Nothing,
    /// A prompt: an answer that is piped in echoes no new line.
    Prompt,
    /// Words that may be a prompt, or may make the line a heading.
    Caption,
}

/// The tokens of a line that are moves. Of a line that goes on, the last move may be cut off.
pub(super) fn moves(shape: &Shape, tokens: &Tokens, goes_on: bool) -> Option<(Range<usize>, Opening)> {
    let (length, is_bare) = (shape.parts.len(), shape.is_bare());
    (0..tokens.len().min(LONGEST_PROMPT)).filter(|&start| shape.starts_at(tokens, start)).find_map(|start| {
        // With no word to go by, only their spacing shows that further tokens are moves too.
        let is_spaced_alike =
            |next: usize| (1..length).all(|i| tokens.list[next + i].gap == tokens.list[start + i].gap);
        let mut end = start + length;
        while shape.repeats && shape.starts_at(tokens, end) && (!is_bare || is_spaced_alike(end)) {
            end += length;
        }
        let is_whole = end == tokens.len() || goes_on && tokens.len() - end < 2 * length;
        let ends_well = is_whole || is_remark(shape, tokens, end) || !is_bare && is_board(tokens, end);
        Some((start..end, opening(shape, tokens, start, end - start > length).filter(|_| ends_well)?))
    })
}

fn opening(shape: &Shape, tokens: &Tokens, start: usize, are_several: bool) -> Option<Opening> {
    let Some(last) = start.checked_sub(1) else { return Some(Opening::Nothing) };
    let (gap, has) = (tokens.list[start].gap, |label| tokens.has(0..start, label));
    let (has_field, has_chevron) =
        ((0..start).any(|index| tokens.is_field(index)), tokens.list[last].kind == Kind::Arrow);
    let is_parted = gap.prompt || gap.opener.is_some() || has_chevron;
    // "Number of disks:" and "n =" ask for a size, and "3 disks:" states one.
    let is_sized = states_size(tokens, 0..start);
    let last_word = if has_chevron { last.saturating_sub(1) } else { last };
    let names_size = tokens.label(last_word) == Some(Label::Disks) || SIZES.contains(&tokens.key(last_word));
    let asks = has(Label::Prompt)
        || tokens.stretch(0..start + 1).contains('?')
        || is_parted && names_size && !is_sized;

    if shape.is_bare() {
        let opens_list = tokens.text_from(start).trim_start_matches([' ', ':', '=', '\n']).starts_with('[');
        let opens_row = are_several && (opens_list || is_parted && !has_field && !has(Label::Task));
        let is_one = asks && !has(Label::Example) || opens_list && gap.opener == Some('(');
        return if opens_row { Some(Opening::Prompt) } else { is_one.then_some(Opening::Caption) };
    }
    let holds_move =
        (0..=start).any(|end| end >= shape.parts.len() && shape.starts_at(tokens, end - shape.parts.len()));
    let is_heading = has(Label::Task) || is_sized || tokens.is_direction(last);
    if are_several && (gap.prompt || (asks || is_parted) && !holds_move) {
        Some(Opening::Prompt)
    } else if has(Label::Example) || holds_move {
        None
    } else if asks {
        Some(Opening::Prompt)
    } else {
        (shape.is_sentence() || is_parted && !is_heading || has_chevron && !has_field)
            .then_some(Opening::Caption)
    }
}

/// Whether some tokens give a number of disks, as in "3 disks" and 3个.
pub(super) fn states_size(tokens: &Tokens, among: Range<usize>) -> bool {
    among.skip(1).any(|index| {
        let is_ordinal = index > 1 && tokens.key(index - 2) == "第";
        let counts = tokens.label(index) == Some(Label::Disks)
            || "个個枚层層".contains(tokens.key(index)) && !is_ordinal;
        counts && tokens.is_number(index - 1)
    })
}

/// Whether what comes from `end` on is a remark or a total, which names no peg.
fn is_remark(shape: &Shape, tokens: &Tokens, end: usize) -> bool {
    let mut rest = end..tokens.len();
    let is_total = tokens.has(rest.clone(), Label::Total);
    let is_harmless = |index: usize| match tokens.list[index].kind {
        Kind::Number => is_total && index > end,
        Kind::Word => {
            !tokens.is_field(index) && (index > end || shape.words().next() != Some(tokens.key(index)))
        }
        Kind::Arrow => false,
    };
    (!shape.is_bare() || shape.repeats && is_total) && rest.len() <= LONGEST_REMARK && rest.all(is_harmless)
}

/// Whether what comes from `start` on lists the disks of the pegs.
pub(super) fn is_board(tokens: &Tokens, start: usize) -> bool {
    let rest = start..tokens.len();
    let (numbers, text) =
        (rest.clone().filter(|&index| tokens.is_number(index)).count(), tokens.text_from(start));
    let is_of_move = |index| {
        tokens.is_direction(index)
            || matches!(tokens.label(index), Some(Label::Disk | Label::Step | Label::Task))
    };
    let is_parted =
        tokens.list[start].gap.mark || tokens.list.get(start + 1).is_some_and(|next| next.gap.prompt);
    is_parted
        && (numbers > 2 || numbers > 0 && text.matches('[').count() > 2)
        && !rest.into_iter().any(is_of_move)
}
