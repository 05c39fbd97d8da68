//! The commands that make something, with the options and formats of each.

use super::Target;
use super::options::{FLAGS, Flag};
use crate::error::{Error, Result, refuse};

const PUZZLE: &str = "pegs disks from to peg-names split";
const LIST: &str = "input pattern encoding";
const PICTURE: &str = "output width height dpi theme lang title font font-size";
const STILL: &str = "transparent";
const BOARDS: &str = "color-by shadows";
const TIME: &str = "frames-per-move fps hold duration max-frames";
const TABLE: &str = "output format lang";

macro_rules! commands {
    ($($variant:ident = $name:literal, [$($targets:ident),*], [$($flags:expr),*], $about:literal;)*) => {
        /// What a [`Job`](crate::Job) makes.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Command {
            $(#[doc = $about] $variant,)*
        }

        impl Command {
            /// Every command.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its words on the command line and in a manifest, such as `chart growth`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// One line on what it makes.
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about,)* }
            }

            /// What it writes, the usual first.
            pub(crate) fn targets(self) -> impl Iterator<Item = Target> {
                let groups: &[&[Target]] = match self { $(Self::$variant => &[$(Target::$targets),*],)* };
                groups.iter().copied().flatten().copied()
            }

            fn flag_groups(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($flags),*],)* }
            }
        }
    };
}

commands! {
    Animate = "animate", [FILMS], [PUZZLE, LIST, PICTURE, BOARDS, TIME, "steps plays"], "The solution in motion, or a race of several boards";
    Frames = "frames", [FRAMES], [PUZZLE, LIST, PICTURE, BOARDS, TIME, "steps"], "The pictures of an animation, one file or page each";
    Storyboard = "storyboard", [STILLS], [PUZZLE, LIST, PICTURE, STILL, BOARDS, "steps columns blank"], "Chosen steps as panels of one figure";
    Phases = "phases", [STILLS], [PUZZLE, PICTURE, STILL, "shadows columns"], "The top-level recursion: start, park, move the rest, bring back";
    Tree = "tree", [STILLS], [PUZZLE, PICTURE, STILL, "color-by depth"], "The recursion's call tree";
    Graph = "graph", [STILLS], [PUZZLE, LIST, PICTURE, STILL], "All states and moves, with the solution's path";
    Pascal = "pascal", [STILLS], ["pegs disks", PICTURE, STILL], "The step differences as Pascal's triangle";
    Koch = "koch", [STILLS, FILMS], [PICTURE, STILL, TIME, "levels columns highlight-new measures plays"], "Koch snowflake levels side by side, or growing";
    ChartGrowth = "chart growth", [STILLS], ["pegs disks rate", PICTURE, STILL], "Moves against disks, on a log scale";
    ChartSplits = "chart splits", [STILLS], ["pegs disks", PICTURE, STILL], "Total moves against the number of disks parked first";
    ChartDifferences = "chart differences", [STILLS], ["pegs disks", PICTURE, STILL], "The staircase of powers of two that disks add";
    ChartKoch = "chart koch", [STILLS], ["levels", PICTURE, STILL], "The snowflake's perimeter beside its area";
    TableCounts = "table counts", [TABLES], ["pegs disks", TABLE], "Moves by disks and pegs, with the share saved";
    TableDifferences = "table differences", [TABLES], ["pegs disks", TABLE], "Each step difference and its run";
    TableSplits = "table splits", [TABLES], ["pegs disks", TABLE], "Every best split, and a best tuple";
    TableTimes = "table times", [TABLES], ["pegs disks rate", TABLE], "How long the moves take";
    TableKoch = "table koch", [TABLES], ["levels", TABLE], "The snowflake's edges, perimeter and area";
    Count = "count", [LINES], ["pegs disks split explain rate lang"], "The number of moves";
    Moves = "moves", [LISTS], [PUZZLE, LIST, TABLE, "steps"], "The move list";
    Verify = "verify", [LISTS], ["files pegs disks from to peg-names pattern encoding output format figures width dpi theme lang font font-size"], "A verdict on each move list";
    Play = "play", [PAGES], [PUZZLE, LIST, "output theme lang title color-by"], "One self-contained web page to watch and to play";
}

impl Command {
    /// The options that it takes.
    pub fn flags(self) -> impl Iterator<Item = &'static Flag> {
        FLAGS.iter().filter(move |flag| {
            self.flag_groups().iter().any(|group| group.split(' ').any(|name| name == flag.name))
        })
    }

    /// The option with this name, if this command takes it.
    pub(crate) fn flag(self, name: &str) -> Result<&'static Flag> {
        let flag = Flag::named(name)?;
        let names = || self.flags().map(|flag| flag.name).collect::<Vec<_>>().join(", ");
        self.flags()
            .find(|own| own.name == flag.name)
            .ok_or_else(|| refuse!("`{}` has no option `{name}`", self.name(); "it takes {}", names()))
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        let wanted = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let found = Self::ALL.iter().copied().find(|command| command.name() == wanted);
        found.ok_or_else(|| unknown("command", name, Self::ALL.iter().map(|command| command.name())))
    }

    /// Whether its pegs and disks are ranges of its own, which a manifest's defaults must not reach.
    pub(crate) fn spans_puzzles(self) -> bool {
        self.name().starts_with("chart") || self.name().starts_with("table")
    }
}

impl Flag {
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        let wanted = if name == "discs" { "disks" } else { name };
        let keys = FLAGS.iter().map(|flag| flag.name).chain(["command", "name", "caption", "alt"]);
        FLAGS.iter().find(|flag| flag.name == wanted).ok_or_else(|| unknown("key", name, keys))
    }
}

fn unknown(what: &str, name: &str, known: impl Iterator<Item = &'static str>) -> Error {
    let known: Vec<_> = known.collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|best| likeness(best) > 0.8)
    {
        Some(best) => refuse!("unknown {what} `{name}`"; "did you mean `{best}`?"),
        None => refuse!("unknown {what} `{name}`"; "use one of {}", known.join(", ")),
    }
}
