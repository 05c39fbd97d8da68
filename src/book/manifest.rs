//! A manifest's figures, each with its own keys laid over the defaults.

use std::path::Path;

use crate::error::{Error, Named, Result, refuse};
use crate::limits;
use crate::request::toml_file::{Field, Node, TomlFile};
use crate::request::{Command, Key, Layer, STANDARD_INPUT, Settings, unknown};

/// The keys that are not flags.
const COMMAND: &str = "command";
const NAME: &str = "name";
const CAPTION: &str = "caption";
const OWN_KEYS: [&str; 3] = [COMMAND, NAME, CAPTION];

/// One `[[figure]]`.
pub(super) struct Entry {
    pub command: Command,
    pub settings: Settings,
    /// With its line.
    pub name: Option<(String, usize)>,
    pub caption: Option<String>,
    /// The line of its heading.
    pub line: usize,
}

impl Entry {
    /// The line of the key that an error blames, or else of the figure.
    pub fn line_of(&self, error: &Error) -> usize {
        self.settings.blamed(error).find_map(|setting| setting.origin.line).unwrap_or(self.line)
    }

    pub fn output_line(&self) -> usize {
        self.settings.origin(Key::Output).and_then(|origin| origin.line).unwrap_or(self.line)
    }
}

#[derive(Default)]
struct Defaults<'a> {
    command: Option<&'a Field>,
    settings: Settings,
}

pub(super) fn open(path: &Path) -> Result<TomlFile> {
    if !path.exists() {
        return Err(
            refuse!("there is no manifest at {}", path.display(); "run `hanoifig init` for a starter, or name another file"),
        );
    }
    TomlFile::read(path, limits::MANIFEST_BYTES)
}

pub(super) fn entries(file: &TomlFile) -> Result<Vec<Entry>> {
    let (mut shared, mut figures) = (Defaults::default(), [].as_slice());
    for field in &file.fields {
        match (field.key.as_str(), &field.node) {
            ("defaults", Node::Table(fields)) => shared = defaults(file, fields)?,
            ("figure", Node::Tables(tables)) => figures = tables,
            (key, _) => {
                let error = refuse!(
                    "unknown or misplaced key `{key}`";
                    "keys belong under [defaults], or under a [[figure]] with two brackets"
                );
                return Err(file.at(field, error));
            }
        }
    }
    if figures.is_empty() {
        return Err(refuse!("{} lists no figure", file.path.display(); "add a [[figure]] with a `command`"));
    }
    figures.iter().map(|(line, fields)| entry(file, *line, fields, &shared)).collect()
}

/// The option that a field sets, unless its key is one of the manifest's own.
fn key_of(file: &TomlFile, field: &Field) -> Result<Option<Key>> {
    match Key::named(&field.key) {
        None if !OWN_KEYS.contains(&field.key.as_str()) => {
            let known = Key::ALL.iter().map(|key| key.name()).chain(OWN_KEYS);
            Err(file.at(field, unknown("key", &field.key, known)))
        }
        key => Ok(key),
    }
}

/// A default is checked even if no figure takes it.
fn defaults<'a>(file: &TomlFile, fields: &'a [Field]) -> Result<Defaults<'a>> {
    let mut defaults = Defaults::default();
    for field in fields {
        match key_of(file, field)? {
            None if field.key == COMMAND => defaults.command = Some(field),
            None | Some(Key::Output | Key::Alt) => {
                return Err(
                    file.at(field, refuse!("`{}` cannot be a default", field.key; "give it for each figure"))
                );
            }
            Some(key) => defaults.settings.extend(file.settings(field, key, Layer::Default)?),
        }
    }
    Ok(defaults)
}

fn entry(file: &TomlFile, line: usize, fields: &[Field], defaults: &Defaults) -> Result<Entry> {
    let keys = fields.iter().map(|field| key_of(file, field)).collect::<Result<Vec<_>>>()?;
    let find = |key: &str| fields.iter().find(|field| field.key == key);
    let text = |field: &Field| file.items(field).map(|items| items.join(" "));
    let Some(named) = find(COMMAND).or(defaults.command) else {
        let error = refuse!("this figure has no `command`"; "add one, such as command = \"storyboard\"");
        return Err(error.at(&file.path, line));
    };
    let command = figure_command(&text(named)?).map_err(|error| file.at(named, error))?;

    let mut own = Settings::default();
    for (field, key) in fields.iter().zip(keys) {
        // Any figure may have alt text, though only a picture has a use for it.
        if key.is_some_and(|key| key != Key::Alt || command.takes(key)) {
            let key = command.key(&field.key).map_err(|error| file.at(field, error))?;
            own.extend(file.settings(field, key, Layer::Own)?);
        }
    }
    let settings = own.over(&defaults.settings, |key| command.takes_default(key));
    let name = find(NAME).map(|field| Ok::<_, Error>((text(field)?, field.line))).transpose()?;
    let entry = Entry { command, settings, name, caption: find(CAPTION).map(text).transpose()?, line };
    check(&entry, &file.path)?;
    Ok(entry)
}

fn figure_command(name: &str) -> Result<Command> {
    match Command::named(name)? {
        command @ (Command::Count | Command::Verify) => Err(
            refuse!("`{}` makes no figure", command.name(); "use `table counts`, or `storyboard` with an `input`"),
        ),
        command => Ok(command),
    }
}

/// Refuses what only a manifest cannot have.
fn check(entry: &Entry, path: &Path) -> Result<()> {
    if entry.settings.input().is_some_and(|input| input == Path::new(STANDARD_INPUT)) {
        let error =
            refuse!("a manifest cannot read standard input"; "save the moves in a file").about(Key::Input);
        let line = entry.line_of(&error);
        return Err(error.at(path, line));
    }
    match &entry.name {
        Some((name, line)) if name.trim().is_empty() || name.contains(char::is_control) => {
            Err(refuse!("a name is one line of text"; "use one such as seven-moves").at(path, *line))
        }
        _ => Ok(()),
    }
}
