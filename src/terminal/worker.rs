//! The thread that runs the app's jobs, a slice at a time. With none to run, it sleeps.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::events::EventSender;
use crate::app::action::Action;
use crate::run::Ticket;

pub(super) struct Worker(Sender<Option<Ticket>>);

impl Worker {
    pub(super) fn start(events: EventSender) -> Self {
        let (sender, orders) = mpsc::channel::<Option<Ticket>>();
        thread::spawn(move || {
            while let Ok(mut ticket) = orders.recv() {
                while let Some(newest) = orders.try_iter().last().unwrap_or(ticket.take()) {
                    match panic::catch_unwind(AssertUnwindSafe(|| newest.work())) {
                        Ok(true) => ticket = Some(newest),
                        Ok(false) => {
                            let _ = events.send(Ok(Action::Work));
                        }
                        // The screen would otherwise wait for ever.
                        Err(_) => {
                            let _ = events.send(Err(io::ErrorKind::Other.into()));
                        }
                    }
                }
            }
        });
        Self(sender)
    }

    /// It takes the place of whatever is running, after the slice in hand.
    pub(super) fn assign(&self, ticket: Option<Ticket>) {
        let _ = self.0.send(ticket);
    }
}
