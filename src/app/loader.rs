//! Making, reading and writing a large map: work whose result the next key depends on.

use super::App;
use super::action::{Action, DiskReply, Key, Request};
use super::keys::{self, Command};
use crate::run::{Job, is_small};

#[derive(Debug)]
pub(crate) struct Loader {
    pub(super) job: Job<Vec<Request>>,
    /// What has come meanwhile, and is acted on afterwards.
    held: Vec<Action>,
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

impl App {
    pub(crate) fn is_loading(&self) -> bool {
        self.loader.is_some()
    }

    /// Gives `action` back, unless it has to wait for the loader. Esc and quitting cancel the loader.
    pub(super) fn unless_held(&mut self, action: Action) -> Option<Action> {
        let contexts = self.contexts();
        let Some(loader) = &mut self.loader else { return Some(action) };
        match action {
            Action::Resize(_) | Action::Tick(_) | Action::Work => return Some(action),
            Action::Key(Key::Esc) => self.loader = None,
            Action::Key(key) if keys::command(contexts, key) == Some(Command::Quit) => {
                self.loader = None;
                return Some(action);
            }
            _ => loader.held.push(action),
        }
        None
    }

    pub(super) fn finish_loading(&mut self) {
        let Some(requests) = self.loader.as_mut().and_then(|loader| loader.job.take()) else { return };
        let held = self.loader.take().into_iter().flat_map(|loader| loader.held);
        self.handle(requests);
        self.settle();
        held.for_each(|action| self.act(action));
    }
}
