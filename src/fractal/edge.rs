//! The directed lines that fractals are built on.

/// A point with y pointing down, in units of the radius of the circle around the first triangle.
pub(crate) type Vertex = [f64; 2];

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// The first triangle's side, which is also the width of every fractal.
pub(crate) const SIDE: f64 = ROOT_3;
/// The height of an equilateral triangle, for a side of 1.
pub(super) const HEIGHT: f64 = ROOT_3 / 2.0;

/// The first triangle's corners.
pub(super) const TOP: Vertex = [0.0, -1.0];
pub(super) const RIGHT: Vertex = [SIDE / 2.0, 0.5];
pub(super) const LEFT: Vertex = [-SIDE / 2.0, 0.5];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub from: Vertex,
    pub to: Vertex,
}

impl Edge {
    pub fn new(from: Vertex, to: Vertex) -> Self {
        Self { from, to }
    }

    pub fn length(self) -> f64 {
        let (dx, dy) = (self.to[0] - self.from[0], self.to[1] - self.from[1]);
        (dx * dx + dy * dy).sqrt()
    }

    /// The point so far along the edge and so far to its left, both as shares of its length.
    pub fn at(self, along: f64, left: f64) -> Vertex {
        let [x, y] = self.from;
        let (dx, dy) = (self.to[0] - x, self.to[1] - y);
        [x + dx * along + dy * left, y + dy * along - dx * left]
    }

    /// The equilateral triangle on its left.
    pub fn triangle(self) -> [Vertex; 3] {
        [self.from, self.at(0.5, HEIGHT), self.to]
    }
}
