//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file in UTF-8, UTF-16, GBK or Windows-1252, without its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    [UTF_8, GB18030]
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Undoes a CSV export that quotes every cell. The quotes become spaces, so that columns keep their numbers.
pub(super) fn unquoted(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_quoted = |line: &str| {
        let is_field = |field: &str| field.len() >= 2 && field.starts_with('"') && field.ends_with('"');
        line.trim().split([',', ';', '\t']).all(|field| field.is_empty() || is_field(field))
    };
    // A header may have made the quotation mark a terrain.
    if !text.contains('"') || text.to_lowercase().contains("terrain") {
        return text;
    }
    let unquote = |line: &str| if is_quoted(line) { line.replace('"', " ") } else { line.to_owned() };
    text.split_inclusive(['\n', '\r']).map(unquote).collect::<String>().into()
}

/// Maps are mostly ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if 8 * (even + odd) < head.len() => None,
        (even, odd) if odd > 2 * even => Some(UTF_16LE),
        (even, odd) if even > 2 * odd => Some(UTF_16BE),
        _ => None,
    }
}
