//! A table's life in the hall, with time given rather than waited for.

use std::time::Duration;

use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role};
use liget_engine::table::{Plan, Policy};
use liget_engine::{Lang, Room, Ruling, Seed, Table};

const MINUTE: Duration = Duration::from_secs(60);

fn table(words: &str) -> Ruling<Table> {
    let game = liget_games::find("negyes").expect("it is in the catalogue");
    Table::new("TEST", Plan::from_hall_words(game, Lang::En, words)?, Policy::Hall, Seed::from_number(1))
}

fn enter(number: u64) -> Input {
    Input::Enter { person: Person { id: PersonId(number), name: None }, role: Role::Player }
}

fn line(number: u64, text: &str) -> Input {
    Input::Line { who: PersonId(number), text: text.to_owned(), ask: None }
}

/// The effects of the last input.
fn after(table: &mut Table, now: Duration, inputs: impl IntoIterator<Item = Input>) -> Ruling<Vec<Effect>> {
    let mut effects = Effects::default();
    for input in inputs {
        effects = Effects::default();
        table.handle(now, input, &mut effects)?;
    }
    Ok(effects.drain().collect())
}

#[test]
fn a_table_outlasts_its_connections_by_an_hour() -> Ruling<()> {
    let mut table = table("")?;
    after(&mut table, MINUTE, [enter(1), Input::Away { who: PersonId(1) }])?;
    assert_eq!(table.next_tick(), Some(61 * MINUTE));
    after(&mut table, 2 * MINUTE, [enter(1)])?;
    assert_eq!(table.next_tick(), None);
    let effects = after(&mut table, 63 * MINUTE, [Input::Away { who: PersonId(1) }, Input::Tick])?;
    assert!(matches!(effects.last(), Some(Effect::Close)));
    Ok(())
}

#[test]
fn a_rematch_offers_the_seat_of_someone_who_left() -> Ruling<()> {
    let mut table = table("")?;
    after(&mut table, MINUTE, [enter(1), enter(2), line(2, "/leave")])?;
    assert!(after(&mut table, MINUTE, [enter(3)]).is_err());
    let effects = after(&mut table, MINUTE, [line(1, "újra"), enter(3)])?;
    assert!(matches!(effects.last(), Some(Effect::Publish(listing)) if listing.seated == [PersonId(3), PersonId(1)]));
    Ok(())
}

#[test]
fn a_bots_move_for_an_earlier_game_is_dropped() -> Ruling<()> {
    let mut table = table("--bots 1 --level 1")?;
    let effects = after(&mut table, MINUTE, [enter(1), line(1, "4")])?;
    let job = effects.into_iter().find_map(|effect| if let Effect::Think(job) = effect { Some(job) } else { None });
    let late = Input::Thought(job.expect("the bot is asked").run(Duration::ZERO));
    assert!(after(&mut table, MINUTE, [line(1, "feladom"), line(1, "újra"), late])?.is_empty());
    Ok(())
}
