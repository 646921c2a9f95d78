//! `liget sandboxed`: the first process in a sandbox, which sets it up and then becomes the program.

use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{fs, os};

use anyhow::{Context, Result};
use rustix::net::{AddressFamily, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketFlags, SocketType};

use super::caps;
use crate::league;

/// Where a league entry's folder can be read.
pub(super) const ENTRY: &str = "/run/entry";
/// Below any port that a server is given.
pub(super) const CLIENT_PORTS: [u16; 2] = [1024, 1025];

/// Returns only if it fails.
pub fn run_inside_sandbox(is_server: bool, words: &[String]) -> Result<()> {
    let (program, arguments) = words.split_first().context("give a command")?;
    if Path::new(ENTRY).is_dir() {
        let most = caps::MAX_FOLDER_BYTES >> 20;
        copy_entry().with_context(|| format!("cannot copy its folder into the sandbox, which takes {most} MiB"))?;
    }
    if is_server {
        send_sockets()?;
    }
    caps::limit_this_process()?;
    Err(Command::new(program).args(arguments).exec())
        .with_context(|| format!("cannot start {program:?} in the sandbox"))
}

fn copy_entry() -> Result<()> {
    for found in league::files_of(Path::new(ENTRY)) {
        let found = found?;
        let (source, copy) = (found.path(), found.path().strip_prefix(ENTRY)?);
        let copied = match found.file_type() {
            kind if kind.is_dir() => fs::create_dir(copy),
            kind if kind.is_symlink() => os::unix::fs::symlink(fs::read_link(source)?, copy),
            kind if kind.is_file() => fs::copy(source, copy).map(drop),
            _ => Ok(()),
        };
        copied.with_context(|| copy.display().to_string())?;
    }
    Ok(())
}

fn send_sockets() -> io::Result<()> {
    let open = |port| -> io::Result<OwnedFd> {
        let socket = rustix::net::socket_with(AddressFamily::INET, SocketType::STREAM, SocketFlags::CLOEXEC, None)?;
        rustix::net::bind(&socket, &SocketAddr::from((Ipv4Addr::LOCALHOST, port)))?;
        Ok(socket)
    };
    let sockets = CLIENT_PORTS.into_iter().map(open).collect::<io::Result<Vec<_>>>()?;
    let lent = Vec::from_iter(sockets.iter().map(AsFd::as_fd));
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(CLIENT_PORTS.len()))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&lent));
    rustix::net::sendmsg(io::stdin(), &[IoSlice::new(&[0])], &mut control, SendFlags::empty())?;
    Ok(())
}
