//! The arguments with which clang sees what the target's C compiler sees.

use super::super::error::Error;
use super::super::request::Request;
use super::library::{Cursor, Unit};
use super::{include_path, target};
use std::env;
use std::path::{Path, PathBuf};

const WRAPPER: &str = include_str!("../../../wrapper.h");

/// Fails to parse without the target's C library. Without a sysroot, the C compiler's folders hold none, or another
/// target's.
const LIBC_CHECK: &str = "
#include <stdint.h>
#include <stdlib.h>
#if INTPTR_MAX != __INTPTR_MAX__ || defined __GLIBC__ && (!__gnu_linux__ || __BYTE_ORDER != __BYTE_ORDER__)
#error
#endif
";

const FIXED: [&str; 4] = [
    // clang's own guess at the system's folders could hold other OpenCL headers.
    "-nostdlibinc",
    "-Wno-everything",
    // Many macros have no value, and each needs its own error.
    "-ferror-limit=0",
    // bindgen passes over hidden functions, which are WebAssembly's default.
    "-fvisibility=default",
];

/// Unsets the variables through which settings meant for other crates would reach clang. The
/// folders of the C compiler's variables reach it as `system_folders`, after the chosen headers.
///
/// # Safety
/// No other thread may be running, since it could read the environment.
pub unsafe fn ignore_foreign_settings() {
    for (name, _) in env::vars_os() {
        let is_bindgens = name.as_encoded_bytes().starts_with(b"BINDGEN_EXTRA_CLANG");
        if is_bindgens || name == "CPATH" || name == "C_INCLUDE_PATH" {
            // SAFETY: the caller runs no other thread.
            unsafe { env::remove_var(name) };
        }
    }
}

#[derive(Clone)]
pub struct Arguments {
    pub list: Vec<String>,
    /// Why stand-ins take the place of the target's C library, if they do.
    pub libc_fault: Option<String>,
}

impl Arguments {
    pub fn for_target(request: &Request) -> Result<Self, Error> {
        let mut list = FIXED.map(str::to_owned).to_vec();
        // Debian's libclang finds its own headers only for Linux, so it is asked before it has a target.
        let own_header = libclangs_own_header(&list)?;
        match own_header.as_deref().and_then(Path::parent) {
            Some(folder) => list.push(format!("-isystem{}", folder.display())),
            // The C compiler's headers then serve, but libclang cannot read their intrinsics.
            None => list.push("-DWITHOUT_INTRINSICS".to_owned()),
        }
        list.push(target::argument(request.target)?);
        list.extend(absent_headers(request.include));

        let libclang_has_headers = own_header.is_some();
        let mut folders = include_path::of_compiler(request, libclang_has_headers);
        let for_libc = [list.clone(), include_path::arguments(&folders)].concat();
        let libc_fault = libc_fault(&for_libc, request.flags)?;
        list.extend_from_slice(request.flags);
        if let Some(fault) = &libc_fault {
            eprintln!("using stand-ins. {fault}");
            folders.retain(|folder| !include_path::holds_libc(folder));
            list.extend(libc_stand_ins(request));
        }
        list.extend(include_path::with_headers(request, folders)?);
        Ok(Self { list, libc_fault })
    }

    /// With these, clang needs no Direct3D or VA-API headers, and no intrinsics of its own version.
    /// With the `option` `-isystem` the stand-ins come before the machine's headers, and with `-idirafter`
    /// after them.
    pub fn add_stand_ins(&mut self, request: &Request, option: &str) {
        let folder = request.package.join("opencl-headers/stand-ins");
        self.list.push(format!("{option}{}", folder.display()));
        self.list.push("-DWITHOUT_INTRINSICS".to_owned());
    }

    /// An extra header may include one that this machine lacks, or its `#include_next` may need the vendor's
    /// folder first.
    pub fn add_for_second_try(&mut self, request: &Request) {
        self.add_stand_ins(request, "-idirafter");
        for folder in request.extra_folders() {
            if !include_path::holds_libc(folder) {
                self.list.push(format!("-isystem{}", folder.display()));
            }
        }
        let apple = request.package.join("opencl-headers/stand-ins/apple");
        self.list.push(format!("-isystem{}", apple.display()));
    }

    /// Another library's header may lie beside `CL/`. So may the host's C library, which `__has_include` then sees.
    /// Including it is an error, by `stand-ins/libc/unknown.h`, unless the target's own comes first.
    pub fn add_for_last_try(&mut self, request: &Request) {
        self.list
            .push(format!("-idirafter{}", request.include.display()));
    }

    /// The same arguments, with other sizes for the stand-ins whose size differs between C libraries.
    pub fn with_other_sizes(&self) -> Vec<Self> {
        if self.libc_fault.is_none() {
            return Vec::new();
        }
        let mut others = Vec::new();
        for bits in [32, 64] {
            let mut other = self.clone();
            other.list.push(format!("-DSTAND_IN_OTHER_BITS={bits}"));
            others.push(other);
        }
        others
    }
}

/// The path of a header that comes with clang, if libclang finds it.
fn libclangs_own_header(arguments: &[String]) -> Result<Option<PathBuf>, Error> {
    let unit = Unit::parse("#include <stdarg.h>", arguments)?;
    let file = Cursor::all_in(&unit)
        .into_iter()
        .map(Cursor::included_file)
        .find(|file| !file.is_empty());
    Ok(file.map(PathBuf::from))
}

/// Tells `wrapper.h` which of its headers the folder lacks.
fn absent_headers(include: &Path) -> Vec<String> {
    WRAPPER
        .lines()
        .filter_map(|line| line.strip_prefix("#include <CL/")?.strip_suffix(".h>"))
        .filter(|name| !include.join(format!("CL/{name}.h")).is_file())
        .map(|name| format!("-DWITHOUT_{}_H", name.to_ascii_uppercase()))
        .collect()
}

/// A sentence that says why the target's C library cannot be used.
fn libc_fault(arguments: &[String], flags: &[String]) -> Result<Option<String>, Error> {
    let errors = Unit::parse(LIBC_CHECK, &[arguments, flags].concat())?.errors();
    let Some(error) = errors.first() else {
        return Ok(None);
    };
    if error.is_in_arguments() {
        return Err(Error::Flags(error.to_string()));
    }
    let works_without_flags = Unit::parse(LIBC_CHECK, arguments)?.errors().is_empty();
    let fault = if works_without_flags {
        format!("The target's C library does not parse with the C compiler's flags ({error})")
    } else {
        "The target's C library was not found".to_owned()
    };
    Ok(Some(fault))
}

fn libc_stand_ins(request: &Request) -> Vec<String> {
    let folder = request.package.join("opencl-headers/stand-ins/libc");
    let mut list = vec![
        format!("-isystem{}", folder.display()),
        "-DWITHOUT_LIBC".to_owned(),
    ];
    // Of the C libraries for Linux, only glibc and Android's are sure to have this.
    if request.target.contains("-linux-gnu") || request.target.contains("-android") {
        list.push("-D__WORDSIZE=(__SIZEOF_LONG__ * 8)".to_owned());
    }
    list
}
