//! Escaping for each output language.

mod typeset;

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub(crate) use self::typeset::{beyond_pdflatex, latex, latex_alt, typst, typst_string};
use crate::math;
use crate::number_format::upright;

/// For the content or a quoted attribute of HTML or XML.
pub(crate) fn xml(text: &str) -> String {
    let mut safe = String::new();
    for character in math::plain(text).chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            '\u{fffe}' | '\u{ffff}' => {}
            other => safe.push(printable(other)),
        }
    }
    safe
}

/// For HTML that keeps its line breaks.
pub(crate) fn html_lines(text: &str) -> String {
    text.split('\n').map(xml).collect::<Vec<_>>().join("\n")
}

/// Whether a reader who copies the result of [`html_lines`] gets the text back. Browsers turn a
/// space that does not break into one that does.
pub(crate) fn survives_in_html(text: &str) -> bool {
    text.chars()
        .all(|c| c == '\n' || printable(c) == c && !matches!(c, '\u{a0}' | '\u{fffe}' | '\u{ffff}'))
}

/// For JSON in a page's script. With no "<" in it, no text can end the script.
pub(crate) fn script(json: &str) -> String {
    json.replace('<', "\\u003c")
}

/// Text with the line ends of any system made `\n`.
pub(crate) fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A relative path as a URL.
pub(crate) fn url(path: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'-')
        .remove(b'.')
        .remove(b'_')
        .remove(b'/');
    utf8_percent_encode(path, ESCAPED).to_string()
}

/// For a line of Markdown that does not start a block, or a table's cell.
pub(crate) fn markdown(text: &str) -> String {
    let escape = |c: char| {
        r"\`*_[]<>&|~#$!{}@^"
            .contains(c)
            .then_some('\\')
            .into_iter()
            .chain([printable(c)])
    };
    upright(text).chars().flat_map(escape).collect()
}

/// Whether a word has only letters, digits and these signs, and so needs no quotes.
fn is_bare(word: &str, signs: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || signs.contains(c))
}

/// One word of a POSIX shell's command line.
pub(crate) fn shell(word: &str) -> Cow<'_, str> {
    if is_bare(word, "-_./,:=+") {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''")).into()
}

/// One word that POSIX shells and every version of PowerShell read alike, if it can be written so.
pub(crate) fn any_shell(word: &str) -> Option<String> {
    // PowerShell takes curly quotes for straight ones.
    const SINGLE: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
    const SPECIAL_IN_DOUBLE: [char; 7] = ['“', '”', '„', '$', '`', '\\', '!'];
    // To PowerShell a comma makes an array, and a word with a dash may be cut at a dot or a colon.
    let plain = if word.starts_with('-') {
        "-"
    } else {
        "-_./:=+"
    };
    // Windows PowerShell 5.1 drops an empty argument, and garbles these when it passes them on.
    if word.is_empty() || word.contains('"') || word.ends_with('\\') {
        None
    } else if is_bare(word, plain) {
        Some(word.into())
    } else if !word.contains(SINGLE) {
        Some(format!("'{word}'"))
    } else {
        (!word.contains(SPECIAL_IN_DOUBLE)).then(|| format!("\"{word}\""))
    }
}

/// A CSV cell that no spreadsheet runs as a formula.
pub(crate) fn spreadsheet(text: &str) -> Cow<'_, str> {
    let formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if formula {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// One line for a terminal or a comment, with ordinary spaces and no control characters.
pub(crate) fn terminal(text: &str) -> String {
    upright(text)
        .chars()
        .map(|c| if c == '\u{a0}' { ' ' } else { printable(c) })
        .collect()
}

/// A space in place of a line break or any other control character.
fn printable(character: char) -> char {
    if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
        ' '
    } else {
        character
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn superscripts_become_each_systems_own() {
        assert_eq!(latex("2⁶⁴ − 1"), r"2\textsuperscript{64} \ensuremath{-} 1");
        assert_eq!(typst("2ⁿ(x)"), "2#super[n];(x)");
    }

    #[test]
    fn variables_are_italic_where_they_can_be() {
        assert_eq!(
            [latex, typst, markdown, terminal].map(|set| set("𝑘")),
            [r"\textit{k}", "#emph[k];", "k", "k"]
        );
    }

    #[test]
    fn special_characters_lose_their_meaning() {
        assert_eq!(latex(r"50% \x_1"), r"50\% \textbackslash{}x\_1");
        assert_eq!(typst("#a] // b"), r"\#a\] \/\/ b");
        assert_eq!(markdown("<b>|*"), r"\<b\>\|\*");
        assert_eq!(xml("<b>&\"\u{1}"), "&lt;b&gt;&amp;&quot; ");
        assert_eq!(shell("it's $x"), r"'it'\''s $x'");
        assert_eq!(spreadsheet("=1+1"), "'=1+1");
        assert_eq!(url("a b#.png"), "a%20b%23.png");
    }
}
