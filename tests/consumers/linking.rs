//! How the library is found, when linking and when loading.

use crate::package::folder;
use crate::program::Program;
use crate::variables::{EMPTY_FOLDER, Variables};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use support::command::succeed;

const COUNT_PLATFORMS: &str = r#"fn main() {
    let mut count = 99;
    let status = unsafe { opencl_ffi::clGetPlatformIDs(0, std::ptr::null_mut(), &mut count) };
    print!("{status} {count}");
}"#;

/// A folder with a library that finds 42 platforms.
fn library(name: &str, file: &str) -> PathBuf {
    let folder = folder(name);
    let source =
        "int clGetPlatformIDs(unsigned n, void *p, unsigned *count) { *count = 42; return 0; }";
    fs::write(folder.join("library.c"), source).unwrap();
    let runs_as = format!("-Wl,-soname,{}", folder.join(file).display());
    succeed(Command::new("cc").current_dir(&folder).args([
        "-shared",
        "-fPIC",
        "library.c",
        &runs_as,
        "-o",
        file,
    ]));
    folder
}

#[test]
fn each_way_to_link_beats_the_next() {
    let mut program = Program::new(&["link"], COUNT_PLATFORMS);
    let by_convention = program
        .set("PKG_CONFIG_LIBDIR", &*EMPTY_FOLDER)
        .run()
        .stdout;
    assert!(by_convention.starts_with("0 ") && by_convention != "0 42");

    let packaged = library("packaged", "libOther.so");
    let package = format!(
        "Name: o\nDescription: o\nVersion: 3\nLibs: -L\"{}\" -lOther\n",
        packaged.display()
    );
    fs::write(packaged.join("OpenCL.pc"), package).unwrap();
    assert_eq!(
        program.set("PKG_CONFIG_PATH", &packaged).run().stdout,
        "0 42"
    );

    let error = program.set("OPENCL_LIB_DIR", &packaged).build_error();
    assert!(
        error.contains("OPENCL_LIB_DIR") && error.contains(packaged.to_str().unwrap()),
        "{error}"
    );
    program.set("PKG_CONFIG_PATH", "");
    for file in ["libOpenCL.so", "libOpenCL.so.1"] {
        assert_eq!(
            program
                .set("OPENCL_LIB_DIR", library(file, file))
                .run()
                .stdout,
            "0 42"
        );
    }
}

#[test]
fn a_static_loader_links_with_the_libraries_that_it_needs() {
    let folder = folder("static");
    let archive = |name: &str, source: &str| {
        fs::write(folder.join("code.c"), source).unwrap();
        succeed(
            Command::new("cc")
                .current_dir(&folder)
                .args(["-c", "-fPIC", "code.c"]),
        );
        succeed(
            Command::new("ar")
                .current_dir(&folder)
                .args(["r", name, "code.o"]),
        );
    };
    let loader = |count| {
        format!(
            "int clGetPlatformIDs(int n, void *p, int *count) {{ *count = {count}; return 0; }}"
        )
    };
    archive("libprivate.a", "int private_count = 43;");
    archive(
        "libOpenCL.a",
        &format!("extern int private_count; {}", loader("private_count")),
    );
    let package = format!(
        "Name: o\nDescription: o\nVersion: 3\nLibs: -L\"{}\" -lOpenCL\nLibs.private: -lprivate\n",
        folder.display()
    );
    fs::write(folder.join("OpenCL.pc"), package).unwrap();
    let mut program = Program::new(&["link"], COUNT_PLATFORMS);
    assert_eq!(program.set("PKG_CONFIG_PATH", &folder).run().stdout, "0 43");

    // pkg-config leaves a system folder out, and the linker searches it anyway. This build script stands in for the latter.
    let search = format!("cargo::rustc-link-search={}", folder.display());
    program.write("build.rs", &format!("fn main() {{ println!({search:?}) }}"));
    program.set("PKG_CONFIG_SYSTEM_LIBRARY_PATH", &folder);
    // Cargo does not watch that variable. This one keeps it from reusing the build above.
    program.set("PKG_CONFIG_LIBDIR", &folder);
    assert_eq!(program.set("OPENCL_STATIC", "1").run().stdout, "0 43");
    program.write("build.rs", "fn main() {}");

    archive("libOpenCL.a", &loader("44"));
    assert_eq!(program.set("OPENCL_LIB_DIR", &folder).run().stdout, "0 44");
}

#[test]
fn with_no_usable_library_the_error_lists_each_name() {
    let main = r#"fn main() { print!("{}", opencl_ffi::loader::load().unwrap_err()); }"#;
    let broken = folder("broken");
    for name in ["libOpenCL.so.1", "libOpenCL.so"] {
        fs::write(broken.join(name), "no library").unwrap();
    }
    let mut program = Program::new(&["dynamic"], main);
    let error = program.set("LD_LIBRARY_PATH", broken).run().stdout;
    assert!(
        error.contains("tried 'libOpenCL.so.1': ") && error.contains("tried 'libOpenCL.so': "),
        "{error}"
    );

    // It calls neither `diagnose` nor `install`, so it has none of their texts.
    let executable = fs::read(program.executable("program")).unwrap();
    let contains = |text: &str| {
        executable
            .windows(text.len())
            .any(|part| part == text.as_bytes())
    };
    assert!(contains("cannot load the OpenCL library"));
    assert!(!contains("Registered drivers") && !contains("clEnqueueFillImage"));
}

#[test]
fn with_no_driver_there_are_no_platforms() {
    let main = r#"fn main() { print!("{:?}", opencl_ffi::platform_ids()); }"#;
    assert_eq!(
        Program::new(&["link", "std"], main)
            .set("OCL_ICD_VENDORS", &*EMPTY_FOLDER)
            .run()
            .stdout,
        "Ok([])"
    );
}
