//! Plain boards: positions with no heading, arrow or mark.

use super::grid::Grid;
use super::measures::HEADING_GAP;
use super::{BoardLayout, Coloring, Drawing, Figure, Layout, Nameable, Sheet, disk_colors};
use crate::error::{Arg, Result};
use crate::hanoi::{Board, Run};
use crate::limits;
use crate::numbers::Numbers;
use crate::scene::{Align, Block, Scene, pt};
use crate::selection::Selection;
use crate::style::{Part, say};

/// Positions as plain boards, with no heading, arrow or mark.
#[derive(Debug, Clone)]
#[must_use]
pub struct Boards {
    pub(crate) run: Run,
    /// Without any, it shows the start and the goal.
    pub(crate) steps: Option<Selection>,
    pub(crate) columns: Option<usize>,
    pub(crate) color_by: Option<Coloring>,
}

impl Boards {
    /// The start of a run, which may be [unsolved](Run::unsolved).
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone(), steps: Some([0].into()), columns: None, color_by: None }
    }

    /// The start beside the goal.
    pub fn ends(self) -> Self {
        Self { steps: None, ..self }
    }

    /// The steps to show. Step s is the board after move s.
    pub fn steps(self, steps: impl Into<Selection>) -> Self {
        Self { steps: Some(steps.into()), ..self }
    }

    /// Boards in a row, in place of as many as fit.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// What colours say. Otherwise it is size, or block above 16 disks on 4 or more pegs.
    pub fn color_by(self, color_by: Coloring) -> Self {
        Self { color_by: Some(color_by), ..self }
    }

    fn panels(
        &self,
        sheet: &Sheet,
        shown: &[Shown],
        headings: &[String],
        width: f32,
        height: Option<f32>,
    ) -> Vec<Scene> {
        let headings: Vec<_> =
            headings.iter().map(|text| sheet.wrap_part(Part::Headings, text, sheet.body(), width)).collect();
        let top = sheet.snap(
            headings.iter().map(|heading| heading.room(2.0 * sheet.em * HEADING_GAP)).fold(0.0, f32::max),
        );
        let mut layout = BoardLayout::for_panel(sheet, &self.run, width);
        if let Some(height) = height {
            layout = layout.filling(&self.run, height - top);
        }
        let colors = disk_colors(&sheet.scheme, &self.run, self.color_by);
        let panel = |(shown, heading): (&Shown, &Block)| {
            let mut scene = Scene::new(width, top + layout.height());
            scene.block(heading, pt(width / 2.0, 0.0), Align::Centre);
            scene.place(layout.position(&shown.board, &colors), pt(0.0, top));
            scene
        };
        shown.iter().zip(&headings).map(panel).collect()
    }
}

/// A board, what a caption calls it, and what it holds.
struct Shown {
    board: Board,
    name: String,
    alt: String,
}

impl Figure for Boards {}

impl Layout for Boards {
    fn nameable(&self) -> Nameable {
        Nameable::Panels
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        let (run, words) = (&self.run, &sheet.words);
        let (disks, pegs) = (words.disks(run.puzzle.disks), words.pegs(run.puzzle.pegs));
        let steps = self.steps.as_ref().map(|steps| steps.steps(Arg::Steps, run.end())).transpose()?;
        sheet.require_names(run)?;
        let [at_start, at_goal] = words.both_ends(run);
        let start = Shown { board: run.puzzle.start(), name: say!(words, "start"), alt: at_start };
        let rules = words.rules(run.puzzle.rules, &run.names);
        let (shown, mut caption): (Vec<_>, Vec<_>) = match steps {
            None => {
                let goal = Shown { board: run.puzzle.goal(), name: say!(words, "goal"), alt: at_goal };
                (
                    vec![start, goal],
                    [say!(words, "ends-caption", disks = disks, pegs = pegs)]
                        .into_iter()
                        .chain(rules)
                        .collect(),
                )
            }
            Some(steps) if *steps == Numbers::range(0, 0) => (
                vec![start],
                [say!(words, "board-caption", disks = disks, pegs = pegs)].into_iter().chain(rules).collect(),
            ),
            Some(steps) => {
                limits::PANELS.check(steps.count())?;
                let at_step = |step: u128| {
                    let (board, number) = (run.board_at(step), words.number(step));
                    let name =
                        if step == 0 { say!(words, "start") } else { say!(words, "step", step = number) };
                    Shown {
                        alt: say!(
                            words,
                            "last-board",
                            step = number,
                            board = words.board(&board, &run.names)
                        ),
                        board,
                        name,
                    }
                };
                (steps.iter().map(at_step).collect(), vec![words.run(run), words.steps_shown(steps)])
            }
        };
        let headings = sheet.headings(shown.iter().map(|_| String::new()))?;
        let grid = Grid::of_boards(sheet, run, shown.len(), self.columns);
        let scene =
            grid.arrange(sheet, |width, height| self.panels(sheet, &shown, &headings, width, height))?;

        let mut alt = vec![words.counted("boards-alt", shown.len())];
        alt.extend(caption.iter().cloned().chain(shown.iter().take(16).map(|shown| shown.alt.clone())));
        if sheet.labels.letters {
            caption.push(sheet.panel_by_panel(sheet.headings(shown.into_iter().map(|shown| shown.name))?));
        }
        Ok(Drawing::still(scene, words.sentences(caption), words.sentences(alt)))
    }
}
