//! Chosen steps of a run, as panels.

use super::board::Mark;
use super::grid::Grid;
use super::{BoardLayout, Coloring, Drawing, Sheet, disk_colors, marks};
use crate::digits::grouped;
use crate::error::Result;
use crate::hanoi::Run;
use crate::limits;
use crate::numbers::Numbers;
use crate::scene::{Align, Block, Color, Scene, pt};
use crate::style::{Words, say};

pub(crate) struct Storyboard<'a> {
    pub run: &'a Run,
    pub steps: Numbers,
    /// Steps whose boards are left for a student to fill.
    pub blank: Option<Numbers>,
    pub columns: Option<usize>,
    pub coloring: Option<Coloring>,
    /// What to say under the panels about the last of them. A fault says its own reason.
    pub remark: Option<String>,
}

impl Storyboard<'_> {
    pub fn draw(&self, sheet: &Sheet) -> Result<Drawing> {
        limits::PANELS.check(self.steps.count())?;
        let (run, words) = (self.run, sheet.words);
        let last = self.steps.last();
        let fault =
            run.fault_at(last).filter(|_| !self.is_blank(last)).map(|fault| words.illegal_move(run, fault));
        let color = if fault.is_some() { sheet.theme.fault } else { sheet.theme.ink };
        let remark = fault.or(self.remark.clone());
        let footer =
            remark.as_ref().map(|text| sheet.wrap(text, sheet.body().bold().colored(color), sheet.width));

        let pegs = run.puzzle.pegs as f32;
        let grid = Grid {
            panels: self.steps.iter().count(),
            columns: self.columns,
            comfortable: pegs * sheet.em * (2.4 + 0.22 * run.puzzle.disks as f32).min(4.6),
            least: (pegs * sheet.em * 0.9).max(sheet.em * 3.0),
            gap: sheet.em * 1.7,
        };
        let colors = disk_colors(sheet.theme, run, self.coloring);
        let rest = sheet.less(footer.as_ref().map_or(0.0, |footer| footer.height() + sheet.em));
        let mut scene = grid.arrange(&rest, |width, height| self.panels(sheet, &colors, width, height))?;
        if let Some(footer) = &footer {
            scene.append_block(footer, sheet.em, Align::Centre);
        }
        let (caption, alt) = self.describe(words, remark);
        Ok(Drawing::still(scene, caption, alt))
    }

    fn is_blank(&self, step: u128) -> bool {
        self.blank.as_ref().is_some_and(|blank| blank.rank(step).is_some())
    }

    /// The pegs between which a panel shows a move.
    fn route(&self, step: u128) -> Option<[usize; 2]> {
        let legal = self.run.move_to(step).map(|last| [last.from, last.to]);
        legal.or(self.run.fault_at(step).map(|fault| [fault.from, fault.to])).filter(|_| !self.is_blank(step))
    }

    fn heading(&self, words: &Words, step: u128) -> String {
        match self.route(step) {
            Some([from, to]) => say!(words.step_route, grouped(step), self.run.names.route(from, to)),
            None if step == 0 => words.start.into(),
            None => say!(words.step, grouped(step)),
        }
    }

    fn panels(&self, sheet: &Sheet, colors: &[Color], width: f32, height: Option<f32>) -> Vec<Scene> {
        let style = if width < sheet.em * 14.0 { sheet.small() } else { sheet.body() };
        let headings: Vec<_> = (self.steps.iter())
            .map(|step| {
                let faulty = self.run.fault_at(step).is_some() && !self.is_blank(step);
                let style = if faulty { style.bold().colored(sheet.theme.fault) } else { style };
                sheet.wrap(&self.heading(sheet.words, step), style, width)
            })
            .collect();
        // A board may be taller than usual if that lets its disks be numbered.
        let numbered = BoardLayout::numbered_pitch(sheet) * (self.run.puzzle.disks as f32 * 1.02 + 0.6);
        let with_room = |room: f32| BoardLayout::new(sheet, self.run, width, room.min(sheet.em * 22.0));
        let tall =
            Some(with_room(numbered.clamp(width * 0.55, width))).filter(|board| board.number_size.is_some());
        let mut board = tall.unwrap_or_else(|| with_room(width * 0.55));
        let top = sheet.snap(
            headings.iter().map(Block::height).fold(0.0, f32::max)
                + marks::arrow_room(sheet, &board)
                + sheet.em * 0.25,
        );
        if let Some(height) = height {
            board = BoardLayout::new(
                sheet,
                self.run,
                width,
                height - top - (board.height() - board.floor) - sheet.pixel,
            );
        }
        let panel = |(step, heading): (u128, &Block)| {
            let mut scene = Scene::new(width, top + board.height());
            scene.block(heading, pt(width / 2.0, 0.0), Align::Centre);
            scene.place(self.board(sheet, &board, colors, step), pt(0.0, top));
            scene
        };
        self.steps.iter().zip(&headings).map(panel).collect()
    }

    fn board(&self, sheet: &Sheet, layout: &BoardLayout, colors: &[Color], step: u128) -> Scene {
        let mut scene = layout.furniture();
        if self.is_blank(step) {
            return scene;
        }
        let board = self.run.board_at(step);
        let mut seats = layout.seats(&board);
        let mut marked = None;
        if let Some(last) = self.run.move_to(step) {
            marked = Some((last.disk, Mark::Moved));
            layout.ghost(&mut scene, last.disk, layout.seat(last.from, board.height(last.from)));
            marks::arrow(&mut scene, sheet, layout, [last.from, last.to], sheet.theme.ink);
        } else if let Some(fault) = self.run.fault_at(step) {
            if let Some((disk, seat)) = layout.culprit(&board, fault) {
                marked = Some((disk, Mark::Faulty));
                let was = std::mem::replace(&mut seats[disk - 1], seat);
                if was != seat {
                    layout.ghost(&mut scene, disk, was);
                }
            }
            let above = if fault.from == fault.to {
                pt(layout.peg_x(fault.from), -marks::cross_radius(sheet) * 1.4)
            } else {
                marks::arrow(&mut scene, sheet, layout, [fault.from, fault.to], sheet.theme.fault)
            };
            marks::cross(&mut scene, sheet, above);
        }
        for (i, &seat) in seats.iter().enumerate().rev() {
            let mark = marked.filter(|(disk, _)| *disk == i + 1).map_or(Mark::Plain, |(_, mark)| mark);
            scene.place(layout.disk(i + 1, colors[i], mark), seat);
        }
        scene
    }

    fn describe(&self, words: &Words, remark: Option<String>) -> (String, String) {
        let run = self.run;
        let mut caption = vec![words.run(run)];
        if self.steps != Numbers::range(0, run.end()) {
            caption.push(say!(words.steps_shown, words.numbers(&self.steps), self.steps.count()));
        }
        caption.extend(self.blank.as_ref().map(|_| words.fill_in.into()));
        let count = self.steps.iter().count();
        let mut alt = vec![say!(words.storyboard_alt, count), words.run(run)];
        for step in self.steps.iter().take(16) {
            alt.push(match run.move_to(step) {
                _ if self.is_blank(step) => say!(words.step_blank, grouped(step)),
                Some(last) => {
                    say!(words.step_alt, grouped(step), last.disk, &run.names[last.from], &run.names[last.to])
                }
                None => continue,
            });
        }
        let last = self.steps.last();
        if !self.is_blank(last) {
            alt.push(say!(
                words.last_board,
                grouped(last.min(run.move_count())),
                words.board(&run.board_at(last), &run.names)
            ));
        }
        let remark = remark.filter(|_| run.fault().is_none());
        caption.extend(remark.clone());
        alt.extend(remark);
        (words.sentences(caption), words.sentences(alt))
    }
}
