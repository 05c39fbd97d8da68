//! What an output may replace: a file that the user named, or one that hanoifig wrote for the same
//! purpose.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Content, Output, Target};
use crate::digest::Digest;
use crate::error::{ErrorKind, Result, option, refuse};
use crate::export::Format;
use crate::export::stamp::{is_png_of_first_release, marks_gif, seal_holds};
use crate::files::Files;

/// Refuses outputs that would replace one another, a file that is being read, or a file of the
/// user's. `can_force` says whether the hint should offer that.
pub(crate) fn protect(
    outputs: &[&Output],
    inputs: &[PathBuf],
    files: &Files,
    can_force: bool,
) -> Result<()> {
    let inputs: HashSet<_> = inputs
        .iter()
        .filter(|input| files.exists(input))
        .map(|input| files.real(input))
        .collect();
    let mut taken = HashSet::new();
    for (path, output) in outputs
        .iter()
        .filter_map(|output| Some((output.path.as_ref()?, output)))
    {
        let real = files.real(path);
        if inputs.contains(&real) {
            return Err(refuse!(
                "{} is an input, and would be overwritten", path.display();
                "choose another {}", option("output")
            ));
        }
        if !taken.insert(real) {
            return Err(refuse!("{} is named twice as an output", path.display(); "name it once"));
        }
        files.check_kind(path, output.target == Target::FOLDER)?;
        if let Some(file) = in_the_way(output, path, files) {
            files.check_not_held(&file)?;
            let force = if can_force {
                format!("; {} replaces it", option("force"))
            } else {
                String::new()
            };
            let why = match output.target {
                Target::Source(_) => "exists, and its content differs",
                _ => "is not a file that hanoifig wrote for this, or it has been edited",
            };
            return Err(
                refuse!("{} {why}", file.display(); "move it away, or write somewhere else{force}")
                    .of_kind(ErrorKind::Exists),
            );
        }
    }
    Ok(())
}

/// A file of the user's that an output would replace.
fn in_the_way(output: &Output, path: &Path, files: &Files) -> Option<PathBuf> {
    if output.replaces_anything {
        return None;
    }
    if let (Target::FOLDER, Some(film)) = (output.target, output.film()) {
        return files.foreign_frame(path, film.frames());
    }
    let old = files.existing(path)?;
    let is_own = match &output.content {
        Content::Picture(_, Format::Gif) => marks_gif(&old),
        Content::Picture(picture, _) => {
            picture.page.purpose.marks(&old) || is_png_of_first_release(&old)
        }
        _ if output.target == Target::Html => {
            seal_holds(&String::from_utf8_lossy(&old), "") == Some(true)
        }
        _ => output.checksum().is_ok_and(|new| new == Digest::of(&old)),
    };
    (!is_own).then(|| path.into())
}
