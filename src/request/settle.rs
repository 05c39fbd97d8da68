//! Options that contradict the others or would have no effect.
//!
//! One that cannot be honoured is an error, and one that merely changes nothing is a warning. A
//! default is passed over in silence.

use super::{Command, Key, Layer, Setting, Settings, Target};
use crate::error::{Error, Result, refuse};
use crate::export::Format;
use crate::figure::{Beside, Coloring};
use crate::hanoi::USUAL_PEGS;
use crate::scene::{ColorSpace, Length};

/// Tries `attempt` on the settings, and again without each default that it finds in its way.
pub(super) fn with_defaults_giving_way<T>(
    mut settings: Settings,
    attempt: impl Fn(Settings) -> Result<T>,
) -> Result<T> {
    loop {
        let error = match attempt(settings.clone()) {
            Err(error) if error.is_clash() => error,
            settled => return settled,
        };
        let Some(key) = first_default(&settings, &error) else { return Err(error) };
        settings.remove(key);
    }
}

fn first_default(settings: &Settings, error: &Error) -> Option<Key> {
    settings.blamed(error).find(|setting| setting.origin.layer != Layer::Own).map(|setting| setting.key)
}

/// Refuses contradictions, removes the options that would have no effect, and returns the warnings.
pub(super) fn settle(command: Command, settings: &mut Settings, targets: &[Target]) -> Result<Vec<String>> {
    fit_default_puzzle(settings)?;
    if targets.iter().all(|target| target.is_film()) {
        remove_sizes_for_stills(settings);
    }
    refuse_contradictions(settings, targets)?;
    require_pairs(settings)?;
    let mut warnings = Vec::new();
    for Idle { keys, reason, .. } in idle(command, settings, targets).into_iter().filter(|idle| idle.when) {
        for &key in keys {
            if settings.is_own(key) {
                warnings.push(format!("{key} has no effect {reason}"));
            }
            settings.remove(key);
        }
    }
    let has_vectors = !targets.iter().all(|target| target.is_raster());
    if settings.is_own(Key::Shadows) && has_vectors {
        let key = Key::Shadows;
        warnings.push(format!(
            "{key} has no effect on pdf, svg and eps, which draw none; write a png to see them"
        ));
    }
    Ok(warnings)
}

fn remove_defaults(settings: &mut Settings, keys: &[Key]) {
    for &key in keys {
        if settings.is_default(key) {
            settings.remove(key);
        }
    }
}

/// A style's size on paper is that of a book's page, which a film is not on.
fn remove_sizes_for_stills(settings: &mut Settings) {
    for (key, length) in [(Key::Width, settings.width()), (Key::Height, settings.height())] {
        if matches!(length, Some(Length::Points(_))) && settings.is_from_style(key) {
            settings.remove(key);
        }
    }
}

/// A move list has its own puzzle, and default names never say how many pegs a figure has.
fn fit_default_puzzle(settings: &mut Settings) -> Result<()> {
    if settings.has(Key::Input) {
        remove_defaults(
            settings,
            &[Key::Pegs, Key::Disks, Key::PegNames, Key::From, Key::To, Key::Start, Key::Goal],
        );
    }
    let Some((names, origin)) = settings.peg_names().zip(settings.origin(Key::PegNames)) else {
        return Ok(());
    };
    if origin.layer == Layer::Default {
        let placed = settings.ends().size(None, None).ok().and_then(|(pegs, _)| pegs);
        let pegs = placed
            .map(|pegs| pegs as u128)
            .or(settings.pegs().map(|pegs| pegs.last()))
            .unwrap_or(USUAL_PEGS as u128);
        match usize::try_from(pegs).ok().and_then(|pegs| names.all().get(..pegs.max(1))) {
            Some(first) => {
                settings.set(Setting::new(Key::PegNames, first.iter().map(Into::into).collect(), origin)?)
            }
            None => remove_defaults(settings, &[Key::PegNames, Key::From, Key::To]),
        }
    }
    Ok(())
}

/// An option that cannot be honoured, and the other, if any, that makes it so.
struct Contradiction {
    keys: &'static [Key],
    when: bool,
    reason: &'static str,
}

fn refuse_contradictions(settings: &Settings, targets: &[Target]) -> Result<()> {
    let only_films = targets.iter().all(|target| target.is_film());
    let in_pixels = settings.width().map_or(only_films, |width| matches!(width, Length::Pixels(_)));
    let is_other = |asked| targets.iter().any(|&target| target != Target::Text(asked));
    let contradictions = [
        Contradiction {
            keys: &[Key::Code, Key::CodeFile],
            when: settings.has(Key::CodeFile),
            reason: "cannot go with --code-file, which is the listing itself",
        },
        Contradiction {
            keys: &[Key::From, Key::Start],
            when: settings.has(Key::Start),
            reason: "cannot go with --start, which is the start itself",
        },
        Contradiction {
            keys: &[Key::To, Key::Goal],
            when: settings.has(Key::Goal),
            reason: "cannot go with --goal, which is the goal itself",
        },
        Contradiction {
            keys: &[Key::FramesPerMove, Key::Duration],
            when: settings.has(Key::Duration),
            reason: "cannot go with --duration, which sets the pace itself",
        },
        Contradiction {
            keys: &[Key::Split, Key::Input],
            when: settings.has(Key::Input),
            reason: "cannot go with --input, whose moves are already chosen",
        },
        Contradiction {
            keys: &[Key::ColorBy, Key::Input],
            when: settings.has(Key::Input) && settings.color_by() == Some(Coloring::Block),
            reason: "block cannot go with --input: blocks come from the solver",
        },
        Contradiction {
            keys: &[Key::Dpi, Key::Width],
            when: in_pixels,
            reason: "cannot go with a width in pixels, such as a film's default; it needs one such as --width 150mm",
        },
        Contradiction {
            keys: &[Key::Transparent],
            when: targets.iter().all(|target| Target::FILMS.contains(target)),
            reason: "cannot go with a moving picture in a gif or an mp4",
        },
        Contradiction {
            keys: &[Key::Format],
            when: settings.format().is_some_and(is_other),
            reason: "cannot go with an --output whose extension names another format",
        },
    ];
    match contradictions.into_iter().find(|found| found.when && settings.has(found.keys[0])) {
        Some(Contradiction { keys, reason, .. }) => {
            Err(refuse!("{} {reason}", keys[0]; "leave one of them out").clashing(keys))
        }
        None => Ok(()),
    }
}

/// A listing is of no use without its lines, nor they without it.
fn require_pairs(settings: &Settings) -> Result<()> {
    for (given, needed, example) in [
        (Key::CodeFile, Key::CodeLines, "3,4,5,6: the base case, and then each part of the recursion"),
        (Key::CodeLines, Key::CodeFile, "hanoi.py"),
    ] {
        if settings.has(given) && !settings.has(needed) {
            return Err(
                refuse!("{given} needs {needed}"; "add one such as {needed} {example}").clashing(&[given])
            );
        }
    }
    Ok(())
}

/// Options that change nothing under some condition.
struct Idle {
    keys: &'static [Key],
    when: bool,
    reason: &'static str,
}

fn idle(command: Command, settings: &Settings, targets: &[Target]) -> Vec<Idle> {
    let verifying = command == Command::Verify;
    let beside = settings.beside().concat();
    let lacks =
        |panels: &[Beside]| command.takes(Key::Beside) && !panels.iter().any(|panel| beside.contains(panel));
    vec![
        Idle {
            keys: &[Key::Disks, Key::Split],
            when: settings.symbolic(),
            reason: "with --symbolic, whose tower has any height",
        },
        Idle {
            keys: &[
                Key::Width,
                Key::Height,
                Key::Dpi,
                Key::Theme,
                Key::Accent,
                Key::Typeface,
                Key::Font,
                Key::FontSize,
                Key::Title,
                Key::Hide,
                Key::Letters,
                Key::Heading,
                Key::Transparent,
                Key::ColorBy,
                Key::Columns,
            ],
            when: command == Command::Trace && targets.iter().all(|target| target.is_text()),
            reason: "on text; write a png, svg, pdf, eps or tiff",
        },
        Idle {
            keys: &[Key::Code, Key::CodeFile, Key::CodeLines],
            when: lacks(&[Beside::Code, Beside::Stack]),
            reason: "without --beside code or stack",
        },
        Idle {
            keys: &[Key::BaseCase],
            when: lacks(&[Beside::Code, Beside::Stack, Beside::Tree]),
            reason: "without --beside code, stack or tree",
        },
        Idle {
            keys: &[Key::Call],
            when: lacks(&[Beside::Stack, Beside::Tree]),
            reason: "without --beside stack or tree",
        },
        Idle {
            keys: &[Key::Columns],
            when: !beside.is_empty(),
            reason: "with --beside, whose steps stand one under another",
        },
        Idle {
            keys: &[Key::HighlightNew, Key::HighlightCopies, Key::Measures, Key::Hold],
            when: settings.zoom(),
            reason: "with --zoom, which shows no single level",
        },
        Idle {
            keys: &[Key::Levels],
            when: settings.zoom() && targets.iter().all(|target| target.is_film()),
            reason: "on a zoom that never ends",
        },
        Idle {
            keys: &[Key::Seed],
            when: !settings.ends().are_random(),
            reason: "unless --start or --goal is random",
        },
        Idle {
            keys: &[Key::Pattern, Key::Nth, Key::Encoding],
            when: !verifying && !settings.has(Key::Input),
            reason: "without --input",
        },
        Idle {
            keys: &[Key::FramesPerMove, Key::Fps, Key::Hold, Key::Duration, Key::MaxFrames],
            when: !targets.iter().any(|target| target.is_film()),
            reason: "on a still; write a gif or an mp4",
        },
        Idle {
            keys: &[Key::Plays],
            when: !targets.iter().any(|target| matches!(target, Target::Film(Format::Gif | Format::Svg))),
            reason: "on anything but a gif or a moving svg",
        },
        Idle {
            keys: &[Key::SvgText],
            when: !targets.iter().any(|target| target.format() == Some(Format::Svg)),
            reason: "on anything but an svg",
        },
        Idle {
            keys: &[Key::Columns],
            when: targets.iter().all(|target| target.is_film()),
            reason: "on a moving picture",
        },
        Idle {
            keys: &[Key::Fps, Key::Hold],
            when: command == Command::Frames && !settings.has(Key::Duration),
            reason: "on frames without --duration",
        },
        Idle {
            keys: &[Key::Dpi],
            when: !verifying && !targets.iter().any(|target| target.is_raster()),
            reason: "on pdf, svg and eps",
        },
        Idle {
            keys: &[Key::ColorSpace],
            when: !targets.iter().any(|target| target.format().is_some_and(Format::has_inks))
                && settings.color_space() == Some(ColorSpace::Cmyk),
            reason: "on anything but pdf, eps and tiff",
        },
        Idle {
            keys: &[Key::Rate, Key::Style, Key::Lang, Key::Words],
            when: command == Command::Count && !settings.explain(),
            reason: "without --explain",
        },
        Idle {
            keys: &[
                Key::Style,
                Key::Width,
                Key::Dpi,
                Key::Theme,
                Key::Accent,
                Key::Lang,
                Key::Words,
                Key::Typeface,
                Key::Font,
                Key::FontSize,
            ],
            when: verifying && !settings.has(Key::Figures),
            reason: "without --figures",
        },
    ]
}
