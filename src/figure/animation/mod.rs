//! A run in motion, or several racing on one clock.

mod counter;
mod goal;
mod lane;
mod progress;

use std::time::Duration;

use goal::GoalPanel;
use lane::{Lane, Race};

use super::measures::NARROWEST_SLOT;
use super::sheet::too_narrow;
use super::timeline::Timeline;
use super::{BoardLayout, Coloring, Drawing, Figure, Layout, Nameable, Pace, Sheet};
use crate::error::{Result, refuse};
use crate::hanoi::Run;
use crate::limits;
use crate::numbers::Numbers;
use crate::scene::{Color, Film, Key, Piece, Point, Scene, pt};
use crate::selection::{Selection, chosen_steps};
use crate::style::{Part, say};

/// A run in motion, or several racing on one clock.
#[derive(Debug, Clone)]
#[must_use]
pub struct Animation {
    pub(crate) runs: Vec<Run>,
    pub(crate) steps: Option<Selection>,
    pub(crate) color_by: Option<Coloring>,
    pub(crate) pace: Pace,
}

impl Animation {
    /// Every step of a run.
    pub fn new(run: &Run) -> Self {
        Self::race([run])
    }

    /// Up to six runs of the same number of disks, side by side.
    pub fn race<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Self {
        Self { runs: runs.into_iter().cloned().collect(), steps: None, color_by: None, pace: Pace::new() }
    }

    /// The steps to show, in place of all. Step s is the board after move s.
    pub fn steps(self, steps: impl Into<Selection>) -> Self {
        Self { steps: Some(steps.into()), ..self }
    }

    /// What colours say. Otherwise it is size, or block above 16 disks on 4 or more pegs.
    pub fn color_by(self, color_by: Coloring) -> Self {
        Self { color_by: Some(color_by), ..self }
    }

    /// Its timing.
    pub fn pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// The last step of its longest run.
    pub(crate) fn end(&self) -> u128 {
        self.runs.iter().map(Run::end).max().unwrap_or(0)
    }
}

impl Figure for Animation {}

impl Layout for Animation {
    fn nameable(&self) -> Nameable {
        if self.runs.len() > 1 { Nameable::Panels } else { Nameable::Things }
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        limits::RACE_BOARDS.check(self.runs.len())?;
        let Some(first) = self.runs.first() else {
            return Err(refuse!("a race needs a run"; "pass one or more"));
        };
        if self.runs.iter().any(|run| run.puzzle.disks != first.puzzle.disks) {
            return Err(refuse!("the runs of a race differ in their disks"; "give each the same number"));
        }
        if self.runs.iter().any(|run| {
            run.puzzle.goal != first.puzzle.goal
                && run.puzzle.goal.tower().and(first.puzzle.goal.tower()).is_none()
        }) {
            return Err(
                refuse!("the runs of a race differ in a goal that is no tower"; "give each the same pegs and goal"),
            );
        }
        let steps = chosen_steps(self.steps.as_ref(), self.end())?;
        self.runs.iter().try_for_each(|run| sheet.require_names(run))?;
        draw(sheet, &self.runs, &steps, self.color_by, self.pace)
    }

    fn is_film(&self) -> bool {
        true
    }
}

/// A piece's key within its lane: what it is, then what tells it from others of its kind.
type Bit = (Kind, u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Disk,
    RestingDisk,
    RestArea,
    MovingDisk,
    FaultyDisk,
    Cross,
    Reason,
    Counter,
    Bar,
    PhaseName,
}

const KINDS: [Kind; 10] = [
    Kind::Disk,
    Kind::RestingDisk,
    Kind::RestArea,
    Kind::MovingDisk,
    Kind::FaultyDisk,
    Kind::Cross,
    Kind::Reason,
    Kind::Counter,
    Kind::Bar,
    Kind::PhaseName,
];

struct Lanes {
    backdrop: Scene,
    lanes: Vec<(Lane, Point)>,
    timeline: Timeline,
}

fn draw(
    sheet: &Sheet,
    runs: &[Run],
    steps: &Numbers,
    coloring: Option<Coloring>,
    pace: Pace,
) -> Result<Drawing> {
    let breaks = match runs {
        [only] => only.phases().into_iter().flatten().skip(1).map(|phase| phase.start).collect(),
        _ => Vec::new(),
    };
    let timeline = Timeline::new(steps.clone(), &breaks, pace)?;
    // Blocks differ from board to board, and a disk should have one colour in a race.
    let coloring = coloring.or((runs.len() > 1).then_some(Coloring::Size));
    let words = &sheet.words;
    let is_of_rules = runs.iter().any(|run| run.puzzle.rules != runs[0].puzzle.rules);
    let own = |run: &Run| match runs.len() {
        1 => String::new(),
        _ if is_of_rules => words.rules_name(run.puzzle.rules, &run.names),
        _ => words.pegs(run.puzzle.pegs),
    };
    let headings = sheet.headings(runs.iter().map(own))?;
    let goal = GoalPanel::new(sheet, &runs[0], coloring);
    let boards = Sheet { width: sheet.width - goal.as_ref().map_or(0.0, GoalPanel::room), ..sheet.clone() };
    let (mut backdrop, lanes) = arrange(&boards, runs, &headings, steps.last(), coloring)?;
    if let Some(goal) = goal {
        goal.add_to(&mut backdrop, lanes[0].0.floor());
    }
    let mut caption: Vec<_> = runs.iter().map(|run| words.run(run)).collect();
    let mut alt = vec![if runs.len() > 1 { say!(words, "race-alt") } else { say!(words, "animation-alt") }];
    if runs.len() > 1 {
        let results = runs.iter().map(|run| {
            let moves = words.moves(run.move_count());
            if is_of_rules {
                say!(words, "with-detail", text = moves, detail = own(run))
            } else {
                say!(words, "moves-on", moves = moves, pegs = own(run))
            }
        });
        caption = vec![say!(
            words,
            "race",
            disks = words.disks(runs[0].puzzle.disks),
            results = words.clauses(results)
        )];
        caption.extend(sheet.labels.letters.then(|| sheet.panel_by_panel(headings)));
        if !is_of_rules {
            caption.extend(words.rules(runs[0].puzzle.rules, &runs[0].names));
        }
        caption.extend(
            words.unproved(runs.iter().filter(|run| run.puzzle.is_classic()).map(|run| run.puzzle.pegs)),
        );
    }
    if *steps != Numbers::range(0, runs.iter().map(|run| run.end()).max().unwrap_or(0)) {
        caption.push(words.steps_shown(steps));
    }
    caption.extend(timeline.is_lapse().then(|| say!(words, "time-lapse")));
    alt.extend(caption.iter().cloned().chain(words.ends(&runs[0])));
    if let [only] = runs {
        alt.extend(words.phases(only));
        if !sheet.shows(Part::Notes) || !sheet.shows(Part::Progress) {
            caption.extend(words.phases(only));
        }
    }
    Ok(Drawing::moving(
        Lanes { backdrop, lanes, timeline },
        pace,
        words.sentences(caption),
        words.sentences(alt),
    ))
}

/// Lanes side by side while their pegs have room, and then in rows. All share one scale.
fn arrange(
    sheet: &Sheet,
    runs: &[Run],
    headings: &[String],
    last_step: u128,
    coloring: Option<Coloring>,
) -> Result<(Scene, Vec<(Lane, Point)>)> {
    let gap = sheet.em * 2.0;
    let pegs = |row: &[&Run]| row.iter().map(|run| run.puzzle.pegs).sum::<usize>() as f32;
    let slot_in = |row: &[&Run]| (sheet.width - gap * (row.len() - 1) as f32) / pegs(row);
    let comfortable =
        runs.iter().map(|run| BoardLayout::slot_for_names(sheet, run)).fold(sheet.em * 4.4, f32::max);
    let mut rows: Vec<Vec<&Run>> = Vec::new();
    for run in runs {
        match rows.last_mut() {
            Some(row) if slot_in(&[row.as_slice(), &[run]].concat()) >= comfortable => row.push(run),
            _ => rows.push(vec![run]),
        }
    }
    let slot = rows.iter().map(|row| slot_in(row)).fold(f32::MAX, f32::min);
    if slot < sheet.em * NARROWEST_SLOT {
        return Err(too_narrow());
    }
    let height = sheet.height.map(|height| (height + gap) / rows.len() as f32 - gap - sheet.letter_room());
    let per_move = |run: &Run| f64::from(slot) * run.puzzle.pegs as f64 / run.end().max(1) as f64;
    let foot = |run: &Run| {
        let board = BoardLayout::new(sheet, run, slot * run.puzzle.pegs as f32, 0.0);
        board.height() - board.floor
    };
    let race = (runs.len() > 1).then(|| Race {
        per_move: runs.iter().map(per_move).fold(f64::MAX, f64::min),
        foot: runs.iter().map(foot).fold(0.0, f32::max),
    });
    let mut backdrop = Scene::new(sheet.width, -gap);
    let mut lanes = Vec::new();
    for row in &rows {
        let top = sheet.snap(backdrop.height + gap);
        let mut left = (sheet.width - slot * pegs(row) - gap * (row.len() - 1) as f32) / 2.0;
        for &run in row {
            let width = slot * run.puzzle.pegs as f32;
            let lane = Lane::new(
                &Sheet { width, height, ..sheet.clone() },
                run.clone(),
                &headings[lanes.len()],
                last_step,
                coloring,
                race,
            );
            let (mut ground, corner) = (lane.backdrop(), pt(sheet.snap(left), top));
            sheet.letter_under(&mut ground, lanes.len());
            backdrop.height = backdrop.height.max(top + ground.height);
            backdrop.place(ground, corner);
            lanes.push((lane, corner));
            left += width + gap;
        }
    }
    Ok((backdrop, lanes))
}

impl Film for Lanes {
    fn backdrop(&self) -> &Scene {
        &self.backdrop
    }

    fn frames(&self) -> usize {
        self.timeline.frames()
    }

    fn time(&self, frame: usize) -> Duration {
        self.timeline.time(frame)
    }

    fn pieces(&self, frame: usize) -> Vec<Piece> {
        let moment = self.timeline.moment(frame);
        let mut pieces = Vec::with_capacity(160);
        for (index, (lane, corner)) in self.lanes.iter().enumerate() {
            lane.parts(moment, &mut |(kind, detail), at| {
                pieces.push(Piece { key: [index as u32, kind as u32, detail], at: at + *corner });
            });
        }
        pieces
    }

    fn drawing(&self, [lane, kind, detail]: Key) -> Scene {
        self.lanes[lane as usize].0.drawing((KINDS[kind as usize], detail))
    }

    fn colors(&self) -> Vec<Color> {
        self.lanes.iter().flat_map(|(lane, _)| lane.colors()).chain(self.backdrop.colors()).collect()
    }
}
