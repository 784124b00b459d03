//! The links from a type to its constants, and from a query's constant to its typed key.

use super::super::model::{Constant, Declaration, Kind};
use super::ADDED_PATH;
use std::collections::HashMap;

/// Types that are named like those of queries, but whose constants have no key in `info`.
const NOT_QUERIES: [&str; 3] = [
    "cl_kernel_exec_info",
    "cl_kernel_exec_info_arm",
    "cl_layer_info",
];

/// Keys of property lists that are queries too.
const ALSO_QUERIES: [&str; 8] = [
    "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL",
    "CL_MEM_ALLOC_FLAGS_INTEL",
    "CL_QUEUE_FAMILY_INTEL",
    "CL_QUEUE_INDEX_INTEL",
    "CL_SAMPLER_LOD_MAX_KHR",
    "CL_SAMPLER_LOD_MIN_KHR",
    "CL_SAMPLER_MIP_FILTER_MODE_KHR",
    "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
];

pub struct Links<'a> {
    /// Each type's constants, by the type's name.
    constants: HashMap<&'a str, Vec<&'a Declaration>>,
}

impl<'a> Links<'a> {
    pub fn new(declarations: &'a [Declaration]) -> Self {
        let mut constants: HashMap<_, Vec<_>> = HashMap::new();
        for declaration in declarations {
            if let Kind::Constant(Constant { ty, .. }) = &declaration.kind
                && let Some(name) = ty.name()
            {
                constants.entry(name).or_default().push(declaration);
            }
        }
        Self { constants }
    }

    /// The attributes that follow a type's documentation.
    pub fn of_type(&self, name: &str) -> String {
        let Some(constants) = self.constants.get(name) else {
            return String::new();
        };
        let mut stable = "\n# Constants\n".to_owned();
        let mut beta = String::new();
        for Declaration { name, origin, .. } in constants {
            let module = if origin.added { ADDED_PATH } else { "crate::" };
            let link = format!("- [`{name}`](const@{module}{name})");
            if origin.beta {
                beta += &format!("{link} (feature `beta`)\n");
            } else {
                stable += &format!("{link}\n");
            }
        }
        let mut attributes = format!("\n#[doc = \"\n{stable}\"]");
        if !beta.is_empty() {
            attributes += &format!("\n#[cfg_attr(feature = \"beta\", doc = \"\n{beta}\")]");
        }
        attributes
    }
}

/// The attribute that follows the documentation of a query's constant. Added queries have no key.
pub fn of_constant(declaration: &Declaration, constant: &Constant) -> String {
    let name = &declaration.name;
    if declaration.origin.added || !is_query(name, constant) {
        return String::new();
    }
    format!("\n#[cfg_attr(queries, doc = \"[Typed key](crate::info::{name}).\")]")
}

fn is_query(name: &str, constant: &Constant) -> bool {
    let ty = constant.ty.name().unwrap_or_default();
    let has_query_type = ty.contains("_info") && !NOT_QUERIES.contains(&ty);
    has_query_type || ALSO_QUERIES.contains(&name)
}
