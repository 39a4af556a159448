//! Running somebody's program on one input, within limits, and leaving nothing of it behind.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Judges let the stack take as much as the memory limit, which is seldom more than this.
pub(super) const STACK_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub path: OsString,
    pub args: Vec<OsString>,
    /// Whether each run gets an empty folder, so that the files that it writes replace none of the user's.
    pub is_isolated: bool,
    /// Whether its messages must be in English, because we read them.
    pub speaks_english: bool,
    pub most_output: u64,
    /// The signal that asked us to stop, or 0.
    pub signal: Arc<AtomicUsize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Normal,
    Crash(ExitStatus),
    Hang,
    Flood,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub exit: Exit,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub took: Duration,
    /// Whether it read any of its standard input.
    pub has_read: bool,
}

/// Ends the program and whatever it started, however the run ends.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when nothing is left to end.
        let _ = self.0.start_kill();
        let _ = self.own().wait();
    }
}

impl Family {
    /// What to wait for. On Windows the job's `try_wait` would take the message that its `wait` then waits for.
    fn own(&mut self) -> &mut dyn ChildWrapper {
        if cfg!(windows) { self.0.inner_mut() } else { &mut *self.0 }
    }
}

/// The extensions of files that an interpreter runs, and that find their own modules from any folder.
const SCRIPTS: [&str; 9] = ["py", "java", "jar", "js", "mjs", "rb", "php", "pl", "lua"];

/// Whether `program` names a file of machine code, which needs nothing from the folder that it is started in.
fn is_compiled(program: &Path) -> bool {
    let mut magic = [0; 4];
    let is_read = program.components().count() > 1
        && program.is_file()
        && File::open(program).and_then(|mut file| file.read_exact(&mut magic)).is_ok();
    is_read
        && matches!(
            magic,
            [0x7f, b'E', b'L', b'F'] | [b'M', b'Z', ..] | [0xcf, 0xfa, 0xed, 0xfe] | [0xca, 0xfe, 0xba, 0xbe]
        )
}

/// `word` as it must be given from another folder. A bare name is a file here only where `may_be_bare`.
fn anchored(word: &OsString, may_be_bare: bool) -> OsString {
    let path = Path::new(word);
    let is_file = path.exists() && (may_be_bare || path.components().count() > 1);
    is_file.then(|| path::absolute(path).ok()).flatten().map_or_else(|| word.clone(), Into::into)
}

/// Finds `program` as a shell would. On Windows, `mine` is `mine.exe` in the current folder.
fn located(program: &OsString) -> OsString {
    let mut named = program.clone();
    named.push(env::consts::EXE_SUFFIX);
    let mut files = [named, program.clone()].into_iter().map(|name| Path::new(".").join(name));
    files.find(|file| cfg!(windows) && is_compiled(file)).map_or_else(|| program.clone(), Into::into)
}

/// Has a program that crashes end at once, where Windows would wait on a dialog. Children inherit the mode.
#[cfg(windows)]
#[expect(unsafe_code, reason = "neither std nor process-wrap offers this call, which takes and gives only a number")]
fn forbid_crash_dialogs() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetErrorMode(mode: u32) -> u32;
    }
    const FAIL_CRITICAL_ERRORS: u32 = 0x1;
    const NO_FAULT_ERROR_BOX: u32 = 0x2;
    SetErrorMode(FAIL_CRITICAL_ERRORS | NO_FAULT_ERROR_BOX);
}

/// Gives the programs that we start a large stack. They inherit our limit.
#[cfg(unix)]
fn allow_large_stack() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Stack);
    let wanted = limit.maximum.map_or(STACK_BYTES, |most| most.min(STACK_BYTES));
    if limit.current.is_some_and(|current| current < wanted) {
        // Where the system refuses, a program runs with the stack that it would have had anyway.
        let _ = setrlimit(Resource::Stack, Rlimit { current: Some(wanted), ..limit });
    }
}

impl Program {
    /// A program or a script gets an empty folder. Any other command, such as `make run`, may need the user's.
    pub(crate) fn new(command: &[OsString], most_output: u64, signal: Arc<AtomicUsize>) -> Self {
        let is_script = |word: &OsString| {
            let path = Path::new(word);
            path.is_file() && path.extension().is_some_and(|extension| SCRIPTS.iter().any(|known| extension == *known))
        };
        let path = located(&command[0]);
        let is_isolated = is_compiled(Path::new(&path)) || command.iter().any(is_script);
        Self { path, args: command[1..].to_vec(), is_isolated, speaks_english: false, most_output, signal }
    }

    /// Fails with `Interrupted` once a signal has come.
    pub(crate) fn run(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        // Files rather than pipes: nothing can block, whatever the program reads, writes or leaves open.
        let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let folder = self.is_isolated.then(tempfile::tempdir).transpose()?;
        let given = |word: &OsString, is_argument: bool| {
            if self.is_isolated { anchored(word, is_argument) } else { word.clone() }
        };
        let mut command = Command::new(given(&self.path, false));
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        if self.speaks_english {
            command.env("LC_ALL", "C");
        }
        command
            .args(self.args.iter().map(|word| given(word, true)))
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        {
            allow_large_stack();
            command.wrap(process_wrap::std::ProcessGroup::leader());
        }
        #[cfg(windows)]
        {
            forbid_crash_dialogs();
            command.wrap(process_wrap::std::JobObject);
        }

        let began = Instant::now();
        let mut family = Family(command.spawn()?);
        let exit = loop {
            let status = family.own().try_wait()?;
            if self.signal.load(Ordering::Relaxed) != 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            match status {
                _ if stdout.metadata()?.len().max(stderr.metadata()?.len()) > self.most_output => break Exit::Flood,
                Some(status) if status.success() => break Exit::Normal,
                Some(status) => break Exit::Crash(status),
                None if began.elapsed() > time_limit => break Exit::Hang,
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        let took = began.elapsed();
        drop(family);
        // The program shares the file's position with us.
        let has_read = stdin.stream_position()? > 0;
        Ok(Run { exit, output: self.written(stdout)?, errors: self.written(stderr)?, took, has_read })
    }

    fn written(&self, mut file: File) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(self.most_output).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
