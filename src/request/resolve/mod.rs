//! Settings turned into a spec. Nothing after this sees an option.

pub(super) mod figures;
mod puzzle;
pub(super) mod texts;

use std::path::Path;

pub(super) use puzzle::USUAL_PEGS;

use super::judging::Class;
use super::{Command, Key, Settings};
use crate::error::Result;
use crate::figure::{Figure, Look, Pace};
use crate::hanoi::Run;
use crate::numbers::Numbers;
use crate::picture::Description;
use crate::scene::{Font, OwnFonts};
use crate::style::{Language, Rate, Words};
use crate::table::Table;
use crate::{host, limits};

/// What a command is to make.
pub(super) struct Spec {
    pub work: Work,
    pub subject: Subject,
}

pub(super) enum Work {
    /// A still, a film, or one of each.
    Figures(Vec<Box<dyn Figure>>),
    Table(Table<'static>),
    /// Text that has one format.
    Text(String, Description),
    Moves(Run, Numbers),
    Verdicts(Class),
}

/// What a figure or a text is about.
#[derive(Default)]
pub(super) struct Subject {
    /// As part of a file name, such as `4-pegs-8-disks`.
    pub name: String,
    /// Why the move list that it shows is illegal.
    pub fault: Option<String>,
}

impl Spec {
    fn figure(figure: impl Figure + 'static, subject: Subject) -> Self {
        Self { work: Work::Figures(vec![Box::new(figure)]), subject }
    }
}

/// Settled settings, read as the values that specs take.
pub(super) struct Resolver<'a> {
    pub command: Command,
    pub settings: &'a Settings,
    /// The folder that relative inputs are in.
    pub base: &'a Path,
}

impl Resolver<'_> {
    pub fn words(&self) -> Words {
        Words::of(self.settings.lang().unwrap_or(Language::English)).clone()
    }

    fn rate(&self) -> Rate {
        self.settings.rate().unwrap_or(Rate::ONE)
    }

    pub fn look(&self) -> Result<Look> {
        let (settings, usual) = (self.settings, Look::new());
        let font = settings.font().map(|path| self.font(&path).map_err(|error| error.about(Key::Font)));
        Ok(Look {
            theme: settings.theme().unwrap_or(usual.theme),
            language: settings.lang().unwrap_or(usual.language),
            typeface: settings.typeface().unwrap_or(usual.typeface),
            fonts: OwnFonts { regular: font.transpose()?, ..usual.fonts },
            font_size: settings.font_size().unwrap_or(usual.font_size),
            shadows: settings.shadows(),
            width: settings.width(),
            height: settings.height(),
            dpi: settings.dpi().unwrap_or(usual.dpi),
            title: settings.title(),
            alt: settings.alt(),
            transparent: settings.transparent(),
        })
    }

    fn font(&self, path: &Path) -> Result<Font> {
        let bytes = host::read(&self.base.join(path), limits::FONT_BYTES)?;
        Font::from_bytes(bytes).map_err(|error| error.within(path.display()))
    }

    fn pace(&self, usual: Pace) -> Pace {
        let settings = self.settings;
        Pace {
            frames_per_move: settings.frames_per_move().unwrap_or(usual.frames_per_move),
            fps: settings.fps().unwrap_or(usual.fps),
            hold: settings.hold(),
            duration: settings.duration(),
            plays: settings.plays(),
            max_frames: settings.max_frames().unwrap_or(usual.max_frames),
        }
    }
}
