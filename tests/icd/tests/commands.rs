//! The commands that the README, the manual and the examples give, run by a shell.

use icd_tests::{program, run};
use support::command::{CHECKOUT, Outcome};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

/// Runs commands that are meant for a checkout, in a folder where they can leave files.
fn shell(commands: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(TARGET).unwrap();
    std::os::unix::fs::symlink(TARGET, folder.path().join("target")).unwrap();
    let script = format!(
        r#"cargo() (cd "$CHECKOUT" && "$CARGO" "$@")
        {commands}
        clinfo | grep 'ICD loader Name'"#
    );
    run(program("sh")
        .args(["-ec", &script])
        .current_dir(folder.path())
        .envs([("CHECKOUT", CHECKOUT), ("CARGO_TARGET_DIR", TARGET)]))
}

#[test]
fn the_trace_layer_watches_clinfo() {
    let output = shell(
        "
cargo build --release --example trace_layer --no-default-features
OPENCL_LAYERS=$PWD/target/release/examples/libtrace_layer.so clinfo --list
",
    );
    let device = output
        .stdout
        .lines()
        .find_map(|line| line.split_once("Device #0: "));
    let reply = format!("param_value: {:?}", device.unwrap().1);
    assert!(output.stderr.contains(&reply), "{reply}\n{}", output.stderr);
}

#[test]
fn clinfo_shows_the_null_driver() {
    let output = shell(
        "
cargo build --example null_driver --no-default-features
mkdir vendors
echo $PWD/target/debug/examples/libnull_driver.so > vendors/null.icd
OCL_ICD_VENDORS=vendors/ clinfo
",
    );
    assert!(output.stdout.contains("Null device"), "{}", output.stdout);
}
