//! A table as aligned text, CSV, JSON, Markdown, LaTeX or Typst.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::{Cell, Column, Table};
use crate::error::Result;
use crate::{limits, markup};

/// How many rows, evenly spread, tell how large a table will be.
const SAMPLE: usize = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextFormat {
    Text,
    Csv,
    Json,
    Markdown,
    Latex,
    Typst,
}

impl TextFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Markdown => "md",
            Self::Latex => "tex",
            Self::Typst => "typ",
        }
    }
}

/// One line of CSV, with no cell that a spreadsheet would run.
pub(crate) fn csv_row<S: AsRef<str>>(cells: impl IntoIterator<Item = S>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    let safe = cells.into_iter().map(|cell| markup::spreadsheet(cell.as_ref()).into_owned());
    writer.write_record(safe).expect("memory takes any record");
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any record")).into_owned()
}

fn csv_cell(data: &Value) -> String {
    match data {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(csv_cell).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

impl Table<'_> {
    pub fn write(&self, format: TextFormat) -> Result<String> {
        if self.rows > SAMPLE {
            let sample: Vec<_> = (0..SAMPLE).map(|i| i * (self.rows - 1) / (SAMPLE - 1)).collect();
            let bytes =
                self.write_rows(format, sample.iter().copied())?.len() - self.write_rows(format, 0..0)?.len();
            // A little under the estimate, so that a table just within the limit is not refused.
            limits::TABLE_BYTES.check(bytes as u64 * self.rows as u64 / SAMPLE as u64 / 100 * 97)?;
        }
        self.write_rows(format, 0..self.rows)
    }

    fn write_rows(&self, format: TextFormat, rows: impl Iterator<Item = usize> + Clone) -> Result<String> {
        let shown: Vec<_> = self.columns.iter().filter(|column| column.title.is_some()).collect();
        let titles: Vec<_> = shown.iter().filter_map(|column| column.title.clone()).collect();
        let mut widths: Vec<_> = titles.iter().map(|title| title.width()).collect();
        if format == TextFormat::Text {
            for row in rows.clone() {
                for (width, cell) in widths.iter_mut().zip(self.for_readers((self.row)(row))) {
                    *width = cell.width().max(*width);
                }
            }
        }
        let layout = Layout { format, shown, widths };
        let mut text = match format {
            TextFormat::Csv => csv_row(self.columns.iter().map(|column| &column.key)),
            TextFormat::Json => "[".into(),
            _ => layout.head(&titles),
        };
        for (i, row) in rows.enumerate() {
            let cells = (self.row)(row);
            text += &match format {
                TextFormat::Csv => csv_row(cells.iter().map(|cell| csv_cell(&cell.data))),
                TextFormat::Json => {
                    let pair = |(column, cell): (&Column, &Cell)| {
                        format!("{}: {}", Value::from(column.key.as_str()), cell.data)
                    };
                    let pairs: Vec<_> = self.columns.iter().zip(&cells).map(pair).collect();
                    format!("{}\n  {{{}}}", if i == 0 { "" } else { "," }, pairs.join(", "))
                }
                _ => layout.line(&self.for_readers(cells)),
            };
            limits::TABLE_BYTES.check(text.len())?;
        }
        Ok(text + &layout.foot(self.note.as_deref()))
    }

    fn for_readers(&self, cells: Vec<Cell>) -> Vec<String> {
        let shown = self.columns.iter().zip(cells).filter(|(column, _)| column.title.is_some());
        shown.map(|(_, cell)| cell.shown).collect()
    }
}

/// The formats that people read.
struct Layout<'a> {
    format: TextFormat,
    shown: Vec<&'a Column>,
    widths: Vec<usize>,
}

impl Layout<'_> {
    fn alignments(&self, right: &str, left: &str, between: &str) -> String {
        self.shown
            .iter()
            .map(|column| if column.numeric { right } else { left })
            .collect::<Vec<_>>()
            .join(between)
    }

    fn head(&self, titles: &[String]) -> String {
        let line = self.line(titles);
        match self.format {
            TextFormat::Markdown => format!("{line}|{}|\n", self.alignments("--:", ":--", "|")),
            TextFormat::Latex => format!(
                "% Needs \\usepackage{{booktabs}}\n\\begin{{tabular}}{{{}}}\n\\toprule\n{line}\\midrule\n",
                self.alignments("r", "l", "")
            ),
            TextFormat::Typst => format!(
                "#table(\n  columns: {},\n  align: ({},),\n  stroke: none,\n  table.hline(stroke: 0.8pt),\n  table.header({}),\n  table.hline(stroke: 0.5pt),\n",
                titles.len(),
                self.alignments("right", "left", ", "),
                line.trim()
            ),
            _ => line + &self.line(&self.widths.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>()),
        }
    }

    fn line(&self, cells: &[String]) -> String {
        let escaped = |escape: fn(&str) -> String, between| {
            cells.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(between)
        };
        match self.format {
            TextFormat::Markdown => format!("| {} |\n", escaped(markup::markdown, " | ")),
            TextFormat::Latex => format!("{} \\\\\n", escaped(markup::latex, " & ")),
            TextFormat::Typst => format!("  [{}],\n", escaped(markup::typst, "], [")),
            _ => {
                let padded =
                    cells.iter().zip(&self.shown).zip(&self.widths).map(|((cell, column), width)| {
                        let (cell, pad) =
                            (markup::terminal(cell), " ".repeat(width.saturating_sub(cell.width())));
                        if column.numeric { pad + &cell } else { cell + &pad }
                    });
                padded.collect::<Vec<_>>().join("  ").trim_end().to_string() + "\n"
            }
        }
    }

    fn foot(&self, note: Option<&str>) -> String {
        let (end, note) = match self.format {
            TextFormat::Csv => ("", None),
            TextFormat::Json => ("\n]\n", None),
            TextFormat::Text => ("", note.map(|note| format!("\n{note}\n"))),
            TextFormat::Markdown => ("", note.map(|note| format!("\n{}\n", markup::markdown(note)))),
            TextFormat::Latex => (
                "\\bottomrule\n\\end{tabular}\n",
                note.map(|note| format!("\\par\\smallskip{{\\footnotesize {}\\par}}\n", markup::latex(note))),
            ),
            TextFormat::Typst => (
                "  table.hline(stroke: 0.8pt),\n)\n",
                note.map(|note| format!("#text(size: 0.85em)[{}]\n", markup::typst(note))),
            ),
        };
        end.to_string() + &note.unwrap_or_default()
    }
}
