//! The proof sheet: every figure of a build on one page that works offline.

use super::{Figure, Remake};
use crate::digits::upright;
use crate::export::Format;
use crate::host::frame_name;
use crate::markup::{html_lines, url, xml};
use crate::request::{Content, Output, Target};
use crate::style::{Words, say};

/// How many lines of a text output are shown.
const LINES: usize = 40;

pub(super) fn sheet(words: &Words, figures: &[Figure], remake: &Remake) -> String {
    let links: String = figures
        .iter()
        .enumerate()
        .map(|(i, figure)| format!("<a href=\"#figure-{i}\">{}</a>\n", xml(&figure.name)))
        .collect();
    let sections: String = figures
        .iter()
        .enumerate()
        .map(|(i, figure)| section(words, i, figure, &remake.command(figure)))
        .collect();
    let (tag, title, intro, style) = (
        words.tag(),
        xml(&say!(words, "proof-title")),
        xml(&say!(words, "proof-intro", manifest = remake.manifest)),
        include_str!("../../assets/proof.css"),
    );
    format!(
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<header>\n<h1>{title}</h1>\n<p>{intro}</p>\n<nav>\n{links}</nav>\n</header>\n\
         <main>\n{sections}</main>\n</html>\n"
    )
}

fn section(words: &Words, index: usize, figure: &Figure, command: &str) -> String {
    let description = &figure.plan.description;
    let link = |(file, output): (&String, &Output)| {
        let target =
            if output.target == Target::FOLDER { format!("{file}/{}", frame_name(0)) } else { file.clone() };
        format!("<a href=\"{}\">{}</a>", url(&target), xml(file))
    };
    let files: Vec<_> = figure.files.iter().zip(&figure.plan.outputs).map(link).collect();
    let facts = [
        (say!(words, "proof-size"), size(words, figure)),
        (say!(words, "proof-files"), files.join(" ")),
        (say!(words, "proof-command"), format!("<code>{}</code>", html_lines(command))),
        (say!(words, "proof-alt"), xml(&description.alt)),
    ];
    let facts: String = facts
        .iter()
        .filter(|fact| !fact.1.is_empty())
        .map(|(term, fact)| format!("<dt>{}</dt><dd>{fact}</dd>\n", xml(term)))
        .collect();
    format!(
        "<section id=\"figure-{index}\">\n<h2>{}</h2>\n<figure lang=\"{}\">\n{}\n<figcaption>{}</figcaption>\n</figure>\n<dl>\n{facts}</dl>\n</section>\n",
        xml(&figure.name),
        figure.plan.words.tag(),
        preview(figure),
        xml(&upright(&description.caption))
    )
}

fn preview(figure: &Figure) -> String {
    use Format::{Gif, Mp4, Pdf, Png, Svg};
    use Target::{Film, Still};
    let shown = [Film(Gif), Still(Svg), Still(Png), Target::FOLDER, Film(Mp4), Still(Pdf), Film(Pdf)]
        .into_iter()
        .chain(Target::TABLES.iter().copied());
    let Some((file, output)) = figure.best(&shown.collect::<Vec<_>>()) else {
        return format!("<a class=\"open\" href=\"{}\">{}</a>", url(&figure.files[0]), xml(&figure.files[0]));
    };
    let (source, alt) = (url(file), xml(&figure.plan.description.alt));
    let page = match &output.content {
        Content::Picture(picture, _) => &picture.page,
        Content::Text(text) => {
            let lines: Vec<_> = text
                .lines()
                .take(LINES)
                .map(xml)
                .chain(text.lines().nth(LINES).map(|_| "…".into()))
                .collect();
            return format!("<pre tabindex=\"0\">{}</pre>", lines.join("\n"));
        }
        Content::Moves { .. } => return format!("<a class=\"open\" href=\"{source}\">{}</a>", xml(file)),
    };
    let frame = format!(
        "style=\"width: {:.0}pt; aspect-ratio: {} / {}\"",
        page.width, page.pixels[0], page.pixels[1]
    );
    match (output.target, output.film()) {
        (Target::FOLDER, Some(film)) => {
            let mut frames: Vec<_> = (0..4).map(|quarter| quarter * (film.frames() - 1) / 3).collect();
            frames.dedup();
            let image = |frame: usize| format!("<img src=\"{source}/{0}\" alt=\"{0}\">", frame_name(frame));
            format!("<div class=\"frames\">{}</div>", frames.into_iter().map(image).collect::<String>())
        }
        (Film(Mp4), _) => format!("<video src=\"{source}\" controls {frame} aria-label=\"{alt}\"></video>"),
        (Still(Pdf) | Film(Pdf), _) => format!(
            "<object data=\"{source}\" type=\"application/pdf\" {frame} aria-label=\"{alt}\">{alt}</object>"
        ),
        _ => format!("<img src=\"{source}\" alt=\"{alt}\" {frame}>"),
    }
}

fn size(words: &Words, figure: &Figure) -> String {
    let mut facts = Vec::new();
    for output in &figure.plan.outputs {
        let Content::Picture(picture, _) = &output.content else { continue };
        let page = &picture.page;
        let millimetres = [page.width, page.height].map(|points| points * 25.4 / 72.0);
        let mut all = Vec::new();
        if !page.sized_in_pixels || !output.target.is_raster() {
            all.push(format!("{:.0} × {:.0} mm", millimetres[0], millimetres[1]));
        }
        if output.target.is_raster() {
            all.push(format!("{} × {} px", page.pixels[0], page.pixels[1]));
        }
        if let Some(film) = output.film() {
            all.push(words.counted("proof-frames", film.frames()));
            if Target::FILMS.contains(&output.target) {
                all.push(
                    words.counted("seconds", format_args!("{:.1}", film.time(film.frames()).as_secs_f64())),
                );
            }
        }
        all.retain(|fact| !facts.contains(fact));
        facts.extend(all);
    }
    xml(&facts.join(" · "))
}
