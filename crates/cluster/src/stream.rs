//! Frames in order and once each, over packets that may be lost, repeated or swapped, and whose size is limited.
//!
//! Each way is a stream of bytes. A packet says where its bytes belong, and how many its sender has received. What is
//! not confirmed in time is sent again from the first missing byte.

use bytes::{Buf, BufMut, Bytes, BytesMut};

/// Beyond it, no more is sent until some is confirmed.
const WINDOW: usize = 2 << 20;
/// In ticks without progress.
const RESEND_EVERY: u32 = 5;
const LENGTH_BYTES: usize = size_of::<u32>();

pub(crate) struct Packet {
    /// How much of the other way has arrived.
    pub received: u64,
    pub offset: u64,
    pub bytes: Bytes,
}

#[derive(Default)]
pub(crate) struct Stream {
    unconfirmed: BytesMut,
    /// Where that begins.
    confirmed: u64,
    /// How much of it is under way.
    sent: usize,
    stalled_ticks: u32,
    /// The start of a frame.
    unread: BytesMut,
    received: u64,
    /// Bytes that have come since the last packet out, repeated ones too.
    unanswered: usize,
    is_answer_due: bool,
}

impl Stream {
    pub fn push(&mut self, write: impl FnOnce(&mut BytesMut)) {
        let start = self.unconfirmed.len();
        self.unconfirmed.put_u32(0);
        write(&mut self.unconfirmed);
        let length = (self.unconfirmed.len() - start - LENGTH_BYTES) as u32;
        self.unconfirmed[start..][..LENGTH_BYTES].copy_from_slice(&length.to_be_bytes());
    }

    /// The bytes that it holds, both ways.
    pub fn backlog(&self) -> usize {
        self.unconfirmed.len() + self.unread.len()
    }

    pub fn is_all_confirmed(&self) -> bool {
        self.unconfirmed.is_empty()
    }

    pub fn has_packet(&self) -> bool {
        self.sent < self.unconfirmed.len().min(WINDOW) || self.is_answer_due
    }

    pub fn next_packet(&mut self, max_bytes: usize) -> Option<Packet> {
        self.has_packet().then(|| {
            let (start, end) = (self.sent, self.unconfirmed.len().min(WINDOW).min(self.sent + max_bytes));
            (self.sent, self.unanswered, self.is_answer_due) = (end, 0, false);
            let bytes = Bytes::copy_from_slice(&self.unconfirmed[start..end]);
            Packet { received: self.received, offset: self.confirmed + start as u64, bytes }
        })
    }

    /// Returns for how many ticks it has waited in vain.
    pub fn on_tick(&mut self) -> u32 {
        self.is_answer_due |= self.unanswered > 0;
        self.stalled_ticks = if self.unconfirmed.is_empty() { 0 } else { self.stalled_ticks + 1 };
        if self.stalled_ticks.is_multiple_of(RESEND_EVERY) {
            self.sent = 0;
        }
        self.stalled_ticks
    }

    /// Returns the frames that are now whole, for [`frames`].
    pub fn on_packet(&mut self, Packet { received, offset, bytes }: Packet) -> BytesMut {
        let progress = received.saturating_sub(self.confirmed).min(self.unconfirmed.len() as u64) as usize;
        if progress > 0 {
            self.unconfirmed.advance(progress);
            self.confirmed += progress as u64;
            (self.sent, self.stalled_ticks) = (self.sent.saturating_sub(progress), 0);
        }
        self.unanswered = self.unanswered.saturating_add(bytes.len());
        self.is_answer_due |= self.unanswered > WINDOW / 4;
        let known = self.received.checked_sub(offset).and_then(|known| usize::try_from(known).ok());
        let new = known.and_then(|known| bytes.get(known..)).unwrap_or_default();
        self.unread.extend_from_slice(new);
        self.received += new.len() as u64;
        let whole = frames(&self.unread).map(|frame| LENGTH_BYTES + frame.len()).sum();
        self.unread.split_to(whole)
    }
}

/// The whole frames that the bytes begin with.
pub(crate) fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let frame;
        (frame, bytes) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        Some(frame)
    })
}

#[cfg(test)]
mod tests {
    use liget_engine::{Chance, Seed};

    use super::*;

    #[test]
    fn frames_arrive_once_and_in_order_though_packets_are_lost_repeated_and_swapped() {
        for seed in 0..50 {
            let mut chance = Chance::new(Seed::from_number(seed));
            let (mut ends, mut wires) = (<[Stream; 2]>::default(), <[Vec<Packet>; 2]>::default());
            let (mut sent, mut arrived) = (<[Vec<Vec<u8>>; 2]>::default(), <[Vec<Vec<u8>>; 2]>::default());
            for step in 0..2000 {
                let (end, is_faulty) = (chance.below(2), step < 1000);
                if is_faulty && chance.below(4) == 0 {
                    let frame = sent[end].push_mut(vec![step as u8; chance.below(300)]);
                    ends[end].push(|buffer| buffer.extend_from_slice(frame));
                }
                ends[end].on_tick();
                while let Some(Packet { received, offset, bytes }) = ends[end].next_packet(100) {
                    assert!(bytes.len() <= 100);
                    for _ in 0..if is_faulty { [0, 1, 1, 1, 2][chance.below(5)] } else { 1 } {
                        let early = if is_faulty { chance.below(3) } else { 0 };
                        let place = wires[end].len().saturating_sub(early);
                        wires[end].insert(place, Packet { received, offset, bytes: bytes.clone() });
                    }
                }
                for packet in wires[1 - end].drain(..) {
                    arrived[1 - end].extend(frames(&ends[end].on_packet(packet)).map(<[u8]>::to_vec));
                }
            }
            assert!(arrived == sent, "seed {seed}");
            assert_eq!(ends.map(|end| end.backlog()), [0, 0]);
        }
    }

    #[test]
    fn no_more_than_a_window_is_under_way_and_wild_numbers_change_nothing() {
        let mut stream = Stream::default();
        stream.push(|buffer| buffer.put_bytes(0, 2 * WINDOW));
        let packets = std::iter::from_fn(|| stream.next_packet(1 << 20));
        assert_eq!(packets.map(|packet| packet.bytes.len()).sum::<usize>(), WINDOW);
        let wild = Packet { received: 0, offset: u64::MAX, bytes: Bytes::from_static(&[0; 8]) };
        assert!(stream.on_packet(wild).is_empty() && !stream.has_packet());
    }
}
