//! A convex part of the plane, and what of a shape lies in it.

use std::f64::consts::TAU;

use super::{Edge, Vertex};

/// With this many, a lens a page wide is within a line's width of a circle.
const LENS_SIDES: u32 = 96;

/// A straight border of a window.
#[derive(Debug, Clone, Copy)]
struct Border {
    /// Of length 1.
    outward: Vertex,
    distance: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Window {
    pub centre: Vertex,
    borders: Vec<Border>,
}

impl Window {
    /// A polygon just within a circle.
    pub fn lens(centre: Vertex, radius: f64) -> Self {
        let step = TAU / f64::from(LENS_SIDES);
        let border = |side| {
            let (sin, cos) = (step * f64::from(side)).sin_cos();
            Border { outward: [cos, sin], distance: radius * (step / 2.0).cos() }
        };
        Self { centre, borders: (0..LENS_SIDES).map(border).collect() }
    }

    pub fn frame(centre: Vertex, width: f64, height: f64) -> Self {
        let borders =
            [([1.0, 0.0], width), ([0.0, 1.0], height), ([-1.0, 0.0], width), ([0.0, -1.0], height)];
        Self {
            centre,
            borders: borders.map(|(outward, span)| Border { outward, distance: span / 2.0 }).into(),
        }
    }

    /// How far a point is past a border. It is negative within.
    fn past(&self, border: Border, [x, y]: Vertex) -> f64 {
        (x - self.centre[0]) * border.outward[0] + (y - self.centre[1]) * border.outward[1] - border.distance
    }

    /// False only if nothing within `reach` of the point is in the window.
    pub fn is_near(&self, point: Vertex, reach: f64) -> bool {
        self.borders.iter().all(|&border| self.past(border, point) <= reach)
    }

    /// The part of a polygon that is within, by Sutherland and Hodgman's method.
    pub fn clip_polygon(&self, corners: Vec<Vertex>) -> Vec<Vertex> {
        self.borders.iter().fold(corners, |corners, &border| {
            if corners.iter().all(|&corner| self.past(border, corner) <= 0.0) {
                return corners;
            }
            let mut kept = Vec::with_capacity(corners.len() + 2);
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (before, after) = (self.past(border, from), self.past(border, to));
                kept.extend((before <= 0.0).then_some(from));
                if (before <= 0.0) != (after <= 0.0) {
                    kept.push(Edge::new(from, to).at(before / (before - after), 0.0));
                }
            }
            kept
        })
    }

    /// The part of an edge that is within.
    pub fn clip_edge(&self, edge: Edge) -> Option<Edge> {
        self.borders.iter().try_fold(edge, |edge, &border| {
            let (before, after) = (self.past(border, edge.from), self.past(border, edge.to));
            let crossing = || edge.at(before / (before - after), 0.0);
            match (before <= 0.0, after <= 0.0) {
                (true, true) => Some(edge),
                (true, false) => Some(Edge::new(edge.from, crossing())),
                (false, true) => Some(Edge::new(crossing(), edge.to)),
                (false, false) => None,
            }
        })
    }
}
