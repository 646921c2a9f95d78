//! The lines that people send to a table.

use super::Table;
use super::log::Remark;
use super::sitting::{DECLINE, DRAW, RESIGN, UNDO};
use crate::matches::AS_MOVE;
use crate::protocol::Phase;
use crate::room::{Effects, PersonId, To};
use crate::{ErrorCode, Level, Line, Message, Refusal, Result, Seat, Strength, Text, text};

const MAX_CHAT_CHARS: usize = 500;

impl Table {
    pub(super) fn on_line(&mut self, who: PersonId, typed: &str, ask: Option<u64>, out: &mut Effects) -> Result<()> {
        if ask.is_some() && ask != self.seat_of(who).and_then(|seat| self.ask_of(seat)) {
            return Err(Refusal::stale());
        }
        let line = Line::new(typed);
        if let Some((command, rest)) = line.command() {
            return self.run_command(who, &command, rest, out);
        }
        let seat = self.require_seat(who)?;
        match self.phase() {
            Phase::Over if line.is(&["ujra", "again", "rematch"]) => self.ask_for_rematch(seat, out),
            // The others may not see the result for days.
            Phase::Over if line.is(&["vege", "end"]) && self.plan.is_slow() => self.leave(who, out),
            Phase::Over if line.is(&["vege", "end"]) => {
                out.notice(To::All, text!("ended-table", name = self.name_of(who)));
                self.close(out);
            }
            Phase::Over => return Err(Refusal::syntax(text!("game-is-over"))),
            Phase::Waiting | Phase::Playing => self.step(seat, typed, out)?,
        }
        Ok(())
    }

    fn run_command(&mut self, who: PersonId, command: &str, rest: &str, out: &mut Effects) -> Result<()> {
        match command {
            "hint" | "tipp" | "undo" | "vissza" | "bot" | "gep" | "addbot" | "ujgep" if self.plan.rated => {
                return Err(ErrorCode::Forbidden.because(text!("not-when-rated")));
            }
            "hint" | "tipp" | "undo" | "vissza" | "bot" | "gep" | "addbot" | "ujgep" if self.event.is_some() => {
                return Err(ErrorCode::Forbidden.because(text!("not-in-event")));
            }
            "help" | "sugo" => {
                let of_hall = (!self.policy.follows_assignment()).then(|| text!("company-help"));
                let help = [text!("table-help", resign = self.plan.game.resign_line())].into_iter().chain(of_hall);
                out.notice(who, Text::join(help, "\n"));
            }
            "rules" | "szabalyok" | "szabaly" => out.send(who, Message::Prose(self.plan.game.info().rules())),
            "board" | "tabla" => self.show(who, out),
            "hint" | "tipp" => self.hint(who, out)?,
            "say" | "mond" => self.say(who, rest, out)?,
            "resign" | "feladom" => self.step(self.require_seat(who)?, RESIGN, out)?,
            "draw" | "dontetlen" => self.propose_draw(self.require_seat(who)?, out)?,
            "undo" | "vissza" => self.propose_undo(self.require_seat(who)?, out)?,
            "decline" | "elutasit" => self.step(self.require_seat(who)?, DECLINE, out)?,
            "cancel" | "megsem" => self.withdraw_rematch(self.require_seat(who)?, out)?,
            "move" | "lepes" if rest.is_empty() => return Err(Refusal::syntax(text!("move-what"))),
            "move" | "lepes" => self.step(self.require_seat(who)?, &format!("{AS_MOVE}{rest}"), out)?,
            "log" | "naplo" => self.send_log(who, out),
            "leave" | "felallok" => self.leave(who, out),
            "bot" | "gep" => self.call_bots(who, rest, out)?,
            "patient" | "turelmes" => {
                self.update(self.require_seat(who)?, |occupant| occupant.is_patient = true);
                out.send(who, Message::Prompt(text!("you-are-patient")));
            }
            "addbot" | "ujgep" => self.require_seat(who).and_then(|_| self.add_bot(self.strength_in(rest)?, out))?,
            "removebot" | "gepki" => self.require_seat(who).and_then(|_| self.remove_bot(rest, out))?,
            "seat" | "hely" => self.change_seat(self.require_seat(who)?, rest, out)?,
            "start" | "indul" => self.require_seat(who).and_then(|_| self.start_with_those_present(out))?,
            "next" | "tovabb" => self.ask_for_next_game(self.require_seat(who)?, rest, out)?,
            _ => return Err(Refusal::unknown_command(command)),
        }
        Ok(())
    }

    fn hint(&mut self, who: PersonId, out: &mut Effects) -> Result<()> {
        self.think(self.require_turn(who)?, Level::Hard.into(), Some(who), out);
        if !self.policy.follows_assignment() && self.people().count() > 1 {
            let remark = Remark::Notice(text!("took-hint", name = self.name_of(who)));
            out.send(To::AllBut(who), remark.to_message());
            self.note(remark);
        }
        let is_scored = self.policy.is_stored() && !self.plan.game.categories().is_empty();
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| is_scored && !sitting.script.had_hint) {
            sitting.script.had_hint = true;
            out.notice(who, text!("hint-is-not-scored"));
        }
        Ok(())
    }

    fn say(&mut self, who: PersonId, words: &str, out: &mut Effects) -> Result<()> {
        self.require_voice(who)?;
        match words.chars().count() {
            0 => return Err(Refusal::syntax(text!("say-what"))),
            1..=MAX_CHAT_CHARS => {
                let remark = Remark::Chat { who, from: self.name_of(who), words: words.to_owned() };
                out.send(To::All, remark.to_message());
                self.note(remark);
            }
            _ => return Err(ErrorCode::TooLong.because(text!("chat-too-long", max = MAX_CHAT_CHARS))),
        }
        Ok(())
    }

    /// The seats that bots are playing, other than `seat`.
    fn bots_besides(&self, seat: Seat) -> Vec<Seat> {
        self.occupants()
            .filter(|(other, occupant)| *other != seat && occupant.is_played_by_bot())
            .map(|(seat, _)| seat)
            .collect()
    }

    fn propose_draw(&mut self, seat: Seat, out: &mut Effects) -> Result<()> {
        if !self.has_opponents() || !self.bots_besides(seat).is_empty() {
            return Err(Refusal::illegal(text!("no-draw-with-bots")));
        }
        self.step(seat, DRAW, out)
    }

    fn propose_undo(&mut self, seat: Seat, out: &mut Effects) -> Result<()> {
        self.step(seat, UNDO, out)?;
        for bot in self.bots_besides(seat) {
            if self.sitting.as_ref().is_some_and(|sitting| sitting.proposal.is_some()) {
                // Bots always agree, unless they have already, or are out of the game.
                let _ = self.step(bot, UNDO, out);
            }
        }
        Ok(())
    }

    fn call_bots(&mut self, who: PersonId, level: &str, out: &mut Effects) -> Result<()> {
        self.require_seat(who)?;
        match self.phase() {
            Phase::Waiting => {
                self.seat_bots(self.free_seats(), self.strength_in(level)?);
                self.start_if_full(out);
            }
            _ if !self.replaceable().is_empty() => self.bring_stand_ins(out),
            _ => return Err(ErrorCode::TableFull.because(text!("no-seat-for-bot"))),
        }
        self.publish(out);
        Ok(())
    }

    fn strength_in(&self, typed: &str) -> Result<Strength> {
        if typed.is_empty() { Ok(self.plan.strength()) } else { self.plan.strength_named(typed) }
    }

    fn require_seat(&self, who: PersonId) -> Result<Seat> {
        self.seat_of(who).ok_or_else(|| ErrorCode::Forbidden.because(text!("only-watching")))
    }

    fn require_turn(&self, who: PersonId) -> Result<Seat> {
        let seat = self.require_seat(who)?;
        let why = match self.phase() {
            Phase::Playing if self.to_move().contains(seat) => return Ok(seat),
            Phase::Playing => text!("not-your-turn", players = self.to_move()),
            Phase::Waiting => text!("not-started"),
            Phase::Over => text!("game-is-over"),
        };
        Err(ErrorCode::NotYourTurn.because(why))
    }
}
