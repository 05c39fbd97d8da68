//! The program's commands and flags for clap, built from the library's own list of them.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use clap_complete::Shell;

use crate::request::{Command, Flag, ValueType};

pub const MANIFEST: &str = "figures.toml";
/// The option that is given with no flag before it.
const OPERAND: &str = "files";

/// Help shows each example under the command that it starts with.
const EXAMPLES: &str = "\
animate -p 4 -n 6 -o four-pegs.gif
animate -p 4 -n 64 --duration 20s
animate -o solve.gif -o poster.pdf
animate -n 4 --beside code,stack
frames -n 3 -o steps
frames -n 3 -o slides.pdf
frames -n 3 --beside code,stack,tree -o steps.pptx -o steps.html
storyboard -n 3 --theme print -o seven-moves.pdf
storyboard -n 3 --blank
storyboard --start random --goal random --seed 7 --blank
board --start 4,3/2/1 --goal 2/4,1/3
board -n 3 --rules cyclic
phases -p 4 -n 8
phases -p 4 -n 8 --split 2
phases --symbolic --letters
tree -n 3
tree -n 3 --sums --base-case 0
tree --calls fib.calls --highlight-repeats
stack -n 4
stack --calls fib.calls --steps 1,4,7
animate --calls fib.calls --code-file fib.py
trace -n 3
trace -n 3 --code java -o trace.pdf
tiles -p 4 -n 8
tree -p 4 -n 8 --depth 2
graph -n 3
graph -p 4 -n 2
pascal -p 4 -n 8
koch --levels 0..3 --measures
koch --levels 0..4 --highlight-new -o growing.gif
koch --shape curve --highlight-copies
koch --zoom -o zoom.gif
fractal sierpinski --levels 0..4 --highlight-copies
fractal sierpinski --zoom
chart growth -p 3,4,5 -n 1..64
chart growth --rules classic --rules cyclic --rules adjacent -n 20
chart splits -p 4 -n 10
chart differences -p 4,5 -n 1..35
chart koch --levels 0..9
table counts -p 3..5 -n 1..12 --format markdown
table differences -p 4 -n 1..10
table splits -p 5 -n 2..12
table times -n 64 --rate 1000
table koch --levels 0..5 -o koch.tex
count -p 4 -n 64
count -n 10 --rules cyclic --to B
count -p 5 -n 7 --explain
moves -p 4 -n 4
moves -n 64 --steps 1..10 --format csv
verify moves.txt
verify moves.txt --disks 3 --figures feedback
play -p 4 -n 5 --lang zh-Hans
style --theme duotone
words --lang es
init
build
build --watch
build figures.toml -o book/figures --only growth
build --check --diff changes
completions bash";

fn subcommand(full_name: &'static str, about: &'static str) -> clap::Command {
    let own = EXAMPLES.lines().filter(|line| {
        line.strip_prefix(full_name)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    });
    let examples: String = own.map(|line| format!("\n  hanoifig {line}")).collect();
    let name = full_name.rsplit(' ').next().unwrap_or(full_name);
    clap::Command::new(name)
        .about(about)
        .after_help(format!("Examples:{examples}"))
}

/// The commands that are no job of the library's.
const INIT: (&str, &str) = ("init", "A starter figures.toml; never overwrites");
const BUILD: (&str, &str) = ("build", "Every figure of a manifest");
const COMPLETIONS: (&str, &str) = ("completions", "Shell completions");

fn about_group(group: &str) -> &'static str {
    match group {
        "chart" => "Charts of counts and of the snowflake",
        "table" => "Tables of exact numbers",
        _ => "Fractals other than Koch's",
    }
}

/// The program's own help. clap has no headings for commands.
fn overview() -> String {
    let line = |(name, about): (&str, &str)| format!("  {name:<20}{about}\n");
    let mut text = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for commands in Command::ALL.chunk_by(|one, next| one.topic() == next.topic()) {
        text += &format!("\n{}:\n", commands[0].topic());
        text.extend(
            commands
                .iter()
                .map(|command| line((command.name(), command.about()))),
        );
    }
    text.extend([INIT, BUILD, COMPLETIONS].map(line));
    text + "\nOptions:\n{options}\n\nTo begin:\n  hanoifig init\n  hanoifig build\n\n\
            Each command has its own --help, with examples.\n"
}

/// Adds to clap's refusal of a flag the commands that do take it.
pub fn with_owners(mut error: clap::Error) -> clap::Error {
    fn owners(command: &clap::Command, path: &str, flag: &str) -> Vec<String> {
        let is_it = |arg: &Arg| {
            let short = arg.get_short().map(|letter| format!("-{letter}"));
            arg.get_long()
                .is_some_and(|long| flag.strip_prefix("--") == Some(long))
                || short.as_deref() == Some(flag)
        };
        let own = command
            .get_arguments()
            .any(is_it)
            .then(|| format!("`{}`", path.trim()));
        let inner = command
            .get_subcommands()
            .flat_map(|inner| owners(inner, &format!("{path} {}", inner.get_name()), flag));
        own.into_iter().chain(inner).collect()
    }
    if error.kind() != ErrorKind::UnknownArgument {
        return error;
    }
    let flag = error
        .get(ContextKind::InvalidArg)
        .map(ToString::to_string)
        .unwrap_or_default();
    let owners = owners(&program(|_| true), "", &flag);
    if !owners.is_empty() {
        error.remove(ContextKind::SuggestedArg);
        let tip = format!("{flag} belongs to {}", owners.join(", "));
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    error
}

/// Building every command's flags would be a good part of a short run, so only those that may be
/// run get theirs.
pub fn program(may_be_run: impl Fn(Command) -> bool) -> clap::Command {
    let job = |command: Command| {
        let bare = subcommand(command.name(), command.about());
        if !may_be_run(command) {
            return bare;
        }
        let switches = command.flags().filter(|flag| flag.is_switch());
        bare.args(command.flags().map(|flag| argument(flag, command)))
            .args(switches.map(opposite))
    };
    let mut program = clap::Command::new("hanoifig")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(overview())
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(
            switch("quiet", "Show no progress, and list no written paths")
                .short('q')
                .global(true)
                .display_order(900),
        );
    for &command in Command::ALL {
        program = match command.name().split_once(' ') {
            None => program.subcommand(job(command)),
            Some((group, _)) if program.find_subcommand(group).is_some() => {
                program.mut_subcommand(group, |group| group.subcommand(job(command)))
            }
            Some((group, _)) => {
                let group = subcommand(group, about_group(group));
                program.subcommand(
                    group
                        .subcommand_required(true)
                        .arg_required_else_help(true)
                        .subcommand(job(command)),
                )
            }
        };
    }
    let own = |(name, about)| subcommand(name, about);
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    program.subcommands([
        own(INIT),
        own(BUILD).args([
            path("manifest")
                .value_name("MANIFEST")
                .default_value(MANIFEST)
                .help("The list of figures"),
            path("output")
                .short('o')
                .long("output")
                .value_name("DIR")
                .default_value("output")
                .help("The folder to build into"),
            switch(
                "check",
                "Write nothing; list stale or missing files and exit 1 if there are any",
            ),
            switch("watch", "Build again, only what has changed, whenever the manifest or a file that it names does")
                .conflicts_with("check"),
            path("diff")
                .long("diff")
                .value_name("DIR")
                .requires("check")
                .help("With --check, draw each stale PNG there: old, new, and the changes boxed"),
            switch(
                "force",
                "Replace files that this manifest's build did not write, or that have been edited",
            ),
            Arg::new("only")
                .long("only")
                .value_name("NAME")
                .action(ArgAction::Append)
                .help("Only the figure with this name"),
        ]),
        own(COMPLETIONS).arg(
            Arg::new("shell")
                .value_name("SHELL")
                .required(true)
                .value_parser(value_parser!(Shell)),
        ),
    ])
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .action(ArgAction::SetTrue)
}

/// The flag that turns a switch off. The help of `--style` speaks for them all.
fn opposite(flag: &Flag) -> Arg {
    Arg::new(negated(flag.name))
        .long(negated(flag.name))
        .action(ArgAction::SetTrue)
        .overrides_with(flag.name)
        .hide(true)
}

/// An option's line of help, with its choices and its default.
fn help(flag: &Flag, command: Command) -> String {
    let mut help = flag.help.to_string();
    if flag.name == "style" {
        help += "; --no-SWITCH turns off one of its switches";
    }
    if let ValueType::Choice(names) | ValueType::Choices(names) = &flag.value_type {
        help += &format!(" [choices: {}]", names.join(", "));
    }
    if let Some(default) = flag.default_for(command).or(flag.when_unset) {
        help += &format!(" [default: {default}]");
    }
    help
}

fn argument(flag: &Flag, command: Command) -> Arg {
    if flag.value_type == ValueType::Switch {
        return switch(flag.name, flag.help).help_heading(flag.topic);
    }
    let argument = Arg::new(flag.name)
        .help(help(flag, command))
        .value_name(flag.value)
        .value_hint(if flag.is_path() {
            ValueHint::AnyPath
        } else {
            ValueHint::Other
        })
        .value_parser(value_parser!(OsString))
        .action(if flag.repeatable {
            ArgAction::Append
        } else {
            ArgAction::Set
        })
        // A negative number then reaches the library, whose refusal says what is wanted.
        .allow_negative_numbers(true);
    if flag.name == OPERAND {
        return argument.required(true);
    }
    let argument = argument
        .long(flag.name)
        .help_heading(flag.topic)
        .short(flag.short)
        .visible_aliases(flag.alias)
        .aliases(
            flag.name
                .contains("color")
                .then(|| flag.name.replace("color", "colour")),
        );
    match flag.value_type {
        ValueType::SwitchOrSteps => argument.num_args(0..=1).default_missing_value("true"),
        ValueType::Length | ValueType::Duration | ValueType::Number(..) | ValueType::Template => {
            argument.allow_hyphen_values(true)
        }
        _ => argument,
    }
}

/// The words of the chosen command, and its own arguments.
pub fn chosen(mut matches: &ArgMatches) -> (String, &ArgMatches) {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        matches = inner;
    }
    (words.join(" "), matches)
}

/// Each option that was given, with its value.
pub fn settings(
    command: Command,
    matches: &ArgMatches,
) -> impl Iterator<Item = (&'static str, &OsStr)> {
    let values = |flag: &'static Flag| {
        matches
            .get_raw(flag.name)
            .into_iter()
            .flatten()
            .map(|value| (flag.name, value))
    };
    // A switch that was left out reads as false, which would turn a style's off.
    let is_given = |name: &str| matches.value_source(name) == Some(ValueSource::CommandLine);
    let turned_off = command
        .flags()
        .filter(move |flag| flag.is_switch() && is_given(&negated(flag.name)))
        .map(|flag| (flag.name, OsStr::new("false")));
    command
        .flags()
        .filter(move |flag| is_given(flag.name))
        .flat_map(values)
        .chain(turned_off)
}

fn negated(switch: &str) -> String {
    format!("no-{switch}")
}

pub fn completions(matches: &ArgMatches) -> Vec<u8> {
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut program(|_| true), "hanoifig", &mut script);
    }
    script
}
