//! Reads a file that may be anything.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// At most the first `limit` bytes of a regular file.
pub fn read_start(file: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for a writer.
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
