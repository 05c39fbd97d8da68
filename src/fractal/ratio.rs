//! Exact fractions.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;

/// A fraction in its lowest terms. It displays as `4/3`, or as `1`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub above: BigUint,
    pub below: BigUint,
}

impl Ratio {
    pub fn new(above: impl Into<BigUint>, below: impl Into<BigUint>) -> Self {
        let (above, below) = (above.into(), below.into());
        let common = above.gcd(&below);
        Self { above: above / &common, below: below / common }
    }

    pub fn pow(self, power: usize) -> Self {
        Self { above: self.above.pow(power as u32), below: self.below.pow(power as u32) }
    }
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
