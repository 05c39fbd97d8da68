//! Reading files whose size has a limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, Result};
use crate::limits::Limit;

/// A whole file, unless it has more bytes than the limit.
pub(crate) fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let check = |bytes: u64| limit.check(bytes).map_err(|error| error.within(path.display()));
    let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
    check(file.metadata().map_or(0, |file| file.len()))?;
    // A pipe has no length to ask for.
    let mut bytes = Vec::new();
    file.take(limit.most + 1).read_to_end(&mut bytes).map_err(|cause| Error::reading(path, &cause))?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}
