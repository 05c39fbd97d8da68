//! Text broken into lines.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::letters::is_right_to_left;
use super::{Block, TextStyle};
use crate::scene::Fonts;

impl Fonts {
    /// Sets text in lines no wider than `width`, breaking within a word only when it is wider.
    pub fn wrap(&self, string: &str, style: TextStyle, width: f32) -> Block {
        let style = TextStyle { bold: style.bold && self.can_embolden(string, style), ..style };
        let direction = is_right_to_left(string);
        let line = |bytes: Range<usize>| self.shape_towards(string[bytes].trim(), style, direction);
        let whole = line(0..string.len());
        if whole.width <= width && !string.contains('\n') {
            return Block { lines: vec![whole] };
        }
        let fits = |bytes: Range<usize>| line(bytes).width <= width;
        let mut lines = Vec::new();
        // The line under way is start..end.
        let (mut start, mut end) = (0, 0);
        // A range such as 2–8 stays whole.
        for (next, opportunity) in
            linebreaks(string).filter(|&(at, _)| at == string.len() || !string[..at].ends_with('–'))
        {
            if end > start && !fits(start..next) {
                lines.push(line(start..end));
                start = end;
            }
            while let Some(cut) = (end <= start).then(|| overflow(string, start..next, fits)).flatten() {
                lines.push(line(start..cut));
                start = cut;
            }
            end = next;
            if opportunity == BreakOpportunity::Mandatory && (start < end || lines.is_empty()) {
                lines.push(line(start..end));
                start = end;
            }
        }
        Block { lines }
    }
}

/// Where to cut a word that is too wide: after its last comma that fits, as in a long number,
/// or else after its last character that does.
fn overflow(string: &str, word: Range<usize>, fits: impl Fn(Range<usize>) -> bool) -> Option<usize> {
    let text = string[word.clone()].trim_end();
    let ends: Vec<_> = text.char_indices().skip(1).map(|(at, _)| word.start + at).collect();
    if ends.is_empty() || fits(word.clone()) {
        return None;
    }
    let cut = ends[ends.partition_point(|&end| fits(word.start..end)).saturating_sub(1)];
    Some(
        string[word.start..cut]
            .rfind([',', '\u{a0}'])
            .map_or(cut, |at| string.ceil_char_boundary(word.start + at + 1)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Color, Region};

    const STYLE: TextStyle = TextStyle::new(9.0, Color::BLACK);

    fn lines(text: &str, width: f32) -> Vec<String> {
        let block = Fonts::embedded(Region::Simplified).wrap(text, STYLE, width);
        assert!(block.width() <= width);
        block.lines.into_iter().map(|line| line.string).collect()
    }

    #[test]
    fn lines_break_at_spaces_and_newlines() {
        assert_eq!(lines("one two three\nfour", 40.0), ["one two", "three", "four"]);
    }

    #[test]
    fn a_long_number_breaks_after_a_comma() {
        assert_eq!(lines("Move 9,223,372,036,854", 50.0), ["Move", "9,223,372,", "036,854"]);
    }

    #[test]
    fn chinese_punctuation_never_starts_a_line() {
        assert_eq!(lines("汉诺塔，递归", 28.0), ["汉诺", "塔，递", "归"]);
    }
}
