//! Every state and move, with a run's path through them.

use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

use num_bigint::BigUint;

use super::{Drawing, Figure, Layout, Sheet, marks};
use crate::error::{Arg, Result, refuse};
use crate::hanoi::{Run, States};
use crate::limits;
use crate::scene::{Align, Block, Path, Point, Rect, Scene, Segment, Stroke, TextStyle, pt};
use crate::style::{Lines, Part, say};

/// Every state of a puzzle and every move between them, with a run's path.
#[derive(Debug, Clone)]
#[must_use]
pub struct StateGraph {
    pub(crate) run: Run,
}

impl StateGraph {
    /// The graph of a run's puzzle, which may have 6,561 states.
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone() }
    }
}

impl Figure for StateGraph {}

impl Layout for StateGraph {
    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        sheet.require_names(&self.run)?;
        draw(sheet, &self.run)
    }
}

fn draw(sheet: &Sheet, run: &Run) -> Result<Drawing> {
    let (pegs, disks, words, scheme) = (run.puzzle.pegs, run.puzzle.disks, &sheet.words, &sheet.scheme);
    limits::GRAPH_STATES.check(BigUint::from(pegs).pow(disks as u32))?;
    if disks == 0 {
        return Err(
            refuse!("zero disks take zero moves, so there is no graph"; "use {} or more", Arg::Disks.of(1))
                .about(Arg::Disks),
        );
    }
    let states = States::new(pegs, disks, u32::MAX).expect("the limit is far lower");
    let mut board = run.puzzle.start();
    let mut at = states.of(&board);
    let mut walked = BTreeSet::new();
    for next in run.moves_after(0) {
        board.play(next.from, next.to).expect("a run's moves are legal");
        let before = std::mem::replace(&mut at, states.of(&board));
        walked.insert([before.min(at), before.max(at)]);
    }
    let mut visited: BTreeSet<u32> = walked.iter().flatten().copied().chain([at]).collect();
    let has_path = sheet.shows(Part::Path);
    if !has_path {
        (walked, visited) = Default::default();
    }

    let note = |text: &str, style| sheet.wrap_part(Part::Notes, text, style, sheet.width);
    let fault = run.fault().map_or(Block::default(), |fault| {
        note(&words.illegal_move(run, fault), sheet.body().bold().colored(scheme.fault))
    });
    let key_text = say!(words, "graph-key", largest = words.number(disks));
    let key = note(&key_text, sheet.quiet());
    let legend = (has_path && sheet.shows(Part::Notes)).then(|| legend(sheet, run));
    let legend_room = legend.as_ref().map_or(0.0, |legend| legend.height);
    let map = Map::new(&sheet.less(fault.height() + key.room(sheet.em) + legend_room), run, states);

    let mut scene = Scene::new(sheet.width, map.height);
    let edges = states.edges();
    let thin = Lines::within(sheet.lines.thin, map.spacing * 0.05);
    scene.stroke(
        map.lines(edges.iter().filter(|edge| !walked.contains(*edge))),
        Stroke::solid(scheme.peg, thin),
    );
    scene.stroke(map.lines(walked.iter()), sheet.thick(scheme.accent));
    map.draw_states(&mut scene, sheet, &visited);
    if run.fault().is_some() && has_path {
        let aside =
            map.label.map_or(Point::default(), |(_, size)| pt(size.x, -size.y) * 0.5 + pt(-4.0, -3.5));
        marks::cross(&mut scene, sheet, map.places[at as usize] + aside);
    }
    let has_key = map.label.is_some() && disks > 1;
    let gap = if legend.is_some() { 0.0 } else { sheet.em };
    if let Some(legend) = legend {
        scene.append(legend, sheet.em);
    }
    scene.append_block(&if has_key { key.then(fault) } else { fault }, gap, Align::Centre);

    let (states, edges) = (words.number(states.count()), words.number(edges.len()));
    let (all_disks, all_pegs) = (words.disks(disks), words.pegs(pegs));
    let mut caption = if has_path {
        vec![
            say!(words, "graph-caption", disks = all_disks, pegs = all_pegs, states = states, edges = edges),
            words.run(run),
        ]
    } else {
        vec![say!(
            words,
            "graph-caption-bare",
            disks = all_disks,
            pegs = all_pegs,
            states = states,
            edges = edges
        )]
    };
    caption.extend((has_key && !sheet.shows(Part::Notes)).then_some(key_text));
    let shape = if pegs == 3 { say!(words, "graph-triangle") } else { words.counted("graph-copies", pegs) };
    let alt = words.sentences(caption.iter().cloned().chain([shape]));
    Ok(Drawing::still(scene, words.sentences(caption), alt))
}

/// A sample of the path's line, and what it is.
fn legend(sheet: &Sheet, run: &Run) -> Scene {
    let words = &sheet.words;
    let text = match run.solution() {
        Some(_) => say!(
            words,
            "graph-solution",
            route = run.names.route(run.puzzle.from, run.puzzle.to),
            moves = words.moves(run.move_count())
        ),
        None => say!(words, "graph-list", moves = words.moves(run.move_count())),
    };
    let (sample, y) = (sheet.em * 2.2, sheet.body().leading() / 2.0);
    let block = sheet.wrap(&text, sheet.body(), sheet.width - sample);
    let mut scene = Scene::new(sample + block.width(), block.height());
    scene.stroke(
        Path::polyline([pt(1.0, y), pt(sample - sheet.em * 0.6, y)]),
        sheet.thick(sheet.scheme.accent),
    );
    scene.block(&block, pt(sample, 0.0), Align::Left);
    scene
}

/// Where the states lie.
struct Map<'a> {
    run: &'a Run,
    states: States,
    places: Vec<Point>,
    /// The distance between neighbours in the smallest ring of states.
    spacing: f32,
    /// The style of the states' names and the size of their plates, if they fit.
    label: Option<(TextStyle, Point)>,
    height: f32,
}

impl<'a> Map<'a> {
    fn new(sheet: &Sheet, run: &'a Run, states: States) -> Self {
        let pegs = run.puzzle.pegs;
        let units: Vec<_> = (0..states.count()).map(|state| unit_place(states, state)).collect();
        let bounds = Rect::holding(units.iter().copied()).expect("there is a state");
        let neighbours = (units[1] - units[0]).length();
        let fitted = |margin: Point| {
            let down = sheet.height.unwrap_or(sheet.width).max(sheet.em * 6.0) - margin.y;
            let zoom =
                ((sheet.width - margin.x) / bounds.width().max(0.01)).min(down / bounds.height().max(0.01));
            let zoom = zoom.min(sheet.em * 7.0 / neighbours).max(0.0);
            let middle = pt(sheet.width, bounds.height() * zoom + margin.y) * 0.5;
            let places = units.iter().map(|&unit| middle + (unit - bounds.centre()) * zoom).collect();
            Self { run, states, places, spacing: neighbours * zoom, label: None, height: 2.0 * middle.y }
        };
        if !sheet.shows(Part::Names) {
            return fitted(pt(sheet.em, sheet.em));
        }
        let towers = (0..pegs).map(|peg| name(run, states, states.number(|_| peg)));
        let towers: Vec<_> = towers.collect();
        for size in
            [sheet.small().size, (sheet.small().size + sheet.smallest_text()) / 2.0, sheet.smallest_text()]
        {
            let style = sheet.body().sized(size).mono();
            let widest = towers.iter().map(|name| sheet.shape(name, style.bold()).width).fold(0.0, f32::max);
            let plate = pt(widest + size * 0.5, size * 1.5);
            let map = fitted(plate + pt(2.0, 2.0));
            let plates: Vec<_> =
                map.places.iter().map(|&place| Rect::around(place, plate.x + 2.5, plate.y + 2.5)).collect();
            if map.spacing > plate.y
                && (0..plates.len()).all(|i| plates[..i].iter().all(|other| !other.overlaps(plates[i])))
            {
                return Self { label: Some((style, plate)), ..map };
            }
        }
        // Only the towers are named, outside the corners.
        let widest = run
            .names
            .all()
            .iter()
            .map(|name| sheet.shape(name, sheet.body().bold()).width)
            .fold(0.0, f32::max);
        fitted(pt(2.0 * (widest.min(sheet.width * 0.2) + sheet.em * 0.8), sheet.em * 3.6))
    }

    /// Moves as lines, bent where they would otherwise run through other states.
    fn lines<'e>(&self, edges: impl Iterator<Item = &'e [u32; 2]>) -> Path {
        let mut path = Path::default();
        for &edge in edges {
            let [a, b] = edge.map(|state| self.places[state as usize]);
            let bend = (b - a).turned() * self.bend(edge);
            let curve = Segment::Cubic(a.towards(b, 1.0 / 3.0) + bend, a.towards(b, 2.0 / 3.0) + bend, b);
            path.0
                .extend([Segment::Move(a), if bend == Point::default() { Segment::Line(b) } else { curve }]);
        }
        path
    }

    /// The least bend, as a share of its length, with which a line meets the fewest other states.
    fn bend(&self, edge: [u32; 2]) -> f32 {
        if self.states.pegs == 3 || self.places.len() > 256 {
            return 0.0;
        }
        let [a, b] = edge.map(|state| self.places[state as usize]);
        let size = self.label.map_or(pt(3.0, 3.0), |(_, size)| size) + pt(3.0, 3.0);
        let others = (0..).zip(&self.places).filter(|(state, _)| !edge.contains(state));
        let plates: Vec<_> = others.map(|(_, &place)| Rect::around(place, size.x, size.y)).collect();
        let frame = Rect::holding(self.places.iter().copied()).map(|frame| frame.grown(size.y / 2.0));
        let meetings = |bend: &f32| {
            let at = |t: f32| a.towards(b, t) + (b - a).turned() * (3.0 * t * (1.0 - t) * bend);
            let points: Vec<_> = (0..=8).map(|eighth| at(eighth as f32 / 8.0)).collect();
            let leaves = frame
                .zip(Rect::holding(points.iter().copied()))
                .is_some_and(|(frame, line)| frame.union(line) != frame);
            (
                leaves,
                plates
                    .iter()
                    .filter(|plate| points.windows(2).any(|line| plate.is_crossed(line[0], line[1])))
                    .count(),
            )
        };
        (0..14)
            .flat_map(|step| [0.03, -0.03].map(|bend| bend * step as f32))
            .min_by_key(meetings)
            .unwrap_or(0.0)
    }

    fn draw_states(&self, scene: &mut Scene, sheet: &Sheet, visited: &BTreeSet<u32>) {
        let scheme = &sheet.scheme;
        for (state, &place) in (0..).zip(&self.places) {
            let on_path = visited.contains(&state);
            if let Some((style, size)) = self.label {
                let plate = Path::rounded(Rect::around(place, size.x, size.y), size.y * 0.4);
                let edge = on_path.then(|| sheet.normal(scheme.accent));
                scene.shape(plate, Some(if on_path { scheme.background } else { scheme.tint }), edge);
                let style = if on_path { style.bold() } else { sheet.on(scheme.tint, style) };
                scene.text(sheet.shape(&name(self.run, self.states, state), style), place, Align::Centre);
            } else if self.spacing >= 3.0 {
                let radius = (self.spacing * 0.16).min(2.0);
                let (radius, color) =
                    if on_path { (radius * 1.5, scheme.accent) } else { (radius, scheme.muted) };
                scene.fill(Path::circle(place, radius), color);
            }
        }
        if self.label.is_none() && sheet.shows(Part::Names) {
            self.name_corners(scene, sheet);
        }
    }

    fn name_corners(&self, scene: &mut Scene, sheet: &Sheet) {
        for peg in 0..self.run.puzzle.pegs {
            let outward = corner(self.states, peg);
            let name = sheet.wrap(&self.run.names[peg], sheet.body().bold(), sheet.width * 0.2);
            let reach = pt(
                outward.x * (name.width() / 2.0 + sheet.em * 0.6),
                outward.y * sheet.em * 1.1 - name.height() / 2.0,
            );
            scene.block(&name, self.places[self.states.number(|_| peg) as usize] + reach, Align::Centre);
        }
    }
}

/// The pegs of the disks, largest first.
fn name(run: &Run, states: States, state: u32) -> String {
    let between = if run.names.all().iter().all(|name| name.chars().count() == 1) { "" } else { "·" };
    states.pegs_of(state).map(|peg| &run.names[peg]).collect::<Vec<_>>().join(between)
}

/// A corner of the polygon that has one for each peg, anticlockwise from the top.
fn corner(states: States, index: usize) -> Point {
    let pegs = states.pegs as f32;
    let angle = TAU * index as f32 / pegs + if states.pegs.is_multiple_of(2) { PI / pegs } else { 0.0 };
    pt(-angle.sin(), -angle.cos())
}

/// The largest disk chooses a corner, where a smaller copy of the whole holds the other disks. Each
/// copy is mirrored about its corner, which brings the ends of the largest disk's moves together.
fn unit_place(states: States, state: u32) -> Point {
    let pegs = states.pegs as i32;
    let touching = 0.5 / (0..=pegs / 4).map(|k| (TAU * k as f32 / pegs as f32).cos()).sum::<f32>();
    let shrink = if pegs == 3 { 0.5 } else { touching * 0.86 };
    let (mut place, mut reach, mut shift, mut turn) = (Point::default(), 1.0, 0, 1);
    for peg in states.pegs_of(state) {
        let index = (shift + turn * peg as i32).rem_euclid(pegs);
        place = place + corner(states, index as usize) * reach;
        (reach, shift, turn) = (reach * shrink, 2 * index - shift, -turn);
    }
    place
}
