//! Options turned into the model and the style that figures take. Every default is here or in `plan`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Command, Content, Options, Target};
use crate::error::{Result, refuse};
use crate::figure::{Look, Pace};
use crate::hanoi::{PegNames, Puzzle, Run, Searches, Solution, check_counted};
use crate::limits::{self, Limit};
use crate::numbers::Numbers;
use crate::picture::Picture;
use crate::scene::Font;
use crate::style::{ENGLISH, Rate, Words};
use crate::verify::{Judge, Played};

#[derive(Clone, Copy)]
pub(super) struct Resolver<'a> {
    pub command: Command,
    pub options: &'a Options,
    /// The folder that relative inputs are in.
    pub base: &'a Path,
    pub alt: Option<&'a str>,
}

impl Resolver<'_> {
    /// Every file that the job reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let options = self.options;
        options
            .input
            .iter()
            .chain(&options.font)
            .chain(options.files.iter().flatten())
            .map(|path| self.base.join(path))
            .collect()
    }

    /// The one value of an option that can also take a list.
    fn single(&self, name: &'static str, given: Option<&Numbers>) -> Result<Option<usize>> {
        match given {
            Some(numbers) if numbers.after_first() > 0 => {
                let error = refuse!("`{}` takes one number for --{name} here", self.command.name(); "lists are for charts, tables and races between the solver's own runs");
                Err(error.about(name))
            }
            _ => given.map(|numbers| narrow(name, numbers.first())).transpose(),
        }
    }

    /// The pegs and disks of a command that takes one puzzle.
    pub fn size(&self) -> Result<(usize, usize)> {
        let named =
            self.options.peg_names.as_ref().filter(|_| !self.options.inherited.contains(&"peg-names"));
        let pegs = self
            .single("pegs", self.options.pegs.as_ref())?
            .unwrap_or(named.map_or(3, |names| names.all().len().max(3)));
        Ok((pegs, self.disks()?))
    }

    fn disks(&self) -> Result<usize> {
        Ok(self.single("disks", self.options.disks.as_ref())?.unwrap_or(4))
    }

    /// The pegs and disks of a chart or table, every pairing of which can be counted.
    pub fn sizes(&self, pegs: (u128, u128), disks: Numbers) -> Result<(Numbers, Numbers)> {
        let pegs = self.options.pegs.clone().unwrap_or(Numbers::range(pegs.0, pegs.1));
        let disks = self.options.disks.clone().unwrap_or(disks);
        for count in [pegs.last(), pegs.first()] {
            check_counted(narrow("pegs", count)?, narrow("disks", disks.last())?)?;
        }
        Ok((pegs, disks))
    }

    pub fn levels(&self, usual_last: u128, limit: Limit) -> Result<Numbers> {
        let levels = self.options.levels.clone().unwrap_or(Numbers::range(0, usual_last));
        limit.check(levels.last()).map_err(|e| e.about("levels"))?;
        Ok(levels)
    }

    pub fn run(&self) -> Result<Run> {
        let Some(path) = &self.options.input else {
            let (pegs, disks) = self.size()?;
            return self.solve(pegs, disks, pegs);
        };
        let played = self.play(path, &self.given()?, &mut Searches::default()).map_err(|error| {
            let place = error.line().map_or(String::new(), |line| format!(":{line}"));
            error.within(format_args!("{}{place}", path.display())).about("input")
        });
        Ok(played?.run)
    }

    /// One run, or one for each number of pegs in a race.
    pub fn runs(&self) -> Result<Vec<Run>> {
        match self.options.pegs.as_ref().filter(|pegs| pegs.after_first() > 0 && self.options.input.is_none())
        {
            Some(pegs) => {
                limits::BOARD_PEGS
                    .check(pegs.last())
                    .and(limits::RACE_BOARDS.check(pegs.count()))
                    .map_err(|e| e.about("pegs"))?;
                pegs.to_vec()
                    .into_iter()
                    .map(|count| self.solve(count, self.disks()?, pegs.last() as usize))
                    .collect()
            }
            None => Ok(vec![self.run()?]),
        }
    }

    /// `most_pegs` is how many names the user has to give.
    fn solve(&self, pegs: usize, disks: usize, most_pegs: usize) -> Result<Run> {
        let options = self.options;
        let puzzle = Puzzle::new(pegs, disks)?;
        let names = match &options.peg_names {
            Some(names) => {
                if names.all().len() < most_pegs || !options.inherited.contains(&"peg-names") {
                    names.check_count(most_pegs)?;
                }
                PegNames::new(&names.all()[..pegs])?
            }
            None => PegNames::letters(pegs),
        };
        let find = |name: &Option<String>, option| {
            name.as_ref().map(|name| names.find(name).map_err(|e| e.about(option))).transpose()
        };
        let puzzle = puzzle.between(
            find(&options.from, "from")?.unwrap_or(0),
            find(&options.to, "to")?.unwrap_or(pegs - 1),
        )?;
        // A default split is passed over by a puzzle that cannot take it.
        let applies = |&split: &usize| {
            !options.inherited.contains(&"split") || Solution::check_split(pegs, disks, split).is_ok()
        };
        self.split()
            .filter(applies)
            .map_or(Ok(Run::solve(puzzle)), |split| Run::solve_with_split(puzzle, split))?
            .peg_names(names.all())
    }

    pub fn split(&self) -> Option<usize> {
        self.options.split.map(|split| split as usize)
    }

    pub fn given(&self) -> Result<Judge> {
        let options = self.options;
        let (pegs, disks) =
            (self.single("pegs", options.pegs.as_ref())?, self.single("disks", options.disks.as_ref())?);
        let judge = Judge {
            pegs,
            disks,
            names: options.peg_names.clone(),
            from: options.from.clone(),
            to: options.to.clone(),
            pattern: options.pattern.clone(),
        };
        judge.check()?;
        Ok(judge)
    }

    /// Reads a move list and plays it.
    pub fn play(&self, path: &Path, given: &Judge, searches: &mut Searches) -> Result<Played> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin().lock())
        } else {
            let file = File::open(self.base.join(path))
                .map_err(|cause| refuse!("cannot be read: {cause}"; "check the path"))?;
            limits::MOVE_LIST_BYTES.check(file.metadata().map_or(0, |file| file.len()))?;
            Box::new(file)
        };
        let encoding = self.options.encoding.unwrap_or(encoding_rs::UTF_8);
        given.play(source, encoding, searches)
    }

    /// The chosen steps of runs that end at `end`.
    pub fn steps(&self, end: u128) -> Result<Numbers> {
        let all = Numbers::range(0, end);
        match self.options.steps.as_ref().map(|steps| steps.steps(end)) {
            Some(Err(_)) if self.options.inherited.contains(&"steps") => Ok(all),
            chosen => chosen.unwrap_or(Ok(all)).map_err(|e| e.about("steps")),
        }
    }

    /// Which of a storyboard's steps are left blank.
    pub fn blank(&self, steps: &Numbers, end: u128) -> Result<Option<Numbers>> {
        let blank = match &self.options.blank {
            None => return Ok(None),
            Some(Some(chosen)) => Some(chosen.steps(end).map_err(|e| e.about("blank"))?),
            Some(None) => {
                (steps.after_first() > 1).then(|| Numbers::range(steps.first() + 1, steps.last() - 1))
            }
        };
        let shown = |blank: &Numbers| {
            blank.ranges().iter().any(|a| steps.ranges().iter().any(|b| a.0 <= b.1 && b.0 <= a.1))
        };
        match blank.filter(shown) {
            None if !self.options.inherited.contains(&"blank") => {
                Err(refuse!("--blank leaves no panel empty"; "name steps that the storyboard shows, as in --blank 1..3").about("blank"))
            }
            blank => Ok(blank),
        }
    }

    pub fn words(&self) -> &'static Words {
        self.options.lang.map_or(&ENGLISH, crate::Language::words)
    }

    pub fn rate(&self) -> Rate {
        self.options.rate.unwrap_or(Rate::ONE)
    }

    pub fn look(&self) -> Result<Look> {
        let (options, usual) = (self.options, Look::new());
        let open = |path: &PathBuf| {
            Font::from_bytes(crate::host::read(&self.base.join(path), limits::FONT_BYTES)?)
                .map_err(|e| e.within(path.display()))
        };
        Ok(Look {
            theme: options.theme.unwrap_or(usual.theme),
            language: options.lang.unwrap_or(usual.language),
            font: options.font.as_ref().map(open).transpose().map_err(|e| e.about("font"))?,
            font_size: options.font_size.map_or(usual.font_size, f64::from),
            shadows: options.has("shadows"),
            width: options.width,
            height: options.height,
            dpi: options.dpi.unwrap_or(usual.dpi),
            title: options.title.clone(),
            alt: self.alt.map(String::from),
            transparent: options.has("transparent"),
        })
    }

    /// A picture for one format, if that format can hold it.
    pub fn content(&self, picture: Arc<Picture>, target: Target) -> Result<Content> {
        let (Target::Still(format) | Target::Film(format)) = target else { unreachable!() };
        picture.check(format)?;
        Ok(Content::Picture(picture, format))
    }

    pub fn pace(&self) -> Pace {
        let options = self.options;
        Pace {
            frames_per_move: options.frames_per_move.unwrap_or(if self.command == Command::Frames {
                1
            } else {
                12
            }),
            fps: options.fps.unwrap_or(25.0),
            hold: options.hold,
            duration: options.duration,
            max_frames: options.max_frames.unwrap_or(100_000),
            plays: options.plays.map(|plays| plays as u16),
        }
    }
}

/// A number of pegs or disks that is small enough to go on with.
fn narrow(name: &'static str, number: u128) -> Result<usize> {
    let limit = if name == "pegs" { limits::COUNTED_PEGS } else { limits::COUNTED_DISKS };
    usize::try_from(number).or_else(|_| limit.check(number).map(|()| 0).map_err(|e| e.about(name)))
}
