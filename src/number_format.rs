//! Numbers as a reader expects them.

use std::fmt::Display;

use num_bigint::BigUint;

use crate::math::{self, Shift, Symbol};

/// How a language writes numbers.
#[derive(Debug, Clone)]
pub(crate) struct NumberFormat {
    /// Before the decimal places, and between groups of digits.
    pub point: String,
    pub gap: String,
    /// The digits in the last group, and in each before it.
    pub group_sizes: [usize; 2],
    /// The fewest digits that are grouped.
    pub grouped_from: usize,
}

/// A whole number with commas between its thousands, as messages have it.
pub(crate) fn grouped(number: impl Display) -> String {
    NumberFormat::english().grouped(number)
}

impl NumberFormat {
    pub fn english() -> Self {
        Self {
            point: ".".into(),
            gap: ",".into(),
            group_sizes: [3, 3],
            grouped_from: 4,
        }
    }

    /// A whole number with its digits in groups.
    pub fn grouped(&self, number: impl Display) -> String {
        let digits = number.to_string();
        if digits.len() < self.grouped_from {
            return digits;
        }
        let [last, others] = self.group_sizes;
        let mut text = String::with_capacity(digits.len() * 4 / 3);
        for (i, digit) in digits.char_indices() {
            let before_last = (digits.len() - i).checked_sub(last);
            if i > 0 && before_last.is_some_and(|digits| digits.is_multiple_of(others)) {
                text.push_str(&self.gap);
            }
            text.push(digit);
        }
        text
    }

    /// A number that was written with a full stop.
    pub fn decimal(&self, number: impl Display) -> String {
        number.to_string().replace('.', &self.point)
    }

    /// A count, exact and short: its digits while they are few, and then a form such as 2⁶⁴ − 1.
    /// Every Frame–Stewart count has one; a number that has none is rounded and marked so.
    pub fn compact(&self, number: impl Into<BigUint>) -> String {
        let number = number.into();
        if number < BigUint::from(10_000_000_000_u64) {
            return self.grouped(number);
        }
        for (round, rest) in [
            (number.clone(), ""),
            (&number + 1u8, " − 1"),
            (&number - 1u8, " + 1"),
        ] {
            let twos = round.trailing_zeros().unwrap_or(0);
            let factor = match u32::try_from(round >> twos) {
                Ok(1) => String::new(),
                Ok(odd @ ..1_000_000) => format!("{} × ", self.grouped(odd)),
                _ => continue,
            };
            return format!("{factor}2{}{rest}", raised(twos)).replace(' ', "\u{a0}");
        }
        if number.bits() <= 50 {
            self.grouped(number)
        } else {
            format!("≈\u{a0}{}", self.scientific(&number))
        }
    }

    /// A number of 100 or more to three figures, such as 1.84 × 10¹⁹.
    pub fn scientific(&self, number: &BigUint) -> String {
        let log = log10(number);
        let (mut exponent, mut figures) = (log.floor(), (10f64.powf(log.fract()) * 100.0).round());
        if figures >= 1000.0 {
            (exponent, figures) = (exponent + 1.0, 100.0);
        }
        format!(
            "{}\u{a0}×\u{a0}10{}",
            self.decimal(format!("{:.2}", figures / 100.0)),
            raised(exponent)
        )
    }
}

const PLAIN: &str = "0123456789iknpt−+=()";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁱᵏⁿᵖᵗ⁻⁺⁼⁽⁾";

fn translate(character: char, from: &str, to: &str) -> Option<char> {
    from.chars()
        .zip(to.chars())
        .find(|&(known, _)| known == character)
        .map(|(_, other)| other)
}

/// An exponent in superscript characters.
pub(crate) fn raised(exponent: impl Display) -> String {
    exponent
        .to_string()
        .chars()
        .filter_map(|digit| translate(digit, PLAIN, RAISED))
        .collect()
}

/// A size such as "𝑛 − 1" or "𝑛, 4" as an index, in the form that [`math::set`] gives it.
pub(crate) fn lowered(text: &str) -> String {
    let lower = |character: char| {
        let ordinary = match character {
            '-' => '−',
            _ => variable(character).unwrap_or(character),
        };
        Symbol::new(ordinary, &[Shift::Down]).encoded()
    };
    math::plain(text)
        .chars()
        .filter(|character| !character.is_whitespace())
        .map(lower)
        .collect()
}

/// The ordinary form of a superscript character.
pub(crate) fn plain_digit(character: char) -> Option<char> {
    // Every character that is measured or drawn comes here, and no superscript is ASCII.
    if character.is_ascii() {
        return None;
    }
    translate(character, RAISED, PLAIN)
}

/// The ordinary letter for one of Unicode's mathematical italics, which is how text marks a
/// variable.
pub(crate) fn variable(character: char) -> Option<char> {
    let letter = |first: char, plain: u8| {
        char::from(plain + (u32::from(character) - u32::from(first)) as u8)
    };
    match character {
        '𝐴'..='𝑍' => Some(letter('𝐴', b'A')),
        '𝑎'..='𝑧' => Some(letter('𝑎', b'a')),
        'ℎ' => Some('h'),
        _ => None,
    }
}

/// Text with its variables as ordinary letters, and its formulas in ordinary Unicode.
pub(crate) fn upright(text: &str) -> String {
    math::plain(text)
        .chars()
        .map(|character| variable(character).unwrap_or(character))
        .collect()
}

/// The logarithm of a positive number of any size.
pub(crate) fn log10(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let leading = u64::try_from(number >> dropped).unwrap_or(u64::MAX);
    (leading as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2
}

/// A fraction rounded to `places` decimal places, of which there is at least one.
pub(crate) fn fixed(numerator: &BigUint, denominator: &BigUint, places: usize) -> String {
    let scaled = (numerator * BigUint::from(10u8).pow(places as u32) * 2u8 + denominator)
        / (denominator * 2u8);
    let mut digits = format!("{scaled:0>width$}", width = places + 1);
    digits.insert(digits.len() - places, '.');
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_counts_stay_exact_in_few_characters() {
        let text = |number: u64| {
            NumberFormat::english()
                .compact(number)
                .replace('\u{a0}', " ")
        };
        assert_eq!(text(18_433), "18,433");
        assert_eq!(text(u64::MAX), "2⁶⁴ − 1");
        assert_eq!(text((53 << 44) + 1), "53 × 2⁴⁴ + 1");
    }

    #[test]
    fn groups_follow_the_format() {
        let indian = NumberFormat {
            group_sizes: [3, 2],
            ..NumberFormat::english()
        };
        assert_eq!(
            [999, 1000, 12_345_678].map(|number| indian.grouped(number)),
            ["999", "1,000", "1,23,45,678"]
        );
        let spanish = NumberFormat {
            gap: " ".into(),
            grouped_from: 5,
            ..NumberFormat::english()
        };
        assert_eq!(
            [1535, 18_433].map(|number| spanish.grouped(number)),
            ["1535", "18 433"]
        );
    }

    #[test]
    fn rounding_carries() {
        assert_eq!(
            NumberFormat::english().scientific(&BigUint::from(99_960u32)),
            "1.00\u{a0}×\u{a0}10⁵"
        );
        assert_eq!(
            fixed(&BigUint::from(1999u32), &BigUint::from(2000u32), 2),
            "1.00"
        );
    }
}
