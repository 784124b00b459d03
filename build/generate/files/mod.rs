//! The files of declarations that `src/` includes: the snapshot's, or a build's own.

mod dispatch;
mod flags;
mod function_types;
mod links;
mod manual;
mod read;
mod write;

#[cfg(test)]
pub use read::declarations;
pub use read::read;
pub use write::{literal, table_name, write};

const TYPES: &str = "types.rs";
const FUNCTION_TYPES: &str = "function_types.rs";
const CONSTANTS: &str = "constants.rs";
const FUNCTIONS: &str = "functions.rs";
const EXTENSIONS: &str = "extensions.rs";
const STATUS_NAMES: &str = "status_names.rs";
const FLAG_NAMES: &str = "flag_names.rs";
const DISPATCH_ENTRIES: &str = "dispatch_entries.rs";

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
        for file in [
            TYPES,
            FUNCTION_TYPES,
            CONSTANTS,
            FUNCTIONS,
            EXTENSIONS,
            STATUS_NAMES,
            FLAG_NAMES,
            DISPATCH_ENTRIES,
        ] {
            let [old, new] =
                [&snapshot, copy.path()].map(|folder| fs::read(folder.join(file)).unwrap());
            assert!(old == new, "{file}");
        }
    }
}
