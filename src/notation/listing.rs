//! What reading a move list gives: its moves, and the line of each.

/// The moves of a file, before any rule has been applied to them.
#[derive(Debug)]
pub(crate) struct Listing {
    /// The pegs that it names, in no particular order.
    pub names: Vec<String>,
    /// For each move, which of `names`.
    pub(super) from: Vec<u8>,
    pub(super) to: Vec<u8>,
    /// For each move, which of the disk numbers, which count from 1.
    pub(super) disks: Option<(Vec<u8>, Vec<usize>)>,
    pub(super) lines: Lines,
    /// How it was read, in words.
    pub notation: String,
    /// How many lines had text but no move.
    pub skipped_lines: u64,
}

impl Listing {
    pub fn len(&self) -> usize {
        self.from.len()
    }

    /// Each move's stated disk and its two pegs.
    pub fn moves(&self) -> impl Iterator<Item = (Option<usize>, usize, usize)> + '_ {
        let disk = |row: usize| self.disks.as_ref().map(|(rows, numbers)| numbers[usize::from(rows[row])]);
        (0..self.len()).map(move |row| (disk(row), self.from[row].into(), self.to[row].into()))
    }

    /// The highest disk that it states, if it states disks.
    pub fn largest_disk(&self) -> Option<usize> {
        self.disks.as_ref()?.1.iter().copied().max()
    }

    /// The line of a move, by its number from 1.
    pub fn line_of(&self, number: usize) -> u64 {
        self.lines.of(number - 1)
    }
}

/// The line of every move, as stretches in which moves are evenly spaced.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// The first move of each stretch, its line, and the lines from one move to the next.
    stretches: Vec<(usize, u64, u64)>,
    /// How many moves at the start turned out to be none.
    pub dropped: usize,
}

impl Lines {
    pub fn push(&mut self, row: usize, line: u64) {
        match self.stretches.last_mut() {
            Some((first, start, stride)) if row == *first + 1 => *stride = line - *start,
            Some((first, start, stride)) if line == *start + (row - *first) as u64 * *stride => {}
            _ => self.stretches.push((row, line, 0)),
        }
    }

    pub fn of(&self, row: usize) -> u64 {
        let row = row + self.dropped;
        let (first, start, stride) =
            self.stretches[self.stretches.partition_point(|stretch| stretch.0 <= row) - 1];
        start + (row - first) as u64 * stride
    }
}
