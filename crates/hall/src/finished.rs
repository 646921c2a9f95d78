//! The notice that a game has finished, and what the hall itself does on it.

use std::io;
use std::sync::{Arc, Weak};

use liget_engine::protocol::PlayedGame;
use liget_engine::room::PersonId;
use liget_engine::table::Record;
use liget_engine::{Seat, SeatSet, text};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;

use crate::Hall;
use crate::notifications::Notification;

/// A listener that is further behind is told that it has lagged, and must ask the store.
pub(crate) const MAX_UNREAD: usize = 1024;

/// It is sent once the game's record is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFinished {
    pub table: String,
    /// Which of the table's games it was, from 1.
    pub number: u32,
    pub game: String,
    pub is_rated: bool,
    pub has_programs: bool,
    /// The seats that people had.
    pub people: Vec<(Seat, PersonId)>,
    pub winners: SeatSet,
}

impl From<&Record> for GameFinished {
    fn from(record: &Record) -> Self {
        let Record { code, number, game, is_rated, winners, .. } = record;
        let (table, game, people) = (code.clone(), game.clone(), record.people().collect());
        Self {
            table,
            number: *number,
            game,
            is_rated: *is_rated,
            has_programs: record.has_programs(),
            people,
            winners: *winners,
        }
    }
}

impl Hall {
    /// The games that finish from now on.
    pub fn finished_games(&self) -> Receiver<Arc<GameFinished>> {
        self.finished_games.subscribe()
    }

    async fn tell_new_rating(&self, who: PersonId, finished: &GameFinished) -> io::Result<()> {
        let (games, ratings) = (self.store.history(who, None).await?, self.store.ratings(who).await?);
        let played = games.iter().find(|played| played.table == finished.table && played.number == finished.number);
        if let Some(PlayedGame { game, rating_change: Some(change), .. }) = played
            && let Some(rating) =
                ratings.iter().find(|it| it.game == *game && it.program.is_some() == finished.has_programs)
        {
            let game = liget_games::find(game).map_or_else(|| game.into(), |game| game.info().name());
            let notice = text!("new-rating", game, rating = rating.value.to_string(), change = format!("{change:+}"));
            self.people.lock().notify(who, &Notification::Notice(notice));
        }
        Ok(())
    }
}

/// Runs for as long as the hall lives.
pub(crate) async fn tell_new_ratings(hall: Weak<Hall>, mut games: Receiver<Arc<GameFinished>>) {
    loop {
        match (games.recv().await, hall.upgrade()) {
            (Err(RecvError::Closed), _) | (_, None) => return,
            (Ok(game), Some(hall)) if game.is_rated => drop(tokio::spawn(async move {
                for (_, who) in &game.people {
                    // If it cannot be read now, `/history` has it later.
                    let _ = hall.tell_new_rating(*who, &game).await;
                }
            })),
            (Ok(_), _) => {}
            (Err(RecvError::Lagged(games)), _) => tracing::warn!(games, "some new ratings were not announced"),
        }
    }
}
