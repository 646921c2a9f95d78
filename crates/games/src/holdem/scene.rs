//! The table, after any hands that have just ended, and the ways to bet.

use liget_engine::cards::{Card, French, Strength, widgets};
use liget_engine::scene::{CardTable, Form, Item, Mark, Place, Preset, Progress, Scene, Slot, Tone};
use liget_engine::{Seat, Text, text};

use super::deal::{Action, BOARD_SIZE, Bounds, Deal, FLOP_SIZE, Player, Standing};
use super::moves::Move;
use super::{Seen, View};

pub fn draw(view: &View) -> Scene {
    let progress = if view.now.deal.turn.is_some() { Progress::Playing } else { Progress::Ended };
    let scene = Scene::new()
        .with_all(view.ended.iter().map(|seen| table(view, seen, Progress::Past)))
        .with(table(view, &view.now, progress));
    if view.seat.is_some() && view.seat == view.now.deal.turn { ask(scene, view) } else { scene }
}

fn ask(scene: Scene, view: &View) -> Scene {
    let (chips, fold) = (view.to_call, Form::button(text!("fold"), Move::Fold));
    let (question, stay, fold) = match chips {
        0 => (text!("check-or-bet"), text!("check"), fold.confirmed_by(text!("really-fold"))),
        _ => (text!("call-or-fold", chips), text!("call", chips), fold),
    };
    let raise = view.raise.map(|Bounds { min, max }| match min == max {
        true => Move::Raise(max).in_words(),
        false => text!("how-to-raise", min, max),
    });
    let how_to_type = Text::join([Move::Fold, view.stay()].map(Move::in_words).into_iter().chain(raise), ", ");
    scene.ask(question, how_to_type).form(fold).form(Form::button(stay, view.stay())).forms(raising(view))
}

fn raising(view: &View) -> Option<Form> {
    let totals @ [min, .., max] = view.usual_raises()?;
    if min == max {
        return Some(Form::button(text!("all-in-for", total = max), Move::Raise(max)));
    }
    let labels = [text!("least"), text!("half-pot"), text!("whole-pot"), text!("all-in")];
    let presets = labels.into_iter().zip(totals).map(|(label, total)| Preset { label, value: total.into() }).collect();
    let slider = Slot::Slider { label: text!("your-total"), min: min.into(), max: max.into(), presets };
    let button = if view.now.deal.highest_bet() == 0 { text!("open") } else { text!("raise") };
    Some(Form::new("emelem {}", [slider]).sent_by(button))
}

fn table(view: &View, seen: &Seen, progress: Progress) -> CardTable {
    let (deal, winning) = (&seen.deal, winning_cards(&seen.deal));
    let hand = match view.schedule.hands {
        Some(hands) => text!("hand-of", number = deal.number, hands),
        None => text!("hand", number = deal.number),
    };
    let board = |(index, &card): (usize, &French)| face(format!("hand-{}-board-{index}", deal.number), card, &winning);
    let seats = view.seat.unwrap_or(Seat::FIRST).round(deal.players.len());
    CardTable {
        title: text!("heading", hand, small = deal.blinds.small, big = deal.blinds.big),
        progress,
        places: seats.map(|seat| place(seen, seat, Some(seat) == view.seat, &winning)).collect(),
        board: deal.board.iter().enumerate().map(board).collect(),
        board_size: BOARD_SIZE,
        first_batch: FLOP_SIZE,
        pots: deal.pots().into_iter().map(|pot| Text::join([pot.name, pot.chips.into()], ": ")).collect(),
        footnote: text!("no-value"),
    }
}

/// Those that make the best hand of the showdown.
fn winning_cards(deal: &Deal) -> Vec<French> {
    let shown = || deal.players.iter().filter_map(|player| player.shown);
    let best = shown().map(|hole| deal.strength_of(&hole)).max();
    let winners = shown().filter(|hole| Some(deal.strength_of(hole)) == best);
    winners.flat_map(|hole| Strength::best_five(&deal.cards_with(&hole))).collect()
}

/// The id tells where the card lies, so that one that is turned over stays the same item.
fn face(id: String, card: French, winning: &[French]) -> Item {
    Item { id, ..card.item() }.mark_if(winning.contains(&card), Mark::Winning)
}

fn place(Seen { hand, deal }: &Seen, seat: Seat, is_own: bool, winning: &[French]) -> Place {
    let player = &deal.players[seat];
    let known = if is_own { hand } else { player.shown.as_slice().as_flattened() };
    let card = |index: usize| {
        let id = format!("hand-{}-seat-{}-{index}", deal.number, seat.number());
        match known.get(index) {
            Some(&card) => Some(face(id, card, winning)),
            None => player.is_playing().then(|| widgets::back(id)),
        }
    };
    let button = Item::new(format!("hand-{}-button", deal.number), "", "D", text!("dealer-button")).tone(Tone::Strong);
    let is_named = player.is_playing() && !known.is_empty() && !deal.board.is_empty();
    Place {
        seat,
        name: seat.into(),
        chips: player.stack,
        cards: (0..2).filter_map(card).collect(),
        token: (seat == deal.button).then_some(button),
        stake: if deal.turn.is_some() { player.bet } else { player.won },
        caption: if is_named { Some(deal.strength_of(known).name()) } else { doing(player) },
        idle: !player.is_playing(),
    }
}

fn doing(player: &Player) -> Option<Text> {
    Some(match (player.standing, player.action) {
        (Standing::Out, _) => text!("is-out"),
        (Standing::Folded, _) | (_, Some(Action::Fold)) => text!("has-folded"),
        _ if player.is_all_in() => text!("is-all-in"),
        (_, Some(Action::Check)) => text!("has-checked"),
        (_, Some(Action::Call)) => text!("has-called"),
        (_, Some(Action::Bet)) => text!("has-bet"),
        (_, Some(Action::Raise)) => text!("has-raised"),
        (_, None) => return None,
    })
}
