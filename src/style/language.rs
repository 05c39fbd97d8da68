//! The built-in languages, each of which is a catalogue in `assets/words`.

/// A built-in language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `zh-Hans`
    SimplifiedChinese,
    /// `zh-Hant`, as written in Taiwan.
    TraditionalChinese,
    /// `ja`
    Japanese,
    /// `es`
    Spanish,
}

/// A language's tag and its catalogue.
macro_rules! catalogue {
    ($tag:literal) => {
        ($tag, include_str!(concat!("../../assets/words/", $tag, ".ftl")))
    };
}

impl Language {
    pub(crate) const ALL: [Self; 5] =
        [Self::English, Self::SimplifiedChinese, Self::TraditionalChinese, Self::Japanese, Self::Spanish];

    fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::English => catalogue!("en"),
            Self::SimplifiedChinese => catalogue!("zh-Hans"),
            Self::TraditionalChinese => catalogue!("zh-Hant"),
            Self::Japanese => catalogue!("ja"),
            Self::Spanish => catalogue!("es"),
        }
    }

    pub(crate) fn tag(self) -> &'static str {
        self.entry().0
    }

    /// All its messages and terms, in Fluent syntax.
    pub fn catalogue(self) -> &'static str {
        self.entry().1
    }
}
