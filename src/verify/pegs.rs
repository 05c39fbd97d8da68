//! The order in which a list's pegs stand, and names for those that it never uses.

use crate::limits;
use crate::notation::{peg_name, peg_place};

const MOST: usize = limits::BOARD_PEGS.most as usize;
/// Initials that have an order: left, middle, right; and source, helper, target, destination.
const INITIALS: [&[&str]; 2] = [&["l", "mc", "r"], &["sfo", "ahmivbuxw", "t", "degz"]];

/// Puts names in order and adds unused pegs, up to `wanted` or else as few as the names imply.
pub(super) fn complete(used: &[String], wanted: Option<usize>) -> Vec<String> {
    let mut names = used.to_vec();
    // Letters in mixed case are typing, not naming.
    if names.iter().all(|name| name.len() == 1)
        && names.iter().any(|name| name.starts_with(char::is_uppercase))
    {
        names.iter_mut().for_each(|name| name.make_ascii_uppercase());
    }
    let sequence = sequence(&names);
    let position =
        |name: &String| sequence.iter().position(|known| known.to_lowercase() == name.to_lowercase());
    let implied = names.iter().map(position).max().flatten().map_or(0, |last| last + 1);
    let count = wanted.unwrap_or(implied.max(3)).max(names.len());
    let unused: Vec<_> = sequence
        .iter()
        .filter(|known| !names.iter().any(|name| name.to_lowercase() == known.to_lowercase()))
        .collect();
    names.extend(unused.into_iter().take(count - names.len()).cloned().collect::<Vec<_>>());
    if names.iter().all(|name| position(name).is_some()) {
        names.sort_by_key(position);
    } else {
        sort(&mut names);
    }
    for filler in fillers(&names.clone()) {
        if names.len() < count && !names.iter().any(|name| name.to_lowercase() == filler.to_lowercase()) {
            // A peg without a name of its own is a spare, and spares stand before the goal.
            names.insert(names.len().saturating_sub(1).max(1), filler);
        }
    }
    names
}

/// The unbroken series that the names come from, if one starts where such a series usually does.
/// A list that uses A, B and D has a peg C.
fn sequence(names: &[String]) -> Vec<String> {
    let upper = names.iter().any(|name| name.starts_with(char::is_uppercase));
    let letters = |letters: &str| {
        letters
            .chars()
            .map(|c| if upper { c.to_ascii_uppercase() } else { c }.to_string())
            .collect::<Vec<_>>()
    };
    let numbers = |first: usize| (first..first + MOST).map(|number| number.to_string()).collect();
    let stems = (0..).map_while(|place| peg_name(2, place)).map(String::from).collect();
    let series = [letters("abcdefghijkl"), letters("xyz"), numbers(1), numbers(0), stems];
    let holds = |series: &Vec<String>| {
        names.iter().all(|name| series.contains(name)) && (names.contains(&series[0]) || names.len() < 3)
    };
    series.into_iter().find(holds).unwrap_or_default()
}

fn sort(names: &mut [String]) {
    names.sort_by_cached_key(|name| natural(name));
    let codes: Vec<_> = names
        .iter()
        .filter(|name| name.len() == 1)
        .map(|name| name.to_ascii_lowercase().as_bytes()[0])
        .collect();
    let consecutive = codes.len() > 2 && codes.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let may_be_initials = codes.len() == names.len() && !consecutive;
    for order in &INITIALS {
        let place = |name: &String| order.iter().position(|group| group.contains(&name.to_lowercase()));
        if may_be_initials
            && names.iter().all(|name| place(name).is_some())
            && names.iter().any(|name| place(name) == Some(0))
        {
            return names.sort_by_key(place);
        }
    }
    if names.iter().all(|name| known_place(name).is_some()) {
        names.sort_by_key(|name| known_place(name).map(|(_, place)| place));
    }
}

/// The known order and place of a name, or of the longest word that starts it, as in "aux2".
fn known_place(name: &str) -> Option<(usize, usize)> {
    let name = name.to_lowercase();
    let ends =
        (1..=name.len()).rev().filter(|&end| name.is_char_boundary(end) && (end >= 3 || end == name.len()));
    ends.into_iter().find_map(|end| peg_place(&name[..end]))
}

/// Text and then the number that ends it, so that "peg 2" comes before "peg 10".
fn natural(name: &str) -> (String, i64) {
    if let Ok(number) = name.parse() {
        return (String::new(), number);
    }
    let text = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let numeral = "一二三四五六七八九十".find(name).map(|at| (String::new(), at as i64));
    numeral.unwrap_or_else(|| (text.to_lowercase(), name[text.len()..].parse().unwrap_or(0)))
}

/// Names for spare pegs: the middle of the names' own order if that is missing, and then letters.
fn fillers(names: &[String]) -> Vec<String> {
    let places: Vec<_> =
        names.iter().filter(|name| name.is_ascii()).filter_map(|name| known_place(name)).collect();
    let middle = match places.first() {
        Some(first) if places.iter().all(|place| place.1 != 1) => peg_name(first.0, 1),
        _ => None,
    };
    middle.map(String::from).into_iter().chain(('B'..='Z').map(String::from)).collect()
}

#[cfg(test)]
mod tests {
    fn complete(used: &str, wanted: Option<usize>) -> String {
        super::complete(&used.split(' ').map(String::from).collect::<Vec<_>>(), wanted).join(" ")
    }

    #[test]
    fn pegs_stand_in_their_known_order() {
        assert_eq!(complete("right left centre", None), "left centre right");
        assert_eq!(complete("Dest aux2 Source aux1", None), "Source aux1 aux2 Dest");
        assert_eq!(complete("S D A", None), "S A D");
        assert_eq!(complete("L R M", None), "L M R");
        assert_eq!(complete("丙 甲 乙", None), "甲 乙 丙");
        assert_eq!(complete("T10 T2 T1", None), "T1 T2 T10");
        assert_eq!(complete("red blue green", None), "blue green red");
    }

    #[test]
    fn unused_pegs_are_named_in_kind() {
        assert_eq!(complete("a c", None), "a b c");
        assert_eq!(complete("A B D", None), "A B C D");
        assert_eq!(complete("0 1", None), "0 1 2");
        assert_eq!(complete("1 3 2", Some(4)), "1 2 3 4");
        assert_eq!(complete("left right", None), "left middle right");
        assert_eq!(complete("A B D", Some(3)), "A B D");
    }
}
