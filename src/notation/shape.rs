//! The shape of a move: tokens that stay the same, and slots for those that may not.

use super::fit::states_size;
use super::lexicon::{Label, is_peg_word};
use super::token::{Grouping, Kind, Tokens};
use crate::error::{Result, refuse};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Fixed(String),
    Number,
    /// A word that could name a peg.
    PegWord,
    Word,
    Any,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub parts: Vec<Part>,
    /// Whether one line may hold several moves.
    pub repeats: bool,
}

/// Whether a word changes what a line means, so that no slot may swallow it.
fn is_telling(tokens: &Tokens, index: usize) -> bool {
    matches!(tokens.label(index), Some(Label::Disks | Label::Task))
        || tokens.is_direction(index) && !tokens.is_field(index)
        || states_size(tokens, index.saturating_sub(1)..index + 1)
}

impl Shape {
    /// What two stretches of `length` tokens have in common, if they could both be moves.
    pub fn common(one: (&Tokens, usize), other: (&Tokens, usize), length: usize) -> Option<Self> {
        let part = |offset: usize| {
            let ((a, i), (b, j)) = ((one.0, one.1 + offset), (other.0, other.1 + offset));
            let fields = a.is_field(i) && b.is_field(j);
            match (a.list[i].kind, b.list[j].kind) {
                (Kind::Number, Kind::Number) => Some(Part::Number),
                (Kind::Word, Kind::Word) if fields => Some(Part::PegWord),
                _ if a.key(i) == b.key(j) => Some(Part::Fixed(a.key(i).into())),
                (Kind::Word, Kind::Word) => (!is_telling(a, i) && !is_telling(b, j)).then_some(Part::Word),
                _ => fields.then_some(Part::Any),
            }
        };
        let mut shape = Self { parts: (0..length).map(part).collect::<Option<_>>()?, repeats: false };
        shape.repeats = !shape.is_bare();
        (2..=12).contains(&shape.slots().count()).then_some(shape)
    }

    /// Whether it is slots alone, so that much else looks like it.
    pub fn is_bare(&self) -> bool {
        self.words().next().is_none()
    }

    /// Whether it has so many words that little else does.
    pub fn is_sentence(&self) -> bool {
        self.words().count() > 2
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Fixed(word) = part { Some(word.as_str()) } else { None })
    }

    /// The places of the parts that are not fixed.
    pub fn slots(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.parts.len()).filter(|&place| !matches!(self.parts[place], Part::Fixed(_)))
    }

    fn accepts(&self, place: usize, tokens: &Tokens, index: usize) -> bool {
        let kind = tokens.list[index].kind;
        match &self.parts[place] {
            // A prompt that ends in a word runs into the first of the move.
            Part::Fixed(key) if place == 0 && index > 0 && key.len() > 3 => tokens.key(index).ends_with(key),
            Part::Fixed(key) => tokens.key(index) == key,
            Part::Number => kind == Kind::Number,
            Part::PegWord => kind == Kind::Word && is_peg_word(tokens.key(index)),
            Part::Word => kind == Kind::Word && !is_telling(tokens, index),
            Part::Any => kind != Kind::Arrow,
        }
    }

    pub fn starts_at(&self, tokens: &Tokens, start: usize) -> bool {
        start + self.parts.len() <= tokens.len()
            && (0..self.parts.len()).all(|place| self.accepts(place, tokens, start + place))
    }

    /// Whether a line would fit but for one token that is wrong, missing or extra, or has all the words of a sentence.
    pub fn nearly_fits(&self, tokens: &Tokens) -> bool {
        let (parts, count) = (self.parts.len(), tokens.len());
        let shorter = parts.min(count);
        let head = (0..shorter).take_while(|&i| self.accepts(i, tokens, i)).count();
        let tail = (1..=shorter - head).take_while(|&i| self.accepts(parts - i, tokens, count - i)).count();
        // A spoilt field, such as "n/a", may be several tokens.
        let spoilt =
            head + tail + 1 == parts && !matches!(self.parts[head], Part::Fixed(_)) && count <= parts + 2;
        let mut keys = (0..count).map(|index| tokens.key(index));
        count > 1 && (spoilt || head + tail + 1 >= parts.max(count))
            || self.is_sentence() && self.words().all(|word| keys.any(|key| key == word))
    }
}

/// What a slot means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Step,
    Disk,
    From,
    To,
    Ignored,
}

impl Role {
    const FIELDS: [(&str, Self); 6] = [
        ("step", Self::Step),
        ("disk", Self::Disk),
        ("from", Self::From),
        ("to", Self::To),
        ("_", Self::Ignored),
        ("move", Self::Step),
    ];

    /// Its field in a pattern.
    pub fn field(self) -> String {
        format!("{{{}}}", Self::FIELDS.iter().find(|field| field.1 == self).map_or("_", |field| field.0))
    }
}

/// A shape that the user spelled out, such as `{disk}: {to} <- {from}`.
#[derive(Debug, Clone)]
pub(crate) struct Pattern {
    pub(super) shape: Shape,
    pub(super) roles: Vec<Role>,
}

impl Pattern {
    pub fn parse(pattern: &str) -> Result<Self> {
        // Each field becomes a word of its own that no text has, so that the whole reads as a line does.
        const MARK: &str = "\u{2c60}field";
        let (mut text, mut roles) = (pattern.to_lowercase(), Vec::new());
        while let Some((at, name, role)) = Role::FIELDS
            .iter()
            .filter_map(|&(name, role)| Some((text.find(&format!("{{{name}}}"))?, name, role)))
            .min_by_key(|found| found.0)
        {
            text.replace_range(at..at + name.len() + 2, &format!(" {MARK} "));
            roles.push(role);
        }
        let unknown = text
            .split('{')
            .skip(1)
            .filter_map(|rest| rest.split_once('}'))
            .find(|(name, _)| name.chars().all(char::is_alphanumeric));
        let times = |role| roles.iter().filter(|&&other| other == role).count();
        if unknown.is_some() || times(Role::From) != 1 || times(Role::To) != 1 || times(Role::Disk) > 1 {
            return Err(refuse!(
                "the pattern {pattern:?} needs one {{from}} and one {{to}}, and knows only {{disk}}, {{step}} and {{_}} besides";
                "write a line of the list with those in place, such as '{{disk}}: {{from}} -> {{to}}'"
            ));
        }
        let mut tokens = Tokens::default();
        tokens.read(&text, &Grouping::Plain);
        let mut fields = roles.iter();
        let part = |index| match tokens.key(index) {
            key if key != MARK.to_lowercase() => Part::Fixed(key.into()),
            _ if matches!(fields.next(), Some(Role::Step | Role::Disk)) => Part::Number,
            _ => Part::Any,
        };
        let mut shape = Shape { parts: (0..tokens.list.len()).map(part).collect(), repeats: false };
        shape.repeats = !shape.is_bare();
        if shape.slots().count() != roles.len() {
            return Err(
                refuse!("the pattern {pattern:?} cannot be read"; "leave out its unusual characters"),
            );
        }
        Ok(Self { shape, roles })
    }
}
