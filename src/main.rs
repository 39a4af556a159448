//! The `wayfront` program: arguments in, exit status out.

fn main() -> std::process::ExitCode {
    wayfront::run()
}
