//! The shape of a move: tokens that stay the same, and slots for those that may not.

use std::ops::Range;

use super::lexicon::{Label, is_peg_word};
use super::token::{Grouping, Kind, Tokens};
use crate::error::{Result, refuse};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Fixed(String),
    /// A number, and whether only a dot or colon parts it from the token before, as in a time.
    Number(bool),
    /// A word that could name a peg.
    PegWord,
    Word,
    Any,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    pub parts: Vec<Part>,
    /// Whether one unit may hold several moves.
    pub repeats: bool,
}

fn is_dotted(tokens: &Tokens, index: usize) -> bool {
    index > 0 && tokens.list[index].gap.dot && !tokens.list[index].gap.space
}

/// Whether a token would be a slot even in a list of one move.
pub(super) fn could_be_field(tokens: &Tokens, index: usize) -> bool {
    match tokens.list[index].kind {
        Kind::Number => true,
        Kind::Word => is_peg_word(tokens.key(index)),
        Kind::Arrow => false,
    }
}

impl Shape {
    /// What two stretches of `length` tokens have in common, if they could both be moves.
    pub fn common(one: (&Tokens, usize), other: (&Tokens, usize), length: usize) -> Option<Self> {
        let part = |offset: usize| {
            let ((a, i), (b, j)) = ((one.0, one.1 + offset), (other.0, other.1 + offset));
            let fields = could_be_field(a, i) && could_be_field(b, j);
            match (a.list[i].kind, b.list[j].kind) {
                (Kind::Number, Kind::Number) => Some(Part::Number(offset > 0 && is_dotted(a, i))),
                (Kind::Word, Kind::Word) if fields => Some(Part::PegWord),
                _ if a.key(i) == b.key(j) => Some(Part::Fixed(a.key(i).into())),
                (Kind::Word, Kind::Word) => Some(Part::Word),
                _ => fields.then_some(Part::Any),
            }
        };
        let mut shape = Self { parts: (0..length).map(part).collect::<Option<_>>()?, repeats: false };
        shape.repeats = !shape.is_bare();
        (2..=12).contains(&shape.slots().count()).then_some(shape)
    }

    /// Whether it is slots alone, so that much else looks like it.
    pub fn is_bare(&self) -> bool {
        self.slots().count() == self.parts.len()
    }

    /// The places of the parts that are not fixed.
    pub fn slots(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.parts.len()).filter(|&place| !matches!(self.parts[place], Part::Fixed(_)))
    }

    fn accepts(&self, place: usize, tokens: &Tokens, index: usize) -> bool {
        let kind = tokens.list[index].kind;
        match &self.parts[place] {
            Part::Fixed(key) => tokens.key(index) == key,
            Part::Number(dotted) => {
                kind == Kind::Number && (place == 0 || *dotted == is_dotted(tokens, index) || !self.is_bare())
            }
            Part::PegWord => kind == Kind::Word && is_peg_word(tokens.key(index)),
            Part::Word => kind == Kind::Word,
            Part::Any => kind != Kind::Arrow,
        }
    }

    fn starts_at(&self, tokens: &Tokens, start: usize) -> bool {
        start + self.parts.len() <= tokens.list.len()
            && (0..self.parts.len()).all(|place| self.accepts(place, tokens, start + place))
    }

    /// The tokens of a unit that are moves. The `first` move of a file may follow a prompt.
    pub fn fit(&self, tokens: &Tokens, first: bool) -> Option<Range<usize>> {
        let count = tokens.list.len();
        let starts =
            (0..if first { count.min(200) } else { 1 }).filter(|&start| self.starts_at(tokens, start));
        starts.filter(|&start| start == 0 || self.follows_prompt(tokens, start)).find_map(|start| {
            let mut end = start + self.parts.len();
            // With no word to go by, only their spacing shows that further tokens are moves too.
            let spaced_alike = |next: usize| {
                (1..self.parts.len()).all(|i| tokens.list[next + i].gap == tokens.list[start + i].gap)
            };
            while self.repeats && self.starts_at(tokens, end) && (!self.is_bare() || spaced_alike(end)) {
                end += self.parts.len();
            }
            (end == count || self.is_remark(tokens, end)).then_some(start..end)
        })
    }

    /// Whether what comes before `start` is a prompt or a caption, whose line a move may share.
    fn follows_prompt(&self, tokens: &Tokens, start: usize) -> bool {
        let has = |label| (0..start).any(|index| tokens.label(index) == Some(label));
        let gap = tokens.list[start].gap;
        let names_pegs =
            (0..start).any(|index| tokens.list[index].kind == Kind::Word && could_be_field(tokens, index));
        let opens_list = gap.bracket && (gap.prompt || tokens.list[start].line > tokens.list[start - 1].line);
        // "3 disks: A -> C" says what is to be done, unless more moves follow on its line.
        let sized = start > 1
            && tokens.label(start - 1) == Some(Label::Disk)
            && tokens.list[start - 2].kind == Kind::Number;
        let states_task = has(Label::Task) || sized || tokens.label(start - 1) == Some(Label::To);
        let several = !self.is_bare() && self.starts_at(tokens, start + self.parts.len());
        let captioned = gap.bracket || gap.opening || gap.prompt && !self.is_bare();
        has(Label::Prompt) || opens_list || captioned && !names_pegs && (several || !states_task)
    }

    /// Whether what comes from `end` on is a remark or a total, which names no peg.
    fn is_remark(&self, tokens: &Tokens, end: usize) -> bool {
        let rest = || end..tokens.list.len();
        let total = rest().any(|index| tokens.label(index) == Some(Label::Total));
        let harmless = |index: usize| match tokens.list[index].kind {
            Kind::Number => total && index > end,
            Kind::Word => {
                !could_be_field(tokens, index)
                    && (index > end || self.parts[0] != Part::Fixed(tokens.key(index).into()))
            }
            Kind::Arrow => false,
        };
        (!self.is_bare() || self.repeats && total) && rest().len() <= 12 && rest().all(harmless)
    }

    /// Whether a unit would fit but for one token that is wrong, missing or extra.
    pub fn nearly_fits(&self, tokens: &Tokens) -> bool {
        let (parts, count) = (self.parts.len(), tokens.list.len());
        let shorter = parts.min(count);
        let head = (0..shorter).take_while(|&i| self.accepts(i, tokens, i)).count();
        let tail = (1..=shorter - head).take_while(|&i| self.accepts(parts - i, tokens, count - i)).count();
        // A spoilt field, such as "n/a", may be several tokens.
        let spoilt =
            head + tail + 1 == parts && !matches!(self.parts[head], Part::Fixed(_)) && count <= parts + 2;
        count > 1 && (spoilt || head + tail + 1 >= parts.max(count))
    }

    /// Whether a unit has all the words of a move that has several, whatever else is wrong with it.
    pub fn has_words_of(&self, tokens: &Tokens) -> bool {
        let mut keys = (0..tokens.list.len()).map(|index| tokens.key(index));
        let words = || {
            self.parts.iter().filter_map(|part| if let Part::Fixed(word) = part { Some(word) } else { None })
        };
        words().count() > 2 && words().all(|word| keys.any(|key| key == word))
    }

    /// Whether a unit holds a whole move somewhere.
    pub fn occurs_in(&self, tokens: &Tokens) -> bool {
        (0..tokens.list.len()).any(|start| self.starts_at(tokens, start))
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
            _ if matches!(fields.next(), Some(Role::Step | Role::Disk)) => {
                Part::Number(is_dotted(&tokens, index))
            }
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
