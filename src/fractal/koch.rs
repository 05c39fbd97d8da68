//! The Koch snowflake: its outline and its exact measures. No graphics.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;

/// A point with y pointing down, in units of the radius of the circle around the snowflake.
pub(crate) type Vertex = [f64; 2];

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// The first triangle's side, which is also the width of every level. The height is at most 2.
pub(crate) const SIDE: f64 = ROOT_3;

/// The corners of a level, clockwise from the top. The newest bumps have `grown` of their height.
pub(crate) fn outline(level: usize, grown: f64) -> Vec<Vertex> {
    let mut corners = vec![[0.0, -1.0], [SIDE / 2.0, 0.5], [-SIDE / 2.0, 0.5]];
    for depth in 1..=level {
        let height = ROOT_3 / 6.0 * if depth == level { grown } else { 1.0 };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        corners = edges
            .flat_map(|(&[x, y], &[next_x, next_y])| {
                let (dx, dy) = (next_x - x, next_y - y);
                // Going clockwise, outward is to the left.
                let at = |along: f64, out: f64| [x + dx * along + dy * out, y + dy * along - dx * out];
                [[x, y], at(1.0 / 3.0, 0.0), at(0.5, height), at(2.0 / 3.0, 0.0)]
            })
            .collect();
    }
    corners
}

/// A fraction in its lowest terms. It displays as `4/3`, or as `1`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub above: BigUint,
    pub below: BigUint,
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.below == BigUint::from(1u8) {
            self.above.fmt(f)
        } else {
            write!(f, "{}/{}", self.above, self.below)
        }
    }
}

fn power(base: u8, level: usize) -> BigUint {
    BigUint::from(base).pow(level as u32)
}

/// 3·4ᵏ.
pub(crate) fn edges(level: usize) -> BigUint {
    power(4, level) * 3u8
}

/// (4/3)ᵏ times the first triangle's.
pub(crate) fn perimeter(level: usize) -> Ratio {
    Ratio { above: power(4, level), below: power(3, level) }
}

/// (8 − 3·(4/9)ᵏ)/5 times the first triangle's.
pub(crate) fn area(level: usize) -> Ratio {
    let (above, below) = (power(9, level) * 8u8 - edges(level), power(9, level) * 5u8);
    let common = above.gcd(&below);
    Ratio { above: above / &common, below: below / common }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Length and signed area by the shoelace formula.
    fn measure(corners: &[Vertex]) -> (f64, f64) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        (
            edges().map(|(a, b)| (b[0] - a[0]).hypot(b[1] - a[1])).sum(),
            edges().map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum(),
        )
    }

    #[test]
    fn the_drawn_outline_has_the_stated_measures_so_bumps_point_outward() {
        let value = |ratio: Ratio| {
            ratio.above.to_string().parse::<f64>().unwrap() / ratio.below.to_string().parse::<f64>().unwrap()
        };
        let first = measure(&outline(0, 1.0));
        for level in 0..=6 {
            let corners = outline(level, 1.0);
            let (length, inside) = measure(&corners);
            assert_eq!(BigUint::from(corners.len()), edges(level));
            assert!((length / first.0 - value(perimeter(level))).abs() < 1e-9);
            assert!((inside / first.1 - value(area(level))).abs() < 1e-9);
        }
        assert_eq!(area(1).to_string(), "4/3");
    }
}
