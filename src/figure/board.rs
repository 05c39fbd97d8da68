//! A board on the page: where its pegs and disks lie, and how they are drawn.

use super::Sheet;
use super::measures::{DIGIT_WIDTH, NUMBER_AIR, peg_height};
use crate::hanoi::{Board, Fault, Illegal, Run};
use crate::scene::{Align, Block, Color, Item, Path, Point, Rect, Scene, Shape, Stroke, pt};
use crate::style::{Lines, Part, Scheme};

/// A film is seen from afar, so its pegs and base are this many times as heavy as a page's.
const FILM_FURNITURE: f32 = 2.0;

/// In ems, between the base and the names of the pegs.
const NAME_GAP: f32 = 0.2;

/// What a disk's colour says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coloring {
    /// Its size, on a ramp from the smallest to the largest.
    Size,
    /// Disks that the recursion moves together by the three-peg method share a colour. Only the
    /// solver's runs have blocks; others are coloured by size.
    Block,
}

/// The colour of each disk, smallest first.
pub(crate) fn disk_colors(scheme: &Scheme, run: &Run, asked: Option<Coloring>) -> Vec<Color> {
    let disks = run.puzzle.disks;
    let usual = if disks > 16 && run.puzzle.pegs > 3 { Coloring::Block } else { Coloring::Size };
    match (asked.unwrap_or(usual), run.solution()) {
        (Coloring::Block, Some(solution)) => {
            let blocks = solution.blocks().into_iter().zip(scheme.blocks.iter().cycle());
            blocks.flat_map(|(block, &color)| block.map(move |_| color)).collect()
        }
        _ => (1..=disks).map(|disk| scheme.by_size(disk, disks)).collect(),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Plain,
    Moved,
    Faulty,
}

/// Lengths in points. The origin is the board's left edge, level with the tops of the pegs.
#[derive(Debug, Clone)]
pub(crate) struct BoardLayout {
    sheet: Sheet,
    disks: usize,
    pub width: f32,
    /// The width that each peg has to itself.
    pub slot: f32,
    /// From one disk to the next, and the part of that which is disk.
    pub pitch: f32,
    pub thickness: f32,
    /// The top of the base.
    pub floor: f32,
    /// The thickness of pegs and base.
    pub line: f32,
    /// The size of the disks' numbers, if they fit.
    pub number_size: Option<f32>,
    names: Vec<Block>,
}

impl BoardLayout {
    /// The board of an animation or of the playable page, which has the sheet to itself.
    pub fn alone(sheet: &Sheet, run: &Run) -> Self {
        Self::new(sheet, run, sheet.width, sheet.em * if run.puzzle.disks > 12 { 20.5 } else { 15.0 })
    }

    /// The pitch at which disks have room for their numbers.
    pub(super) fn numbered_pitch(sheet: &Sheet) -> f32 {
        sheet.smallest_text() * 1.42
    }

    /// A board `width` wide, with pegs no taller than `room`.
    pub fn new(sheet: &Sheet, run: &Run, width: f32, room: f32) -> Self {
        let disks = run.puzzle.disks;
        let slot = width / run.puzzle.pegs as f32;
        let numbered = Self::numbered_pitch(sheet);
        let fullest = (slot * 0.2).min(sheet.em * 2.0).max(numbered.min(slot * 0.42));
        let levels = peg_height(disks);
        let ideal = fullest.min(room.max(sheet.em * 1.5).max(levels * 0.6) / levels);
        // Whole pixels keep the gaps in a stack even.
        let pitch =
            if ideal < 2.0 * sheet.pixel { ideal } else { (ideal / sheet.pixel).floor() * sheet.pixel };
        let gap = if pitch < 2.9 * sheet.pixel { 0.0 } else { sheet.snap(pitch * 0.08).max(sheet.pixel) };
        let names = run.names.all();
        let name_style = sheet.body().colored(sheet.scheme.muted).sized(if slot < 4.0 * sheet.em {
            sheet.small().size
        } else {
            sheet.em
        });
        let name_style = sheet
            .shrink_to(names, name_style, slot * 0.92)
            .unwrap_or(name_style.sized(sheet.smallest_text()));
        let mut layout = Self {
            sheet: sheet.clone(),
            disks,
            width,
            slot,
            pitch,
            thickness: pitch - gap,
            floor: sheet.snap(ideal * levels),
            line: sheet.crisp(
                (sheet.lines.thick * if sheet.is_film { FILM_FURNITURE } else { 1.0 }).min(slot * 0.1),
            ),
            number_size: None,
            names: names
                .iter()
                .map(|name| sheet.wrap_part(Part::Names, name, name_style, slot * 0.92))
                .collect(),
        };
        let size = (ideal * 0.72).min(sheet.em * 0.95).max(sheet.smallest_text());
        let fits = |disk: usize| {
            size * (DIGIT_WIDTH * disk.to_string().len() as f32 + NUMBER_AIR) <= layout.disk_width(disk)
        };
        layout.number_size =
            (sheet.shows(Part::Numbers) && ideal >= size * 1.3 && (1..=disks).all(fits)).then_some(size);
        layout
    }

    /// From the tops of the pegs to the bottom of their names.
    pub fn height(&self) -> f32 {
        self.floor
            + self.line
            + self.names.iter().map(|name| name.room(self.sheet.em * NAME_GAP)).fold(0.0, f32::max)
    }

    fn names_top(&self) -> f32 {
        self.floor + self.line + self.sheet.em * NAME_GAP
    }

    pub fn peg_x(&self, peg: usize) -> f32 {
        self.sheet.snap(self.slot * (peg as f32 + 0.5))
    }

    pub fn disk_width(&self, disk: usize) -> f32 {
        let narrowest = (0.13 + 0.95 / (self.disks as f32 + 0.2)).min(0.62);
        let share = (disk - 1) as f32 / (self.disks.max(2) - 1) as f32;
        self.slot * (narrowest + (0.93 - narrowest) * share)
    }

    /// The middle of the underside of a disk with `below` others under it.
    pub fn seat(&self, peg: usize, below: usize) -> Point {
        pt(self.peg_x(peg), self.floor - (below + 1) as f32 * self.pitch + self.thickness)
    }

    /// The seat of each disk, smallest first.
    pub(super) fn seats(&self, board: &Board) -> Vec<Point> {
        let mut seats = vec![Point::default(); self.disks];
        for peg in 0..board.pegs() {
            for (below, disk) in board.stack(peg).enumerate() {
                seats[disk - 1] = self.seat(peg, below);
            }
        }
        seats
    }

    /// The disk that a fault is about and the seat to show it on. A disk that would cover a smaller
    /// one is shown doing so.
    pub(super) fn culprit(&self, board: &Board, fault: Fault) -> Option<(usize, Point)> {
        let seat = match fault.why {
            Illegal::OntoSmaller { .. } => self.seat(fault.to, board.height(fault.to)),
            _ => self.seat(fault.from, board.height(fault.from).checked_sub(1)?),
        };
        Some((board.top(fault.from)?, seat))
    }

    /// The pegs, the base and the names.
    pub(super) fn furniture(&self) -> Scene {
        let scheme = &self.sheet.scheme;
        let mut scene = Scene::new(self.width, self.height());
        let half = self.sheet.crisp(self.line / 2.0);
        for (peg, name) in self.names.iter().enumerate() {
            let post = Rect::new(self.peg_x(peg) - half, 0.0, 2.0 * half, self.floor + self.line);
            scene.fill(Path::rounded(post, half), scheme.peg);
            scene.block(name, pt(self.peg_x(peg), self.names_top()), Align::Centre);
        }
        scene.fill(Path::rounded(Rect::new(0.0, self.floor, self.width, self.line), self.line), scheme.ink);
        scene
    }

    /// The outline of a disk on its seat, drawn in by `inset`.
    fn disk_path(&self, disk: usize, seat: Point, inset: f32) -> Path {
        let width = 2.0 * self.sheet.crisp(self.disk_width(disk) / 2.0);
        let rect = Rect::new(seat.x - width / 2.0, seat.y - self.thickness, width, self.thickness);
        Path::rounded(rect.grown(-inset), self.sheet.lines.corner_of(self.thickness) - inset)
    }

    /// A disk whose seat is the origin.
    pub(super) fn disk(&self, disk: usize, color: Color, mark: Mark) -> Scene {
        let scheme = &self.sheet.scheme;
        let mark = if mark == Mark::Moved && !self.sheet.shows(Part::Marks) { Mark::Plain } else { mark };
        let lines = self.sheet.lines;
        let ring = Stroke::solid(scheme.ring(), Lines::within(lines.thick, self.thickness / 4.0));
        // A thin disk has no room for a line around its fill.
        let thin = self.thickness < 3.0;
        let (fill, stroke) = match (mark, scheme.outline()) {
            (Mark::Faulty, _) => (scheme.fault, None),
            (Mark::Moved, _) if thin => (scheme.ring(), None),
            (Mark::Moved, _) => (scheme.moved(color), Some(ring)),
            (Mark::Plain, Some(ink)) if self.thickness < 1.6 => (color.mix(ink, 0.35), None),
            (Mark::Plain, outline) => (
                color,
                outline.map(|ink| Stroke::solid(ink, Lines::within(lines.thin, self.thickness / 6.0))),
            ),
        };
        let path = self.disk_path(disk, Point::default(), stroke.map_or(0.0, |stroke| stroke.width / 2.0));
        let shadow = self.sheet.shadows.then_some((self.pitch * 0.4).clamp(1.0, 6.0));
        let mut scene = Scene::default();
        scene.items.push(Item::Shape(Shape { path, fill: Some(fill), stroke, shadow }));
        if let Some(size) = self.number_size {
            let style = self.sheet.body().sized(size).colored(scheme.text_on(fill));
            let style = if mark == Mark::Plain { style } else { style.bold() };
            scene.text(
                self.sheet.shape(&disk.to_string(), style),
                pt(0.0, -self.thickness / 2.0),
                Align::Centre,
            );
        }
        scene
    }

    /// The dashed outline of where a disk was.
    pub(super) fn ghost(&self, scene: &mut Scene, disk: usize, seat: Point) {
        if !self.sheet.shows(Part::Marks) {
            return;
        }
        let width = Lines::within(self.sheet.lines.thin, self.thickness / 6.0);
        let path = self.disk_path(disk, seat, (width / 2.0).min(self.thickness * 0.3));
        scene.stroke(path, Stroke::solid(self.sheet.scheme.muted, width).dashed());
    }
}
