//! A folder with a subfolder for each entry.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use liget_engine::table::Plan;
use liget_engine::{Document, harmless};
use walkdir::WalkDir;

use crate::{Entrant, html};

const MAX_ENTRIES: usize = 500;
const MAX_ENTRY_FILES: usize = 50_000;
const MAX_ENTRY_BYTES: u64 = 1 << 30;
const MAX_COMMAND_BYTES: u64 = 16 << 10;

pub struct League {
    /// By name.
    pub entries: Vec<Entrant>,
    /// The names of its files, such as an archive that nobody has unpacked.
    pub loose_files: Vec<String>,
}

impl League {
    /// `outputs` are what the arena itself writes, which may be in the folder too.
    pub fn read(folder: &Path, plan: &Plan, outputs: &[&Path]) -> Result<Self> {
        let listed = fs::read_dir(folder).and_then(|found| found.map(|it| Ok(it?.path())).collect());
        let mut paths: Vec<PathBuf> = listed.with_context(|| format!("cannot read the league {}", folder.display()))?;
        let outputs = Vec::from_iter(outputs.iter().filter_map(|path| path.canonicalize().ok()));
        let is_output = |path: &Path| path.canonicalize().is_ok_and(|path| outputs.contains(&path));
        let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".") || is_litter(name);
        paths.retain(|path| !is_output(path) && !html::has_pages(path) && !path.file_name().is_some_and(is_hidden));
        paths.sort();
        let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        ensure!(!folders.is_empty(), "{} has no subfolders; give each entry one", folder.display());
        ensure!(folders.len() <= MAX_ENTRIES, "a league has at most {MAX_ENTRIES} entries");
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let entry = |path: &PathBuf| {
            let folder = path.canonicalize()?;
            let (hash, command) = match hash(&folder) {
                Ok(hash) => (hash, read_command(&folder)),
                Err(why) => (String::new(), Err(why.context("its folder cannot be read"))),
            };
            Ok(Entrant::entry(name(path), hash, &folder, command, plan))
        };
        let loose_files = files.iter().map(|path| harmless(&name(path))).collect();
        Ok(Self { entries: folders.iter().map(entry).collect::<Result<_>>()?, loose_files })
    }
}

/// What tools leave behind.
fn is_litter(name: &OsStr) -> bool {
    [".git", ".DS_Store", "__pycache__", "__MACOSX"].iter().any(|litter| name == *litter)
}

/// All that makes an entry, by name.
pub(crate) fn files_of(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> {
    WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(|it| !is_litter(it.file_name()))
}

/// Of its files' names and contents, and whether they may be run. A link counts by where it points.
fn hash(folder: &Path) -> Result<String> {
    let (mut hasher, mut size) = (blake3::Hasher::new(), 0);
    for (count, found) in files_of(folder).enumerate() {
        let (found, mut content) = (found?, blake3::Hasher::new());
        let (path, metadata) = (found.path().strip_prefix(folder)?, found.metadata()?);
        size += metadata.len();
        ensure!(count < MAX_ENTRY_FILES && size <= MAX_ENTRY_BYTES, "it has over {MAX_ENTRY_FILES} files or 1 GiB");
        if metadata.is_symlink() {
            content.update(fs::read_link(found.path())?.as_os_str().as_encoded_bytes());
        } else if metadata.is_file() {
            let read = File::open(found.path()).and_then(|file| content.update_reader(file).map(drop));
            read.with_context(|| path.display().to_string())?;
            #[cfg(unix)]
            content.update(&[u8::from(std::os::unix::fs::MetadataExt::mode(&metadata) & 0o100 != 0)]);
        }
        hasher.update(path.as_os_str().as_encoded_bytes()).update(b"\0").update(content.finalize().as_bytes());
    }
    Ok(hasher.finalize().to_hex()[..32].to_owned())
}

/// Windows adds `.txt` unasked, and ignores case.
fn read_command(folder: &Path) -> Result<String> {
    let is_command = |found: &fs::DirEntry| {
        ["command", "command.txt"].iter().any(|name| found.file_name().eq_ignore_ascii_case(name))
            && found.file_type().is_ok_and(|kind| kind.is_file())
    };
    let path = match &Vec::from_iter(fs::read_dir(folder)?.flatten().filter(is_command))[..] {
        [found] => found.path(),
        [] => bail!("its folder has no file named \"command\" at its top"),
        _ => bail!("its folder has more than one command file"),
    };
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_COMMAND_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_COMMAND_BYTES, "its command file is over {MAX_COMMAND_BYTES} bytes");
    let document = Document::decode_verbatim("command", &bytes)?;
    let lines = document.text().lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    match Vec::from_iter(lines)[..] {
        [line] => Ok(line.to_owned()),
        ref lines => bail!("its command file has {} lines, and must have one", lines.len()),
    }
}
