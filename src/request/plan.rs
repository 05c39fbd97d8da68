//! From a job to everything that it will write, laid out and checked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::resolve::Resolver;
use super::{Command, Content, Job, Output, Status, Target, clash, judging};
use crate::error::{Result, Worded, refuse};
use crate::figure::*;
use crate::hanoi::{Run, Solution, check_counted, least, with_split};
use crate::numbers::Numbers;
use crate::picture::{Description, Picture};
use crate::selection::Selection;
use crate::style::{ENGLISH, say};
use crate::table::{self, Puzzles, Table, TextFormat};
use crate::{limits, play, verify};

#[derive(Default)]
pub(crate) struct Plan {
    pub outputs: Vec<Output>,
    pub inputs: Vec<PathBuf>,
    pub description: Description,
    pub warnings: Vec<String>,
    pub status: Status,
    /// Why the move list that is drawn is illegal. A manifest means to draw that, and ignores this.
    pub fault: Option<String>,
    /// A telling name for a file of it.
    pub stem: String,
}

impl Job {
    /// Relative inputs are in `base`. A picture with no output of its own goes into `folder`.
    pub(crate) fn plan(&mut self, base: &Path, folder: &Path) -> Result<Plan> {
        self.lay_out(base, folder).map_err(crate::Error::in_flags)
    }

    fn lay_out(&mut self, base: &Path, folder: &Path) -> Result<Plan> {
        let (command, usual) = (self.command, self.command.targets().next().unwrap_or(Target::PLAIN));
        let paths = self.options.output.clone().unwrap_or_default();
        let mut targets = paths
            .into_iter()
            .map(|path| Ok((Target::of(&path, command)?, Some(path))))
            .collect::<Result<Vec<_>>>()?;
        if targets.is_empty() {
            let asked = self
                .options
                .format
                .map(Target::Text)
                .filter(|format| command.targets().any(|target| target == *format));
            if asked.is_none() && self.options.has("format") && !self.options.inherited.contains(&"format") {
                return Err(
                    refuse!("`{}` has no such format", command.name(); "use --format text, csv or json")
                        .about("format"),
                );
            }
            targets.push((asked.unwrap_or(usual), None));
        }
        let formats: Vec<_> = targets.iter().map(|target| target.0).collect();
        let warnings = clash::settle(command, &mut self.options, &formats)?;
        let resolver = Resolver { command, options: &self.options, base, alt: self.alt.as_deref() };
        let plan = Plan {
            warnings,
            inputs: resolver.inputs(),
            stem: command.name().replace(' ', "-"),
            ..Plan::default()
        };
        let mut planner = Planner { resolver, targets, plan };
        planner.command()?;

        let mut plan = planner.plan;
        for output in plan.outputs.iter_mut().filter(|output| !matches!(output.target, Target::Text(_))) {
            output
                .path
                .get_or_insert_with(|| folder.join(&plan.stem).with_extension(output.target.extension()));
        }
        Ok(plan)
    }
}

struct Planner<'a> {
    resolver: Resolver<'a>,
    targets: Vec<(Target, Option<PathBuf>)>,
    plan: Plan,
}

impl Planner<'_> {
    fn command(&mut self) -> Result<()> {
        let resolver = self.resolver;
        let options = resolver.options;
        let (columns, coloring, words) =
            (options.columns.map(|columns| columns as usize), options.color_by, resolver.words());
        match resolver.command {
            Command::Animate | Command::Frames => {
                let runs = resolver.runs()?;
                let steps = resolver.steps(runs.iter().map(|run| run.end()).max().unwrap_or(0))?;
                self.note_runs(&runs, steps.last());
                self.picture(&Animation {
                    runs,
                    steps: Some(Selection::of(steps)),
                    color_by: coloring,
                    pace: resolver.pace(),
                })
            }
            Command::Storyboard => {
                let run = resolver.run()?;
                let steps = resolver.steps(run.end())?;
                let blank =
                    resolver.blank(&steps, run.end())?.map(|steps| Blank::Steps(Selection::of(steps)));
                self.note_runs(std::slice::from_ref(&run), steps.last());
                self.picture(&Storyboard {
                    blank,
                    columns,
                    color_by: coloring,
                    ..Storyboard::new(&run).steps(Selection::of(steps))
                })
            }
            Command::Phases => self.run().and_then(|run| self.picture(&Phases { run, columns })),
            Command::Tree => self.run().and_then(|run| {
                self.picture(&CallTree {
                    run,
                    depth: options.depth.map(|depth| depth as usize),
                    color_by: coloring,
                })
            }),
            Command::Graph => self.run().and_then(|run| self.picture(&StateGraph { run })),
            Command::Pascal => {
                let (pegs, disks) = resolver.size()?;
                self.name(pegs, disks);
                self.picture(&PascalTriangle::new(pegs, disks))
            }
            Command::Koch => {
                let levels = Selection::of(self.levels(3, limits::KOCH_DRAWN)?);
                let still = Snowflakes {
                    levels,
                    highlight_new: options.has("highlight-new"),
                    measures: options.has("measures"),
                    columns,
                };
                self.pictures([&still, &still.clone().growing(resolver.pace())])
            }
            Command::ChartGrowth => {
                let (pegs, disks) = self.series((3, 4), 64)?;
                self.picture(&GrowthChart { pegs: pegs.into(), disks: disks.into(), rate: resolver.rate() })
            }
            Command::ChartDifferences => {
                let (pegs, disks) = self.series((4, 4), 21)?;
                self.picture(&DifferencesChart::new().pegs(pegs).disks(disks))
            }
            Command::ChartSplits => {
                let Puzzles { pegs, disks, .. } = self.puzzles((4, 4), Numbers::range(10, 10))?;
                self.picture(&SplitsChart::new().pegs(Selection::of(pegs)).disks(Selection::of(disks)))
            }
            Command::ChartKoch => {
                let levels = self.levels(9, limits::KOCH_TABLED)?.to_vec();
                self.picture(&KochChart::new().levels(levels))
            }
            Command::TableCounts => {
                self.puzzles((3, 4), Numbers::range(1, 20)).and_then(|all| self.table(&all.counts()))
            }
            Command::TableDifferences => {
                self.puzzles((4, 4), Numbers::range(1, 20)).and_then(|all| self.table(&all.differences()))
            }
            Command::TableSplits => {
                self.puzzles((4, 4), Numbers::range(1, 20)).and_then(|all| self.table(&all.splits()))
            }
            Command::TableTimes => {
                let disks = Numbers::new([5, 10, 20, 30, 40, 50, 64].map(|n| (n, n)).to_vec());
                self.puzzles((3, 4), disks).and_then(|all| self.table(&all.times(resolver.rate())))
            }
            Command::TableKoch => self
                .levels(10, limits::KOCH_TABLED)
                .and_then(|levels| self.table(&table::snowflake(words, &levels))),
            Command::Count => {
                let ((pegs, disks), split) = (resolver.size()?, resolver.split());
                check_counted(pegs, disks)?;
                split.map_or(Ok(()), |split| Solution::check_split(pegs, disks, split))?;
                self.texts(|_| match options.has("explain") {
                    true => Ok(table::explain(words, pegs, disks, split, resolver.rate())),
                    false => Ok(format!(
                        "{}\n",
                        split.map_or_else(|| least(pegs, disks), |split| with_split(pegs, disks, split))
                    )),
                })
            }
            Command::Moves => {
                let run = resolver.run()?;
                let steps = resolver.steps(run.end())?;
                limits::LISTED_MOVES.check(steps.count() - u8::from(steps.first() == 0))?;
                self.note_runs(std::slice::from_ref(&run), steps.last());
                self.plan.description.caption = words.run(&run);
                self.add(|_| Ok(Content::Moves { run: run.clone(), steps: steps.clone(), words }))
            }
            Command::Verify => {
                let reports = judging::judge(&resolver, &mut self.plan)?;
                self.texts(|format| verify::class::write(&reports, format))
            }
            Command::Play => {
                let run = resolver.run()?;
                self.note_runs(std::slice::from_ref(&run), run.end());
                let (page, description) =
                    play::page(&resolver.look()?.style()?, &run, options.title.as_deref(), coloring)?;
                self.plan.description = description;
                self.add(|_| Ok(Content::Text(page.clone())))
            }
        }
    }

    fn name(&mut self, pegs: impl std::fmt::Display, disks: impl std::fmt::Display) {
        self.plan.stem += &say!("-{0}-pegs-{1}-{1:disk/disks}", pegs, disks);
    }

    fn levels(&mut self, usual_last: u128, limit: limits::Limit) -> Result<Numbers> {
        let levels = self.resolver.levels(usual_last, limit)?;
        self.plan.stem += &format!("-levels-{levels}");
        Ok(levels)
    }

    fn puzzles(&mut self, pegs: (u128, u128), disks: Numbers) -> Result<Puzzles> {
        let (pegs, disks) = self.resolver.sizes(pegs, disks)?;
        self.name(&pegs, &disks);
        Ok(Puzzles { words: self.resolver.words(), pegs, disks })
    }

    /// The pegs and disks of a chart whose x axis is disks, where a lone number means all up to it.
    fn series(&mut self, pegs: (u128, u128), usual_last: u128) -> Result<(Vec<usize>, Vec<usize>)> {
        let Puzzles { pegs, disks, .. } = self.puzzles(pegs, Numbers::range(1, usual_last))?;
        limits::CHART_SERIES.check(pegs.count()).map_err(|e| e.about("pegs"))?;
        if disks.last() == 0 {
            return Err(
                refuse!("zero disks take zero moves, which a log scale cannot show"; "use --disks 1 or more")
                    .about("disks"),
            );
        }
        let lone =
            self.resolver.options.given.iter().any(|(name, text)| *name == "disks" && !text.contains(".."))
                && disks.after_first() == 0;
        let disks = if lone { Numbers::range(1, disks.last()) } else { disks };
        Ok((pegs.to_vec(), disks.to_vec().into_iter().filter(|&disks| disks > 0).collect()))
    }

    /// Names the plan after its runs, and notes a fault if it is at or before the `last` step shown.
    fn note_runs(&mut self, runs: &[Run], last: u128) {
        let pegs: Vec<_> = runs.iter().map(|run| run.puzzle.pegs.to_string()).collect();
        match self
            .resolver
            .options
            .input
            .as_ref()
            .and_then(|path| path.file_stem())
            .filter(|&stem| stem != "-")
        {
            Some(stem) => self.plan.stem += &format!("-{}", stem.to_string_lossy().replace('.', "-")),
            None => self.name(pegs.join("-"), runs[0].puzzle.disks),
        }
        if let Some(fault) = runs[0].fault_at(last) {
            self.plan.status = Status::Faulty;
            self.plan.fault = Some(ENGLISH.illegal_move(&runs[0], fault));
        }
    }

    fn run(&mut self) -> Result<Run> {
        let run = self.resolver.run()?;
        self.note_runs(std::slice::from_ref(&run), run.end());
        Ok(run)
    }

    fn picture(&mut self, figure: &dyn Figure) -> Result<()> {
        self.pictures([figure; 2])
    }

    /// Lays the figure out once as a still and once moving, as far as the outputs need each.
    fn pictures(&mut self, figures: [&dyn Figure; 2]) -> Result<()> {
        let resolver = self.resolver;
        let look = resolver.look()?;
        let mut pictures: [Option<Arc<Picture>>; 2] = [None, None];
        self.add(|format| {
            let moving = format.is_film();
            let picture = match &mut pictures[usize::from(moving)] {
                Some(picture) => picture,
                empty => empty.insert(Arc::new(figures[usize::from(moving)].draw(&look)?)),
            };
            resolver.content(picture.clone(), format)
        })?;
        for picture in pictures.iter().rev().flatten() {
            self.plan.description = picture.description.clone();
            self.plan.warnings.extend(picture.warnings.iter().map(Worded::for_flags));
        }
        Ok(())
    }

    fn table(&mut self, table: &Table) -> Result<()> {
        self.plan.description.caption = table.caption.clone();
        self.texts(|format| table.write(format))
    }

    fn texts(&mut self, write: impl Fn(TextFormat) -> Result<String>) -> Result<()> {
        self.add(|format| write(format.text()).map(Content::Text))
    }

    fn add(&mut self, mut content: impl FnMut(Target) -> Result<Content>) -> Result<()> {
        for (format, path) in self.targets.drain(..) {
            self.plan.outputs.push(Output { path, target: format, content: content(format)? });
        }
        Ok(())
    }
}
