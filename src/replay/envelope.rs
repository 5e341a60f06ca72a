//! A replay as text that survives being pasted, and that tells being cut from being altered.
//!
//! The text is `FF` and then, in base64url, the body's length, the body and its checksum. That much
//! is the same in every version.

use base64::Engine;
pub(super) use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc};
use percent_encoding::percent_decode_str;

use super::{damaged, too_long};
use crate::error::{Code, Error, Result};
use crate::words::Refusal;

const PREFIX: &str = "FF";
/// In a link, the replay follows one of these.
const LINK_MARKS: [&[u8]; 4] = [b"replay=", b"#race=", b"#puzzle=", b"#challenge="];
const MOST_CHARACTERS: usize = 10_000_000;
/// Other words may begin as a replay does. This many are tried.
const MOST_STARTS: usize = 8;
/// Exactly four characters, so the length can be read from a text that is cut anywhere after them.
const LENGTH_BYTES: usize = 3;
pub(super) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn seal(body: &[u8]) -> String {
    let mut bytes = body.len().to_le_bytes()[..LENGTH_BYTES].to_vec();
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&CHECKSUM.checksum(body).to_le_bytes());
    format!("{PREFIX}{}", BASE64.encode(bytes))
}

/// Finds the replay in a link or a message. If none opens, the first that was tried is blamed.
pub fn unseal(pasted: &str) -> Result<Vec<u8>> {
    if pasted.len() > MOST_CHARACTERS {
        return Err(too_long(Refusal::TooManyCharacters));
    }
    let text: Vec<u8> = percent_decode_str(pasted).collect();
    let link =
        (0..text.len()).find(|&at| LINK_MARKS.iter().any(|mark| text[at..].starts_with(mark)));
    let begins_word = |at: usize| at == 0 || !text[at - 1].is_ascii_alphanumeric();
    let starts = (link.unwrap_or(0)..text.len()).filter(|&at| {
        text[at] == b'F' && begins_word(at) && code_in(&text[at..]).take(2).eq(PREFIX.bytes())
    });
    let mut refusal = None;
    for at in starts.take(MOST_STARTS) {
        match open(&code_in(&text[at..]).skip(PREFIX.len()).collect::<Vec<_>>()) {
            Ok(body) => return Ok(body),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(refusal.unwrap_or_else(|| Error::refusal(Code::NotAReplay, Refusal::NotAReplay)))
}

/// The letters of a code from the start of `text`, without what wrapping and quoting put among them.
fn code_in(text: &[u8]) -> impl Iterator<Item = u8> {
    let letters = text.iter().copied().filter(|&byte| byte.is_ascii_graphic() && byte != b'>');
    letters.take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

/// The code says how long it is, so any words that follow it are left alone.
fn open(code: &[u8]) -> Result<Vec<u8>> {
    let cut = || Error::refusal(Code::ReplayCut, Refusal::Cut);
    let (length, rest) = code.split_at_checked(4).ok_or_else(cut)?;
    let length = decode(length).iter().rfold(0, |length, &byte| length << 8 | usize::from(byte));
    match rest.get(..((length + size_of::<u32>()) * 8).div_ceil(6)) {
        Some(letters) => checked_body(letters).ok_or_else(damaged),
        // If all that is there adds up, it is the length that was altered.
        None if checked_body(rest).is_some() => Err(damaged()),
        None => Err(cut()),
    }
}

fn checked_body(letters: &[u8]) -> Option<Vec<u8>> {
    let bytes = decode(letters);
    let (body, checksum) = bytes.split_last_chunk()?;
    (CHECKSUM.checksum(body).to_le_bytes() == *checksum).then(|| body.into())
}

/// Empty if it is not base64url.
pub(super) fn decode(code: &[u8]) -> Vec<u8> {
    BASE64.decode(code).unwrap_or_default()
}
