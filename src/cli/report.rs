//! Standard error: errors, warnings and progress. A failure to write there has nowhere to be reported.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::search::Search;
use crate::teach::summary;
use crate::words::{printable, t};

/// Work that ends sooner shows no progress at all.
const QUIET_FOR: Duration = Duration::from_millis(300);

pub(crate) fn say(text: &str) {
    let lines: Vec<String> = text.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

pub(crate) fn error(error: &anyhow::Error) {
    say(&t!("error", text = format!("{error:#}")));
}

pub(crate) fn warning(text: &str) {
    say(&t!("warning", text));
}

/// Progress, shown only on a terminal and wiped when it is dropped.
pub(crate) struct Meter(ProgressBar);

impl Meter {
    pub(crate) fn new() -> Self {
        let style = ProgressStyle::with_template("{msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
        Self(ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub(crate) fn show(&self, text: impl FnOnce() -> String) {
        if !self.0.is_hidden() && self.0.elapsed() >= QUIET_FOR {
            self.0.set_message(text());
        }
    }

    /// Takes the line away while `print` runs.
    pub(crate) fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    /// Runs `search` to its end.
    pub(crate) fn finish(&self, search: &mut Search) -> anyhow::Result<()> {
        while search.run(1 << 20) > 0 {
            self.show(|| t!("progress-steps", algorithm = search.algorithm().name(), steps = search.step_number()));
        }
        ensure_ended(search)
    }
}

/// A search that has run out of room for its queue has no answer.
pub(crate) fn ensure_ended(search: &Search) -> anyhow::Result<()> {
    anyhow::ensure!(!search.gave_up(), summary::gave_up(search.algorithm(), search.counters()).text);
    Ok(())
}

/// Standard output, with the progress taken away while it is written.
impl Write for &Meter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.around(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
