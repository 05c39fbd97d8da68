//! The commands that make something, with the options, the outputs and the spec of each.

use self::Group::*;
use super::options::COMPARE_SIZES;
use super::resolve::{Resolver, Spec, compose, figures, fractals, texts};
use super::{Flag, Key, Target};
use crate::error::{Error, Result, likeliest, refuse};

/// Commands that share options. A row of the table of options names the groups that take it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    /// Those that are about one puzzle.
    Puzzle,
    /// Those that can take their moves from a list.
    List,
    Picture,
    Table,
    /// Those that draw the board at chosen steps.
    Boards,
    /// Those that can show the recursive function.
    Code,
    /// Those that can move.
    Time,
    Fractal,
}

/// The facts about a command.
struct Entry {
    name: &'static str,
    about: &'static str,
    topic: &'static str,
    /// What it writes, the default first.
    targets: &'static [&'static [Target]],
    groups: &'static [Group],
}

macro_rules! commands {
    ($($topic:literal {$(
        $variant:ident = $name:literal, $about:literal, $resolve:path => $($targets:ident)|*, $groups:expr;
    )*})*) => {
        /// What a [`Job`](crate::Job) makes.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Command {
            $($(#[doc = $about] $variant,)*)*
        }

        impl Command {
            const KNOWN: &[Self] = &[$($(Self::$variant,)*)*];

            fn entry(self) -> &'static Entry {
                match self {
                    $($(Self::$variant => &Entry {
                        name: $name,
                        about: $about,
                        topic: $topic,
                        targets: &[$(Target::$targets),*],
                        groups: &$groups,
                    },)*)*
                }
            }

            // As a field of `Entry`, this would compile every figure into the unit tests.
            pub(super) fn resolve(self, resolver: &Resolver) -> Result<Spec> {
                match self {
                    $($(Self::$variant => $resolve(resolver),)*)*
                }
            }
        }
    };
}

// In the order in which a course meets them, which is that of the help.
commands! {
    "The puzzle and its solution" {
        Board = "board", "Plain boards: the start, chosen steps, or the start beside the goal",
            figures::boards => STILLS, [Puzzle, List, Picture, Boards, Code];
        Storyboard = "storyboard", "Chosen steps as panels of one figure",
            figures::storyboard => STILLS, [Puzzle, List, Picture, Boards];
        Animate = "animate", "The solution in motion, or a race of several boards",
            figures::animation => FILMS | VECTOR_FILMS | POSTERS, [Puzzle, List, Picture, Boards, Code, Time];
        Frames = "frames", "The pictures of an animation, one file, page or slide each",
            figures::frames => FRAMES, [Puzzle, List, Picture, Boards, Code, Time];
        Play = "play", "One self-contained web page to watch and to play",
            texts::page => PAGES, [Puzzle, List];
        Moves = "moves", "The move list",
            texts::moves => LISTS, [Puzzle, List];
        Verify = "verify", "A verdict on each move list",
            texts::verdicts => LISTS, [];
    }
    "The recursion" {
        Phases = "phases", "The top-level recursion: start, park, move the rest, finish",
            figures::phases => STILLS, [Puzzle, Picture];
        Tree = "tree", "The call tree of the solver, or of your own function",
            figures::tree => STILLS, [Puzzle, Picture];
        Trace = "trace", "The recursion's calls and moves, as an indented list",
            figures::trace => LINES | STILLS, [Puzzle, Picture, Code];
        Stack = "stack", "The call stack, where it is first deepest or at chosen steps",
            figures::stack => STILLS, [Puzzle, Picture, Code];
        Graph = "graph", "All states and moves, with the solution's path",
            figures::graph => STILLS, [Puzzle, List, Picture];
    }
    "Counting the moves" {
        Count = "count", "The number of moves",
            texts::count => LINES, [Puzzle];
        ChartGrowth = "chart growth", "Moves against disks, on a log or a linear scale",
            figures::growth_chart => STILLS, [Picture];
        ChartSplits = "chart splits", "Total moves against the number of disks parked first",
            figures::splits_chart => STILLS, [Picture];
        ChartDifferences = "chart differences", "The staircase of powers of two that disks add",
            figures::differences_chart => STILLS, [Picture];
        TableCounts = "table counts", "Moves by disks and pegs, with the share saved",
            texts::counts_table => TABLES, [Table];
        TableTimes = "table times", "How long the moves take",
            texts::times_table => TABLES, [Table];
        TableDifferences = "table differences", "Each step difference and its run",
            texts::differences_table => TABLES, [Table];
        TableSplits = "table splits", "Every best split, and a best tuple",
            texts::splits_table => TABLES, [Table];
        Tiles = "tiles", "A count as rows of tiles, one for each disk",
            figures::tiles => STILLS, [Picture];
        Pascal = "pascal", "The step differences as Pascal's triangle",
            figures::pascal => STILLS, [Picture];
    }
    "Fractals" {
        Koch = "koch", "The Koch snowflake or curve: its levels, or a zoom into it",
            fractals::koch => STILLS | FILMS, [Picture, Time, Fractal];
        ChartKoch = "chart koch", "The snowflake's perimeter beside its area",
            fractals::koch_chart => STILLS, [Picture];
        TableKoch = "table koch", "The snowflake's edges, perimeter and area",
            fractals::koch_table => TABLES, [Table];
        FractalSierpinski = "fractal sierpinski", "Sierpiński's triangle: its levels, or a zoom into it",
            fractals::sierpinski => STILLS | FILMS, [Picture, Time, Fractal];
    }
    "A book" {
        Style = "style", "A style file to start from",
            texts::style => STYLES, [];
        Words = "words", "A language's whole catalogue, to start a words file from",
            texts::words => CATALOGUES, [];
        Compose = "compose", "Stills in a grid, as one figure. Only a manifest can list its parts",
            compose::composition => STILLS, [Picture];
    }
}

impl Command {
    /// Every command that a job or a command line can run, which is all but the last,
    /// [`Command::Compose`].
    pub const ALL: &[Self] = Self::KNOWN.split_at(Self::Compose as usize).0;

    /// Whether it can be a part of a composed figure.
    pub(crate) fn makes_stills(self) -> bool {
        ![Self::Compose, Self::Animate].contains(&self)
            && self
                .targets()
                .any(|target| matches!(target, Target::Still(_)))
    }

    /// Whether it is a chart or a table, which takes lists of pegs and disks.
    pub(super) fn compares_sizes(self) -> bool {
        COMPARE_SIZES.contains(&self)
    }

    /// Its words on the command line and in a manifest, such as `chart growth`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// One line on what it makes.
    pub fn about(self) -> &'static str {
        self.entry().about
    }

    /// The heading under which help lists it.
    pub fn topic(self) -> &'static str {
        self.entry().topic
    }

    /// The options that it takes.
    pub fn flags(self) -> impl Iterator<Item = &'static Flag> {
        Flag::all().iter().filter(move |flag| flag.applies_to(self))
    }

    /// The extensions of the files that it writes, the default first. A folder of frames has an
    /// empty one.
    pub fn extensions(self) -> impl Iterator<Item = &'static str> {
        self.targets().map(Target::extension)
    }

    pub(super) fn is_in(self, group: Group) -> bool {
        self.entry().groups.contains(&group)
    }

    pub(crate) fn takes(self, key: Key) -> bool {
        key.flag().applies_to(self)
    }

    pub(crate) fn takes_default(self, key: Key) -> bool {
        key.flag().is_inherited_by(self)
    }

    /// What it writes, the default first.
    pub(super) fn targets(self) -> impl Iterator<Item = Target> {
        self.entry().targets.iter().copied().flatten().copied()
    }

    pub(super) fn default_target(self) -> Target {
        self.entry().targets[0][0]
    }

    /// The option with this name, if this command takes it.
    pub(crate) fn key(self, name: &str) -> Result<Key> {
        match Key::named(name) {
            Some(key) if self.takes(key) => Ok(key),
            Some(key) => {
                let takers = Self::ALL.iter().filter(|command| command.takes(key));
                let names: Vec<_> = takers
                    .map(|command| format!("`{}`", command.name()))
                    .collect();
                Err(refuse!(
                    "`{}` has no option `{name}`", self.name();
                    "it belongs to {}", names.join(", ")
                ))
            }
            None => Err(unknown("key", name, Key::ALL.iter().map(|key| key.name()))),
        }
    }
}

/// Reads a [name](Command::name), in any letter case.
impl std::str::FromStr for Command {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let wanted = name
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_lowercase();
        let found = Self::KNOWN
            .iter()
            .copied()
            .find(|command| command.name() == wanted);
        let known = Self::KNOWN.iter().map(|command| command.name());
        found.ok_or_else(|| unknown("command", name, known))
    }
}

/// The refusal of a name, with the known one that was likely meant.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let known: Vec<_> = known.collect();
    match likeliest(name, known.iter().copied()) {
        Some(best) => refuse!("unknown {what} `{name}`"; "did you mean `{best}`?"),
        None => refuse!("unknown {what} `{name}`"; "use one of {}", known.join(", ")),
    }
}
