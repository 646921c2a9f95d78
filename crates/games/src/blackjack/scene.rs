//! The bank's cards above the player's.

use liget_engine::cards::{Call, widgets};
use liget_engine::scene::Scene;
use liget_engine::text;

use super::count::is_soft;
use super::{PLAYER, View};

pub fn draw(view: &View) -> Scene {
    let mut bank = widgets::counted(text!("bank"), None, &view.bank, view.bank_total);
    if view.score.is_none() {
        bank.title = text!("bank-so-far", bank = view.bank_total);
        bank.cards.insert(0, widgets::back("hole-card"));
    }
    let own = view.total;
    let question = if is_soft(&view.hand) { text!("another-soft", own) } else { text!("another", own) };
    Call::ask(Scene::new().with(bank).with(widgets::counted(PLAYER.into(), Some(PLAYER), &view.hand, own)), question)
}
