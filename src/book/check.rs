//! A destination that writes nothing, and notes the files that differ from what it is given.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::differences::Differences;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::host::{Destination, stale_frames};

#[derive(Default)]
pub(super) struct Comparison<'a> {
    stale: Mutex<BTreeSet<PathBuf>>,
    differences: Option<&'a Differences<'a>>,
}

impl<'a> Comparison<'a> {
    pub fn new(differences: Option<&'a Differences<'a>>) -> Self {
        Self { differences, ..Self::default() }
    }

    pub fn into_stale(self) -> Vec<PathBuf> {
        self.stale.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().collect()
    }

    fn note(&self, stale: impl IntoIterator<Item = PathBuf>) {
        self.stale.lock().unwrap_or_else(PoisonError::into_inner).extend(stale);
    }
}

fn is_png(path: &Path) -> bool {
    path.extension().and_then(|extension| Format::with_extension(&extension.to_string_lossy()))
        == Some(Format::Png)
}

/// Reads a file along with what is written, for as long as the two agree.
struct Against(Option<BufReader<File>>);

impl Write for Against {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stored = vec![0; bytes.len()];
        self.0.take_if(|file| file.read_exact(&mut stored).is_err() || stored != bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Destination for Comparison<'_> {
    fn file(&self, path: &Path, write: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        if let Some(differences) = self.differences.filter(|_| is_png(path) && path.is_file()) {
            let (old, mut new) =
                (std::fs::read(path).map_err(|cause| Error::reading(path, &cause))?, Vec::new());
            write(&mut new)?;
            if old != new {
                self.note([path.into()]);
                differences.draw(path, &old, &new)?;
            }
            return Ok(());
        }
        let mut against = Against(File::open(path).ok().map(BufReader::new));
        if against.0.is_some() {
            write(&mut against)?;
        }
        let current = against.0.is_some_and(|file| file.bytes().next().is_none());
        self.note((!current).then(|| path.into()));
        Ok(())
    }

    /// Another program's bytes may differ from run to run, so such a file only has to exist.
    fn foreign_file(&self, path: &Path, _: &dyn Fn(&Path) -> Result<()>) -> Result<()> {
        self.note((!path.is_file()).then(|| path.into()));
        Ok(())
    }

    fn frames(&self, folder: &Path, count: usize) -> Result<()> {
        self.note(stale_frames(folder, count));
        Ok(())
    }
}
