//! One font at one weight: its characters and their outlines.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};

use harfrust::{
    Feature, FontRef, GlyphBuffer, ShapeOptions, ShapePlan, ShapePlanKey, ShaperData,
    ShaperInstance, Tag, UnicodeBuffer,
};
use kurbo::{Affine, QuadBez};
use skrifa::attribute::Style;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{GlyphId, MetadataProvider};

use crate::error::lock;
use crate::scene::{BezPath, PathExt};

pub(crate) const WEIGHT_AXIS: &[u8; 4] = b"wght";

pub(super) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(crate) struct Face {
    pub bytes: Bytes,
    /// Its place in its file, which may be a collection.
    pub index: u32,
    /// Where it stands on the weight axis, if it is a variable font that has one.
    pub weight: Option<f32>,
    pub units_per_em: f32,
    location: Location,
    instance: ShaperInstance,
    shaping: ShaperData,
    /// Making a plan takes longer than shaping a label with it.
    plans: Mutex<Vec<Arc<ShapePlan>>>,
    characters: Mutex<HashMap<char, bool>>,
    outlines: Mutex<HashMap<u32, Arc<BezPath>>>,
}

impl Face {
    /// A whole font with outlines. A variable one is set as near to `weight` as it goes.
    pub(super) fn new(bytes: Bytes, index: u32, weight: f32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let units_per_em = f32::from(font.head().ok()?.units_per_em());
        // A file that was cut short still has its directory, which then points past the end.
        let whole = font
            .table_directory
            .table_records()
            .iter()
            .all(|table| font.table_data(table.tag()).is_some());
        let drawable = font.outline_glyphs().format().is_some()
            && font.charmap().has_map()
            && font.hmtx().is_ok();
        if !whole || !drawable || units_per_em == 0.0 {
            return None;
        }
        let axis = font.axes().get_by_tag(Tag::new(WEIGHT_AXIS));
        let weight = axis.map(|axis| weight.max(axis.min_value()).min(axis.max_value()));
        let location = font
            .axes()
            .location(weight.map(|weight| (Tag::new(WEIGHT_AXIS), weight)));
        let instance = ShaperInstance::from_coords(&font, location.coords().iter().copied());
        let shaping = ShaperData::new(&font);
        let (plans, characters, outlines) = Default::default();
        Some(Self {
            bytes,
            index,
            weight,
            units_per_em,
            location,
            instance,
            shaping,
            plans,
            characters,
            outlines,
        })
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index)
            .expect("the font was read once already")
    }

    pub fn name(&self) -> String {
        let name = self
            .font()
            .localized_strings(StringId::FULL_NAME)
            .english_or_first();
        name.map(|name| name.to_string()).unwrap_or_default()
    }

    /// How a style sheet asks for it: by its family, its weight, and whether it is italic.
    pub fn style(&self) -> (String, f32, bool) {
        let (font, attributes) = (self.font(), self.font().attributes());
        (
            family_name(&font),
            self.weight.unwrap_or(attributes.weight.value()),
            attributes.style != Style::Normal,
        )
    }

    /// Whether its maker lets a document carry a subset of its outlines.
    pub fn may_be_embedded(&self) -> bool {
        const USAGE: u16 = 0xf;
        const RESTRICTED: u16 = 0x2;
        const NO_SUBSET_OR_BITMAPS_ONLY: u16 = 0x300;
        let rights = self.font().os2().map_or(0, |table| table.fs_type());
        rights & USAGE != RESTRICTED && rights & NO_SUBSET_OR_BITMAPS_ONLY == 0
    }

    /// The height of its capitals, in ems, if it has any.
    pub(super) fn cap_height(&self) -> Option<f64> {
        let glyph = self.font().charmap().map('H')?;
        self.outline(glyph.to_u32())
            .bounds()
            .map(|bounds| -bounds.y0)
    }

    pub(in crate::scene) fn shape(
        &self,
        buffer: UnicodeBuffer,
        features: &[Feature],
    ) -> GlyphBuffer {
        let font = self.font();
        let shaper = self
            .shaping
            .shaper(&font)
            .instance(Some(&self.instance))
            .build();
        let (direction, script, language) =
            (buffer.direction(), Some(buffer.script()), buffer.language());
        let key = ShapePlanKey::new(script, direction)
            .language(language.as_ref())
            .instance(Some(&self.instance))
            .features(features);
        let known = lock(&self.plans)
            .iter()
            .find(|plan| key.matches(plan))
            .cloned();
        let plan = known.unwrap_or_else(|| {
            let plan = ShapePlan::new(&shaper, direction, script, language.as_ref(), features);
            let plan = Arc::new(plan);
            lock(&self.plans).push(plan.clone());
            plan
        });
        shaper.shape(
            buffer,
            ShapeOptions::new().plan(Some(&plan)).features(features),
        )
    }

    /// A glyph's outline for text one point high, with its origin on the baseline.
    pub fn outline(&self, glyph: u32) -> Arc<BezPath> {
        let mut outlines = lock(&self.outlines);
        outlines
            .entry(glyph)
            .or_insert_with(|| Arc::new(self.draw(glyph).unwrap_or_default()))
            .clone()
    }

    fn draw(&self, glyph: u32) -> Option<BezPath> {
        let mut pen = Pen::default();
        let settings = DrawSettings::unhinted(Size::unscaled(), &self.location);
        self.font()
            .outline_glyphs()
            .get(GlyphId::new(glyph))?
            .draw(settings, &mut pen)
            .ok()?;
        Some(Affine::FLIP_Y.then_scale(1.0 / f64::from(self.units_per_em)) * pen.0)
    }

    /// Whether it has a glyph for a character, and one that can be drawn.
    pub(in crate::scene) fn has(&self, character: char) -> bool {
        let mut known = lock(&self.characters);
        *known.entry(character).or_insert_with(|| {
            let glyph = self
                .font()
                .charmap()
                .map(character)
                .filter(|&glyph| glyph != GlyphId::NOTDEF);
            glyph.is_some_and(|glyph| {
                character.is_whitespace() || !self.outline(glyph.to_u32()).is_empty()
            })
        })
    }
}

/// The name that all the weights of a family share, such as "Inter" and not "Inter Semi Bold".
pub(super) fn family_name(font: &FontRef) -> String {
    let mut names = [StringId::TYPOGRAPHIC_FAMILY_NAME, StringId::FAMILY_NAME].into_iter();
    names
        .find_map(|id| font.localized_strings(id).english_or_first())
        .map(|name| name.to_string())
        .unwrap_or_default()
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Face").finish_non_exhaustive()
    }
}

#[derive(Default)]
struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    /// PostScript and PDF have only cubics.
    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let start = self.0.current_position().unwrap_or_default();
        let cubic = QuadBez::new(start, (cx, cy).into(), (x, y).into()).raise();
        self.0.curve_to(cubic.p1, cubic.p2, cubic.p3);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
