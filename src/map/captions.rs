//! The words that came with a map.

use crate::words::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Captions {
    pub title: Option<String>,
    pub notes: Vec<String>,
    pub title_zh: Option<String>,
    pub notes_zh: Vec<String>,
    /// The comments as they were typed, so that saving under another name keeps them.
    pub comments: Vec<String>,
}

impl Captions {
    /// The Chinese notes, if there are any and the current language is Chinese.
    pub(super) fn shown_chinese_notes(&self) -> Option<&[String]> {
        (Language::current() == Language::Chinese && !self.notes_zh.is_empty()).then_some(&self.notes_zh)
    }

    /// The lines of a header that give them.
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        let fields = [
            ("title", self.title.as_slice()),
            ("note", &self.notes),
            ("title-zh", self.title_zh.as_slice()),
            ("note-zh", &self.notes_zh),
        ];
        let fields =
            fields.into_iter().flat_map(|(key, values)| values.iter().map(move |value| format!("{key}: {value}")));
        self.comments.iter().cloned().chain(fields)
    }
}
