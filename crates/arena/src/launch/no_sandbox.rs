//! What stands for the sandbox on systems that have none. None of it can be made.

use std::io;
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command};

use anyhow::{Result, bail};

use super::CommandLine;

pub enum Sandbox {}

pub(crate) enum Network {}

pub(super) struct Watchdog;

impl Sandbox {
    pub fn new(_private: &Path) -> Result<Self> {
        bail!("--sandbox needs Linux, so nothing was run")
    }

    pub(super) fn player(&self, _: &CommandLine) -> io::Result<Command> {
        match *self {}
    }

    pub(super) fn server(&self, _: &CommandLine) -> io::Result<(Command, Network)> {
        match *self {}
    }
}

impl Network {
    pub fn connect(&mut self, _port: u16) -> io::Result<TcpStream> {
        match *self {}
    }
}

impl Watchdog {
    pub fn start(_: &Child) -> Self {
        Self
    }

    pub fn stop(self) -> Option<String> {
        None
    }
}

pub fn run_inside_sandbox(_is_server: bool, _words: &[String]) -> Result<()> {
    Sandbox::new(Path::new("")).map(drop)
}
