//! A query's typed key. `query/get.rs` gives it the `get` methods.

use crate::c_api::types::cl_uint;
use core::fmt;
use core::marker::PhantomData;

/// A query whose reply is a `T`. `E` is the enum of its kind, such as [`DeviceInfo`](crate::DeviceInfo), and decides
/// which arguments `get` takes.
pub struct Query<E, T> {
    pub(crate) number: cl_uint,
    /// The C name, for errors. It is `None` for a key from [`Query::new`].
    ///
    /// Looking it up in `E` would put all of `E`'s names into the program. And an alias would get its variant's name.
    pub(crate) name: Option<&'static str>,
    types: PhantomData<fn() -> (E, T)>,
}

impl<E, T> Query<E, T> {
    /// A key for a query that this crate lacks. `T` can be any [`Value`](crate::info::Value).
    ///
    /// ```
    /// use opencl_ffi::{DeviceInfo, cl_uint, info};
    ///
    /// const TEMPERATURE: info::Query<DeviceInfo, cl_uint> = info::Query::new(0x4FF0);
    /// ```
    ///
    /// `get` fails if the reply's size does not fit `T`. It cannot notice another type of the same size.
    pub const fn new(number: cl_uint) -> Self {
        Self {
            number,
            name: None,
            types: PhantomData,
        }
    }

    pub(super) const fn named(number: cl_uint, name: &'static str) -> Self {
        Self {
            number,
            name: Some(name),
            types: PhantomData,
        }
    }

    /// The query's number, which C calls `param_name`.
    pub const fn as_raw(self) -> cl_uint {
        self.number
    }
}

// Written out, because deriving would ask the same of `T`.
impl<E, T> Copy for Query<E, T> {}

impl<E, T> Clone for Query<E, T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// The C name, or the number of a key from [`Query::new`].
impl<E, T> fmt::Debug for Query<E, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => f.pad(name),
            None => write!(f, "{:#06X}", self.number),
        }
    }
}

/// Defines the key of one row, under the name of its C constant.
macro_rules! key {
    ($constant:ident: $name:ident::$variant:ident => $type:ty) => {
        #[doc = concat!("The typed key of [`", stringify!($name), "::", stringify!($variant), "`].")]
        pub const $constant: crate::enums::key::Query<$name, $type> =
            crate::enums::key::Query::named(
                crate::c_api::constants::$constant as cl_uint,
                stringify!($constant),
            );
    };
}
pub(super) use key;
