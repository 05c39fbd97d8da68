//! The top level of the recursion in four boards: start, park, move the rest, bring back.

use super::board::Mark;
use super::grid::Grid;
use super::measures::NARROWEST_SLOT;
use super::{BoardLayout, Drawing, Figure, Layout, Sheet, marks};
use crate::digits::raised;
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{Call, Phase, Run, best_count};
use crate::scene::{Align, Block, Color, Path, Scene, pt};
use crate::style::say;

/// Above this many disks, each sub-tower is one labelled block.
const MOST_SEPARATE: usize = 12;

/// The top level of the recursion in four boards: the start, and the end of each phase.
#[derive(Debug, Clone)]
#[must_use]
pub struct Phases {
    pub(crate) run: Run,
    pub(crate) columns: Option<usize>,
}

impl Phases {
    /// The phases of one of the solver's runs, on two disks or more.
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone(), columns: None }
    }

    /// Panels in a row, in place of as many as fit.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }
}

impl Figure for Phases {}

impl Layout for Phases {
    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        sheet.require_names(&self.run)?;
        draw(sheet, &self.run, self.columns)
    }
}

fn draw(sheet: &Sheet, run: &Run, columns: Option<usize>) -> Result<Drawing> {
    let words = &sheet.words;
    run.recursion()?;
    let Some(phases) = run.phases() else {
        return Err(refuse!("fewer than two disks have no phases"; "use {} or more", Arg::Disks.of(2))
            .about(Arg::Disks));
    };
    let best = best_count(run.puzzle.pegs, run.puzzle.disks);
    let worse = (best < run.move_count().into()).then(|| {
        say!(
            words,
            "worse-split",
            k = phases[0].call.disks,
            moves = words.moves(run.move_count()),
            best = words.moves(best)
        )
    });
    let footer = worse.as_ref().map(|text| sheet.wrap(text, sheet.body(), sheet.width));
    let pegs = run.puzzle.pegs as f32;
    let comfortable = (pegs * sheet.em * 2.4).max(sheet.em * 15.0);
    let grid = Grid {
        panels: 4,
        columns,
        comfortable,
        narrowest: (pegs * NARROWEST_SLOT).max(5.0) * sheet.em,
        gap: sheet.em * 2.4,
    };
    let rest = sheet.less(footer.as_ref().map_or(0.0, |footer| footer.height() + sheet.em));
    let mut scene = grid.arrange(&rest, |width, height| panels(sheet, run, &phases, width, height))?;
    if let Some(footer) = &footer {
        scene.append_block(footer, sheet.em, Align::Centre);
    }
    let told: Vec<_> = [words.run(run)].into_iter().chain(words.phases(run)).chain(worse).collect();
    let alt = words.sentences([say!(words, "phases-alt")].into_iter().chain(told.clone()));
    Ok(Drawing::still(scene, words.sentences(told), alt))
}

fn panels(sheet: &Sheet, run: &Run, phases: &[Phase; 3], width: f32, height: Option<f32>) -> Vec<Scene> {
    let headings = headings(sheet, run, phases, width);
    let disks = run.puzzle.disks;
    let room = if disks > MOST_SEPARATE {
        width * 0.33
    } else {
        (width * 0.42).max(BoardLayout::numbered_pitch(sheet) * (disks + 1) as f32).min(width * 0.6)
    };
    let mut layout = BoardLayout::new(sheet, run, width, room.min(sheet.em * 14.0));
    let top = headings.iter().map(|heading| heading.height).fold(0.0, f32::max)
        + marks::arrow_room(sheet, &layout)
        + sheet.em * 0.2;
    let top = sheet.snap(top);
    if let Some(height) = height {
        layout = BoardLayout::new(
            sheet,
            run,
            width,
            height - top - (layout.height() - layout.floor) - sheet.pixel,
        );
    }
    let [park, rest, _] = phases.map(|phase| phase.call);
    // Where the parked tower and the rest stand in each panel.
    let places = [(park.from, rest.from), (park.to, rest.from), (park.to, rest.to), (rest.to, rest.to)];
    let moves = [None, Some(&phases[0]), Some(&phases[1]), Some(&phases[2])];
    (headings.into_iter().zip(places).zip(moves))
        .map(|((mut panel, (parked_on, rest_on)), phase)| {
            let mut board = layout.furniture();
            let towers = [(rest, rest_on, sheet.scheme.rest), (park, parked_on, sheet.scheme.parked)];
            if disks > MOST_SEPARATE {
                blocks(&mut board, sheet, &layout, towers);
            } else {
                let seats = layout.seats(&run.board_at(phase.map_or(0, |phase| phase.end)));
                for (call, _, color) in towers {
                    for disk in (call.first..=call.last()).rev() {
                        board.place(layout.disk(disk, color, Mark::Plain), seats[disk - 1]);
                    }
                }
            }
            if let Some(Phase { call, .. }) = phase {
                marks::arrow(&mut board, sheet, &layout, [call.from, call.to], sheet.scheme.ink);
            }
            panel.height = top + layout.height();
            panel.place(board, pt(0.0, top));
            panel
        })
        .collect()
}

/// The lower and the upper sub-tower, each as one shape with the numbers of its disks.
fn blocks(scene: &mut Scene, sheet: &Sheet, layout: &BoardLayout, towers: [(Call, usize, Color); 2]) {
    let (whole, gap) = (layout.floor * 0.88, 0.8);
    let share = towers[0].0.disks as f32 / (towers[0].0.disks + towers[1].0.disks) as f32;
    let lowest = (sheet.em * 1.4).min(whole / 2.0);
    let lower = (whole * share).clamp(lowest, whole - lowest);
    let waist = 0.93 - 0.55 * lower / whole;
    let shapes = [
        (0.0, lower, 0.93, waist),
        (if towers[0].1 == towers[1].1 { lower } else { 0.0 }, whole - lower, waist - 0.02, 0.36),
    ];
    for ((call, peg, color), (raised_by, tall, foot, head)) in towers.into_iter().zip(shapes) {
        let (x, bottom) = (layout.peg_x(peg), layout.floor - raised_by - gap);
        let head = if call.disks == 1 { foot } else { head };
        let corner = |share: f32, y: f32| pt(x + layout.slot * share / 2.0, y);
        let top = bottom - tall + gap * 1.6;
        let outline = Path::polygon([
            corner(-foot, bottom),
            corner(foot, bottom),
            corner(head, top),
            corner(-head, top),
        ]);
        scene.shape(outline, Some(color), Some(sheet.thin(sheet.scheme.outline().unwrap_or(color))));
        let style = sheet.small().bold().colored(sheet.scheme.text_on(color));
        let label = if call.disks == 1 {
            call.first.to_string()
        } else {
            format!("{}–{}", call.first, call.last())
        };
        let fitted = sheet.shrink_to(&[&label], style, layout.slot * (foot + head) / 2.0 - 3.0);
        if let Some(style) = fitted.filter(|style| style.size < bottom - top) {
            scene.text(sheet.shape(&label, style), pt(x, (top + bottom) / 2.0), Align::Centre);
        }
    }
}

fn headings(sheet: &Sheet, run: &Run, phases: &[Phase; 3], width: f32) -> Vec<Scene> {
    let (words, scheme) = (&sheet.words, &sheet.scheme);
    let (parked, rest) = (phases[0].call.disks, phases[1].call.disks);
    let titled = |title: &str, detail: Block| {
        let mut scene = Scene::new(width, 0.0);
        scene.append_block(&sheet.wrap(title, sheet.body().bold(), width).then(detail), 0.0, Align::Left);
        scene
    };
    let cost = |phase: &Phase| {
        let (call, moves) = (phase.call, phase.end - phase.start);
        let formula = (call.pegs() == 3 && (2..=33).contains(&call.disks))
            .then(|| format!("2{}\u{a0}−\u{a0}1 = ", raised(call.disks)));
        let moves = format!("{}{}", formula.unwrap_or_default(), words.moves(moves));
        if call.disks == 1 { moves } else { format!("{} · {moves}", words.pegs(call.pegs())) }
    };
    let detail = |text: String| sheet.wrap(&text, sheet.quiet(), width);

    // The start's line names the two colours, and breaks between its parts if it must.
    let (upper, lower) = if run.puzzle.pegs == 3 {
        ("𝑛 − 1", "1".into())
    } else {
        ("𝑘", format!("𝑛 − 𝑘 = {rest}"))
    };
    let line = say!(
        words,
        "split-line",
        disks = words.disks(run.puzzle.disks),
        upper = format_args!("\0{upper} = {parked}\0"),
        lower = format_args!("\0{lower}\0")
    );
    let mut start = titled(&say!(words, "start"), Block::default());
    let styles = [
        sheet.quiet(),
        sheet.small().bold().colored(scheme.legible(scheme.parked)),
        sheet.quiet(),
        sheet.small().bold().colored(scheme.legible(scheme.rest)),
        sheet.quiet(),
    ];
    let (mut x, leading) = (0.0, sheet.quiet().leading());
    start.height += leading;
    for (part, style) in line.split('\0').zip(styles) {
        let mut text = sheet.shape(part, style);
        if x > 0.0 && x + text.width > width {
            (x, text) = (0.0, sheet.shape(part.trim_start(), style));
            start.height += leading;
        }
        let at = pt(x, start.height - leading / 2.0);
        x += text.width;
        start.text(text, at, Align::Left);
    }
    let total = format!(
        "{} · {}",
        cost(&phases[2]),
        say!(words, "in-all", count = words.compact(run.move_count()), n = run.move_count())
    );
    vec![
        start,
        titled(&words.counted("park-title", parked), detail(cost(&phases[0]))),
        titled(
            &if rest == 1 { say!(words, "largest-title") } else { words.counted("rest-title", rest) },
            detail(cost(&phases[1])),
        ),
        titled(&words.counted("back-title", parked), detail(total)),
    ]
}
