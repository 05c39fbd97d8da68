//! `verify`: a report on each file, and a figure of each first fault if those are wanted.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::resolve::Resolver;
use super::{Content, Output, Plan, Status, Target};
use crate::error::{Result, Worded, refuse};
use crate::export::Format;
use crate::figure::{Figure, Look, Storyboard};
use crate::hanoi::{Run, Searches};
use crate::verify::class::{self, Marked};
use crate::verify::{Judgement, Report, Verdict};

/// How many moves before a fault its figure shows.
const LEAD_UP: u128 = 3;

/// Judges every file, whatever is wrong with the others. The figures and the status go into `plan`.
pub(super) fn judge(resolver: &Resolver, plan: &mut Plan) -> Result<Vec<Marked>> {
    let nothing = || refuse!("there is no file to verify"; "name one, or - for standard input");
    let files = resolver.options.files.as_ref().ok_or_else(nothing)?;
    let look = resolver.look()?;
    let (given, style, mut searches) = (resolver.given()?, look.style()?, Searches::default());
    let (mut reports, mut taken) = (Vec::new(), BTreeSet::new());
    for path in files {
        let name = path.to_string_lossy();
        let judgement = match resolver.play(path, &given, &mut searches) {
            Ok(played) => Judgement::new(played, &mut searches),
            Err(error) => {
                plan.status = Status::Unreadable;
                reports.push(Marked { file: name.into(), report: Err(error.in_flags()) });
                continue;
            }
        };
        if matches!(judgement.verdict, Verdict::Illegal | Verdict::Incomplete) {
            plan.status = plan.status.max(Status::Faulty);
        }
        reports.push(Marked { file: name.to_string(), report: Ok(Report::new(&judgement)) });
        if let Some((folder, fault)) =
            resolver.options.figures.as_ref().zip(judgement.first_fault(style.words))
        {
            let run = &judgement.played.run;
            match run.names.all().iter().try_for_each(|name| style.fonts.require(name)) {
                Ok(()) => plan.outputs.push(Output {
                    path: Some(folder.join(figure_name(path, &mut taken))),
                    target: Target::Still(Format::Png),
                    content: draw(resolver, &look, run, fault)?,
                }),
                Err(missing) => plan.warnings.push(format!("{name} has no figure: {}", missing.in_flags())),
            }
        }
    }
    plan.warnings.extend(class::mixed_puzzles(&reports).map(|warning| warning.for_flags()));
    Ok(reports)
}

fn draw(resolver: &Resolver, look: &Look, run: &Run, (number, remark): (usize, String)) -> Result<Content> {
    let steps = (number as u128).saturating_sub(LEAD_UP)..=number as u128;
    let picture = Storyboard { remark: Some(remark), ..Storyboard::new(run).steps(steps) }.draw(look)?;
    resolver.content(Arc::new(picture), Target::Still(Format::Png))
}

/// Students' files in different folders often share a name, so later ones are numbered.
fn figure_name(list: &Path, taken: &mut BTreeSet<String>) -> String {
    let stem =
        list.file_stem().filter(|&stem| stem != "-").map_or("stdin".into(), |stem| stem.to_string_lossy());
    let mut names =
        (1..).map(|copy| if copy == 1 { format!("{stem}.png") } else { format!("{stem}-{copy}.png") });
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
