//! Bytes to text, and back.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The detector is several times slower than the reader, and has made up its mind by then.
const MOST_EVIDENCE: usize = 1 << 16;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
}

/// The text of `bytes` in the encoding `chosen`, or else in the likeliest. A byte-order mark wins over both.
pub(crate) fn decode<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>) -> Decoded<'a> {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MOST_EVIDENCE);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(None, Utf8Detection::Allow)
    };
    let (text, encoding, _) = chosen.unwrap_or_else(guess).decode(bytes);
    Decoded { text, encoding }
}

/// `text` as the file `like` is stored: in its `encoding`, and with its byte-order mark.
pub(in crate::map) fn encode(text: &str, encoding: &'static Encoding, like: &[u8]) -> Vec<u8> {
    let mut bytes = like[..Encoding::for_bom(like).map_or(0, |(_, length)| length)].to_vec();
    match encoding {
        _ if encoding == UTF_16LE => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        _ if encoding == UTF_16BE => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        _ => bytes.extend(&*encoding.encode(text).0),
    }
    bytes
}

pub(super) fn is_unicode(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() == UTF_8
}
