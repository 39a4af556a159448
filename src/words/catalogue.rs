//! The Fluent catalogue, and the one way to take a message from it.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::unic_langid::LanguageIdentifier;
use i18n_embed::{I18nAssets, LanguageLoader};

use super::{Language, grouped};

pub(super) const FILES: [(&str, &str); 2] =
    [("en/wayfront.ftl", include_str!("en/wayfront.ftl")), ("zh/wayfront.ftl", include_str!("zh/wayfront.ftl"))];

struct Embedded;

impl I18nAssets for Embedded {
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        FILES.iter().filter(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().into()).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(FILES.iter().map(|(name, _)| (*name).to_owned()))
    }
}

/// The catalogue of the current language.
pub(crate) fn catalogue() -> &'static FluentLanguageLoader {
    static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(|| load("en"));
    static CHINESE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| load("zh"));
    match Language::current() {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}

fn load(tag: &str) -> FluentLanguageLoader {
    let loader = FluentLanguageLoader::new("wayfront", tag.parse::<LanguageIdentifier>().unwrap_or_default());
    // It cannot fail: a test loads both files.
    let _ = loader.load_fallback_language(&Embedded);
    // Terminals would show the marks that isolate arguments.
    loader.set_use_isolating(false);
    loader.with_bundles_mut(|bundle| {
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value)),
            _ => None,
        }))
    });
    loader
}

thread_local! {
    pub(crate) static IS_SILENT: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with every message empty, so that words which nobody will read do not load the catalogue.
pub(crate) fn silently<T>(work: impl FnOnce() -> T) -> T {
    IS_SILENT.set(true);
    let result = work();
    IS_SILENT.set(false);
    result
}

/// The message `id`, with arguments written `name` or `name = value`. The compiler checks the id and the names.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        if $crate::words::IS_SILENT.get() {
            String::new()
        } else {
            i18n_embed_fl::fl!(
                $crate::words::catalogue(),
                $id
                $(, $name = $crate::words::Argument::to_value(&$crate::words::t!(@value $name $($value)?)))*
            )
        }
    };
}
pub(crate) use t;

/// What a message can be given. Whole numbers choose plurals and are grouped; all else is text.
pub(crate) trait Argument {
    fn to_value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> FluentValue<'static> {
        (**self).to_value()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn to_value(&self) -> FluentValue<'static> {
                (*self as f64).into()
            }
        }
    )*};
}
numbers!(u16, u32, u64, usize, i64);

/// Lets messages take these types, as they print.
macro_rules! text_arguments {
    ($($type:ty),*) => {$(
        impl $crate::words::Argument for $type {
            fn to_value(&self) -> fluent_bundle::FluentValue<'static> {
                self.to_string().into()
            }
        }
    )*};
}
pub(crate) use text_arguments;
text_arguments!(str, String, Cow<'_, str>, char, bool, std::path::Display<'_>);
