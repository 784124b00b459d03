//! Where the loader looks for drivers, and what it does not see.

use crate::installation::{Installation, assert_absent, assert_line, had_ocl_icd};
use std::fs;

#[test]
fn a_folder_without_drivers_is_named() {
    let installation = Installation::new();
    installation.write("notes.txt", &installation.install("good.so"));
    let (text, folder) = (installation.diagnose(&[]), installation.path(""));
    assert_line(&text, &["no driver is registered", &folder]);
    assert_line(&text, &["OCL_ICD_VENDORS=", &folder]);
    assert_line(&text, &["OpenCL library: /", "libOpenCL.so"]);
    assert_line(&text, &["Platforms: 0"]);
}

#[test]
fn a_closed_folder_or_file_is_not_said_to_register_nothing() {
    for closed in ["vendors", "vendors/nvidia.icd"] {
        let installation = Installation::new();
        installation.install("libnvidia-opencl.so.1");
        installation.write("vendors/nvidia.icd", "libnvidia-opencl.so.1");
        let vendors = installation.path("vendors/");
        let text = installation.diagnose_with_closed(closed, &[("OCL_ICD_VENDORS", &vendors)]);
        assert_line(&text, &[closed, "Permission denied"]);
        assert_absent(&text, "no driver is registered");
        assert_absent(&text, "not registered");
    }
}

#[test]
fn an_empty_variable_is_named_where_it_is_the_cause() {
    let installation = Installation::new();
    installation.register("good");
    let variables = [
        ("OCL_ICD_VENDORS", ""),
        ("OPENCL_VENDOR_PATH", &installation.path("")),
    ];
    let text = installation.diagnose(&variables);
    let is_blamed = text.contains("OCL_ICD_VENDORS: it is empty");
    assert_eq!(is_blamed, text.contains("Platforms: 0"), "{text}");
    assert_eq!(is_blamed, !had_ocl_icd(&text), "{text}");
    assert_absent(&text, "\n  :");
}

#[test]
fn a_files_line_is_read_as_the_loader_reads_it() {
    let installation = Installation::new();
    let driver = installation.install("good.so");
    let work = [" \n", "\n\n", "\nmore\n", "\0more", "\r\n", "\n", ""].map(|ending| {
        installation.write("only.icd", &format!("{driver}{ending}"));
        installation.diagnose(&[]).contains("Platforms: 1")
    });
    assert_eq!((work[0], work[6]), (false, true));
}

#[test]
fn the_variables_and_subfolders_count_as_for_the_loader() {
    let installation = Installation::new();
    installation.register("vendors/good");
    installation.register("vendors/sub/deeper/nested");
    let (folder, file) = (
        installation.path("vendors"),
        installation.path("vendors/good.icd"),
    );
    let (driver, with_slash) = (installation.path("vendors/good.so"), format!("{folder}/"));
    let work = [
        "",
        &folder,
        &file,
        "good.icd",
        &driver,
        "/no/folder",
        &with_slash,
    ]
    .map(|vendors| {
        let variables = [
            ("OCL_ICD_VENDORS", vendors),
            ("OPENCL_VENDOR_PATH", &folder),
        ];
        let text = installation.diagnose(&variables);
        for not_a_folder in [".icd/", ".so/", "/no/folder/"] {
            assert_absent(&text, not_a_folder);
        }
        text.contains("device of good.so")
    });
    assert_eq!((work[5], work[6]), (false, true));
}

#[test]
fn a_variable_that_the_loader_lacks_is_pointed_out() {
    let installation = Installation::new();
    let list = format!("libgone.so:{}", installation.install("good.so"));
    let text = installation.diagnose(&[("OCL_ICD_FILENAMES", &list), ("OCL_ICD_VENDOR", "")]);
    let is_ignored = text.contains("This loader ignores OCL_ICD_FILENAMES");
    assert_eq!(is_ignored, had_ocl_icd(&text), "{text}");
    assert_eq!(is_ignored, text.contains("Platforms: 0"), "{text}");
    assert_line(&text, &["This loader ignores OCL_ICD_VENDOR."]);
}

#[test]
fn an_unregistered_driver_is_named_with_the_file_that_cures_it() {
    let installation = Installation::new();
    let drivers = [
        ("libnvidia-opencl.so.1", "nvidia.icd"),
        ("libigdrcl_legacy1.so", "intel_legacy1.icd"),
        ("libMaliOpenCL.so.1", "mali.icd"),
        ("libOpenCL_adreno.so.1", "adreno.icd"),
    ];
    for (library, _) in drivers {
        installation.install(library);
    }
    let text = installation.diagnose_as_whole_machine();
    // The one other file is the preloaded library.
    let files = fs::read_dir(installation.path("")).unwrap();
    assert_eq!(files.count(), drivers.len() + 1);
    for (library, file) in drivers {
        assert!(!fs::exists(installation.path(file)).unwrap());
        assert_line(&text, &["not registered", library]);
        assert_line(&text, &["write", library, &installation.path(file)]);
        installation.write(file, &format!("{library}\n"));
    }
    let text = installation.diagnose_as_whole_machine();
    for (library, _) in drivers {
        assert_line(&text, &["device of", library]);
        assert_absent(&text, &format!("not registered: {library}"));
    }
}

#[test]
fn a_file_that_exists_is_not_to_be_overwritten() {
    let installation = Installation::new();
    installation.install("libigdrcl.so");
    installation.register("intel");
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["not registered: libigdrcl.so"]);
    assert_absent(&text, "write the line libigdrcl.so");
}

#[test]
fn a_driver_is_registered_by_any_of_its_versions() {
    let installation = Installation::new();
    installation.install("libnvidia-opencl.so.1");
    let other_version = installation.install("elsewhere/libnvidia-opencl.so.580.1");
    installation.write("mine.icd", &other_version);
    let text = installation.diagnose_as_whole_machine();
    assert_absent(&text, "not registered: libnvidia");
}
