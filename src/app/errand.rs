//! Making, reading and writing a large map: work whose result the next key depends on.

use super::App;
use super::action::{Action, DiskReply, Key, Request};
use super::keys::{self, Command};
use crate::run::{Job, is_small};

#[derive(Debug)]
pub(crate) struct Errand {
    pub(super) job: Job<Vec<Request>>,
    /// What has come meanwhile, and is acted on afterwards.
    held: Vec<Action>,
}

impl Errand {
    fn new(work: impl FnOnce() -> Vec<Request> + Send + 'static) -> Self {
        Self { job: Job::once(work), held: Vec::new() }
    }
}

impl Request {
    /// What `work` asks for: now, or as an errand if it is on many `cells`.
    pub(super) fn after(cells: usize, work: impl FnOnce() -> Vec<Self> + Send + 'static) -> Vec<Self> {
        if is_small(cells) { work() } else { vec![Self::Errand(Errand::new(work))] }
    }
}

impl Action {
    /// What `read` gives: now, or as an errand if it reads many `bytes`.
    pub(crate) fn reading(bytes: usize, read: impl FnOnce() -> DiskReply + Send + 'static) -> Self {
        if is_small(bytes) { Self::Disk(read()) } else { Self::Errand(Errand::new(|| vec![Request::Disk(read())])) }
    }
}

impl App {
    pub(crate) fn is_on_errand(&self) -> bool {
        self.errand.is_some()
    }

    /// Gives `action` back, unless it has to wait for the errand. Esc and quitting give the errand up.
    pub(super) fn unless_held(&mut self, action: Action) -> Option<Action> {
        let contexts = self.contexts();
        let Some(errand) = &mut self.errand else { return Some(action) };
        match action {
            Action::Resize(_) | Action::Tick(_) | Action::Work => return Some(action),
            Action::Key(Key::Esc) => self.errand = None,
            Action::Key(key) if keys::command(contexts, key) == Some(Command::Quit) => {
                self.errand = None;
                return Some(action);
            }
            _ => errand.held.push(action),
        }
        None
    }

    pub(super) fn finish_errand(&mut self) {
        let Some(requests) = self.errand.as_mut().and_then(|errand| errand.job.take()) else { return };
        let held = self.errand.take().into_iter().flat_map(|errand| errand.held);
        self.meet(requests);
        self.settle();
        held.for_each(|action| self.act(action));
    }
}
