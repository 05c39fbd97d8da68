//! Every option, declared once for the command line, the manifest and the library.

use std::path::PathBuf;
use std::time::Duration;

use encoding_rs::Encoding;

use super::value::{self, Ranges, choice, whole};
use crate::error::Result;
use crate::figure::Coloring;
use crate::hanoi::PegNames;
use crate::notation::Pattern;
use crate::numbers::Numbers;
use crate::scene::Length;
use crate::style::{Language, Rate, Theme};
use crate::table::TextFormat;

/// The description of an option, from which a front end can build its flags and its help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// The long flag without its dashes, which is also the manifest's key.
    pub name: &'static str,
    /// The short flag, if it has one.
    pub short: Option<char>,
    /// What help calls its value. It is empty for a switch, in brackets if the value may be left
    /// out, and ends in `...` if the option may be repeated.
    pub value: &'static str,
    /// One line on what it does.
    pub help: &'static str,
}

macro_rules! options {
    ($($field:ident: $type:ty = $name:literal $(/ $short:literal)?, $value:literal, $parse:expr, $help:literal;)*) => {
        /// What was given. An option that was not is `None`.
        #[derive(Debug, Clone, Default)]
        pub(crate) struct Options {
            $(pub $field: Option<$type>,)*
            /// Each option's name and text, in the order given.
            pub given: Vec<(&'static str, String)>,
            /// The options that came from a manifest's defaults.
            pub inherited: Vec<&'static str>,
        }

        pub(super) static FLAGS: &[Flag] = &[$(
            Flag { name: $name, short: [$(Some($short),)? None][0], value: $value, help: $help },
        )*];

        impl Options {
            fn store(&mut self, name: &str, text: &str) -> Result<()> {
                match name {
                    $($name => self.$field = Some(Reads::read($parse, text, self.$field.take())?),)*
                    _ => {}
                }
                Ok(())
            }

            pub fn unset(&mut self, name: &str) {
                match name {
                    $($name => self.$field = None,)*
                    _ => {}
                }
                self.given.retain(|given| given.0 != name);
            }
        }
    };
}

/// How an option takes a value: in place of the last, or in addition.
trait Reads<T> {
    fn read(self, text: &str, before: Option<T>) -> Result<T>;
}

impl<T, F: Fn(&str) -> Result<T>> Reads<T> for F {
    fn read(self, text: &str, _: Option<T>) -> Result<T> {
        self(text)
    }
}

struct Paths;

impl Reads<Vec<PathBuf>> for Paths {
    fn read(self, text: &str, before: Option<Vec<PathBuf>>) -> Result<Vec<PathBuf>> {
        let mut paths = before.unwrap_or_default();
        paths.push(value::path(text)?);
        Ok(paths)
    }
}

fn theme(text: &str) -> Result<Theme> {
    choice(text, Theme::ALL.map(|theme| (theme.name(), theme)))
}

fn language(text: &str) -> Result<Language> {
    choice(text, Language::ALL.map(|language| (language.words().tag, language)))
}

fn coloring(text: &str) -> Result<Coloring> {
    choice(text, [("size", Coloring::Size), ("block", Coloring::Block)])
}

fn text_format(text: &str) -> Result<TextFormat> {
    use TextFormat::{Csv, Json, Latex, Markdown, Text, Typst};
    choice(
        text,
        [
            ("text", Text),
            ("csv", Csv),
            ("json", Json),
            ("markdown", Markdown),
            ("latex", Latex),
            ("typst", Typst),
        ],
    )
}

options! {
    pegs: Numbers = "pegs" / 'p', "N", value::numbers, "Pegs; charts, tables and races take a list such as 3,4";
    disks: Numbers = "disks" / 'n', "N", value::numbers, "Disks; charts and tables take lists and ranges such as 1..64";
    from: String = "from", "PEG", value::text, "The start peg, by name [default: the first, or a move list's own]";
    to: String = "to", "PEG", value::text, "The goal peg, by name [default: the last, or a move list's own]";
    peg_names: PegNames = "peg-names", "NAMES", value::peg_names, "Peg labels, such as 甲,乙,丙 [default: A,B,C,..., or a move list's own]";
    split: u32 = "split", "K", whole::<0, 100_000>, "Park K disks at the top level, best or not [default: the smallest best split]";
    input: PathBuf = "input" / 'i', "FILE", value::path, "Take the moves from a file, or - for standard input";
    files: Vec<PathBuf> = "files", "FILE...", Paths, "Move lists to judge, or - for standard input";
    pattern: Pattern = "pattern", "PATTERN", Pattern::parse, "How to read a move list, such as '{disk}: {to} <- {from}'";
    encoding: &'static Encoding = "encoding", "LABEL", value::encoding, "Of move lists without a byte-order mark: gbk, big5, shift_jis, ... [default: utf-8]";
    steps: Ranges = "steps", "STEPS", value::ranges, "Steps such as 0,9,24..end; step s is the board after move s [default: all]";
    levels: Numbers = "levels", "LEVELS", value::numbers, "Snowflake levels, such as 0..3";
    output: Vec<PathBuf> = "output" / 'o', "PATH...", Paths, "Where to write; the extension chooses the format";
    format: TextFormat = "format", "FORMAT", text_format, "Of text on standard output: text, csv or json; for tables also markdown, latex or typst";
    width: Length = "width", "SIZE", value::length, "150mm, 12cm, 4.8in, 340pt or pixels [default: stills 150mm, moving pictures 960px]";
    height: Length = "height", "SIZE", value::length, "Like --width [default: fits the content]";
    dpi: f64 = "dpi", "N", value::dpi, "Pixels per inch of a physical size [default: 300]";
    theme: Theme = "theme", "THEME", theme, "light, dark or print (black, white and grey) [default: light]";
    lang: Language = "lang", "LANG", language, "en, zh-Hans or zh-Hant [default: en]";
    title: String = "title", "TEXT", value::text, "A title above the figure";
    font: PathBuf = "font", "FILE", value::path, "A TTF, OTF or TTC font; the embedded fonts fill its gaps";
    font_size: f32 = "font-size", "SIZE", value::font_size, "The size of ordinary text [default: 9pt]";
    transparent: bool = "transparent", "", value::switch, "Leave a still's background unpainted";
    color_by: Coloring = "color-by", "HOW", coloring, "size or block [default: size; block above 16 disks on 4 or more pegs]";
    shadows: bool = "shadows", "", value::switch, "Soft shadows under disks, in raster outputs";
    columns: u32 = "columns", "N", whole::<1, 256>, "Panels in a row [default: fits the width]";
    blank: Option<Ranges> = "blank", "[STEPS]", value::blank, "Leave panels empty for a student; alone, all but the first and last";
    depth: u32 = "depth", "N", whole::<0, 128>, "Fold calls deeper than this [default: folds until it fits]";
    highlight_new: bool = "highlight-new", "", value::switch, "Mark each level's new triangles";
    measures: bool = "measures", "", value::switch, "Print edges, perimeter and area under each level";
    explain: bool = "explain", "", value::switch, "Add the sum of runs, the best splits, the time and whether the count is proved";
    rate: Rate = "rate", "N", value::rate, "Moves a second, for times [default: 1]";
    figures: PathBuf = "figures", "DIR", value::path, "Save a storyboard of each faulty or wasteful list in this folder";
    frames_per_move: u32 = "frames-per-move", "N", whole::<1, 10_000>, "Pictures for each move or level [default: 12; for frames, 1]";
    fps: f64 = "fps", "N", value::fps, "Pictures a second, at most 50 in a GIF [default: 25]";
    hold: Duration = "hold", "TIME", value::duration, "Pause on the first and last picture, and a third of it between phases [default: 1.5s]";
    duration: Duration = "duration", "TIME", value::duration, "Fit the whole run into this time, such as 20s, skipping steps if it must";
    plays: u32 = "plays", "N", whole::<1, 65_535>, "Play a GIF this many times in all [default: for ever]";
    max_frames: u32 = "max-frames", "N", whole::<1, { u32::MAX }>, "Refuse more frames than this [default: 100000]";
}

impl Options {
    pub fn set(&mut self, flag: &'static Flag, text: &str) -> Result<()> {
        if !flag.value.ends_with("...") {
            self.unset(flag.name);
        }
        // A switch that is turned off is one that was not given.
        if !flag.value.is_empty() && !flag.value.starts_with('[')
            || !text.trim().eq_ignore_ascii_case("false")
        {
            self.store(flag.name, text)
                .map_err(|error| error.within(format_args!("--{}", flag.name)).about(flag.name).in_flags())?;
            self.given.push((flag.name, text.into()));
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|given| given.0 == name)
    }
}

impl crate::error::Named for &'static str {
    fn name(self) -> &'static str {
        self
    }
}
