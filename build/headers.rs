//! Finds the Khronos headers and checks that they are whole and recent enough.

use super::cargo;
use super::header_files::HEADER_FILES;
use std::fs;
use std::path::Path;

const OVERRIDE: &str = "OPENCL_FFI_HEADERS";
const SDK_ROOTS: &[&str] = &[
    "OPENCL_ROOT",
    "OCL_ROOT",
    "INTELOCLSDKROOT",
    "AMDAPPSDKROOT",
    "ROCM_PATH",
    "CUDA_PATH",
];

pub struct Headers {
    /// The folder that holds `CL/`.
    pub include: String,
    /// The variable that asked for them, if one did. Any fault in them is then an error.
    #[cfg_attr(not(feature = "bindgen"), expect(dead_code))]
    pub asked_by: Option<String>,
}

/// The headers, or why there are none to use.
pub type Located = Result<Headers, String>;

/// Fails only when a setting is wrong.
pub fn locate() -> Result<Located, String> {
    let (include, asked_by) = match cargo::setting(OVERRIDE)? {
        Some(setting) => (cargo::absolute(&setting.value), Some(setting.name)),
        None => match search()? {
            Some(include) => (include, None),
            None => {
                return Ok(Err(format!(
                    "no OpenCL headers were found; install them, or set {OVERRIDE} to a folder that holds CL/"
                )));
            }
        },
    };
    if holds_headers(&include) {
        cargo::emit("rerun-if-changed", &format!("{include}/CL"))?;
    }
    match (check(&include), asked_by) {
        (Ok(()), asked_by) => Ok(Ok(Headers { include, asked_by })),
        (Err(fault), Some(variable)) => Err(format!("{variable}: {}", unusable(&include, &fault))),
        (Err(fault), None) => Ok(Err(unusable(&include, &fault))),
    }
}

pub fn unusable(include: &str, fault: &str) -> String {
    format!("cannot use the OpenCL headers in '{include}': {fault}")
}

fn search() -> Result<Option<String>, String> {
    // Watching the parent notices a `CL/` that is downloaded later.
    cargo::emit("rerun-if-changed", "opencl-headers")?;
    let downloaded = cargo::absolute("opencl-headers");
    if holds_headers(&downloaded) {
        return Ok(Some(downloaded));
    }
    #[cfg(any(feature = "bindgen", feature = "link"))]
    if let Ok(package) = pkg_config::Config::new()
        .cargo_metadata(false)
        .probe("OpenCL-Headers")
    {
        for path in &package.include_paths {
            let include = path.display().to_string();
            if holds_headers(&include) {
                return Ok(Some(include));
            }
        }
    }
    for name in SDK_ROOTS {
        if let Some(root) = cargo::setting(name)? {
            let include = cargo::absolute(&format!("{}/include", root.value));
            if holds_headers(&include) {
                return Ok(Some(include));
            }
        }
    }
    Ok(on_compiler_path())
}

#[cfg(feature = "bindgen")]
fn on_compiler_path() -> Option<String> {
    for name in ["CPATH", "C_INCLUDE_PATH", "INCLUDE"] {
        cargo::emit("rerun-if-env-changed", name).ok()?;
    }
    let mut build = cc::Build::new();
    let compiler = build.cargo_warnings(false).try_get_compiler().ok()?;
    let folders: Vec<String> = if compiler.is_like_msvc() {
        let from_cc = compiler.get_envs().find(|&(name, _)| name == "INCLUDE");
        let list = from_cc.map_or_else(|| cargo::var("INCLUDE"), |(_, v)| v.display().to_string());
        list.split(';').map(str::to_owned).collect()
    } else {
        let mut command = compiler.to_command();
        let log = command.args(["-E", "-v", "-xc", "-"]).output().ok()?.stderr;
        let log = String::from_utf8_lossy(&log);
        let listed = log.lines().filter_map(|line| line.strip_prefix(' '));
        listed.map(str::to_owned).collect()
    };
    let folder = folders.iter().find(|folder| holds_headers(folder))?;
    Some(cargo::absolute(folder))
}

/// Without `cc` to ask, only a native build's usual folder is known.
#[cfg(not(feature = "bindgen"))]
fn on_compiler_path() -> Option<String> {
    const USUAL: &str = "/usr/include";
    let native = cargo::var("HOST") == cargo::var("TARGET");
    (native && holds_headers(USUAL)).then(|| USUAL.to_owned())
}

fn holds_headers(include: &str) -> bool {
    Path::new(include).join("CL/cl.h").is_file()
}

/// Needs no libclang, so that a wrong setting is an error on every machine.
fn check(include: &str) -> Result<(), String> {
    if !holds_headers(include) {
        return Err("there is no CL/cl.h in that folder".to_owned());
    }
    // Every Khronos header that declares something is one `#ifndef` ... `#endif`.
    for (name, required) in HEADER_FILES {
        let path = Path::new(include).join("CL").join(name);
        if !required && !path.exists() {
            continue;
        }
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) => return Err(format!("CL/{name}: {error}")),
        };
        let text = String::from_utf8_lossy(&bytes);
        if !conditionals_close(&text) {
            return Err(format!("CL/{name} is truncated"));
        }
        if name == "cl.h" && !text.contains("CL_VERSION_3_0") {
            return Err(
                "they are too old: OpenCL 3.0 headers (2020) or later are needed".to_owned(),
            );
        }
    }
    Ok(())
}

fn conditionals_close(text: &str) -> bool {
    let (mut opened, mut closed) = (0_usize, 0_usize);
    for line in text.lines() {
        if let [b'#', directive @ ..] = line.as_bytes().trim_ascii_start() {
            match directive.trim_ascii_start() {
                [b'i', b'f', ..] => opened += 1,
                [b'e', b'n', b'd', b'i', b'f', ..] => closed += 1,
                _ => {}
            }
        }
    }
    opened > 0 && opened == closed
}
