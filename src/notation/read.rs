//! One pass over a move list, from bytes to moves between named pegs.

use std::io::Read;

use encoding_rs::Encoding;

use super::discover::discover;
use super::gathered::no_moves;
use super::listing::{Listing, comment};
use super::own::Own;
use super::scan::{PIECE, Scan};
use super::shape::Pattern;
use super::text::{Chunks, MOST_BYTES};
use crate::error::{Result, refuse};
use crate::limits;

/// So many bytes are kept to quote from.
const HEAD: usize = 1 << 20;

/// How to read lists.
#[derive(Debug, Clone, Default)]
pub(crate) struct Reader {
    pub pattern: Option<Pattern>,
    /// Which of several runs, from 1.
    pub nth: Option<usize>,
}

impl Reader {
    pub fn read(&self, source: impl Read, encoding: &'static Encoding) -> Result<Listing> {
        let mut source = source.take(MOST_BYTES);
        let listing = self.read_chunks(Chunks::new(&mut source, encoding));
        limits::MOVE_LIST_BYTES.check(MOST_BYTES - source.limit())?;
        listing
    }

    fn read_chunks(&self, mut chunks: Chunks<impl Read>) -> Result<Listing> {
        let (pattern, mut text) = (self.pattern.as_ref(), chunks.next()?);
        if chunks.finished && text.trim().is_empty() {
            return Err(refuse!("the file is empty"; "check that the program's output was saved"));
        }
        let mut head = text.clone();
        if let Some(comment) = comment(&head) {
            text = text.replacen(comment, "", 1);
        }
        let mut scan =
            discover(&text, chunks.finished, pattern).map(Scan::new).ok_or_else(|| no_moves(pattern));
        let spreads = scan.as_ref().is_ok_and(Scan::spreads);
        let (mut own, mut pending, mut line) = (Own::new(comment(&head).is_some()), String::new(), 1);
        loop {
            for part in text.split_inclusive('\n').chain(chunks.finished.then_some("\n")) {
                // Only a chunk's last part can lack its end.
                pending.push_str(part);
                if part.ends_with('\n') {
                    own.line(&pending, line);
                    scan = scan.and_then(|mut scan| scan.feed(&pending, !spreads).map(|()| scan));
                    line += 1;
                } else if pending.len() > PIECE {
                    own.give_up();
                    scan = scan.and_then(|mut scan| scan.feed(&pending, false).map(|()| scan));
                } else {
                    continue;
                }
                pending.clear();
            }
            if chunks.finished {
                break;
            }
            text = chunks.next()?;
            head.extend((head.len() < HEAD).then_some(text.as_str()));
        }
        let general = scan.and_then(|scan| scan.finish(pattern, self.nth));
        let own = own.finish(general.as_ref().ok().map(Listing::len));
        let listing = match (general, own.filter(|_| pattern.is_none() && self.nth.is_none())) {
            (Ok(general), Some(own)) if general.rows == own.rows => {
                Listing { exact_names: Some(own.names), ..general }
            }
            (_, Some(own)) => own,
            (general, None) => general?,
        };
        Ok(Listing { head, ..listing })
    }
}
