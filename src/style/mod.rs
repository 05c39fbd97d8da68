//! How figures look and what they say.

mod number;

pub(crate) use number::grouped;
