//! A manifest's figures, built together, with the files that carry them into a book.

mod check;
mod includes;
mod manifest;
mod proof;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use self::check::Comparison;
use self::manifest::Entry;
use crate::error::{Error, Result, refuse};
use crate::host::{Destination, Staging};
use crate::request::{Content, Outcome, Output, Plan, Progress, Status, Target, produce, protect};
use crate::style::{ENGLISH, Words};

/// The build's own files, which no figure may take.
const OWN_FILES: [&str; 4] = ["index.html", "figures.tex", "figures.typ", "figures.md"];

/// A TOML file that lists figures. `docs/manifest.md` describes it.
pub struct Manifest {
    path: PathBuf,
    entries: Vec<Entry>,
    only: Vec<String>,
    progress: Option<Progress>,
}

/// A figure of the manifest, planned.
struct Figure {
    name: String,
    words: &'static Words,
    plan: Plan,
    /// Each output's path within the build's folder, with slashes.
    files: Vec<String>,
    /// The command line that makes it alone.
    command: String,
}

impl Figure {
    /// The first of these formats that the figure has.
    fn best(&self, targets: &[Target]) -> Option<(&str, &Output)> {
        let outputs = || self.files.iter().map(String::as_str).zip(&self.plan.outputs);
        targets.iter().find_map(|&target| outputs().find(|(_, output)| output.target == target))
    }
}

impl Manifest {
    /// Reads a manifest and checks its keys and values.
    ///
    /// # Errors
    /// If it cannot be read or has a mistake. The message gives the line.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Ok(Self { path: path.into(), entries: manifest::read(path)?, only: Vec::new(), progress: None })
    }

    /// Writes a starter manifest.
    ///
    /// # Errors
    /// If there is a file at `path` already, or the write fails.
    pub fn init(path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let write = || {
            let mut file = fs::File::create_new(path)?;
            file.write_all(include_bytes!("../../assets/starter.toml"))
                .inspect_err(|_| drop(fs::remove_file(path)))
        };
        write().map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => {
                refuse!("{} exists already", path.display(); "edit it, or move it away first")
            }
            _ => Error::from(cause).writing(path),
        })
    }

    /// Keeps a build or a check to the figure with this name, and to any others chosen so.
    #[must_use]
    pub fn only(mut self, name: &str) -> Self {
        self.only.push(name.into());
        self
    }

    /// Has `report` called, from any thread, with how much of the work is done and how much there is.
    #[must_use]
    pub fn on_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(report));
        self
    }

    /// Writes the figures into a folder, with a proof sheet and files to include in a book.
    ///
    /// # Errors
    /// If any figure is refused or any write fails. Nothing in the folder has then changed.
    pub fn build(&self, folder: impl AsRef<Path>) -> Result<Outcome> {
        let staging = Staging::default();
        let outcome = self.make(folder.as_ref(), &staging)?;
        staging.commit()?;
        Ok(outcome)
    }

    /// Writes nothing, and lists the files that a build would change.
    ///
    /// # Errors
    /// If any figure is refused.
    pub fn check(&self, folder: impl AsRef<Path>) -> Result<Outcome> {
        let comparison = Comparison::default();
        let outcome = self.make(folder.as_ref(), &comparison)?;
        let paths = comparison.into_stale();
        Ok(Outcome { status: if paths.is_empty() { Status::Done } else { Status::Faulty }, paths, ..outcome })
    }

    fn make(&self, folder: &Path, destination: &dyn Destination) -> Result<Outcome> {
        let figures = self.plan(folder)?;
        let names: Vec<_> = figures.iter().map(|figure| figure.name.as_str()).collect();
        if let Some(unknown) = self.only.iter().find(|name| !names.contains(&name.as_str())) {
            return Err(refuse!("no figure is named {unknown}"; "the names are {}", names.join(", ")));
        }
        let chosen: Vec<_> = figures
            .iter()
            .filter(|figure| self.only.is_empty() || self.only.contains(&figure.name))
            .collect();
        let mut own = Vec::new();
        if self.only.is_empty() {
            let words = figures.first().map_or(&ENGLISH, |figure| figure.words);
            let texts = [
                proof::sheet(words, &figures),
                includes::latex(&figures),
                includes::typst(&figures),
                includes::markdown(&figures),
            ];
            let output = |(name, text)| Output {
                path: Some(folder.join(name)),
                target: Target::PLAIN,
                content: Content::Text(text),
            };
            own.extend(OWN_FILES.into_iter().zip(texts).map(output));
        }
        let outputs: Vec<_> = chosen.iter().flat_map(|figure| &figure.plan.outputs).chain(&own).collect();
        let inputs: Vec<_> =
            figures.iter().flat_map(|figure| &figure.plan.inputs).chain([&self.path]).cloned().collect();
        protect(&outputs, &inputs)?;
        produce(&outputs, destination, self.progress.as_ref())?;
        let warnings = chosen.iter().flat_map(|figure| {
            figure.plan.warnings.iter().map(|warning| format!("{}: {warning}", figure.name))
        });
        Ok(Outcome {
            paths: outputs.iter().filter_map(|output| output.path.clone()).collect(),
            warnings: warnings.collect(),
            status: Status::Done,
        })
    }

    /// Lays out every figure, and gives each a name and paths that no other has.
    fn plan(&self, folder: &Path) -> Result<Vec<Figure>> {
        let base = self.path.parent().unwrap_or(Path::new(""));
        let planned: Vec<_> = self.entries.par_iter().map(|entry| entry.plan(base, folder)).collect();
        let mut figures: Vec<Figure> = Vec::new();
        let mut taken: Vec<(PathBuf, &Entry)> = Vec::new();
        for (entry, figure) in self.entries.iter().zip(planned) {
            let located = |error: Error| entry.locate(&self.path, error);
            let mut figure = figure.map_err(located)?;
            for file in &figure.files {
                // Many file systems ignore letter case.
                let path = PathBuf::from(file.to_lowercase());
                let first = file.split('/').next().unwrap_or_default().to_lowercase();
                if first == OWN_FILES[0] || first.starts_with("figures.") {
                    return Err(located(
                        refuse!("{file} is one of the build's own files"; "choose another output")
                            .about("output"),
                    ));
                }
                if let Some((_, other)) =
                    taken.iter().find(|(other, _)| occupies(other, &path) || occupies(&path, other))
                {
                    let error = refuse!("{file} clashes with an output on line {}", other.line_of(Some("output")); "give each figure its own output");
                    return Err(located(error.about("output")));
                }
                taken.push((path, entry));
            }
            let is_taken = |name: &str| figures.iter().any(|other| other.name == name);
            if is_taken(&figure.name) && entry.name.is_none() {
                figure.name = figure.files[0].replace(['/', '.'], "-");
            }
            if is_taken(&figure.name) {
                return Err(located(
                    refuse!("two figures are named {}", figure.name; "give this one another `name`")
                        .about("name"),
                ));
            }
            figures.push(figure);
        }
        Ok(figures)
    }
}

/// Whether one output takes the place of another: as the same path, as a file where the other
/// needs a folder, or as a folder of frames that the other is named like one of.
fn occupies(one: &Path, other: &Path) -> bool {
    let Ok(rest) = other.strip_prefix(one) else { return false };
    rest.as_os_str().is_empty() || one.extension().is_some() || rest.to_string_lossy().starts_with("frame-")
}

impl std::fmt::Debug for Manifest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Manifest").field("path", &self.path).finish_non_exhaustive()
    }
}
