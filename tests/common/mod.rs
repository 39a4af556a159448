use std::process::Command;

/// The binary, speaking English whatever the system's locale.
pub fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayfront"));
    command.env("WAYFRONT_LANG", "en");
    command
}
