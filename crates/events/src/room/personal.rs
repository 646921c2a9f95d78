//! What an event keeps of one person, and how their name leaves it.

use liget_engine::Name;
use liget_engine::protocol::EventPhase;
use liget_engine::room::{PersonId, Renaming};
use serde_json::{Value, json};

use super::Event;
use crate::entrants::Status;
use crate::state::Change;

impl Event {
    pub(super) fn rename_person(&mut self, Renaming { who, name, is_erasure }: &Renaming) {
        if self.is_deleted() {
            return;
        }
        self.change(Change::NameReplaced(*who));
        let Some(id) = self.state.entrants.of_person(*who) else { return };
        let free = [name.clone()].into_iter().chain(name.numbered(2..)).find(|it| self.require_free(it, *who).is_ok());
        self.change(Change::Renamed(id, free.expect("numbers never end")));
        self.amend_table_of(id);
        if *is_erasure && self.state.phase != EventPhase::Over && self.state.entrants[id].status() == Status::In {
            self.withdraw(id, Status::Left);
        }
    }

    pub(super) fn personal_data(&self, who: PersonId) -> Value {
        let id = self.state.entrants.of_person(who);
        let answer = |asked: &crate::quiz::Asked| asked.answers.get(&id?).cloned();
        json!({
            "title": self.setup.title,
            "host": self.is_hosted_by(who),
            "banned": self.state.banned.contains(&who),
            "name": id.map(|id| self.state.entrants[id].name()).or(self.state.given_names.get(&who)).map(Name::as_str),
            "answers": Vec::from_iter(self.state.questions.iter().map(answer)),
        })
    }
}
