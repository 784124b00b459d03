//! Loaders and drivers as Debian, conda and NVIDIA package them. `scripts/test-drivers` says where they are.

use crate::installation::{Installation, PROGRAM, assert_absent, assert_line};
use icd_tests::{program, run, vendors};
use std::path::Path;
use std::{env, fs};
use support::command::succeed;

const DYLIB: &str = "OPENCL_DYLIB_PATH";
const SYSTEM: &str = "/etc/OpenCL/vendors";

fn under(variable: &str, path: &str) -> String {
    format!("{}/{path}", env::var(variable).expect(variable))
}

fn loader_of(variable: &str) -> String {
    under(variable, "lib/libOpenCL.so.1")
}

#[test]
#[ignore = "needs conda's PoCL: run scripts/test-drivers"]
fn two_builds_of_pocl_start_as_without_a_diagnosis() {
    let installation = Installation::new();
    for name in 'a'..='z' {
        installation.write(&format!("{name}.icd"), "");
    }
    // Any listing crashes unless Debian's starts first. A loader follows the folder's order, not the alphabet's.
    let files = fs::read_dir(installation.path("")).unwrap();
    let mut files: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    fs::write(files.remove(0), "libpocl.so.2.10.0").unwrap();
    let condas = under("CONDA_WITH_POCL", "lib/libpocl.so.2.15.0");
    fs::write(files.iter().min().unwrap(), condas).unwrap();
    assert_line(&installation.diagnose(&[]), &["PoCL 7.1"]);
}

#[test]
#[ignore = "needs conda's PoCL: run scripts/test-drivers"]
fn a_bare_name_stays_condas_pocl() {
    let installation = Installation::new();
    installation.write("pocl.icd", "libpocl.so.2");
    let loader = loader_of("CONDA_WITH_POCL");
    let text = installation.diagnose(&[(DYLIB, &loader)]);
    assert_line(&text, &["PoCL 7.1", "1 device"]);
    assert_absent(&text, "PoCL 3.1");
}

#[test]
#[ignore = "needs conda's loader: run scripts/test-drivers"]
fn a_bare_name_is_looked_for_in_the_loaders_rpath() {
    let installation = Installation::new();
    installation.install("env/good.so");
    installation.install_needy("env/needy.so");
    // The program would find this one, which the loader never sees.
    installation.install("needy.so");
    // A library that is loaded under a name comes before any file of that name.
    installation.compile("loaded.so", &["named_driver.c", "-Wl,-soname,twin.so"]);
    installation.install("env/twin.so");
    for name in ["good", "needy", "twin"] {
        installation.write(&format!("{name}.icd"), &format!("{name}.so"));
    }
    let loader = installation.path("env/libOpenCL.so.1");
    fs::copy(loader_of("CONDA_WITH_LINK"), &loader).unwrap();

    let text = installation.diagnose(&[
        (DYLIB, &loader),
        ("LD_LIBRARY_PATH", &installation.library_path()),
        ("LD_PRELOAD", "loaded.so"),
    ]);
    assert_line(&text, &["device of loaded.so"]);
    assert_line(&text, &["good.icd", "has 1 platform"]);
    assert_line(&text, &["needy.icd", "libneeded.so.7"]);
}

#[test]
#[ignore = "needs conda's loader: run scripts/test-drivers"]
fn the_files_behind_condas_link_are_registered() {
    let variables = [
        (DYLIB, &*loader_of("CONDA_WITH_LINK")),
        ("OCL_ICD_VENDORS", ""),
    ];
    let text = Installation::new().diagnose(&variables);
    assert_line(&text, &["ocl-icd-system/pocl.icd", "has 1 platform"]);
    assert_absent(&text, "not registered: libpocl");
    assert_absent(&text, "hidden");
}

#[test]
#[ignore = "needs Debian's and conda's PoCL: run scripts/test-drivers"]
fn a_hidden_folder_is_named_with_what_hides_it() {
    let installation = Installation::new();
    installation.register("good");
    let file = installation.path("good.icd");
    let loader = loader_of("CONDA_WITH_POCL");
    for (variables, cause) in [
        (&[][..], "OCL_ICD_VENDORS"),
        (&[("OCL_ICD_VENDORS", &*file)], "OCL_ICD_VENDORS"),
        (&[("OCL_ICD_VENDORS", ""), (DYLIB, &loader)], "own folder"),
    ] {
        let text = installation.diagnose(variables);
        assert_line(&text, &[&format!("{SYSTEM} is hidden"), cause]);
        assert_line(&text, &[&format!("{SYSTEM}/rusticl.icd")]);
        assert_absent(&text, "not registered: libRusticl");
        assert_absent(&text, "not registered: libpocl");
    }
}

#[test]
#[ignore = "needs CUDA's loader: run scripts/test-drivers"]
fn cudas_loader_needs_a_slash() {
    let installation = Installation::new();
    installation.register("vendors/good");
    let (loader, folder) = (loader_of("CUDA"), installation.path("vendors"));
    let text = installation.diagnose(&[(DYLIB, &loader), ("OCL_ICD_VENDORS", &folder)]);
    assert_line(&text, &[&folder, "needs '/'"]);
    assert_line(&text, &[&folder, "hidden", "'/'"]);
    assert_line(&text, &["Platforms: 0"]);
}

#[test]
#[ignore = "needs conda's and Khronos's loader: run scripts/test-drivers"]
fn the_advice_makes_the_loader_name_a_missing_driver() {
    let installation = Installation::new();
    installation.write("gone.icd", "libgone.so");
    for loader in [
        loader_of("CONDA_WITH_LINK"),
        under("KHRONOS", "libOpenCL.so.1"),
    ] {
        let variables = [
            (DYLIB, &*loader),
            ("LD_LIBRARY_PATH", &under("KHRONOS", "")),
        ];
        let text = installation.diagnose(&variables);
        let advice = text.split_once("run again with ").expect(&text).1;
        let (name, value) = advice.lines().next().unwrap().split_once('=').unwrap();
        let mut command = program(PROGRAM);
        command.arg("devices").envs(variables).env(name, value);
        let trace = succeed(command.env("OCL_ICD_VENDORS", installation.path("")));
        assert_line(&trace.stderr, &["libgone.so", "No such file"]);
    }
}

/// ocl-icd would wait for the pipe's writer.
#[test]
#[ignore = "needs CUDA's loader: run scripts/test-drivers"]
fn a_pipe_is_not_opened() {
    let installation = Installation::new();
    succeed(program("mkfifo").arg(installation.path("pipe.icd")));
    let text = installation.diagnose(&[(DYLIB, &loader_of("CUDA"))]);
    assert_line(&text, &["pipe.icd: not a regular file"]);
}

#[test]
#[ignore = "needs Debian's PoCL: run scripts/test-drivers"]
fn the_manuals_remedy_gives_pocl_a_device_without_a_home() {
    let installation = Installation::new();
    installation.write("pocl.icd", "libpocl.so.2");
    // Not even root can make this folder.
    let homeless = [("HOME", "/dev/null/home"), ("XDG_CACHE_HOME", "")];
    assert_line(&installation.diagnose(&homeless), &["PoCL", "0 devices"]);
    let cache = [("POCL_CACHE_DIR", &*installation.path("cache"))];
    let text = installation.diagnose(&[&homeless[..], &cache].concat());
    assert_line(&text, &["PoCL", "1 device"]);
}

/// Its table refers to these functions by name, so it would find a global loader's, which call it again.
#[test]
#[ignore = "needs Oclgrind: run scripts/test-drivers"]
fn oclgrind_as_a_driver_returns_from_the_functions_that_it_exports() {
    let vendors = vendors(Path::new("/usr/lib/oclgrind/liboclgrind-rt-icd.so"));
    let mut command = program(PROGRAM);
    let text = run(command.arg("2.0").env("OCL_ICD_VENDORS", vendors.path())).stdout;
    assert!(text.contains("Oclgrind"), "{text}");
}
