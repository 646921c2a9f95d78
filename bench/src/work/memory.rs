//! What seated players cost while nobody moves.

use anyhow::Result;
use tokio::time::sleep;

use super::{Pace, WARM_UP};
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::table::Contender;

const CONNECTIONS: usize = 5000;

pub async fn measure(pace: Pace, report: &mut Report) -> Result<()> {
    for (contender, most_kib) in [(Contender::HallOverTcp, 6.0), (Contender::HallToBrowser, 13.0)] {
        let (server, name) = (contender.start()?, contender.name());
        sleep(WARM_UP).await;
        let empty = server.resident_kib()?;
        if contender == Contender::HallOverTcp {
            report.judge("MiB of an empty hall", empty / 1024.0, AtMost(20.0));
        }
        let _tables = contender.open_tables(&server, CONNECTIONS / 2).await?;
        sleep(WARM_UP).await;
        let (cpu_time, idle_time) = (server.process.cpu_time()?, pace.sample * pace.rounds.into());
        sleep(idle_time).await;
        let busy = (server.process.cpu_time()? - cpu_time).div_duration_f64(idle_time);
        let each = (server.resident_kib()? - empty) / CONNECTIONS as f64;
        report.judge(&format!("KiB a seated connection, {name}"), each, AtMost(most_kib));
        report.judge(&format!("% of a core for 5,000 idle connections, {name}"), busy * 100.0, AtMost(1.0));
    }
    Ok(())
}
