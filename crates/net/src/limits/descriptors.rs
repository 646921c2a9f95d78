//! The system's limit on open files, which often starts as low as 1,024.

/// Raises the limit if need be, and returns how many of the wanted connections fit under it.
#[cfg(unix)]
pub(super) fn make_room_for(connections: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    /// For the database, the listeners and those who are being refused.
    const RESERVE: u64 = 100;
    /// macOS may refuse more, whatever its hard limit says.
    const ALWAYS_GRANTED: u64 = 10_240;

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let Some(current) = current else { return connections };
    let wanted = (connections as u64).saturating_add(RESERVE).min(maximum.unwrap_or(u64::MAX));
    let is_granted = |limit: &u64| setrlimit(Resource::Nofile, Rlimit { current: Some(*limit), maximum }).is_ok();
    let mut raises = [wanted, wanted.min(ALWAYS_GRANTED)].into_iter().filter(|limit| *limit > current);
    let limit = raises.find(is_granted).unwrap_or(current);
    connections.min(usize::try_from(limit.saturating_sub(RESERVE).max(limit / 2)).unwrap_or(usize::MAX))
}

#[cfg(not(unix))]
pub(super) fn make_room_for(connections: usize) -> usize {
    connections
}
