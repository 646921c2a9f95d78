//! Which of this machine's files a sandboxed program may read.

use std::env;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use super::CommandLine;

pub(super) const SEARCH_PATH: &str = "/usr/local/bin:/usr/bin:/bin";
const SYSTEM: [&str; 7] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc"];

pub(super) struct Mounts {
    /// The league, or else the working folder. No program sees it whole.
    private: PathBuf,
    /// The user's own `PATH`, which has any activated virtual environment.
    searched: Vec<PathBuf>,
}

fn is_system(path: &Path) -> bool {
    SYSTEM.iter().any(|system| path.starts_with(system))
}

/// The folder above the `bin` that holds a program.
fn root_of(program: &Path) -> Option<PathBuf> {
    let folder = program.parent()?.canonicalize().ok().filter(|folder| folder.ends_with("bin"))?;
    folder.parent().map(Path::to_owned)
}

impl Mounts {
    pub fn new(private: &Path) -> Result<Self> {
        let private = private.canonicalize()?;
        ensure!(
            !is_system(&private),
            "every program may read {}, so nothing was run; work elsewhere",
            private.display()
        );
        let searched =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).flat_map(|it| it.canonicalize()).collect();
        Ok(Self { private, searched })
    }

    /// Whether the user runs programs from this installation, perhaps through a version manager's shims.
    fn is_chosen(&self, root: &Path) -> bool {
        let leads_there = |folder: &PathBuf| {
            *folder == root.join("bin")
                || folder.ends_with("shims") && folder.parent().is_some_and(|it| root.starts_with(it))
        };
        self.searched.iter().any(leads_there)
            && !root.starts_with(&self.private)
            && env::home_dir().is_none_or(|it| it != root)
    }

    /// Each is found at its own path. Fails where the command could not start, or would open others' files.
    pub fn readable_by(&self, line: &CommandLine) -> io::Result<Vec<PathBuf>> {
        let program = find_program(line)?;
        // An entry's command is its author's, so it opens only what the user has chosen to run from.
        let root = root_of(&program).filter(|root| line.folder.is_none() || self.is_chosen(root));
        // A virtual environment's Python is a link into another installation.
        let base = root.as_ref().and_then(|_| root_of(&program.canonicalize().ok()?));
        let parts =
            root.into_iter().chain(base).flat_map(|root| ["bin", "lib", "pyvenv.cfg"].map(|part| root.join(part)));
        let mut own = Vec::from_iter(parts.filter(|path| path.exists()));
        for word in line.words.iter().filter(|_| line.folder.is_none()) {
            let named = path::absolute(word.rsplit('=').next().unwrap_or(word)).ok();
            own.extend(named.filter(|path| path.exists() && !own.iter().any(|known| path.starts_with(known))));
        }
        own.retain(|path| !is_system(path));
        own.iter().try_for_each(|path| self.require_own(path))?;
        Ok(SYSTEM.map(PathBuf::from).into_iter().filter(|path| path.exists()).chain(own).collect())
    }

    fn require_own(&self, path: &Path) -> io::Result<()> {
        let (target, name) = (path.canonicalize()?, path.display());
        if self.private.starts_with(&target) {
            return Err(io::Error::other(format!("{name} holds the others' files too; name its own folder")));
        }
        if path.starts_with(&self.private) && path.is_symlink() {
            return Err(io::Error::other(format!("{name} is a link, which could lead anywhere")));
        }
        Ok(())
    }
}

fn find_program(line: &CommandLine) -> io::Result<PathBuf> {
    let (word, folder) = (&line.words[0], line.working_folder()?);
    let folders = if word.contains('/') { vec![folder] } else { env::split_paths(SEARCH_PATH).collect() };
    let can_run = |path: &PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0);
    let found = folders.into_iter().map(|folder| folder.join(word)).find(can_run);
    found.ok_or_else(|| io::Error::other("the sandbox has no such program, or it is not executable"))
}
