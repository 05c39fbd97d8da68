//! A file for each figure: the model and a style go in, and a scene or a film comes out.

pub(crate) mod animation;
mod board;
pub(crate) mod chart;
pub(crate) mod graph;
mod grid;
pub(crate) mod koch;
mod marks;
mod mount;
pub(crate) mod pascal;
pub(crate) mod phases;
mod sheet;
pub(crate) mod storyboard;
mod timeline;
pub(crate) mod tree;

pub(crate) use board::{BoardLayout, Coloring, disk_colors};
pub(crate) use mount::{Canvas, mount};
pub(crate) use sheet::{Sheet, Style};
pub(crate) use timeline::Pace;

use crate::error::Warning;
use crate::picture::Description;
use crate::scene::{Body, Film, Scene};

/// A figure before it has margins and a title.
pub(crate) struct Drawing {
    pub body: Body,
    pub description: Description,
    pub warning: Option<Warning>,
}

impl Drawing {
    fn still(scene: Scene, caption: String, alt: String) -> Self {
        Self { body: Body::Still(scene), description: Description { caption, alt }, warning: None }
    }

    fn moving(film: impl Film + 'static, pace: Pace, caption: String, alt: String) -> Self {
        Self {
            body: Body::Moving(Box::new(film), pace.playback()),
            description: Description { caption, alt },
            warning: None,
        }
    }
}
