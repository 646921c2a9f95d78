//! `liget forward`.

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use liget_nettools::forward::{Forwarder, Target, Timeouts};
use liget_server::CancellationToken;

use super::WrongUsage;
use super::server::{ServerFlags, announce};

/// Pass TCP connections on to another server
#[derive(Args)]
#[command(
    after_help = "A time-out of 0 is no limit. --lang and --rate do nothing here, as bytes pass unread.\n\nExample:\n  liget forward 8080 192.168.1.20 80"
)]
pub struct Forward {
    /// The port for clients; 0 picks a free one
    port: u16,
    /// The real server's name, or its IPv4 or IPv6 address
    #[arg(value_parser = host)]
    host: String,
    /// The real server's port
    #[arg(value_parser = value_parser!(u16).range(1..))]
    host_port: u16,
    /// How long to wait for the real server to accept
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    connect_timeout: Duration,
    /// How long both sides may be silent
    #[arg(long, value_name = "SECONDS", default_value = "3600", value_parser = seconds)]
    idle_timeout: Duration,
    /// How long one side may be silent after the other has ended or reset its stream
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    half_closed_timeout: Duration,
    /// Read and write all bytes, as on systems other than Linux
    #[arg(long)]
    no_splice: bool,
    #[command(flatten)]
    server: ServerFlags,
}

fn host(word: &str) -> Result<String, &'static str> {
    let host = word.trim_matches(['[', ']']);
    // An IPv6 address has at least two colons, so a single one comes before a port.
    let wrong = host.is_empty() || host.matches(':').count() == 1 || host.contains([' ', '/', ']']);
    if wrong { Err("give only a name or an IP address; the port follows after a space") } else { Ok(host.to_owned()) }
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let limit = word.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.ok_or("give a number of seconds, such as 30 or 0.5, or 0 for no limit")?;
    Ok(if limit.is_zero() { Duration::MAX } else { limit })
}

impl Forward {
    pub async fn run(self) -> Result<()> {
        let stop = self.server.settings()?.stop;
        // Waking a second thread for an event costs more than handling it.
        tokio::task::spawn_blocking(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let outcome = runtime.block_on(self.serve(stop));
            // A name may still be being looked up.
            runtime.shutdown_background();
            outcome
        })
        .await?
    }

    async fn serve(self, stop: CancellationToken) -> Result<()> {
        let target = Target::new(&self.host, self.host_port);
        let listener = self.server.listen(self.port, "PORT")?;
        if target.is_served_by(listener.address()) {
            return Err(WrongUsage(format!("{target} is the forwarder itself; change PORT or HOST_PORT")).into());
        }
        announce("forward", &listener);
        eprintln!("Forwarding {} to {target}", listener.address());
        tokio::spawn(warn_if_unknown(target.clone()));
        let timeouts =
            Timeouts { connect: self.connect_timeout, idle: self.idle_timeout, half_closed: self.half_closed_timeout };
        Forwarder::new(target, timeouts, !self.no_splice).serve(listener, stop).await;
        Ok(())
    }
}

/// A mistyped name should show at once. It is no error, as the name may appear later.
async fn warn_if_unknown(target: Target) {
    if let Err(error) = target.addresses().await {
        tracing::warn!("cannot look up {target}: {error}");
    }
}
