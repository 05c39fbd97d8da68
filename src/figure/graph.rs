//! Every state and move, with a run's path through them.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::Figure;
use crate::error::{Error, Result};
use crate::hanoi::{Run, States};
use crate::layout::{
    Drawing, Edges, GraphLayout, Layout, Nameable, Nodes, Sheet, marks, state_name, walk,
};
use crate::limits;
use crate::scene::{Align, Block, Scene, pt};
use crate::style::{Part, say};

/// A path of up to this many moves is spelt out where its states are only dots in rings.
const LONGEST_SPELT: u128 = 9;

/// Every state of a puzzle and every move between them, with a run's path.
///
/// ```
/// use hanoifig::{Figure, Look, Puzzle, Run, StateGraph};
///
/// let run = Run::solve(Puzzle::new(3, 3)?)?;
/// let picture = StateGraph::new(&run).draw(&Look::new())?;
/// assert!(picture.caption().contains("27"));
/// # Ok::<(), hanoifig::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct StateGraph {
    pub(crate) run: Run,
    pub(crate) nodes: Option<Nodes>,
}

impl StateGraph {
    /// The graph of a run's puzzle, which may have 6,561 states.
    pub fn new(run: &Run) -> Self {
        Self {
            run: run.clone(),
            nodes: None,
        }
    }

    /// What a state is drawn as. The default is its name if that fits, and otherwise a dot.
    pub fn nodes(mut self, nodes: Nodes) -> Self {
        self.nodes = Some(nodes);
        self
    }
}

impl Figure for StateGraph {}

impl Layout for StateGraph {
    fn nameable(&self) -> Nameable {
        Nameable::Notes
    }

    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        sheet.require_names(&self.run)?;
        draw(sheet, &self.run, self.nodes)
    }
}

fn draw(sheet: &Sheet, run: &Run, nodes: Option<Nodes>) -> Result<Drawing> {
    let (pegs, disks, words) = (run.puzzle.pegs, run.puzzle.disks, &sheet.words);
    limits::GRAPH_STATES.check(BigUint::from(pegs).pow(disks as u32))?;
    if disks == 0 {
        return Err(Error::too_few(
            "zero disks take zero moves, so there is no graph",
            "disks",
            1,
        ));
    }
    let states = States::new(pegs, disks, u32::MAX).expect("the limit is far lower");
    let has_path = sheet.shows(Part::Path);
    let (walked, visited) = if has_path {
        walk(run, states)
    } else {
        Default::default()
    };
    let (walked, visited): (BTreeSet<_>, BTreeSet<_>) =
        (walked.into_keys().collect(), visited.into_keys().collect());

    let edges = Edges::new(states, run.puzzle.rules);
    let fault = run.fault().map_or(Block::default(), |fault| {
        sheet.note(&words.illegal_move(run, fault), sheet.alarming())
    });
    let legend = (has_path && sheet.shows(Part::Notes)).then(|| legend(sheet, run, states));
    let above_key =
        sheet.less(fault.height() + legend.as_ref().map_or(0.0, |legend| legend.height) + sheet.em);
    // The key depends on what the states are drawn as, and then takes some of their room.
    let mut plan = GraphLayout::new(&above_key, run, states, nodes)?;
    let steps_for = |plan: &GraphLayout| {
        let is_spelt =
            has_path && plan.has_rings() && (1..=LONGEST_SPELT).contains(&run.move_count());
        is_spelt.then(|| spelt(run, states))
    };
    let key_for = |plan: &GraphLayout| {
        let steps = steps_for(plan).unwrap_or_default();
        let keys = plan.key(sheet).into_iter().chain(edges.keys(words));
        keys.map(|key| sheet.note(&key, sheet.quiet()))
            .fold(sheet.note(&steps, sheet.small().mono()), Block::then)
    };
    if sheet.height.is_some() {
        plan = GraphLayout::new(&above_key.less(key_for(&plan).height()), run, states, nodes)?;
    }

    let map = &plan.map;
    let mut scene = Scene::new(sheet.width, map.height);
    edges.draw(&mut scene, sheet, map, &walked);
    plan.draw(&mut scene, sheet, run, &visited);
    if let Some(fault) = run.fault()
        && has_path
    {
        // The cross stands towards the middle, clear of the state's name.
        let place = map.place(states.of(&run.board_at(run.move_count())));
        let size = plan.node_size();
        let inward = map.centre - place;
        let reach = size.length() / 2.0 + sheet.em * 0.3;
        let centre = place + inward * (reach / inward.length().max(1.0));
        marks::cross(&mut scene, sheet, centre, fault.why);
    }
    let gap = if legend.is_some() { 0.0 } else { sheet.em };
    if let Some(legend) = legend {
        scene.append(legend, sheet.em);
    }
    scene.append_block(&key_for(&plan).then(fault), gap, Align::Centre);

    let mut notes = Vec::from_iter(steps_for(&plan).map(|steps| words.statement(&steps)));
    notes.extend(plan.key(sheet).into_iter().chain(edges.keys(words)));
    let (caption, alt) = describe(sheet, run, states, &edges, notes);
    Ok(Drawing::still(scene, caption, alt))
}

/// The caption and the alt text. The caption takes the `notes` if the figure hides them.
fn describe(
    sheet: &Sheet,
    run: &Run,
    states: States,
    edges: &Edges,
    notes: Vec<String>,
) -> (String, String) {
    let (pegs, disks, words) = (run.puzzle.pegs, run.puzzle.disks, &sheet.words);
    let has_path = sheet.shows(Part::Path);
    let (states, edges) = (words.number(states.count()), words.number(edges.allowed()));
    let mut caption = {
        let (disks, pegs) = (words.disks(disks), words.pegs(pegs));
        vec![if has_path {
            say!(
                words,
                "graph-caption",
                disks = disks,
                pegs = pegs,
                states = states,
                edges = edges
            )
        } else {
            say!(
                words,
                "graph-caption-bare",
                disks = disks,
                pegs = pegs,
                states = states,
                edges = edges
            )
        }]
    };
    caption.extend(has_path.then(|| words.run(run)));
    if !sheet.shows(Part::Notes) {
        caption.extend(notes);
    }
    if !has_path {
        caption.extend(words.rules(run.puzzle.rules, &run.names));
    }
    let shape = match pegs {
        3 if run.puzzle.is_classic() => say!(words, "graph-triangle"),
        3 => say!(words, "graph-any-triangle"),
        _ => words.counted("graph-copies", pegs),
    };
    let mut alt = caption.clone();
    alt.extend(words.ends(run).into_iter().chain([shape]));
    (words.sentences(caption), words.sentences(alt))
}

/// The names of the states that a run passes through.
fn spelt(run: &Run, states: States) -> String {
    let names =
        (0..=run.move_count()).map(|step| state_name(run, states, states.of(&run.board_at(step))));
    names.collect::<Vec<_>>().join("\u{a0}→ ")
}

/// A sample of the path's line, and what it is.
fn legend(sheet: &Sheet, run: &Run, states: States) -> Scene {
    let words = &sheet.words;
    let (moves, puzzle) = (words.moves(run.move_count()), run.puzzle);
    let ends =
        [puzzle.start(), puzzle.goal()].map(|board| state_name(run, states, states.of(&board)));
    let route = puzzle.towers().map_or(ends.join("\u{a0}→ "), |(from, to)| {
        run.names.route(from, to)
    });
    let text = match run.record() {
        None => say!(words, "graph-solution", route = route, moves = moves),
        Some(_) => say!(words, "graph-list", moves = moves),
    };
    let (sample, y) = (sheet.em * 2.2, sheet.body().leading() / 2.0);
    let block = sheet.wrap(&text, sheet.body(), sheet.width - sample);
    let mut scene = Scene::new(sample + block.width(), block.height());
    scene.line(
        [pt(1.0, y), pt(sample - sheet.em * 0.6, y)],
        sheet.thick(sheet.scheme.accent),
    );
    scene.block(&block, pt(sample, 0.0), Align::Left);
    scene
}
