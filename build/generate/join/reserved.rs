//! The names that an added item must not take, since the crate's own code would change meaning.
//!
//! The handwritten code imports all C names. An added constant called `count` would turn each of
//! its variables of that name into a pattern, and a type called `Option` would hide Rust's.

use super::super::fault::Fault;
use super::super::model::{Declaration, Kind, Signature, Types};
use super::super::scan::words;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

pub struct Reserved {
    handwritten: HashSet<String>,
    parameters: HashSet<String>,
}

impl Reserved {
    /// `source` is the crate's `src/`.
    pub fn new(source: &Path, lists: [&[Declaration]; 2]) -> Result<Self, Fault> {
        let mut reserved = Self {
            handwritten: HashSet::new(),
            parameters: HashSet::new(),
        };
        reserved.add_folder(source)?;
        for declaration in lists.into_iter().flatten() {
            if let Kind::Function(Signature { parameters, .. }) = &declaration.kind {
                let names = parameters.iter().map(|parameter| parameter.name.clone());
                reserved.parameters.extend(names);
            }
        }
        Ok(reserved)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Fault> {
        for entry in fs::read_dir(folder).map_err(Fault::io(folder))? {
            let path = entry.map_err(Fault::io(folder))?.path();
            if path.is_dir() && !path.ends_with("snapshot") {
                self.add_folder(&path)?;
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).map_err(Fault::io(&path))?;
                let code = text
                    .lines()
                    .filter(|line| !line.trim_ascii().starts_with("//"));
                self.handwritten
                    .extend(code.flat_map(words).map(str::to_owned));
            }
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        // `syn` knows the keywords of every edition but 2024.
        self.handwritten.contains(name)
            || name == "gen"
            || syn::parse_str::<syn::Ident>(name).is_err()
    }

    pub fn clashes(&self, declaration: &Declaration, types: &Types) -> bool {
        let name = &declaration.name;
        self.has(name)
            || types.is_built_in(name)
            || match &declaration.kind {
                Kind::Constant(_) => self.parameters.contains(name),
                Kind::Function(signature) => signature.parameters.iter().any(|parameter| {
                    matches!(&*parameter.name, "None" | "Some" | "Ok" | "Err" | "SLOT")
                }),
                _ => false,
            }
    }
}
