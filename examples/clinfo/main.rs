//! Prints every platform and device, with every query that its driver knows.

mod readable;

use opencl_ffi::*;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Err(error) = report(&mut io::stdout().lock()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn report(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let platforms = platform_ids()?;
    if let Some(path) = loader::path() {
        writeln!(out, "Library {}", path.display())?;
    }
    if platforms.is_empty() {
        writeln!(out, "No platforms")?;
    }
    let mut has_device = false;
    for (number, platform) in platforms.into_iter().enumerate() {
        writeln!(out, "Platform {number}")?;
        for &query in PlatformInfo::ALL {
            // SAFETY: the loader listed the platform.
            let reply = unsafe { readable::platform(query, platform) };
            row(out, format!("  {query}"), reply)?;
        }
        // SAFETY: the loader listed the platform.
        match unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) } {
            Ok(devices) if devices.is_empty() => writeln!(out, "  No devices")?,
            Ok(devices) => {
                has_device = true;
                report_devices(out, &devices)?;
            }
            Err(error) => writeln!(out, "  No devices: {error}")?,
        }
    }
    if !has_device {
        writeln!(out, "No OpenCL device.\n{}", loader::diagnose())?;
    }
    // Having no device is an answer, but having no library is a failure.
    Ok(loader::load()?)
}

fn report_devices(out: &mut impl Write, devices: &[cl_device_id]) -> io::Result<()> {
    for (number, &device) in devices.iter().enumerate() {
        writeln!(out, "  Device {number}")?;
        let mut queries = DeviceInfo::ALL.to_vec();
        queries.sort_by_key(|&query| query != DeviceInfo::Name);
        // SAFETY: the driver listed the device.
        if unsafe { info::CL_DEVICE_LUID_VALID.get(device) } != Ok(true) {
            queries.retain(|&query| query != DeviceInfo::Luid);
        }
        for query in queries {
            // SAFETY: the driver listed the device.
            let reply = unsafe { readable::device(query, device) };
            row(out, format!("    {query}"), reply)?;
        }
    }
    Ok(())
}

/// A value of several lines stays in its column.
fn row(out: &mut impl Write, mut label: String, text: Result<String, InfoError>) -> io::Result<()> {
    let text = match text {
        Ok(text) => text,
        Err(error) if error.is_unsupported() => return Ok(()),
        Err(error) => format!("<{}>", error.kind()),
    };
    for line in text.split('\n') {
        writeln!(out, "{}", format!("{label:<56} {line}").trim_end())?;
        label.clear();
    }
    Ok(())
}
