//! The colours of figures, by what they mean.

use crate::scene::{Color, Stroke};

/// A built-in set of colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Colour on white.
    Light,
    /// Colour on near-black, for slides.
    Dark,
    /// Black, white and grey.
    Print,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Print];

    pub(crate) fn name(self) -> &'static str {
        self.scheme().name
    }

    pub(crate) fn scheme(self) -> &'static Scheme {
        &SCHEMES[self as usize]
    }
}

#[derive(Debug)]
pub(crate) struct Scheme {
    pub name: &'static str,
    pub background: Color,
    pub ink: Color,
    /// Text that matters less.
    pub muted: Color,
    pub peg: Color,
    pub grid: Color,
    /// The one thing to look at: the disk in flight, a path, a minimum.
    pub accent: Color,
    pub fault: Color,
    /// Disks from the smallest to the largest, evenly spaced.
    ramp: &'static [Color],
    /// Neighbours differ in lightness.
    pub blocks: &'static [Color],
    /// Drawn around every disk, where fills alone can't tell them from the paper.
    pub outline: Option<Color>,
    /// The fill of the disk that moved, where a ring of the accent would not stand out.
    pub moved: Option<Color>,
    /// The disks that are parked and the rest, each as a fill and as text.
    pub parked: [Color; 2],
    pub rest: [Color; 2],
    /// Curves and their labels.
    series: &'static [Color],
    /// A quiet fill behind text, or within an outline.
    pub tint: Color,
}

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

static SCHEMES: [Scheme; 3] = [
    Scheme {
        name: "light",
        background: Color::WHITE,
        ink: hex(0x1f2933),
        muted: hex(0x5b6875),
        peg: hex(0xb5bfc9),
        grid: hex(0xe0e4e9),
        accent: hex(0xd55e00),
        fault: hex(0xb3122a),
        ramp: &[
            hex(0xf5d469),
            hex(0xb2d67c),
            hex(0x74c69d),
            hex(0x4db0ae),
            hex(0x3279ac),
            hex(0x3d569b),
            hex(0x3e3a78),
        ],
        blocks: &[hex(0x3f9fbd), hex(0x3e3a78), hex(0xeebb48), hex(0x2f6fab), hex(0x8ed0a4)],
        outline: None,
        moved: None,
        parked: [hex(0xeaa53c), hex(0x935800)],
        rest: [hex(0x0a6aa8), hex(0x0a6aa8)],
        series: &[hex(0xc45000), hex(0x0a6aa8), hex(0x0b7d5f), hex(0x8e4a9e), hex(0x1f2933), hex(0x8a6d00)],
        tint: hex(0xe3eef7),
    },
    Scheme {
        name: "dark",
        background: hex(0x161b22),
        ink: hex(0xe8edf2),
        muted: hex(0xa0abb8),
        peg: hex(0x566270),
        grid: hex(0x2e3742),
        accent: hex(0xff8a3d),
        fault: hex(0xff7b86),
        ramp: &[
            hex(0xf7dd80),
            hex(0xbade88),
            hex(0x80d0a8),
            hex(0x58bcba),
            hex(0x52a0d4),
            hex(0x4f6fc4),
            hex(0x6158bd),
        ],
        blocks: &[hex(0x58b4d1), hex(0x6158bd), hex(0xf2c75c), hex(0x3773b8), hex(0x9adbb0)],
        outline: None,
        moved: None,
        parked: [hex(0xf0b454), hex(0xf0b454)],
        rest: [hex(0x2672b8), hex(0x6fb7f0)],
        series: &[hex(0xff9a52), hex(0x6fb7f0), hex(0x5fd0a8), hex(0xd39ae3), hex(0xe8edf2), hex(0xe3cb5a)],
        tint: hex(0x21364a),
    },
    Scheme {
        name: "print",
        background: Color::WHITE,
        ink: Color::BLACK,
        muted: hex(0x444444),
        peg: hex(0x999999),
        grid: hex(0xd9d9d9),
        accent: Color::BLACK,
        fault: Color::BLACK,
        ramp: &[Color::WHITE],
        blocks: &[Color::WHITE, hex(0x9a9a9a), hex(0xdddddd), hex(0x666666)],
        outline: Some(Color::BLACK),
        moved: Some(hex(0xc0c0c0)),
        parked: [Color::WHITE, Color::BLACK],
        rest: [hex(0xb0b0b0), Color::BLACK],
        series: &[Color::BLACK, Color::BLACK, Color::BLACK, Color::BLACK, hex(0x666666), hex(0x666666)],
        tint: hex(0xe8e8e8),
    },
];

impl Scheme {
    /// The colour of a disk by its size.
    pub fn by_size(&self, disk: usize, disks: usize) -> Color {
        let share = if disks < 2 { 0.7 } else { (disk - 1) as f32 / (disks - 1) as f32 };
        let place = share * (self.ramp.len() - 1) as f32;
        self.ramp[place as usize].mix(self.ramp[place.ceil() as usize], place.fract())
    }

    /// A text colour with a contrast of at least 4.5 to 1 on a fill.
    pub fn text_on(&self, fill: Color) -> Color {
        let choices = [self.ink, self.background, Color::WHITE];
        choices.into_iter().find(|color| color.contrast(fill) >= 4.5).unwrap_or(Color::BLACK)
    }

    /// The line of a chart's series. Dashes tell series apart where colours can't.
    pub fn series(&self, index: usize) -> Stroke {
        const DASHES: [&[f32]; 7] = [
            &[],
            &[3.6, 1.8],
            &[1.0, 1.2],
            &[5.0, 1.4, 1.0, 1.4],
            &[8.0, 2.0],
            &[2.0, 2.6],
            &[4.0, 1.2, 1.0, 1.2, 1.0, 1.2],
        ];
        Stroke {
            color: self.series[index % self.series.len()],
            width: 1.3,
            dash: DASHES[index % DASHES.len()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_enough_contrast() {
        for scheme in &SCHEMES {
            let on_paper = [scheme.ink, scheme.muted, scheme.fault, scheme.parked[1], scheme.rest[1]];
            for color in on_paper.iter().chain(scheme.series) {
                assert!(color.contrast(scheme.background) >= 4.5, "{color} in {}", scheme.name);
            }
            for fill in (1..=128).map(|disk| scheme.by_size(disk, 128)).chain(scheme.blocks.iter().copied()) {
                assert!(scheme.text_on(fill).contrast(fill) >= 4.5, "{fill} in {}", scheme.name);
            }
        }
    }
}
