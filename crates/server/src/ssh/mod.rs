//! The hall over SSH.

use std::io;
use std::sync::Arc;

use crate::Listener;
use crate::hall::Hall;

pub(crate) struct SshServer;

impl SshServer {
    /// Makes the host key at the first start.
    pub(crate) async fn new(hall: &Arc<Hall>) -> io::Result<Self> {
        hall.store.keep_secret("ssh_host_key", crate::fresh_seed().0).await?;
        Ok(Self)
    }

    pub(crate) async fn serve(self, _listener: Listener) {}
}
