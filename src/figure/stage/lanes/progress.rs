//! The bar under an animation: one stretch for each phase, or one for the whole run.

use super::{Bit, Kind};
use crate::figure::Sheet;
use crate::hanoi::Run;
use crate::scene::{Align, Block, Path, Point, Rect, Scene, pt};
use crate::style::Part;

/// A bar's detail when its phase is over. Otherwise the detail is its length in pixels.
const OVER: u32 = 1 << 31;

struct Stretch {
    /// The steps before its first move and after its last.
    start: u128,
    end: u128,
    left: f32,
    width: f32,
    /// Its name while it waits, and while it is under way.
    name: [Block; 2],
}

pub(super) struct Progress {
    sheet: Sheet,
    stretches: Vec<Stretch>,
    thickness: f32,
}

impl Progress {
    pub fn new(sheet: &Sheet, run: &Run, race: Option<f64>) -> Self {
        let thickness = sheet.crisp(sheet.em * 0.3);
        let (Some(phases), None) = (run.phases(), race) else {
            let width =
                race.map_or(sheet.width, |per_move| ((per_move * run.end() as f64) as f32).max(thickness));
            let whole = Stretch { start: 0, end: run.end(), left: 0.0, width, name: Default::default() };
            return Self { sheet: sheet.clone(), stretches: vec![whole], thickness };
        };
        let names = sheet.words.phase_names(&phases, &run.names);
        let styles = [sheet.quiet(), sheet.small().bold()];
        let gap = sheet.em * 0.35;
        let room = sheet.width - gap * (phases.len() - 1) as f32;
        let needs: Vec<_> = names.iter().map(|name| sheet.shape(name, styles[1]).width + sheet.em).collect();
        let shares =
            phases.iter().map(|phase| ((phase.end - phase.start) as f64 / run.move_count() as f64) as f32);
        let widths = widths(room, &shares.collect::<Vec<_>>(), &needs);
        let mut left = 0.0;
        let stretches = (phases.iter().zip(&names).zip(widths))
            .map(|((phase, name), width)| {
                let name =
                    styles.map(|style| sheet.wrap_part(Part::Notes, name, style, width - sheet.em * 0.3));
                let stretch =
                    Stretch { start: phase.start, end: phase.end, left: sheet.snap(left), width, name };
                left += width + gap;
                stretch
            })
            .collect();
        Self { sheet: sheet.clone(), stretches, thickness }
    }

    fn names_top(&self) -> f32 {
        self.thickness + self.sheet.em * 0.35
    }

    pub fn height(&self) -> f32 {
        let names =
            self.stretches.iter().flat_map(|stretch| &stretch.name).map(Block::height).fold(0.0, f32::max);
        if names > 0.0 { self.names_top() + names } else { self.thickness }
    }

    fn pill(&self, left: f32, width: f32) -> Path {
        Path::rounded(Rect::new(left, 0.0, width, self.thickness), self.thickness)
    }

    fn pixels(&self, width: f32) -> u32 {
        (width / self.sheet.pixel).round() as u32
    }

    pub fn track(&self) -> Scene {
        let mut scene = Scene::default();
        for stretch in &self.stretches {
            scene.fill(self.pill(stretch.left, self.sheet.snap(stretch.width)), self.sheet.scheme.grid);
        }
        scene
    }

    pub fn parts(&self, step: u128, put: &mut dyn FnMut(Bit, Point)) {
        for (i, stretch) in self.stretches.iter().enumerate() {
            let current = stretch.start < step && step <= stretch.end;
            let bar = if current {
                let share = (step - stretch.start) as f64 / (stretch.end - stretch.start) as f64;
                self.pixels((stretch.width * share as f32).max(self.thickness))
            } else if step > stretch.end {
                OVER | self.pixels(stretch.width)
            } else {
                0
            };
            put((Kind::Bar, bar), pt(stretch.left, 0.0));
            let name = (Kind::PhaseName, 2 * i as u32 + u32::from(current));
            put(name, pt(stretch.left + stretch.width / 2.0, self.names_top()));
        }
    }

    pub fn bar(&self, detail: u32) -> Scene {
        let mut scene = Scene::default();
        if detail > 0 {
            let color = if detail & OVER == 0 { self.sheet.scheme.accent } else { self.sheet.scheme.peg };
            scene.fill(self.pill(0.0, (detail & !OVER) as f32 * self.sheet.pixel), color);
        }
        scene
    }

    pub fn name(&self, detail: u32) -> Scene {
        let mut scene = Scene::default();
        scene.block(
            &self.stretches[detail as usize / 2].name[detail as usize % 2],
            Point::default(),
            Align::Centre,
        );
        scene
    }
}

/// Each stretch has its share of the room, unless its name needs more. Names that can't all have
/// what they need are squeezed alike.
fn widths(room: f32, shares: &[f32], needs: &[f32]) -> Vec<f32> {
    let needed: f32 = needs.iter().sum();
    if needed >= room {
        return needs.iter().map(|need| need * room / needed).collect();
    }
    let beyond: Vec<_> =
        shares.iter().zip(needs).map(|(share, need)| (share * room - need).max(0.0)).collect();
    let granted = (room - needed) / beyond.iter().sum::<f32>();
    needs.iter().zip(beyond).map(|(need, more)| need + more * granted).collect()
}
