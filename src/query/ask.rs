//! The bodies of `get` and `get_raw`: each decodes a reply, and names the query in an error.

use super::decode;
use super::error::{InfoError, InfoErrorKind};
use super::fetch::Getter;
use super::key::Query;
use super::value::Value;
use crate::c_api::types::cl_uint;
use crate::enums::info_type::InfoType;
use crate::enums::reply::ReplyType;

/// A `clGet*Info` function, with the arguments that say which object is asked.
pub struct Asker<G> {
    /// The function's name, which an error shows if the query itself has no name.
    pub function: &'static str,
    /// The constructor of [`InfoError`] that suits the function.
    pub error: fn(&'static str, Option<cl_uint>, InfoErrorKind) -> InfoError,
    pub getter: G,
}

impl<G: Getter + Copy> Asker<G> {
    /// # Safety
    /// `reply` must be the type of `query`, since the pointers in some replies are followed.
    #[inline(always)]
    pub unsafe fn variant(
        self,
        query: cl_uint,
        name: &'static str,
        reply: Option<ReplyType>,
    ) -> Result<InfoType, InfoError> {
        // SAFETY: `reply` is the type of `query`, which the caller ensures.
        let value = unsafe { decode::info_type(query, reply, self.getter) };
        value.map_err(|kind| (self.error)(name, None, kind))
    }

    /// # Safety
    /// `T` may be `Vec<String>` only if the reply is a list of pointers to C strings.
    #[inline(always)]
    pub unsafe fn key<E, T: Value>(self, key: Query<E, T>) -> Result<T, InfoError> {
        // SAFETY: if `T` is `Vec<String>`, the reply is a list of C strings, which the caller ensures.
        let value = unsafe { T::decode(key.number, self.getter) };
        value.map_err(|kind| self.failure(key.number, key.name, kind))
    }

    /// `known` is the query's variant, if it has one.
    #[inline]
    pub fn raw<E: Copy>(
        self,
        query: cl_uint,
        known: Option<E>,
        name: fn(E) -> &'static str,
        reply: fn(E) -> Option<ReplyType>,
    ) -> Result<Vec<u8>, InfoError> {
        let bytes = decode::raw(query, known.and_then(reply), &self.getter);
        bytes.map_err(|kind| self.failure(query, known.map(name), kind))
    }

    #[inline(always)]
    fn failure(self, query: cl_uint, name: Option<&'static str>, kind: InfoErrorKind) -> InfoError {
        match name {
            Some(name) => (self.error)(name, None, kind),
            None => (self.error)(self.function, Some(query), kind),
        }
    }
}
