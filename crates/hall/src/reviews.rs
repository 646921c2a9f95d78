//! Reviews of finished games, made one at a time and kept, and playing on from their positions.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use liget_engine::protocol::{Mistake, Review, ReviewProgress};
use liget_engine::room::PersonId;
use liget_engine::table::{Record, from_json, to_json};
use liget_engine::{AnyGame, ErrorCode, Lang, Line, Refusal, Result, Strength, Text, review, text, within};
use liget_runtime::{RoomHandle, at_lowest_priority, not_stored};
use parking_lot::Mutex;

use crate::command::code_in;
use crate::notifications::Notification;
use crate::{Hall, not_read};

const MAX_WAITING: usize = 32;
const TELL_PROGRESS_EVERY: Duration = Duration::from_secs(2);
const BAR_WIDTH: usize = 20;

/// One of a table's games; without a number, its latest.
pub(crate) struct GameRef {
    pub table: String,
    pub number: Option<u32>,
}

impl GameRef {
    /// Reads `CODE` or `CODE #2`, as `/history` lists them. Returns the words after that too.
    pub fn parse(words: &str) -> Result<(Self, Vec<String>)> {
        let spaced = words.replace('#', " #");
        let mut words = spaced.split_whitespace().peekable();
        let table = words.next().map(code_in).ok_or_else(|| Refusal::syntax(text!("which-record")))?;
        let number = words.next_if(|word| word.starts_with('#')).map(|word| word[1..].parse());
        let number = number.transpose().map_err(|_| Refusal::syntax(text!("which-record")))?;
        Ok((Self { table, number }, words.map(String::from).collect()))
    }
}

/// What `/playon` takes.
pub(crate) struct Continuation {
    game: GameRef,
    steps: usize,
    /// As typed: only the game knows whether it takes it.
    level: i64,
}

impl Continuation {
    pub fn parse(words: &str) -> Result<Self> {
        let mistaken = || Refusal::syntax(text!("how-to-play-on"));
        let (game, rest) = GameRef::parse(words).map_err(|_| mistaken())?;
        let line = Line::new(&rest.join(" "));
        let [steps, level] =
            line.numbers().or_else(|| line.numbers().map(|[steps]| [steps, 2])).ok_or_else(mistaken)?;
        Ok(Self { game, steps: within(steps, 0..=usize::MAX).ok_or_else(mistaken)?, level })
    }
}

#[derive(Default)]
pub(crate) struct Reviews {
    /// By table and number.
    under_way: Mutex<HashMap<(String, u32), Job>>,
    /// Held while one is made.
    turn: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Job {
    done: Arc<AtomicUsize>,
    /// Those who have typed `/review`, and are told how it goes.
    waiting: HashSet<PersonId>,
}

struct Reviewable {
    record: Record,
    game: &'static dyn AnyGame,
    review: Option<Review>,
}

impl Hall {
    async fn reviewable(&self, code: &str, number: Option<u32>) -> Result<Reviewable> {
        let archived = self.store.record(code, number).await.map_err(not_read)?;
        let archived = archived.ok_or_else(|| ErrorCode::NotFound.because(text!("no-such-finished-game")))?;
        let record = Record::from_json(&archived.json).map_err(|why| not_read(io::Error::other(why)))?;
        let game = liget_games::find(&record.game).filter(|game| record.is_reviewable(*game));
        let game = game.ok_or_else(|| ErrorCode::NotFound.because(no_review()))?;
        Ok(Reviewable { record, game, review: archived.review.and_then(|json| from_json(&json).ok()) })
    }

    /// Starts it, unless it is made or under way.
    pub async fn review(self: &Arc<Self>, code: &str, number: Option<u32>) -> Result<ReviewProgress> {
        let Reviewable { record, review, .. } = self.reviewable(code, number).await?;
        let total = record.steps() + 1;
        let done = if review.is_some() { total } else { self.queue_review(&record, None)? };
        Ok(ReviewProgress { done, total, review })
    }

    /// The same for someone who types. Without a `game`, it is the latest at their `table`, or else of all.
    pub(crate) async fn review_for(
        self: &Arc<Self>,
        who: PersonId,
        game: Option<&GameRef>,
        table: Option<&str>,
    ) -> Result<Text> {
        let (code, number) = match (game, table) {
            (Some(game), _) => (game.table.clone(), game.number),
            (None, Some(table)) => (table.to_owned(), None),
            (None, None) => {
                let latest = self.store.history(who, None).await.map_err(not_read)?.into_iter().next();
                latest.map(|it| (it.table, Some(it.number))).ok_or_else(|| Refusal::syntax(text!("which-record")))?
            }
        };
        match self.reviewable(&code, number).await? {
            Reviewable { record, review: Some(review), .. } => Ok(in_words(&record, &review)),
            Reviewable { record, .. } => self.queue_review(&record, Some(who)).map(|done| progress_bar(done, &record)),
        }
    }

    /// Returns how many of its positions are done.
    fn queue_review(self: &Arc<Self>, record: &Record, asker: Option<PersonId>) -> Result<usize> {
        let (key, mut under_way) = ((record.code.clone(), record.number), self.reviews.under_way.lock());
        if !under_way.contains_key(&key) && under_way.len() >= MAX_WAITING {
            return Err(ErrorCode::Busy.because(text!("too-many-reviews")));
        }
        let job = under_way.entry(key.clone()).or_insert_with(|| {
            let (hall, job) = (Arc::clone(self), Job::default());
            let done = Arc::clone(&job.done);
            tokio::spawn(async move {
                let outcome = hall.make_review(&key, done).await;
                let news = outcome.map_or_else(Notification::Refusal, Notification::Notice);
                let job = hall.reviews.under_way.lock().remove(&key);
                job.iter().flat_map(|job| &job.waiting).for_each(|who| hall.people.lock().notify(*who, &news));
            });
            job
        });
        job.waiting.extend(asker);
        Ok(job.done.load(Relaxed))
    }

    async fn make_review(&self, key @ (code, number): &(String, u32), done: Arc<AtomicUsize>) -> Result<Text> {
        let _turn = self.reviews.turn.lock().await;
        let Reviewable { record, game, review } = self.reviewable(code, Some(*number)).await?;
        // Another node may have made it meanwhile.
        if let Some(review) = review {
            return Ok(in_words(&record, &review));
        }
        let (copy, counter) = (record.clone(), Arc::clone(&done));
        let mut work = Box::pin(at_lowest_priority(move || copy.review(game, || _ = counter.fetch_add(1, Relaxed))));
        let review = loop {
            if let Ok(made) = tokio::time::timeout(TELL_PROGRESS_EVERY, &mut work).await {
                break made.ok_or_else(|| ErrorCode::Busy.because(text!("too-many-reviews")))??;
            }
            let waiting = self.reviews.under_way.lock().get(key).map(|job| job.waiting.clone()).unwrap_or_default();
            let news = Notification::Notice(progress_bar(done.load(Relaxed), &record));
            waiting.into_iter().for_each(|who| self.people.lock().notify(who, &news));
        };
        self.store.keep_review(code, *number, to_json(&review)).await.map_err(not_stored)?;
        Ok(in_words(&record, &review))
    }

    pub(crate) async fn play_on(
        self: &Arc<Self>,
        from: &Continuation,
        who: PersonId,
        lang: Lang,
    ) -> Result<RoomHandle> {
        let Reviewable { record, game, .. } = self.reviewable(&from.game.table, from.game.number).await?;
        let (plan, opening) = record.continuation(game, from.steps, lang)?;
        let strength = Strength::of_game(game, Some(from.level));
        let strength = strength.map_err(|cause| Refusal::syntax(text!("bad-level", cause)))?;
        self.require_seat_allowed(who, false)?;
        self.open_table_with(plan, |table| {
            table.begin_with(opening, strength);
            Ok(())
        })
        .await
    }
}

fn no_review() -> Text {
    let games = liget_games::GAMES.iter().filter(|game| game.has_review());
    text!("no-review", games = Text::join(games.map(|game| game.info().name()), ", "))
}

fn progress_bar(done: usize, record: &Record) -> Text {
    let filled = "#".repeat(BAR_WIDTH * done / (record.steps() + 1));
    text!("review-progress", bar = format!("[{filled:.<BAR_WIDTH$}]"))
}

fn in_words(record: &Record, review: &Review) -> Text {
    let [hu, en] = Lang::ALL.map(|lang| review::in_words(review, &record.players(lang)).in_lang(lang));
    // A person would try their own mistake again, and the loser's sooner than the winner's.
    let is_of_person = |mistake: &&Mistake| record.people().any(|(seat, _)| seat == mistake.seat);
    let retried = review.mistakes.iter().filter(is_of_person).max_by_key(|it| !record.winners.contains(it.seat));
    let game = format!("{} #{}", record.code, record.number);
    let advice = retried.map(|mistake| text!("review-play-on", game, step = mistake.step - 1));
    Text::join([Text::translated(hu, en)].into_iter().chain(advice), "\n")
}
