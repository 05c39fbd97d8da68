//! The formats of outputs, by file extension.

use std::path::Path;

use super::Command;
use crate::error::{Result, refuse};
use crate::table::TextFormat::{self, Csv, Json, Latex, Markdown, Typst};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Svg,
    Pdf,
    Eps,
    Gif,
    Mp4,
    /// A folder with a PNG for each frame.
    Folder,
    /// A PDF with a page for each frame.
    Pages,
    Html,
    Text(TextFormat),
}

use Format::{Eps, Folder, Gif, Html, Mp4, Pages, Pdf, Png, Svg, Text};

impl Format {
    pub const STILLS: &[Self] = &[Png, Svg, Pdf, Eps];
    pub const FILMS: &[Self] = &[Gif, Mp4];
    pub const STILLS_OR_FILMS: &[Self] = &[Png, Svg, Pdf, Eps, Gif, Mp4];
    pub const FRAMES: &[Self] = &[Folder, Pages];
    pub const PAGES: &[Self] = &[Html];
    pub const PLAIN: &[Self] = &[Text(TextFormat::Text)];
    pub const LISTS: &[Self] = &[Text(TextFormat::Text), Text(Csv), Text(Json)];
    pub const TABLES: &[Self] =
        &[Text(TextFormat::Text), Text(Csv), Text(Json), Text(Markdown), Text(Latex), Text(Typst)];

    pub fn extension(self) -> &'static str {
        match self {
            Png => "png",
            Svg => "svg",
            Pdf | Pages => "pdf",
            Eps => "eps",
            Gif => "gif",
            Mp4 => "mp4",
            Folder => "",
            Html => "html",
            Text(TextFormat::Text) => "txt",
            Text(Csv) => "csv",
            Text(Json) => "json",
            Text(Markdown) => "md",
            Text(Latex) => "tex",
            Text(Typst) => "typ",
        }
    }

    /// How text is written in this format: as it is, unless the format says otherwise.
    pub fn text(self) -> TextFormat {
        if let Text(format) = self { format } else { TextFormat::Text }
    }

    pub fn is_moving(self) -> bool {
        matches!(self, Gif | Mp4 | Folder | Pages)
    }

    pub fn is_raster(self) -> bool {
        matches!(self, Png | Gif | Mp4 | Folder)
    }

    /// The format in which a command writes to a path.
    pub fn of(path: &Path, command: Command) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let formats = command.formats();
        // A folder's name may have a dot in it, but one that looks like a picture's is a mistake.
        let is_file = Self::STILLS_OR_FILMS.iter().any(|format| format.extension() == extension);
        let slashed = path.to_string_lossy().ends_with(std::path::is_separator);
        let found = formats.iter().find(|&&format| {
            if format == Folder { !is_file } else { format.extension() == extension && !slashed }
        });
        found.copied().ok_or_else(|| {
            let name = |format: &Self| {
                if *format == Folder { "a folder".into() } else { format!("a .{} file", format.extension()) }
            };
            let choices = formats.iter().map(name).collect::<Vec<_>>().join(", or ");
            refuse!("`{}` cannot write {}", command.name(), path.display(); "name {choices}").about("output")
        })
    }
}
