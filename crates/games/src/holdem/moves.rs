//! The four moves: how they are typed, and when they are allowed.

use std::fmt;

use liget_engine::{Line, Refusal, Result, Seat, Text, text};

use super::View;
use super::deal::Bounds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Fold,
    Check,
    Call,
    /// To this total for the round.
    Raise(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fold => f.write_str("dobom"),
            Self::Check => f.write_str("passz"),
            Self::Call => f.write_str("tartom"),
            Self::Raise(total) => write!(f, "emelem {total}"),
        }
    }
}

impl Move {
    pub fn in_words(self) -> Text {
        match self {
            Self::Fold => text!("typed-fold"),
            Self::Check => text!("typed-check"),
            Self::Call => text!("typed-call"),
            Self::Raise(total) => text!("typed-raise", total),
        }
    }
}

impl View {
    /// The cheapest way to stay in the hand.
    pub(super) fn stay(&self) -> Move {
        if self.to_call == 0 { Move::Check } else { Move::Call }
    }

    /// Folds, unless staying is free.
    pub(super) fn give_way(&self) -> Move {
        if self.to_call == 0 { Move::Check } else { Move::Fold }
    }

    /// The total that raises by `percent` of the pot as it is after a call, or the nearest that is allowed.
    pub(super) fn raise_by(&self, percent: u32) -> Option<u32> {
        let (Bounds { min, max }, deal) = (self.raise?, &self.now.deal);
        let total = u64::from(deal.highest_bet()) + u64::from(deal.pot() + self.to_call) * u64::from(percent) / 100;
        Some(u32::try_from(total).unwrap_or(max).min(max).max(min))
    }

    /// The least raise, half the pot, the pot and all in. Some may be equal.
    pub(super) fn usual_raises(&self) -> Option<[u32; 4]> {
        Some([self.raise?.min, self.raise_by(50)?, self.raise_by(100)?, self.raise?.max])
    }

    pub(super) fn legal(&self) -> Vec<Move> {
        let raises = self.usual_raises().into_iter().flatten().map(Move::Raise);
        let mut moves = Vec::from_iter([Move::Fold, self.stay()].into_iter().chain(raises));
        moves.dedup();
        moves
    }

    pub(super) fn parse(&self, line: &Line) -> Result<Move> {
        let words: Vec<&str> = line.words().collect();
        match words[..] {
            ["dobom" | "bedobom" | "fold"] => Ok(Move::Fold),
            ["passz" | "check" | "pass"] => Ok(Move::Check),
            ["tartom" | "megadom" | "call"] => Ok(self.stay()),
            ["mindent" | "allin" | "all-in"] | ["all", "in"] => self.all_in(),
            ["emelem" | "raise" | "bet", ref rest @ ..] => match rest {
                [total] | ["to", total] => Line::number(total),
                _ => None,
            }
            .map(|total| Move::Raise(u32::try_from(total.max(0)).unwrap_or(u32::MAX)))
            .ok_or_else(|| Refusal::syntax(text!("raise-to-what", total = self.raise.map_or(10, |it| it.min)))),
            _ => Err(Refusal::syntax(text!("not-a-move"))),
        }
    }

    /// A call where no more than that can be staked.
    fn all_in(&self) -> Result<Move> {
        let (seat, deal) = (self.own_seat()?, &self.now.deal);
        let reach = deal.players[seat].reach();
        Ok(if reach.min(deal.reach_against(seat)) > deal.highest_bet() { Move::Raise(reach) } else { self.stay() })
    }

    fn own_seat(&self) -> Result<Seat> {
        let seat = self.seat.filter(|seat| seat.index() < self.now.deal.players.len());
        seat.ok_or_else(|| Refusal::illegal(text!("not-seated")))
    }

    pub(super) fn check(&self, mv: Move) -> Result<()> {
        let (seat, deal) = (self.own_seat()?, &self.now.deal);
        Err(Refusal::illegal(match (mv, self.raise) {
            (Move::Fold, _) => return Ok(()),
            (Move::Check | Move::Call, _) if mv == self.stay() => return Ok(()),
            (Move::Check, _) => text!("cannot-check", chips = self.to_call),
            (Move::Call, _) => text!("nothing-to-call"),
            (Move::Raise(total), Some(Bounds { min, max })) if (min..=max).contains(&total) => return Ok(()),
            (Move::Raise(_), Some(Bounds { min, max })) if min == max => text!("only-all-in", max),
            (Move::Raise(_), Some(Bounds { min, max })) => text!("raise-between", min, max),
            _ if deal.players[seat].reach() <= deal.highest_bet() => text!("too-few-to-raise"),
            _ if deal.is_open_to(seat) => text!("nobody-to-raise"),
            _ => text!("not-reopened"),
        }))
    }
}
