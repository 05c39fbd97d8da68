//! The call tree of the recursion, with its moves in order along the bottom.

use num_bigint::BigUint;
use std::collections::HashMap;

use super::measures::DIGIT_WIDTH;
use super::sheet::too_small;
use super::{Coloring, Drawing, Figure, Layout, Sheet, disk_colors};
use crate::error::{Arg, Result, refuse, warning};
use crate::hanoi::{Call, Run, Solution};
use crate::limits;
use crate::scene::{Align, Block, Color, Path, Rect, Scene, pt};
use crate::style::{Part, say};

/// In ems, between rows of calls: as a rule, and at most to fill a height.
const ROW_GAP: f32 = 1.9;
const TALLEST_ROW_GAP: f32 = 8.0;
/// A small tree is spread to at most so many times the width that it needs.
const SPREAD: f32 = 2.2;

/// The calls of the recursion, with its moves in order at the leaves.
#[derive(Debug, Clone)]
#[must_use]
pub struct CallTree {
    pub(crate) run: Run,
    pub(crate) depth: Option<usize>,
    pub(crate) color_by: Option<Coloring>,
}

impl CallTree {
    /// The tree of one of the solver's runs, as deep as fits.
    pub fn new(run: &Run) -> Self {
        Self { run: run.clone(), depth: None, color_by: None }
    }

    /// Folds calls deeper than this into their numbers of moves.
    pub fn depth(self, depth: usize) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// What colours say. Otherwise it is size, or block above 16 disks on 4 or more pegs.
    pub fn color_by(self, color_by: Coloring) -> Self {
        Self { color_by: Some(color_by), ..self }
    }
}

impl Figure for CallTree {}

impl Layout for CallTree {
    fn layout(&self, sheet: &Sheet) -> Result<Drawing> {
        limits::DEPTH.check(self.depth.unwrap_or(0) as f64)?;
        sheet.require_names(&self.run)?;
        draw(sheet, &self.run, self.depth, self.color_by)
    }
}

struct Node {
    call: Call,
    is_move: bool,
    label: Block,
    /// Empty for a single move and for a folded call.
    children: Vec<Node>,
    /// The width of its own box, and what it needs with everything under it.
    own: f32,
    needs: f32,
}

impl Node {
    fn depth(&self) -> usize {
        self.children.iter().map(|child| child.depth() + 1).max().unwrap_or(0)
    }

    fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::all)).collect()
    }

    fn is_folded(&self) -> bool {
        self.children.is_empty() && !self.is_move
    }
}

struct Tree<'a> {
    sheet: &'a Sheet,
    run: &'a Run,
    solution: &'a Solution,
    root: Call,
    colors: Vec<Color>,
    size: f32,
    /// Whether a single move is written downwards, which takes half the width.
    upright: bool,
}

fn draw(sheet: &Sheet, run: &Run, depth: Option<usize>, coloring: Option<Coloring>) -> Result<Drawing> {
    let (solution, root) = run.recursion()?;
    if run.puzzle.disks == 0 {
        let error = refuse!("zero disks take zero moves, so there is no call to draw"; "use {} or more", Arg::Disks.of(1));
        return Err(error.about(Arg::Disks));
    }
    let nodes = |depth| count_nodes(solution, root, depth, &mut HashMap::new());
    if let Some(depth) = depth {
        limits::TREE_NODES.check(nodes(depth))?;
    }
    let colors = disk_colors(&sheet.scheme, run, coloring);
    let looks = [
        (sheet.small().size, false),
        (sheet.small().size, true),
        ((sheet.em * 0.78).max(sheet.smallest_text()), true),
    ];
    let trees = looks.map(|(size, upright)| Tree {
        sheet,
        run,
        solution,
        root,
        colors: colors.clone(),
        size,
        upright,
    });
    let fitting = |depth| trees.iter().find_map(|tree| tree.fitting(depth));
    let mut best = (fitting(0).ok_or_else(too_small)?, 0);
    for deeper in 1..=depth.unwrap_or(usize::MAX) {
        let grows = nodes(deeper) > nodes(deeper - 1) && limits::TREE_NODES.check(nodes(deeper)).is_ok();
        match grows.then(|| fitting(deeper)).flatten() {
            Some(scene) => best = (scene, deeper),
            None => break,
        }
    }
    let (scene, drawn) = best;
    let folded = nodes(drawn + 1) > nodes(drawn);

    let words = &sheet.words;
    let mut caption = vec![say!(words, "tree-caption"), words.run(run)];
    caption.push(if folded { say!(words, "tree-folded") } else { say!(words, "tree-leaves") });
    let alt = words.sentences(
        [
            say!(
                words,
                "tree-alt",
                calls = words.counted("call-count", nodes(drawn)),
                levels = words.counted("level-count", drawn + 1)
            ),
            words.run(run),
        ]
        .into_iter()
        .chain(words.phases(run)),
    );
    let warning = depth.filter(|&asked| folded && drawn < asked).map(|asked| {
        warning!("depth {asked} does not fit, so calls below depth {drawn} are folded"; "raise {} or lower {}", Arg::Width, Arg::FontSize)
    });
    Ok(Drawing {
        warnings: warning.into_iter().collect(),
        ..Drawing::still(scene, words.sentences(caption), alt)
    })
}

/// The calls down to a depth. Those of one shape are counted once.
fn count_nodes(
    solution: &Solution,
    call: Call,
    depth: usize,
    known: &mut HashMap<([usize; 4], usize), BigUint>,
) -> BigUint {
    let shape = (solution.shape(&call), depth);
    if depth == 0 {
        return BigUint::from(1u8);
    }
    if let Some(count) = known.get(&shape) {
        return count.clone();
    }
    let count = solution
        .parts(&call)
        .iter()
        .map(|&part| count_nodes(solution, part, depth - 1, known))
        .sum::<BigUint>()
        + 1u8;
    known.insert(shape, count.clone());
    count
}

impl Tree<'_> {
    fn node(&self, call: Call, depth: usize) -> Node {
        let (sheet, words, names) = (self.sheet, &self.sheet.words, &self.run.names);
        let parts = self.solution.parts(&call);
        let is_move = parts.is_empty();
        let children: Vec<_> = if depth > 0 {
            parts.iter().map(|&part| self.node(part, depth - 1)).collect()
        } else {
            Vec::new()
        };
        let style = sheet.body().sized(self.size);
        let line = |text: &str, style| sheet.wrap(text, style, sheet.width - self.size * 2.0);
        let route = names.route(call.from, call.to);
        let named =
            |text: &str, style| sheet.wrap_part(Part::Names, text, style, sheet.width - self.size * 2.0);
        let (label, own) = if is_move {
            let label = named(
                &if self.upright {
                    format!("{}\n↓\n{}", &names[call.from], &names[call.to])
                } else {
                    route.replace('\u{a0}', "")
                },
                style,
            );
            let own = (label.width() + if self.upright { 0.0 } else { self.size * 0.4 })
                .max(self.disk_width(call.first));
            (label, own)
        } else {
            let ground = if children.is_empty() { sheet.scheme.background } else { sheet.scheme.tint };
            let style = sheet.on(ground, style);
            let mut label = line(&words.span(&call), style.bold()).then(named(&route, style));
            let quiet = sheet.on(ground, style.colored(sheet.scheme.muted));
            if self.run.puzzle.pegs > 3 {
                label = label.then(line(&words.pegs(call.pegs()), quiet));
            }
            if children.is_empty() {
                label = label.then(line(&words.moves(self.solution.length(&call)), style));
            }
            let own = label.width() + self.size * 0.8;
            (label, own)
        };
        let needs = (own + self.size * 0.35).max(children.iter().map(|child| child.needs).sum());
        Node { call, is_move, label, children, own, needs }
    }

    fn disk_width(&self, disk: usize) -> f32 {
        let share = (disk - 1) as f32 / self.run.puzzle.disks.max(2) as f32;
        let numbered = self.size * (DIGIT_WIDTH * disk.to_string().len() as f32 + 0.6);
        if self.upright { numbered } else { numbered.max(self.size * (1.5 + 1.4 * share)) }
    }

    fn height(&self, node: &Node) -> f32 {
        node.label.height() + self.size * if node.is_move { 1.5 } else { 0.6 }
    }

    /// The tree down to a depth, if the sheet has room for it.
    fn fitting(&self, depth: usize) -> Option<Scene> {
        let (sheet, root) = (self.sheet, self.node(self.root, depth));
        let nodes = root.all();
        let tallest = |leaves: bool| {
            nodes
                .iter()
                .filter(|node| node.children.is_empty() == leaves)
                .map(|node| self.height(node))
                .fold(0.0, f32::max)
        };
        let numbered = sheet.shows(Part::Counter)
            && self.run.move_count() > 1
            && !nodes.iter().any(|node| node.is_folded());
        let step_style = sheet.quiet().sized(self.size);
        let numbered = numbered
            && sheet.shape(&sheet.words.compact(self.run.move_count()), step_style).width
                <= self.disk_width(1);
        let bottom = tallest(true) + if numbered { self.size * 1.7 } else { 0.0 };
        let levels = root.depth() as f32;
        let spare =
            sheet.height.map_or(f32::MAX, |height| (height - bottom) / levels.max(1.0) - tallest(false));
        if root.needs > sheet.width || spare < sheet.em * 0.9 && depth > 0 {
            return None;
        }
        let row = tallest(false)
            + spare.min(sheet.em * if sheet.height.is_some() { TALLEST_ROW_GAP } else { ROW_GAP });
        let mut scene = Scene::new(sheet.width, row * levels + bottom);
        let span = (root.needs * if sheet.height.is_some() { 2.0 * SPREAD } else { SPREAD }).min(sheet.width);
        let mut leaves = Vec::new();
        self.place(
            &mut scene,
            &root,
            Rect::new((sheet.width - span) / 2.0, 0.0, span, row * levels),
            row,
            &mut leaves,
        );
        if numbered {
            for (i, &x) in leaves.iter().enumerate() {
                let y = scene.height - self.size * 0.65;
                scene.text(sheet.shape(&(i + 1).to_string(), step_style), pt(x, y), Align::Centre);
            }
            let y = scene.height - self.size * 1.5;
            let rule = Path::polyline([pt((sheet.width - span) / 2.0, y), pt((sheet.width + span) / 2.0, y)]);
            scene.stroke(rule, sheet.thin(sheet.scheme.grid));
        }
        Some(scene)
    }

    /// Draws a node at the top of `room`, or a leaf at its bottom, and returns the x of its middle.
    fn place(&self, scene: &mut Scene, node: &Node, room: Rect, row: f32, leaves: &mut Vec<f32>) -> f32 {
        let scheme = &self.sheet.scheme;
        let mut x = room.centre().x;
        let top = if node.children.is_empty() { room.bottom } else { room.top };
        let bottom = top + self.height(node);
        if node.children.is_empty() {
            leaves.push(x);
        } else {
            let stretch = room.width() / node.children.iter().map(|child| child.needs).sum::<f32>();
            let mut left = room.left;
            let mut ends = Vec::new();
            for child in &node.children {
                let below = Rect { left, right: left + child.needs * stretch, top: top + row, ..room };
                let y = if child.children.is_empty() { below.bottom } else { below.top };
                ends.push(pt(self.place(scene, child, below, row, leaves), y));
                left = below.right;
            }
            let half = (node.own + self.size * 0.3) / 2.0;
            let (first, last) = (ends[0], ends[ends.len() - 1]);
            let middle = (ends[ends.len() / 2].x + ends[(ends.len() - 1) / 2].x) / 2.0;
            x = middle.max(room.left + half).min(room.right - half);
            let bus = (bottom + top + row) / 2.0;
            let mut lines = Path::polyline([first, pt(first.x, bus), pt(last.x, bus), last]);
            lines.extend(Path::polyline([pt(x, bottom), pt(x, bus)]));
            ends[1..ends.len() - 1]
                .iter()
                .for_each(|&end| lines.extend(Path::polyline([pt(end.x, bus), end])));
            scene.stroke(lines, self.sheet.thin(scheme.muted));
        }
        if node.is_move {
            let (disk, tall) = (node.call.first, self.size * 1.3);
            let (color, width) = (self.colors[disk - 1], self.disk_width(disk));
            let outline = scheme.outline().map(|ink| self.sheet.thin(ink));
            scene.shape(
                Path::rounded(Rect::new(x - width / 2.0, top, width, tall), self.sheet.lines.corner_of(tall)),
                Some(color),
                outline,
            );
            let style = self.sheet.body().sized(self.size).colored(scheme.text_on(color));
            if self.sheet.shows(Part::Numbers) {
                scene.text(
                    self.sheet.shape(&disk.to_string(), style),
                    pt(x, top + tall / 2.0),
                    Align::Centre,
                );
            }
            scene.block(&node.label, pt(x, top + self.size * 1.5), Align::Centre);
        } else {
            let frame = Path::rounded(Rect::new(x - node.own / 2.0, top, node.own, bottom - top), 3.0);
            if node.is_folded() {
                scene.stroke(frame, self.sheet.thin(scheme.muted).dashed());
            } else {
                scene.fill(frame, scheme.tint);
            }
            scene.block(&node.label, pt(x, top + self.size * 0.3), Align::Centre);
        }
        x
    }
}
