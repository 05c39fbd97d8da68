//! The real program, run as a user runs it. Tests marked `ignore` need other people's readers,
//! which `.ci/run` installs.

mod book;
mod films;
mod layout;
mod library;
mod lists;
mod manual;
mod numbers;
mod readers;
mod refusals;
mod released;
mod stills;
mod support;
mod writing;
