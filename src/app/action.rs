//! What comes into the app.

use std::time::Duration;

use ratatui::layout::Size;

use super::effect::DiskReply;
use super::input::{Key, Mouse};
use super::request::{ModeChange, Request};
use crate::run::{Job, is_small};

#[derive(Debug)]
pub(crate) enum Action {
    Key(Key),
    /// A key that came with others, faster than anyone types: it may be part of a paste.
    BurstKey(Key),
    Paste(String),
    /// Goes to a step, or to a position of the path view.
    Go(u64),
    Enter(ModeChange),
    Mouse(Mouse),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    /// Take in what the jobs have done, and play the steps that are due.
    Work,
    Disk(DiskReply),
    /// Keys wait until this job has read its file.
    Load(Job<Vec<Request>>),
}

impl Action {
    /// What `read` gives: now, or through a job if it reads many `bytes`.
    pub(crate) fn reading(bytes: usize, read: impl FnOnce() -> DiskReply + Send + 'static) -> Self {
        if is_small(bytes) { Self::Disk(read()) } else { Self::Load(Job::once(|| vec![Request::Disk(read())])) }
    }
}
