//! The values that options take, from the text that users type.

use std::time::Duration;

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use crate::digits::grouped;
use crate::error::{Result, refuse};
use crate::hanoi::PegNames;
use crate::numbers::Numbers;
use crate::scene::Length;
use crate::style::Rate;

/// The largest side of a PDF page.
const MOST_POINTS: f64 = 14_400.0;

/// Numbers and ranges as typed. `None` stands for `end`, which only a run can give a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ranges(pub Vec<[Option<u128>; 2]>);

impl Ranges {
    /// The steps chosen from a run that ends at `end`.
    pub fn steps(&self, end: u128) -> Result<Numbers> {
        let ranges: Vec<_> =
            self.0.iter().map(|range| (range[0].unwrap_or(end), range[1].unwrap_or(end))).collect();
        match ranges.iter().flat_map(|range| [range.0, range.1]).find(|&step| step > end) {
            Some(step) => Err(
                refuse!("there is no step {}: the last is {}", grouped(step), grouped(end); "write `end` for the last step"),
            ),
            None => Ok(Numbers::new(ranges)),
        }
    }
}

/// Full-width forms and capitals made plain.
fn plain(text: &str) -> String {
    text.trim().nfkc().collect::<String>().to_lowercase()
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '，', '、']).map(str::trim)
}

pub(super) fn ranges(text: &str) -> Result<Ranges> {
    const HINT: &str = "write whole numbers and ranges, such as 3, 3,4 or 1..64";
    let bound = |word: &str| {
        match word.trim() {
        "end" => Ok(None),
        digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(refuse!("{:?} is not a whole number of zero or more, or a range of them", text; "{HINT}"))
        }
        digits => digits.parse().map(Some).map_err(|_| refuse!("{digits} is past every limit: the longest run has 2¹²⁸ − 1 steps"; "use a smaller number")),
    }
    };
    let range = |item: &str| {
        let (first, last) = item.split_once("..=").or(item.split_once("..")).unwrap_or((item, item));
        match [bound(first)?, bound(last)?] {
            [low, Some(high)] if low.is_none_or(|low| low > high) => {
                Err(refuse!("the range {item} runs backwards"; "write {last}..{first}"))
            }
            // A step typed with thousands separators would otherwise pass for several small ones.
            _ if first.len() == 3 && first.starts_with('0') => Err(
                refuse!("{text:?} has a thousands separator"; "commas part a list, so write the digits alone"),
            ),
            range => Ok(range),
        }
    };
    items(&plain(text)).map(range).collect::<Result<_>>().map(Ranges)
}

pub(super) fn numbers(text: &str) -> Result<Numbers> {
    let closed: Option<Vec<_>> = ranges(text)?.0.into_iter().map(|[first, last]| first.zip(last)).collect();
    closed.map(Numbers::new).ok_or_else(|| refuse!("`end` is only for steps"; "write a number in its place"))
}

/// Steps to leave blank. No text means all but the first and last.
pub(super) fn blank(text: &str) -> Result<Option<Ranges>> {
    if matches!(plain(text).as_str(), "" | "true") { Ok(None) } else { ranges(text).map(Some) }
}

pub(super) fn whole<const LEAST: u32, const MOST: u32>(text: &str) -> Result<u32> {
    let number = plain(text).parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| refuse!("{text:?} is out of range or not a whole number"; "use a number from {LEAST} to {}", grouped(MOST)))
}

/// A number and the unit after it.
fn quantity(text: &str) -> Option<(f64, String)> {
    let text = plain(text);
    let number = text.trim_end_matches(|c: char| c.is_alphabetic());
    let value = number.trim().parse::<f64>().ok().filter(|value| value.is_finite() && *value >= 0.0)?;
    Some((value, text[number.len()..].into()))
}

fn within(text: &str, unit: &str, least: f64, most: f64) -> Result<f64> {
    let value = quantity(text)
        .filter(|(value, given)| (given.is_empty() || given == unit) && (least..=most).contains(value));
    value.map(|found| found.0).ok_or_else(|| refuse!("{text:?} is out of range or not a number"; "use a number from {least} to {}", grouped(most)))
}

pub(super) fn dpi(text: &str) -> Result<f64> {
    within(text, "dpi", 20.0, 10_000.0)
}

pub(super) fn fps(text: &str) -> Result<f64> {
    within(text, "fps", 0.1, 240.0)
}

pub(super) fn font_size(text: &str) -> Result<f32> {
    within(text, "pt", 3.0, 96.0).map(|size| size as f32)
}

pub(super) fn rate(text: &str) -> Result<Rate> {
    let rate = plain(text).parse().ok().and_then(|rate| Rate::new(rate).ok());
    rate.ok_or_else(
        || refuse!("{text:?} is out of range or not a number"; "give moves a second, from 0.000001 to 1e18"),
    )
}

pub(super) fn length(text: &str) -> Result<Length> {
    let malformed = || refuse!("{text:?} is not a size"; "write it like 150mm, 12cm, 4.8in, 340pt or 960px");
    let (value, unit) = quantity(text).ok_or_else(malformed)?;
    let points = match unit.as_str() {
        "" | "px" if value.fract() != 0.0 => return Err(malformed()),
        "" | "px" if value < 64.0 => {
            return Err(
                refuse!("{value} pixels are too few to draw in"; "use 64 or more, or add a unit, as in 60mm"),
            );
        }
        "" | "px" => {
            return crate::limits::RASTER_SIDE.check(value as u64).map(|()| Length::Pixels(value as u32));
        }
        "mm" => value * 72.0 / 25.4,
        "cm" => value * 72.0 / 2.54,
        "in" => value * 72.0,
        "pt" => value,
        _ => return Err(malformed()),
    };
    if !(18.0..=MOST_POINTS).contains(&points) {
        return Err(
            refuse!("{text} is too {} to draw", if points < 18.0 { "small" } else { "large" }; "use a size such as 150mm; the limit is 5080mm"),
        );
    }
    Ok(Length::Points(points))
}

pub(super) fn duration(text: &str) -> Result<Duration> {
    let seconds = quantity(text).and_then(|(value, unit)| match unit.as_str() {
        "ms" => Some(value / 1000.0),
        "" | "s" | "sec" => Some(value),
        "m" | "min" => Some(value * 60.0),
        "h" => Some(value * 3600.0),
        _ => None,
    });
    let duration = seconds
        .filter(|&seconds| seconds <= 86_400.0)
        .map(|seconds| Duration::from_micros((seconds * 1e6).round() as u64));
    duration.ok_or_else(
        || refuse!("{text:?} is not a time of up to 24 hours"; "write it like 1.5s, 500ms or 2min"),
    )
}

pub(super) fn switch(text: &str) -> Result<bool> {
    choice(text, [("true", true), ("false", false)])
}

pub(super) fn choice<T>(text: &str, choices: impl IntoIterator<Item = (&'static str, T)>) -> Result<T> {
    let (wanted, mut names) = (plain(text).replace('_', "-"), Vec::new());
    for (name, value) in choices {
        if name.eq_ignore_ascii_case(&wanted) {
            return Ok(value);
        }
        names.push(name);
    }
    Err(refuse!("{text:?} is not one of the choices"; "use one of {}", names.join(", ")))
}

/// Text to be drawn. Accents that were typed apart are joined, as the fonts have them.
pub(super) fn text(text: &str) -> Result<String> {
    crate::limits::TEXT_CHARACTERS.check(text.chars().count())?;
    Ok(text.replace("\r\n", "\n").nfc().collect())
}

pub(super) fn peg_names(list: &str) -> Result<PegNames> {
    PegNames::new(items(&text(list)?).map(String::from))
}

pub(super) fn path(text: &str) -> Result<std::path::PathBuf> {
    if text.is_empty() || text.contains(char::is_control) {
        return Err(
            refuse!("{text:?} is not a path"; "name a file; in a manifest, part its folders with / and not \\"),
        );
    }
    Ok(text.into())
}

pub(super) fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| refuse!("{label:?} is not a known encoding"; "use a label such as utf-8, gbk, big5, shift_jis or windows-1252"))
}
