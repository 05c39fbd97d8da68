//! The command line: arguments in; paths, warnings, errors and an exit code out.

mod arguments;
mod interruption;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;

use self::watch::Watch;
use crate::book::Manifest;
use crate::error::{ErrorKind, Result, refuse};
use crate::layout::Look;
use crate::outcome::{Outcome, Status};
use crate::request::{Command, Job};

/// Shown from the first report on, and only on a terminal.
static BAR: OnceLock<ProgressBar> = OnceLock::new();

/// The whole `hanoifig` program, given its name and its arguments. It returns the exit code. Unlike
/// the rest of the library, it prints, catches the process's signals and joins the calling thread
/// to rayon's global pool.
pub fn run_command_line(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    start_threads();
    let typed: Vec<_> = arguments.into_iter().collect();
    let is_typed = |word: &str| typed.iter().any(|typed| typed == word);
    let program = arguments::program(|command| command.name().split(' ').all(is_typed));
    let matches = match program
        .try_get_matches_from(&typed)
        .map_err(arguments::with_owners)
    {
        Ok(matches) => matches,
        // Help and the version come this way too.
        Err(message) => {
            let _ = message.print();
            return message.exit_code() as u8;
        }
    };
    let (name, matches) = arguments::chosen(&matches);
    let quiet = matches.get_flag("quiet");
    interruption::watch();
    let mut out = Stdout {
        stream: io::stdout(),
        used: false,
    };
    let is_build_with = |flag| name == "build" && matches.get_flag(flag);
    if is_build_with("watch") {
        watch(matches, quiet, &mut out);
    }
    let outcome = dispatch(&name, matches, quiet, &mut out);
    conclude(outcome, is_build_with("check"), quiet, &mut out)
}

/// Makes this thread one of the workers, which saves waking it after every parallel step. While it
/// reads the arguments, another loads the default words and fonts.
fn start_threads() {
    let pool = ThreadPoolBuilder::new().use_current_thread();
    // If there is a pool already, that one serves.
    if pool.build_global().is_ok() {
        rayon::spawn(|| drop(Look::new().style()));
    }
}

/// Only a signal ends it.
fn watch(matches: &ArgMatches, quiet: bool, out: &mut Stdout) -> ! {
    let mut watch = Watch::new(path(matches, "manifest"), path(matches, "output"));
    loop {
        let outcome = watch.build(|path| manifest(path, matches));
        conclude(outcome, false, quiet, out);
        if !quiet {
            say(
                "watching",
                "save a change to build again, or press Ctrl-C to stop",
            );
        }
        watch.wait();
    }
}

/// Says how some work ended, and gives the exit code for that.
fn conclude(outcome: Result<Outcome>, checking: bool, quiet: bool, out: &mut Stdout) -> u8 {
    let outcome = match outcome {
        Err(error) if error.kind() == ErrorKind::ClosedPipe => Ok(Outcome::default()),
        other => other,
    };
    BAR.get().inspect(|bar| bar.finish_and_clear());
    interruption::wait_if_interrupted();
    match outcome.and_then(|outcome| report(&outcome, checking, quiet, out)) {
        Ok(Status::Done) => 0,
        Ok(Status::Faulty) => 1,
        Ok(_) => 2,
        Err(error) => {
            say("error", error.message());
            error.hint().inspect(|hint| say("hint", hint));
            2
        }
    }
}

/// Prints the warnings and the paths.
fn report(outcome: &Outcome, checking: bool, quiet: bool, out: &mut Stdout) -> Result<Status> {
    outcome
        .warnings
        .iter()
        .for_each(|warning| say("warning", warning));
    if checking && !outcome.paths.is_empty() {
        let stale = outcome.paths.len();
        say(
            "error",
            &format!("stale or missing files: {stale}; run the same build without --check"),
        );
    }
    let paths = if quiet && !checking {
        &[]
    } else {
        outcome.paths.as_slice()
    };
    let list: String = paths
        .iter()
        .map(|path| format!("{}\n", path.display()))
        .collect();
    let descriptions = outcome.descriptions.concat();
    // Paths must not spoil a report that goes to standard output.
    let listed = if out.used || !descriptions.is_empty() {
        io::stderr().write_all(list.as_bytes())
    } else {
        out.stream.write_all(list.as_bytes())
    };
    let described = listed.and_then(|()| out.stream.write_all(descriptions.as_bytes()));
    match described.and_then(|()| out.flush()) {
        // A reader that has gone changes nothing of what a check found.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(outcome.status),
    }
}

fn dispatch(name: &str, matches: &ArgMatches, quiet: bool, out: &mut Stdout) -> Result<Outcome> {
    let watched = !quiet && io::stderr().is_terminal();
    let progress = move |done, total| {
        if watched {
            let style = || {
                ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta}")
                    .expect("the template is sound")
            };
            let bar = BAR.get_or_init(|| ProgressBar::new(total).with_style(style()));
            bar.set_length(total);
            bar.set_position(done);
        }
    };
    if let Some(&command) = Command::ALL.iter().find(|command| command.name() == name) {
        let mut settings = arguments::settings(command, matches);
        let job = settings.try_fold(Job::new(command), |job, (option, value)| {
            job.set_os(option, value)
        })?;
        if job.streams_binary() && io::stdout().is_terminal() {
            return Err(refuse!(
                "a terminal cannot show this format";
                "send it to a file or another program with > or |, or name a file with -o"
            ));
        }
        return job.on_progress(progress).run(out);
    }
    let mut outcome = Outcome::default();
    match name {
        "build" => {
            let manifest = manifest(&path(matches, "manifest"), matches)?.on_progress(progress);
            let folder = path(matches, "output");
            outcome = match (
                matches.get_flag("check"),
                matches.get_one::<PathBuf>("diff"),
            ) {
                (true, Some(pictures)) => manifest.check_with_diff(folder, pictures),
                (true, None) => manifest.check(folder),
                (false, _) => manifest.build(folder),
            }?;
        }
        "init" => {
            Manifest::init(arguments::MANIFEST)?;
            outcome.paths.push(arguments::MANIFEST.into());
        }
        _ => out.write_all(&arguments::completions(matches))?,
    }
    Ok(outcome)
}

fn path(matches: &ArgMatches, name: &str) -> PathBuf {
    matches
        .get_one::<PathBuf>(name)
        .cloned()
        .unwrap_or_default()
}

fn manifest(path: &Path, matches: &ArgMatches) -> Result<Manifest> {
    let only = matches.get_many::<String>("only").into_iter().flatten();
    let manifest = only.fold(Manifest::load(path)?, |manifest, name| manifest.only(name));
    Ok(manifest.force(matches.get_flag("force")))
}

/// A line on standard error. If that is closed, there is nowhere left to say so.
fn say(kind: &str, text: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {text}");
}

/// Standard output, and whether anything has been written to it.
struct Stdout {
    stream: io::Stdout,
    used: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Text would otherwise go on from the end of the bar.
        if !self.used {
            BAR.get().inspect(|bar| bar.finish_and_clear());
        }
        self.used = true;
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
