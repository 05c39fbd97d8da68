//! A board on the page: where its pegs and disks lie.

mod colors;
mod drawing;
mod flat;
mod painter;
mod solid;

pub use self::colors::Coloring;
pub(crate) use self::colors::disk_colors;
pub use self::painter::View;
pub(crate) use self::painter::{Frustum, InTower, PegInFront};
pub(crate) use self::solid::LIT;
use super::measures::{DIGIT_WIDTH, NUMBER_AIR, SLACK, peg_height};
use super::slab::THIN_DISK;
use super::{Sheet, allowed};
use crate::hanoi::{Board, Fault, Illegal, Run};
use crate::scene::{Block, Scene, Vec2, pt};
use crate::style::Part;

/// An animation is seen from afar, so its pegs and base are this many times as heavy as a page's.
const FILM_STAND_WEIGHT: f64 = 2.0;

/// The share of its slot that a peg's name may take.
const NAME_ROOM: f64 = 0.92;

/// A disk's thickness as a share of its slot, as far as the rules below allow.
const THICKNESS: f64 = 0.135;
/// The smallest disk is at least this many times as wide as it is thick: by default, where it is
/// thickened to hold its number, and where the author asked for a thickness.
const ASPECT: f64 = 3.0;
const NUMBERED_ASPECT: f64 = 2.0;
const LEAST_ASPECT: f64 = 1.1;
/// In points, a thickness at which a disk still has an edge and round corners.
const EDGED: f64 = THIN_DISK + 0.7;
/// The thickness that a disk's number needs, in sizes of that number.
const NUMBER_HEIGHT: f64 = 1.08;

/// The width of the smallest disk, as a share of a slot. More need a wider range.
fn narrowest_disk(disks: usize) -> f64 {
    (0.26 + 0.95 / disks.max(1) as f64).min(0.62)
}

/// Lengths in points. The origin is the board's left edge, level with the tops of the pegs.
#[derive(Debug, Clone)]
pub(crate) struct BoardLayout {
    sheet: Sheet,
    disks: usize,
    pub width: f64,
    /// The width that each peg has to itself.
    pub slot: f64,
    /// Of a disk. Each rests on the one below it.
    pub thickness: f64,
    /// The top of the base.
    pub floor: f64,
    /// The weight of pegs and base, and the same in whole pixels.
    weight: f64,
    pub line: f64,
    /// The size of the disks' numbers, if they fit.
    pub number_size: Option<f64>,
    names: Vec<Block>,
    /// The arrows of the rules, from the top of the names down.
    allowed: Scene,
}

impl BoardLayout {
    /// The board of an animation, which has the sheet to itself.
    pub fn alone(sheet: &Sheet, run: &Run, flying: usize) -> Self {
        let levels = peg_height(run.puzzle.disks);
        // A tower of `flying` disks crosses above the pegs, and takes some of their height.
        let share = (1.15 * levels / (levels + flying as f64)).min(1.0);
        let ems = if run.puzzle.disks > 12 { 20.5 } else { 15.0 };
        Self::new(sheet, run, sheet.width, sheet.em * ems * share)
    }

    /// The board of the playable page. It grows taller, as far as a square, if that lets its disks
    /// be numbered.
    pub fn for_page(sheet: &Sheet, run: &Run) -> Self {
        /// In ems, a disk whose number can be read on a phone.
        const LEGIBLE: f64 = 1.5;
        let default = Self::alone(sheet, run, 1);
        let with_thickness = |thickness: f64| {
            let room = (thickness * peg_height(run.puzzle.disks)).min(sheet.width);
            Self::new(sheet, run, sheet.width, room.max(default.floor))
        };
        let taller = [sheet.em * LEGIBLE, Self::numbered_thickness(sheet)].map(with_thickness);
        taller
            .into_iter()
            .find(|board| board.number_size.is_some())
            .unwrap_or(default)
    }

    /// The thickness at which disks have room for their numbers.
    pub(crate) fn numbered_thickness(sheet: &Sheet) -> f64 {
        sheet.smallest_text() * NUMBER_HEIGHT
    }

    /// The least width of a slot in which disks have their numbers, if they are few enough to
    /// be worth it.
    pub(crate) fn slot_for_numbers(sheet: &Sheet, run: &Run) -> f64 {
        let disks = run.puzzle.disks;
        if disks > 4 || !sheet.shows(Part::Numbers) {
            return 0.0;
        }
        Self::numbered_thickness(sheet) * NUMBERED_ASPECT / narrowest_disk(disks) + SLACK
    }

    /// The least width of a slot in which no peg's name has a word broken.
    pub(crate) fn slot_for_names(sheet: &Sheet, run: &Run) -> f64 {
        if !sheet.shows(Part::Names) {
            return 0.0;
        }
        let words = run
            .names
            .all()
            .iter()
            .map(|name| sheet.fonts.widest_word(name, sheet.small()));
        words.fold(0.0, f64::max) / NAME_ROOM
    }

    /// A board `width` wide, with pegs no taller than `room`.
    pub fn new(sheet: &Sheet, run: &Run, width: f64, room: f64) -> Self {
        let asked = sheet.disk_height.unwrap_or(0.0) * peg_height(run.puzzle.disks);
        Self::with(sheet, run, width, room.max(asked.min(width)), false)
    }

    /// This board as near to a height, with its names, as it can be.
    pub(crate) fn filling(&self, run: &Run, height: f64) -> Self {
        let room = height - (self.height() - self.floor) - self.sheet.pixel;
        Self::with(&self.sheet, run, self.width, room, true)
    }

    fn with(sheet: &Sheet, run: &Run, width: f64, room: f64, is_filling: bool) -> Self {
        /// The least room for the pegs in ems, and for a disk in points.
        const LOWEST_PEGS: f64 = 1.5;
        const THINNEST: f64 = 0.6;
        let disks = run.puzzle.disks;
        let slot = width / run.puzzle.pegs as f64;
        let levels = peg_height(disks);
        // The far edge of the top disk stays below the tip.
        let tip = sheet.view.painter().depth() * slot * narrowest_disk(disks);
        let room = room - tip;
        let most = room.max(sheet.em * LOWEST_PEGS).max(levels * THINNEST) / levels;
        let ideal = Self::wanted_thickness(sheet, disks, slot, is_filling).min(most);
        // To fill a height, the pegs may also be taller by this many disks.
        let taller = if is_filling { 3.5 } else { 0.0 };
        // Whole pixels keep the edges in a stack even.
        let thickness = if ideal < 2.0 * sheet.pixel {
            ideal
        } else {
            (ideal / sheet.pixel).floor() * sheet.pixel
        };
        let heavier = if sheet.is_film {
            FILM_STAND_WEIGHT
        } else {
            1.0
        };
        let weight = (sheet.lines.thick * heavier).min(slot * 0.1);
        let names = names(sheet, run, slot);
        let mut layout = Self {
            sheet: sheet.clone(),
            disks,
            width,
            slot,
            thickness,
            floor: sheet.snap(tip + room.clamp(ideal * levels, ideal * (levels + taller))),
            weight,
            line: sheet.crisp(weight),
            number_size: None,
            allowed: allowed::arrows(sheet, run.puzzle.rules, slot, &names),
            names,
        };
        layout.number_size = layout.number_size(ideal);
        layout
    }

    fn wanted_thickness(sheet: &Sheet, disks: usize, slot: f64, is_filling: bool) -> f64 {
        let smallest = slot * narrowest_disk(disks);
        let numbered = Some(Self::numbered_thickness(sheet))
            .filter(|&needed| sheet.shows(Part::Numbers) && needed <= smallest / NUMBERED_ASPECT);
        let own = if is_filling {
            smallest / ASPECT
        } else {
            (slot * THICKNESS)
                .min(smallest / ASPECT)
                .max(EDGED.min(smallest / NUMBERED_ASPECT))
        };
        match sheet.disk_height {
            Some(asked) => asked.min(smallest / LEAST_ASPECT),
            None => own.max(numbered.unwrap_or(0.0)),
        }
    }

    /// Numbers are a little under the size of text, unless the disks are very thick.
    fn number_size(&self, thickness: f64) -> Option<f64> {
        let sheet = &self.sheet;
        let largest = (sheet.em * 0.95).max(thickness * 0.45);
        let size = (thickness * 0.72).min(largest).max(sheet.smallest_text());
        let fits = |disk: usize| {
            size * (DIGIT_WIDTH * disk.to_string().len() as f64 + NUMBER_AIR)
                <= self.disk_width(disk)
        };
        (sheet.shows(Part::Numbers)
            && thickness + SLACK >= size * NUMBER_HEIGHT
            && (1..=self.disks).all(fits))
        .then_some(size)
    }

    /// How far down the names of the pegs start, and the board ends.
    fn foot(&self) -> [f64; 2] {
        let names = self
            .names
            .iter()
            .map(Block::height)
            .fold(self.allowed.height, f64::max);
        self.sheet
            .view
            .painter()
            .foot(self, names)
            .map(|below| self.floor + below)
    }

    /// From the tops of the pegs to the bottom of their names.
    pub fn height(&self) -> f64 {
        self.foot()[1]
    }

    /// How far a round thing of some width seems to reach above and below its middle.
    pub fn depth_of(&self, width: f64) -> f64 {
        self.sheet.view.painter().depth() * width
    }

    pub fn widest_disk(&self) -> f64 {
        self.slot * self.sheet.view.painter().widest_disk()
    }

    pub fn peg_width(&self) -> f64 {
        self.sheet.view.painter().peg_width(self)
    }

    pub fn peg_x(&self, peg: usize) -> f64 {
        self.sheet.snap(self.slot * (peg as f64 + 0.5))
    }

    pub fn disk_width(&self, disk: usize) -> f64 {
        let narrowest = self.slot * narrowest_disk(self.disks);
        let share = (disk - 1) as f64 / (self.disks.max(2) - 1) as f64;
        narrowest + (self.widest_disk() - narrowest) * share
    }

    /// The middle of the underside of a disk with `below` others under it.
    pub fn seat(&self, peg: usize, below: usize) -> Vec2 {
        pt(self.peg_x(peg), self.floor - below as f64 * self.thickness)
    }

    /// The seat of each disk, smallest first.
    pub(crate) fn seats(&self, board: &Board) -> Vec<Vec2> {
        let mut seats = vec![Vec2::ZERO; self.disks];
        for peg in 0..board.pegs() {
            let foot = self.seat(peg, 0);
            for (below, disk) in board.stack(peg).enumerate() {
                seats[disk - 1] = foot - pt(0.0, below as f64 * self.thickness);
            }
        }
        seats
    }

    /// The disk that a fault is about and the seat to show it on. A disk that would cover a smaller
    /// one is shown doing so.
    pub(crate) fn culprit(&self, board: &Board, fault: Fault) -> Option<(usize, Vec2)> {
        let seat = match fault.why {
            // Seen from above, its rim would hide the number of the smaller one.
            Illegal::OntoSmaller { disk, smaller } => {
                let rim = self.depth_of(self.disk_width(disk) - self.disk_width(smaller));
                self.seat(fault.to, board.height(fault.to)) - pt(0.0, rim)
            }
            _ => self.seat(fault.from, board.height(fault.from).checked_sub(1)?),
        };
        Some((board.top(fault.from)?, seat))
    }

    /// The board of a panel. It may be taller than the default if that lets its disks be numbered.
    pub(crate) fn for_panel(sheet: &Sheet, run: &Run, width: f64) -> Self {
        /// As a share of the width, and in ems.
        const DEFAULT_PEG_HEIGHT: f64 = 0.55;
        const MAX_PEG_HEIGHT: f64 = 22.0;
        let numbered = Self::numbered_thickness(sheet) * peg_height(run.puzzle.disks);
        let with_room =
            |room: f64| Self::new(sheet, run, width, room.min(sheet.em * MAX_PEG_HEIGHT));
        let tall = with_room(numbered.clamp(width * DEFAULT_PEG_HEIGHT, width));
        if tall.number_size.is_some() {
            tall
        } else {
            with_room(width * DEFAULT_PEG_HEIGHT)
        }
    }
}

fn names(sheet: &Sheet, run: &Run, slot: f64) -> Vec<Block> {
    let (names, room) = (run.names.all(), slot * NAME_ROOM);
    let style = if slot < 4.0 * sheet.em {
        sheet.quiet()
    } else {
        sheet.quiet().sized(sheet.em)
    };
    let style = sheet
        .shrink_to(names, style, room)
        .unwrap_or(style.sized(sheet.smallest_text()));
    let style = sheet.on(sheet.view.painter().name_ground(sheet), style);
    names
        .iter()
        .map(|name| sheet.wrap_part(Part::Names, name, style, room))
        .collect()
}
