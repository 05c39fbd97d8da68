//! Finds text that a reader could not read, in any scene.

use super::{Rect, Scene};
use crate::error::{Arg, Warning, Wording, warning, wording};

/// Points. Publishers ask for more; under this, print is not legible.
pub(crate) const SMALLEST_TEXT: f32 = 6.0;

/// A sentence with a way on for the first text that is too small, the first that leaves the
/// canvas, and the first two that overlap.
pub(crate) fn findings(scene: &Scene) -> Vec<Warning> {
    let mut texts: Vec<_> = scene.texts().filter_map(|text| Some((text.ink()?, text))).collect();
    texts.sort_by(|a, b| a.0.top.total_cmp(&b.0.top));
    let canvas = Rect::new(0.0, 0.0, scene.width, scene.height).grown(0.01);

    let small = texts.iter().find(|(_, text)| text.style.size < SMALLEST_TEXT - 0.01).map(|(_, text)| {
        let (string, size) = (&text.string, text.style.size);
        warning!("the text {string:?} is {size:.1} pt, under {SMALLEST_TEXT} pt"; "raise {}", Arg::FontSize)
    });
    let clipped = texts
        .iter()
        .find(|(ink, _)| canvas.union(*ink) != canvas)
        .map(|(_, text)| warning!("the text {:?} leaves the canvas", text.string; "{}", more_room()));
    let overlapping = texts.iter().enumerate().find_map(|(i, (ink, text))| {
        let mut level = texts[i + 1..].iter().take_while(|(later, _)| later.top < ink.bottom);
        let (_, other) = level.find(|(later, _)| later.overlaps(*ink))?;
        let (one, other) = (&text.string, &other.string);
        Some(warning!("the texts {one:?} and {other:?} overlap"; "{}", more_room()))
    });
    [small, clipped, overlapping].into_iter().flatten().collect()
}

fn more_room() -> Wording {
    wording!("raise {} or lower {}", Arg::Width, Arg::FontSize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Align, Color, Fonts, Region, TextStyle, pt};

    fn found(labels: &[(&str, f32, f32)]) -> Vec<String> {
        let mut scene = Scene::new(100.0, 40.0);
        for &(label, x, size) in labels {
            let style = TextStyle::new(size, Color::BLACK);
            scene.text(Fonts::embedded(Region::Western).shape(label, style), pt(x, 20.0), Align::Left);
        }
        findings(&scene).into_iter().map(|warning| warning.message).collect()
    }

    #[test]
    fn each_kind_of_fault_is_found_and_sound_text_passes() {
        assert!(found(&[("One", 5.0, 9.0), ("Two", 40.0, 6.0)]).is_empty());
        assert!(found(&[("One", 5.0, 9.0), ("Two", 15.0, 9.0)])[0].contains("overlap"));
        assert!(found(&[("One", 90.0, 9.0)])[0].contains("leaves the canvas"));
        assert!(found(&[("One", 5.0, 5.5)])[0].contains("5.5 pt"));
    }
}
