//! Verdicts on many lists, as text, CSV or JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Judgement, Verdict};
use crate::digits::grouped;
use crate::error::{Arg, Error, Result, Warning, warning};
use crate::hanoi::{Waste, is_proved, least};
use crate::markup;
use crate::style::ENGLISH;
use crate::table::{Cell, Column, Table, TextFormat};

/// Each key of CSV and JSON, and its heading if the text's table has it too.
const COLUMNS: [(&str, Option<&str>); 17] = [
    ("file", Some("File")),
    ("verdict", Some("Verdict")),
    ("pegs", Some("Pegs")),
    ("disks", Some("Disks")),
    ("moves", Some("Moves")),
    ("best", Some("Best")),
    ("proved", None),
    ("from", Some("From")),
    ("to", Some("To")),
    ("first_illegal_move", Some("Illegal")),
    ("first_wasted_move", Some("Wasted")),
    ("wasted_checked", None),
    ("inferred", None),
    ("skipped_lines", None),
    ("notation", None),
    ("line", None),
    ("message", None),
];

/// What is kept of one file, so that a class's lists need not be in memory together.
pub(crate) struct Report {
    fields: Value,
    /// The verdict in a word or two, and what a reader should know besides.
    verdict: &'static str,
    notes: Vec<String>,
}

impl Report {
    pub fn unreadable(file: &str, error: &Error) -> Self {
        let place = error.line().map(|line| format!("line {line}: ")).unwrap_or_default();
        let fields = json!({"file": file, "verdict": "unreadable", "line": error.line(), "message": error.to_string()});
        Self { fields, verdict: "unreadable", notes: vec![format!("{place}{error}")] }
    }

    pub fn judged(file: &str, judgement: &Judgement) -> Self {
        let (run, listing, inferred) =
            (&judgement.played.run, &judgement.played.listing, &judgement.played.inferred);
        let (puzzle, proved) = (run.puzzle, is_proved(run.puzzle.pegs));
        let (key, verdict) = match judgement.verdict {
            Verdict::Optimal => ("optimal", if proved { "optimal" } else { "best known" }),
            Verdict::Solved => ("solved", "solved"),
            Verdict::Incomplete => ("incomplete", "incomplete"),
            Verdict::Illegal => ("illegal", "illegal"),
        };
        let fault = judgement
            .first_fault(&ENGLISH)
            .map(|(number, message)| (listing.line_of(number), markup::terminal(&message)));
        let mut notes: Vec<_> =
            fault.iter().map(|(line, message)| format!("line {line}: {message}")).collect();
        if judgement.waste == Some(Waste::Unknown) && judgement.verdict != Verdict::Optimal {
            notes.push("The first wasted move was not computed: the puzzle has more than 2²⁴ states.".into());
        }
        notes.push(format!("Read as: {}", listing.notation));
        notes.extend((!inferred.is_empty()).then(|| format!("Inferred: {}.", inferred.join(", "))));
        notes.extend((listing.skipped_lines > 0).then(|| {
            format!("Lines with text but no move, passed over: {}.", grouped(listing.skipped_lines))
        }));
        let fields = json!({
            "file": file,
            "verdict": key,
            "pegs": puzzle.pegs,
            "disks": puzzle.disks,
            "moves": listing.len(),
            "best": least(puzzle.pegs, puzzle.disks).to_string(),
            "proved": proved,
            "from": &run.names[puzzle.from],
            "to": &run.names[puzzle.to],
            "first_illegal_move": run.fault().map(|_| run.end() as u64),
            "first_wasted_move": judgement.first_wasted(),
            "wasted_checked": judgement.waste.map(|waste| waste != Waste::Unknown),
            "inferred": inferred,
            "skipped_lines": listing.skipped_lines,
            "notation": listing.notation,
            "line": fault.as_ref().map(|fault| fault.0),
            "message": fault.map(|fault| fault.1),
        });
        Self { fields, verdict, notes }
    }

    fn cell(&self, key: &str) -> Cell {
        let shown = match (key, &self.fields[key]) {
            ("verdict", _) => self.verdict.into(),
            (_, Value::Number(number)) => grouped(number),
            ("best", Value::String(digits)) => grouped(digits),
            (_, value) => value.as_str().unwrap_or_default().into(),
        };
        Cell::new(shown, self.fields[key].clone())
    }
}

pub(crate) fn write(reports: &[Report], format: TextFormat) -> Result<String> {
    let column = |&(key, title): &(&str, Option<&str>)| Column {
        key: key.into(),
        title: title.map(String::from),
        numeric: !["file", "verdict", "from", "to"].contains(&key),
    };
    let table = Table {
        columns: COLUMNS.iter().map(column).collect(),
        rows: reports.len(),
        row: Box::new(|row| COLUMNS.iter().map(|(key, _)| reports[row].cell(key)).collect()),
        note: reports
            .iter()
            .any(|report| report.fields["proved"] == false)
            .then(|| ENGLISH.best_known.into()),
        caption: String::new(),
    };
    let mut text = table.write(format)?;
    for report in reports.iter().filter(|_| format == TextFormat::Text) {
        text += &format!("\n{}: {}\n", markup::terminal(&report.cell("file").shown), report.verdict);
        text.extend(report.notes.iter().map(|note| format!("  {}\n", markup::terminal(note))));
    }
    Ok(text)
}

/// A warning when the lists are not all for one puzzle, since a list that was cut off can pass for
/// a whole solution of a smaller one.
pub(crate) fn mixed_puzzles(reports: &[Report]) -> Option<Warning> {
    let mut puzzles: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for fields in reports.iter().map(|report| &report.fields) {
        if let Some(puzzle) = fields["disks"].as_u64().zip(fields["pegs"].as_u64()) {
            puzzles.entry(puzzle).or_default().push(fields["file"].as_str().unwrap_or_default());
        }
    }
    let each = puzzles.iter().map(|(&(disks, pegs), files)| {
        let whose =
            if let [only] = files[..] { markup::terminal(only) } else { format!("{} files", files.len()) };
        format!("{} on {} in {whose}", ENGLISH.disks(disks as usize), ENGLISH.pegs(pegs as usize))
    });
    let each = each.collect::<Vec<_>>().join("; ");
    (puzzles.len() > 1).then(|| {
        warning!(
            "the lists are for different puzzles ({each}), and one that was cut off can pass for a smaller puzzle";
            "give {} and {} if they should agree", Arg::Disks, Arg::Pegs
        )
    })
}
