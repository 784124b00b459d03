//! The crate as users get it: packaged, or from git.

use crate::program::{PACKAGE, Program, SAXPY, folder};
use std::{fs, process::Command};
use support::command::{CHECKOUT, succeed};

fn assert_runs_a_kernel_with_and_without_tools(dependency: &str) {
    let mut program = Program::from_source(dependency, SAXPY);
    assert!(
        program
            .run()
            .stdout
            .contains("bindings: generated\nresult: all 1024 values are right")
    );
    for remove in [Program::without_libclang, Program::without_headers] {
        let outcome = remove(&mut program).run();
        assert!(
            outcome
                .stdout
                .contains("bindings: snapshot\nresult: all 1024 values are right")
        );
        assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    }
}

#[test]
fn the_package_runs_a_kernel() {
    assert_runs_a_kernel_with_and_without_tools(&format!("path = {:?}", PACKAGE.to_str().unwrap()));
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
    assert_runs_a_kernel_with_and_without_tools(&format!(
        "git = \"file://{}\"",
        repository.display()
    ));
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
