//! A line of text as glyphs. A shaper takes one font, script and direction at a time.

use std::sync::Arc;

use harfrust::{BufferFlags, Direction, Feature, Tag, UnicodeBuffer};
use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::letters::{Letter, is_blank, is_invisible, is_right_to_left};
use super::{Glyph, GlyphRun, Text, TextStyle};
use crate::math::{Shift, Symbol};
use crate::number_format::variable;
use crate::scene::{Fonts, PathExt, Vec2, pt};

/// In ems: the size of an exponent or an index, how far each leaves the baseline, and an italic's
/// lean.
const SMALL: f64 = 0.75;
const RISE: f64 = 0.34;
const DROP: f64 = 0.14;
const SLANT: f64 = 0.21;
/// In ems: how much further each goes when an exponent stands over an index.
const APART: f64 = 0.08;

/// A letter in its line.
struct PlacedLetter<'a> {
    letter: Letter<'a>,
    /// Its first byte in the line's string, and the one after its last.
    start: usize,
    end: usize,
    level: Level,
    script: Script,
    /// Whether it is an italic letter of a formula, which may lean into what follows.
    may_overhang: bool,
}

impl PlacedLetter<'_> {
    fn runs_into(&self, next: &Self) -> bool {
        let kind = |placed: &Self| {
            (
                placed.level,
                placed.script,
                placed.letter.place,
                placed.letter.slanted,
            )
        };
        Arc::ptr_eq(self.letter.face, next.letter.face) && kind(self) == kind(next)
    }
}

impl Fonts {
    /// Shapes one line. A character that no font has is left out, and noted in the result.
    pub fn shape(&self, typed: &str, style: TextStyle) -> Text {
        self.shape_towards(typed, style, is_right_to_left(typed))
    }

    /// Shapes one line of a paragraph whose direction is known.
    pub(super) fn shape_towards(&self, typed: &str, style: TextStyle, right_to_left: bool) -> Text {
        let typed = typed.replace(is_plain_space, " ");
        let drawn = TextStyle {
            bold: style.bold && self.can_embolden(&typed, style),
            ..style
        };
        let (scripts, mut string, mut missing) = (self.scripts_for(&typed), String::new(), None);
        let mut line: Vec<PlacedLetter> = Vec::new();
        for (character, level) in typed.chars().zip(levels(&typed, right_to_left)) {
            if is_invisible(character) {
                continue;
            }
            let letter = match self.letter(
                character,
                drawn,
                scripts,
                line.last().map(|last| last.letter),
            ) {
                Ok(Some(letter)) => letter,
                Err(lack) if !is_blank(&character.to_string()) => {
                    missing.get_or_insert(lack);
                    continue;
                }
                _ => continue,
            };
            let start = string.len();
            let symbol = Symbol::decoded(character);
            string.push(
                symbol
                    .map(Symbol::searchable)
                    .or(variable(character))
                    .unwrap_or(character),
            );
            line.push(PlacedLetter {
                letter,
                start,
                end: string.len(),
                level,
                script: letter.character.script(),
                may_overhang: symbol.is_some_and(|symbol| symbol.is_italic),
            });
        }
        share_scripts(&mut line);

        let spans: Vec<_> = line.chunk_by(PlacedLetter::runs_into).collect();
        let order =
            BidiInfo::reorder_visual(&spans.iter().map(|span| span[0].level).collect::<Vec<_>>());
        let spans: Vec<_> = order.into_iter().map(|i| spans[i]).collect();
        let (runs, width) = self.runs(&spans, style);
        let cap_height = style.size * self.cap_height();
        Text {
            string,
            style,
            runs,
            width,
            origin: Vec2::ZERO,
            missing,
            is_cut: false,
            cap_height,
        }
    }

    /// Sets spans from left to right, and gives their width. An exponent and an index that follow
    /// one another start at the same place.
    fn runs(&self, spans: &[&[PlacedLetter]], style: TextStyle) -> (Vec<GlyphRun>, f64) {
        let shift = |span: &[PlacedLetter]| span[0].letter.place.first().copied();
        // Where the next exponent and the next index would start.
        let (mut upper, mut lower, mut runs) = (0.0, 0.0, Vec::new());
        for group in spans.chunk_by(|one, next| shift(one).is_some() == shift(next).is_some()) {
            let is_stacked = group.iter().any(|span| shift(span) != shift(group[0]));
            let apart = if is_stacked { APART } else { 0.0 };
            for span in group {
                let start = match shift(span) {
                    Some(Shift::Up) => pt(upper, -apart * style.size),
                    Some(Shift::Down) => pt(lower, apart * style.size),
                    None => pt(f64::max(upper, lower), 0.0),
                };
                let run = self.run(span, style, start);
                let may_overhang = span[span.len() - 1].may_overhang;
                let ink = may_overhang
                    .then(|| run.outline(Vec2::ZERO).bounds())
                    .flatten();
                let clear = ink.map_or(run.end(), |ink| ink.x1.max(run.end()));
                match shift(span) {
                    Some(Shift::Up) => upper = clear,
                    Some(Shift::Down) => lower = clear,
                    None => (upper, lower) = (clear, run.end()),
                }
                runs.push(run);
            }
        }
        (runs, f64::max(upper, lower))
    }

    fn run(&self, span: &[PlacedLetter], style: TextStyle, start: Vec2) -> GlyphRun {
        let Letter {
            face,
            place,
            slanted,
            ..
        } = span[0].letter;
        let (size, y) = place
            .iter()
            .fold((1.0, 0.0), |(size, y), shift| match shift {
                Shift::Up => (size * SMALL, y - size * RISE),
                Shift::Down => (size * SMALL, y + size * DROP),
            });
        GlyphRun {
            face: face.clone(),
            start: start + pt(0.0, y * style.size),
            size: size * style.size,
            slant: if slanted { SLANT } else { 0.0 },
            glyphs: self.glyphs(span, style.tabular),
        }
    }

    fn glyphs(&self, span: &[PlacedLetter], tabular: bool) -> Vec<Glyph> {
        let PlacedLetter {
            letter: Letter { face, .. },
            level,
            script,
            ..
        } = span[0];
        let mut buffer = UnicodeBuffer::new();
        span.iter()
            .for_each(|placed| buffer.add(placed.letter.character, placed.start as u32));
        buffer.set_direction(if level.is_rtl() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        if let Ok(language) = self.language(script == Script::Han).parse() {
            buffer.set_language(language);
        }
        buffer.guess_segment_properties();
        // "->" in a title must stay those two characters. Other scripts need their ligatures.
        let joined = !matches!(
            script,
            Script::Common | Script::Latin | Script::Greek | Script::Cyrillic | Script::Han
        );
        let features = [(b"tnum", tabular), (b"calt", joined), (b"liga", joined)]
            .map(|(name, on)| Feature::new(Tag::new(name), u32::from(on), ..));
        let shaped = face.shape(buffer, &features);

        let mut starts: Vec<_> = shaped
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
            .collect();
        starts.push(span[span.len() - 1].end);
        starts.sort_unstable();
        let em = |units: i32| f64::from(units) / f64::from(face.units_per_em);
        let glyphs = shaped
            .glyph_infos()
            .iter()
            .zip(shaped.glyph_positions())
            .map(|(info, place)| {
                let start = info.cluster as usize;
                Glyph {
                    id: info.glyph_id,
                    advance: em(place.x_advance),
                    offset: pt(em(place.x_offset), -em(place.y_offset)),
                    bytes: start..starts[starts.partition_point(|&other| other <= start)],
                }
            });
        glyphs.collect()
    }
}

/// White space that has no width of its own.
fn is_plain_space(character: char) -> bool {
    character.is_whitespace()
        && !matches!(
            character,
            '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
        )
}

/// For each character, how deeply it is nested in runs of the other direction.
fn levels(line: &str, right_to_left: bool) -> Vec<Level> {
    let base = if right_to_left {
        Level::rtl()
    } else {
        Level::ltr()
    };
    if line.is_empty() || line.is_ascii() && !right_to_left {
        return vec![base; line.len()];
    }
    ParagraphBidiInfo::new(line, Some(base)).reordered_levels_per_char(0..line.len())
}

/// Digits, spaces and accents take the script of what they follow or, at the start, of what they
/// precede.
fn share_scripts(line: &mut [PlacedLetter]) {
    let is_shared =
        |script: Script| matches!(script, Script::Common | Script::Inherited | Script::Unknown);
    let first = line
        .iter()
        .map(|placed| placed.script)
        .find(|&script| !is_shared(script));
    let mut current = first.unwrap_or(Script::Common);
    for placed in line {
        if !is_shared(placed.script) {
            current = placed.script;
        }
        placed.script = current;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Color, Region};

    const STYLE: TextStyle = TextStyle::new(10.0, Color::BLACK);

    fn shape(text: &str) -> Text {
        Fonts::embedded(Region::Western).shape(text, STYLE)
    }

    #[test]
    fn each_region_has_its_own_glyphs() {
        let outline = |region| Fonts::embedded(region).shape("骨", STYLE).outline();
        let [simplified, traditional, japanese] =
            [Region::Simplified, Region::Traditional, Region::Japanese].map(outline);
        assert!(simplified != traditional && traditional != japanese && japanese != simplified);
    }

    #[test]
    fn invisible_characters_draw_nothing_and_take_no_room() {
        // Widths that are summed in other runs differ in their last bits.
        let ends = |text: &Text| -> Vec<_> {
            text.outline()
                .iter()
                .filter_map(|step| Some((step.end_point()?.to_vec2() * 1e3).round()))
                .collect()
        };
        for invisible in
            "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{2068}\u{fe0f}\u{feff}".chars()
        {
            let text = shape(&format!("Ha{invisible}noi{invisible}"));
            assert_eq!(
                (ends(&text), text.missing),
                (ends(&shape("Hanoi")), None),
                "{invisible:?}"
            );
        }
    }

    #[test]
    fn a_space_keeps_its_own_width() {
        assert_eq!(
            ["\u{3000}", "\u{2003}", "\u{2002}"].map(|space| shape(space).width),
            [10.0, 10.0, 5.0]
        );
        assert!(shape("\u{2009}").width < shape(" ").width);
    }

    #[test]
    fn a_variable_is_italic_and_is_found_as_its_plain_letter() {
        let (variable, plain) = (shape("𝑛"), shape("n"));
        assert_eq!(variable.string, "n");
        assert!(
            variable.runs[0].face.name().contains("Italic")
                && variable.outline() != plain.outline()
        );
    }
}
