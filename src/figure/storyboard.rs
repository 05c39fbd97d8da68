//! Chosen steps of a run, as panels.

use super::board::Mark;
use super::grid::Grid;
use super::measures::{HEADING_GAP, NARROWEST_SLOT, peg_height};
use super::{BoardLayout, Coloring, Drawing, Figure, Layout, Nameable, Sheet, disk_colors, marks};
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{Fault, Run};
use crate::limits;
use crate::numbers::Numbers;
use crate::scene::{Align, Block, Color, Scene, pt};
use crate::selection::{Selection, chosen_steps};
use crate::style::{Part, Words, say};

/// The share of its comfortable width at which a panel still has all that it shows.
const SNUG: f32 = 0.78;

/// Chosen steps of a run, as the panels of one still.
#[derive(Debug, Clone)]
#[must_use]
pub struct Storyboard {
    pub(crate) run: Run,
    pub(crate) steps: Option<Selection>,
    pub(crate) blank: Option<Blank>,
    pub(crate) columns: Option<usize>,
    pub(crate) color_by: Option<Coloring>,
    /// What to say under the panels about the last of them. A fault says its own reason.
    pub(crate) remark: Option<String>,
}

impl Storyboard {
    /// Every step of a run, of which there may be 256.
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone(), steps: None, blank: None, columns: None, color_by: None, remark: None }
    }

    /// The steps to show, in place of all. Step s is the board after move s.
    pub fn steps(self, steps: impl Into<Selection>) -> Self {
        Self { steps: Some(steps.into()), ..self }
    }

    /// Leaves the boards of these steps empty, for a student to fill.
    pub fn blank(self, steps: impl Into<Selection>) -> Self {
        Self { blank: Some(Blank::Steps(steps.into())), ..self }
    }

    /// Leaves every board empty but the first and the last.
    pub fn blank_between(self) -> Self {
        Self { blank: Some(Blank::Between), ..self }
    }

    /// Panels in a row, in place of as many as fit.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// What colours say. Otherwise it is size, or block above 16 disks on 4 or more pegs.
    pub fn color_by(self, color_by: Coloring) -> Self {
        Self { color_by: Some(color_by), ..self }
    }
}

impl Figure for Storyboard {}

impl Layout for Storyboard {
    fn nameable(&self) -> Nameable {
        Nameable::Panels
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let steps = chosen_steps(self.steps.as_ref(), self.run.end())?;
        let blank = self.blank.as_ref().map(|blank| blank.among(&steps, self.run.end())).transpose()?;
        sheet.require_names(&self.run)?;
        limits::PANELS.check(steps.count())?;
        Story { spec: self, run: &self.run, steps, blank }.draw(sheet)
    }
}

/// Which boards are left for a student to fill.
#[derive(Debug, Clone)]
pub(crate) enum Blank {
    /// All but the first and the last.
    Between,
    Steps(Selection),
}

impl Blank {
    /// Its steps, of which at least one is `shown`, in a run whose last step is `end`.
    fn among(&self, shown: &Numbers, end: u128) -> Result<Numbers> {
        let blank = match self {
            Self::Steps(chosen) => Some(chosen.steps(Arg::Blank, end)?.clone()),
            Self::Between if shown.after_first() > 1 => {
                Some(Numbers::range(shown.first() + 1, shown.last() - 1))
            }
            Self::Between => None,
        };
        blank.filter(|blank| blank.meets(shown)).ok_or_else(|| {
            refuse!("{} leaves no panel empty", Arg::Blank; "name steps that the storyboard shows")
                .clashing(&[Arg::Blank])
        })
    }
}

/// A storyboard whose steps are settled.
struct Story<'a> {
    spec: &'a Storyboard,
    run: &'a Run,
    steps: Numbers,
    blank: Option<Numbers>,
}

impl Story<'_> {
    fn draw(&self, sheet: &Sheet) -> Result<Drawing> {
        let (run, words) = (self.run, &sheet.words);
        let last = self.steps.last();
        let fault = self.shown_fault(last).map(|fault| words.illegal_move(run, fault));
        let color = if fault.is_some() { sheet.scheme.fault } else { sheet.scheme.ink };
        let remark = fault.or(self.spec.remark.clone());
        let footer = remark.as_deref().unwrap_or_default();
        let footer = sheet.wrap_part(Part::Notes, footer, sheet.body().bold().colored(color), sheet.width);
        let headings = sheet.headings(self.steps.iter().map(|step| self.heading(words, step)))?;

        let pegs = run.puzzle.pegs as f32;
        let comfortable = pegs * sheet.em * (2.4 + 0.22 * run.puzzle.disks as f32).min(4.6);
        let grid = Grid {
            panels: self.steps.iter().count(),
            columns: self.spec.columns,
            comfortable,
            snug: (comfortable * SNUG).max(pegs * BoardLayout::slot_for_names(sheet, run)),
            narrowest: (pegs * sheet.em * NARROWEST_SLOT).max(sheet.em * 3.0),
            gap: sheet.em * 1.7,
        };
        let colors = disk_colors(&sheet.scheme, run, self.spec.color_by);
        let rest = sheet.less(footer.room(sheet.em));
        let mut scene =
            grid.arrange(&rest, |width, height| self.panels(sheet, &headings, &colors, width, height))?;
        scene.append_block(&footer, sheet.em, Align::Centre);
        let (caption, alt) = self.describe(sheet, headings, remark);
        Ok(Drawing::still(scene, caption, alt))
    }

    fn is_blank(&self, step: u128) -> bool {
        self.blank.as_ref().is_some_and(|blank| blank.rank(step).is_some())
    }

    /// The pegs between which a panel shows a move.
    fn route(&self, step: u128) -> Option<[usize; 2]> {
        if self.is_blank(step) {
            return None;
        }
        let legal = self.run.move_to(step).map(|last| [last.from, last.to]);
        legal.or(self.run.fault_at(step).map(|fault| [fault.from, fault.to]))
    }

    /// The fault that a panel draws.
    fn shown_fault(&self, step: u128) -> Option<Fault> {
        if self.is_blank(step) { None } else { self.run.fault_at(step) }
    }

    fn heading(&self, words: &Words, step: u128) -> String {
        match self.route(step) {
            Some([from, to]) => {
                say!(words, "step-route", step = words.number(step), route = self.run.names.route(from, to))
            }
            None if step == 0 => say!(words, "start"),
            None => say!(words, "step", step = words.number(step)),
        }
    }

    fn panels(
        &self,
        sheet: &Sheet,
        headings: &[String],
        colors: &[Color],
        width: f32,
        height: Option<f32>,
    ) -> Vec<Scene> {
        let style = if width < sheet.em * 14.0 { sheet.small() } else { sheet.body() };
        let headings: Vec<_> = (self.steps.iter().zip(headings))
            .map(|(step, heading)| {
                let faulty = self.shown_fault(step).is_some();
                let style = if faulty { style.bold().colored(sheet.scheme.fault) } else { style };
                sheet.wrap_part(Part::Headings, heading, style, width)
            })
            .collect();
        // A board may be taller than usual if that lets its disks be numbered.
        let numbered = BoardLayout::numbered_thickness(sheet) * peg_height(self.run.puzzle.disks);
        let with_room = |room: f32| BoardLayout::new(sheet, self.run, width, room.min(sheet.em * 22.0));
        let tall =
            Some(with_room(numbered.clamp(width * 0.55, width))).filter(|board| board.number_size.is_some());
        let mut board = tall.unwrap_or_else(|| with_room(width * 0.55));
        let top = sheet.snap(
            headings.iter().map(|heading| heading.room(sheet.em * HEADING_GAP)).fold(0.0, f32::max)
                + self.headroom(sheet, &board),
        );
        if let Some(height) = height {
            board = board.filling(self.run, height - top);
        }
        let panel = |(step, heading): (u128, &Block)| {
            let mut scene = Scene::new(width, top + board.height());
            scene.block(heading, pt(width / 2.0, 0.0), Align::Centre);
            scene.place(self.board(sheet, &board, colors, step), pt(0.0, top));
            scene
        };
        self.steps.iter().zip(&headings).map(panel).collect()
    }

    /// The room above the pegs for what any panel draws there.
    fn headroom(&self, sheet: &Sheet, board: &BoardLayout) -> f32 {
        let has_arrow = sheet.shows(Part::Arrows) && self.steps.iter().any(|step| self.route(step).is_some());
        let has_cross = self.shown_fault(self.steps.last()).is_some();
        let arrow = if has_arrow { marks::arrow_room(sheet, board) } else { 0.0 };
        arrow.max(if has_cross { marks::cross_room(sheet) } else { 0.0 })
    }

    fn board(&self, sheet: &Sheet, layout: &BoardLayout, colors: &[Color], step: u128) -> Scene {
        let mut scene = layout.furniture();
        if self.is_blank(step) {
            return scene;
        }
        let board = self.run.board_at(step);
        let mut seats = layout.seats(&board);
        let mut marked = None;
        if let Some(last) = self.run.move_to(step) {
            marked = Some((last.disk, Mark::Moved));
            layout.ghost(&mut scene, last.disk, layout.seat(last.from, board.height(last.from)));
            if sheet.shows(Part::Arrows) {
                marks::arrow(&mut scene, sheet, layout, [last.from, last.to], sheet.scheme.ink);
            }
        } else if let Some(fault) = self.run.fault_at(step) {
            if let Some((disk, seat)) = layout.culprit(&board, fault) {
                marked = Some((disk, Mark::Faulty));
                let was = std::mem::replace(&mut seats[disk - 1], seat);
                if was != seat {
                    layout.ghost(&mut scene, disk, was);
                }
            }
            let above = if fault.from == fault.to || !sheet.shows(Part::Arrows) {
                pt(layout.peg_x(fault.to), marks::cross_height(sheet))
            } else {
                marks::arrow(&mut scene, sheet, layout, [fault.from, fault.to], sheet.scheme.fault)
            };
            marks::cross(&mut scene, sheet, above);
        }
        for (i, &seat) in seats.iter().enumerate().rev() {
            let mark = marked.filter(|(disk, _)| *disk == i + 1).map_or(Mark::Plain, |(_, mark)| mark);
            scene.place(layout.disk(i + 1, colors[i], mark), seat);
        }
        scene
    }

    /// What the run does. A worksheet keeps back a fault that it does not draw, and so how far the list gets.
    fn opening(&self, words: &Words) -> String {
        let (run, puzzle) = (self.run, self.run.puzzle);
        let is_kept_back =
            self.blank.is_some() && run.fault().is_some() && self.shown_fault(self.steps.last()).is_none();
        if is_kept_back {
            say!(words, "listed-puzzle", disks = words.disks(puzzle.disks), pegs = words.pegs(puzzle.pegs))
        } else {
            words.run(run)
        }
    }

    fn describe(&self, sheet: &Sheet, headings: Vec<String>, remark: Option<String>) -> (String, String) {
        let (run, words) = (self.run, &sheet.words);
        let mut caption = vec![self.opening(words)];
        if sheet.labels.letters {
            caption.push(sheet.panel_by_panel(headings));
        } else if self.steps != Numbers::range(0, run.end()) {
            caption.push(words.steps_shown(&self.steps));
        }
        caption.extend(self.blank.as_ref().map(|_| say!(words, "fill-in")));
        let count = self.steps.iter().count();
        let mut alt = vec![words.counted("storyboard-alt", count), self.opening(words)];
        for step in self.steps.iter().take(16) {
            alt.push(match run.move_to(step) {
                _ if self.is_blank(step) => say!(words, "step-blank", step = words.number(step)),
                Some(last) => {
                    say!(
                        words,
                        "step-alt",
                        step = words.number(step),
                        disk = last.disk,
                        from = &run.names[last.from],
                        to = &run.names[last.to]
                    )
                }
                None => continue,
            });
        }
        let last = self.steps.last();
        if !self.is_blank(last) {
            alt.push(say!(
                words,
                "last-board",
                step = words.number(last.min(run.move_count())),
                board = words.board(&run.board_at(last), &run.names)
            ));
        }
        // The run's own sentences have already said why a move is illegal.
        if run.fault().is_none() {
            caption.extend(remark.clone());
            alt.extend(remark);
        }
        (words.sentences(caption), words.sentences(alt))
    }
}
