//! A manifest's TOML as jobs, each of which remembers the lines that it came from.

use std::io::Read;
use std::path::{Component, Path};

use encoding_rs_io::DecodeReaderBytesBuilder;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Figure;
use crate::error::{Error, Result, refuse};
use crate::request::{Command, Flag, Job, Options};
use crate::style::ENGLISH;
use crate::{limits, markup};

/// The keys that are not flags.
const OWN_KEYS: [&str; 4] = ["command", "name", "caption", "alt"];

/// A key with its values as text: one, or the items of an array.
#[derive(Clone)]
struct Setting {
    key: String,
    values: Vec<String>,
    line: usize,
}

pub(super) struct Entry {
    job: Job,
    pub name: Option<String>,
    caption: Option<String>,
    /// The line of its `[[figure]]`, and its settings with the defaults after them.
    line: usize,
    settings: Vec<Setting>,
}

pub(super) fn read(path: &Path) -> Result<Vec<Entry>> {
    if !path.exists() {
        return Err(
            refuse!("there is no manifest at {}", path.display(); "run `hanoifig init` for a starter, or name another file"),
        );
    }
    let bytes = crate::host::read(path, limits::MANIFEST_BYTES)?;
    let mut text = String::new();
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build(bytes.as_slice())
        .read_to_string(&mut text)
        .map_err(|_| refuse!("{} is not UTF-8 text", path.display(); "save it as UTF-8"))?;
    let source = Source { path, line_starts: text.match_indices('\n').map(|(at, _)| at + 1).collect() };
    let document = DeTable::parse(&text).map_err(|cause| {
        let hint =
            "text needs straight double quotes, as in width = \"150mm\", and paths take / between folders";
        source.at(
            source.line(cause.span().map_or(0, |span| span.start)),
            refuse!("{}", cause.message(); "{hint}"),
        )
    })?;

    let (mut defaults, mut figures) = (Vec::new(), Vec::new());
    for (key, value) in document.get_ref() {
        let misplaced = || {
            let error = refuse!("unknown or misplaced key `{}`", key.get_ref(); "keys belong under [defaults], or under a [[figure]] with two brackets");
            source.at(source.line(key.span().start), error)
        };
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("defaults", DeValue::Table(table)) => defaults = source.settings(table)?,
            ("figure", DeValue::Array(tables)) => {
                for table in tables {
                    figures.push((
                        source.line(table.span().start),
                        source.settings(table.get_ref().as_table().ok_or_else(misplaced)?)?,
                    ));
                }
            }
            _ => return Err(misplaced()),
        }
    }
    // A default is checked even if no figure takes it.
    for setting in defaults.iter().filter(|setting| setting.key != "command") {
        let checked = match setting.key.as_str() {
            "output" | "name" | "caption" | "alt" => {
                Err(refuse!("`{}` cannot be a default", setting.key; "give it for each figure"))
            }
            key => Flag::named(key).and_then(|flag| setting.apply(flag, &mut Options::default())),
        };
        checked.map_err(|error| source.at(setting.line, error))?;
    }
    if figures.is_empty() {
        return Err(refuse!("{} lists no figure", path.display(); "add a [[figure]] with a `command`"));
    }
    figures.into_iter().map(|(line, settings)| source.entry(line, settings, &defaults)).collect()
}

struct Source<'a> {
    path: &'a Path,
    line_starts: Vec<usize>,
}

impl Source<'_> {
    fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    fn at(&self, line: usize, error: Error) -> Error {
        at(self.path, line, error)
    }

    fn settings(&self, table: &DeTable) -> Result<Vec<Setting>> {
        let mut settings = Vec::new();
        for (key, value) in table {
            let line = self.line(key.span().start);
            let values = match value.get_ref() {
                DeValue::Array(items) if !items.is_empty() => items.iter().map(scalar).collect(),
                _ => scalar(value).map(|text| vec![text]),
            };
            let unusable = || {
                self.at(line, refuse!("`{}` has no usable value", key.get_ref(); "give it text, a number, true or false, or a list of those"))
            };
            settings.push(Setting {
                key: key.get_ref().to_string(),
                values: values.ok_or_else(unusable)?,
                line,
            });
        }
        settings.sort_by_key(|setting| setting.line);
        Ok(settings)
    }

    fn entry(&self, line: usize, mut settings: Vec<Setting>, defaults: &[Setting]) -> Result<Entry> {
        let find = |key: &str| settings.iter().chain(defaults).find(|setting| setting.key == key);
        let own = || settings.iter().filter(|setting| !OWN_KEYS.contains(&setting.key.as_str()));
        own().try_for_each(|setting| {
            Flag::named(&setting.key).map(drop).map_err(|error| self.at(setting.line, error))
        })?;
        let named = find("command").ok_or_else(|| {
            self.at(
                line,
                refuse!("this figure has no `command`"; "add one, such as command = \"storyboard\""),
            )
        })?;
        let command = Command::named(&named.values.join(" ")).map_err(|error| self.at(named.line, error))?;
        if matches!(command, Command::Count | Command::Verify) {
            return Err(self.at(named.line, refuse!("`{}` makes no figure", command.name(); "use `table counts`, or `storyboard` with an `input`")));
        }
        let mut job = Job::new(command);
        let overridden =
            |flag: &Flag| own().any(|setting| Flag::named(&setting.key).is_ok_and(|own| own == flag));
        for setting in defaults {
            let reaches = |flag: &&Flag| {
                !(overridden(flag) || command.spans_puzzles() && ["pegs", "disks"].contains(&flag.name))
            };
            if let Some(flag) = command.flag(&setting.key).ok().filter(reaches) {
                setting.apply(flag, &mut job.options)?;
                job.options.inherited.push(flag.name);
            }
        }
        for setting in own() {
            command
                .flag(&setting.key)
                .and_then(|flag| setting.apply(flag, &mut job.options))
                .map_err(|error| self.at(setting.line, error))?;
        }
        let [name, caption, alt] =
            ["name", "caption", "alt"].map(|key| find(key).map(|setting| setting.values.join(" ")));
        job.alt = alt;
        settings.extend(defaults.iter().cloned());
        Ok(Entry { job, name, caption, line, settings })
    }
}

fn at(path: &Path, line: usize, error: Error) -> Error {
    error.within(format_args!("{}, line {line}", path.display()))
}

fn scalar(value: &Spanned<DeValue>) -> Option<String> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str().replace('_', "")),
        DeValue::Float(number) => Some(number.as_str().replace('_', "")),
        DeValue::Boolean(on) => Some(on.to_string()),
        _ => None,
    }
}

impl Setting {
    fn apply(&self, flag: &'static Flag, options: &mut Options) -> Result<()> {
        // A manifest written on Windows means the same everywhere.
        let is_path = ["PATH...", "FILE"].contains(&flag.value);
        let mut values =
            self.values.iter().map(|text| if is_path { text.replace('\\', "/") } else { text.clone() });
        if flag.value.ends_with("...") {
            return values.try_for_each(|text| options.set(flag, &text));
        }
        options.set(flag, &values.collect::<Vec<_>>().join(","))
    }
}

impl Entry {
    /// The line of a key, or else of the figure.
    pub fn line_of(&self, key: Option<&str>) -> usize {
        self.settings
            .iter()
            .find(|setting| Some(setting.key.replace("discs", "disks").as_str()) == key)
            .map_or(self.line, |setting| setting.line)
    }

    pub fn locate(&self, path: &Path, error: Error) -> Error {
        at(path, self.line_of(error.blamed().first().copied()), error)
    }

    /// Relative inputs are in `base`, and outputs go into `folder`.
    pub fn plan(&self, base: &Path, folder: &Path) -> Result<Figure> {
        let mut job = self.job.clone();
        if job.options.input.as_deref() == Some(Path::new("-")) {
            return Err(
                refuse!("a manifest cannot read standard input"; "save the moves in a file").about("input")
            );
        }
        if self.name.as_ref().is_some_and(|name| name.trim().is_empty() || name.contains(char::is_control)) {
            return Err(refuse!("a name is one line of text"; "use one such as seven-moves").about("name"));
        }
        let mut plan = job.plan(base, Path::new(""))?;
        let mut files = Vec::new();
        for output in &mut plan.outputs {
            let path = output
                .path
                .take()
                .unwrap_or_else(|| Path::new(&plan.stem).with_extension(output.target.extension()));
            files.push(inside(&path)?);
            output.path = files.last().map(|file| folder.join(file));
        }
        plan.description.caption = self.caption.clone().unwrap_or(plan.description.caption);
        let stem = || Path::new(&files[0]).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let words = job.options.lang.map_or(&ENGLISH, crate::Language::words);
        Ok(Figure {
            name: self.name.clone().unwrap_or_else(stem),
            words,
            command: command_line(&job, &files),
            plan,
            files,
        })
    }
}

/// An output's path with slashes, if it stays within the build's folder.
fn inside(path: &Path) -> Result<String> {
    let parts = path.components().filter(|part| *part != Component::CurDir).map(|part| match part {
        Component::Normal(name) => name.to_str().filter(|name| !name.ends_with(':')),
        _ => None,
    });
    let parts: Option<Vec<_>> = parts.collect();
    let leaves = || {
        refuse!("the output {} is not inside the build's folder", path.display(); "use a relative path without ..").about("output")
    };
    Ok(parts.filter(|parts| !parts.is_empty()).ok_or_else(leaves)?.join("/"))
}

fn command_line(job: &Job, files: &[String]) -> String {
    let mut line = format!("hanoifig {}", job.command.name());
    for (name, text) in job.options.given.iter().filter(|given| given.0 != "output") {
        let mut text = text.clone();
        // A figure takes only as many of the default names as it has pegs.
        if let Some(names) = job
            .options
            .peg_names
            .as_ref()
            .filter(|_| *name == "peg-names" && job.options.inherited.contains(name))
        {
            let pegs = job.options.pegs.as_ref().map_or(3, |pegs| pegs.last() as usize);
            text = names.all()[..pegs.min(names.all().len())].join(",");
        }
        let bare = Flag::named(name)
            .is_ok_and(|flag| flag.value.is_empty() || flag.value.starts_with('[') && text == "true");
        let joint = if text.starts_with('-') { "=" } else { " " };
        line +=
            &if bare { format!(" --{name}") } else { format!(" --{name}{joint}{}", markup::shell(&text)) };
    }
    files.iter().fold(line, |line, file| format!("{line} -o {}", markup::shell(&format!("output/{file}"))))
}
