//! What a front end needs to know of an option.

/// The description of an option, from which a front end can build its flags and its help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// The long flag without its dashes, which is also the manifest's key.
    pub name: &'static str,
    /// The short flag, if it has one.
    pub short: Option<char>,
    /// Another spelling of the long flag.
    pub alias: Option<&'static str>,
    /// What help calls its value. It is empty for a switch, in brackets if the value may be left
    /// out, and ends in `...` if the option may be repeated.
    pub value: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// The heading under which help lists it.
    pub topic: &'static str,
    /// What kind of value it takes.
    pub kind: FlagKind,
    /// Whether setting it again adds a value, and does not replace the last.
    pub repeatable: bool,
}

/// What kind of value a [`Flag`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagKind {
    /// None on a command line, and `true` or `false` elsewhere.
    Switch,
    /// A switch that may be given text in place of `true`.
    SwitchOrText,
    /// Text.
    Text,
    /// Text that is taken as the value even if it starts with a dash.
    DashedText,
    /// A path, which need not be UTF-8.
    Path,
    /// A path that a command line gives with no flag before it.
    Operand,
}
