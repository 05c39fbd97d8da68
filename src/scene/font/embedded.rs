//! The fonts within the program. `scripts/cut_fonts.py` cuts them.

use std::sync::{Arc, LazyLock};

use super::{Face, REGULAR_WEIGHT, Weights};

/// An embedded family of type, with a regular, a bold and an italic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Typeface {
    /// Inter, and Noto Sans CJK.
    Sans,
    /// Noto Serif, and Noto Serif CJK.
    Serif,
}

/// A font is read when a character is first looked for in it.
pub(super) type Embedded = LazyLock<Weights>;

pub(super) struct Family {
    pub latin: Embedded,
    /// Only the letters of variables.
    pub italic: Embedded,
    /// The bold of these has only what the catalogues say, and the usual names of pegs.
    pub simplified: Embedded,
    pub traditional: Embedded,
    pub japanese: Embedded,
}

fn face(bytes: &'static [u8]) -> Arc<Face> {
    Arc::new(Face::new(Arc::new(bytes), 0, REGULAR_WEIGHT).expect("the embedded fonts are sound"))
}

macro_rules! face {
    ($file:literal) => {
        face(include_bytes!(concat!("../../../assets/fonts/", $file)))
    };
}

macro_rules! weights {
    ($regular:literal, $bold:literal) => {
        LazyLock::new(|| Weights { regular: face!($regular), bold: Some(face!($bold)) })
    };
}

pub(super) static SANS: Family = Family {
    latin: weights!("Inter-Regular.otf", "Inter-SemiBold.otf"),
    italic: weights!("Inter-Italic.otf", "Inter-SemiBoldItalic.otf"),
    simplified: weights!("NotoSansSC-Regular.otf", "NotoSansSC-Bold.otf"),
    traditional: weights!("NotoSansTC-Regular.otf", "NotoSansTC-Bold.otf"),
    japanese: weights!("NotoSansJP-Regular.otf", "NotoSansJP-Bold.otf"),
};

static SERIF: Family = Family {
    latin: weights!("NotoSerif-Regular.ttf", "NotoSerif-Bold.ttf"),
    italic: weights!("NotoSerif-Italic.ttf", "NotoSerif-BoldItalic.ttf"),
    simplified: weights!("NotoSerifSC-Regular.otf", "NotoSerifSC-Bold.otf"),
    traditional: weights!("NotoSerifTC-Regular.otf", "NotoSerifTC-Bold.otf"),
    japanese: weights!("NotoSerifJP-Regular.otf", "NotoSerifJP-Bold.otf"),
};

pub(super) static CODE: Embedded = weights!("JetBrainsMono-Regular.ttf", "JetBrainsMono-Bold.ttf");

pub(super) static SYMBOLS: Embedded =
    LazyLock::new(|| Weights { regular: face!("NotoSansMath-Regular.ttf"), bold: None });

impl Typeface {
    pub(crate) const ALL: [Self; 2] = [Self::Sans, Self::Serif];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Sans => "sans",
            Self::Serif => "serif",
        }
    }

    pub(super) fn family(self) -> &'static Family {
        match self {
            Self::Sans => &SANS,
            Self::Serif => &SERIF,
        }
    }
}
