//! Text files as people save them.

use anstream::adapter::strip_str;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{ErrorCode, Refusal, Result, Text, harmless, text};

/// A decoded file, with `\n` line ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Document {
    name: String,
    text: String,
    /// `None` if the file was Unicode.
    #[serde(skip)]
    guessed_encoding: Option<&'static str>,
}

/// A game's file, as a table keeps it.
pub struct Import {
    pub document: Document,
    /// For whoever gave the file. Each names it.
    pub warnings: Vec<Text>,
}

impl From<Document> for Import {
    fn from(document: Document) -> Self {
        Self { warnings: Vec::from_iter(document.encoding_warning().map(|it| document.error(it).why)), document }
    }
}

impl Document {
    pub const MAX_BYTES: usize = 16 << 20;

    pub fn new(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), text, guessed_encoding: None }
    }

    /// For what people will read: with composed accents, and without a terminal's colour codes.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self> {
        let mut document = Self::decode_verbatim(name, bytes)?;
        if document.text.contains('\x1b') {
            // Line by line, so that an unterminated escape sequence swallows only the rest of its line.
            let lines = document.text.split('\n').map(|line| strip_str(line).to_string());
            document.text = lines.collect::<Vec<_>>().join("\n");
        }
        if !unicode_normalization::is_nfc(&document.text) {
            document.text = document.text.nfc().collect();
        }
        Ok(document)
    }

    /// For paths and secrets, in which another spelling is another thing.
    pub fn decode_verbatim(name: impl Into<String>, bytes: &[u8]) -> Result<Self> {
        let name = name.into();
        if bytes.len() > Self::MAX_BYTES {
            return Err(Self::refusal(&name, None, text!("file-too-large", mebibytes = Self::MAX_BYTES >> 20)));
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A byte order mark overrides the guess.
        let (decoded, encoding, is_damaged) = detector.guess(Some(b"hu"), Utf8Detection::Allow).decode(bytes);
        let text = decoded.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
        let guessed_encoding = (![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)).then(|| encoding.name());
        let document = Self { name, text, guessed_encoding };
        let flaws: &[char] = if is_damaged { &['\0', char::REPLACEMENT_CHARACTER] } else { &['\0'] };
        let flawed = document.lines().find(|(_, line)| line.contains(flaws)).map(|(number, _)| number);
        match flawed {
            Some(number) => Err(document.error_at(number, text!("file-not-text"))),
            None => Ok(document),
        }
    }

    /// `None` if the file was Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.guessed_encoding
    }

    /// The guess may be wrong, so the warning quotes a line for the user to check.
    pub fn encoding_warning(&self) -> Option<Text> {
        const SHOWN: usize = 100;
        let encoding = self.guessed_encoding?;
        let (line, text) = self.lines().find(|(_, line)| !line.is_ascii())?;
        let start = text.find(|c: char| !c.is_ascii())?.saturating_sub(SHOWN / 2);
        let sample = harmless(&String::from_iter(text[start..].chars().take(SHOWN)));
        Some(text!("file-not-unicode", encoding, line, sample))
    }

    pub fn name(&self) -> &str {
        &self.name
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
        Self::refusal(&self.name, None, cause)
    }

    /// `NAME:LINE: cause`.
    pub fn error_at(&self, line: usize, cause: Text) -> Refusal {
        Self::refusal(&self.name, Some(line), cause)
    }

    /// The same for any file, such as a workbook.
    pub fn refusal(name: &str, line: Option<usize>, cause: Text) -> Refusal {
        let place = line.map_or_else(|| name.to_owned(), |line| format!("{name}:{line}"));
        ErrorCode::BadFile.because(Text::join([place.into(), cause], ": "))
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
            "\x1b[1;32mkő\x1b[0m\n\x1b]0;title\x07tűz\x1b[\n".as_bytes(),
        ];
        for bytes in saved {
            assert_eq!(Document::decode("a.txt", bytes).unwrap().text(), "kő\ntűz\n");
        }
    }

    #[test]
    fn a_guessed_encoding_is_told_with_a_line() {
        let warnings = |bytes: &[u8]| Text::join(Import::from(Document::decode("a.txt", bytes).unwrap()).warnings, "");
        let told = warnings(b"1\nS\xfbr\xfb erd\xf5ben j\xe1rsz.\n").to_string();
        assert!(told.starts_with("a.txt: ") && told.contains("line 2 as “Sűrű erdőben jársz.”"), "{told}");
        assert!(told.contains("windows-1250") || told.contains("ISO-8859-2"), "{told}");
        for unicode in [&b"plain"[..], "Sűrű".as_bytes(), b"\xff\xfek\0\x51\x01"] {
            assert_eq!(warnings(unicode).to_string(), "");
        }
    }

    #[test]
    fn a_verbatim_file_keeps_its_accents_apart() {
        assert_eq!(Document::decode_verbatim("a", "\u{feff}ko\u{30b}\r\n".as_bytes()).unwrap().text(), "ko\u{30b}\n");
    }

    #[test]
    fn binary_and_huge_files_are_refused_by_name() {
        let refusal = |bytes: &[u8]| Document::decode("a.txt", bytes).unwrap_err().to_string();
        assert!(refusal(b"first line\nPK\x03\x04\0\0\x08").starts_with("a.txt:2: "));
        assert!(refusal(&vec![b'a'; Document::MAX_BYTES + 1]).contains("16 MiB"));
    }
}
