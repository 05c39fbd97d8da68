//! The call stack, growing upward. Each card says what its call has done and what it has left to
//! do.

mod card;

use std::sync::Arc;

use super::arrange::Need;
use super::{Beside, Now, Panel, Pieces, Put, StageSubject};
use crate::calls::{Doing, PROGRAM, Stack, StackFrame};
use crate::error::Result;
use crate::hanoi::At;
use crate::layout::clock::Moment;
use crate::layout::{Calls, Sheet};
use crate::scene::{Align, Block, Color, Scene, TextStyle, pt};
use crate::style::{Part, Words, say};

/// In ems, the most that a card asks for its call and for its note, and the least for its call.
const WIDEST_TITLE: f64 = 22.0;
const WIDEST_NOTE: f64 = 14.0;
const CUT_TITLE: f64 = 10.0;
/// In ems: a full card at least and at most, a slim one, the gap between cards, and their padding.
const MIN_FULL: f64 = 4.1;
const MAX_FULL: f64 = 5.4;
const SLIM: f64 = 1.75;
const GAP: f64 = 0.35;
const PADDING: f64 = 0.6;
/// In ems, the tallest card of a call that has no parts to show.
const MAX_PLAIN: f64 = 2.6;
/// The share of its height that a full card keeps when its actions are not named.
const UNNAMED: f64 = 0.72;
/// In ems, between the stack and the heading under it.
const OVER_HEADING: f64 = 0.6;
/// With more calls than this, slim cards score as well as full ones.
const MOST_FULL: usize = 6;
/// The most slim cards that the panel asks room for. Further calls may be folded.
const MOST_SLIM: usize = 10;
/// A stack that stands alone shows this many cards, unless it has a height.
const MOST_ALONE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum StackKey {
    Card(StackFrame, Card),
    /// Stands for the calls that have no room.
    Fold {
        calls: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Card {
    Slim,
    Full,
    /// The running call's, which is full too.
    Top,
}

struct StackPanel {
    sheet: Sheet,
    calls: Arc<dyn Calls>,
    /// Whether a card has the line at which its call will go on.
    has_lines: bool,
    /// It is under the stack, which is the end that stays in place.
    heading: Block,
    /// How far down the stack stands.
    floor: f64,
    full: f64,
    /// How many slim rows fit under the top card, unless all cards are full.
    slim_rows: Option<usize>,
}

/// The most cards that are shown at once.
fn depth(sheet: &Sheet, subject: &StageSubject) -> usize {
    let calls = subject.calls();
    if sheet.is_film {
        return calls.deepest();
    }
    let depths = subject
        .shown
        .iter()
        .map(|step| calls.stack(Moment::at_rest(step)).depth);
    depths.fold(1, usize::max)
}

/// The share of a full card that is drawn.
fn card_share(sheet: &Sheet) -> f64 {
    if sheet.shows(Part::Notes) {
        1.0
    } else {
        UNNAMED
    }
}

/// The height of a full card: at least, by default and at most.
fn full_heights(sheet: &Sheet, calls: &dyn Calls) -> [f64; 3] {
    let ems = match calls.most_parts() {
        0 => [SLIM, 2.2, MAX_PLAIN],
        _ => [MIN_FULL, 4.4, MAX_FULL].map(|ems| ems * card_share(sheet)),
    };
    ems.map(|ems| ems * sheet.em)
}

/// A still of the stack alone has a log's lines if there is a listing for them.
fn has_lines(subject: &StageSubject) -> bool {
    let is_alone = subject.logged().is_some() && subject.beside == [Beside::Stack];
    subject.beside.contains(&Beside::Code) || is_alone && !subject.calls().listing().is_empty()
}

fn heading(sheet: &Sheet, text: &str) -> Block {
    sheet.wrap_part(Part::Headings, text, sheet.body().bold(), sheet.width)
}

fn note_style(sheet: &Sheet, calls: &dyn Calls) -> TextStyle {
    match calls.most_parts() {
        0 => sheet.quiet(),
        _ => sheet.quiet().sized(sheet.smallest_text()),
    }
}

/// The least width, and the ideal one.
pub(super) fn widths(sheet: &Sheet, subject: &StageSubject) -> [f64; 2] {
    let (calls, em) = (subject.calls(), sheet.em);
    let longest = calls
        .table()
        .iter()
        .map(|call| &call.label)
        .max_by_key(|label| label.len());
    let title = sheet
        .shortened(
            longest.map_or("", |label| label),
            sheet.body().code(),
            em * 60.0,
        )
        .width;
    let note = calls.longest_note(&sheet.words, has_lines(subject));
    let note = match sheet
        .shortened(&note, note_style(sheet, &**calls), em * WIDEST_NOTE)
        .width
    {
        0.0 => 0.0,
        width => width + em * PADDING,
    };
    let (padding, shrunk) = (2.0 * em * PADDING, title * sheet.smallest_text() / em);
    match calls.most_parts() {
        0 => [
            shrunk.min(em * CUT_TITLE) + padding + note.min(em * 6.0),
            (title.min(em * WIDEST_TITLE) + padding + note + em * 0.2).max(em * 8.0),
        ],
        parts => [
            (shrunk + padding + note).max(em * 11.0),
            (title + padding + note + em * 2.0).max(em * 6.0 * parts as f64),
        ],
    }
}

pub(super) fn needs(sheet: &Sheet, subject: &StageSubject) -> Result<Vec<Need>> {
    let (em, [least, ideal]) = (sheet.em, widths(sheet, subject));
    let under = heading(sheet, &say!(sheet.words, "stack-heading")).room(em * OVER_HEADING);
    let (depth, [lowest, default, _]) = (
        depth(sheet, subject),
        full_heights(sheet, &**subject.calls()),
    );
    let full = |card: f64| under + depth as f64 * (card + em * GAP);
    let slim = |rows: usize| under + lowest + em * rows.min(depth - 1) as f64 * (SLIM + GAP);
    let worth = if depth > MOST_FULL { 1.0 } else { 0.7 };
    // A canvas with no height would rather grow than fold calls away.
    let folding = if sheet.height.is_some() { 1.0 } else { 0.4 };
    Ok(vec![
        Need::new(pt(least, full(lowest)), pt(ideal, full(default))),
        Need::new(pt(least, slim(MOST_SLIM)), pt(ideal, slim(MOST_SLIM))).worth(worth),
        Need::new(pt(least, slim(3)), pt(ideal, slim(MOST_SLIM))).worth(worth * folding),
    ])
}

pub(super) fn build(sheet: &Sheet, subject: &StageSubject) -> Result<Box<dyn Panel>> {
    Ok(alone(sheet, subject, &say!(sheet.words, "stack-heading")))
}

/// If the sheet has no height, it takes what it needs.
pub(super) fn alone(sheet: &Sheet, subject: &StageSubject, title: &str) -> Box<dyn Panel> {
    let (calls, em, heading) = (subject.calls().clone(), sheet.em, heading(sheet, title));
    let (depth, [least, default, most]) = (depth(sheet, subject), full_heights(sheet, &*calls));
    let with_slim = |rows: usize| least + em * (SLIM + GAP) * rows.min(depth - 1) as f64;
    let room = match sheet.height {
        Some(height) => (height - heading.room(em * OVER_HEADING)).max(with_slim(3)),
        None if depth <= MOST_FULL => (default + em * GAP) * depth as f64 - em * GAP,
        None => with_slim(MOST_ALONE - 1),
    };
    let each = (room + em * GAP) / depth as f64 - em * GAP;
    let is_crowded = each < least - 0.01 || depth > Stack::KEPT;
    let slim_rows = ((room - least) / (em * (SLIM + GAP)) + 0.01) as usize;
    Box::new(StackPanel {
        floor: room,
        sheet: sheet.clone(),
        has_lines: has_lines(subject),
        calls,
        heading,
        slim_rows: is_crowded.then_some(slim_rows.min(Stack::KEPT - 1)),
        full: each.clamp(least, most),
    })
}

impl StackPanel {
    fn height(&self, key: StackKey) -> f64 {
        if matches!(key, StackKey::Card(_, Card::Full | Card::Top)) {
            self.full
        } else {
            self.sheet.em * SLIM
        }
    }
}

impl Pieces for StackPanel {
    type Key = StackKey;

    fn pieces(&self, now: &Now, put: Put<StackKey>) {
        let depth = now.stack.depth;
        let card = |level: usize| {
            let frame = now.stack.frame(level);
            let card = match self.slim_rows {
                _ if level == depth => Card::Top,
                Some(_) => Card::Slim,
                None => Card::Full,
            };
            let line = frame.line.filter(|_| self.has_lines);
            StackKey::Card(StackFrame { line, ..frame }, card)
        };
        let rows: Vec<_> = match self.slim_rows.filter(|&most| depth > most + 1) {
            // The fold takes one row. A third of the others go to the outermost calls.
            Some(most) => {
                let (kept, calls) = ((most - 1).div_ceil(3), depth - most);
                let lower = (1..=kept).map(card).chain([StackKey::Fold { calls }]);
                lower.chain((kept + calls + 1..=depth).map(card)).collect()
            }
            None => (1..=depth).map(card).collect(),
        };
        let mut bottom = self.floor;
        for key in rows {
            put(key, pt(0.0, self.sheet.snap(bottom - self.height(key))));
            bottom -= self.height(key) + self.sheet.em * GAP;
        }
    }

    fn drawing(&self, key: StackKey) -> Scene {
        match key {
            StackKey::Card(frame, card) => self.card(frame, card),
            StackKey::Fold { calls } => self.fold(calls),
        }
    }
}

impl Panel for StackPanel {
    fn backdrop(&self) -> Scene {
        let mut scene = Scene::new(self.sheet.width, self.floor);
        scene.append_block(&self.heading, self.sheet.em * OVER_HEADING, Align::Centre);
        scene
    }

    fn colors(&self) -> Vec<Color> {
        let frame = |doing| StackFrame {
            call: PROGRAM + 1,
            returned: 0,
            line: None,
            doing,
        };
        let kinds = match self.calls.most_parts() {
            0 => [Doing::Work, Doing::Ending],
            _ => [Doing::Parts(At::Doing(0)); 2],
        };
        let [waiting, running] = kinds.map(frame);
        self.colors_of([
            StackKey::Card(waiting, Card::Full),
            StackKey::Card(running, Card::Top),
        ])
    }

    fn caption(&self, words: &Words) -> String {
        match self.calls.most_parts() {
            0 => say!(words, "log-stack-caption"),
            _ => say!(words, "stack-caption"),
        }
    }

    fn alt(&self, words: &Words, now: &Now) -> String {
        let depth = now.stack.depth;
        let described = |level: usize| {
            let frame = now.stack.frame(level);
            let call = words.call(&self.calls.table()[frame.call]);
            let note = self.calls.note(
                StackFrame {
                    line: None,
                    ..frame
                },
                words,
            );
            match frame.doing {
                Doing::Parts(_) => call,
                _ if note.is_empty() => call,
                _ => say!(words, "with-detail", text = call, detail = note),
            }
        };
        let calls: Vec<_> = match depth {
            0 => return say!(words, "stack-empty"),
            1..=8 => (1..=depth).map(described).collect(),
            _ => {
                let lower = (1..=3)
                    .map(described)
                    .chain([words.counted("stack-more", depth - 6)]);
                lower.chain((depth - 2..=depth).map(described)).collect()
            }
        };
        say!(words, "stack-alt", calls = words.clauses(calls))
    }
}
