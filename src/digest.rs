//! Short checksums that are the same on every machine and in every release.

use std::fmt;
use std::io::{self, Read, Write};

/// A CRC-32, which displays as eight hexadecimal digits. It skips carriage returns, so a text has
/// one digest however git checks it out.
#[derive(Debug, Clone, Default)]
pub(crate) struct Digest(crc32fast::Hasher);

impl Digest {
    /// The checksum of a file's bytes.
    pub fn of(bytes: &[u8]) -> String {
        let mut digest = Self::default();
        digest.add(bytes);
        digest.to_string()
    }

    /// Adds a whole field. Its end counts too, so "ab" and "c" differ from "a" and "bc".
    #[must_use]
    pub fn with(mut self, field: impl AsRef<[u8]>) -> Self {
        self.add(field.as_ref());
        self.add(&[0xff]);
        self
    }

    pub fn add(&mut self, bytes: &[u8]) {
        if bytes.contains(&b'\r') {
            bytes
                .split(|&byte| byte == b'\r')
                .for_each(|part| self.0.update(part));
        } else {
            self.0.update(bytes);
        }
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0.clone().finalize())
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A reader, and the digest of what has been read from it.
pub(crate) struct Digesting<R>(pub R, pub Digest);

impl<R: Read> Read for Digesting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.add(&buffer[..count]);
        Ok(count)
    }
}
