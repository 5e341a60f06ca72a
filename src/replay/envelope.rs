//! A replay as text that survives being pasted, and that tells being cut from being altered.
//!
//! The text is `FF` and then, in base64url, the body's length, the body and its checksum. That much
//! is the same in every version.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{damaged, too_long};
use crate::error::{Code, Error, Result};
use crate::words::Refusal;

const PREFIX: &str = "FF";
const LINK_MARK: &[u8] = b"replay=";
const MOST_CHARACTERS: usize = 10_000_000;
/// Exactly four characters, so the length can be read from a text that is cut anywhere after them.
const LENGTH_BYTES: usize = 3;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub fn seal(body: &[u8]) -> String {
    let mut bytes = body.len().to_le_bytes()[..LENGTH_BYTES].to_vec();
    bytes.extend_from_slice(body);
    bytes.extend_from_slice(&CHECKSUM.checksum(body).to_le_bytes());
    let mut text = vec![0; bytes.len() * 2];
    format!("{PREFIX}{}", Base64::encode(&bytes, &mut text).unwrap_or_default())
}

pub fn unseal(pasted: &str) -> Result<Vec<u8>> {
    if pasted.len() > MOST_CHARACTERS {
        return Err(too_long(Refusal::TooManyCharacters));
    }
    let code = find_code(pasted.as_bytes());
    let Some(code) = code.strip_prefix(PREFIX.as_bytes()) else {
        return Err(Error::refusal(Code::NotAReplay, Refusal::NotAReplay));
    };
    let Some((length, rest)) = code.split_at_checked(4) else { return Err(cut()) };
    let length = decode(length).iter().rfold(0, |length, &byte| length << 8 | usize::from(byte));
    match decode(rest).split_last_chunk() {
        Some((body, checksum)) if CHECKSUM.checksum(body).to_le_bytes() == *checksum => {
            if body.len() == length { Ok(body.into()) } else { Err(damaged()) }
        }
        _ if rest.len() * 6 < (length + size_of::<u32>()) * 8 => Err(cut()),
        _ => Err(damaged()),
    }
}

fn cut() -> Error {
    Error::refusal(Code::ReplayCut, Refusal::Cut)
}

/// Empty if it is not base64url.
fn decode(code: &[u8]) -> Vec<u8> {
    Base64::decode(code, &mut vec![0; code.len()]).unwrap_or_default().into()
}

/// Drops what pasting adds: the page's address, wrapping, and marks around the whole.
fn find_code(pasted: &[u8]) -> Vec<u8> {
    let text: Vec<u8> = pasted.iter().copied().filter(u8::is_ascii_graphic).collect();
    let link = text.windows(LINK_MARK.len()).rposition(|part| part == LINK_MARK);
    let text = &text[link.map_or(0, |at| at + LINK_MARK.len())..];
    let is_code = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let end = text.iter().rposition(is_code).map_or(0, |last| last + 1);
    text[..end].iter().copied().skip_while(|byte| !is_code(byte)).collect()
}
