//! Long work, in slices that anybody may run: a worker thread, or a test.
//!
//! A result goes only to the [`Job`] that asked for it, and dropping that ends the work. So a newer job replaces an
//! older one by taking its place, and a late result has nowhere to arrive.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::words::Language;

/// Steps to a slice of work: a millisecond or two.
pub(crate) const SLICE: u64 = 1 << 17;
/// A map whose extent is below this is small. Its jobs begin at once, so that the next frame has their result.
const SMALL_EXTENT: usize = 1 << 15;
const EAGER_SLICES: usize = 4;

/// Whether work on a map of this `extent` is too little to keep a key waiting.
pub(crate) fn is_small(extent: usize) -> bool {
    extent < SMALL_EXTENT
}

/// How far a job has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub steps: u64,
    pub fraction: Option<f64>,
}

/// What came of one slice.
pub(crate) enum Slice<T> {
    Going(Progress),
    SoFar(T),
    Done(T),
}

type SliceFn<T> = Box<dyn FnMut() -> Slice<T> + Send>;

struct Shared<T> {
    /// Locked for a whole slice, and so only by whoever runs it.
    work: Mutex<Option<SliceFn<T>>>,
    output: Mutex<Output<T>>,
}

struct Output<T> {
    result: Option<T>,
    progress: Progress,
    is_done: bool,
}

/// A poisoned lock means a panic, which ends the program anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

trait Sliced: Send + Sync {
    /// Says whether there is more to do.
    fn work(&self) -> bool;
}

impl<T: Send> Sliced for Shared<T> {
    fn work(&self) -> bool {
        let mut work = lock(&self.work);
        let Some(slice) = work.as_mut().map(|work| work()) else { return false };
        work.take_if(|_| matches!(slice, Slice::Done(_)));
        let mut output = lock(&self.output);
        match slice {
            Slice::Going(progress) => output.progress = progress,
            Slice::SoFar(result) | Slice::Done(result) => output.result = Some(result),
        }
        output.is_done = work.is_none();
        !output.is_done
    }
}

/// The right to run a job, for as long as it is wanted.
#[derive(Clone, Debug)]
pub(crate) struct Ticket(Weak<dyn Sliced>);

impl Ticket {
    /// Runs a slice, and says whether there is more to do.
    pub(crate) fn work(&self) -> bool {
        self.0.upgrade().is_some_and(|job| job.work())
    }
}

/// What it shows changes only in [`collect`](Self::collect).
pub(crate) struct Job<T> {
    /// Missing once it is done.
    shared: Option<Arc<Shared<T>>>,
    result: Option<T>,
    progress: Progress,
}

impl<T> fmt::Debug for Job<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("progress", &self.progress).finish_non_exhaustive()
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn new(mut work: impl FnMut() -> Slice<T> + Send + 'static) -> Self {
        let language = Language::current();
        let work = move || language.during(&mut work);
        let output = Mutex::new(Output { result: None, progress: Progress::default(), is_done: false });
        let shared = Arc::new(Shared { work: Mutex::new(Some(Box::new(work))), output });
        Self { shared: Some(shared), result: None, progress: Progress::default() }
    }

    /// Work that cannot be cut into slices.
    pub(crate) fn once(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::new(move || work.take().map_or(Slice::Going(Progress::default()), |work| Slice::Done(work())))
    }

    pub(crate) fn done(result: T) -> Self {
        Self { shared: None, result: Some(result), progress: Progress::default() }
    }

    /// Gives the job a `result` to show before its first slice has run.
    pub(crate) fn showing(self, result: T) -> Self {
        Self { result: Some(result), ..self }
    }

    /// Runs the job's first slices now, if a map of this `extent` is small.
    pub(crate) fn begun_if_small(mut self, extent: usize) -> Self {
        if let Some(shared) = self.shared.as_ref().filter(|_| is_small(extent)) {
            (0..EAGER_SLICES).all(|_| shared.work());
        }
        self.collect();
        self
    }

    pub(crate) fn ticket(&self) -> Option<Ticket> {
        self.shared.as_ref().map(|shared| Ticket(Arc::<Shared<T>>::downgrade(shared)))
    }

    /// Takes in what the slices so far have given.
    pub(crate) fn collect(&mut self) {
        self.shared.take_if(|shared| {
            let mut output = lock(&shared.output);
            self.result = output.result.take().or(self.result.take());
            self.progress = output.progress;
            output.is_done
        });
    }

    pub(crate) fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    pub(crate) fn take(&mut self) -> Option<T> {
        self.collect();
        self.result.take()
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress
    }
}

impl<T> Job<Vec<T>> {
    pub(crate) fn so_far(&self) -> &[T] {
        self.result.as_deref().unwrap_or_default()
    }
}
