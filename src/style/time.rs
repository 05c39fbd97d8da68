//! How long a number of moves takes, in the units that a person would use.

use num_bigint::BigUint;

use super::{Words, say};
use crate::digits::{fixed, grouped, scientific};
use crate::error::{Arg, Result, refuse};

const SECOND: u128 = 1_000_000_000;
const DAY: u128 = 86_400 * SECOND;
/// Years have 365 days, as they do in the usual telling of the legend.
const YEAR: u128 = 365 * DAY;
const UNIVERSE: u128 = 13_800_000_000 * YEAR;

/// Moves a second, held exactly as billionths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rate(u128);

impl Rate {
    pub const ONE: Self = Self(SECOND);

    /// From a millionth to 10¹⁸.
    pub fn new(per_second: f64) -> Result<Self> {
        if !(1e-6..=1e18).contains(&per_second) {
            return Err(
                refuse!("{} is out of range", Arg::Rate.of(per_second); "give moves a second, from 0.000001 to 1e18"),
            );
        }
        // Through its shortest decimal form, so that 0.1 is one tenth and 1e18 is not off by some ulps.
        let text = per_second.to_string();
        let (whole, part) = text.split_once('.').unwrap_or((&text, ""));
        Ok(Self(
            format!("{whole}{part:0<9.9}").parse().expect("a number within the range is 28 digits at most"),
        ))
    }

    fn nanoseconds(self, moves: &BigUint) -> BigUint {
        moves * (SECOND * SECOND) / self.0
    }

    /// The seconds that some moves take, to nine places and without trailing zeros.
    pub fn seconds(self, moves: &BigUint) -> String {
        trimmed(&self.nanoseconds(moves), SECOND, 9)
    }
}

fn trimmed(amount: &BigUint, unit: u128, places: usize) -> String {
    fixed(amount, &unit.into(), places).trim_end_matches('0').trim_end_matches('.').into()
}

/// Whole units, with a decimal place while there are fewer than `precise_below`.
fn about(amount: &BigUint, unit: u128, precise_below: u128) -> String {
    if amount / unit < precise_below.into() {
        trimmed(amount, unit, 1)
    } else {
        ((amount + unit / 2) / unit).to_string()
    }
}

impl Words {
    /// Such as "one move a second".
    pub fn rate(&self, rate: Rate) -> String {
        let text = trimmed(&rate.0.into(), SECOND, 9);
        say!(self.rate, if text.contains('.') { text } else { grouped(text) })
    }

    /// Such as "5 h 7 min 13 s" or "585 billion years".
    pub fn time(&self, moves: &BigUint, rate: Rate) -> String {
        let time = rate.nanoseconds(moves);
        match u128::try_from(&time).unwrap_or(u128::MAX) {
            0 if moves.bits() > 0 => say!(self.nanoseconds, "< 1"),
            1..1_000 => say!(self.nanoseconds, time),
            1_000..1_000_000 => say!(self.microseconds, about(&time, 1_000, 10)),
            1_000_000..SECOND => say!(self.milliseconds, about(&time, 1_000_000, 10)),
            short if short < 60 * SECOND => say!(self.seconds, about(&time, SECOND, 60)),
            clock if clock < DAY => {
                let seconds = (clock + SECOND / 2) / SECOND;
                let parts = [
                    (self.hours, seconds / 3600),
                    (self.minutes, seconds / 60 % 60),
                    (self.seconds, seconds % 60),
                ];
                let parts: Vec<_> =
                    parts.iter().filter(|part| part.1 > 0).map(|(unit, n)| say!(unit, n)).collect();
                parts.join(" ")
            }
            DAY..YEAR => say!(self.days, about(&time, DAY, 10)),
            _ => say!(self.years, self.large(&time, YEAR)),
        }
    }

    /// How many ages of the universe some moves take, if at least one.
    pub fn universes(&self, moves: &BigUint, rate: Rate) -> Option<String> {
        let time = rate.nanoseconds(moves);
        (time >= UNIVERSE.into()).then(|| self.large(&time, UNIVERSE).trim().into())
    }

    /// A number of units with this language's word for its size, and the space that a noun then needs.
    fn large(&self, amount: &BigUint, unit: u128) -> String {
        let whole = (amount + unit / 2) / unit;
        match u128::try_from(&whole).unwrap_or(u128::MAX) {
            ..10 => about(amount, unit, 10) + " ",
            small @ ..1_000_000 => grouped(small) + " ",
            named @ ..1_000_000_000_000_000 => {
                // Rounded first, or 999.6 million would come out as 1000 million.
                let reaches =
                    |power: u32| named + 10u128.pow(power) / self.large_step / 2 >= 10u128.pow(power);
                let (power, name) = self
                    .large_numbers
                    .iter()
                    .rfind(|(power, _)| reaches(*power))
                    .unwrap_or(&self.large_numbers[0]);
                say!(name, about(&whole, 10u128.pow(*power), 100))
            }
            _ => scientific(&whole) + " ",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::best_count;
    use crate::style::{ENGLISH, Language};

    #[test]
    fn times_are_in_human_units() {
        let time = |pegs, disks| ENGLISH.time(&best_count(pegs, disks), Rate::ONE);
        assert_eq!([time(3, 0), time(3, 4), time(4, 64)], ["0 s", "15 s", "5 h 7 min 13 s"]);
        assert_eq!([time(5, 64), time(6, 64)], ["25 min 35 s", "11 min 13 s"]);
        assert_eq!([time(3, 20), time(3, 30), time(3, 40)], ["12 days", "34 years", "34,865 years"]);
        assert_eq!([time(3, 50), time(3, 64)], ["35.7 million years", "585 billion years"]);
        assert_eq!(ENGLISH.universes(&best_count(3, 64), Rate::ONE).unwrap(), "42");
        assert_eq!(ENGLISH.time(&best_count(3, 4), Rate::new(1e6).unwrap()), "15 µs");
        assert_eq!(
            ENGLISH.time(&(BigUint::from(999_700_000u32) * 31_536_000u32), Rate::ONE),
            "1 billion years"
        );
    }

    #[test]
    fn chinese_counts_in_myriads() {
        let times = |disks| {
            Language::ALL[1..]
                .iter()
                .map(|language| language.words().time(&best_count(3, disks), Rate::ONE))
                .collect::<Vec<_>>()
        };
        assert_eq!(times(64), ["5849 亿年", "5849 億年"]);
        assert_eq!(times(50), ["3570 万年", "3570 萬年"]);
        assert_eq!(times(30), ["34 年", "34 年"]);
    }
}
