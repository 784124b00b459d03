//! Spells declarations as the items that `src/` includes.

use super::declaration::{Declaration, Kind, Member, Signature};
use super::groups::{self, Group};
use super::item::{BETA, Item};
use super::manual;
use super::scan::{Index, Origin};
use std::collections::HashMap;

/// A layer or an ICD exports these functions; a program never calls them.
const ENTRY_POINT_EXTENSIONS: [&str; 2] = ["cl_khr_icd", "cl_loader_layers"];
const DISPATCH_TABLE: &str = "cl_icd_dispatch";

struct Renderer<'a> {
    index: &'a Index,
    kinds: HashMap<&'a str, &'a Kind>,
    items: Vec<Item>,
    /// Each extension's origin and methods, in the headers' order.
    tables: Vec<(&'a Origin, String)>,
    status_names: String,
}

pub fn items(declarations: &[Declaration], macros: &[(&str, Group)], index: &Index) -> Vec<Item> {
    let mut renderer = Renderer {
        index,
        kinds: declarations
            .iter()
            .map(|d| (d.name.as_str(), &d.kind))
            .collect(),
        items: Vec::new(),
        tables: Vec::new(),
        status_names: String::new(),
    };
    for Declaration { name, kind } in declarations {
        match kind {
            Kind::Constant { .. } if index.is_macro(name) => {}
            Kind::Constant { rust_type, value } => renderer.constant(name, rust_type, value, None),
            Kind::Alias(target) => renderer.alias(name, target),
            Kind::FunctionPointer(signature) => renderer.function_pointer(name, signature),
            Kind::Opaque => renderer.opaque(name),
            Kind::Struct { fields, align } => renderer.structure(name, fields, align.as_deref()),
            Kind::Function(signature) => renderer.function(name, signature, index.origin(name)),
        }
    }
    // In the headers' order, where bindgen has them grouped by type.
    for (name, group) in macros {
        if let Some(Kind::Constant { rust_type, value }) = renderer.kinds.get(name) {
            renderer.constant(name, rust_type, value, group.label);
        }
    }
    renderer.finish()
}

impl<'a> Renderer<'a> {
    fn push(&mut self, file: &'static str, origin: Option<&Origin>, text: String) {
        let beta = origin.is_some_and(|origin| origin.beta);
        let text = if beta {
            format!("{BETA}\n{text}")
        } else {
            text
        };
        self.items.push(Item::new(file, text));
    }

    fn type_doc(&self, name: &str) -> String {
        match self.index.origin(name) {
            Some(origin) => format!("/// {}.", manual::belongs_to(origin)),
            None => "/// Stands in for the type of this name in another API.".to_owned(),
        }
    }

    fn constant(&mut self, name: &str, rust_type: &str, value: &str, label: Option<&str>) {
        if label == Some(groups::STATUS) {
            self.status_names += &format!("    {value} => \"{name}\",\n");
        }
        let origin = self.index.origin(name);
        let group = label.map_or_else(|| format!("[`{rust_type}`]"), str::to_owned);
        let source = origin.map(manual::belongs_to).unwrap_or_default();
        let value = literal(rust_type, value, label);
        let text = format!("/// {group}. {source}.\npub const {name}: {rust_type} = {value};");
        self.push("constants.rs", origin, text);
    }

    fn alias(&mut self, name: &str, target: &str) {
        let is_tag = target.strip_prefix('_') == Some(name);
        if is_tag && matches!(self.kinds.get(target), Some(Kind::Struct { .. })) {
            return;
        }
        match self.kinds.get(target) {
            // C gives the signature to `clFoo_t`; here `clFoo_fn` has it, as the name people use.
            Some(Kind::FunctionPointer(signature)) if name.ends_with("_fn") => {
                self.function_pointer(name, signature);
            }
            _ => self.plain_alias(name, target),
        }
    }

    fn function_pointer(&mut self, name: &str, signature: &Signature) {
        let (function, suffix) = name.rsplit_once('_').unwrap_or_default();
        let pointer = format!("{function}_fn");
        let origin = self.index.origin(function).or(self.index.origin(name));
        let text = match suffix {
            "t" if self.kinds.contains_key(pointer.as_str()) => {
                format!("/// The same as [`{pointer}`].\npub type {name} = {pointer};")
            }
            "fn" => {
                let is_callback = function.starts_with("cl_");
                if !is_callback && !self.kinds.contains_key(function) {
                    self.function(function, signature, origin);
                }
                let source = origin.map(manual::belongs_to).unwrap_or_default();
                let target = signature.pointer();
                format!("/// A pointer to `{function}`. {source}.\npub type {name} = {target};")
            }
            _ => return self.plain_alias(name, &signature.pointer()),
        };
        self.push("types.rs", origin, text);
    }

    fn plain_alias(&mut self, name: &str, target: &str) {
        let text = format!("{}\npub type {name} = {target};", self.type_doc(name));
        self.push("types.rs", self.index.origin(name), text);
    }

    fn opaque(&mut self, name: &str) {
        let text = format!(
            "opaque! {{\n    {}\n    pub struct {name};\n}}",
            self.type_doc(name)
        );
        self.push("types.rs", self.index.origin(name), text);
    }

    fn structure(&mut self, tag: &str, fields: &[Member], align: Option<&str>) {
        let typedef = tag
            .strip_prefix('_')
            .filter(|name| self.kinds.contains_key(name));
        let name = typedef.unwrap_or(tag);
        let origin = self.index.origin(name);
        let attribute = match name {
            DISPATCH_TABLE => "#[non_exhaustive]",
            _ => "#[derive(PartialEq)]",
        };
        let mut doc = self.type_doc(name);
        if let Some(align) = align {
            doc += &format!("\n    #[repr(align({align}))]");
        }
        let mut text =
            format!("structure! {{\n    {doc}\n    {attribute}\n    pub struct {name} {{\n");
        for Member {
            name: field,
            rust_type,
        } in fields
        {
            let rust_type = match name {
                DISPATCH_TABLE => &rust_type.replace("_t", "_fn"),
                _ => rust_type,
            };
            text += &format!("        pub {field}: {rust_type},\n");
        }
        self.push("types.rs", origin, text + "    }\n}");
        if name != tag {
            let text = format!("/// The C tag of [`{name}`].\npub type {tag} = {name};");
            self.push("types.rs", origin, text);
        }
    }

    fn function(&mut self, name: &str, signature: &Signature, origin: Option<&'a Origin>) {
        let Some(origin) = origin else {
            return;
        };
        let status = signature
            .parameters
            .iter()
            .find(|p| p.name == "errcode_ret");
        let text = format!(
            "    /// {}\n    fn {name}{}{};\n",
            manual::function(name, origin),
            signature.spelled(),
            status.map_or("", |_| " | errcode_ret"),
        );
        match origin.extension.as_deref() {
            None => self.push(
                "functions.rs",
                Some(origin),
                format!("function! {{\n{text}}}"),
            ),
            Some(extension) if ENTRY_POINT_EXTENSIONS.contains(&extension) => {}
            Some(_) => match self
                .tables
                .iter_mut()
                .find(|t| t.0.extension == origin.extension)
            {
                Some((_, methods)) => *methods += &text,
                None => self.tables.push((origin, text)),
            },
        }
    }

    fn finish(mut self) -> Vec<Item> {
        for (origin, methods) in std::mem::take(&mut self.tables) {
            let extension = origin.extension.as_deref().unwrap_or_default();
            let (source, name) = (manual::belongs_to(origin), table_name(extension));
            let head =
                format!("/// The functions of {source}.\n    struct {name} = \"{extension}\";");
            self.push(
                "extensions.rs",
                Some(origin),
                format!("table! {{\n    {head}\n{methods}}}"),
            );
        }
        let text = format!(
            "status_names! {{\n    fn status_name;\n{}}}",
            self.status_names
        );
        self.push("status_names.rs", None, text);
        self.items
    }
}

/// `KhrCommandBuffer` for `cl_khr_command_buffer`.
fn table_name(extension: &str) -> String {
    let mut name = String::new();
    for word in extension.split('_').skip(1).filter(|word| !word.is_empty()) {
        let (first, rest) = word.split_at(1);
        name += &first.to_ascii_uppercase();
        let is_mixed_case = rest.contains(|c: char| c.is_ascii_lowercase());
        name += &if is_mixed_case {
            rest.to_owned()
        } else {
            rest.to_ascii_lowercase()
        };
    }
    name
}

fn literal(rust_type: &str, value: &str, label: Option<&str>) -> String {
    if let "cl_float" | "cl_double" = rust_type {
        return match value.parse::<f64>() {
            Ok(number) if rust_type == "cl_float" => format!("{:e}", number as f32),
            Ok(number) => format!("{number:e}"),
            Err(_) if value.contains("NAN") => format!("{rust_type}::NAN"),
            Err(_) if value.contains("NEG_") => format!("{rust_type}::NEG_INFINITY"),
            Err(_) => format!("{rust_type}::INFINITY"),
        };
    }
    let Ok(number) = value.parse::<u64>() else {
        return value.to_owned();
    };
    if matches!(rust_type, "size_t" | "intptr_t") && number > u32::MAX.into() {
        // On 32-bit targets these are the low half of their 64-bit value.
        format!("{number:#X}_u64 as {rust_type}")
    } else if number < 10 || label.is_some_and(groups::is_counted) {
        value.to_owned()
    } else {
        format!("{number:#X}")
    }
}
