//! The output folder as a build finds it, and the files that the build leaves there beside its
//! figures.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::companions::{EXTRA, is_extra};
use super::record::{RECORD, Record};
use super::{Figure, Remake, includes, proof};
use crate::digest::Digest;
use crate::error::{ErrorKind, Result, refuse};
use crate::export::Format;
use crate::export::stamp::{HTML_COMMENT, seal_holds, sealed};
use crate::files::Files;
use crate::request::{Content, Key, Output, Target};
use crate::{limits, markup};

pub(super) const PROOF_SHEET: &str = "proof.html";
/// A script that tells an open proof sheet which one is current.
pub(super) const PROOF_VERSION: &str = "figures.extra/proof-version.js";
/// Where release 0.1 put the proof sheet.
const FIRST_SHEET: &str = "index.html";
/// The folder, within the build's own, that keeps copies of what release 0.1 wrote.
const FIRST_COPIES: &str = "from-0.1";

/// The files that describe the figures, each with how its language opens and closes a comment.
const INDEXES: [(&str, [&str; 2]); 5] = [
    (PROOF_SHEET, HTML_COMMENT),
    ("figures.tex", ["% ", ""]),
    ("figures.typ", ["// ", ""]),
    ("figures.md", HTML_COMMENT),
    (PROOF_VERSION, ["// ", ""]),
];

/// A figure in an index: made anew, or as the index has it already.
pub(super) enum IndexEntry<'a> {
    New(&'a Figure),
    Kept(&'a Figure),
}

impl IndexEntry<'_> {
    /// Its text, which in an `old` index runs from `start` to `end`.
    pub fn text(
        &self,
        old: &str,
        [start, end]: [&str; 2],
        make: impl Fn(&Figure) -> String,
    ) -> String {
        let kept = || {
            let rest = &old[old.find(start)?..];
            Some(rest[..rest.find(end)? + end.len()].to_string())
        };
        match self {
            Self::New(figure) => make(figure),
            // A figure that the index cannot place has only a note, which says nothing of its
            // files.
            Self::Kept(figure) => kept()
                .or_else(|| Some(make(figure)).filter(|note| !note.contains(start)))
                .unwrap_or_default(),
        }
    }

    pub fn figure(&self) -> &Figure {
        let (Self::New(figure) | Self::Kept(figure)) = self;
        figure
    }
}

pub(super) struct Folder<'a> {
    files: Files,
    path: &'a Path,
    remake: Remake,
    record: Record,
    /// The proof sheet of release 0.1, if it is there.
    first_sheet: Option<String>,
    /// The texts with default names, whose checksums go into the record.
    texts: HashSet<String>,
    /// The texts, pages and GIFs with default names that release 0.1 wrote.
    unmarked: Vec<String>,
}

/// What a build writes beside its figures, and what it finds.
pub(super) struct Indexed {
    pub indexes: Vec<Output>,
    pub record: Output,
    /// Files that this manifest wrote and no longer names.
    pub unnamed: Vec<PathBuf>,
    /// Files of the build's own that it no longer needs.
    pub obsolete: Vec<PathBuf>,
}

impl<'a> Folder<'a> {
    /// `force` takes the folder as it is, even with a damaged record.
    pub fn open(
        files: Files,
        path: &'a Path,
        manifest: &Path,
        figures: &[Figure],
        force: bool,
    ) -> Result<Self> {
        let remake = Remake::new(&files, manifest, path);
        let first_sheet = text_of(&files, &path.join(FIRST_SHEET))
            .filter(|text| proof::is_of_first_release(text));
        let recovered = || {
            let is_own = |sheet: &String| seal_holds(sheet, &remake.manifest) == Some(true);
            let sheet = text_of(&files, &path.join(PROOF_SHEET))
                .filter(is_own)
                .or(first_sheet.clone())?;
            Some(Record::of_sheet(&sheet, figures, &remake.identity))
        };
        let record = Record::read(&files, path)
            .or_else(|error| if force { Ok(None) } else { Err(error) })?;
        let record = record.or_else(recovered).unwrap_or_default();
        Ok(Self {
            files,
            path,
            record,
            remake,
            first_sheet,
            texts: HashSet::new(),
            unmarked: Vec::new(),
        })
    }

    /// Lets a figure replace the files that the record says this manifest wrote, or with `force`
    /// any file. A format that carries a mark is left to that, which also shows an edit.
    /// For a text, the record's checksum shows one.
    pub fn vouch_for(&mut self, figure: &mut Figure, force: bool) {
        for (file, output) in figure.outputs_mut() {
            if output.replaces_anything {
                continue;
            }
            // Release 0.1's PNGs can be recognised.
            let is_unmarked =
                self.record.is_unmarked(file) && output.target.format() != Some(Format::Png);
            if is_unmarked {
                self.unmarked.push(file.into());
            }
            let is_as_written = match output.target {
                Target::Text(_) => {
                    self.texts.insert(file.into());
                    is_unmarked || self.has_its_checksum(file)
                }
                Target::Film(Format::Gif) | Target::Html => is_unmarked,
                target => target.format() != Some(Format::Png),
            };
            let is_recorded = self.record.manifest_of(file) == Some(&self.remake.identity);
            output.replaces_anything = force || is_recorded && is_as_written;
        }
    }

    fn has_its_checksum(&self, file: &str) -> bool {
        let bytes = self.files.existing(&self.path.join(file));
        bytes.is_some_and(|bytes| self.record.checksum_of(file) == Some(&Digest::of(&bytes)))
    }

    /// The proof sheet of release 0.1, unless a figure is to take its place.
    fn obsolete_sheet(&self, figures: &[Figure]) -> Option<PathBuf> {
        let is_taken = figures
            .iter()
            .flat_map(|figure| &figure.files)
            .any(|file| file.eq_ignore_ascii_case(FIRST_SHEET));
        (self.first_sheet.is_some() && !is_taken).then(|| self.path.join(FIRST_SHEET))
    }

    /// The indexes and the record, once the `chosen` of these figures are built.
    pub fn index(&self, figures: &[Figure], chosen: &[&Figure], force: bool) -> Result<Indexed> {
        let (manifest, kept) = (&self.remake.identity, self.untouched(figures, chosen));
        let chosen_names: HashSet<_> = chosen.iter().map(|figure| figure.name.as_str()).collect();
        let mut listed = Vec::new();
        for figure in figures {
            if chosen_names.contains(figure.name.as_str()) {
                listed.push(IndexEntry::New(figure));
            } else if kept.contains(figure.name.as_str()) {
                listed.push(IndexEntry::Kept(figure));
            }
        }

        let [sheet, latex, typst, markdown, version] =
            INDEXES.map(|(file, _)| match self.old_index(file) {
                Err(_) if force => Ok(None),
                old => old,
            });
        let (sheet, latex, typst, markdown, _) = (sheet?, latex?, typst?, markdown?, version?);
        let old_sheet = sheet.or(self.first_sheet.clone()).unwrap_or_default();
        let [sheet, version] = proof::sheet(&listed, &old_sheet, &self.remake);
        let texts = [
            sheet,
            includes::latex(&listed, &latex.unwrap_or_default()),
            includes::typst(&listed, &typst.unwrap_or_default()),
            includes::markdown(&listed, figures, &markdown.unwrap_or_default()),
            version,
        ];
        let index = |((file, comment), text): ((&str, _), String)| {
            self.output(
                file,
                Content::Text(sealed(&text, &self.remake.manifest, comment)),
            )
        };

        let mut record = self
            .record
            .clone()
            .keeping(&self.files, self.path, manifest, &kept);
        INDEXES
            .iter()
            .for_each(|(file, _)| record.add(file, manifest, None));
        for figure in chosen {
            for (file, output) in figure.outputs() {
                record.add(file, manifest, Some(&figure.name));
                if self.texts.contains(file) {
                    record.set_checksum(file, output.checksum()?);
                }
            }
        }
        let planned = figures
            .iter()
            .flat_map(Figure::outputs)
            .map(|(file, _)| file);
        let named: HashSet<_> = planned.chain(INDEXES.map(|(file, _)| file)).collect();
        let (extras, unnamed): (Vec<_>, Vec<_>) = record
            .files_of(manifest)
            .filter(|(file, figure)| figure.is_none() && !named.contains(file))
            .map(|(file, _)| file.to_string())
            .partition(|file| self.is_extra_file(file));
        extras.iter().for_each(|file| record.remove(file));
        let extras = extras.iter().map(|file| self.path.join(file));
        let shown = |file: &String| self.path.join(markup::terminal(file));
        let indexes = INDEXES.into_iter().zip(texts).map(index);
        Ok(Indexed {
            indexes: indexes.chain(self.first_release_copies()?).collect(),
            unnamed: unnamed.iter().map(shown).collect(),
            obsolete: extras.chain(self.obsolete_sheet(figures)).collect(),
            record: self.output(RECORD, Content::Text(record.text()?)),
        })
    }

    /// Release 0.1 kept no checksums, so any of its files may hold an author's edits.
    fn first_release_copies(&self) -> Result<Vec<Output>> {
        let is_first_include = |file: &&str| {
            text_of(&self.files, &self.path.join(file))
                .is_some_and(|text| includes::is_of_first_release(&text))
        };
        let includes = INDEXES
            .into_iter()
            .map(|(file, _)| file)
            .filter(is_first_include);
        let sheet = self.first_sheet.as_ref().map(|_| FIRST_SHEET);
        let copy = |file: &str| {
            let bytes = self
                .files
                .read(&self.path.join(file), limits::CHECKED_BYTES)?;
            let copy = format!("{EXTRA}/{FIRST_COPIES}/{file}");
            Ok(self.output(&copy, Content::Bytes(bytes)))
        };
        includes
            .chain(sheet)
            .chain(self.unmarked.iter().map(String::as_str))
            .filter(|file| self.files.exists(&self.path.join(file)))
            .map(copy)
            .collect()
    }

    /// Whether a file lies in the folder that is the build's own, and not beyond a link there.
    fn is_extra_file(&self, file: &str) -> bool {
        let path = self.path.join(file);
        let extra = self.files.real(self.path).join(EXTRA);
        is_extra(file) && self.files.real(&path).starts_with(extra) && !self.files.is_folder(&path)
    }

    /// The figures that are not chosen, and whose files from an earlier build are all there and
    /// will stay.
    fn untouched(&self, figures: &[Figure], chosen: &[&Figure]) -> HashSet<&str> {
        let written: HashSet<_> = chosen
            .iter()
            .flat_map(|figure| figure.outputs())
            .map(|(file, _)| file)
            .collect();
        let mut is_whole: HashMap<_, _> = figures
            .iter()
            .map(|figure| (figure.name.as_str(), true))
            .collect();
        is_whole.extend(chosen.iter().map(|figure| (figure.name.as_str(), false)));
        let recorded = || {
            self.record
                .files_of(&self.remake.identity)
                .filter_map(|(file, figure)| Some((file, figure?)))
        };
        for (file, figure) in recorded() {
            let stays = !written.contains(file) && self.files.exists(&self.path.join(file));
            is_whole
                .entry(figure)
                .and_modify(|is_whole| *is_whole &= stays);
        }
        recorded()
            .map(|(_, figure)| figure)
            .filter(|figure| is_whole.get(figure) == Some(&true))
            .collect()
    }

    /// The text of an index that is there. It refuses one that this manifest's build did not write.
    fn old_index(&self, file: &str) -> Result<Option<String>> {
        let path = self.path.join(file);
        let Some(text) = text_of(&self.files, &path) else {
            return Ok(None);
        };
        if let Some(other) = self
            .record
            .manifest_of(file)
            .filter(|&writer| writer != self.remake.identity)
        {
            return Err(refuse!(
                "{} belongs to the build of another manifest, {}",
                path.display(),
                markup::terminal(other);
                "give each manifest its own folder with {}; {} replaces the file",
                Key::Output,
                Key::Force
            )
            .of_kind(ErrorKind::Exists));
        }
        if seal_holds(&text, &self.remake.manifest)
            .unwrap_or_else(|| includes::is_of_first_release(&text))
        {
            return Ok(Some(text));
        }
        self.files.check_not_held(&path)?;
        Err(refuse!(
            "{} was not written by the build of {}, or it has been edited",
            path.display(),
            self.remake.manifest;
            "move it away, or build into another folder with {}; {} replaces it",
            Key::Output,
            Key::Force
        )
        .of_kind(ErrorKind::Exists))
    }

    fn output(&self, file: &str, content: Content) -> Output {
        let path = Some(self.path.join(file));
        Output {
            path,
            target: Target::PLAIN,
            content,
            replaces_anything: true,
        }
    }
}

fn text_of(files: &Files, path: &Path) -> Option<String> {
    files
        .existing(path)
        .map(|bytes| markup::unix_lines(&String::from_utf8_lossy(&bytes)))
}
