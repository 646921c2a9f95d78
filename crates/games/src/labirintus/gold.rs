//! Gold: how it appears, and how it gets into a chest.

use liget_engine::room::{Effects, PersonId};
use liget_engine::{Refusal, Result, Text, text};

use super::protocol::{LabyrinthMessage, RankedChest, for_programs};
use super::view::gold_notice;
use super::{Labyrinth, RoomId, about, not_inside};

/// A late tick makes up for this many pieces at most.
const MAX_PIECES_PER_TICK: usize = 100;
const TOP_LIST_LENGTH: usize = 10;

impl Labyrinth {
    pub(super) fn scatter_gold(&mut self, out: &mut Effects) {
        for _ in 0..MAX_PIECES_PER_TICK {
            let Some(due) = self.next_gold.filter(|due| *due <= self.now) else { return };
            let room = self.world.random_room(&mut self.chance);
            self.drop_gold(room);
            self.publish(room, out);
            self.next_gold = due.checked_add(about(self.settings.gold_every, &mut self.chance));
        }
        self.next_gold = self.now.checked_add(self.settings.gold_every);
    }

    pub(super) fn drop_gold(&mut self, room: RoomId) {
        let site = self.sites.entry(room).or_default();
        site.gold = site.gold.saturating_add(1);
        self.note_floor(room);
    }

    pub(super) fn pick_up(&mut self, who: PersonId, out: &mut Effects) -> Result<()> {
        self.remember(who);
        let player = self.players.get_mut(&who).ok_or_else(not_inside)?;
        if player.is_carrying {
            return Err(Refusal::illegal(text!("hands-full")));
        }
        let at = player.at;
        let site = self.sites.entry(at).or_default();
        site.gold = site.gold.checked_sub(1).ok_or_else(|| Refusal::illegal(text!("no-gold-here")))?;
        player.is_carrying = true;
        self.note_floor(at);
        out.send(who, gold_notice(text!("picked-up")));
        self.publish(at, out);
        Ok(())
    }

    pub(super) fn put_in_chest(&mut self, who: PersonId, out: &mut Effects) -> Result<()> {
        self.remember(who);
        let player = self.players.get_mut(&who).ok_or_else(not_inside)?;
        if !player.is_carrying {
            return Err(Refusal::illegal(text!("hands-empty")));
        }
        let chest = self.chests.get_mut(&player.owner).filter(|chest| chest.at == player.at);
        let chest = chest.ok_or_else(|| Refusal::illegal(text!("chest-elsewhere")))?;
        chest.gold = chest.gold.saturating_add(1);
        player.is_carrying = false;
        let owner = player.owner.clone();
        self.depositor = Some(who);
        self.store_chest(&owner, out);
        out.send(who, gold_notice(text!("put-in-chest")));
        self.publish_to(who, out)
    }

    pub(super) fn revert_deposit(&mut self) {
        if let Some(player) = self.depositor.take().and_then(|who| self.players.get_mut(&who))
            && let Some(chest) = self.chests.get_mut(&player.owner)
        {
            chest.gold -= 1;
            player.is_carrying = true;
        }
    }

    pub(super) fn score(&self, who: PersonId) -> Result<Text> {
        let player = self.player(who)?;
        let saved = text!("score", gold = self.chests.get(&player.owner).map_or(0, |chest| chest.gold));
        Ok(Text::join([saved].into_iter().chain(player.is_carrying.then(|| text!("carrying"))), "\n"))
    }

    pub(super) fn top_list(&self) -> Text {
        let chests = self.ranking();
        let heading = if chests.is_empty() { text!("top-list-empty") } else { text!("top-list") };
        let rows = chests.into_iter().map(|RankedChest { rank, name, gold }| text!("top-row", rank, name, gold));
        Text::join([heading].into_iter().chain(rows), "\n")
    }

    pub(super) fn send_top_list(&self, who: PersonId, out: &mut Effects) {
        let chests = self.ranking();
        out.notice(who, self.top_list());
        out.send(who, for_programs(move |_| LabyrinthMessage::Richest { chests: chests.clone() }));
    }

    /// Equal chests share a rank.
    fn ranking(&self) -> Vec<RankedChest> {
        let chests = self.chests.richest_first();
        let ranked = chests.iter().take(TOP_LIST_LENGTH).map(|chest| RankedChest {
            rank: chests.partition_point(|other| other.gold > chest.gold) + 1,
            name: chest.name.as_str().to_owned(),
            gold: chest.gold,
        });
        ranked.collect()
    }
}
