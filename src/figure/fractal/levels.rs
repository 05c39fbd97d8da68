//! The Koch snowflake: levels side by side, or one growing from level to level.

use std::time::Duration;

use crate::digits::fixed;
use crate::error::{Arg, Result};
use crate::figure::grid::Grid;
use crate::figure::timeline::{Timeline, ease};
use crate::figure::{Drawing, Figure, Layout, Nameable, Pace, Sheet};
use crate::fractal::koch::{self, Ratio, SIDE};
use crate::limits;
use crate::numbers::Numbers;
use crate::scene::{Align, Block, Color, Film, Key, Path, Piece, Point, Scene, Stroke, pt};
use crate::selection::Selection;
use crate::style::{Lines, Part, Words, say};

/// In ems, between a snowflake and what is written under it.
const LABEL_GAP: f32 = 0.6;

/// Levels of the Koch snowflake, side by side.
#[derive(Debug, Clone)]
#[must_use]
pub struct Snowflakes {
    pub(crate) levels: Selection,
    pub(crate) highlight_new: bool,
    pub(crate) measures: bool,
    pub(crate) columns: Option<usize>,
}

impl Snowflakes {
    /// Levels 0 to 3.
    pub fn new() -> Self {
        Self::default()
    }

    /// The levels to show, up to 20.
    pub fn levels(self, levels: impl Into<Selection>) -> Self {
        Self { levels: levels.into(), ..self }
    }

    /// Marks each level's new triangles.
    pub fn highlight_new(self, highlight_new: bool) -> Self {
        Self { highlight_new, ..self }
    }

    /// Prints edges, perimeter and area under each level.
    pub fn measures(self, measures: bool) -> Self {
        Self { measures, ..self }
    }

    /// Panels in a row, in place of as many as fit.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// A film in which each of these levels grows out of the one before.
    pub fn growing(self, pace: Pace) -> GrowingSnowflake {
        GrowingSnowflake { still: self, pace }
    }

    fn flakes(&self) -> Result<Flakes> {
        let levels = self.levels.numbers(Arg::Levels)?.clone();
        limits::KOCH_DRAWN.check(levels.last())?;
        Ok(Flakes { levels, highlight_new: self.highlight_new, measures: self.measures })
    }
}

impl Figure for Snowflakes {}

impl Layout for Snowflakes {
    fn nameable(&self) -> Nameable {
        Nameable::Panels
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        self.flakes()?.still(sheet, self.columns)
    }
}

impl Default for Snowflakes {
    fn default() -> Self {
        Self { levels: (0..=3).into(), highlight_new: false, measures: false, columns: None }
    }
}

/// The Koch snowflake growing from level to level. [`Snowflakes::growing`] makes one.
#[derive(Debug, Clone)]
#[must_use]
pub struct GrowingSnowflake {
    still: Snowflakes,
    pace: Pace,
}

impl Figure for GrowingSnowflake {}

impl Layout for GrowingSnowflake {
    fn nameable(&self) -> Nameable {
        Nameable::Things
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        self.still.flakes()?.growing(sheet, self.pace)
    }

    fn is_film(&self) -> bool {
        true
    }
}

/// Snowflakes whose levels can be drawn.
#[derive(Debug, Clone)]
struct Flakes {
    levels: Numbers,
    highlight_new: bool,
    measures: bool,
}

impl Flakes {
    fn still(&self, sheet: &Sheet, columns: Option<usize>) -> Result<Drawing> {
        let levels = self.levels.to_vec();
        let headings = self.headings(sheet)?;
        let label_width = |(&level, heading): (&usize, &String)| {
            self.label(sheet, level, heading, sheet.width / 2.0).width()
        };
        let snug = levels.iter().zip(&headings).map(label_width).fold(sheet.em * 4.5, f32::max);
        let grid = Grid {
            panels: levels.len(),
            columns,
            comfortable: sheet.em * 7.0,
            snug,
            narrowest: sheet.em * 3.0,
            gap: sheet.em * 1.2,
        };
        let scene = grid.arrange(sheet, |width, height| {
            let labels: Vec<_> = levels
                .iter()
                .zip(&headings)
                .map(|(&level, heading)| self.label(sheet, level, heading, width))
                .collect();
            let below = labels.iter().map(|label| label.room(sheet.em * LABEL_GAP)).fold(0.0, f32::max);
            let radius = radius(sheet, width, height.map(|height| height - below));
            // The triangle alone does not reach the bottom of the circle.
            let tall = radius * if self.levels.last() == 0 { 1.5 } else { 2.0 };
            (levels.iter().zip(&labels))
                .map(|(&level, label)| {
                    let mut panel = Scene::new(width, tall);
                    panel.place(self.flake(sheet, level, 1.0, radius), pt(width / 2.0, radius));
                    panel.append_block(label, sheet.em * LABEL_GAP, Align::Centre);
                    panel
                })
                .collect()
        })?;
        let (caption, alt) = self.describe(sheet, headings, say!(sheet.words, "koch-alt"));
        Ok(Drawing::still(scene, caption, alt))
    }

    fn growing(&self, sheet: &Sheet, pace: Pace) -> Result<Drawing> {
        let timeline = Timeline::new(self.levels.clone(), &self.levels.iter().collect::<Vec<_>>(), pace)?;
        let (headings, mut labels) =
            (self.headings(sheet)?, vec![Block::default(); self.levels.last() as usize + 1]);
        for (level, heading) in self.levels.to_vec().into_iter().zip(&headings) {
            labels[level] = self.label(sheet, level, heading, sheet.width);
        }
        let below = labels.iter().map(|label| label.room(sheet.em)).fold(0.0, f32::max);
        let radius =
            radius(sheet, sheet.width, Some(sheet.height.unwrap_or(sheet.width * 0.62 + below) - below));
        let backdrop = Scene::new(sheet.width, 2.0 * radius + below);
        let (caption, alt) = self.describe(sheet, headings, say!(sheet.words, "koch-growing-alt"));
        Ok(Drawing::moving(
            Growth { flakes: self.clone(), sheet: sheet.clone(), timeline, labels, radius, backdrop },
            pace,
            caption,
            alt,
        ))
    }

    /// A level around the origin, with its newest bumps `grown` of the way out.
    fn flake(&self, sheet: &Sheet, level: usize, grown: f32, radius: f32) -> Scene {
        let edge = |level: usize| radius * SIDE as f32 / 3f32.powi(level as i32);
        // Edges shorter than this vanish within a pixel or within the line itself.
        let visible = (sheet.pixel * 0.7).max(0.15);
        let shown = (0..=level.min(9)).rfind(|&level| edge(level) >= visible).unwrap_or(0);
        let grown = if shown < level { 1.0 } else { f64::from(grown) };
        let corners: Vec<_> =
            koch::outline(shown, grown).iter().map(|&[x, y]| pt(x as f32, y as f32) * radius).collect();
        let scheme = &sheet.scheme;
        let mut scene = Scene::default();
        let outline = Path::polygon(corners.iter().copied());
        scene.fill(outline.clone(), scheme.tint);
        if self.highlight_new && level > 0 && shown == level {
            let mut bumps = Path::default();
            corners.chunks(4).for_each(|edge| bumps.extend(Path::polygon(edge[1..].iter().copied())));
            scene.fill(bumps, scheme.highlight());
        }
        scene.stroke(
            outline,
            Stroke::solid(scheme.for_line(scheme.rest), Lines::within(sheet.lines.normal, edge(shown) * 0.2)),
        );
        scene
    }

    fn headings(&self, sheet: &Sheet) -> Result<Vec<String>> {
        sheet.headings(self.levels.iter().map(|level| say!(sheet.words, "level", level = level)))
    }

    fn label(&self, sheet: &Sheet, level: usize, heading: &str, width: f32) -> Block {
        let notes =
            sheet.wrap_part(Part::Notes, &self.notes(&sheet.words, level).join("\n"), sheet.quiet(), width);
        let style = if notes.lines.is_empty() { sheet.body() } else { sheet.body().bold() };
        sheet.wrap_part(Part::Headings, heading, style, width).then(notes)
    }

    /// Under a shape that is between two levels, and has the measures of neither. The author's
    /// headings name only whole levels.
    fn growing_label(&self, sheet: &Sheet, level: usize) -> Block {
        if !sheet.labels.headings.is_empty() {
            return Block::default();
        }
        let style =
            if self.measures && sheet.shows(Part::Notes) { sheet.body().bold() } else { sheet.body() };
        let text = say!(sheet.words, "level-growing", before = level - 1, level = level);
        let fitted = sheet.shrink_to(&[&text], style, sheet.width);
        fitted.map_or(Block::default(), |style| sheet.wrap_part(Part::Headings, &text, style, sheet.width))
    }

    /// A level's measures, if those were asked for.
    fn notes(&self, words: &Words, level: usize) -> Vec<String> {
        if !self.measures {
            return Vec::new();
        }
        let [edges, perimeter, area] = measures(words, level);
        vec![
            say!(words, "edge-count", count = edges, n = koch::edges(level)),
            say!(words, "perimeter", ratio = perimeter),
            say!(words, "area", ratio = area),
        ]
    }

    fn describe(&self, sheet: &Sheet, headings: Vec<String>, opening: String) -> (String, String) {
        let words = &sheet.words;
        let mut caption =
            vec![say!(words, "koch-caption", numbers = words.numbers(&self.levels), n = self.levels.count())];
        if sheet.labels.letters || self.measures && !sheet.shows(Part::Notes) {
            let told = |(level, heading): (usize, String)| match self.notes(words, level) {
                notes if notes.is_empty() => heading,
                notes => {
                    say!(words, "with-detail", text = heading, detail = notes.join(&say!(words, "list-gap")))
                }
            };
            caption.push(sheet.panel_by_panel(self.levels.to_vec().into_iter().zip(headings).map(told)));
        }
        caption.extend(self.highlight_new.then(|| say!(words, "koch-highlight")));
        caption.extend(self.measures.then(|| say!(words, "koch-relative")));
        let levels = self.levels.to_vec().into_iter().map(|level| {
            let [edges, perimeter, area] = measures(words, level);
            say!(
                words,
                "koch-level-alt",
                level = level,
                count = edges,
                n = koch::edges(level),
                perimeter = perimeter,
                area = area
            )
        });
        let alt = words.sentences([opening].into_iter().chain(levels));
        (words.sentences(caption), alt)
    }
}

fn radius(sheet: &Sheet, width: f32, height: Option<f32>) -> f32 {
    ((width - 1.0) / SIDE as f32).min(height.map_or(f32::MAX, |height| height / 2.0).max(sheet.em))
}

/// Edges, perimeter and area: fractions while they are short, and then decimals.
fn measures(words: &Words, level: usize) -> [String; 3] {
    let ratio = |ratio: Ratio| match ratio.to_string() {
        short if short.len() <= 9 => short,
        _ => format!("≈\u{a0}{}", words.format().decimal(fixed(&ratio.above, &ratio.below, 4))),
    };
    [words.compact(koch::edges(level)), ratio(koch::perimeter(level)), ratio(koch::area(level))]
}

struct Growth {
    flakes: Flakes,
    sheet: Sheet,
    timeline: Timeline,
    labels: Vec<Block>,
    radius: f32,
    backdrop: Scene,
}

const FLAKE: u32 = 0;
const LABEL: u32 = 1;

impl Film for Growth {
    fn backdrop(&self) -> &Scene {
        &self.backdrop
    }

    fn frames(&self) -> usize {
        self.timeline.frames()
    }

    fn time(&self, frame: usize) -> Duration {
        self.timeline.time(frame)
    }

    fn pieces(&self, frame: usize) -> Vec<Piece> {
        let moment = self.timeline.moment(frame);
        let (level, x) = (moment.step as u32, self.sheet.width / 2.0);
        vec![
            Piece { key: [FLAKE, level, ease(moment.progress).to_bits()], at: pt(x, self.radius) },
            Piece {
                key: [LABEL, level, u32::from(moment.progress < 1.0)],
                at: pt(x, 2.0 * self.radius + self.sheet.em),
            },
        ]
    }

    fn drawing(&self, [kind, level, detail]: Key) -> Scene {
        if kind == FLAKE {
            return self.flakes.flake(&self.sheet, level as usize, f32::from_bits(detail), self.radius);
        }
        let mut scene = Scene::default();
        let label = if detail == 0 {
            &self.labels[level as usize]
        } else {
            &self.flakes.growing_label(&self.sheet, level as usize)
        };
        scene.block(label, Point::default(), Align::Centre);
        scene
    }

    fn colors(&self) -> Vec<Color> {
        let scheme = &self.sheet.scheme;
        vec![scheme.tint, scheme.for_line(scheme.rest), scheme.highlight(), scheme.ink, scheme.muted]
    }
}
