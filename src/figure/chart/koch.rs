//! The snowflake's perimeter growing without bound, beside its area settling at 8/5.

use super::axis::Scale;
use super::plot::{Plot, Series};
use crate::digits::{fixed, log10};
use crate::error::{Arg, Result};
use crate::figure::{Drawing, Figure, Layout, Nameable, Sheet};
use crate::fractal::koch::{self, Ratio};
use crate::limits;
use crate::scene::{Align, Path, Scene, pt};
use crate::selection::Selection;
use crate::style::{Part, say};

const AREA_LIMIT: f64 = 1.6;

/// The snowflake's perimeter beside its area.
#[derive(Debug, Clone)]
#[must_use]
pub struct KochChart {
    pub(crate) levels: Selection,
}

impl KochChart {
    /// Levels 0 to 9.
    pub fn new() -> Self {
        Self::default()
    }

    /// The levels along the x axis, up to 1,000.
    pub fn levels(self, levels: impl Into<Selection>) -> Self {
        Self { levels: levels.into() }
    }
}

impl Figure for KochChart {}

impl Layout for KochChart {
    fn nameable(&self) -> Nameable {
        Nameable::Panels
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let levels = self.levels.numbers(Arg::Levels)?;
        limits::KOCH_TABLED.check(levels.last())?;
        draw(sheet, &levels.to_vec())
    }
}

impl Default for KochChart {
    fn default() -> Self {
        Self { levels: (0..=9).into() }
    }
}

/// `levels` rise.
fn draw(sheet: &Sheet, levels: &[usize]) -> Result<Drawing> {
    let (words, last) = (&sheet.words, levels[levels.len() - 1]);
    let gap = sheet.em * 1.8;
    let beside = sheet.width >= sheet.em * 34.0;
    let half = if beside {
        Sheet { width: (sheet.width - gap) / 2.0, ..sheet.clone() }
    } else {
        Sheet { height: sheet.height.map(|height| (height - gap) / 2.0), ..sheet.clone() }
    };
    let rounded = |Ratio { above, below }: Ratio, places| match &above / &below {
        large if large.bits() > 20 => words.format().scientific(&large),
        _ => words.format().decimal(fixed(&above, &below, places)),
    };
    let half = half.less(sheet.letter_room());
    let (perimeter, area) = (rounded(koch::perimeter(last), 3), rounded(koch::area(last), 4));
    let plot = |heading: &String, measure: fn(usize) -> Ratio, scale, label: &str| {
        let point = |&level: &usize| {
            let Ratio { above, below } = measure(level);
            let log = log10(&above) - log10(&below);
            (level as f64, if matches!(scale, Scale::Tens) { log } else { 10f64.powf(log) })
        };
        let points: Vec<_> = levels.iter().map(point).collect();
        let dots = points[if points.len() <= 16 { 0 } else { points.len() - 1 }..].to_vec();
        let stroke = sheet.thick(sheet.scheme.for_line(sheet.scheme.rest));
        let series = vec![Series { points, stroke, dots, name: label.into(), notes: Vec::new() }];
        Plot { heading: heading.clone(), x_title: say!(words, "level-title"), scale, series }.draw(&half)
    };
    let (heading, scale) = if last > 20 {
        (say!(words, "perimeter-log-axis"), Scale::Tens)
    } else {
        (say!(words, "perimeter-axis"), Scale::Linear)
    };
    let headings = sheet.headings([heading, say!(words, "area-axis")])?;
    let mut first = plot(&headings[0], koch::perimeter, scale, &perimeter)?.scene;
    let mut second = plot(&headings[1], koch::area, Scale::Linear, &area)?;
    let (frame, y) = (second.area, second.place((0.0, AREA_LIMIT)).y);
    second.scene.stroke(
        Path::polyline([pt(frame.left, y), pt(frame.right, y)]),
        sheet.normal(sheet.scheme.ink).dashed(),
    );
    let limit = say!(words, "area-limit");
    if let Some(style) = sheet.shrink_to(&[&limit], sheet.small(), frame.width() - sheet.em)
        && sheet.shows(Part::Notes)
    {
        second.scene.text(
            sheet.shape(&limit, style),
            pt(frame.left + sheet.em * 0.5, y - sheet.em * 0.75),
            Align::Left,
        );
    }

    sheet.letter_under(&mut first, 0);
    sheet.letter_under(&mut second.scene, 1);
    let corner = if beside { pt(half.width + gap, 0.0) } else { pt(0.0, first.height + gap) };
    let mut scene = Scene::new(sheet.width, first.height.max(corner.y + second.scene.height));
    scene.place(first, pt(0.0, 0.0));
    scene.place(second.scene, corner);
    let mut caption = say!(words, "koch-chart-caption", level = last, perimeter = perimeter, area = area);
    if !sheet.shows(Part::Headings) {
        caption = words.sentences([caption, sheet.panel_by_panel(headings)]);
    }
    Ok(Drawing::still(scene, caption.clone(), words.sentences([say!(words, "two-charts"), caption])))
}
