//! Bytes to text, and back.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use i18n_embed::unic_langid::LanguageIdentifier;

/// The detector is several times slower than the reader, and has made up its mind by then.
const MOST_EVIDENCE: usize = 1 << 16;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
}

/// The text of `bytes` in the encoding `chosen`, or else in the likeliest. A byte-order mark wins over both.
pub(crate) fn decode<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>) -> Decoded<'a> {
    let encoding = chosen.unwrap_or_else(|| likeliest(bytes, &sys_locale::get_locale().unwrap_or_default()));
    let (text, encoding, _) = encoding.decode(bytes);
    Decoded { text, encoding }
}

/// A few bytes fit many encodings, so the detector is told the region of the `locale`, such as `cn` for `zh-Hans-CN`.
fn likeliest(bytes: &[u8], locale: &str) -> &'static Encoding {
    let region = locale.parse::<LanguageIdentifier>().ok().and_then(|tag| tag.region);
    let region = region.map(|region| region.as_str().to_ascii_lowercase());
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MOST_EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(region.as_deref().map(str::as_bytes), Utf8Detection::Allow)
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

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;

    use super::*;

    #[test]
    fn a_short_gbk_file_is_known_in_china() {
        let bytes = GBK.encode("家 桥 4\n").0;
        assert_ne!(likeliest(&bytes, "en-US"), GBK, "these bytes alone must not show their encoding");
        assert_eq!(["zh-CN", "zh-Hans-CN"].map(|locale| likeliest(&bytes, locale)), [GBK; 2]);
        assert_eq!(["zh-CN", "C", "", "es-419"].map(|locale| likeliest("家".as_bytes(), locale)), [UTF_8; 4]);
    }
}
