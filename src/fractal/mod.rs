//! Fractals: their geometry and their exact measures. No graphics.

pub(crate) mod koch;
