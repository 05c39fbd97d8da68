//! A move list's bytes as text, in chunks, and that text as units that may each hold a move.

use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Arg, Error, Result, refuse};
use crate::limits;

const CHUNK: u64 = 64 << 10;
const LONGEST_UNIT: usize = 1 << 20;

pub(super) struct Chunks<R> {
    decoder: DecodeReaderBytes<R, Vec<u8>>,
    encoding: &'static Encoding,
    /// Bytes that wait for the next chunk: part of a character, or a carriage return.
    held: Vec<u8>,
    lines: u64,
    pub finished: bool,
}

impl<R: Read> Chunks<R> {
    /// A byte-order mark outranks `encoding`.
    pub fn new(source: R, encoding: &'static Encoding) -> Self {
        let decoder =
            DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(source);
        Self { decoder, encoding, held: Vec::new(), lines: 1, finished: false }
    }

    /// The next stretch of text, with every kind of line ending made a newline.
    pub fn next(&mut self) -> Result<String> {
        let mut bytes = std::mem::take(&mut self.held);
        let read = (&mut self.decoder).take(CHUNK).read_to_end(&mut bytes);
        self.finished = read
            .map_err(|cause| refuse!("cannot be read: {cause}"; "check that the path names a text file"))?
            < CHUNK as usize;
        if !self.finished {
            let whole = std::str::from_utf8(&bytes).map_or_else(|partial| partial.valid_up_to(), str::len);
            self.held = bytes.split_off(whole - usize::from(bytes[..whole].ends_with(b"\r")));
        }
        let mut text = String::from_utf8(bytes).map_err(|cause| Error::new(cause.to_string()))?;
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let line_of = |at: usize| self.lines + newlines(&text[..at]);
        if let Some(at) = text.find('\0') {
            let error = refuse!("this is a binary file, not text"; "save the moves as plain text; for UTF-16 without a byte-order mark, add {}", Arg::Encoding.of("utf-16le"));
            return Err(error.on_line(line_of(at)));
        }
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            let error = refuse!("the text is not {}", self.encoding.name(); "name its encoding, such as {}, big5, shift_jis or windows-1252", Arg::Encoding.of("gbk"));
            return Err(error.on_line(line_of(at)));
        }
        self.lines = line_of(text.len());
        Ok(text)
    }
}

/// The most bytes to read: one more than the limit, so that passing it shows.
pub(super) const MOST_BYTES: u64 = limits::MOVE_LIST_BYTES.most + 1;

fn newlines(text: &str) -> u64 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u64
}

/// The characters that end a unit.
pub(super) type Cut = &'static [char];

pub(super) const LINES: Cut = &['\n'];
/// A line is the usual unit. Closing brackets, or no cut at all, serve lists that spread one move
/// over several lines.
pub(super) const CUTS: [Cut; 8] = [
    LINES,
    &[],
    &[')', ']', '}', '）', '】'],
    &['\n', ';', '；'],
    &['\n', ',', '，', '、'],
    &['\n', '.', '。'],
    &['\n', '|', '/'],
    &['\n', ' ', '\t', '\u{3000}'],
];

pub(super) struct Splitter {
    cut: Cut,
    /// The start of a unit whose end has not come yet.
    partial: String,
    line: u64,
}

impl Splitter {
    pub fn new(cut: Cut) -> Self {
        Self { cut, partial: String::new(), line: 1 }
    }

    /// Calls `each` with every unit that ends within `text`, and the line on which it starts.
    pub fn feed(
        &mut self,
        text: &str,
        last: bool,
        mut each: impl FnMut(&str, u64) -> Result<()>,
    ) -> Result<()> {
        let mut rest = text;
        while let Some(at) = if self.cut == LINES { rest.find('\n') } else { rest.find(self.cut) } {
            let (unit, after) = rest.split_at(rest.ceil_char_boundary(at + 1));
            let whole = if self.partial.is_empty() {
                unit
            } else {
                self.partial.push_str(unit);
                &self.partial
            };
            each(whole, self.line)?;
            self.line += if self.cut == LINES { 1 } else { newlines(whole) };
            self.partial.clear();
            rest = after;
        }
        self.partial.push_str(rest);
        if self.partial.len() > LONGEST_UNIT {
            return Err(refuse!("a megabyte goes by without the end of a move"; "print one move a line")
                .on_line(self.line));
        }
        if last { each(&self.partial, self.line) } else { Ok(()) }
    }
}
