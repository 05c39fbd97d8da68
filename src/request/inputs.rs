//! The files that options name, read from one folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::error::Result;
use crate::scene::Font;
use crate::style::OwnWords;
use crate::{host, limits};

#[derive(Default)]
pub(crate) struct Inputs {
    /// The folder that relative paths are in.
    base: PathBuf,
    /// A font can be large, so all the figures of a build share it.
    fonts: Mutex<HashMap<PathBuf, Font>>,
}

impl Inputs {
    pub fn within(base: &Path) -> Self {
        Self { base: base.into(), ..Self::default() }
    }

    pub fn path(&self, relative: &Path) -> PathBuf {
        self.base.join(relative)
    }

    /// The file of a font, and the name after its `#` that picks one of a collection.
    pub(super) fn font_file<'a>(&self, path: &'a Path) -> (&'a Path, Option<&'a str>) {
        match path.to_str().and_then(|text| text.rsplit_once('#')) {
            Some((file, name)) if !self.path(path).exists() && self.path(file.as_ref()).is_file() => {
                (file.as_ref(), Some(name))
            }
            _ => (path, None),
        }
    }

    pub(super) fn font(&self, path: &Path) -> Result<Font> {
        let (file, name) = self.font_file(path);
        let mut fonts = self.fonts.lock().unwrap_or_else(PoisonError::into_inner);
        if !fonts.contains_key(file) {
            let bytes = host::read(&self.path(file), limits::FONT_BYTES)?;
            fonts.insert(file.into(), Font::from_bytes(bytes).map_err(|error| error.within(file.display()))?);
        }
        match name {
            Some(name) => fonts[file].named(name).map_err(|error| error.within(file.display())),
            None => Ok(fonts[file].clone()),
        }
    }

    pub(super) fn words(&self, path: &Path) -> Result<OwnWords> {
        let path = self.path(path);
        let text = host::read_text(&path, limits::WORDS_BYTES)?;
        Ok(OwnWords { name: path.display().to_string(), text: text.into() })
    }
}
