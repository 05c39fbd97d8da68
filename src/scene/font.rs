//! The fonts of a figure: the embedded ones, after the user's own if there is one.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::{FontRef, ShaperData};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{GlyphId, MetadataProvider};

use super::{Path, Point, Segment, pt};
use crate::error::{Arg, Result, refuse};

macro_rules! embedded {
    ($file:literal) => {
        LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!("../../assets/fonts/", $file));
            Arc::new(Face::new(Arc::new(bytes), 0).expect("the embedded fonts are sound"))
        })
    };
}

static REGULAR: LazyLock<Arc<Face>> = embedded!("Inter-Regular.otf");
static SEMIBOLD: LazyLock<Arc<Face>> = embedded!("Inter-SemiBold.otf");
static SIMPLIFIED: LazyLock<Arc<Face>> = embedded!("NotoSansSC-Regular.otf");
static TRADITIONAL: LazyLock<Arc<Face>> = embedded!("NotoSansTC-Regular.otf");

/// One font.
pub(crate) struct Face {
    pub bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Its place in its file, which may be a collection.
    pub index: u32,
    pub(super) shaping: ShaperData,
    pub(super) units_per_em: f32,
    outlines: Mutex<HashMap<u32, Arc<Path>>>,
}

impl Face {
    fn new(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let units_per_em = f32::from(font.head().ok()?.units_per_em());
        // A file that was cut short still has its directory, which then points past the end.
        let whole =
            font.table_directory.table_records().iter().all(|table| font.table_data(table.tag()).is_some());
        let drawable =
            font.outline_glyphs().format().is_some() && font.charmap().has_map() && font.hmtx().is_ok();
        let shaping = (whole && drawable && units_per_em > 0.0).then(|| ShaperData::new(&font))?;
        Some(Self { bytes, index, shaping, units_per_em, outlines: Mutex::default() })
    }

    pub(super) fn font(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).expect("the font was read once already")
    }

    /// A glyph's outline for text one point high, with its origin on the baseline.
    pub fn outline(&self, glyph: u32) -> Arc<Path> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        outlines.entry(glyph).or_insert_with(|| Arc::new(self.draw(glyph).unwrap_or_default())).clone()
    }

    fn draw(&self, glyph: u32) -> Option<Path> {
        let mut pen = Pen::default();
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        self.font().outline_glyphs().get(GlyphId::new(glyph))?.draw(settings, &mut pen).ok()?;
        pen.path.map(|point| pt(point.x, -point.y) * (1.0 / self.units_per_em));
        Some(pen.path)
    }

    /// Whether the font has a glyph for a character, and one that can be drawn.
    fn has(&self, character: char) -> bool {
        let glyph = self.font().charmap().map(character).filter(|&glyph| glyph != GlyphId::NOTDEF);
        glyph.is_some_and(|glyph| character.is_whitespace() || !self.outline(glyph.to_u32()).0.is_empty())
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Face").finish_non_exhaustive()
    }
}

#[derive(Default)]
struct Pen {
    path: Path,
    at: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = pt(x, y);
        self.path.0.push(Segment::Move(self.at));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = pt(x, y);
        self.path.0.push(Segment::Line(self.at));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let [a, b] = [self.at, pt(x, y)].map(|end| end.towards(pt(cx, cy), 2.0 / 3.0));
        self.curve_to(a.x, a.y, b.x, b.y, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.at = pt(x, y);
        self.path.0.push(Segment::Cubic(pt(ax, ay), pt(bx, by), self.at));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}

/// Whose forms of Chinese characters and shared punctuation come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Region {
    Western,
    Simplified,
    Traditional,
}

/// Which font of a collection serves a region: the first whose family is named for it, or the first.
fn index_for(bytes: &[u8], region: Region) -> u32 {
    let marks = if region == Region::Traditional { ["TC", "TW"] } else { ["SC", "CN"] };
    let is_marked = |font: FontRef| {
        let family = font.localized_strings(StringId::FAMILY_NAME).english_or_first();
        family.is_some_and(|family| family.to_string().split(' ').any(|word| marks.contains(&word)))
    };
    (0..64).map_while(|index| FontRef::from_index(bytes, index).ok()).position(is_marked).unwrap_or(0) as u32
}

/// A font file. A clone shares its bytes.
#[derive(Clone)]
pub struct Font(Arc<Vec<u8>>);

impl Font {
    /// A TTF, OTF or TTC file. Of a collection, the family that is marked for the language is taken,
    /// or else the first.
    ///
    /// # Errors
    /// If it is not a whole font with outlines.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let font = Self(Arc::new(bytes));
        font.face(0)?;
        Ok(font)
    }

    fn face(&self, index: u32) -> Result<Face> {
        Face::new(self.0.clone(), index).ok_or_else(|| {
            refuse!("this is not a whole font with outlines"; "give {} a TTF, OTF or TTC file", Arg::Font)
                .about(Arg::Font)
        })
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}

/// Fonts in the order in which they are asked for a character.
#[derive(Debug, Clone)]
pub(crate) struct Fonts {
    own: Option<Arc<Face>>,
    pub(super) region: Region,
}

impl Fonts {
    #[cfg(test)]
    pub fn embedded(region: Region) -> Self {
        Self { own: None, region }
    }

    /// The user's font, if there is one, with the embedded ones to fill its gaps.
    pub fn new(own: Option<&Font>, region: Region) -> Result<Self> {
        let own = own.map(|font| font.face(index_for(&font.0, region))).transpose()?;
        Ok(Self { own: own.map(Arc::new), region })
    }

    pub(super) fn face_for(&self, character: char, bold: bool) -> Option<&Arc<Face>> {
        let latin = if bold { &SEMIBOLD } else { &REGULAR };
        let full_width = "“”‘’…—".contains(character);
        let order = match self.region {
            Region::Simplified if full_width => [&SIMPLIFIED, &TRADITIONAL, latin],
            Region::Traditional if full_width => [&TRADITIONAL, &SIMPLIFIED, latin],
            Region::Traditional => [latin, &TRADITIONAL, &SIMPLIFIED],
            _ => [latin, &SIMPLIFIED, &TRADITIONAL],
        };
        self.own.iter().chain(order.into_iter().map(LazyLock::force)).find(|face| face.has(character))
    }

    /// Whether all of a text can be set in the heavier weight. Half of one would look like a slip.
    pub(super) fn can_embolden(&self, text: &str) -> bool {
        self.own.is_none() && text.chars().all(|character| SEMIBOLD.has(character))
    }

    /// Refuses text with a character that no font has, which would be drawn as a box.
    pub fn require(&self, text: &str) -> Result<()> {
        match text.chars().find(|&c| !c.is_whitespace() && self.face_for(c, false).is_none()) {
            Some(missing) => Err(refuse!(
                "no font has the character {missing:?} (U+{})", format!("{:04X}", u32::from(missing));
                "give {} a TTF, OTF or TTC file that has it", Arg::Font
            )),
            None => Ok(()),
        }
    }
}
