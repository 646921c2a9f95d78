//! Text files as people save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use unicode_normalization::UnicodeNormalization;

use crate::{ErrorCode, Refusal, Ruling, Text, text};

/// A decoded file, with `\n` line ends and composed accents.
#[derive(Clone, Debug)]
pub struct Document {
    name: String,
    text: String,
}

impl Document {
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads UTF-8 and UTF-16, with or without a mark, and takes anything else for Windows-1250 or Latin-2.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Ruling<Self> {
        let mut document = Self { name: name.into(), text: String::new() };
        if bytes.len() > Self::MAX_BYTES {
            return Err(document.error(text!("file-too-large", mebibytes = Self::MAX_BYTES >> 20)));
        }
        let (decoded, _, is_damaged) = guess_encoding(bytes).decode(bytes);
        let text = decoded.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
        document.text = if unicode_normalization::is_nfc(&text) { text } else { text.nfc().collect() };
        let flaws: &[char] = if is_damaged { &['\0', char::REPLACEMENT_CHARACTER] } else { &['\0'] };
        let flawed = document.lines().find(|(_, line)| line.contains(flaws)).map(|(number, _)| number);
        match flawed {
            Some(number) => Err(document.error_at(number, text!("file-not-text"))),
            None => Ok(document),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each line with its number from 1.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines())
    }

    /// `NAME: cause`.
    pub fn error(&self, cause: Text) -> Refusal {
        ErrorCode::BadFile.because(Text::join([Text::from(&self.name), cause], ": "))
    }

    /// `NAME:LINE: cause`.
    pub fn error_at(&self, line: usize, cause: Text) -> Refusal {
        ErrorCode::BadFile.because(Text::join([Text::from(format!("{}:{line}", self.name)), cause], ": "))
    }
}

/// A byte order mark, which the decoder looks for itself, overrides this guess.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let mostly_zero = |from| sample.iter().skip(from).step_by(2).filter(|byte| **byte == 0).count() * 4 > sample.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1250,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let saved: [&[u8]; 6] = [
            "kő\ntűz\n".as_bytes(),
            "\u{feff}kő\r\ntűz\r\n".as_bytes(),
            "ko\u{30b}\rtu\u{30b}z\r".as_bytes(),
            b"k\xf5\r\nt\xfbz\r\n\x1a",
            &utf16("\u{feff}kő\r\ntűz\r\n"),
            &utf16("kő\ntűz\n"),
        ];
        for bytes in saved {
            assert_eq!(Document::decode("a.txt", bytes).unwrap().text(), "kő\ntűz\n");
        }
    }

    #[test]
    fn binary_and_huge_files_are_refused_by_name() {
        let refusal = |bytes: &[u8]| Document::decode("a.txt", bytes).unwrap_err().to_string();
        assert!(refusal(b"first line\nPK\x03\x04\0\0\x08").starts_with("a.txt:2: "));
        assert!(refusal(&vec![b'a'; Document::MAX_BYTES + 1]).contains("16 MiB"));
    }
}
