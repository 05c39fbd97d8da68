//! The command line that makes one figure of a build again.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use super::Figure;
use crate::error::Named;
use crate::markup;
use crate::numbers::COMMAS;
use crate::request::{FlagKind, Key, Layer, Setting, position_text};

/// A build, as somebody in the manifest's folder sees it.
pub(super) struct Remake {
    /// The manifest's file name.
    pub manifest: String,
    /// The way from there to the build's folder, with slashes.
    folder: String,
}

impl Remake {
    pub fn new(manifest: &Path, folder: &Path) -> Self {
        let way = way_between(manifest.parent().unwrap_or(Path::new("")), folder);
        let way = way.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        Self {
            manifest: manifest.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder: if way.is_empty() { ".".into() } else { way },
        }
    }

    /// The figure's own command or, where flags cannot say it, a build of it alone.
    pub fn command(&self, figure: &Figure) -> String {
        self.in_flags(figure).unwrap_or_else(|| {
            // A name that starts with a dash would pass for a flag.
            let manifest = if self.manifest.starts_with('-') {
                format!("./{}", self.manifest)
            } else {
                self.manifest.clone()
            };
            let (only, output) = (with_value("--only", &figure.name), with_value("-o", &self.folder));
            format!("hanoifig build {} {only} {output}", markup::shell(&manifest))
        })
    }

    fn in_flags(&self, figure: &Figure) -> Option<String> {
        if !figure.has_flags {
            return None;
        }
        let is_flag = |setting: &&Setting| setting.key != Key::Output && setting.origin.layer != Layer::Style;
        let mut words = vec![format!("hanoifig {}", figure.command.name())];
        for setting in figure.plan.settings.iter().filter(is_flag) {
            words.push(as_flag(setting)?);
        }
        words.extend(figure.files.iter().map(|file| with_value("-o", &format!("{}/{file}", self.folder))));
        Some(words.join(" "))
    }
}

fn as_flag(setting: &Setting) -> Option<String> {
    let (key, items) = (setting.key, &setting.items);
    let items: Vec<_> = items.iter().map(|item| item.to_str()).collect::<Option<_>>()?;
    let value = match key {
        Key::Alt => items.join(" "),
        Key::PegNames if items.len() > 1 && items.iter().any(|name| name.contains(COMMAS)) => return None,
        Key::Start | Key::Goal => position_text(&items),
        _ => items.join(","),
    };
    if !markup::survives_in_html(&value) {
        return None;
    }
    let flag = format!("--{}", key.name());
    Some(match key.flag().kind {
        FlagKind::Switch => flag,
        FlagKind::SwitchOrText if value == "true" => flag,
        _ => with_value(&flag, &value),
    })
}

fn with_value(flag: &str, value: &str) -> String {
    // A value that starts with a dash would pass for a flag.
    let joint = if value.starts_with('-') { "=" } else { " " };
    format!("{flag}{joint}{}", markup::shell(value))
}

/// A relative path from one folder to another, which need not exist yet.
fn way_between(from: &Path, to: &Path) -> PathBuf {
    let [from, to] =
        [from, to].map(|path| std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into()));
    if let Ok(within) = to.strip_prefix(&from) {
        return within.into();
    }
    // Going up from a link leads out of the folder that it points to.
    let [from, to] = [from, to].map(|path| without_links(&path));
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return to;
    }
    from.components().skip(shared).map(|_| Component::ParentDir).chain(to.components().skip(shared)).collect()
}

/// An absolute path with the links resolved in as much of it as exists.
fn without_links(path: &Path) -> PathBuf {
    let resolved = |part: &Path| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?));
    path.ancestors().find_map(resolved).unwrap_or(path.into())
}
