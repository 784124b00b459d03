//! Whose functions a table holds, where a platform reports OpenCL 1.0 or 1.1.

use icd_tests::{program, run};
use std::fs;
use std::process::Command;
use support::command::succeed;

/// The settings of `usm_driver.c`.
#[derive(Clone, Copy)]
struct Driver {
    name: &'static str,
    mark: i32,
    version: &'static str,
    suffix: &'static str,
    by_platform: bool,
}

const CPU: Driver = Driver {
    name: "cpu",
    mark: 1,
    version: "3.0",
    suffix: "INTEL",
    by_platform: true,
};
const FPGA: Driver = Driver {
    name: "fpga",
    mark: 2,
    version: "1.0",
    suffix: "IntelFPGA",
    by_platform: true,
};
const OLD: Driver = Driver {
    name: "old",
    mark: 3,
    version: "1.1",
    suffix: "INTEL",
    by_platform: false,
};

/// For each driver: its name, and what its tables of USM and of host pipes give. -59 is a missing function.
fn calls_with(drivers: &[Driver]) -> Vec<String> {
    let vendors = tempfile::tempdir().unwrap();
    for driver in drivers {
        let library = vendors.path().join(format!("{}.so", driver.name));
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "usm_driver.c", "-o"]);
        cc.arg(&library).args([
            format!("-DNAME={:?}", driver.name),
            format!("-DMARK={}", driver.mark),
            format!("-DVERSION={:?}", driver.version),
            format!("-DSUFFIX={:?}", driver.suffix),
        ]);
        succeed(cc.args(driver.by_platform.then_some("-DBY_PLATFORM")));
        fs::write(library.with_extension("icd"), library.to_str().unwrap()).unwrap();
    }
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    let text = run(command.arg("tables").env("OCL_ICD_VENDORS", vendors.path())).stdout;
    let mut lines = Vec::from_iter(text.lines().take(drivers.len()).map(String::from));
    lines.sort();
    lines
}

#[test]
fn intels_fpga_runtime_gets_its_own_functions_and_its_host_pipes() {
    assert_eq!(calls_with(&[FPGA]), ["fpga 2 Ok(2)"]);
    assert_eq!(
        calls_with(&[CPU, FPGA]),
        [
            "cpu 1 Err(NotAdvertised(\"cl_intel_fpga_host_pipe\"))",
            "fpga 2 Ok(2)"
        ]
    );
}

#[test]
fn a_true_old_driver_gets_its_own_functions_or_none() {
    let usm_of_old = |drivers: &[Driver]| {
        let line = calls_with(drivers).pop().unwrap();
        line.split_once(" Err(NotAdvertised").unwrap().0.to_owned()
    };
    for version in ["1.0", "1.1"] {
        let old = Driver { version, ..OLD };
        assert_eq!(usm_of_old(&[old]), "old 3");
        assert_eq!(usm_of_old(&[old, FPGA]), "old 3");
        assert_eq!(usm_of_old(&[old, CPU]), "old -59");
        let suffix = "ACME";
        assert_eq!(usm_of_old(&[Driver { suffix, ..old }, CPU]), "old -59");
    }
}
