//! The operator's list of words that no name may have.

use std::collections::HashSet;

use liget_engine::{Document, ErrorCode, Name, Result, fold, text};

/// Each new name is compared with them all.
const MAX_ENTRIES: usize = 20_000;

#[derive(Debug, Default, PartialEq)]
pub struct RefusedNames(Vec<Entry>);

#[derive(Debug, PartialEq)]
struct Entry {
    letters: String,
    may_have_prefix: bool,
    may_have_suffix: bool,
}

impl RefusedNames {
    pub fn read(document: &Document) -> Result<Self> {
        let mut entries = Vec::new();
        for (number, line) in document.lines().filter(|(_, line)| !line.trim_start().starts_with('#')) {
            let typed = line.split([',', ';', '\t']).map(|it| it.trim().trim_matches('"').trim());
            for typed in typed.filter(|typed| !typed.is_empty()) {
                let letters = words_of(typed).concat();
                if letters.is_empty() || typed.trim_matches('*').contains('*') {
                    return Err(document.error_at(number, text!("bad-refused-name")));
                }
                entries.push(Entry {
                    letters,
                    may_have_prefix: typed.starts_with('*'),
                    may_have_suffix: typed.ends_with('*'),
                });
            }
            if entries.len() > MAX_ENTRIES {
                return Err(document.error(text!("too-many-refused-names", max = MAX_ENTRIES)));
            }
        }
        if entries.is_empty() { Err(document.error(text!("no-refused-names"))) } else { Ok(Self(entries)) }
    }

    pub(crate) fn require_allowed(&self, name: &Name) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let words = words_of(name.as_str());
        // Neighbours are also read as one word, which finds an entry of several words, and one that is spelt out.
        let runs = (0..words.len()).flat_map(|start| (start..words.len()).map(move |end| start..=end));
        let runs = HashSet::<String>::from_iter(runs.map(|run| words[run].concat()));
        let unpunctuated = name.as_str().split(' ').map(|word| words_of(word).concat());
        let wholes = Vec::from_iter(words.iter().cloned().chain(unpunctuated));
        let is_in_name = |entry: &Entry| runs.contains(&entry.letters) || wholes.iter().any(|it| entry.is_part_of(it));
        if self.0.iter().any(is_in_name) { Err(ErrorCode::Forbidden.because(text!("name-is-refused"))) } else { Ok(()) }
    }
}

impl Entry {
    fn is_part_of(&self, word: &str) -> bool {
        match (self.may_have_prefix, self.may_have_suffix) {
            (true, true) => word.contains(&self.letters),
            (true, false) => word.ends_with(&self.letters),
            (false, true) => word.starts_with(&self.letters),
            (false, false) => false,
        }
    }
}

/// Runs of letters, and runs of digits.
fn words_of(text: &str) -> Vec<String> {
    let chars = Vec::from_iter(fold(text).chars());
    let runs = chars.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<RefusedNames> {
        RefusedNames::read(&Document::decode("names.txt", bytes)?)
    }

    #[test]
    fn whole_words_are_refused_and_parts_only_with_a_star() {
        let list = read("admin\nigazgató úr\ntanár*\n*bot\n*csúnya*\n88".as_bytes()).unwrap();
        let is_allowed = |name| list.require_allowed(&Name::new(name).unwrap()).is_ok();
        let refused = ["Admin2", "a.d.m.i.n", "The ÁDMIN", "Igazgato Ur", "Tanárnő", "Robot", "xCsu.nyax", "Pisti88"];
        assert_eq!(refused.map(is_allowed), [false; 8]);
        assert_eq!(["Badminton", "Igazgató", "Mestertanár", "Botond", "Pisti1988", "★"].map(is_allowed), [true; 6]);
    }

    #[test]
    fn a_list_reads_the_same_however_it_is_saved() {
        let clean = read("admin\ntanár*\n".as_bytes()).unwrap();
        for saved in
            ["\u{feff}# Ours\r\n\r\n ADMIN \r\nTanár*", "admin, tanár*", "\"admin\";\n\"tanár*\";", "admin\ttanar*"]
        {
            assert_eq!(read(saved.as_bytes()).unwrap(), clean, "{saved}");
        }
        assert!(read(b"admin\nad*min").unwrap_err().to_string().starts_with("names.txt:2: "));
        assert!(read(b"*").is_err() && read(b"# none\n").is_err() && read(b"PK\x03\x04\0").is_err());
    }
}
