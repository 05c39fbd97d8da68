//! The built-in languages, each of which is a catalogue in `assets/words`.

macro_rules! languages {
    ($($variant:ident = $tag:literal,)*) => {
        /// A built-in language.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!("`", $tag, "`")] $variant,)*
        }

        impl Language {
            pub(crate) const ALL: [Self; [$($tag),*].len()] = [$(Self::$variant),*];

            pub(crate) fn tag(self) -> &'static str {
                match self {
                    $(Self::$variant => $tag,)*
                }
            }

            /// All its messages and terms, in Fluent syntax.
            pub(crate) fn catalogue(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../assets/words/", $tag, ".ftl")),)*
                }
            }
        }
    };
}

languages! {
    English = "en",
    SimplifiedChinese = "zh-Hans",
    TraditionalChinese = "zh-Hant",
    Japanese = "ja",
    Spanish = "es",
}
