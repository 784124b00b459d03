//! The documentation names each way to crash that a type cannot rule out.

/// The documentation that ends at `item`, without its marks, as one line.
fn docs_before(source: &str, item: &str) -> String {
    let before = source.split_once(item).expect(item).0.trim_end();
    let lines = before.lines().rev().map(str::trim);
    let mut docs: Vec<_> = lines
        .skip_while(|line| line.starts_with("#["))
        .map_while(|line| line.strip_prefix("///"))
        .collect();
    docs.reverse();
    docs.concat()
}

macro_rules! source {
    ($path:literal) => {
        include_str!(concat!("../../../src/", $path))
    };
}

#[test]
fn each_hazard_is_named_where_a_caller_looks() {
    for (source, item, hazard) in [
        (
            source!("calls/kernel_arg.rs"),
            "pub unsafe fn set_kernel_arg",
            "already a reference",
        ),
        (
            source!("calls/kernel_arg.rs"),
            "pub unsafe fn set_kernel_arg",
            "clSetKernelArgSVMPointer",
        ),
        (
            source!("calls/dynamic.rs"),
            "pub unsafe extern",
            "The driver must have this function",
        ),
        (
            source!("calls/linked.rs"),
            "pub fn $name",
            "The driver must have this function",
        ),
        (source!("c_api/status.rs"), "pub fn catch", "clSVMAlloc"),
        (source!("icd/answer.rs"), "pub fn value", "padding"),
        (source!("icd/answer.rs"), "pub fn list", "padding"),
        (
            source!("icd/layer.rs"),
            "macro_rules! export_layer",
            "# Safety",
        ),
        (
            source!("icd/driver.rs"),
            "macro_rules! export_driver",
            "# Safety",
        ),
    ] {
        assert!(
            docs_before(source, item).contains(hazard),
            "{item}: {hazard}"
        );
    }
}

/// The text of a row joins the `# Safety` section of both the variant's `get` and the key's.
#[test]
fn asking_for_binaries_forbids_a_build_meanwhile() {
    let source = source!("query/get.rs");
    let row = source.split_once("ProgramInfo(program").unwrap().1;
    let row = row.split_once(";\n").unwrap().0;
    assert!(
        row.contains("`CL_PROGRAM_BINARIES`, the program must not be built"),
        "{row}"
    );
    assert_eq!(
        source
            .matches("$(#[doc = concat!(\" \", $safety)])?")
            .count(),
        2
    );
}
