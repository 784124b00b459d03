//! The files of declarations that `src/` includes: the snapshot's, or a build's own.

mod dispatch;
pub mod docs;
mod flags;
mod items;
mod links;
mod read;
mod tables;
mod write;

pub use items::literal;
#[cfg(test)]
pub use read::declarations;
pub use read::read;
pub use tables::table_name;
pub use write::write;

const TYPES: &str = "types.rs";
const FUNCTION_TYPES: &str = "function_types.rs";
const CONSTANTS: &str = "constants.rs";
const ADDED: &str = "added.rs";
const FUNCTIONS: &str = "functions.rs";
const EXTENSIONS: &str = "extensions.rs";
const STATUS_NAMES: &str = "status_names.rs";
const FLAG_NAMES: &str = "flag_names.rs";
const DISPATCH_ENTRIES: &str = "dispatch_entries.rs";

/// No module imports the added names, so all others need this path to them.
const ADDED_PATH: &str = "crate::c_api::added::";

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::path::Path;

    #[test]
    fn the_snapshot_is_written_as_it_was_read() {
        let snapshot = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src/c_api/snapshot");
        let copy = tempfile::tempdir().unwrap();
        write(&read(&snapshot).unwrap(), copy.path()).unwrap();
        for file in fs::read_dir(snapshot).unwrap().map(Result::unwrap) {
            let written = fs::read(copy.path().join(file.file_name())).unwrap();
            assert!(written == fs::read(file.path()).unwrap(), "{file:?}");
        }
    }
}
