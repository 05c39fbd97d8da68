//! What the states of a graph are drawn as.

use std::collections::BTreeSet;

use super::map::Map;
use super::rings::Rings;
use crate::figure::Sheet;
use crate::hanoi::{Run, States};
use crate::scene::{Align, Path, Point, Rect, Scene, TextStyle, pt};
use crate::style::{Part, say};

/// The share of the width that a peg's name may take at a corner.
const CORNER_NAME: f32 = 0.48;
/// In ems, between a corner and its name.
const NAME_GAP: f32 = 0.45;
/// In points: the largest dot, and the least spacing at which dots are drawn.
const DOT: f32 = 2.0;
const DOTTED_FROM: f32 = 3.0;

#[derive(Debug, Clone)]
enum Kind {
    /// Names in a style, on plates of a size.
    Named(TextStyle, Point),
    /// Dots, with the pegs named at the triangle's corners or in rings around the circle.
    Cornered,
    Ringed(Rings),
    Bare,
}

/// A map, and the most telling nodes that it has room for.
#[derive(Debug, Clone)]
pub(super) struct Plan {
    pub map: Map,
    kind: Kind,
}

impl Plan {
    pub fn new(sheet: &Sheet, run: &Run, states: States) -> Self {
        let bare = Self { map: Map::new(sheet, states, pt(sheet.em, sheet.em)), kind: Kind::Bare };
        if !sheet.shows(Part::Names) {
            return bare;
        }
        if let Some(named) = Self::named(sheet, run, states) {
            return named;
        }
        if bare.map.is_round() {
            let rings = Rings::new(sheet, &run.names, states, bare.map.height / 2.0);
            let margin = 2.0 * rings.depth();
            return Self { map: Map::new(sheet, states, pt(margin, margin)), kind: Kind::Ringed(rings) };
        }
        let names = run
            .names
            .all()
            .iter()
            .map(|name| sheet.wrap(name, sheet.body().bold(), sheet.width * CORNER_NAME));
        let tallest = names.map(|name| name.height()).fold(0.0, f32::max);
        let margin = pt(sheet.em, 2.0 * (tallest + sheet.em * NAME_GAP));
        Self { map: Map::new(sheet, states, margin), kind: Kind::Cornered }
    }

    fn named(sheet: &Sheet, run: &Run, states: States) -> Option<Self> {
        let towers: Vec<_> =
            (0..run.puzzle.pegs).map(|peg| name(run, states, states.number(|_| peg))).collect();
        sheet.small_sizes().into_iter().find_map(|size| {
            let style = sheet.body().sized(size).mono();
            let widest = towers.iter().map(|name| sheet.shape(name, style.bold()).width).fold(0.0, f32::max);
            let plate = pt(widest + size * 0.5, size * 1.5);
            let map = Map::new(sheet, states, plate + pt(2.0, 2.0));
            map.has_room_for(plate).then_some(Self { map, kind: Kind::Named(style, plate) })
        })
    }

    pub fn has_rings(&self) -> bool {
        matches!(self.kind, Kind::Ringed(_))
    }

    /// The box that a state takes.
    pub fn node_size(&self) -> Point {
        match self.kind {
            Kind::Named(_, plate) => plate,
            _ => pt(2.0, 2.0) * self.dot(),
        }
    }

    fn dot(&self) -> f32 {
        (self.map.spacing * 0.16).min(DOT)
    }

    /// How to read the states, if that needs saying.
    pub fn key(&self, sheet: &Sheet) -> Option<String> {
        let (words, disks) = (&sheet.words, self.map.states.disks);
        match &self.kind {
            _ if disks == 1 => None,
            Kind::Named(..) => Some(say!(words, "graph-key", largest = disks)),
            Kind::Ringed(rings) if rings.count == disks => {
                Some(say!(words, "graph-rings-key", largest = disks))
            }
            Kind::Ringed(rings) if rings.count > 0 => {
                Some(say!(words, "graph-outer-rings-key", largest = disks))
            }
            _ => None,
        }
    }

    pub fn draw(&self, scene: &mut Scene, sheet: &Sheet, run: &Run, visited: &BTreeSet<u32>) {
        for state in 0..self.map.states.count() {
            scene.place(self.node(sheet, run, state, visited.contains(&state)), self.map.place(state));
        }
        match &self.kind {
            Kind::Ringed(rings) => rings.draw(scene, sheet, &run.names, &self.map, visited),
            Kind::Cornered => self.name_corners(scene, sheet, run),
            _ => {}
        }
    }

    /// A state around the origin.
    fn node(&self, sheet: &Sheet, run: &Run, state: u32, is_visited: bool) -> Scene {
        let (scheme, origin, mut scene) = (&sheet.scheme, Point::default(), Scene::default());
        if let Kind::Named(style, size) = self.kind {
            let plate = Path::rounded(Rect::around(origin, size.x, size.y), size.y * 0.4);
            let edge = is_visited.then(|| sheet.normal(scheme.accent));
            scene.shape(plate, Some(if is_visited { scheme.background } else { scheme.tint }), edge);
            let style = if is_visited { style.bold() } else { sheet.on(scheme.tint, style) };
            scene.text(sheet.shape(&name(run, self.map.states, state), style), origin, Align::Centre);
        } else if self.map.spacing >= DOTTED_FROM {
            let (radius, color) =
                if is_visited { (self.dot() * 1.5, scheme.accent) } else { (self.dot(), scheme.muted) };
            scene.fill(Path::circle(origin, radius), color);
        }
        scene
    }

    /// Above the top corner, and under the other two, reaching inwards.
    fn name_corners(&self, scene: &mut Scene, sheet: &Sheet, run: &Run) {
        let gap = sheet.em * NAME_GAP;
        for (peg, text) in run.names.all().iter().enumerate() {
            let name = sheet.wrap(text, sheet.body().bold(), sheet.width * CORNER_NAME);
            let corner = self.map.place(self.map.states.number(|_| peg));
            let (reach, align) = match peg {
                0 => (pt(0.0, -gap - name.height()), Align::Centre),
                1 => (pt(-sheet.em / 3.0, gap), Align::Left),
                _ => (pt(sheet.em / 3.0, gap), Align::Right),
            };
            scene.block(&name, corner + reach, align);
        }
    }
}

/// The pegs of the disks, largest first.
pub(super) fn name(run: &Run, states: States, state: u32) -> String {
    let between = if run.names.all().iter().all(|name| name.chars().count() == 1) { "" } else { "·" };
    states.pegs_of(state).map(|peg| &run.names[peg]).collect::<Vec<_>>().join(between)
}
