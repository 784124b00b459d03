//! `loader::diagnose` under a real loader. `scripts/test-drivers` runs this under four.

mod broken_drivers;
mod installation;
mod machine;
mod packages;
mod places;
