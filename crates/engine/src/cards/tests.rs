use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;
use crate::ErrorCode::{BadSyntax, IllegalMove};
use crate::{Chance, Lang, Line, Seat, Seed};

fn cards<C: Card>(spellings: &str) -> Vec<C> {
    spellings.split(' ').map(|spelling| C::parse(spelling).unwrap()).collect()
}

#[test]
fn whatever_a_card_is_shown_as_reads_back() {
    fn reads_back<C: Card + Serialize + DeserializeOwned>(size: usize) {
        assert_eq!(C::pack().count(), size);
        for card in C::pack() {
            let shown = Lang::ALL.map(|lang| [card.name(), card.glyph()].map(|text| text.in_lang(lang)));
            for typed in shown.as_flattened().iter().chain([&card.to_string()]) {
                assert_eq!(pick(&[card], &Line::new(typed)).ok(), Some(card), "{typed}");
            }
            assert_eq!(serde_json::to_value(card).unwrap(), card.to_string());
            assert_eq!(serde_json::from_value::<C>(card.to_string().into()).unwrap(), card);
        }
    }
    reads_back::<French>(52);
    reads_back::<Hungarian>(32);
}

#[test]
fn spellings_are_generous() {
    for (typed, usual) in [("10H", "Th"), ("a♠\u{fe0f}", "As"), ("KŐR dáma", "Qh"), ("two of clubs", "2c")] {
        assert_eq!(French::parse(typed).unwrap().to_string(), usual);
    }
    for (typed, usual) in [("Piros ÁSZ", "piros-asz"), ("tök VII", "tok-7"), ("zöld_tízes", "zold-10")] {
        assert_eq!(Hungarian::parse(typed).unwrap().to_string(), usual);
    }
    assert_eq!(["", "A", "1s", "Ass", "piros-asz"].map(French::parse), [None; 5]);
    assert_eq!(["piros", "7", "piros-6", "As"].map(Hungarian::parse), [None; 4]);
}

#[test]
fn cards_are_picked_by_name_or_position() {
    let hand: Vec<French> = cards("As Td 2c");
    let several = |typed| pick_several(&hand, &Vec::from_iter(Line::new(typed).words())).map_err(|it| it.code);
    assert_eq!(several("2 of clubs, 1 káró 10"), Ok(cards("2c As Td")));
    assert_eq!(["0", "4", "Kd", "1 As"].map(|typed| several(typed).unwrap_err()), [IllegalMove; 4]);
    assert_eq!(["x", "9 x"].map(|typed| several(typed).unwrap_err()), [BadSyntax; 2]);
    assert_eq!(pick_first(&hand, &["2", "clubs"]).unwrap(), (hand[1], &["clubs"][..]));
}

#[test]
fn a_rigged_deck_is_dealt_from_the_top_one_card_at_a_time() {
    let mut deck = Deck::<French>::rigged(&cards("As Kd 2c 3c 4c 5c"), &mut Chance::new(Seed::from_number(1)));
    assert_eq!(deck.deal(2, 2), [cards("As 2c"), cards("Kd 3c")]);
    assert_eq!(deck.deal_from(Seat::SECOND, 2, 1), [cards("5c"), cards("4c")]);
    deck.put_under(&cards("As Kd"));
    assert_eq!(deck.draw_several(99)[46..], cards("As Kd"));
}
