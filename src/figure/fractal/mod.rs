//! Figures of fractals.

mod levels;

pub use levels::{GrowingSnowflake, Snowflakes};
