//! An event in words, for those who type.

use liget_engine::protocol::{
    EventFormat, EventGame, EventListing, EventPhase, EventPlace, EventStanding, EventState, EventStatus, QuestionKind,
    QuizResult,
};
use liget_engine::{Seat, SeatSet, Text, text};

use crate::summary::Asking;

/// A host sees them all.
const MAX_ROWS: usize = 10;

/// "Week 3 · Swiss tournament · Chess".
pub fn heading(EventListing { title, format, game, .. }: &EventListing) -> Text {
    let format = match format {
        EventFormat::Swiss => text!("swiss"),
        EventFormat::Arena => text!("arena"),
        EventFormat::Knockout => text!("knockout"),
        EventFormat::RoundRobin => text!("round-robin"),
        EventFormat::Quiz => text!("quiz"),
    };
    let game = game.as_deref().and_then(liget_games::find).map(|game| game.info().name());
    Text::join(title.iter().map(Text::from).chain([format]).chain(game), " · ")
}

/// `None` while a question is open, which is printed by itself.
pub fn summary(event: &EventState) -> Option<Text> {
    if event.question.is_some_and(|question| question.result.is_none()) && !event.status.paused {
        return None;
    }
    let EventStatus { listing, entrants, .. } = event.status;
    let (code, is_host) = (&*listing.code, event.host_key.is_some());
    let mut lines = vec![Text::from(""), Text::join([heading(listing), progress(event.status)], " · ")];
    let result = event.question.and_then(|question| question.result.as_ref());
    lines.extend(result.filter(|_| listing.phase == EventPhase::Running).map(marked));
    let shown = &event.standings[..event.standings.len().min(if is_host { usize::MAX } else { MAX_ROWS })];
    if listing.phase == EventPhase::Waiting {
        let names = shown.iter().map(|row| &*row.name).chain((shown.len() < *entrants).then_some("…"));
        lines.extend(
            (*entrants > 0).then(|| text!("joined-so-far", count = *entrants, names = Text::join(names, ", "))),
        );
    } else if event.question.is_none() || result.is_some() {
        lines.extend(shown.iter().map(standing));
        let running = event.games.iter().filter(|game| game.winners.is_none());
        lines.extend(running.filter(|_| event.you.is_none_or(|you| you.table.is_none())).take(MAX_ROWS).map(game));
    }
    lines.extend(event.you.map(|you| place(you, listing.phase)));
    match (event.host_key, listing.phase) {
        (Some(key), EventPhase::Waiting) => lines.push(text!("host-waiting", code, key)),
        (Some(_), EventPhase::Running) if result.is_some() => lines.push(text!("host-next")),
        (_, EventPhase::Over) => lines.push(text!("how-to-leave")),
        _ => {}
    }
    Some(Text::join(lines, "\n"))
}

fn progress(status: &EventStatus) -> Text {
    let (round, rounds) = (status.round, status.rounds.unwrap_or(status.round));
    let progress = match (status.listing.phase, status.listing.format) {
        (EventPhase::Waiting, _) => text!("progress-waiting"),
        (EventPhase::Over, _) => text!("progress-over"),
        _ if status.paused => text!("progress-paused"),
        (_, EventFormat::Quiz) => text!("progress-question", round, rounds),
        (_, EventFormat::Arena) => text!("progress-minutes", minutes = status.ends_in.unwrap_or(0).div_ceil(60_000)),
        _ => text!("progress-round", round, rounds),
    };
    let switches = [(status.locked, text!("switch-locked")), (!status.chat, text!("switch-no-chat"))];
    Text::join([progress].into_iter().chain(switches.into_iter().filter_map(|(is_on, it)| is_on.then_some(it))), " · ")
}

fn points(points: f64) -> Text {
    Text::translated(points.to_string().replace('.', ","), points.to_string())
}

fn standing(row: &EventStanding) -> Text {
    Text::join([format!("  {:>3}. {:<25}", row.rank, row.name).into(), points(row.points)], "")
}

fn game(EventGame { table, players, .. }: &EventGame) -> Text {
    let players = Text::join(players.iter().cloned(), " – ");
    Text::join(["  ".into(), text!("watch-game", players, table = table.as_deref().unwrap_or_default())], "")
}

fn marked(QuizResult { answers, spread }: &QuizResult) -> Text {
    let tallies =
        spread.iter().map(|it| format!("  {:>4} × {}{}", it.count, it.answer, if it.right { " ✓" } else { "" }));
    Text::join([text!("right-answer", answers = answers.join(" / "))].into_iter().chain(tallies.map(Text::from)), "\n")
}

fn place(you: &EventPlace, phase: EventPhase) -> Text {
    if phase == EventPhase::Waiting {
        return text!("you-are-in", name = &*you.name);
    }
    let next = match (&you.opponent, you.gained) {
        _ if phase == EventPhase::Over => None,
        (Some(opponent), _) => Some(text!("your-opponent", name = &**opponent)),
        (_, Some(points)) => Some(text!("you-gained", points)),
        _ if you.out => Some(text!("you-are-out")),
        _ => you.bye.then(|| text!("you-have-bye")),
    };
    Text::join([text!("your-place", rank = you.rank, points = points(you.points))].into_iter().chain(next), " ")
}

pub fn question(Asking { question, number, count, ask, .. }: &Asking, text: &str, seconds: u64) -> Text {
    let choices = (1..).zip(question.choices.iter().flatten()).map(|(number, choice)| format!("  {number}. {choice}"));
    let how = ask.map(|_| match question.kind() {
        QuestionKind::Choice => text!("how-to-choose"),
        QuestionKind::Text => text!("type-an-answer"),
        QuestionKind::Number => text!("type-a-number"),
        QuestionKind::Nearest => text!("how-to-guess"),
    });
    let lines = ["".into(), text!("question", number = *number, count = *count, seconds, text)];
    Text::join(lines.into_iter().chain(choices.map(Text::from)).chain(how), "\n")
}

/// "1–0".
pub fn score(winners: SeatSet) -> String {
    let of = |seat| if winners.is_empty() { "½" } else { ["0", "1"][usize::from(winners.contains(seat))] };
    Seat::BOTH.map(of).join("–")
}
