//! The language that is spoken now, and things that exist in both.

use std::cell::Cell;
use std::ops::Deref;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

thread_local! {
    /// One for each thread, so that a library's user and each test keep to their own.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub(crate) fn current() -> Self {
        SPOKEN.get()
    }

    /// The language of a tag such as `zh`, `zh-Hans` or `en_GB.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        clap::ValueEnum::from_str(tag.trim().split(['-', '_', '.']).next()?, true).ok()
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::English { Self::Chinese } else { Self::English }
    }

    /// Makes this the language of the current thread.
    pub(crate) fn make_current(self) {
        SPOKEN.set(self);
    }

    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        SPOKEN.set(before);
        result
    }
}

/// Stands for whichever of its versions is in the language spoken now.
#[derive(Clone, Debug)]
pub(crate) struct Translated<T> {
    pub original: T,
    pub chinese: Option<T>,
}

impl<T> Translated<T> {
    /// Calls `make` once in each language, for a thing that gets its words when it is made.
    pub(crate) fn made_by(make: impl Fn() -> Option<T>) -> Option<Self> {
        Some(Self { original: Language::English.during(&make)?, chinese: Language::Chinese.during(&make) })
    }
}

impl<T> Deref for Translated<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.chinese.as_ref().filter(|_| Language::current() == Language::Chinese).unwrap_or(&self.original)
    }
}
