//! Standard error: errors, warnings and progress. A failure to write there has nowhere to be reported.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::search::Search;
use crate::words::{count, printable};

/// Work that ends sooner shows no progress at all.
const QUIET_FOR: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);

pub(crate) fn say(text: &str) {
    let lines: Vec<String> = text.lines().map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

pub(crate) fn error(error: &anyhow::Error) {
    say(&format!("error: {error:#}"));
}

pub(crate) fn warning(text: &str) {
    say(&format!("warning: {text}"));
}

/// One line of progress, shown only on a terminal and wiped when it is dropped.
pub(crate) struct Meter {
    next: Option<Instant>,
    shown: usize,
}

impl Meter {
    pub(crate) fn new() -> Self {
        Self { next: io::stderr().is_terminal().then(|| Instant::now() + QUIET_FOR), shown: 0 }
    }

    pub(crate) fn show(&mut self, text: impl FnOnce() -> String) {
        if self.next.is_some_and(|next| Instant::now() >= next) {
            let text = text();
            let _ = write!(io::stderr(), "\r{text:width$}", width = self.shown);
            self.shown = self.shown.max(text.len());
            self.next = Some(Instant::now() + REDRAW);
        }
    }

    pub(crate) fn wipe(&mut self) {
        if self.shown > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "", width = std::mem::take(&mut self.shown));
        }
    }

    /// Runs `search` to its end.
    pub(crate) fn finish(&mut self, search: &mut Search) {
        while search.run(1 << 20) > 0 {
            self.show(|| format!("{}: {}", search.algorithm().name(), count(search.step_number(), "step")));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.wipe();
    }
}
