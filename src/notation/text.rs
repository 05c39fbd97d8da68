//! A move list's bytes as text, in chunks.

use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Arg, Error, Result, refuse};
use crate::limits;
use crate::markup::unix_lines;

const CHUNK: u64 = 64 << 10;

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
            text = unix_lines(&text);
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
