//! Making, reading and writing a large map: work whose result the next key depends on.

use super::action::Action;
use crate::app::effect::DiskReply;
use crate::app::request::Request;
use crate::run::{Job, is_small};

#[derive(Debug)]
pub(crate) struct Loader {
    pub(super) job: Job<Vec<Request>>,
    /// What has come meanwhile, and is acted on afterwards.
    pub(super) held: Vec<Action>,
}

impl Loader {
    fn new(work: impl FnOnce() -> Vec<Request> + Send + 'static) -> Self {
        Self { job: Job::once(work), held: Vec::new() }
    }
}

impl Request {
    /// What `work` asks for: now, or through a loader if it is on many `cells`.
    pub(super) fn after(cells: usize, work: impl FnOnce() -> Vec<Self> + Send + 'static) -> Vec<Self> {
        if is_small(cells) { work() } else { vec![Self::Loader(Loader::new(work))] }
    }
}

impl Action {
    /// What `read` gives: now, or through a loader if it reads many `bytes`.
    pub(crate) fn reading(bytes: usize, read: impl FnOnce() -> DiskReply + Send + 'static) -> Self {
        if is_small(bytes) { Self::Disk(read()) } else { Self::Loader(Loader::new(|| vec![Request::Disk(read())])) }
    }
}
