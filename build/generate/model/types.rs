//! What a type's name stands for, and how Rust lays the type out on the target.

use super::declaration::{Declaration, Kind, Record, Type};
use std::collections::HashMap;

/// The facts of a target on which the layout of C's types depends. Sizes are in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    pub pointer_size: u64,
    pub long_size: u64,
    /// The alignment of 8-byte numbers.
    pub wide_align: u64,
    pub char_is_signed: bool,
}

#[cfg(test)]
impl Target {
    pub const X86_64: Self = Self {
        pointer_size: 8,
        long_size: 8,
        wide_align: 8,
        char_is_signed: true,
    };
    pub const I686: Self = Self {
        pointer_size: 4,
        long_size: 4,
        wide_align: 4,
        char_is_signed: true,
    };
}

/// A number's type, with its size in bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumberType {
    Signed(u64),
    Unsigned(u64),
    Float(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: u64,
    pub align: u64,
}

/// A record's layout, and the offset of each field.
#[derive(Debug, PartialEq)]
pub struct Placement {
    pub layout: Layout,
    pub offsets: Vec<u64>,
}

impl NumberType {
    pub fn size(self) -> u64 {
        match self {
            Self::Signed(size) | Self::Unsigned(size) | Self::Float(size) => size,
        }
    }

    /// The integer that C's conversion to this type gives.
    pub fn wrap(self, number: i128) -> i128 {
        // Shifting left drops the bits that do not fit. Shifting back fills in zeros, or copies of the sign.
        let spare_bits = 128 - 8 * self.size();
        let shifted = number << spare_bits;
        match self {
            Self::Unsigned(_) => (shifted as u128 >> spare_bits) as i128,
            _ => shifted >> spare_bits,
        }
    }
}

/// Declared types, by their names.
#[derive(Clone)]
pub struct Types<'a> {
    by_name: HashMap<&'a str, &'a Kind>,
    target: Target,
}

impl<'a> Types<'a> {
    pub fn new(declarations: &'a [Declaration], target: Target) -> Self {
        Self::empty(target).with_fallback(declarations)
    }

    /// Knows only the built-in types.
    pub fn empty(target: Target) -> Self {
        Self {
            by_name: HashMap::new(),
            target,
        }
    }

    /// Adds the types whose names are not taken yet.
    pub fn with_fallback(
        mut self,
        declarations: impl IntoIterator<Item = &'a Declaration>,
    ) -> Self {
        for declaration in declarations.into_iter().filter(|d| d.is_type()) {
            self.by_name
                .entry(&declaration.name)
                .or_insert(&declaration.kind);
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<&'a Kind> {
        self.by_name.get(name).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some() || self.is_built_in(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.by_name.remove(name);
    }

    /// Follows aliases to their end.
    pub fn resolve<'t>(&'t self, mut ty: &'t Type) -> &'t Type {
        // Aliases from two sets of headers can form a cycle, so the number of steps is limited.
        for _ in 0..=self.by_name.len() {
            match ty.name().and_then(|name| self.get(name)) {
                Some(Kind::Alias(aliased)) => ty = aliased,
                _ => break,
            }
        }
        ty
    }

    pub fn record(&self, ty: &Type) -> Option<&'a Record> {
        match self.get(self.resolve(ty).name()?)? {
            Kind::Record(record) => Some(record),
            _ => None,
        }
    }

    pub fn number_type(&self, ty: &Type) -> Option<NumberType> {
        use NumberType::{Float, Signed, Unsigned};
        Some(match self.resolve(ty).name()? {
            "c_char" if self.target.char_is_signed => Signed(1),
            "i8" | "c_schar" => Signed(1),
            "u8" | "c_uchar" | "c_char" | "bool" => Unsigned(1),
            "i16" | "c_short" => Signed(2),
            "u16" | "c_ushort" => Unsigned(2),
            "i32" | "c_int" => Signed(4),
            "u32" | "c_uint" => Unsigned(4),
            "i64" | "c_longlong" => Signed(8),
            "u64" | "c_ulonglong" => Unsigned(8),
            "c_long" => Signed(self.target.long_size),
            "c_ulong" => Unsigned(self.target.long_size),
            "intptr_t" => Signed(self.target.pointer_size),
            "size_t" => Unsigned(self.target.pointer_size),
            "f32" => Float(4),
            "f64" => Float(8),
            _ => return None,
        })
    }

    /// Whether this is a floating-point number, or a vector of them.
    pub fn is_float(&self, ty: &Type) -> bool {
        let name = self.resolve(ty).name().unwrap_or_default();
        if Self::vector_size(name).is_some() {
            return name.starts_with("cl_float") || name.starts_with("cl_double");
        }
        matches!(self.number_type(ty), Some(NumberType::Float(_)))
    }

    /// The size of one of the vector types, which `src/c_api/types.rs` defines.
    pub fn vector_size(name: &str) -> Option<u64> {
        let element = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let length = match &name[element.len()..] {
            "2" => 2,
            "3" | "4" => 4,
            "8" => 8,
            "16" => 16,
            _ => return None,
        };
        let size = match element {
            "cl_char" | "cl_uchar" => 1,
            "cl_short" | "cl_ushort" | "cl_half" => 2,
            "cl_int" | "cl_uint" | "cl_float" => 4,
            "cl_long" | "cl_ulong" | "cl_double" => 8,
            _ => return None,
        };
        Some(length * size)
    }

    /// Whether Rust or the handwritten code has this name.
    fn is_built_in(&self, name: &str) -> bool {
        let is_primitive =
            self.get(name).is_none() && self.number_type(&Type::named(name)).is_some();
        is_primitive || name == "c_void" || Self::vector_size(name).is_some()
    }

    /// `None` for a type that has no size, or that is not declared.
    pub fn layout(&self, ty: &Type) -> Option<Layout> {
        match self.resolve(ty) {
            Type::Named(name) => self.layout_of_name(name),
            Type::Array(element, length) => {
                let element = self.layout(element)?;
                Some(Layout {
                    size: element.size * length,
                    align: element.align,
                })
            }
            Type::Pointer { .. } | Type::FunctionPointer(_) | Type::Text => {
                let size = self.target.pointer_size;
                Some(Layout { size, align: size })
            }
        }
    }

    fn layout_of_name(&self, name: &str) -> Option<Layout> {
        if let Some(size) = Self::vector_size(name) {
            return Some(Layout { size, align: size });
        }
        let ty = Type::named(name);
        if let Some(number_type) = self.number_type(&ty) {
            let size = number_type.size();
            let align = if size == 8 {
                self.target.wide_align
            } else {
                size
            };
            return Some(Layout { size, align });
        }
        let placement = self.place_fields(self.record(&ty)?)?;
        Some(placement.layout)
    }

    /// Follows the rules of `repr(C)`. `None` if a field has no layout.
    pub fn place_fields(&self, record: &Record) -> Option<Placement> {
        let mut end: u64 = 0;
        let mut align = record.align.unwrap_or(1);
        let mut offsets = Vec::new();
        for field in &record.fields {
            let field = self.layout(&field.ty)?;
            let field_align = field.align.min(record.packed.unwrap_or(u64::MAX));
            let start = if record.is_union { 0 } else { end };
            let offset = start.next_multiple_of(field_align);
            offsets.push(offset);
            end = end.max(offset + field.size);
            align = align.max(field_align);
        }
        let size = end.next_multiple_of(align);
        let layout = Layout { size, align };
        Some(Placement { layout, offsets })
    }

    /// Whether `test` holds for the type, or for one that it holds by value.
    pub fn contains(&self, ty: &Type, test: &dyn Fn(&Type) -> bool) -> bool {
        let ty = self.resolve(ty);
        if test(ty) {
            return true;
        }
        if let Type::Array(element, _) = ty {
            return self.contains(element, test);
        }
        let Some(record) = self.record(ty) else {
            return false;
        };
        record
            .fields
            .iter()
            .any(|field| self.contains(&field.ty, test))
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::files::declarations;
    use super::*;

    #[test]
    fn conversions_wrap_as_in_c() {
        assert_eq!(NumberType::Unsigned(8).wrap(-1), u64::MAX.into());
        assert_eq!(NumberType::Signed(4).wrap(1 << 31), i32::MIN.into());
        assert_eq!(NumberType::Unsigned(1).wrap(0x1FE), 0xFE);
    }

    #[test]
    fn a_layout_follows_the_target() {
        let all = declarations("type wide = u64; struct a { x: u8, y: wide, z: [*mut a; 3] }");
        for (target, offsets, size) in [
            (Target::X86_64, [0, 8, 16], 40),
            (Target::I686, [0, 4, 12], 24),
        ] {
            let types = Types::new(&all, target);
            let record = types.record(&Type::named("a")).unwrap();
            let placement = types.place_fields(record).unwrap();
            assert_eq!(placement.layout.size, size);
            assert_eq!(placement.offsets, offsets);
        }
    }

    #[test]
    fn a_circle_of_aliases_has_no_layout() {
        let all = declarations("type a = b; type b = a;");
        assert_eq!(
            Types::new(&all, Target::X86_64).layout(&Type::named("a")),
            None
        );
    }
}
