//! A manifest's figures, planned, each with a name and files that no other has.

use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use super::manifest::Entry;
use crate::error::{Error, Result, refuse};
use crate::request::{Command, Key, Output, Plan, Target};

pub(super) struct Figure {
    pub name: String,
    pub command: Command,
    pub plan: Plan,
    /// Each output's path within the build's folder, with slashes.
    pub files: Vec<String>,
}

impl Figure {
    /// Relative inputs are in `base`, and outputs go into `folder`.
    fn new(entry: &Entry, base: &Path, folder: &Path) -> Result<Self> {
        let mut plan = Plan::new(entry.command, &entry.settings, base)?;
        let mut files = Vec::new();
        for output in &mut plan.outputs {
            let file = inside(&output.path.take().unwrap_or_else(|| output.target.file(&plan.stem)))?;
            output.path = Some(folder.join(&file));
            files.push(file);
        }
        if let Some(caption) = &entry.caption {
            plan.description.caption = caption.clone();
        }
        let name = match &entry.name {
            Some((name, _)) => name.clone(),
            None => Path::new(&files[0]).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Ok(Self { name, command: entry.command, plan, files })
    }

    /// The first of these that the figure has.
    pub fn best(&self, targets: &[Target]) -> Option<(&str, &Output)> {
        let outputs = || self.files.iter().map(String::as_str).zip(&self.plan.outputs);
        targets.iter().find_map(|&target| outputs().find(|(_, output)| output.target == target))
    }
}

/// Lays out every figure of the manifest at `path`.
pub(super) fn plan_all(entries: &[Entry], path: &Path, folder: &Path) -> Result<Vec<Figure>> {
    let base = path.parent().unwrap_or(Path::new(""));
    let planned: Vec<_> = entries.par_iter().map(|entry| Figure::new(entry, base, folder)).collect();
    let mut figures: Vec<Figure> = Vec::new();
    let mut taken: Vec<(PathBuf, usize)> = Vec::new();
    for (entry, figure) in entries.iter().zip(planned) {
        let located = |error: Error| {
            let line = entry.line_of(&error);
            error.at(path, line)
        };
        let mut figure = figure.map_err(located)?;
        for file in &figure.files {
            // Many file systems ignore letter case.
            let path = PathBuf::from(file.to_lowercase());
            let first = file.split('/').next().unwrap_or_default().to_lowercase();
            if first == super::OWN_FILES[0] || first.starts_with("figures.") {
                return Err(located(
                    refuse!("{file} is one of the build's own files"; "choose another output")
                        .about(Key::Output),
                ));
            }
            if let Some((_, line)) =
                taken.iter().find(|(other, _)| occupies(other, &path) || occupies(&path, other))
            {
                let error = refuse!("{file} clashes with an output on line {line}"; "give each figure its own output");
                return Err(located(error.about(Key::Output)));
            }
            taken.push((path, entry.output_line()));
        }
        let is_taken = |name: &str| figures.iter().any(|other| other.name == name);
        if is_taken(&figure.name) && entry.name.is_none() {
            figure.name = figure.files[0].replace(['/', '.'], "-");
        }
        if is_taken(&figure.name) {
            let error = refuse!("two figures are named {}", figure.name; "give this one another `name`");
            return Err(error.at(path, entry.name.as_ref().map_or(entry.line, |&(_, line)| line)));
        }
        figures.push(figure);
    }
    Ok(figures)
}

/// Whether one output takes the place of another: as the same path, as a file where the other
/// needs a folder, or as a folder of frames that the other is named like one of.
fn occupies(one: &Path, other: &Path) -> bool {
    let Ok(rest) = other.strip_prefix(one) else { return false };
    rest.as_os_str().is_empty() || one.extension().is_some() || rest.to_string_lossy().starts_with("frame-")
}

/// An output's path with slashes, if it stays within the build's folder.
fn inside(path: &Path) -> Result<String> {
    let parts = path.components().filter(|part| *part != Component::CurDir).map(|part| match part {
        Component::Normal(name) => name.to_str().filter(|name| !name.ends_with(':')),
        _ => None,
    });
    match parts.collect::<Option<Vec<_>>>() {
        Some(parts) if !parts.is_empty() => Ok(parts.join("/")),
        _ => {
            let error = refuse!("the output {} is not inside the build's folder", path.display(); "use a relative path without ..");
            Err(error.about(Key::Output))
        }
    }
}
