//! The list of files to share, and where its names are on the disk.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use liget_engine::{Document, Text, text};
use unicode_normalization::UnicodeNormalization;

use super::MAX_OFFERS;
use super::name::FileName;

pub struct List {
    pub document: Document,
    pub folder: PathBuf,
    pub names: BTreeMap<FileName, Listed>,
}

pub struct Listed {
    pub line: usize,
    /// It may hold what a name does not, such as a no-break space.
    pub spelling: String,
}

impl List {
    /// A bad line is skipped with a warning.
    pub fn read(document: Document, folder: PathBuf, mut warn: impl FnMut(Text)) -> Self {
        let (mut names, mut finder) = (BTreeMap::new(), Finder::new(&folder));
        for (number, line) in document.lines() {
            // Any odd line may be a real file name, so check the disk first.
            let is_literal = FileName::new(line).is_ok_and(|name| finder.path(&name, line).is_file());
            let spelling =
                if is_literal { Some(line.to_owned()) } else { tidy(line).map(|it| FileName::spelling(&it)) };
            let Some(spelling) = spelling else { continue };
            match FileName::new(&spelling) {
                Ok(_) if names.len() >= MAX_OFFERS => {
                    warn(document.error_at(number, text!("list-too-long", max = MAX_OFFERS)).why);
                    break;
                }
                Ok(name) => _ = names.entry(name).or_insert(Listed { line: number, spelling }),
                Err(why) => warn(document.error_at(number, why).why),
            }
        }
        Self { document, folder, names }
    }
}

/// A line without the empty cells and the quoting of a spreadsheet. `None` for a blank or a comment.
fn tidy(line: &str) -> Option<String> {
    let cell = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'));
    let quoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let name = quoted.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""));
    (!name.is_empty() && !cell.starts_with('#')).then_some(name)
}

/// Finds files however their accents are composed on the disk. Nothing else may differ, or a file that was never listed
/// could be served. It reads each folder at most once.
pub struct Finder<'a> {
    root: &'a Path,
    /// For each folder, its entries by their composed names.
    folders: HashMap<PathBuf, HashMap<String, PathBuf>>,
}

impl<'a> Finder<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self { root, folders: HashMap::new() }
    }

    /// Where the file is, or would be.
    pub fn path(&mut self, name: &FileName, spelling: &str) -> PathBuf {
        let as_spelt = self.follow(spelling);
        if as_spelt.exists() { as_spelt } else { self.follow(&name.to_string()) }
    }

    fn follow(&mut self, path: &str) -> PathBuf {
        path.split('/').fold(self.root.to_owned(), |folder, part| {
            let exact = folder.join(part);
            if exact.exists() {
                return exact;
            }
            let entries = self.folders.entry(folder).or_insert_with_key(|folder| {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                entries.map(|entry| (entry.file_name().to_string_lossy().nfc().collect(), entry.path())).collect()
            });
            entries.get(&part.nfc().collect::<String>()).cloned().unwrap_or(exact)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_composition_of_accents_may_differ_on_the_disk() {
        for (listed, on_disk, is_found) in [
            ("tűz", "tu\u{30b}z", true),
            ("tu\u{30b}z", "tűz", true),
            ("tu\u{30b}zé", "tűze\u{301}", true),
            ("10\u{202f}AM", "10\u{202f}AM", true),
            ("a b", "a\u{a0}b", false),
            ("ab", "a\u{200b}b", false),
        ] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(on_disk), "").unwrap();
            let list = List::read(Document::decode("l", listed.as_bytes()).unwrap(), folder.path().to_owned(), drop);
            let (name, Listed { spelling, .. }) = list.names.first_key_value().unwrap();
            assert_eq!(Finder::new(folder.path()).path(name, spelling).exists(), is_found, "{listed:?}");
        }
    }

    #[test]
    fn lists_are_read_as_people_save_them() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("#1;"), "").unwrap();
        let text = "\u{feff}# zene\r\n\r\n a.txt \r\n\"b, c.txt\";;\r\n;;\r\n.\\d\\e\r\n#1;\r\na.txt\r\n../x\r\n";
        let (document, mut warnings) = (Document::decode("l.txt", text.as_bytes()).unwrap(), Vec::new());
        let list = List::read(document, folder.path().to_owned(), |why| warnings.push(why.to_string()));
        assert_eq!(Vec::from_iter(list.names.keys().map(FileName::to_string)), ["#1;", "a.txt", "b, c.txt", "d/e"]);
        assert!(matches!(&warnings[..], [only] if only.starts_with("l.txt:9: ")), "{warnings:?}");
    }
}
