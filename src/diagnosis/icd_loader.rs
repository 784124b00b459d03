//! What the ICD loader in use can do. No function reports that, so it is read from the strings in its file.

use super::files::read_start;
use crate::calls::loader::destination::Destination;
use crate::calls::loader::opening::Opening;
use crate::calls::loader::system;
use std::path::Path;

#[allow(dead_code, reason = "only some systems' drivers are explained")]
pub struct IcdLoader {
    pub file: &'static Path,
    pub opening: &'static Opening,
    /// False if a preloaded tool gets the listing. It may answer in the loader's place, which then tries no driver.
    pub does_the_listing: bool,
    contents: String,
}

impl IcdLoader {
    /// `None` unless calls go to a library, and that is an ICD loader.
    pub fn in_use() -> Option<Self> {
        const LARGEST_LOADER: u64 = 4 << 20;

        let Destination::Library(library) = Destination::chosen()? else {
            return None;
        };
        let list_platforms = library.function(c"clGetPlatformIDs")?;
        // SAFETY: the file that holds a loaded function is never closed.
        let listing_file = unsafe { system::file_of(list_platforms) }?;
        let bytes = read_start(&library.file, LARGEST_LOADER).ok()?;
        let loader = Self {
            file: &library.file,
            opening: &library.opening,
            does_the_listing: listing_file == library.file,
            contents: String::from_utf8_lossy(&bytes).into_owned(),
        };
        // A driver has this name too, but no place to look for other drivers. On Windows, that place is the registry.
        let lists_drivers = loader.mentions("clIcdGetPlatformIDsKHR");
        let finds_drivers = cfg!(windows) || loader.default_folder().is_some();
        (lists_drivers && finds_drivers).then_some(loader)
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.contents.contains(text)
    }

    /// A loader cannot read a variable whose name it lacks.
    pub fn ignores(&self, variable: &str) -> bool {
        !self.mentions(&format!("{variable}\0"))
    }

    /// The folder of `.icd` files. It is chosen when the loader is built: conda's, for one, is inside its environment.
    pub fn default_folder(&self) -> Option<&Path> {
        let is_binary = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
        for string in self.contents.split(is_binary) {
            // Machine code may come just before a string, with no NUL between them.
            let Some(start) = string.find('/') else {
                continue;
            };
            let path = Path::new(&string[start..]);
            if path.ends_with("vendors") {
                return Some(path);
            }
        }
        None
    }

    /// What makes the loader print its steps, if it was built to.
    pub fn trace_setting(&self) -> Option<&'static str> {
        if self.mentions("OCL_ICD_ENABLE_TRACE") {
            Some("OCL_ICD_ENABLE_TRACE=1")
        } else if self.mentions("OCL_ICD_DEBUG") {
            Some("OCL_ICD_DEBUG=3")
        } else {
            None
        }
    }
}
