//! Every limit on what may be asked for. `docs/commands.md` lists them for users.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::digits::grouped;
use crate::error::{Error, Result};

/// A most, what it counts, and what to do when it is passed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit {
    pub most: u64,
    what: &'static str,
    hint: &'static str,
}

impl Limit {
    pub const fn new(most: u64, what: &'static str, hint: &'static str) -> Self {
        Self { most, what, hint }
    }

    /// Refuses a value past the limit, naming both.
    pub fn check<N: TryInto<u64> + Display + Clone>(self, value: N) -> Result<()> {
        if value.clone().try_into().is_ok_and(|value| value <= self.most) {
            return Ok(());
        }
        let (what, most) = (self.what, grouped(self.most));
        Err(Error::new(format!("{} {what}: the limit is {most}", grouped(value))).with_hint(self.hint))
    }

    /// A whole file, unless it has more bytes than this.
    pub fn read(self, path: &Path) -> Result<Vec<u8>> {
        let check = |bytes: u64| self.check(bytes).map_err(|error| error.within(path.display()));
        let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
        check(file.metadata().map_or(0, |file| file.len()))?;
        // A pipe has no length to ask for.
        let mut bytes = Vec::new();
        file.take(self.most + 1).read_to_end(&mut bytes).map_err(|cause| Error::reading(path, &cause))?;
        check(bytes.len() as u64).map(|()| bytes)
    }
}

const MIB: u64 = 1 << 20;

pub(crate) const COUNTED_DISKS: Limit = Limit::new(100_000, "disks", "lower --disks");
pub(crate) const COUNTED_PEGS: Limit = Limit::new(1_000, "pegs", "lower --pegs");
pub(crate) const BOARD_DISKS: Limit =
    Limit::new(128, "disks on a board", "lower --disks; `count`, `table` and `chart` take up to 100,000");
pub(crate) const BOARD_PEGS: Limit =
    Limit::new(12, "pegs on a board", "lower --pegs; `count`, `table` and `chart` take up to 1,000");
pub(crate) const LISTED_MOVES: Limit =
    Limit::new(1 << 32, "moves to list", "list a part with --steps, such as --steps 1..1000, or use `count`");
pub(crate) const MOVE_LIST_BYTES: Limit = Limit::new(
    512 * MIB,
    "bytes in a move list",
    "that is 512 MiB; print the moves in a shorter notation, such as `A C`",
);
pub(crate) const MANIFEST_BYTES: Limit =
    Limit::new(MIB, "bytes in a manifest", "that is 1 MiB; split it into several manifests");
pub(crate) const TABLE_BYTES: Limit =
    Limit::new(64 * MIB, "bytes or more in a table", "that is 64 MiB; ask for fewer --disks or --pegs");
pub(crate) const CHART_SERIES: Limit = Limit::new(12, "series in a chart", "list fewer --pegs");
pub(crate) const PANELS: Limit =
    Limit::new(256, "storyboard panels", "choose some with --steps, such as --steps 0..7,end");
pub(crate) const TREE_NODES: Limit = Limit::new(1_024, "nodes in a tree", "lower --depth");
pub(crate) const GRAPH_STATES: Limit = Limit::new(
    6_561,
    "states in a graph",
    "lower --disks or --pegs: there are pegs to the power of disks states",
);
pub(crate) const KOCH_DRAWN: Limit =
    Limit::new(20, "as a drawn Koch level", "lower --levels; `table koch` goes to level 1,000");
pub(crate) const KOCH_TABLED: Limit = Limit::new(1_000, "as a Koch level", "lower --levels");
pub(crate) const RASTER_SIDE: Limit =
    Limit::new(20_000, "pixels on a side", "lower --width, --height or --dpi, or write a pdf or svg");
pub(crate) const RASTER_PIXELS: Limit =
    Limit::new(150_000_000, "pixels in a picture", "lower --width, --height or --dpi, or write a pdf or svg");
pub(crate) const PLAYED_MOVES: Limit = Limit::new(
    100_000,
    "moves in a page",
    "lower --disks or raise --pegs; `animate --duration 20s` shows any run",
);
