//! Packs as one line of text: `pack=`, and then only capitals and digits, which no chat app takes for markup.
//!
//! The line is base 32. Its head has the version and the length of the body, so that the line can stand amid other
//! text. Its body is a deflated level file, after a CRC-32 of that and the head.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::file::{self, Cause, LIMIT_IN_MEGABYTES};
use super::pack::Pack;
use crate::storage::MEGABYTE;

pub const PREFIX: &str = "pack=";
const VERSION: u8 = 1;
const HEAD: usize = 8;
const LIMIT: usize = LIMIT_IN_MEGABYTES * MEGABYTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    CutShort,
    Changed,
    Newer,
    TooLarge,
    /// The line is whole, but what it holds is no level file.
    Content(Cause),
}

pub fn print(packs: &[Pack]) -> Result<String, Cause> {
    Ok(wrap(file::print(packs)?.as_bytes()))
}

/// The line for the bytes of a level file.
pub fn wrap(file: &[u8]) -> String {
    let deflated = compress_to_vec(file, 9);
    let length = BASE32_NOPAD.encode_len(4 + deflated.len()) as u32;
    let head = [&[VERSION][..], &length.to_le_bytes()].concat();
    let check = crc32fast::hash(&[&head[..], &deflated].concat()).to_le_bytes();
    format!("{PREFIX}{}", BASE32_NOPAD.encode(&[&head[..], &check, &deflated].concat()))
}

/// `text` is all that follows [`PREFIX`].
pub fn parse(text: &str) -> Result<Vec<Pack>, LineError> {
    let mut rest = text.chars();
    let head = read(&mut rest, HEAD)?;
    let Some((&version, &[a, b, c, d])) = head.split_first() else { return Err(LineError::Changed) };
    let body = read(&mut rest, (u32::from_le_bytes([a, b, c, d]) as usize).min(2 * LIMIT))?;
    let (check, deflated) = body.split_first_chunk().ok_or(LineError::Changed)?;
    let runs_on = rest.next().is_some_and(|next| next.is_ascii_alphanumeric());
    if runs_on || u32::from_le_bytes(*check) != crc32fast::hash(&[&head, deflated].concat()) {
        return Err(LineError::Changed);
    } else if version != VERSION {
        return Err(LineError::Newer);
    }
    let file = decompress_to_vec_with_limit(deflated, LIMIT).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LineError::TooLarge,
        _ => LineError::Changed,
    })?;
    file::parse(&file).map_err(LineError::Content)
}

/// Decodes the next `count` characters. Mail breaks a long line, and quotes each part with `>`.
fn read(rest: &mut std::str::Chars<'_>, count: usize) -> Result<Vec<u8>, LineError> {
    let is_break = |c: &char| c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}'..='\u{200f}');
    let taken: String = rest.filter(|c| !is_break(c)).take(count).collect();
    match taken.chars().count() {
        length if length == 2 * LIMIT => Err(LineError::TooLarge),
        length if length < count => Err(LineError::CutShort),
        _ => BASE32_NOPAD.decode(taken.as_bytes()).map_err(|_| LineError::Changed),
    }
}
