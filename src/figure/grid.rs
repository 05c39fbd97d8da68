//! Panels of one size in rows and columns.

use super::measures::SLACK;
use super::sheet::{Sheet, too_narrow};
use crate::error::{Arg, Result, refuse};
use crate::limits;
use crate::scene::{Scene, pt};

/// The gap between rows, as a share of that between columns.
const ROW_GAP: f32 = 0.8;
/// How far a low page may press a panel, as shares of its natural height and its comfortable width.
const FLATTEST: f32 = 0.8;
const TIGHTEST: f32 = 0.45;

/// What a figure asks of its grid.
pub(super) struct Grid {
    pub panels: usize,
    /// The user's choice.
    pub columns: Option<usize>,
    /// A panel's width when it is comfortable, and the least at which it can be drawn at all.
    pub comfortable: f32,
    pub narrowest: f32,
    pub gap: f32,
}

impl Grid {
    /// Lays out what `draw` makes for a panel width and, if the height is fixed, a panel height.
    pub fn arrange(&self, sheet: &Sheet, draw: impl Fn(f32, Option<f32>) -> Vec<Scene>) -> Result<Scene> {
        limits::COLUMNS.check(self.columns.unwrap_or(1) as f64)?;
        let width_in = |columns: usize| (sheet.width + self.gap) / columns as f32 - self.gap;
        let most = |width: f32| (((sheet.width + self.gap) / (width + self.gap)) as usize).min(self.panels);
        // As few columns as need no more rows, so that the last row is not left nearly empty.
        let evened = |columns: usize| self.panels.div_ceil(self.panels.div_ceil(columns.max(1)));
        let mut columns = self.columns.map_or(evened(most(self.comfortable)), |asked| asked.min(self.panels));
        if width_in(columns) < self.narrowest {
            return Err(match most(self.narrowest) {
                0 => too_narrow(),
                fit => refuse!("{columns} columns are too narrow to draw"; "use {} or fewer, or raise {}", Arg::Columns.of(fit), Arg::Width)
                    .clashing(&[Arg::Columns]),
            });
        }
        loop {
            let rows = self.panels.div_ceil(columns);
            let row_gap = self.gap * ROW_GAP;
            let room =
                sheet.height.map(|height| (height + row_gap) / rows as f32 - row_gap - sheet.letter_room());
            // More columns serve a low page better than panels pressed flat.
            let next = (columns + 1..=most(self.narrowest.max(self.comfortable * TIGHTEST)))
                .find(|&more| self.panels.div_ceil(more) < rows);
            let tallest = |panels: &[Scene]| panels.iter().map(|panel| panel.height).fold(0.0, f32::max);
            let mut panels = draw(width_in(columns), None);
            if let Some(room) = room.filter(|&room| room < tallest(&panels)) {
                let natural = tallest(&panels);
                panels = draw(width_in(columns), Some(room));
                let is_cramped = room < natural * FLATTEST || tallest(&panels) > room + SLACK;
                if let Some(more) = next
                    && is_cramped
                    && self.columns.is_none()
                {
                    columns = more;
                    continue;
                }
            }
            let tall = tallest(&panels);
            let (across, down) = (width_in(columns) + self.gap, tall + sheet.letter_room() + row_gap);
            let mut scene = Scene::new(sheet.width, down * rows as f32 - row_gap);
            for (i, mut panel) in panels.into_iter().enumerate() {
                panel.height = tall;
                sheet.letter_under(&mut panel, i);
                let corner = pt((i % columns) as f32 * across, (i / columns) as f32 * down);
                scene.place(panel, pt(sheet.snap(corner.x), sheet.snap(corner.y)));
            }
            return Ok(scene);
        }
    }
}
