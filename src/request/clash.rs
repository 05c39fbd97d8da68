//! Options that contradict the others or would have no effect.
//!
//! One that cannot be honoured is an error, and one that merely changes nothing is a warning. One
//! that came from a manifest's defaults is passed over in silence.

use super::{Command, Options, Target};
use crate::error::{Result, refuse};
use crate::figure::Coloring;
use crate::scene::Length;

/// Removes the options that cannot apply, and returns the warnings.
pub(super) fn settle(command: Command, options: &mut Options, formats: &[Target]) -> Result<Vec<String>> {
    // A move list has its own puzzle, and a figure's own pace outranks a default one.
    let mut yielding = Vec::new();
    if options.has("input") {
        yielding.extend(["pegs", "disks", "peg-names", "from", "to"]);
    }
    if options.has("frames-per-move") && !options.inherited.contains(&"frames-per-move") {
        yielding.push("duration");
    }
    let most_pegs = options.pegs.as_ref().map(|pegs| pegs.last());
    if options
        .peg_names
        .as_ref()
        .zip(most_pegs)
        .is_some_and(|(names, pegs)| (names.all().len() as u128) < pegs)
    {
        yielding.extend(["peg-names", "from", "to"]);
    }
    for name in yielding {
        if options.inherited.contains(&name) {
            options.unset(name);
        }
    }

    for (name, reason) in contradictions(options, formats) {
        if !options.inherited.contains(&name) {
            return Err(refuse!("--{name} {reason}"; "leave one of them out").about(name));
        }
        options.unset(name);
    }
    let mut warnings = Vec::new();
    for (name, reason) in idle(command, options, formats) {
        if !options.inherited.contains(&name) {
            warnings.push(format!("--{name} has no effect {reason}"));
        }
        options.unset(name);
    }
    if options.has("shadows")
        && !options.inherited.contains(&"shadows")
        && !formats.iter().all(|format| format.is_raster())
    {
        warnings.push(
            "--shadows has no effect on pdf, svg and eps, which draw none; write a png to see them".into(),
        );
    }
    Ok(warnings)
}

type Clashes = Vec<(&'static str, &'static str)>;

/// The rules whose options were given and whose conditions hold.
fn holding(options: &Options, rules: &[(&'static str, bool, &'static str)]) -> Clashes {
    let given = |&(names, _, reason): &(&'static str, bool, &'static str)| {
        names.split(' ').filter(|name| options.has(name)).map(move |name| (name, reason))
    };
    rules.iter().filter(|rule| rule.1).flat_map(given).collect()
}

fn contradictions(options: &Options, formats: &[Target]) -> Clashes {
    let moving = formats.iter().all(|format| format.is_film());
    let in_pixels = options.width.map_or(moving, |width| matches!(width, Length::Pixels(_)));
    let other_format = options.format.is_some_and(|asked| {
        options.has("output") && formats.iter().any(|&format| format != Target::Text(asked))
    });
    let listed = options.has("input");
    holding(
        options,
        &[
            (
                "frames-per-move",
                options.has("duration"),
                "cannot go with --duration, which sets the pace itself",
            ),
            ("split", listed, "cannot go with --input, whose moves are already chosen"),
            (
                "color-by",
                listed && options.color_by == Some(Coloring::Block),
                "block cannot go with --input: blocks come from the solver",
            ),
            (
                "dpi",
                in_pixels,
                "cannot go with a width in pixels, such as a film's default; it needs one such as --width 150mm",
            ),
            ("transparent", moving, "cannot go with a moving picture"),
            ("format", other_format, "cannot go with an --output whose extension names another format"),
        ],
    )
}

fn idle(command: Command, options: &Options, formats: &[Target]) -> Clashes {
    let any = |wanted: fn(Target) -> bool| formats.iter().copied().any(wanted);
    let verifying = command == Command::Verify;
    let moving = any(Target::is_film);
    holding(
        options,
        &[
            ("pattern encoding", !verifying && !options.has("input"), "without --input"),
            ("frames-per-move fps hold duration max-frames", !moving, "on a still; write a gif or an mp4"),
            ("plays", !any(|format| format == Target::Film(crate::Format::Gif)), "on anything but a gif"),
            ("columns", moving && !any(|format| !format.is_film()), "on a moving picture"),
            (
                "fps hold",
                command == Command::Frames && !options.has("duration"),
                "on frames without --duration",
            ),
            ("dpi", !verifying && !any(Target::is_raster), "on pdf, svg and eps"),
            ("rate lang", command == Command::Count && !options.has("explain"), "without --explain"),
            (
                "width dpi theme lang font font-size",
                verifying && !options.has("figures"),
                "without --figures",
            ),
        ],
    )
}
