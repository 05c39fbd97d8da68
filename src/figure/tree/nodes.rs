//! The nodes of a call tree, with their labels and the widths that they need.

use super::{CallTree, is_folded};
use crate::hanoi::{Action, Call, Move, Program, Run};
use crate::layout::{DIGIT_WIDTH, Sheet};
use crate::scene::{Block, Color, TextStyle};
use crate::style::Part;

/// In sizes of the text, around a call's label.
const PADDING: f64 = 0.8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeKind {
    Call,
    Folded,
    /// Of this disk.
    Move(usize),
}

pub(super) struct SolverNode {
    pub kind: NodeKind,
    pub label: Block,
    pub children: Vec<SolverNode>,
    pub width: f64,
    /// What it shares with the calls that it repeats.
    pub identity: Option<String>,
}

impl SolverNode {
    /// Each node with its level, parents first.
    pub fn all(&self, level: usize) -> Vec<(&Self, usize)> {
        [(self, level)]
            .into_iter()
            .chain(self.children.iter().flat_map(|child| child.all(level + 1)))
            .collect()
    }
}

/// One way to set a tree.
pub(super) struct SolverTree<'a> {
    pub sheet: &'a Sheet,
    pub spec: &'a CallTree,
    pub run: &'a Run,
    pub program: &'a Program,
    pub colors: &'a [Color],
    pub size: f64,
    /// Whether a move is written downwards, which takes half the width.
    pub upright: bool,
}

impl SolverTree<'_> {
    pub fn style(&self) -> TextStyle {
        self.sheet.body().sized(self.size)
    }

    fn line(&self, text: &str, style: TextStyle) -> Block {
        self.sheet
            .wrap(text, style, self.sheet.width - self.size * 2.0)
    }

    fn named(&self, text: &str, style: TextStyle) -> Block {
        self.sheet
            .wrap_part(Part::Names, text, style, self.sheet.width - self.size * 2.0)
    }

    pub fn node(&self, call: Call, depth: usize) -> SolverNode {
        let Some(actions) = self.spec.below(self.program, &call) else {
            return self.moved(call.only_move());
        };
        let kind = if is_folded(self.program, &call, depth) {
            NodeKind::Folded
        } else {
            NodeKind::Call
        };
        let child = |action| match action {
            Action::Call(inner) => self.node(inner, depth - 1),
            Action::Move(made) => self.moved(made),
        };
        let children = if kind == NodeKind::Folded {
            Vec::new()
        } else {
            actions.into_iter().map(child).collect()
        };
        // An empty box is as large as the first, which leaves room to write and gives nothing away.
        let label = self.call_label(
            if self.spec.blank {
                &self.program.root
            } else {
                &call
            },
            kind,
        );
        SolverNode {
            kind,
            width: label.width() + self.size * PADDING,
            label,
            children,
            identity: Some(self.spec.identity(self.run, &call)),
        }
    }

    fn call_label(&self, call: &Call, kind: NodeKind) -> Block {
        let (sheet, words, run) = (self.sheet, &self.sheet.words, self.run);
        let ground = if kind == NodeKind::Folded {
            sheet.scheme.background
        } else {
            sheet.scheme.tint
        };
        let style = sheet.on(ground, self.style());
        let quiet = sheet.on(ground, self.style().colored(sheet.scheme.muted));
        let label = match &self.spec.code.call {
            Some(format) => self.line(&format.write(call, &run.names), style.mono()),
            None => {
                let disks = if call.disks == 0 {
                    words.disks(0)
                } else {
                    words.span(call)
                };
                let label = self
                    .line(&disks, style.bold())
                    .then(self.named(&run.names.route(call.from, call.to), style));
                if run.puzzle.pegs > 3 {
                    label.then(self.line(&words.pegs(call.pegs()), quiet))
                } else {
                    label
                }
            }
        };
        if kind == NodeKind::Folded {
            label.then(self.line(&words.moves(self.program.moves(call)), style))
        } else {
            label
        }
    }

    fn moved(&self, Move { disk, from, to }: Move) -> SolverNode {
        let names = &self.run.names;
        let [from, to] = if self.spec.blank {
            ["___"; 2]
        } else {
            [&names[from], &names[to]]
        };
        let route = if self.upright {
            format!("{from}\n↓\n{to}")
        } else {
            format!("{from}→{to}")
        };
        let label = self.named(&route, self.style());
        let width = (label.width() + if self.upright { 0.0 } else { self.size * 0.4 })
            .max(self.disk_width(disk));
        SolverNode {
            kind: NodeKind::Move(disk),
            label,
            children: Vec::new(),
            width,
            identity: None,
        }
    }

    /// On a worksheet, all are alike.
    pub fn disk_width(&self, disk: usize) -> f64 {
        let disks = self.run.puzzle.disks;
        let disk = if self.spec.blank { disks } else { disk };
        let share = (disk - 1) as f64 / disks.max(2) as f64;
        let numbered = self.size * (DIGIT_WIDTH * disk.to_string().len() as f64 + 0.6);
        if self.upright {
            numbered
        } else {
            numbered.max(self.size * (1.5 + 1.4 * share))
        }
    }
}
