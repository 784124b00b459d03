//! The crate as users get it: packaged, or from git.

use crate::examples::first_program;
use crate::package::{PACKAGE, assert_same_files, cargo, folder, unpack, write};
use crate::program::{PLACEHOLDER, Program, SAXPY};
use crate::variables::Variables;
use std::collections::BTreeSet;
use std::{fs, os::unix::fs::symlink, process::Command};
use support::command::{CHECKOUT, outcome, succeed};

#[track_caller]
fn assert_runs_a_kernel(program: &Program, bindings: &str) {
    let outcome = program.run();
    let expected = format!("bindings: {bindings}\nresult: all 1024 values are right");
    assert!(outcome.stdout.contains(&expected), "{}", outcome.stdout);
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
}

#[test]
fn the_package_runs_a_kernel_and_its_build_changes_no_source() {
    let mut program = Program::generating(SAXPY);
    assert_runs_a_kernel(&program, "generated");
    assert_runs_a_kernel(program.without_headers(), "snapshot");
    assert_same_files(&unpack("unbuilt"), &PACKAGE);
}

/// The README's commands, and whether the build then generates.
const WAYS_TO_ADD: [(&str, bool); 2] = [
    ("cargo add opencl-ffi --path path/to/this/checkout", true),
    (
        "cargo add opencl-ffi --no-default-features --features dynamic --path path/to/this/checkout",
        false,
    ),
];

#[test]
fn each_way_to_add_the_crate_runs_the_readmes_program() {
    for (command, is_generated) in WAYS_TO_ADD {
        let program = Program::with_manifest("", &first_program("README.md"));
        program.shell(&command.replace(PLACEHOLDER, &format!("{:?}", *PACKAGE)));
        assert_ne!(program.run().stdout.trim(), "");
        program.replace_main("fn main() { print!(\"{}\", opencl_ffi::GENERATED_AT_BUILD) }");
        assert_eq!(program.run().stdout, is_generated.to_string());
    }
}

/// The name and version of each package in a lock file.
fn locked(lock_file: &str) -> BTreeSet<Vec<&str>> {
    let packages = lock_file.split("[[package]]\n").skip(1);
    packages
        .map(|entry| entry.lines().take(2).collect())
        .collect()
}

#[test]
fn each_way_to_add_the_crate_moves_nothing_in_an_old_lock_file() {
    const MANIFEST: &str = include_str!("old_project/manifest.toml");
    const LOCK_FILE: &str = include_str!("old_project/lock.toml");
    let main = "fn main() {
        print!(\"{} {}\", opencl_ffi::GENERATED_AT_BUILD, opencl_ffi::platform_ids().unwrap().is_empty())
    }";
    for (command, is_generated) in WAYS_TO_ADD {
        let program = Program::with_manifest(MANIFEST, main);
        program.write("Cargo.lock", LOCK_FILE);
        program.shell(&command.replace(PLACEHOLDER, &format!("{:?}", *PACKAGE)));
        assert_eq!(program.run().stdout, format!("{is_generated} false"));

        let updated = program.read("Cargo.lock");
        let moved = &locked(LOCK_FILE) - &locked(&updated);
        assert!(moved.is_empty(), "{moved:?}");
    }
}

#[test]
fn a_git_dependency_runs_a_kernel() {
    // A repository of the working tree, so that uncommitted work is tested too.
    let repository = folder("repository");
    let git = |arguments: &[&str]| {
        let mut command = Command::new("git");
        command.arg("--git-dir").arg(&repository).args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@invalid",
        ]);
        succeed(command.current_dir(CHECKOUT).args(arguments))
    };
    git(&["init", "--bare"]);
    git(&["--work-tree=.", "add", "--all"]);
    git(&[
        "--work-tree=.",
        "commit",
        "--no-gpg-sign",
        "--message=Working tree",
    ]);
    let source = format!("git = \"file://{}\"", repository.display());
    assert_runs_a_kernel(&Program::from_source(&source, SAXPY), "generated");
}

#[test]
fn a_checkout_inside_another_workspace_works_once_that_excludes_it() {
    // Not in the target folder, where a link to the checkout would be a loop.
    let workspace = tempfile::tempdir().unwrap();
    let root = workspace.path();
    symlink(CHECKOUT, root.join("checkout")).unwrap();
    write(root, "src/lib.rs", "");
    write(root, "Cargo.lock", include_str!("../../Cargo.lock"));
    let tree_with = |workspace_keys: &str| {
        let manifest = format!(
            "[package]\nname = 'program'\nedition = '2024'\n[workspace]\n{workspace_keys}\n\
            [dependencies]\nopencl-ffi = {{ path = 'checkout' }}"
        );
        write(root, "Cargo.toml", &manifest);
        outcome(cargo(root, &root.join("target")).arg("tree"))
    };

    for keys in ["", "members = ['.']\nexclude = ['checkout']"] {
        let refusal = tree_with(keys).stderr;
        assert!(
            refusal.contains("multiple workspace roots found"),
            "{keys}: {refusal}"
        );
    }
    let excluded = tree_with("exclude = ['checkout']");
    assert!(
        excluded.stdout.contains("opencl-ffi"),
        "{}",
        excluded.stderr
    );
}

#[test]
fn the_package_holds_only_what_users_need() {
    let names = |folder: &str| {
        let entries = fs::read_dir(PACKAGE.join(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.retain(|name| !name.starts_with('.') && !name.starts_with("Cargo."));
        names.sort();
        names.join(" ")
    };
    assert_eq!(
        names("."),
        "CHANGELOG.md LICENSE NOTICE README.md build build.rs docs examples opencl-headers src wrapper.h"
    );
    assert_eq!(
        names("opencl-headers"),
        "README.md SHA256SUMS download stand-ins vendors.h"
    );
}
