//! Which table in `ext` an added function joins.

use crate::build_script::{BuildScript, added};
use crate::package::folder;
use generator::model::Kind;
use std::fs;

const A: &str = "#define cl_acme_a 1\n";
const B: &str = "#define cl_acme_b 1\n";

/// Each case is a header, in which `F(name)` declares a function, and each function that has a table.
#[test]
fn a_function_joins_the_right_table_or_none() {
    let named = |letter| format!("#define cl_acme_{letter} 1\n#define ACME_NAME_{letter} 2\n");
    let cases = [
        (
            format!("{A}\n{B}\n/* cl_acme_a */\nF(clAACME)\n\n// cl_acme_b\nF(clBACME)"),
            "clAACME in cl_acme_a, clBACME in cl_acme_b",
        ),
        (format!("{A}{B}F(clCACME)\nF(clDACME)"), ""),
        (
            format!("// The first.\n{A}\n// The second.\n{B}\n/*********/\n\nF(clEACME)"),
            "",
        ),
        (
            named('c') + &named('d') + "/* Functions of cl_acme_c */\nF(clFACME)",
            "",
        ),
        (
            "/*********\n * cl_acme_e +\n * cl_acme_f\n *********/\nF(clGACME)".to_owned(),
            "",
        ),
        // The first extension has no declarations.
        (
            format!("{A}\n/* cl_acme_g extension */\n#define cl_acme_g 1\nF(clHACME)"),
            "clHACME in cl_acme_g",
        ),
        (
            "/* cl_recordable_command_queue extension */\nF(clNewRecordingQCOM)\n\
             F(clEnqueueRecordingSVMQCOM)"
                .to_owned(),
            "",
        ),
        (
            "#define cl_ext_device_fission 1\nF(clWarmContext)\nF(clWarmEXT)".to_owned(),
            "clWarmEXT in cl_ext_device_fission",
        ),
    ];
    let (vendor, mut headers, mut functions) = (folder("tables"), Vec::new(), Vec::new());
    for (index, (text, _)) in cases.iter().enumerate() {
        let names = text.split("F(").skip(1);
        functions.extend(names.map(|rest| rest.split_once(')').unwrap().0));
        headers.push(vendor.join(format!("{index}.h")));
        let define = "#define F(name) cl_int CL_API_CALL name(void);\n";
        fs::write(&headers[index], define.to_owned() + text).unwrap();
    }
    let decision = BuildScript::with_extra(&headers).run();

    let mut declarations = added(decision.out_dir.path());
    for function in functions {
        let pointer = format!("{function}_fn");
        assert!(declarations.iter().any(|d| d.name == pointer), "{pointer}");
    }
    declarations.retain(|d| matches!(d.kind, Kind::Function(_)));
    let mut found = Vec::from_iter(
        (declarations.iter()).map(|d| format!("{} in {}", d.name, d.origin.extension().unwrap())),
    );
    found.sort();
    let mut expected = Vec::from_iter(cases.iter().map(|case| case.1));
    expected.retain(|tables| !tables.is_empty());
    assert_eq!(found.join(", "), expected.join(", "));
}
