//! Asks the target's C compiler how it reads a header.

use super::cargo;
use super::error::Error;
use std::path::PathBuf;
#[cfg(feature = "bindgen")]
use std::{env, fs, process::Command};

#[derive(Default)]
pub struct Compiler {
    /// Its include path.
    pub folders: Vec<PathBuf>,
    /// What else clang needs to read a header alike, such as the macros of `CFLAGS`.
    #[cfg(feature = "bindgen")]
    pub flags: Vec<String>,
}

fn is_native() -> bool {
    cargo::var("HOST") == cargo::var("TARGET")
}

#[cfg(not(feature = "bindgen"))]
impl Compiler {
    /// Without `cc` to ask, only a native build's usual folder is known.
    pub fn of_target() -> Result<Self, Error> {
        let folders = Vec::from_iter(is_native().then(|| "/usr/include".into()));
        Ok(Self { folders })
    }
}

#[cfg(feature = "bindgen")]
impl Compiler {
    pub fn of_target() -> Result<Self, Error> {
        for name in ["CPATH", "C_INCLUDE_PATH", "INCLUDE"] {
            cargo::emit("rerun-if-env-changed", name)?;
        }
        // A compiler may leave files where it runs, as it does for `-MD`. They must not go into the source.
        let scratch = cargo::absolute(cargo::var("OUT_DIR")).join("compiler");
        let entered = fs::create_dir_all(&scratch).and_then(|()| env::set_current_dir(&scratch));
        entered.expect("a build script can write to OUT_DIR");
        let mut found = Self::default();
        // `cc`'s default flags may need an SDK that is missing, and `zig cc` refuses them.
        found.find(true).or_else(|| found.find(false));
        _ = env::set_current_dir(cargo::package()).and_then(|()| fs::remove_dir_all(scratch));
        found.folders.retain(|folder| folder.is_dir());
        Ok(found)
    }

    fn find(&mut self, with_defaults: bool) -> Option<()> {
        let mut build = cc::Build::new();
        // With debug information on, `cc` would first compile a file to try out a flag.
        build.debug(false).no_default_flags(!with_defaults);
        let tool = build.cargo_warnings(false).try_get_compiler().ok()?;
        self.read_arguments(&tool.to_command());
        if tool.is_like_msvc() {
            let from_cc = tool.get_envs().find(|&(name, _)| name == "INCLUDE");
            let list = from_cc.map_or(cargo::var("INCLUDE"), |(_, v)| v.display().to_string());
            let folders = list.split(';').filter(|folder| !folder.is_empty());
            self.folders.extend(folders.map(cargo::absolute));
        } else if with_defaults || is_native() {
            self.ask(tool.to_command())?;
        }
        Some(())
    }

    /// This is all that is known of MSVC, and of a compiler that is not installed.
    fn read_arguments(&mut self, command: &Command) {
        const WITH_VALUE: [&str; 6] = ["D", "U", "I", "isystem", "imsvc", "external:I"];
        const FOR_LAYOUT: [&str; 3] = ["-fshort-", "-fno-short-", "-fpack-struct"];
        let mut arguments = command.get_args().map(|text| text.display().to_string());
        while let Some(argument) = arguments.next() {
            let option = argument.strip_prefix(['-', '/']).unwrap_or_default();
            if let Some(name) = WITH_VALUE.into_iter().find(|name| option.starts_with(name)) {
                let value = match &option[name.len()..] {
                    "" => arguments.next().unwrap_or_default(),
                    attached => attached.to_owned(),
                };
                match name {
                    "D" | "U" => self.flags.push(format!("-{name}{value}")),
                    _ => self.folders.push(cargo::absolute(value)),
                }
            } else if FOR_LAYOUT.iter().any(|start| argument.starts_with(start)) {
                self.flags.push(argument);
            }
        }
    }

    /// Adds the compiler's own folders, and what comes from a wrapper such as those of Android's NDK.
    fn ask(&mut self, mut command: Command) -> Option<()> {
        let output = command.args(["-E", "-dD", "-v", "-xc", "-"]).output();
        let output = output.ok().filter(|run| run.status.success())?;
        // The compiler's list has all but the relative folders, since it ran elsewhere.
        self.folders.retain(|f| f.starts_with(cargo::package()));
        let log = String::from_utf8_lossy(&output.stderr);
        for line in log.lines().filter_map(|line| line.strip_prefix(' ')) {
            if let Some(folder) = line.strip_suffix(" (framework directory)") {
                self.flags.push(format!("-iframework{folder}"));
            } else if let Ok(folder) = fs::canonicalize(line) {
                self.folders.push(cargo::absolute(folder));
            }
        }
        let mut is_given = false;
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            match line.split_once(' ').unwrap_or_default() {
                ("#", place) => is_given = place.contains("\"<command"),
                // Cargo's name for the target lacks Android's API level.
                ("#define", text) if is_given || text.starts_with("__ANDROID_") => {
                    self.flags.push(format!("-D{}", text.replacen(' ', "=", 1)));
                }
                ("#undef", name) if is_given => self.flags.push(format!("-U{name}")),
                _ => {}
            }
        }
        Some(())
    }
}
