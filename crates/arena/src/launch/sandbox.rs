//! A program's own files and network, made by bubblewrap. Its first process is liget again, as [`inside`].

use std::collections::BTreeSet;
use std::env;
use std::io::{self, IoSliceMut};
use std::mem::MaybeUninit;
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use liget_engine::harmless;
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};

pub(super) use super::caps::Watchdog;
pub use super::inside::run_inside_sandbox;
use super::mounts::{Mounts, SEARCH_PATH};
use super::{CommandLine, caps, inside};

const OWN_PROGRAM: &str = "/run/liget";
const NOBODY: &str = "65534";

/// Having one shows that this machine can make them.
pub struct Sandbox {
    own_program: PathBuf,
    mounts: Mounts,
}

impl Sandbox {
    /// `private` holds the programs' folders, of which each sees only its own.
    pub fn new(private: &Path) -> Result<Self> {
        let sandbox = Self { own_program: env::current_exe()?, mounts: Mounts::new(private)? };
        let mut probe = sandbox.player(&CommandLine { words: vec!["true".to_owned()], folder: None })?;
        let refusal = "there is no sandbox to be had here, so nothing was run";
        let tried = probe.stdin(Stdio::null()).output().with_context(|| format!("{refusal}: install bubblewrap"))?;
        let complaint = harmless(String::from_utf8_lossy(&tried.stderr).trim());
        ensure!(tried.status.success(), "{refusal}; it needs bubblewrap 0.8 and user namespaces: {complaint}");
        ensure!(Watchdog::can_see(), "{refusal}: this kernel does not list a process's children");
        Ok(sandbox)
    }

    pub(super) fn player(&self, line: &CommandLine) -> io::Result<Command> {
        self.command(line, &[])
    }

    pub(super) fn server(&self, line: &CommandLine) -> io::Result<(Command, Network)> {
        let (mut command, (ours, theirs)) = (self.command(line, &["--server"])?, UnixStream::pair()?);
        command.stdin(OwnedFd::from(theirs));
        Ok((command, Network { link: ours, sockets: None }))
    }

    fn command(&self, line: &CommandLine, flags: &[&str]) -> io::Result<Command> {
        let (mounts, home) = (self.mounts(line)?, line.working_folder()?);
        let mut command = Command::new("bwrap");
        command.env_clear().envs([("PATH", SEARCH_PATH), ("HOME", "/tmp"), ("LANG", "C.UTF-8")]);
        // Or numpy and Java would size themselves for the whole machine.
        let java = format!("-XX:MaxRAM={} -XX:ActiveProcessorCount=1", caps::MAX_MEMORY_BYTES);
        command.envs([("OMP_NUM_THREADS", "1"), ("JAVA_TOOL_OPTIONS", &java)]);
        // The first process is liget, which caps its own data. The gigabyte that its allocator sets aside must not count.
        command.env("MIMALLOC_ARENA_EAGER_COMMIT", "0");
        let is_root = rustix::process::geteuid().is_root();
        if is_root {
            // The kernel holds root to no limit on processes. So root only gathers the paths, for `nobody` to go on.
            command.args("--die-with-parent --unshare-pid --bind /proc /proc --dev /dev --dir /tmp".split(' '));
            // Folders that bubblewrap makes unasked are closed to others.
            let folders = BTreeSet::from_iter(mounts.iter().flat_map(|(_, place)| place.ancestors().skip(1)));
            folders.into_iter().for_each(|folder| _ = command.args(["--perms", "755", "--dir"]).arg(folder));
            mounts.iter().for_each(|(source, place)| _ = command.arg("--ro-bind").args([source, place]));
            command.args(["setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "bwrap"]);
        }
        command.args("--unshare-all --unshare-user --disable-userns --new-session --die-with-parent".split(' '));
        command.args(["--proc", "/proc", "--dev", "/dev"]);
        for scratch in [Path::new("/tmp"), Path::new("/dev/shm"), &home].into_iter().filter(|it| it.parent().is_some())
        {
            command.args(["--size", &caps::MAX_FOLDER_BYTES.to_string(), "--tmpfs"]).arg(scratch);
        }
        for (source, place) in &mounts {
            command.arg("--ro-bind").args([if is_root { place } else { source }, place]);
        }
        command.args(["--remount-ro", "/dev", "--remount-ro", "/", "--chdir"]).arg(home);
        command.args([OWN_PROGRAM, "sandboxed"]).args(flags).arg("--").args(&line.words);
        Ok(command)
    }

    /// Each path, and where the program finds it.
    fn mounts(&self, line: &CommandLine) -> io::Result<Vec<(PathBuf, PathBuf)>> {
        let entry = line.folder.clone().map(|folder| (folder, inside::ENTRY.into()));
        let placed = [(self.own_program.clone(), OWN_PROGRAM.into())].into_iter().chain(entry);
        Ok(self.mounts.readable_by(line)?.into_iter().map(|path| (path.clone(), path)).chain(placed).collect())
    }
}

/// The way into a sandbox's network: a socket stays in the one where it was made, whoever then connects it.
pub(crate) struct Network {
    link: UnixStream,
    /// `None` until they have come.
    sockets: Option<Vec<OwnedFd>>,
}

impl Network {
    /// Never waits. It may be tried again.
    pub fn connect(&mut self, port: u16) -> io::Result<TcpStream> {
        let sockets = match &mut self.sockets {
            Some(sockets) => sockets,
            None => self.sockets.insert(receive_sockets(&self.link)?),
        };
        let socket = sockets.pop().ok_or(io::ErrorKind::NotConnected)?;
        // Its port is chosen already, so that it cannot connect to itself.
        match rustix::net::connect(&socket, &SocketAddr::from((Ipv4Addr::LOCALHOST, port))) {
            Ok(()) => Ok(socket.into()),
            Err(error) => {
                sockets.push(socket);
                Err(error.into())
            }
        }
    }
}

fn receive_sockets(link: &UnixStream) -> io::Result<Vec<OwnedFd>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(inside::CLIENT_PORTS.len()))];
    let (mut control, flags) = (RecvAncillaryBuffer::new(&mut space), RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC);
    rustix::net::recvmsg(link, &mut [IoSliceMut::new(&mut [0])], &mut control, flags)?;
    let Some(RecvAncillaryMessage::ScmRights(sockets)) = control.drain().next() else { return Ok(Vec::new()) };
    Ok(sockets.collect())
}
