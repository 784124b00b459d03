//! What the ICD loader in use can do. No function reports that, so it is read from the strings in its file.

use crate::calls::loader::{function, system::file_of};
use std::path::{Path, PathBuf};
use std::{fs, io, io::Read};

#[derive(Default)]
pub struct IcdLoader {
    /// `None` unless an ICD loader does the listing. A preloaded tool may answer in its place.
    pub file: Option<PathBuf>,
    contents: String,
}

impl IcdLoader {
    pub fn in_use() -> Option<Self> {
        const LARGEST_LOADER: u64 = 4 << 20;
        // SAFETY: the file that holds a loaded function is never closed.
        let file = unsafe { file_of(function(c"clGetPlatformIDs")?) };
        let bytes = read_start(file.as_ref()?, LARGEST_LOADER).ok()?;
        let contents = String::from_utf8_lossy(&bytes).into_owned();
        let library = Self { file, contents };
        let finds_drivers = cfg!(windows) || library.default_folder().is_some();
        (finds_drivers && library.mentions("clIcdGetPlatformIDsKHR")).then_some(library)
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.contents.contains(text)
    }

    pub fn ignores(&self, variable: &str) -> bool {
        self.file.is_some() && !self.mentions(&format!("{variable}\0"))
    }

    /// It is chosen when the loader is built. conda's, for one, is inside its environment.
    pub fn default_folder(&self) -> Option<&Path> {
        // Machine code may come just before a string, with no NUL between them.
        let is_code = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        (self.contents.split(is_code))
            .filter_map(|string| Some(Path::new(&string[string.find('/')?..])))
            .find(|path| path.ends_with("vendors"))
    }

    /// What makes the loader print its steps, if it was built to.
    pub fn trace_setting(&self) -> Option<String> {
        let settings = [("OCL_ICD_ENABLE_TRACE", 1), ("OCL_ICD_DEBUG", 3)];
        let (name, value) = settings.iter().find(|(name, _)| self.mentions(name))?;
        Some(format!("{name}={value}"))
    }
}

pub fn read_start(file: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for a writer.
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(file)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
