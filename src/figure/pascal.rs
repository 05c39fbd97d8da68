//! Pascal's triangle, read as how many disks in a row add each power of two.

use super::Figure;
use crate::error::{Error, Result};
use crate::hanoi::{Stair, best_count, check_counted, stairs};
use crate::layout::{Drawing, Layout, Nameable, Sheet, too_small};
use crate::limits;
use crate::number_format::raised;
use crate::scene::{Align, BezPath, PathExt, Rect, RectExt, Scene, Stroke, Text, Vec2, pt};
use crate::style::{Part, say};

/// In points, between plates, and the radius of their corners.
const SEAM: f64 = 2.0;
const CORNER: f64 = 3.5;
/// In rows: how far a label stands above its row, and the room for the dots under the last.
const LABEL_LIFT: f64 = 0.45;
const DOTS_ROOM: f64 = 0.8;
/// Fewer rows would not be recognised as the triangle, and more would not be read.
const FEWEST_ROWS: usize = 7;
const MOST_ROWS: usize = 16;

/// The moves that disks add, as a diagonal of Pascal's triangle.
///
/// ```
/// use hanoifig::{Figure, Look, PascalTriangle};
///
/// let picture = PascalTriangle::new(4, 8).draw(&Look::new())?;
/// assert!(picture.caption().contains("33 moves"));
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct PascalTriangle {
    pub(crate) pegs: usize,
    pub(crate) disks: usize,
}

impl PascalTriangle {
    /// The triangle with the diagonal for 3 to 12 pegs marked, as far as the disks reach.
    pub fn new(pegs: usize, disks: usize) -> Self {
        Self { pegs, disks }
    }
}

impl Figure for PascalTriangle {}

impl Layout for PascalTriangle {
    fn nameable(&self) -> Nameable {
        Nameable::Notes
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let (pegs, disks, words) = (self.pegs, self.disks, &sheet.words);
        limits::PASCAL_PEGS.check(pegs)?;
        check_counted(pegs, disks)?;
        if pegs < 3 {
            return Err(Error::too_few(
                "the triangle starts at three pegs",
                "pegs",
                3,
            ));
        }

        let used: Vec<_> = stairs(pegs, disks).collect();
        let column = pegs - 3;
        let key = say!(words, "pascal-key", pegs = words.pegs(pegs));
        let heading = sheet.note(&key, sheet.quiet());
        let term = |stair: &Stair| {
            let (part, whole) = (words.number(stair.taken), words.number(stair.length));
            if stair.taken < stair.length {
                say!(words, "part-of", part = part, whole = whole).replace(' ', "\u{a0}")
            } else {
                part
            }
        };
        let sums = [
            say!(
                words,
                "pascal-disks",
                disks = words.disks(disks),
                sum = words.sum(&used, term)
            ),
            words.sum_of_stairs(pegs, disks),
        ];
        let footer = sheet
            .note(&sums[0], sheet.body())
            .then(sheet.note(&sums[1], sheet.body().bold()));
        let rest = sheet.less(heading.room(sheet.em) + footer.room(sheet.em) + sheet.em * 0.4);
        let wanted = (column + used.len() + 1).clamp(FEWEST_ROWS, MOST_ROWS);
        let sizes = sheet.small_sizes();
        let tries = (column + 1..=wanted)
            .rev()
            .flat_map(|rows| sizes.map(|size| (rows, size)));
        let Some(triangle) = tries
            .into_iter()
            .find_map(|(rows, size)| Triangle::fitting(&rest, rows, size))
        else {
            return Err(too_small());
        };

        let body = triangle.draw(sheet, column, &used);
        let mut scene = Scene::new(sheet.width, 0.0);
        scene.append_block(&heading, 0.0, Align::Centre);
        // The first row has its labels above it.
        scene.append(
            body,
            sheet.em * if heading.lines.is_empty() { 0.4 } else { 1.4 },
        );
        scene.append_block(&footer, sheet.em, Align::Centre);

        let (moves, rows) = (words.moves(best_count(pegs, disks)), triangle.rows.len());
        let mut caption = vec![say!(
            words,
            "pascal-caption",
            disks = words.disks(disks),
            pegs = words.pegs(pegs),
            moves = moves
        )];
        let sums = sums.map(|sum| words.statement(&sum));
        if !sheet.shows(Part::Notes) {
            caption.extend([key].into_iter().chain(sums.clone()));
        }
        caption.extend(words.unproved([pegs]));
        let alt = say!(
            words,
            "pascal-alt",
            count = rows,
            n = rows,
            pegs = words.pegs(pegs)
        );
        Ok(Drawing::still(
            scene,
            words.sentences(caption),
            words.sentences([alt].into_iter().chain(sums)),
        ))
    }
}

struct Triangle {
    rows: Vec<Vec<usize>>,
    size: f64,
    /// From one entry to the next, across and down, and the x of the apex.
    pitch: Vec2,
    apex: f64,
}

impl Triangle {
    fn fitting(sheet: &Sheet, rows: usize, size: f64) -> Option<Self> {
        // The entry for p pegs and 2ᵗ is the length of that stair, and lies in row t + p − 3.
        let entry = |row: usize, place: usize| {
            stairs(place + 3, usize::MAX - 1)
                .nth(row - place)
                .map_or(0, |stair| stair.length)
        };
        let entries: Vec<Vec<_>> = (0..rows)
            .map(|row| (0..=row).map(|place| entry(row, place)).collect())
            .collect();
        let mut triangle = Self {
            rows: entries,
            size,
            pitch: Vec2::ZERO,
            apex: 0.0,
        };
        let [left, right] = triangle
            .labels(sheet, rows - 1, [true; 2])
            .map(|label| label.width + size * 0.5);
        let widest = sheet
            .shape(
                &entry(rows - 1, rows / 2).to_string(),
                sheet.body().bold().sized(size),
            )
            .width;
        let stretch = if sheet.height.is_some() { 2.0 } else { 1.0 };
        let across = ((sheet.width - left - right) / rows as f64).min(sheet.em * 3.6 * stretch);
        let down = (across * 0.7)
            .clamp(size * 1.7, sheet.em * 2.2 * stretch)
            .min(
                sheet
                    .height
                    .map_or(f64::MAX, |height| height / (rows as f64 + DOTS_ROOM)),
            );
        triangle.pitch = pt(across, down);
        triangle.apex = (sheet.width / 2.0)
            .min(sheet.width - right - across * rows as f64 / 2.0)
            .max(left + across * rows as f64 / 2.0);
        (across >= widest + size * 0.5 + SEAM && down >= size * 1.5).then_some(triangle)
    }

    /// Marks the `used` stairs down the diagonal that starts in row `column`.
    fn draw(&self, sheet: &Sheet, column: usize, used: &[Stair]) -> Scene {
        let (scheme, pitch, plain) = (&sheet.scheme, self.pitch, sheet.body().sized(self.size));
        let marked = scheme.legible(scheme.rest);
        let mut scene = Scene::new(sheet.width, pitch.y * self.rows.len() as f64);
        for (row, entries) in self.rows.iter().enumerate() {
            for (place, entry) in entries.iter().enumerate() {
                let stair = if place == column {
                    used.get(row - column)
                } else {
                    None
                };
                let partly = Stroke {
                    dash: &[2.4, 1.6],
                    ..sheet.normal(marked)
                };
                let (fill, edge, style) = match stair {
                    Some(stair) if stair.taken < stair.length => (None, Some(partly), plain.bold()),
                    Some(_) => (
                        Some(marked),
                        None,
                        plain.bold().colored(scheme.text_on(marked)),
                    ),
                    None => (Some(scheme.tint), None, sheet.on(scheme.tint, plain)),
                };
                let centre = self.centre(row, place as f64);
                let plate = Rect::around(centre, pitch.x - SEAM, pitch.y - SEAM);
                scene.shape(BezPath::rounded(plate, CORNER), fill, edge);
                scene.label(sheet.shape(&entry.to_string(), style), centre);
            }
            let [adds, on] = self.labels(sheet, row, [row < used.len(), row == column]);
            // A label stands above its row, since it names a diagonal and not the row.
            let (aside, lift) = (self.size * 0.2, pitch.y * LABEL_LIFT);
            scene.text(adds, self.centre(row, -0.5) - pt(aside, lift), Align::Right);
            scene.text(
                on,
                self.centre(row, row as f64 + 0.5) + pt(aside, -lift),
                Align::Left,
            );
        }
        if column + used.len() > self.rows.len() {
            // Dots carry the diagonal on where the page ends.
            let last = self.centre(self.rows.len() - 1, column as f64);
            for along in [0.75, 1.0, 1.25] {
                scene.fill(
                    BezPath::circle(last + pt(-pitch.x / 2.0, pitch.y) * along, 1.0),
                    marked,
                );
            }
            scene.height += pitch.y * DOTS_ROOM;
        }
        scene
    }

    fn centre(&self, row: usize, place: f64) -> Vec2 {
        pt(
            self.apex + (place - row as f64 / 2.0) * self.pitch.x,
            (row as f64 + 0.5) * self.pitch.y,
        )
    }

    /// The names of the two diagonals that start in a row: what each disk adds, and on how many
    /// pegs.
    fn labels(&self, sheet: &Sheet, row: usize, strong: [bool; 2]) -> [Text; 2] {
        let power = if row < 10 {
            sheet.words.compact(1u32 << row)
        } else {
            format!("2{}", raised(row))
        };
        let quiet = sheet.quiet().sized(self.size);
        let style = |strong| {
            if strong {
                quiet
                    .bold()
                    .colored(sheet.scheme.legible(sheet.scheme.rest))
            } else {
                quiet
            }
        };
        [
            sheet.shape(&format!("+{power} ↘"), style(strong[0])),
            sheet.shape(
                &format!("↙ {}", sheet.words.pegs(row + 3)),
                style(strong[1]),
            ),
        ]
    }
}
