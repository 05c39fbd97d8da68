//! Shaped text. Figures measure the very glyphs that exporters draw.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, Feature, ShapeOptions, Tag, UnicodeBuffer};
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_normalization::UnicodeNormalization;

use super::{Color, Face, Fonts, Path, Point, Rect, Region, pt};
use crate::error::Result;
use crate::limits;

/// A user's text, ready to be drawn. Accents that were typed apart are joined, as the fonts have them.
pub(crate) fn drawable(text: &str) -> Result<String> {
    limits::TEXT_CHARACTERS.check(text.chars().count())?;
    Ok(text.replace("\r\n", "\n").nfc().collect())
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
    /// Digits of one width, for a number that changes in place.
    pub tabular: bool,
}

impl TextStyle {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The height of a line.
    pub fn leading(self) -> f32 {
        self.size * 1.32
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a width lies left of the anchor.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// Lengths are fractions of the text's size.
#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: Point,
    /// The bytes of the text that it stands for.
    pub bytes: Range<usize>,
}

/// Neighbouring glyphs from one font.
#[derive(Debug, Clone)]
pub(crate) struct GlyphRun {
    pub face: Arc<Face>,
    /// Points from the start of the line.
    pub x: f32,
    pub glyphs: Vec<Glyph>,
}

/// One line of text.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    pub string: String,
    pub style: TextStyle,
    pub runs: Vec<GlyphRun>,
    pub width: f32,
    /// The left end of the baseline.
    pub origin: Point,
}

impl Text {
    /// The height of capitals and digits in the embedded fonts.
    pub fn cap_height(&self) -> f32 {
        self.style.size * 0.73
    }

    pub fn leading(&self) -> f32 {
        self.style.leading()
    }

    /// Each glyph, with its font and the place of its origin.
    pub fn glyphs(&self) -> impl Iterator<Item = (&Arc<Face>, u32, Point)> {
        let size = self.style.size;
        self.runs.iter().flat_map(move |run| {
            run.glyphs.iter().scan(self.origin + pt(run.x, 0.0), move |pen, glyph| {
                let at = *pen + glyph.offset * size;
                pen.x += glyph.advance * size;
                Some((&run.face, glyph.id, at))
            })
        })
    }

    /// The whole line as outlines, in place.
    pub fn outline(&self) -> Path {
        let mut whole = Path::default();
        for (face, id, at) in self.glyphs() {
            let mut path = Path::clone(&face.outline(id));
            path.map(|point| at + point * self.style.size);
            whole.extend(path);
        }
        whole
    }

    /// The box around what is painted. Blank text has none.
    pub fn ink(&self) -> Option<Rect> {
        self.outline().bounds()
    }
}

/// Lines of text, one under another.
#[derive(Debug, Clone, Default)]
pub(crate) struct Block {
    pub lines: Vec<Text>,
}

impl Block {
    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width).fold(0.0, f32::max)
    }

    pub fn height(&self) -> f32 {
        self.lines.iter().map(Text::leading).sum()
    }

    /// These lines, and then those of `next`.
    pub fn then(mut self, next: Self) -> Self {
        self.lines.extend(next.lines);
        self
    }
}

impl Fonts {
    /// Shapes one line. A character that no font has is left out, so [`Fonts::require`] comes first.
    pub fn shape(&self, string: &str, style: TextStyle) -> Text {
        let string: String =
            crate::digits::upright(string).chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        let bold = style.bold && self.can_embolden(&string);
        let mut spans: Vec<(&Arc<Face>, Range<usize>)> = Vec::new();
        for (at, character) in string.char_indices() {
            let Some(face) = self.face_for(character, bold) else { continue };
            let end = at + character.len_utf8();
            match spans.last_mut() {
                Some((last, bytes)) if Arc::ptr_eq(last, face) && bytes.end == at => bytes.end = end,
                _ => spans.push((face, at..end)),
            }
        }
        let mut width = 0.0;
        let mut runs = Vec::new();
        for (face, bytes) in spans {
            let glyphs = self.shape_span(face, &string, bytes, style.tabular);
            let advance: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
            runs.push(GlyphRun { face: face.clone(), x: width, glyphs });
            width += advance * style.size;
        }
        Text { string, style, runs, width, origin: Point::default() }
    }

    fn shape_span(&self, face: &Face, string: &str, bytes: Range<usize>, tabular: bool) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&string[bytes.clone()]);
        buffer.set_direction(Direction::LeftToRight);
        // A font that serves several regions picks its forms by language.
        let tag = if self.region == Region::Traditional { "zh-Hant" } else { "zh-Hans" };
        if let Ok(language) = tag.parse() {
            buffer.set_language(language);
        }
        buffer.guess_segment_properties();
        let features = [(b"tnum", tabular), (b"calt", false), (b"liga", false)]
            .map(|(name, on)| Feature::new(Tag::new(name), u32::from(on), ..));
        let font = face.font();
        let shaped =
            face.shaping.shaper(&font).build().shape(buffer, ShapeOptions::new().features(&features));
        let starts: Vec<_> =
            shaped.glyph_infos().iter().map(|info| bytes.start + info.cluster as usize).collect();
        let em = |units: i32| units as f32 / face.units_per_em;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).enumerate();
        glyphs
            .map(|(i, (info, place))| Glyph {
                id: info.glyph_id,
                advance: em(place.x_advance),
                offset: pt(em(place.x_offset), -em(place.y_offset)),
                bytes: starts[i]
                    ..starts[i..].iter().copied().find(|&next| next > starts[i]).unwrap_or(bytes.end),
            })
            .collect()
    }

    /// Sets text in lines no wider than `width`, breaking within a word only when it is wider.
    pub fn wrap(&self, string: &str, style: TextStyle, width: f32) -> Block {
        let style = TextStyle { bold: style.bold && self.can_embolden(&string.replace('\n', " ")), ..style };
        let line = |bytes: Range<usize>| self.shape(string[bytes].trim(), style);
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

    const STYLE: TextStyle = TextStyle { size: 9.0, color: Color::BLACK, bold: false, tabular: false };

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

    #[test]
    fn each_region_has_its_own_glyphs() {
        let outline = |region| Fonts::embedded(region).shape("骨", STYLE).outline();
        assert_ne!(outline(Region::Simplified), outline(Region::Traditional));
    }
}
