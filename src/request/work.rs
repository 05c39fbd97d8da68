//! Turns planned outputs into bytes, several at once.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::{Content, Format, Output, Progress};
use crate::error::{Result, refuse};
use crate::export::{self, Tick};
use crate::figure::Body;
use crate::host::{Destination, frame_name};
use crate::notation;
use crate::scene::{Film, flatten};

impl Output {
    pub(crate) fn film(&self) -> Option<&dyn Film> {
        match &self.content {
            Content::Picture { picture, .. } => match &picture.body {
                Body::Moving(film) => Some(film.as_ref()),
                Body::Still(_) => None,
            },
            _ => None,
        }
    }

    /// Writes an output that is one stream of bytes.
    pub(crate) fn write(&self, out: &mut dyn Write, tick: Tick) -> Result<()> {
        let (picture, plays) = match (&self.content, self.format) {
            (Content::Text(text), _) => return Ok(out.write_all(text.as_bytes())?),
            (Content::Moves { run, steps, words }, format) => {
                return notation::write(run, steps, format.text(), words, out);
            }
            (Content::Picture { picture, plays, .. }, _) => (picture, *plays),
        };
        let page = &picture.page;
        match (&picture.body, self.format) {
            (Body::Still(scene), Format::Png) => export::png::still(scene, page, out),
            (Body::Still(scene), Format::Svg) => export::svg(scene, page, out),
            (Body::Still(scene), Format::Eps) => export::eps(scene, page, out),
            (Body::Still(scene), Format::Pdf) => export::pdf::write([scene.clone()].into_iter(), page, out),
            (Body::Moving(film), Format::Gif) => export::gif::write(film.as_ref(), page, plays, out, tick),
            (Body::Moving(film), Format::Pages) => {
                let pages = (0..film.frames()).map(|frame| flatten(film.as_ref(), frame));
                export::pdf::write(pages.inspect(|_| tick(1)), page, out)
            }
            _ => Err(
                refuse!("an MP4 or a folder of frames is not one stream of bytes"; "set an output and use Job::run"),
            ),
        }
    }

    fn deliver(&self, path: &Path, destination: &dyn Destination, tick: Tick) -> Result<()> {
        match (&self.content, self.film(), self.format) {
            (Content::Picture { picture, .. }, Some(film), Format::Folder) => {
                destination.frames(path, film.frames())?;
                let save = |frame, bytes: &[u8]| {
                    destination.file(&path.join(frame_name(frame)), &mut |out| Ok(out.write_all(bytes)?))
                };
                export::png::frames(film, &picture.page, &save, tick)
            }
            (Content::Picture { picture, fps, .. }, Some(film), Format::Mp4) => destination
                .foreign_file(path, &|target| export::mp4::write(film, &picture.page, *fps, target, tick)),
            _ => destination.file(path, &mut |out| self.write(out, tick)),
        }
    }
}

/// Hands every output that has a path to a destination.
pub(crate) fn produce(
    outputs: &[&Output],
    destination: &dyn Destination,
    progress: Option<&Progress>,
) -> Result<()> {
    /// A whole file counts for as much as this many frames.
    const FILE: usize = 50;
    let files: Vec<_> =
        outputs.iter().filter_map(|output| Some((output.path.as_deref()?, *output))).collect();
    for &(path, output) in &files {
        check_kind(path, output.format == Format::Folder)?;
    }
    let total = files.iter().map(|(_, output)| (FILE + output.film().map_or(0, Film::frames)) as u64).sum();
    let done = AtomicU64::new(0);
    let tick = |units: usize| {
        if let Some(report) = progress {
            report(done.fetch_add(units as u64, Ordering::Relaxed) + units as u64, total);
        }
    };
    let deliver = |&(path, output): &(&Path, &Output)| {
        output
            .deliver(path, destination, &tick)
            .map_err(|error| error.within(format_args!("cannot write {}", path.display())).in_flags())?;
        tick(FILE);
        Ok(())
    };
    // Large pictures go one at a time, so that memory holds only one of them.
    let is_large = |output: &Output| match &output.content {
        Content::Picture { picture, .. } => {
            output.format.is_raster()
                && picture.page.pixels.iter().map(|&side| u64::from(side)).product::<u64>() > 20_000_000
        }
        _ => false,
    };
    let (serial, parallel): (Vec<_>, Vec<_>) =
        files.iter().partition(|(_, output)| files.len() == 1 || is_large(output));
    if !parallel.is_empty() {
        parallel.par_iter().with_max_len(1).try_for_each(deliver)?;
    }
    serial.iter().try_for_each(deliver)
}

/// Refuses a path at which something of another kind already is.
fn check_kind(path: &Path, folder: bool) -> Result<()> {
    match path.metadata() {
        Ok(found) if folder && !found.is_dir() => {
            Err(refuse!("{} is a file, and frames need a folder", path.display(); "choose another --output"))
        }
        Ok(found) if !folder && !found.is_file() => {
            let kind = if found.is_dir() { "a folder" } else { "not an ordinary file" };
            Err(refuse!("{} is {kind}", path.display(); "name a file with --output"))
        }
        _ => Ok(()),
    }
}

/// Refuses outputs that would replace one another, or a file that is being read.
pub(crate) fn protect(outputs: &[&Output], inputs: &[PathBuf]) -> Result<()> {
    let inputs: Vec<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let mut taken = std::collections::BTreeSet::new();
    for path in outputs.iter().filter_map(|output| output.path.as_ref()) {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        if inputs.contains(&real) {
            return Err(refuse!("{} is an input, and would be overwritten", path.display(); "choose another --output").about("output"));
        }
        if !taken.insert(real) {
            return Err(
                refuse!("{} is named twice as an output", path.display(); "name it once").about("output")
            );
        }
    }
    Ok(())
}
