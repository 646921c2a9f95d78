//! What stands in for the kernel where there is no netlink.

use std::io;

use liget_engine::Result;

use super::command::{Change, Query};

pub enum Kernel {}

impl Kernel {
    pub fn open() -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "`liget netadmin` is Linux-only"))
    }

    pub(super) fn show(&mut self, _: &Query) -> Result<Vec<String>> {
        match *self {}
    }

    pub(super) fn apply(&mut self, _: &Change) -> Result<()> {
        match *self {}
    }
}
