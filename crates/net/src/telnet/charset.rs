//! UTF-8, and the encodings that older Hungarian terminals still use.

use encoding_rs::{EncoderResult, ISO_8859_2, WINDOWS_1250};
use oem_cp::code_table::{DECODING_TABLE_CP852, ENCODING_TABLE_CP852};

use super::command::IAC;
use super::lookalike::lookalike;

const HUNGARIAN_LETTERS: &str = "áéíóöőúüűÁÉÍÓÖŐÚÜŰ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    /// Also stands for CP1250, which has the Hungarian letters in the same places.
    Latin2,
    Cp852,
    Ascii,
}

impl Encoding {
    /// Understands the usual spellings, such as `UTF-8` and `iso-8859-2`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace(['-', '_', ' '], "").to_ascii_lowercase();
        match name.as_str() {
            "utf8" => Some(Self::Utf8),
            "latin2" | "iso88592" | "cp1250" | "windows1250" | "1250" => Some(Self::Latin2),
            "cp852" | "ibm852" | "852" => Some(Self::Cp852),
            "ascii" | "usascii" => Some(Self::Ascii),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "utf8",
            Self::Latin2 => "latin2",
            Self::Cp852 => "cp852",
            Self::Ascii => "ascii",
        }
    }

    fn read(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 | Self::Ascii => String::from_utf8_lossy(bytes).into_owned(),
            Self::Latin2 => {
                // Latin-2 has only controls where CP1250 has its quotes and dashes.
                let windows = bytes.iter().any(|byte| (0x80..0xa0).contains(byte));
                let encoding = if windows { WINDOWS_1250 } else { ISO_8859_2 };
                encoding.decode_without_bom_handling(bytes).0.into_owned()
            }
            Self::Cp852 => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP852),
        }
    }

    /// The single byte that stands for `c`, if there is one.
    fn byte_for(self, c: char) -> Option<u8> {
        match self {
            _ if c.is_ascii() => u8::try_from(c).ok(),
            Self::Latin2 if !c.is_control() => latin2_byte(c),
            Self::Cp852 => oem_cp::encode_char_checked(c, &ENCODING_TABLE_CP852),
            _ => None,
        }
    }

    fn write_bytewise(self, text: &str, out: &mut Vec<u8>) {
        for c in text.chars() {
            match self.byte_for(c) {
                Some(IAC) => out.extend([IAC, IAC]),
                Some(byte) => out.push(byte),
                None => self.write_bytewise(lookalike(c, &mut [0; 4]), out),
            }
        }
    }
}

fn latin2_byte(c: char) -> Option<u8> {
    let mut byte = [0];
    let mut encoder = ISO_8859_2.new_encoder();
    let (result, ..) = encoder.encode_from_utf8_without_replacement(c.encode_utf8(&mut [0; 4]), &mut byte, true);
    (result == EncoderResult::InputEmpty).then_some(byte[0])
}

/// A connection's encoding, which follows what the client sends until its user chooses one.
#[derive(Debug, Default)]
pub(super) struct Charset {
    encoding: Encoding,
    chosen: bool,
}

impl Charset {
    pub(super) fn choose(&mut self, encoding: Encoding) {
        *self = Self { encoding, chosen: true };
    }

    pub(super) fn read(&mut self, bytes: Vec<u8>) -> String {
        let (text, evidence) = match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => return text,
            Ok(text) if self.is_fixed() => return self.encoding.read(text.as_bytes()),
            Err(error) if self.is_fixed() => return self.encoding.read(error.as_bytes()),
            Ok(text) => (text, Some(Encoding::Utf8)),
            Err(error) => self.guess(error.as_bytes()),
        };
        if !self.chosen {
            self.encoding = evidence.unwrap_or(self.encoding);
        }
        text
    }

    pub(super) fn may_send_utf8(&self) -> bool {
        matches!(self.encoding, Encoding::Utf8 | Encoding::Ascii)
    }

    pub(super) fn write(&self, text: &str, out: &mut Vec<u8>) {
        match self.encoding {
            // UTF-8 never contains the byte of IAC.
            Encoding::Utf8 => out.extend_from_slice(text.as_bytes()),
            other => other.write_bytewise(text, out),
        }
    }

    /// Choosing ASCII says what the screen can show, and nothing of what the keyboard sends.
    fn is_fixed(&self) -> bool {
        self.chosen && self.encoding != Encoding::Ascii
    }

    /// The reading that looks most like Hungarian, and its encoding if that is sure enough to reply in.
    fn guess(&self, bytes: &[u8]) -> (String, Option<Encoding>) {
        // A tie keeps the last guess: `é` in Latin-2 is `Ú` in CP852.
        let candidates = match self.encoding {
            Encoding::Cp852 => [Encoding::Cp852, Encoding::Latin2],
            _ => [Encoding::Latin2, Encoding::Cp852],
        };
        let [likely, other] = candidates.map(|encoding| {
            let text = encoding.read(bytes);
            let oddities = text.chars().filter(|&c| !c.is_ascii() && !HUNGARIAN_LETTERS.contains(c)).count();
            (oddities, text, encoding)
        });
        let (oddities, text, encoding) = std::cmp::min_by_key(likely, other, |(oddities, ..)| *oddities);
        (text, (oddities == 0).then_some(encoding))
    }
}
