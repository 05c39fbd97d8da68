//! The top level of the recursion in boards: start, park, move the rest, finish; or the five parts
//! of a detour.

mod branches;
mod panel;
mod symbolic;
mod text;

use self::panel::{PhasePanel, PhasePanels};
use self::text::PhaseTexts;
use super::Figure;
use crate::error::{Error, Result};
use crate::hanoi::{Call, Phase, Run};
use crate::layout::{BoardLayout, Drawing, Grid, Layout, NARROWEST_SLOT, Nameable, Sheet};
use crate::scene::{Align, Scene};
use crate::style::{Part, say};

/// How the boards of [`Phases`] are arranged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PhaseLayout {
    /// The start and the end of each phase, in rows and columns.
    Grid,
    /// The end of each phase, side by side. The first one's ghost shows the start.
    Row,
    /// The whole problem beside its parts.
    Branches,
}

/// The top level of the recursion in boards: the start, and the end of each phase.
///
/// ```
/// use hanoifig::{Figure, Look, Phases, Puzzle, Run};
///
/// let run = Run::solve(Puzzle::new(4, 8)?)?;
/// let picture = Phases::new(&run).draw(&Look::new())?;
/// assert!(picture.caption().contains("33 moves"));
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Phases {
    pub(crate) run: Run,
    pub(crate) columns: Option<usize>,
    pub(crate) symbolic: bool,
    pub(crate) layout: PhaseLayout,
}

impl Phases {
    /// The phases of one of the solver's runs, on two disks or more.
    pub fn new(run: &Run) -> Self {
        Self {
            run: run.clone(),
            columns: None,
            symbolic: false,
            layout: PhaseLayout::Grid,
        }
    }

    /// Draws a tower of any height, with the terms of the recurrence as its notes. The run's own
    /// height does not count.
    pub fn symbolic(self, symbolic: bool) -> Self {
        Self { symbolic, ..self }
    }

    /// How its boards are arranged. The default is a grid.
    pub fn layout(self, layout: PhaseLayout) -> Self {
        Self { layout, ..self }
    }

    /// The number of panels in a row. The default is as many as fit.
    pub fn columns(mut self, columns: usize) -> Self {
        self.columns = Some(columns);
        self
    }
}

impl Figure for Phases {}

impl Layout for Phases {
    fn nameable(&self) -> Nameable {
        Nameable::Panels
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        sheet.require_names(&self.run)?;
        let run = &if self.symbolic {
            self.run.of_any_height()?
        } else {
            self.run.clone()
        };
        let (words, root) = (&sheet.words, run.recursion()?.1);
        let Some(phases) = run.phases() else {
            return Err(Error::too_few(
                "fewer than two disks have no phases",
                "disks",
                2,
            ));
        };
        let texts = if self.symbolic {
            symbolic::texts(words, run, &root, &phases)
        } else {
            PhaseTexts::new(words, run, &root, &phases)
        };
        let panels = PhasePanels {
            sheet,
            run,
            phases: &phases,
            texts: &texts,
            all: self.panels(sheet, root, &phases, &texts)?,
            is_compact: self.layout != PhaseLayout::Grid,
            ground: match self.layout {
                PhaseLayout::Branches => branches::card_color(&sheet.scheme),
                _ => sheet.scheme.background,
            },
        };
        let footer = sheet.note(&texts.footer, sheet.body());
        let mut scene = self.arranged(&sheet.less(footer.room(sheet.em)), &panels)?;
        scene.append_block(&footer, sheet.em, Align::Centre);
        let described = caption(&panels);
        let opening = match self.layout {
            PhaseLayout::Grid if phases.len() == 3 => say!(words, "phases-alt"),
            PhaseLayout::Grid => say!(words, "detour-alt"),
            PhaseLayout::Row => words.counted("boards-alt", phases.len()),
            PhaseLayout::Branches => words.counted("branches-alt", phases.len()),
        };
        let alt = words.sentences([opening, described.clone()]);
        Ok(Drawing::still(scene, described, alt))
    }
}

impl Phases {
    /// Those that its layout has, with any headings of the author's.
    fn panels(
        &self,
        sheet: &Sheet,
        root: Call,
        phases: &[Phase],
        texts: &PhaseTexts,
    ) -> Result<Vec<PhasePanel>> {
        let whole = Phase {
            call: root,
            start: 0,
            end: phases[phases.len() - 1].end,
        };
        let first = match self.layout {
            PhaseLayout::Grid => Some((None, &texts.start)),
            PhaseLayout::Row => None,
            PhaseLayout::Branches => Some((Some(whole), &texts.whole)),
        };
        let all = first
            .into_iter()
            .chain(phases.iter().copied().map(Some).zip(&texts.parts));
        let mut panels: Vec<_> = all
            .map(|(after, text)| PhasePanel {
                after,
                text: text.clone(),
            })
            .collect();
        let titles = sheet.headings(panels.iter().map(|panel| panel.text.title.clone()))?;
        let names = sheet.headings(panels.iter().map(|panel| panel.text.name.clone()))?;
        for (panel, texts) in panels.iter_mut().zip(titles.into_iter().zip(names)) {
            (panel.text.title, panel.text.name) = texts;
        }
        Ok(panels)
    }

    fn arranged(&self, sheet: &Sheet, panels: &PhasePanels) -> Result<Scene> {
        let (run, em, count) = (panels.run, sheet.em, panels.all.len());
        let pegs = run.puzzle.pegs as f64;
        let narrowest = (pegs * NARROWEST_SLOT).max(5.0) * em;
        // In ems: a comfortable slot and panel, and the gap between panels.
        let [slot, panel, gap] = match self.layout {
            PhaseLayout::Branches => return branches::branches(sheet, panels, narrowest),
            PhaseLayout::Row => [2.0, 9.0, 1.5],
            PhaseLayout::Grid if count == 4 => [2.4, 15.0, 2.4],
            PhaseLayout::Grid => [2.4, 13.5, 2.4],
        };
        let comfortable = em * (pegs * slot).max(panel);
        let grid = Grid {
            panels: count,
            columns: self.columns,
            comfortable,
            snug: (comfortable * 0.8).max(pegs * BoardLayout::slot_for_names(sheet, run)),
            narrowest,
            gap: em * gap,
        };
        grid.arrange_boards(sheet, run, |width, height| panels.scenes(width, height))
    }
}

fn caption(panels: &PhasePanels) -> String {
    let (sheet, texts, words) = (panels.sheet, panels.texts, &panels.sheet.words);
    let has_notes = sheet.shows(Part::Notes);
    let parts = if has_notes {
        texts.summary.clone()
    } else {
        sheet.panel_by_panel(panels.all.iter().map(|panel| panel.text.caption(words)))
    };
    // The summary of a tower of any height ends with its recurrence.
    let is_footer_in_caption = texts.footer.is_empty() || texts.is_symbolic && has_notes;
    let footer = (!is_footer_in_caption).then(|| words.statement(&texts.footer));
    let is_leap = |panel: &PhasePanel| panel.after.is_some_and(|phase| phase.end - phase.start > 1);
    let key = (sheet.shows(Part::Arrows) && !panels.is_compact && panels.all.iter().any(is_leap))
        .then(|| say!(words, "leap-arrow"));
    words.sentences(
        [texts.opening.clone(), parts]
            .into_iter()
            .chain(footer)
            .chain(key),
    )
}
