//! The list of files to share, and where its names are on the disk.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use liget_engine::{Document, Text, harmless, text};

use super::MAX_OFFERS;
use super::name::FileName;

pub struct List {
    pub document: Document,
    pub folder: PathBuf,
    /// Each with its line.
    pub names: BTreeMap<FileName, usize>,
}

impl List {
    /// A bad line costs a warning, and nothing else.
    pub fn read(document: Document, folder: PathBuf, mut warn: impl FnMut(Text)) -> Self {
        let (mut names, mut finder) = (BTreeMap::new(), Finder::new(&folder));
        for (number, line) in document.lines() {
            // Any odd line may be a real name, so the disk has the first word.
            let literal = FileName::new(line).ok().filter(|name| finder.path(name).is_file());
            match literal.map(Ok).or_else(|| tidy(line).map(|name| FileName::typed(&name))) {
                Some(Ok(_)) if names.len() >= MAX_OFFERS => {
                    warn(document.error_at(number, text!("list-too-long", max = MAX_OFFERS)).why);
                    break;
                }
                Some(Ok(name)) => _ = names.entry(name).or_insert(number),
                Some(Err(why)) => warn(document.error_at(number, why).why),
                None => {}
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

/// Finds files whose accents are decomposed on the disk. It reads each folder at most once.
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
    pub fn path(&mut self, name: &FileName) -> PathBuf {
        let (folders, file) = name.split();
        folders.chain([file]).fold(self.root.to_owned(), |folder, part| {
            let exact = folder.join(part);
            if exact.exists() {
                return exact;
            }
            let entries = self.folders.entry(folder).or_insert_with_key(|folder| {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                entries.map(|entry| (harmless(&entry.file_name().to_string_lossy()), entry.path())).collect()
            });
            entries.get(part).cloned().unwrap_or(exact)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
