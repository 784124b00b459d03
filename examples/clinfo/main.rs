//! Prints every platform and device, with every query that its driver knows.

mod readable;

use opencl_ffi::*;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match report(&mut io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn report(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    loader::load()?;
    let platforms = platform_ids()?;
    if platforms.is_empty() {
        writeln!(out, "No platforms")?;
    }
    for (number, platform) in platforms.into_iter().enumerate() {
        writeln!(out, "Platform {number}")?;
        for &query in PlatformInfo::ALL {
            // SAFETY: the loader listed the platform.
            let reply = unsafe { query.get(platform) };
            row(
                out,
                "  ",
                query.name(),
                reply.map(|value| readable::platform(query, &value)),
            )?;
        }
        // SAFETY: the loader listed the platform.
        match unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) } {
            Ok(devices) if devices.is_empty() => writeln!(out, "  No devices")?,
            Ok(devices) => report_devices(out, &devices)?,
            Err(error) => writeln!(out, "  No devices: {error}")?,
        }
    }
    Ok(())
}

fn report_devices(out: &mut impl Write, devices: &[cl_device_id]) -> io::Result<()> {
    for (number, &device) in devices.iter().enumerate() {
        writeln!(out, "  Device {number}")?;
        let others = DeviceInfo::ALL
            .iter()
            .filter(|&&query| query != DeviceInfo::Name);
        for &query in [DeviceInfo::Name].iter().chain(others) {
            // SAFETY: the driver listed the device.
            let get = |query: DeviceInfo| unsafe { query.get(device) };
            if query == DeviceInfo::Luid
                && get(DeviceInfo::LuidValid) != Ok(InfoType::Uint(CL_TRUE))
            {
                continue;
            }
            let reply = get(query);
            row(
                out,
                "    ",
                query.name(),
                reply.map(|value| readable::device(query, &value)),
            )?;
        }
    }
    Ok(())
}

/// A value of several lines stays in its column.
fn row(
    out: &mut impl Write,
    indent: &str,
    name: &str,
    reply: Result<String, InfoError>,
) -> io::Result<()> {
    let text = match reply {
        Ok(text) => text,
        Err(error) if error.is_unsupported() => return Ok(()),
        Err(error) => format!("<{}>", error.kind()),
    };
    let mut label = format!("{indent}{name}");
    for line in text.split('\n') {
        writeln!(out, "{}", format!("{label:<56} {line}").trim_end())?;
        label.clear();
    }
    Ok(())
}
