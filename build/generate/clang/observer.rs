//! Collects what bindgen learns and does not write: the results of `values.h`, and locations.

use super::super::model::{Scalar, Target};
use bindgen::callbacks::{
    DiscoveredItem, DiscoveredItemId, EnumVariantCustomBehavior, EnumVariantValue,
    MacroParsingBehavior, ParseCallbacks, SourceLocation,
};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Observations {
    /// The enum members of `values.h`, without their common prefix.
    numbers: HashMap<String, u64>,
    /// The file and line of each item, by bindgen's name for it.
    locations: HashMap<String, (String, usize)>,
}

/// A macro's value, as C has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluated {
    Integer(Scalar, i128),
    Float(Scalar, f64),
    /// The length without the NUL. The string itself is in bindgen's output.
    Text(u64),
}

impl Observations {
    /// Starts every name that `values.h` declares.
    pub const PREFIX: &str = "opencl_ffi_";

    pub fn target(&self) -> Option<Target> {
        Some(Target {
            pointer_size: *self.numbers.get("pointer_size")?,
            long_size: *self.numbers.get("long_size")?,
            wide_align: *self.numbers.get("wide_align")?,
            char_is_signed: *self.numbers.get("char_is_signed")? != 0,
        })
    }

    /// `None` for a macro that is not defined, such as one under a false `#if`.
    pub fn evaluated(&self, name: &str) -> Option<Evaluated> {
        let size_and_class = *self.numbers.get(&format!("type_{name}"))?;
        let bits = *self.numbers.get(&format!("bits_{name}"))?;
        let size = size_and_class / 4;
        Some(match size_and_class % 4 {
            0 => Evaluated::Integer(Scalar::Signed(size), (bits as i64).into()),
            1 => Evaluated::Integer(Scalar::Unsigned(size), bits.into()),
            2 => Evaluated::Float(Scalar::Float(size), f64::from_bits(bits)),
            _ => Evaluated::Text(size - 1),
        })
    }

    pub fn location(&self, name: &str) -> Option<(&Path, usize)> {
        let (file, line) = self.locations.get(name)?;
        Some((Path::new(file), *line))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Observer(Rc<RefCell<Observations>>);

impl Observer {
    pub fn take(&self) -> Observations {
        self.0.take()
    }
}

impl ParseCallbacks for Observer {
    fn will_parse_macro(&self, _: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }

    fn enum_variant_behavior(
        &self,
        _: Option<&str>,
        name: &str,
        value: EnumVariantValue,
    ) -> Option<EnumVariantCustomBehavior> {
        let name = name.strip_prefix(Observations::PREFIX)?.to_owned();
        let number = match value {
            EnumVariantValue::Unsigned(number) => number,
            EnumVariantValue::Signed(number) => number as u64,
            EnumVariantValue::Boolean(truth) => truth.into(),
        };
        self.0.borrow_mut().numbers.insert(name, number);
        Some(EnumVariantCustomBehavior::Hide)
    }

    fn new_item_found(
        &self,
        _: DiscoveredItemId,
        item: DiscoveredItem,
        at: Option<&SourceLocation>,
    ) {
        use DiscoveredItem as Item;
        let (Item::Struct {
            final_name: name, ..
        }
        | Item::Union {
            final_name: name, ..
        }
        | Item::Alias {
            alias_name: name, ..
        }
        | Item::Enum { final_name: name }
        | Item::Function { final_name: name }
        | Item::Method {
            final_name: name, ..
        }
        | Item::Constant { final_name: name }
        | Item::Variable { final_name: name }) = item;
        if let Some(SourceLocation {
            file_name: Some(file),
            line,
            ..
        }) = at
        {
            let locations = &mut self.0.borrow_mut().locations;
            locations.entry(name).or_insert((file.clone(), *line));
        }
    }
}
