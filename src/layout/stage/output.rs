//! What has been printed so far, as on a terminal: a log's output, or the moves of a run.

use super::arrange::Need;
use super::{Now, Panel, Pieces, Put, StageSubject};
use crate::calls::abridged;
use crate::error::Result;
use crate::hanoi::{Move, Run};
use crate::layout::{LONGEST_LOG_TEXT, Sheet};
use crate::scene::{Align, BezPath, Block, Color, PathExt, Rect, RectExt, Scene, TextStyle, pt};
use crate::style::{Part, Words, say};

/// In ems: the padding, the gap above the heading, and the narrowest and the widest line that it
/// asks room for.
const PADDING: f64 = 0.6;
const UNDER_HEADING: f64 = 0.6;
const NARROWEST: f64 = 8.0;
const WIDEST: f64 = 24.0;
/// The lines that it needs room for, and those that it would like.
const FEWEST_ROWS: u128 = 3;
const ROWS: u128 = 10;

enum Printed {
    Moves(Box<Run>),
    /// Each line, with the first step that shows it.
    Lines(Vec<(u128, String)>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct OutputKey {
    /// From 1.
    number: u128,
    is_latest: bool,
}

struct OutputPanel {
    sheet: Sheet,
    printed: Printed,
    heading: Block,
}

impl OutputPanel {
    fn new(sheet: &Sheet, subject: &StageSubject) -> Self {
        let printed = match subject.logged() {
            Some(logged) => {
                let line =
                    |(event, text)| (logged.step_of(event), abridged(text, LONGEST_LOG_TEXT));
                Printed::Lines(logged.log().output().into_iter().map(line).collect())
            }
            None => Printed::Moves(Box::new(subject.run().clone())),
        };
        let heading = say!(sheet.words, "output-heading");
        Self {
            heading: sheet.wrap_part(Part::Headings, &heading, sheet.body().bold(), sheet.width),
            sheet: sheet.clone(),
            printed,
        }
    }

    fn style(&self) -> TextStyle {
        self.sheet
            .on(self.sheet.scheme.wash(), self.sheet.small().code())
    }

    fn pitch(&self) -> f64 {
        self.sheet.snap(self.style().leading() * 1.1)
    }

    /// The height of all but its lines.
    fn frame(&self) -> f64 {
        self.heading.room(self.sheet.em * UNDER_HEADING) + 2.0 * PADDING * self.sheet.em
    }

    fn rows(&self) -> u128 {
        ((self.sheet.height.unwrap_or_default() - self.frame()) / self.pitch() + 0.01) as u128
    }

    fn count(&self, now: &Now) -> u128 {
        match &self.printed {
            Printed::Moves(run) => now.moment.step.min(run.move_count()),
            Printed::Lines(lines) => lines.partition_point(|line| line.0 <= now.step) as u128,
        }
    }

    fn text(&self, number: u128) -> String {
        match &self.printed {
            Printed::Moves(run) => (run.move_to(number))
                .map(|made| self.sheet.words.move_line(made, &run.names))
                .unwrap_or_default(),
            Printed::Lines(lines) => lines[number as usize - 1].1.clone(),
        }
    }
}

pub(super) fn needs(sheet: &Sheet, subject: &StageSubject) -> Result<Vec<Need>> {
    let (panel, em) = (OutputPanel::new(sheet, subject), sheet.em);
    let (count, longest) = match &panel.printed {
        Printed::Moves(run) => {
            let names = run.names.all();
            let peg = (0..names.len())
                .max_by_key(|&peg| names[peg].len())
                .unwrap_or(0);
            let made = Move {
                disk: run.puzzle.disks,
                from: peg,
                to: peg,
            };
            (run.move_count(), sheet.words.move_line(made, &run.names))
        }
        Printed::Lines(lines) => {
            let mut texts = lines.iter().map(|line| &line.1);
            let longest = texts.clone().max_by_key(|text| text.len());
            texts.try_for_each(|text| sheet.require_code(text))?;
            (lines.len() as u128, longest.cloned().unwrap_or_default())
        }
    };
    let line = sheet
        .shape(&longest, panel.style())
        .width
        .clamp(em * NARROWEST, em * WIDEST);
    let size = |line: f64, rows: u128| {
        pt(
            line + 2.0 * em * PADDING,
            panel.frame() + panel.pitch() * rows.min(count.max(1)) as f64,
        )
    };
    Ok(vec![
        Need::new(size(line, FEWEST_ROWS), size(line, ROWS)),
        Need::new(size(em * NARROWEST, FEWEST_ROWS), size(line, ROWS)).worth(0.4),
    ])
}

pub(super) fn build(sheet: &Sheet, subject: &StageSubject) -> Result<Box<dyn Panel>> {
    Ok(Box::new(OutputPanel::new(sheet, subject)))
}

impl Pieces for OutputPanel {
    type Key = OutputKey;

    fn pieces(&self, now: &Now, put: Put<OutputKey>) {
        let (count, padding) = (self.count(now), self.sheet.snap(self.sheet.em * PADDING));
        for (row, before) in (count.saturating_sub(self.rows())..count).enumerate() {
            let key = OutputKey {
                number: before + 1,
                is_latest: before + 1 == count,
            };
            put(
                key,
                pt(padding, padding + self.pitch() * (row as f64 + 0.5)),
            );
        }
    }

    fn drawing(&self, OutputKey { number, is_latest }: OutputKey) -> Scene {
        let (sheet, mut scene) = (&self.sheet, Scene::default());
        let style = if is_latest {
            self.style().bold()
        } else {
            self.style()
        };
        let width = sheet.width - 2.0 * PADDING * sheet.em;
        scene.text(
            sheet.shortened(&self.text(number), style, width),
            pt(0.0, 0.0),
            Align::Left,
        );
        scene
    }
}

impl Panel for OutputPanel {
    fn backdrop(&self) -> Scene {
        let sheet = &self.sheet;
        let gap = sheet.em * UNDER_HEADING;
        let mut scene = Scene::new(
            sheet.width,
            sheet.height.unwrap_or_default() - self.heading.room(gap),
        );
        let plate = Rect::sized(0.0, 0.0, scene.width, scene.height);
        scene.fill(BezPath::rounded(plate, sheet.em * 0.5), sheet.scheme.wash());
        scene.append_block(&self.heading, gap, Align::Centre);
        scene
    }

    fn colors(&self) -> Vec<Color> {
        vec![self.style().color]
    }

    fn caption(&self, words: &Words) -> String {
        say!(words, "output-caption")
    }

    fn alt(&self, words: &Words, now: &Now) -> String {
        match self.count(now) {
            0 => String::new(),
            last => words.statement(&say!(words, "output-alt", text = self.text(last))),
        }
    }
}
