//! A film as one SVG. Each piece is drawn once, and a style sheet moves it from frame to frame, so
//! the film plays inside `<img>` and stands at its first frame for a reader who has asked for less
//! motion.

use std::collections::hash_map::{Entry, HashMap};
use std::io::Write;

use super::svg::{self, SvgWriter};
use super::{Tick, decimal};
use crate::error::Result;
use crate::limits;
use crate::scene::{Film, Page, SharedKey, Vec2};

/// One element, which shows one drawing.
struct Track {
    key: SharedKey,
    /// Its place in the drawing order.
    order: usize,
    /// The frames at which it moves, comes or goes, each with its place if it is shown.
    changes: Vec<(usize, Option<Vec2>)>,
}

impl Track {
    fn show(&mut self, frame: usize, at: Option<Vec2>) {
        match self.changes.last() {
            None if frame > 0 => self.changes.extend([(0, None), (frame, at)]),
            Some(last) if last.1 == at => {}
            _ => self.changes.push((frame, at)),
        }
    }
}

/// Elements cannot change their order, so a piece that comes at another turn gets another track.
fn tracks(film: &dyn Film, page: &Page, tick: Tick) -> Result<Vec<Track>> {
    let (mut tracks, mut by_key) = (Vec::<Track>::new(), HashMap::<SharedKey, Vec<usize>>::new());
    let mut shown_before = Vec::new();
    for frame in 0..film.frames() {
        let (mut shown, mut next) = (Vec::new(), 0);
        for (key, at) in film.pieces(frame) {
            let same = by_key.entry(key.clone()).or_default();
            let later = same
                .iter()
                .copied()
                .filter(|&track| tracks[track].order >= next);
            let track = later
                .min_by_key(|&track| tracks[track].order)
                .unwrap_or_else(|| {
                    tracks
                        .iter_mut()
                        .filter(|track| track.order >= next)
                        .for_each(|track| track.order += 1);
                    tracks.push(Track {
                        key,
                        order: next,
                        changes: Vec::new(),
                    });
                    same.push(tracks.len() - 1);
                    tracks.len() - 1
                });
            tracks[track].show(frame, Some(page.snap(at)));
            next = tracks[track].order + 1;
            shown.push(track);
        }
        shown.sort_unstable();
        for gone in shown_before
            .into_iter()
            .filter(|track| shown.binary_search(track).is_err())
        {
            tracks[gone].show(frame, None);
        }
        shown_before = shown;
        tick(1)?;
    }
    tracks.sort_by_key(|track| track.order);
    Ok(tracks)
}

fn transform(at: Option<Vec2>, unit: &str) -> String {
    let rounded = |length: f64| decimal((length * 10.0).round() / 10.0);
    at.map_or("scale(0)".into(), |at| {
        format!("translate({}{unit},{}{unit})", rounded(at.x), rounded(at.y))
    })
}

/// A power of ten such that a percentage of the film's length, rounded to one part in it, is right
/// to a tenth of the shortest frame. A long hold makes that frame a very small part of the whole.
fn precision(film: &dyn Film) -> f64 {
    let shortest = (0..film.frames())
        .map(|frame| film.time(frame + 1) - film.time(frame))
        .min()
        .unwrap_or_default();
    let percent = 100.0 * shortest.div_duration_f64(film.time(film.frames()));
    10f64.powf((10.0 / percent).log10().ceil().max(0.0))
}

/// A track's keyframes. Those that are alike share a rule.
fn keyframes(film: &dyn Film, track: &Track, precision: f64) -> String {
    let length = film.time(film.frames()).as_secs_f64();
    let (mut rules, mut known) = (Vec::<(String, Vec<String>)>::new(), HashMap::new());
    let end = track.changes.last().map(|last| (film.frames(), last.1));
    for (frame, at) in track.changes.iter().copied().chain(end) {
        let percent =
            (film.time(frame).as_secs_f64() / length * 100.0 * precision).round() / precision;
        let rule = *known
            .entry(transform(at, "px"))
            .or_insert_with_key(|transform| {
                rules.push((transform.clone(), Vec::new()));
                rules.len() - 1
            });
        rules[rule].1.push(format!("{percent}%"));
    }
    rules
        .iter()
        .map(|(transform, times)| format!("{}{{transform:{transform}}}", times.join(",")))
        .collect()
}

/// Writes a film that plays `plays` times, or for ever.
pub(crate) fn write(
    film: &dyn Film,
    page: &Page,
    plays: Option<u16>,
    out: &mut dyn Write,
    tick: Tick,
) -> Result<()> {
    let (mut writer, tracks) = (SvgWriter::new(page, true), tracks(film, page, tick)?);
    svg::open(page, out)?;
    writer.backdrop(film.backdrop(), page, out)?;
    let (mut drawings, mut names) = (Vec::new(), HashMap::new());
    let (mut style, mut uses) = (String::new(), String::new());
    let (length, precision) = (film.time(film.frames()).as_secs_f64(), precision(film));
    for track in &tracks {
        if let Entry::Vacant(unknown) = names.entry(&track.key) {
            unknown.insert(writer.piece(film, &*track.key, page, &mut drawings)?);
        }
        let Some(drawing) = &names[&track.key] else {
            continue;
        };
        uses += &format!(
            r##"<use href="#{drawing}" transform="{}""##,
            transform(track.changes[0].1, "")
        );
        if track.changes.len() > 1 {
            let keyframes = keyframes(film, track, precision);
            let (name, is_new) = writer.names.of(keyframes.as_bytes());
            style.extend(is_new.then(|| format!("@keyframes {name}{{{keyframes}}}\n")));
            uses += &format!(r#" style="animation-name:{name}""#);
        }
        uses += "/>\n";
        limits::SVG_FILM_BYTES.check(drawings.len() + style.len() + uses.len())?;
    }
    let timing = format!(
        "{length}s step-end {} forwards",
        plays.map_or("infinite".into(), |plays| plays.to_string())
    );
    let class = writer.names.of(timing.as_bytes()).0;
    writeln!(
        out,
        "<style>\n.{class} use[style]{{animation:{timing}}}\n{style}@media (prefers-reduced-motion:reduce){{.{class} use{{animation:none!important}}}}\n</style>\n<defs>"
    )?;
    out.write_all(&drawings)?;
    Ok(writeln!(
        out,
        "</defs>\n<g class=\"{class}\">\n{uses}</g>\n</svg>"
    )?)
}
