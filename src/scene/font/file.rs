//! A user's font file.

use std::fmt;
use std::sync::Arc;

use harfrust::FontRef;
use skrifa::MetadataProvider;
use skrifa::string::StringId;

use super::{Face, REGULAR_WEIGHT, Region};
use crate::error::{Arg, Result, refuse};

/// No collection has more.
const MOST_FACES: u32 = 256;

/// A font file. A clone shares its bytes.
#[derive(Clone)]
pub struct Font {
    bytes: Arc<Vec<u8>>,
    /// Its place in a collection, if that was chosen by name.
    index: Option<u32>,
}

impl Font {
    /// A TTF, OTF or TTC file. Of a collection, the family that is marked for the language is taken,
    /// or else the first.
    ///
    /// # Errors
    /// If it is not a whole font with outlines.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let font = Self { bytes: Arc::new(bytes), index: None };
        font.face(Region::Western, REGULAR_WEIGHT)?;
        Ok(font)
    }

    /// The font of a collection that has this full name or family name, in any letter case.
    ///
    /// # Errors
    /// If there is none. The hint lists those that there are.
    pub fn named(&self, name: &str) -> Result<Self> {
        let kinds = [
            StringId::FULL_NAME,
            StringId::POSTSCRIPT_NAME,
            StringId::FAMILY_NAME,
            StringId::TYPOGRAPHIC_FAMILY_NAME,
        ];
        let wanted = name.trim().to_lowercase();
        let is_wanted = |font: &FontRef, kind| {
            font.localized_strings(kind).any(|own| own.to_string().to_lowercase() == wanted)
        };
        match kinds.into_iter().find_map(|kind| self.fonts().position(|font| is_wanted(&font, kind))) {
            Some(index) => Ok(Self { bytes: self.bytes.clone(), index: Some(index as u32) }),
            None => {
                let names: Vec<_> = self.fonts().map(|font| name_of(&font, StringId::FULL_NAME)).collect();
                Err(refuse!("there is no font named {name:?} in this file"; "it has {}", names.join(", "))
                    .about(Arg::Font))
            }
        }
    }

    fn fonts(&self) -> impl Iterator<Item = FontRef<'_>> {
        (0..MOST_FACES).map_while(|index| FontRef::from_index(&self.bytes, index).ok())
    }

    pub(super) fn face(&self, region: Region, weight: f32) -> Result<Arc<Face>> {
        let index = self.index.unwrap_or_else(|| self.index_for(region));
        Face::new(self.bytes.clone(), index, weight).map(Arc::new).ok_or_else(|| {
            refuse!("this is not a whole font with outlines"; "give {} a TTF, OTF or TTC file", Arg::Font)
                .about(Arg::Font)
        })
    }

    /// The first font whose family is named for a region, or else the first.
    fn index_for(&self, region: Region) -> u32 {
        let marks = match region {
            Region::Western | Region::Simplified => ["SC", "CN"],
            Region::Traditional => ["TC", "TW"],
            Region::Japanese => ["JP", "J"],
        };
        let is_marked = |font: FontRef| {
            name_of(&font, StringId::FAMILY_NAME).split(' ').any(|word| marks.contains(&word))
        };
        self.fonts().position(is_marked).unwrap_or(0) as u32
    }
}

fn name_of(font: &FontRef, kind: StringId) -> String {
    font.localized_strings(kind).english_or_first().map(|name| name.to_string()).unwrap_or_default()
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}
