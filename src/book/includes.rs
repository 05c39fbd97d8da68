//! Files through which one line of a LaTeX, Typst or Markdown book places a figure by its name.

use super::Figure;
use crate::export::Format;
use crate::markup;
use crate::request::Target::{Film, Still};
use crate::request::{Content, Output, Target};
use crate::table::TextFormat;

fn left_out(figure: &Figure, system: &str) -> String {
    format!("{} is left out: it has no output that {system} can place.", markup::terminal(&figure.name))
}

/// The width in points of a picture. Stating it keeps a figure at its size whatever the format.
fn width(output: &Output) -> Option<String> {
    output.picture().map(|picture| format!("{:.2}", picture.page.width))
}

pub(super) fn latex(figures: &[Figure]) -> String {
    let mut text = include_str!("../../assets/figures-head.tex").to_string();
    for figure in figures {
        let name = &figure.name;
        // A comment at the end of the author's own caption would take the closing brace with it.
        let own = figure
            .marked_up
            .latex
            .as_ref()
            .map(|own| if own.contains('%') { format!("{own}%\n") } else { own.clone() });
        let caption = own.unwrap_or_else(|| markup::latex(&figure.plan.description.caption));
        // It stands within a definition, where # would be a parameter.
        let caption = caption.replace('#', "##").replace(r"\##", r"\#");
        let Some((file, output)) = figure.best(&[
            Still(Format::Pdf),
            Still(Format::Png),
            Still(Format::Eps),
            Target::Text(TextFormat::Latex),
        ]) else {
            text += &format!("\n% {}\n", left_out(figure, "LaTeX"));
            continue;
        };
        // A label or a file name cannot be escaped, only kept clear of these.
        if [name, file].iter().any(|text| {
            text.contains(['\\', '{', '}', '%', '#', '~', '^', '$', '&', '"']) || text.contains("  ")
        }) {
            text +=
                &format!("\n% {} is left out: LaTeX cannot take its name or path.\n", markup::terminal(name));
            continue;
        }
        let body = match width(output) {
            Some(width) => format!(
                "\\begin{{figure}}[#1]\n  \\centering\n  \\hanoifiggraphic{{{width}bp}}{{{file}}}\n  \\caption{{{caption}}}\n  \\label{{fig:{name}}}\n\\end{{figure}}"
            ),
            None => format!(
                "\\begin{{table}}[#1]\n  \\centering\n  \\caption{{{caption}}}\n  \\label{{tab:{name}}}\n  \\input{{\\hanoifigfolder {file}}}\n\\end{{table}}"
            ),
        };
        text += &format!("\n\\hanoifigdefine{{{name}}}{{%\n{body}}}\n");
    }
    text
}

pub(super) fn typst(figures: &[Figure]) -> String {
    let mut text = String::from(
        "// Written by `hanoifig build`. In a book:\n//   #import \"output/figures.typ\": hanoifig\n//   #hanoifig(\"NAME\") places a figure, and @fig:NAME or @tab:NAME refers to it.\n\n#let figures = (:)\n",
    );
    for figure in figures {
        let Some((file, output)) = figure.best(&[
            Still(Format::Svg),
            Still(Format::Pdf),
            Still(Format::Png),
            Target::Text(TextFormat::Typst),
        ]) else {
            text += &format!("// {}\n", left_out(figure, "Typst"));
            continue;
        };
        let [name, file, alt] = [&figure.name, file, &figure.plan.description.alt].map(markup::typst_string);
        let (kind, body) = match width(output) {
            Some(width) => (
                "fig",
                format!("layout(room => image({file}, width: calc.min({width}pt, room.width), alt: {alt}))"),
            ),
            None => ("tab", format!("include {file}")),
        };
        // A comment at the end of the author's own caption would take the closing bracket with it.
        let own = figure
            .marked_up
            .typst
            .as_ref()
            .map(|own| if own.contains("//") { format!("{own}\n") } else { own.clone() });
        let caption = own.unwrap_or_else(|| markup::typst(&figure.plan.description.caption));
        text += &format!(
            "#figures.insert({name}, (\n  prefix: \"{kind}:\",\n  body: () => {body},\n  caption: [{caption}],\n))\n"
        );
    }
    text + include_str!("../../assets/figures-foot.typ")
}

pub(super) fn markdown(figures: &[Figure]) -> String {
    let mut text = String::from(
        "<!-- Written by `hanoifig build`. Copy a section, or in mdBook write {{#include figures.md:NAME}}. -->\n",
    );
    for figure in figures {
        let (caption, alt) = (
            markup::markdown(figure.plan.description.caption.trim()),
            markup::markdown(&figure.plan.description.alt),
        );
        let anchor: String =
            figure.name.chars().map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' }).collect();
        let body = match figure.best(&[
            Film(Format::Gif),
            Still(Format::Svg),
            Still(Format::Png),
            Target::Text(TextFormat::Markdown),
            Target::Html,
        ]) {
            Some((file, Output { target: Target::Html, .. })) => {
                format!("[{caption}]({})\n", markup::url(file))
            }
            Some((_, Output { content: Content::Text(table), .. })) => format!("*{caption}*\n\n{table}"),
            Some((file, _)) => format!("![{alt}]({})\n\n*{caption}*\n", markup::url(file)),
            None => {
                text += &format!("\n<!-- {} -->\n", markup::xml(&left_out(figure, "Markdown")));
                continue;
            }
        };
        text += &format!(
            "\n<!-- ANCHOR: {anchor} -->\n<a id=\"{anchor}\"></a>\n\n{body}\n<!-- ANCHOR_END: {anchor} -->\n"
        );
    }
    text
}
