//! Bytes to text, and back.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK};

/// The detector is slow beside the reader, and learns nothing from a map's ASCII rows or from more than this.
const MOST_EVIDENCE: usize = 1 << 20;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes meant nothing in that encoding.
    pub had_errors: bool,
}

/// The text of `bytes` in the encoding `chosen`, or else in the likeliest. A byte-order mark wins over both.
pub(crate) fn decode<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>) -> Decoded<'a> {
    let (text, encoding, had_errors) = chosen.unwrap_or_else(|| guess(bytes)).decode(bytes);
    // Zero bytes are invisible, and without them unmarked UTF-16 reads as the ASCII that it holds.
    let text = if text.contains('\0') { text.replace('\0', "").into() } else { text };
    Decoded { text, encoding, had_errors }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let rest = if bytes.is_ascii() { &[] } else { bytes };
    let lines = rest.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let evidence: Vec<u8> = lines.flatten().copied().take(MOST_EVIDENCE).collect();
    detector.feed(&evidence, evidence.len() < MOST_EVIDENCE);
    let is_chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    detector.guess(is_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

/// `text` in the encoding that its file was read in. UTF-16 is written as UTF-8.
pub(crate) fn encode<'a>(text: &'a str, encoding: &'static Encoding) -> Cow<'a, [u8]> {
    match encoding.encode(text) {
        // GBK is read as GB18030, which holds more.
        (_, _, true) if encoding == GBK => GB18030.encode(text).0,
        (bytes, ..) => bytes,
    }
}
