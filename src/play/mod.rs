//! One web page on which to watch a run and to play its puzzle. The page's own files are in
//! `assets/play`; the moves, geometry, colours and words reach them as data.

mod phrases;

use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::hanoi::{Board, Fault, Phase, Run, is_proved};
use crate::layout::{BoardLayout, Coloring, LIT, Look, Sheet, Style, disk_colors};
use crate::picture::Description;
use crate::scene::Color;
use crate::style::{Part, Rate, Words, say};
use crate::verify::{Judgement, Verdict, stated};
use crate::{limits, markup, math};

/// The width of the board in the page's own units, which are an animation's points.
const WIDTH: f64 = 394.0;
/// With more disks, neighbours are so near in size and colour that every other one is shaded.
const MOST_UNSHADED: usize = 12;

/// `best` is the fewest moves that are known for the puzzle. Somebody's own moves come with their
/// judgement.
pub(crate) fn page(
    look: &Look,
    run: &Run,
    best: &BigUint,
    judgement: Option<&Judgement>,
    coloring: Option<Coloring>,
) -> Result<(String, Description)> {
    let (style, title) = (&look.style()?, look.title.as_deref());
    let (words, puzzle) = (&style.words, run.puzzle);
    limits::PLAYED_MOVES.check(run.move_count())?;
    if puzzle.disks == 0 {
        return Err(Error::too_few(
            "zero disks take zero moves, so there is nothing to play",
            "disks",
            1,
        ));
    }
    let mut variables = colors(style, run, coloring);
    if let Some(dark) = look.on_dark_page() {
        variables += &format!(
            "\n@media (prefers-color-scheme: dark) {{ {} }}",
            colors(&dark.style()?, run, coloring)
        );
    }
    let title = title.map_or_else(|| say!(words, "page-title"), math::set);
    let rules = include_str!("../../assets/play/play.css");
    let data = math::plain(&data(style, run, best, judgement).to_string());
    let fields = [
        ("lang", words.tag()),
        ("title", markup::xml(&title)),
        ("classes", classes(look, style)),
        ("style", format!("{variables}\n{rules}")),
        ("data", markup::script(&data)),
        ("script", SCRIPTS.concat()),
    ];
    let html = fill_in(include_str!("../../assets/play/play.html"), &fields);
    let (disks, pegs) = (words.disks(puzzle.disks), words.pegs(puzzle.pegs));
    let mut caption = vec![say!(words, "play-caption", disks = disks, pegs = pegs)];
    caption.extend(words.rules(puzzle.rules, &run.names));
    let (caption, alt) = (words.sentences(caption), String::new());
    Ok((html, Description { caption, alt }))
}

/// Replaces each `{{name}}`. It makes one pass, so that a title is never searched for fields.
fn fill_in(template: &str, fields: &[(&str, String)]) -> String {
    let mut parts = template.split("{{");
    let mut html = parts.next().unwrap_or_default().to_string();
    for (name, rest) in parts.filter_map(|part| part.split_once("}}")) {
        if let Some((_, value)) = fields.iter().find(|field| field.0 == name) {
            html += value;
        }
        html += rest;
    }
    html
}

/// A rule of the style sheet that names the page's colours and each disk's.
fn colors(style: &Style, run: &Run, coloring: Option<Coloring>) -> String {
    let (scheme, lines) = (&style.scheme, style.lines);
    let page = [
        ("paper", scheme.background),
        ("ink", scheme.ink),
        ("muted", scheme.muted),
        ("peg", scheme.peg),
        ("grid", scheme.grid),
        ("accent", scheme.accent),
        ("ring", scheme.ring()),
        ("fault", scheme.fault),
        ("tint", scheme.tint),
    ];
    let mut variables = String::from_iter(page.map(|(name, color)| format!("--{name}: {color}; ")));
    for (mut fill, disk) in disk_colors(scheme, run, coloring.or(Some(Coloring::Size)))
        .into_iter()
        .zip(1..)
    {
        if run.puzzle.disks > MOST_UNSHADED && disk % 2 == 0 {
            fill = fill.mix(scheme.text_on(fill), 0.25);
        }
        let edge = scheme.edge(fill);
        let top = fill.mix(Color::WHITE, LIT);
        let text = scheme.text_on(fill);
        variables += &format!(
            "--fill-{disk}: {fill}; --edge-{disk}: {edge}; --lit-{disk}: {top}; --text-{disk}: {text}; "
        );
    }
    let look = if scheme.background.is_dark() {
        "dark"
    } else {
        "light"
    };
    format!(
        ":root {{ {variables}--thin: {}; --thick: {}; color-scheme: {look}; }}",
        lines.thin, lines.thick
    )
}

fn verdict(words: &Words, judgement: &Judgement) -> Value {
    let run = &judgement.played.run;
    let moves = words.moves(run.move_count());
    let best = words.moves(judgement.best.clone());
    let outcome = match judgement.verdict {
        Verdict::Optimal if run.puzzle.is_proved() => Some(say!(words, "page-won", moves = moves)),
        Verdict::Optimal => Some(say!(words, "page-won-best-known", moves = moves)),
        // Where no move is known to be wasted, the explanation says just this.
        Verdict::Solved if judgement.first_wasted().is_some() => {
            Some(say!(words, "page-won-slowly", moves = moves, best = best))
        }
        // The explanation names only the first fault.
        Verdict::Incomplete if judgement.faulty_move().is_some() => {
            Some(judgement.length_explained(words))
        }
        _ => None,
    };
    let is_faulty = matches!(judgement.verdict, Verdict::Incomplete | Verdict::Illegal);
    let text = words.sentences(outcome.into_iter().chain(judgement.explained(words)));
    json!({"text": text, "isFaulty": is_faulty})
}

/// The typeface and the hidden parts, for the page's style sheet.
fn classes(look: &Look, style: &Style) -> String {
    let hidden = Part::ALL
        .into_iter()
        .filter(|&(_, part)| !style.shows(part))
        .map(|(name, _)| format!(" no-{name}"));
    look.typeface.name().to_string() + &hidden.collect::<String>()
}

/// They share one scope, in this order.
const SCRIPTS: [&str; 8] = [
    include_str!("../../assets/play/data.js"),
    include_str!("../../assets/play/board.js"),
    include_str!("../../assets/play/puzzle.js"),
    include_str!("../../assets/play/watch.js"),
    include_str!("../../assets/play/game.js"),
    include_str!("../../assets/play/input.js"),
    include_str!("../../assets/play/calculator.js"),
    include_str!("../../assets/play/main.js"),
];

/// What `assets/play/data.js` describes as `PageData`.
fn data(style: &Style, run: &Run, best: &BigUint, judgement: Option<&Judgement>) -> Value {
    let (words, puzzle) = (&style.words, run.puzzle);
    let sheet = Sheet {
        style: style.clone(),
        width: WIDTH,
        height: None,
        pixel: 0.25,
        is_film: true,
    };
    let board = BoardLayout::for_page(&sheet, run);
    let digit = |peg: usize| char::from_digit(peg as u32, 36);
    let phases = run.phases().unwrap_or_default();
    let names = words.phase_names(&phases, &run.names);
    let phase = |(phase, name): (&Phase, String)| json!({"name": name, "end": phase.end as u64});
    let width = |disk| json!({"width": board.disk_width(disk)});
    let moves = run.moves_after(0).flat_map(|next| [next.from, next.to]);
    let fault = |fault: Fault| json!({"peg": fault.from, "text": words.illegal_move(run, fault)});
    let stacks = |board: Board| {
        (0..puzzle.pegs)
            .map(|peg| board.stack(peg).collect())
            .collect::<Vec<Vec<_>>>()
    };
    let targets = |from| {
        (0..puzzle.pegs)
            .filter(|&to| puzzle.rules.allows(puzzle.pegs, from, to))
            .collect::<Vec<_>>()
    };
    json!({
        "names": run.names.all(),
        "start": stacks(puzzle.start()),
        "goal": stacks(puzzle.goal()),
        "to": puzzle.goal.tower(),
        "targets": (0..puzzle.pegs).map(targets).collect::<Vec<_>>(),
        "rules": words.rules(puzzle.rules, &run.names),
        "isClassic": puzzle.is_classic(),
        "isProved": puzzle.is_proved(),
        "disks": (1..=puzzle.disks).map(width).collect::<Vec<_>>(),
        "moves": moves.filter_map(digit).collect::<String>(),
        "phases": phases.iter().zip(names).map(phase).collect::<Vec<_>>(),
        "fault": run.fault().map(fault),
        "verdict": judgement.map(|judgement| verdict(words, judgement)),
        "comment": stated::comment(run),
        "best": best.to_string(),
        "provedUpTo": (3..).take_while(|&pegs| is_proved(pegs)).last(),
        "limits": {"pegs": limits::COUNTED_PEGS.most, "disks": limits::COUNTED_DISKS.most},
        "geometry": {
            "width": board.width, "slot": board.slot, "thickness": board.thickness,
            "depth": board.depth_of(1.0), "pegWidth": board.peg_width(),
            "floor": board.floor, "line": board.line, "numberSize": board.number_size,
            "corner": style.lines.corner_of(board.thickness),
        },
        "words": phrases::templates(words),
        "numbers": phrases::number_format(words),
        "rate": words.rate(Rate::ONE),
        "namedPowers": words.named_powers(),
    })
}
