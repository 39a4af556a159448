//! What comes into the app.

use std::time::Duration;

use ratatui::layout::Size;

use crate::app::effect::DiskReply;
use crate::app::input::{Key, Mouse};
use crate::app::loader::Loader;
use crate::app::request::ModeChange;

#[derive(Debug)]
pub(crate) enum Action {
    Key(Key),
    /// A key that came with others, faster than anyone types: it may be part of a paste.
    BurstKey(Key),
    Paste(String),
    /// To a step, or to a position of the path view.
    Go(u64),
    Enter(ModeChange),
    Mouse(Mouse),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
    /// Take in what the jobs have done, and play the steps that are due.
    Work,
    Disk(DiskReply),
    Loader(Loader),
}
