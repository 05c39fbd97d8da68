//! Options with their values, each of which knows where it came from.

use std::ffi::OsString;

use super::option::Value;
use super::{FlagKind, Key};
use crate::error::{Error, Named, Result};

/// How firmly a setting was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Layer {
    /// For this very figure: a flag, a key of its own or [`Job::set`](crate::Job::set).
    #[default]
    Own,
    /// For every figure that can take it.
    Default,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Origin {
    pub layer: Layer,
    /// Its line, if it is from a file.
    pub line: Option<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Setting {
    pub key: Key,
    /// What was typed, or the items of an array.
    pub items: Vec<OsString>,
    pub origin: Origin,
    /// A switch that is turned off has none, but still hides the layers below it.
    value: Option<Value>,
}

impl Setting {
    pub fn new(key: Key, items: Vec<OsString>, origin: Origin) -> Result<Self> {
        let is_off = match (key.flag().kind, items.as_slice()) {
            (FlagKind::Switch | FlagKind::SwitchOrText, [word]) => {
                word.to_string_lossy().trim().eq_ignore_ascii_case("false")
            }
            _ => false,
        };
        if is_off {
            return Ok(Self { key, items, origin, value: None });
        }
        let value = key.parse(&items).map_err(|error| error.within(key).about(key).in_flags())?;
        Ok(Self { key, items, origin, value: Some(value) })
    }
}

/// Settings in the order in which they were given. Each option has a method that gives its value.
#[derive(Debug, Clone, Default)]
pub(crate) struct Settings(Vec<Setting>);

impl Settings {
    /// Adds a setting, in place of any other of its option unless that is repeatable.
    pub fn set(&mut self, setting: Setting) {
        if !setting.key.flag().repeatable {
            self.remove(setting.key);
        }
        self.0.push(setting);
    }

    pub fn extend(&mut self, settings: Vec<Setting>) {
        settings.into_iter().for_each(|setting| self.set(setting));
    }

    pub fn remove(&mut self, key: Key) {
        self.0.retain(|setting| setting.key != key);
    }

    /// These settings, after those of a lower layer that `reaches` lets through and these do not hide.
    pub fn over(self, lower: &Self, reaches: impl Fn(Key) -> bool) -> Self {
        let shows = |setting: &&Setting| reaches(setting.key) && self.find(setting.key).is_none();
        let mut all: Vec<_> = lower.0.iter().filter(shows).cloned().collect();
        all.extend(self.0);
        Self(all)
    }

    /// The settings that are in force.
    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.0.iter().filter(|setting| setting.value.is_some())
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().filter_map(|setting| setting.value.as_ref())
    }

    fn find(&self, key: Key) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key == key)
    }

    /// Where an option came from, if it is in force.
    pub fn origin(&self, key: Key) -> Option<Origin> {
        self.iter().find(|setting| setting.key == key).map(|setting| setting.origin)
    }

    pub fn has(&self, key: Key) -> bool {
        self.origin(key).is_some()
    }

    pub fn is_own(&self, key: Key) -> bool {
        self.origin(key).is_some_and(|origin| origin.layer == Layer::Own)
    }

    pub fn is_default(&self, key: Key) -> bool {
        self.origin(key).is_some_and(|origin| origin.layer == Layer::Default)
    }

    /// The settings that an error blames, the likeliest first.
    pub fn blamed<'a>(&'a self, error: &'a Error) -> impl Iterator<Item = &'a Setting> {
        error.blamed().iter().filter_map(|&name| self.iter().find(|setting| setting.key.name() == name))
    }
}
