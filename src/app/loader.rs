//! Making, reading and writing a large map: work whose result the next key depends on.

use super::action::Action;
use super::dialogs::Dialog;
use super::request::Request;
use crate::run::{Job, Ticket};

#[derive(Debug)]
pub(super) struct Loader {
    pub job: LoaderJob,
    /// What has come meanwhile, and is acted on afterwards.
    pub held: Vec<Action>,
}

#[derive(Debug)]
pub(super) enum LoaderJob {
    Requests(Job<Vec<Request>>),
    Dialog(Job<Dialog>),
}

impl Loader {
    pub(super) fn new(job: LoaderJob) -> Self {
        Self { job, held: Vec::new() }
    }

    pub(super) fn ticket(&self) -> Option<Ticket> {
        match &self.job {
            LoaderJob::Requests(job) => job.ticket(),
            LoaderJob::Dialog(job) => job.ticket(),
        }
    }
}
