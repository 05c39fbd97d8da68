//! Planned outputs, and their way to a destination, several at once.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::Target;
use crate::digest::Digest;
use crate::error::Result;
use crate::export::{Format, Tick};
use crate::files::Destination;
use crate::hanoi::Run;
use crate::number_set::NumberSet;
use crate::picture::Picture;
use crate::progress::Progress;
use crate::scene::Film;
use crate::style::Words;
use crate::{limits, notation};

/// In the measure of progress, a whole file counts for as much as this many frames.
const FILE_WORK: usize = 50;
/// Pictures with more pixels go one at a time, so that memory holds only one of them.
const LARGE_PICTURE: u64 = 20_000_000;

pub(crate) enum Content {
    Picture(Arc<Picture>, Format),
    Text(String),
    /// A copy of a file.
    Bytes(Vec<u8>),
    /// Too many to hold as text.
    Moves {
        run: Box<Run>,
        steps: NumberSet,
        words: Words,
    },
}

pub(crate) struct Output {
    /// Text without a path goes to the caller's stream.
    pub path: Option<PathBuf>,
    pub target: Target,
    pub content: Content,
    /// Whether it takes its path whatever is there, as when the user named that path for a figure.
    pub replaces_anything: bool,
}

impl Output {
    pub fn picture(&self) -> Option<&Picture> {
        match &self.content {
            Content::Picture(picture, _) => Some(picture),
            _ => None,
        }
    }

    pub fn film(&self) -> Option<&dyn Film> {
        self.picture()?.film()
    }

    /// Refuses content that passes a limit of its format.
    pub(super) fn check(&self) -> Result<()> {
        match &self.content {
            Content::Picture(picture, format) => picture.check(*format),
            // No move leads to step 0.
            Content::Moves { steps, .. } if steps.first() == 0 => {
                limits::LISTED_MOVES.check(steps.after_first())
            }
            Content::Moves { steps, .. } => limits::LISTED_MOVES.check(steps.count()),
            Content::Text(_) | Content::Bytes(_) => Ok(()),
        }
    }

    /// Writes an output that is one stream of bytes.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        match &self.content {
            Content::Picture(picture, format) => {
                format.write(&picture.body, &picture.page, out, &|_| Ok(()))
            }
            Content::Text(text) => Ok(out.write_all(text.as_bytes())?),
            Content::Bytes(bytes) => Ok(out.write_all(bytes)?),
            Content::Moves { run, steps, words } => {
                notation::write(run, steps, self.target.text(), words, out)
            }
        }
    }

    /// What [`Digest::of`] gives for the bytes that it writes.
    pub fn checksum(&self) -> Result<String> {
        let mut digest = Digest::default();
        self.write(&mut digest)?;
        Ok(digest.to_string())
    }

    fn deliver(
        &self,
        path: &Path,
        destination: &dyn Destination,
        tick: Tick,
        progress: &Progress,
    ) -> Result<()> {
        match &self.content {
            Content::Picture(picture, format) => picture.deliver(path, *format, destination, tick),
            _ => destination.file(path, &mut |out| self.write(&mut progress.guard(out))),
        }
    }

    fn is_large(&self) -> bool {
        let pixels = |picture: &Picture| picture.page.pixels.map(u64::from).iter().product::<u64>();
        self.target.is_raster()
            && self
                .picture()
                .is_some_and(|picture| pixels(picture) > LARGE_PICTURE)
    }
}

/// Hands every output that has a path to a destination.
pub(crate) fn produce(
    outputs: &[&Output],
    destination: &dyn Destination,
    progress: &Progress,
) -> Result<()> {
    let files: Vec<_> = outputs
        .iter()
        .filter_map(|output| Some((output.path.as_deref()?, *output)))
        .collect();
    let total = files
        .iter()
        .map(|(_, output)| (FILE_WORK + output.film().map_or(0, Film::frames)) as u64)
        .sum();
    let done = AtomicU64::new(0);
    let tick = |units: usize| {
        let before = done.fetch_add(units as u64, Ordering::Relaxed);
        progress.tell(before + units as u64, total)
    };
    let deliver = |&(path, output): &(&Path, &Output)| {
        output
            .deliver(path, destination, &tick, progress)
            .map_err(|error| error.writing(path))?;
        tick(FILE_WORK)
    };
    let (serial, parallel): (Vec<_>, Vec<_>) = files
        .iter()
        .partition(|(_, output)| files.len() == 1 || output.is_large());
    if !parallel.is_empty() {
        parallel.par_iter().with_max_len(1).try_for_each(deliver)?;
    }
    serial.iter().try_for_each(deliver)
}
