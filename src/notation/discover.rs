//! Finds how a file is cut and what shape its moves have, from its start.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Columns;
use super::lexicon::{self, Label};
use super::roles;
use super::shape::{Part, Pattern, Role, Shape};
use super::text::{CUTS, Cut, LINES, Splitter};
use super::token::{Grouping, Tokens};

/// How many units are studied, and how many of the shapes that they suggest are tried.
const UNITS: usize = 1500;
const SHAPES: usize = 12;
const LONGEST_MOVE: usize = 48;

pub(super) struct Grammar {
    pub cut: Cut,
    pub grouping: Grouping,
    pub shape: Shape,
    /// The values that the pegs take in the start of the file.
    pub peg_keys: BTreeSet<String>,
}

/// The grammar that explains the most of `head`, which is the whole file if `complete`.
pub(super) fn discover(head: &str, complete: bool, pattern: Option<&Pattern>) -> Option<Grammar> {
    let mut best: Option<(f64, Grammar)> = None;
    for cut in CUTS
        .into_iter()
        .filter(|&cut| cut == LINES || cut.is_empty() || head.contains(|c| c != '\n' && cut.contains(&c)))
    {
        let plain = units(head, complete, cut, &Grouping::Plain);
        let joined = [frequent(&plain), BTreeSet::new()].map(Grouping::Joined);
        let groupings = [2].into_iter().chain(pattern.map(|_| 3)).map(Grouping::Split).chain(joined);
        let regrouped = groupings.map(|grouping| (units(head, complete, cut, &grouping), grouping));
        for (units, grouping) in [(plain, Grouping::Plain)].into_iter().chain(regrouped) {
            let shapes = pattern.map_or_else(|| suggested(&units), |pattern| vec![pattern.shape.clone()]);
            for shape in shapes {
                // Across lines only words can show where a move starts.
                let loose = cut.is_empty() && shape.parts.len() < shape.slots().count() + 2;
                if loose {
                    continue;
                }
                let Some((score, peg_keys)) = score(&shape, &units, pattern) else {
                    continue;
                };
                if pattern.is_none() && is_far_fetched(&peg_keys, &grouping) {
                    continue;
                }
                // Any other way of cutting must explain clearly more than plain lines do.
                let doubts = [
                    (cut != LINES, 0.6),
                    (shape.is_bare() && shape.repeats, 0.5),
                    (grouping != Grouping::Plain, 0.9),
                ];
                let score = doubts.iter().filter(|doubt| doubt.0).fold(score, |score, doubt| score * doubt.1);
                if best.as_ref().is_none_or(|(highest, _)| score > *highest) {
                    best = Some((score, Grammar { cut, grouping: grouping.clone(), shape, peg_keys }));
                }
            }
        }
    }
    best.map(|(_, grammar)| grammar)
}

fn units(head: &str, complete: bool, cut: Cut, grouping: &Grouping) -> Vec<Tokens> {
    let mut units = Vec::new();
    let fed = Splitter::new(cut).feed(head, complete, |unit, _| {
        if units.len() < UNITS {
            let mut tokens = Tokens::default();
            tokens.read(unit, grouping);
            units.extend((!tokens.list.is_empty()).then_some(tokens));
        }
        Ok(())
    });
    fed.map_or(Vec::new(), |()| units)
}

/// The words that nearly every move has. A peg's name is in only about two moves of three.
fn frequent(units: &[Tokens]) -> BTreeSet<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for unit in units {
        let keys: BTreeSet<_> = (0..unit.list.len()).map(|index| unit.key(index)).collect();
        keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
    }
    let most = counts.values().copied().max().unwrap_or(0);
    counts.into_iter().filter(|&(_, count)| count * 100 >= most * 85).map(|(key, _)| key.into()).collect()
}

/// The commonest shapes that nearby units share, and those that repeat within a unit.
fn suggested(units: &[Tokens]) -> Vec<Shape> {
    let mut votes: BTreeMap<Shape, usize> = BTreeMap::new();
    let mut repeating = BTreeSet::new();
    for (index, unit) in units.iter().enumerate() {
        let length = unit.list.len();
        let alike = units[index..]
            .iter()
            .take(4)
            .filter(|other| other.list.len() == length && length <= LONGEST_MOVE);
        for shape in alike.filter_map(|other| Shape::common((unit, 0), (other, 0), length)) {
            *votes.entry(shape).or_default() += 1;
        }
        // Only the first few units are searched for several moves each.
        let longest_period = if index < 12 { LONGEST_MOVE.min(length / 2) } else { 0 };
        for period in 2..=longest_period {
            let starts = [0, 1, 2, 3, period, length - 2 * period];
            // Neighbouring moves often share a peg, which would then pass for a fixed word.
            let pairs = starts
                .into_iter()
                .flat_map(|start| (1..=4).map(move |ahead| (start, start + ahead * period)));
            let pairs = pairs.filter(|(_, later)| later + period <= length);
            for shape in
                pairs.filter_map(|(start, later)| Shape::common((unit, start), (unit, later), period))
            {
                let plausible =
                    !shape.is_bare() || period <= 4 && (length > 6 || units.len() == 1 && length > 4);
                repeating.extend(plausible.then_some(Shape { repeats: true, ..shape }));
            }
        }
    }
    let mut shapes: Vec<_> = votes.into_iter().collect();
    shapes.sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
    let mut repeating: Vec<_> = repeating.into_iter().collect();
    repeating.sort_by_key(|shape| shape.parts.len());
    shapes
        .into_iter()
        .map(|(shape, _)| shape)
        .take(SHAPES)
        .chain(repeating.into_iter().take(20 * SHAPES))
        .collect()
}

/// How much of the units a shape explains as moves, and the pegs that it finds there.
fn score(shape: &Shape, units: &[Tokens], pattern: Option<&Pattern>) -> Option<(f64, BTreeSet<String>)> {
    let mut columns = Columns::new(shape);
    for unit in units {
        // A header such as "to,from" has the shape of a move between two words.
        if columns.rows == 0
            && roles::header(unit)
                .is_some_and(|cells| cells.len() == unit.list.len() && !cells.contains(&Role::Ignored))
        {
            continue;
        }
        for start in shape.fit(unit, columns.rows == 0).into_iter().flatten().step_by(shape.parts.len()) {
            columns.push(unit, start);
        }
    }
    if columns.rows == 0 {
        return None;
    }
    let (roles, directed) = match pattern {
        Some(pattern) => (pattern.roles.clone(), true),
        None => roles::assign(shape, &columns, None).map(|reading| (reading.roles, reading.directed))?,
    };
    // Two stray letters or numbers in other text are not a list.
    let thin = columns.rows <= 2
        && (units.len() > if directed { 8 } else { 3 } * columns.rows || !directed && !shape.is_bare());

    let with_role = |wanted: &'static [Role]| {
        columns
            .list
            .iter()
            .zip(&roles)
            .filter(move |(_, role)| wanted.contains(role))
            .map(|(column, _)| column)
    };
    let unexplained = with_role(&[Role::Ignored]).filter(|column| column.varies()).count();
    let weight = shape.parts.iter().map(|part| match part {
        Part::Fixed(_) => 2.0,
        Part::Number(_) | Part::PegWord => 1.5,
        Part::Word | Part::Any => 1.0,
    });
    // A shape that is seen once has shown little, however long it is.
    let score = (columns.rows as f64 - 0.8)
        * weight.sum::<f64>()
        * if directed { 3.0 } else { 1.0 }
        * 0.6f64.powi(unexplained as i32);
    let pegs: BTreeSet<_> = with_role(&[Role::From, Role::To]).flat_map(|column| column.keys()).collect();
    // Pegs come up again and again, as the words of prose and the numbers of a table do not.
    let scattered = pegs.len() > columns.rows * 2 / 3 + 2
        && !(directed && pegs.iter().all(|name| name.chars().count() == 1));
    // What occurs once and names the task, such as hanoi(3, 1, 2, 3), is a heading.
    let is_task =
        |part: &Part| matches!(part, Part::Fixed(word) if lexicon::label(word) == Some(Label::Task));
    let heading = columns.rows == 1 && shape.parts.iter().any(is_task);
    (pattern.is_some() || !(thin || scattered || heading))
        .then(|| (score, pegs.into_iter().map(String::from).collect()))
}

/// Whether regrouping was needless, or has made pegs of what are none: the letters of "OK", or both
/// "rod A" and "A".
fn is_far_fetched(pegs: &BTreeSet<String>, grouping: &Grouping) -> bool {
    match grouping {
        Grouping::Plain => false,
        Grouping::Split(_) => {
            pegs.len() < 3 && !pegs.iter().all(|name| "abcdxyz01234甲乙丙丁".contains(name.as_str()))
        }
        Grouping::Joined(_) => {
            pegs.iter().all(|name| name.parse::<u8>().is_ok() || name.chars().count() == 1)
                || pegs
                    .iter()
                    .any(|long| pegs.iter().any(|short| long != short && long.ends_with(short.as_str())))
        }
    }
}
