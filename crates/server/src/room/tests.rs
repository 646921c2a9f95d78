use std::time::Duration;

use liget_engine::room::{Effects, Input, To};
use liget_engine::table::{Plan, Policy};
use liget_engine::{Format, Lang, Seed, Table};

use super::*;

/// Answers every line but one.
struct Brittle;

impl Room for Brittle {
    fn handle(&mut self, _now: Duration, input: Input, out: &mut Effects) -> Ruling<()> {
        if let Input::Line { text, .. } = input {
            assert_ne!(text, "break");
            out.notice(To::All, text!("greeting"));
        }
        Ok(())
    }
}

async fn enter(door: &Door, id: u64) -> Ruling<Visit> {
    let style = Style { lang: Lang::En, format: Format::Text, color: false };
    let mut visit = door.enter(Person { id: PersonId(id), name: None }, Role::Player, style).await?;
    answer(&mut visit).await;
    Ok(visit)
}

async fn answer(visit: &mut Visit) -> String {
    let mut text = String::new();
    while let Some(Delivery::Output { lines, .. }) = visit.next().await {
        text += &lines;
    }
    text
}

#[tokio::test]
async fn a_panic_ends_its_room_alone_and_those_in_it_are_told() {
    let (bots, stop) = (BotPool::new(), CancellationToken::new());
    let [doomed, other] = [(); 2].map(|()| Door::open(Box::new(Brittle), (), &bots, &stop));
    let inside = [enter(&doomed, 1).await.unwrap(), enter(&doomed, 2).await.unwrap()];
    let mut elsewhere = enter(&other, 3).await.unwrap();

    inside[0].say("break".into(), None, false);
    for mut visit in inside {
        assert!(answer(&mut visit).await.contains("internal error"));
        assert!(visit.next().await.is_none());
    }
    assert_eq!(enter(&doomed, 4).await.err().map(|refusal| refusal.code), Some(ErrorCode::NotFound));
    elsewhere.say("hello".into(), None, false);
    assert!(answer(&mut elsewhere).await.contains("Welcome"));
    assert!(crate::observe::exposition(0, 0).contains("liget_room_panics_total 1"));
}

/// Takes a minute over each move, and then fails the first.
struct SlowDisk {
    has_failed: bool,
}

impl Keeper for SlowDisk {
    fn store(&mut self, writes: Vec<Write>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async move {
            if !matches!(writes[..], [Write::Append(_)]) {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_secs(60)).await;
            if std::mem::replace(&mut self.has_failed, true) { Ok(()) } else { Err(io::ErrorKind::TimedOut.into()) }
        })
    }
}

#[tokio::test(start_paused = true)]
async fn no_clock_runs_while_a_move_is_written_whether_or_not_that_fails() {
    let plan = Plan::from_hall_words(liget_games::find("negyes").unwrap(), Lang::En, "--clock 5").unwrap();
    let table = Box::new(Table::new("TEST", plan, Policy::Hall, Seed::from_number(1)).unwrap());
    let door = Door::open(table, SlowDisk { has_failed: false }, &BotPool::new(), &CancellationToken::new());
    let (mut first, _second) = (enter(&door, 1).await.unwrap(), enter(&door, 2).await.unwrap());
    let mut answers = Vec::new();
    for line in ["4", "4", "/board"] {
        first.say(line.into(), None, false);
        answers.push(answer(&mut first).await);
    }
    assert!(answers[0].contains("Error") && answers[2].matches("[5:00]").count() == 2, "{answers:?}");
}
