//! Describes the drivers, on systems that register them in a folder of `.icd` files.

mod icd_loader;
mod probe;
mod well_known;

use super::platforms::Offer;
use super::report::{Report, count};
use crate::calls::loader;
use icd_loader::{FILENAMES, IcdLoader, VENDORS, Vendors};
use std::path::{Path, PathBuf};

struct Survey<'a> {
    report: &'a Report,
    loader: IcdLoader,
    /// A driver is opened only if the loader would open it too. Otherwise it could crash a program that works.
    opens_drivers: bool,
    registered: Vec<PathBuf>,
    offers: Vec<Offer>,
}

#[inline]
pub fn describe(report: &Report) -> Vec<Offer> {
    report.line(0, "Registered drivers:");
    let in_use = loader::path().and_then(IcdLoader::recognise);
    if in_use.is_none() {
        report.add("not opened, since no known ICD loader is in use");
    }
    let mut survey = Survey {
        report,
        opens_drivers: in_use.is_some(),
        loader: in_use.unwrap_or_else(IcdLoader::usual),
        registered: Vec::new(),
        offers: Vec::new(),
    };
    for name in survey.loader.ignored_settings() {
        report.line(1, format_args!("This loader ignores {name}."));
    }
    for library in survey.loader.filenames() {
        report.line(1, format_args!("{FILENAMES}:"));
        survey.library(library);
    }
    match survey.loader.vendors() {
        Vendors::Folder(folder) => {
            survey.folder(&folder);
            well_known::describe_unregistered(report, &survey.registered, &folder);
        }
        Vendors::File(file) => survey.file(&file),
        Vendors::Library(library) => {
            report.line(1, format_args!("{VENDORS}, which is not a folder:"));
            survey.library(library);
        }
    }
    survey.offers
}

impl Survey<'_> {
    #[inline]
    fn folder(&mut self, folder: &Path) {
        let (report, shown) = (self.report, folder.display());
        if self.loader.lacks_slash(folder) {
            report.line(
                1,
                format_args!("This loader reads nothing unless {VENDORS} ends in '/'."),
            );
        }
        match icd_loader::icd_files(folder) {
            Ok(files) if files.is_empty() => {
                report.line(1, format_args!("no driver is registered in {shown}"));
            }
            Ok(files) => files.iter().for_each(|file| self.file(file)),
            Err(error) => {
                report.line(
                    1,
                    format_args!("no driver is registered in '{shown}': {error}"),
                );
            }
        }
    }

    #[inline]
    fn file(&mut self, file: &Path) {
        self.report.line(1, format_args!("{}:", file.display()));
        match self.loader.library_in(file) {
            Ok(library) if library.as_os_str().is_empty() => self.report.add("the file is empty"),
            Ok(library) => self.library(library),
            Err(error) => self.report.add(error),
        }
    }

    #[inline]
    fn library(&mut self, library: PathBuf) {
        let report = self.report;
        report.add(format_args!("'{}'", library.display()));
        if library.as_os_str().as_encoded_bytes().contains(&b'\r') {
            report.add(
                "ends in a Windows line end (CRLF), which the loader takes as part of the name",
            );
        } else if self.opens_drivers {
            match probe::platforms(&library, self.loader.open_flags()) {
                Ok(platforms) => {
                    report.add(format_args!("has {}", count(platforms.len(), "platform")));
                    for platform in platforms {
                        let driver = library.clone();
                        self.offers.push(Offer { driver, platform });
                    }
                }
                Err(fault) => report.add(fault),
            }
        }
        self.registered.push(library);
    }
}
