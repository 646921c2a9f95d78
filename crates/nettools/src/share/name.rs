//! The names under which files are shared.

use std::fmt;
use std::sync::Arc;

use liget_engine::{Line, Text, harmless, text};

const MAX_BYTES: usize = 1024;

/// A relative path with `/` between its parts and composed accents. It allows no path traversal or terminal escapes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileName(Arc<str>);

impl FileName {
    pub fn new(given: &str) -> Result<Self, Text> {
        let name = harmless(given);
        let name = name.trim();
        let excerpt = || Line::new(name).excerpt();
        if name.len() > MAX_BYTES {
            return Err(text!("name-too-long", name = excerpt(), max = MAX_BYTES));
        }
        let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        if has_drive || given.contains(char::is_control) || !name.split('/').all(is_plain) {
            return Err(text!("bad-name", name = excerpt()));
        }
        Ok(Self(name.into()))
    }

    /// Also takes what people write: `./a`, `folder\a` and `"a b"`.
    pub fn typed(given: &str) -> Result<Self, Text> {
        Self::new(&Self::spelling(given))
    }

    /// The path that [`Self::typed`] reads, with its characters still as they were given.
    pub fn spelling(given: &str) -> String {
        let given = given.trim();
        let bare = given.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(given);
        bare.replace('\\', "/").trim_start_matches("./").to_owned()
    }

    /// The folders from the outermost, and the file's own name.
    pub fn split(&self) -> (impl Iterator<Item = &str>, &str) {
        let (folders, file) = self.0.rsplit_once('/').unwrap_or(("", &self.0));
        (folders.split_terminator('/'), file)
    }
}

fn is_plain(part: &str) -> bool {
    // Windows drops trailing dots and spaces, so `.. ` would climb as `..` does.
    let is_only_dots = part.trim_end_matches(['.', ' ']).is_empty();
    !(is_only_dots || part.contains('\\') || cfg!(windows) && is_special_on_windows(part))
}

/// A stream of another file, or a device.
fn is_special_on_windows(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_port = matches!(stem.as_bytes(), [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']);
    part.contains(':') || is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&FileName> for Text {
    fn from(name: &FileName) -> Self {
        Arc::clone(&name.0).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leaves_its_folder() {
        let long = "a".repeat(MAX_BYTES + 1);
        for name in
            ["", ".", "../x", "a/../../x", "/x", "a//b", "a/", "..\\x", "C:x", ".\u{200b}./x", "a\x1b[2J", &long]
        {
            assert!(FileName::new(name).is_err(), "{name:?}");
        }
    }

    #[test]
    fn every_way_of_typing_gives_one_name() {
        for typed in ["dal/tu\u{30b}z.txt", " ./dal/tűz.txt\t", "\".\\dal\\tűz.txt\""] {
            assert_eq!(FileName::typed(typed).unwrap().to_string(), "dal/tűz.txt");
        }
    }

    #[test]
    fn windows_devices_and_streams_are_known() {
        assert_eq!(["nul.txt", "COM1", "ab:c", "comb.txt"].map(is_special_on_windows), [true, true, true, false]);
    }
}
