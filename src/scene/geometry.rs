//! Points, boxes and paths.

use std::f32::consts::FRAC_PI_2;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The vector of length 1 at an angle in radians, clockwise from the right.
    pub fn at_angle(angle: f32) -> Self {
        pt(angle.cos(), angle.sin())
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// This vector after a quarter turn clockwise on the page.
    pub fn turned(self) -> Self {
        pt(-self.y, self.x)
    }

    /// The point `share` of the way from here to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        pt(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The least box that holds some points.
    pub fn holding(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self::around(point, 0.0, 0.0)).reduce(Self::union)
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        pt(self.left + self.right, self.top + self.bottom) * 0.5
    }

    /// This box with `by` added on every side.
    pub fn grown(self, by: f32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether the straight line between two points passes through this box.
    pub fn is_crossed(self, from: Point, to: Point) -> bool {
        let normal = (to - from).turned();
        let offset = self.centre() - from;
        let reach = (normal.x.abs() * self.width() + normal.y.abs() * self.height()) / 2.0;
        Self::holding([from, to]).is_some_and(|line| line.overlaps(self))
            && (normal.x * offset.x + normal.y * offset.y).abs() <= reach
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points and the end.
    Cubic(Point, Point, Point),
    Close,
}

/// A cubic curve: its start, its two control points and its end.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    pub fn straight(start: Point, end: Point) -> Self {
        Self([start, start.towards(end, 1.0 / 3.0), start.towards(end, 2.0 / 3.0), end])
    }

    /// Its first part, where `share` runs from 0 to 1.
    pub fn until(self, share: f32) -> Self {
        let [start, leave, arrive, end] = self.0;
        let (a, b, c) =
            (start.towards(leave, share), leave.towards(arrive, share), arrive.towards(end, share));
        let (d, e) = (a.towards(b, share), b.towards(c, share));
        Self([start, a, d, d.towards(e, share)])
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    pub fn at(self, share: f32) -> Point {
        self.until(share).0[3]
    }

    pub fn path(self) -> Path {
        let [start, leave, arrive, end] = self.0;
        let is_straight = self.0 == Self::straight(start, end).0;
        Path(vec![
            Segment::Move(start),
            if is_straight { Segment::Line(end) } else { Segment::Cubic(leave, arrive, end) },
        ])
    }
}

/// Outlines, filled by the non-zero rule.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path(pub Vec<Segment>);

impl Path {
    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(i, point)| if i == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::polyline(points);
        path.0.push(Segment::Close);
        path
    }

    /// A box with round corners. The radius shrinks to what the box has room for.
    pub fn rounded(rect: Rect, radius: f32) -> Self {
        /// How far a control point lies towards the corner, for a cubic that is a quarter circle.
        const KAPPA: f32 = 0.552_284_8;
        let radius = radius.min(rect.width() / 2.0).min(rect.height() / 2.0);
        let Rect { left, top, right, bottom } = rect;
        let mut heading = pt(radius, 0.0);
        let mut segments = vec![Segment::Move(pt(left + radius, top))];
        for corner in [pt(right, top), pt(right, bottom), pt(left, bottom), pt(left, top)] {
            let (start, end) = (corner - heading, corner + heading.turned());
            segments.push(Segment::Line(start));
            segments.push(Segment::Cubic(start.towards(corner, KAPPA), end.towards(corner, KAPPA), end));
            heading = heading.turned();
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::rounded(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius)
    }

    /// Part of a ring, between two radii and two angles.
    pub fn sector(centre: Point, [inner, outer]: [f32; 2], [first, last]: [f32; 2]) -> Self {
        let mut path = Self::polyline([centre + Point::at_angle(first) * outer]);
        path.arc(centre, outer, first, last);
        path.0.push(Segment::Line(centre + Point::at_angle(last) * inner));
        path.arc(centre, inner, last, first);
        path.0.push(Segment::Close);
        path
    }

    /// Goes on along a circle, from one angle to another.
    pub fn arc(&mut self, centre: Point, radius: f32, from: f32, to: f32) {
        let pieces = ((to - from).abs() / FRAC_PI_2).ceil().max(1.0);
        let turn = (to - from) / pieces;
        let handle = (turn / 4.0).tan() * 4.0 / 3.0;
        for piece in 0..pieces as usize {
            let [a, b] = [piece, piece + 1].map(|end| Point::at_angle(from + turn * end as f32) * radius);
            self.0.push(Segment::Cubic(
                centre + a + a.turned() * handle,
                centre + b - b.turned() * handle,
                centre + b,
            ));
        }
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Moves every point.
    pub fn map(&mut self, to: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(a) => Segment::Move(to(a)),
                Segment::Line(a) => Segment::Line(to(a)),
                Segment::Cubic(a, b, c) => Segment::Cubic(to(a), to(b), to(c)),
                Segment::Close => Segment::Close,
            };
        }
    }

    /// Whether the path's line passes through a box.
    pub fn crosses(&self, rect: Rect) -> bool {
        /// A curve is taken as this many straight lines.
        const PIECES: u8 = 12;
        let (mut start, mut at) = (Point::default(), Point::default());
        self.0.iter().any(|segment| {
            let from = at;
            let mut line_to = |to: Point| rect.is_crossed(std::mem::replace(&mut at, to), to);
            match *segment {
                Segment::Move(to) => {
                    (start, at) = (to, to);
                    false
                }
                Segment::Line(to) => line_to(to),
                Segment::Close => line_to(start),
                Segment::Cubic(a, b, to) => (1..=PIECES)
                    .any(|piece| line_to(Curve([from, a, b, to]).at(f32::from(piece) / f32::from(PIECES)))),
            }
        })
    }

    /// A box that holds every point, control points too.
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().flat_map(|segment| match *segment {
            Segment::Move(a) | Segment::Line(a) => [Some(a), None, None],
            Segment::Cubic(a, b, c) => [Some(a), Some(b), Some(c)],
            Segment::Close => [None; 3],
        });
        Rect::holding(points.flatten())
    }
}
