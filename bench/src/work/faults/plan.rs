//! Which faults come, and when. The seed alone decides.

use std::time::Duration;

use liget_engine::Chance;
use rustix::process::Signal;

use super::NODES;
use super::network::Peer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Kill,
    Terminate,
    ShortFreeze,
    LongFreeze,
    ShortCut,
    LongCut,
    LongCutFromNats,
    LongCutFromPostgres,
    RestartPostgres,
    CrashPostgres,
    RestartNats,
}

/// Each with its name, and its weights alone and in a burst. Few outlast a lease, or a run would take hours.
pub const KINDS: [(Kind, &str, [usize; 2]); 11] = [
    (Kind::Kill, "a node is killed", [25, 48]),
    (Kind::Terminate, "a node gets SIGTERM", [25, 40]),
    (Kind::ShortFreeze, "a node is frozen for under 6 s", [5, 36]),
    (Kind::LongFreeze, "a node is frozen for over 6 s", [6, 1]),
    (Kind::ShortCut, "a node is cut off from all, NATS or PostgreSQL for under 6 s", [6, 48]),
    (Kind::LongCut, "a node is cut off from all for over 6 s", [6, 1]),
    (Kind::LongCutFromNats, "a node is cut off from NATS for over 6 s", [6, 1]),
    (Kind::LongCutFromPostgres, "a node is cut off from PostgreSQL for over 6 s", [6, 1]),
    (Kind::RestartPostgres, "PostgreSQL is restarted", [5, 7]),
    (Kind::CrashPostgres, "PostgreSQL gets SIGKILL or SIGQUIT", [5, 7]),
    (Kind::RestartNats, "NATS is stopped or killed", [5, 10]),
];

#[derive(Clone, Copy, Debug)]
pub enum Harm {
    Stop(usize, Signal),
    Freeze(usize),
    Cut(usize, &'static [Peer]),
    StopPostgres(Signal),
    StopNats(Signal),
}

impl Harm {
    pub fn node(self) -> Option<usize> {
        match self {
            Self::Stop(node, _) | Self::Freeze(node) | Self::Cut(node, _) => Some(node),
            Self::StopPostgres(_) | Self::StopNats(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub kind: Kind,
    pub harm: Harm,
    /// From the start of its round.
    pub after: Duration,
    pub lasts: Duration,
}

impl Kind {
    pub fn outlasts_a_lease(self) -> bool {
        matches!(self, Self::LongFreeze | Self::LongCut | Self::LongCutFromNats | Self::LongCutFromPostgres)
    }

    fn pick(is_in_burst: bool, chance: &mut Chance) -> Self {
        let lots = KINDS.iter().flat_map(|(kind, _, weights)| vec![*kind; weights[usize::from(is_in_burst)]]);
        one_of(&Vec::from_iter(lots), chance)
    }

    fn fault(self, after: Duration, chance: &mut Chance) -> Fault {
        const CUTS: [&[Peer]; 3] = [&Peer::ALL, &[Peer::Nats], &[Peer::Postgres]];
        let node = chance.below(NODES);
        let harm = match self {
            Self::Kill => Harm::Stop(node, Signal::KILL),
            Self::Terminate => Harm::Stop(node, Signal::TERM),
            Self::ShortFreeze | Self::LongFreeze => Harm::Freeze(node),
            Self::ShortCut => Harm::Cut(node, one_of(&CUTS, chance)),
            Self::LongCut => Harm::Cut(node, &Peer::ALL),
            Self::LongCutFromNats => Harm::Cut(node, &[Peer::Nats]),
            Self::LongCutFromPostgres => Harm::Cut(node, &[Peer::Postgres]),
            Self::RestartPostgres => Harm::StopPostgres(Signal::INT),
            Self::CrashPostgres => Harm::StopPostgres(one_of(&[Signal::KILL, Signal::QUIT], chance)),
            Self::RestartNats => Harm::StopNats(one_of(&[Signal::KILL, Signal::INT], chance)),
        };
        let (least, most) = match self {
            _ if self.outlasts_a_lease() => (7000, 8000),
            // Some end just as the lease does.
            Self::ShortFreeze | Self::ShortCut if chance.percent(5) => (3000, 6000),
            Self::ShortFreeze | Self::ShortCut => (50, 1500),
            _ => (0, 600),
        };
        Fault { kind: self, harm, after, lasts: between(least, most, chance) }
    }
}

/// The hall recovers after each round. A round is one fault alone, or a burst of them that overlap.
pub fn rounds(count: usize, chance: &mut Chance) -> Vec<Vec<Fault>> {
    let mut each_kind = KINDS.map(|(kind, ..)| kind);
    chance.shuffle(&mut each_kind);
    let mut rounds = Vec::from_iter(each_kind.iter().take(count).map(|kind| vec![kind.fault(Duration::ZERO, chance)]));
    let mut left = count - rounds.len();
    while left > 0 {
        // A burst comes first, so that even a short run has one.
        let is_burst = rounds.len() == KINDS.len() || chance.percent(45);
        let size = if is_burst { left.min(10 + chance.below(15)) } else { 1 };
        let mut after = Duration::ZERO;
        rounds.push(Vec::from_iter((0..size).map(|_| {
            let fault = Kind::pick(is_burst, chance).fault(after, chance);
            after += between(0, 1100, chance);
            fault
        })));
        left -= size;
    }
    rounds
}

/// In milliseconds.
pub fn between(least: usize, most: usize, chance: &mut Chance) -> Duration {
    Duration::from_millis((least + chance.below(most - least)) as u64)
}

pub fn one_of<T: Copy>(items: &[T], chance: &mut Chance) -> T {
    items[chance.below(items.len())]
}

#[cfg(test)]
mod tests {
    use liget_engine::Seed;

    use super::*;

    #[test]
    fn a_plan_has_its_count_and_begins_with_each_kind_alone() {
        for count in [KINDS.len(), 12, 1000] {
            let rounds = rounds(count, &mut Chance::new(Seed::from_number(1)));
            assert_eq!(rounds.iter().map(Vec::len).sum::<usize>(), count);
            for (kind, ..) in KINDS {
                assert!(rounds[..KINDS.len()].iter().any(|round| matches!(round[..], [it] if it.kind == kind)));
            }
        }
    }
}
