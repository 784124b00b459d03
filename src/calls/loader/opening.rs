//! What held when the library was opened. An ICD loader chooses its drivers once, so the diagnosis must not take one
//! that was named later for one that the loader has tried.

use std::env;
use std::ffi::OsString;
use std::time::SystemTime;

const DRIVER_VARIABLES: [&str; 3] = ["OCL_ICD_FILENAMES", "OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"];

#[allow(dead_code, reason = "only some systems' drivers are explained")]
pub struct Opening {
    pub time: SystemTime,
    /// The variables that name drivers, each with its value if it was set.
    pub variables: [(&'static str, Option<OsString>); 3],
}

impl Opening {
    pub fn now() -> Self {
        Self {
            time: SystemTime::now(),
            variables: DRIVER_VARIABLES.map(|name| (name, env::var_os(name))),
        }
    }
}
