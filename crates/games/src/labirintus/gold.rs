//! Gold: how it appears, and how it gets into a chest.

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Refusal, Ruling, Text, text};

use super::{Labyrinth, about, not_inside};

/// A late tick makes up for this many pieces at most.
const MAX_PIECES_A_TICK: usize = 100;
const TOP_LIST_LENGTH: usize = 10;

impl Labyrinth {
    pub(super) fn scatter_gold(&mut self, out: &mut Effects) {
        for _ in 0..MAX_PIECES_A_TICK {
            let Some(due) = self.next_gold.filter(|due| *due <= self.now) else { return };
            let room = self.world.random_room(&mut self.chance);
            self.sites.entry(room).or_default().add_gold();
            self.publish(room, out);
            self.next_gold = due.checked_add(about(self.settings.gold_every, &mut self.chance));
        }
        self.next_gold = self.now.checked_add(self.settings.gold_every);
    }

    pub(super) fn pick_up(&mut self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        let player = self.players.get_mut(&who).ok_or_else(not_inside)?;
        if player.is_carrying {
            return Err(Refusal::illegal(text!("hands-full")));
        }
        let at = player.at;
        let site = self.sites.entry(at).or_default();
        site.gold = site.gold.checked_sub(1).ok_or_else(|| Refusal::illegal(text!("no-gold-here")))?;
        player.is_carrying = true;
        out.notice(who, text!("picked-up"));
        self.publish(at, out);
        Ok(())
    }

    pub(super) fn put_in_chest(&mut self, who: PersonId, out: &mut Effects) -> Ruling<()> {
        let player = self.players.get_mut(&who).ok_or_else(not_inside)?;
        if !player.is_carrying {
            return Err(Refusal::illegal(text!("hands-empty")));
        }
        let chest = self.chests.get_mut(&player.key).filter(|chest| chest.at == player.at);
        let chest = chest.ok_or_else(|| Refusal::illegal(text!("chest-elsewhere")))?;
        chest.gold = chest.gold.saturating_add(1);
        player.is_carrying = false;
        out.notice(who, text!("put-in-chest"));
        self.publish_to(who, out)
    }

    pub(super) fn score(&self, who: PersonId) -> Ruling<Text> {
        Ok(text!("score", gold = self.chests.get(&self.player(who)?.key).map_or(0, |chest| chest.gold)))
    }

    /// Equal chests share a rank.
    pub(super) fn top_list(&self) -> Text {
        let chests = self.chests.richest_first();
        let rows = chests.iter().take(TOP_LIST_LENGTH).map(|chest| {
            let rank = chests.partition_point(|other| other.gold > chest.gold) + 1;
            text!("top-row", rank, name = &chest.owner, gold = chest.gold)
        });
        Text::join([text!("top-list")].into_iter().chain(rows), "\n")
    }
}
