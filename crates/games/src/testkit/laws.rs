//! Property tests for every game, run in seeded random play with each of its options.

use std::collections::HashSet;
use std::time::Duration;

use liget_engine::ErrorCode::IllegalMove;
use liget_engine::scene::{Form, Slot, Target};
use liget_engine::table::Plan;
use liget_engine::{Chance, Cx, Effort, Event, Game, Lang, Level, Line, Match, Seat, SeatSet, Seed, Submitted, Text};
use serde_json::Value;

use super::playthrough::ObservedTable;
use super::trial::heard_by;
use super::variants::variants;

const GAMES_PER_VARIANT: u64 = 2;
/// Random play does not end every game; after this many moves the players resign.
const RESIGN_AFTER_MOVES: usize = 300;
/// The costly laws are tried on the first few moves, and then on every so many: a prime, so that the sample
/// does not keep falling on the same seat or the same step of a round.
const STRIDE: usize = 7;
/// How many are drawn in each position examined.
const RANDOM_MOVES: usize = 4;
const GARBAGE_LINES: [&str; 12] =
    ["?", "0", "0,0", "-1", "99,99", "1,1,1,1,1", "99999999999999999999", ";", "()", "é", "x", "a0-z9"];
const WIRE_WORDS: &str = "fej iras ko papir ollo lapot megallok passz piros tok zold makk csere veletlen kitolt torol \
    kisebb nagyobb talalt vege nem igen tartozkodom befejezem dobok dobom tartom emelem";

pub fn hold<G: Game>() {
    is_described::<G>();
    let mut met_a_secret = false;
    for options in variants::<G>() {
        for number in 0..GAMES_PER_VARIANT {
            println!("{} {options}, seed {number}", G::INFO.id);
            met_a_secret |= Run::<G>::play(&options, number);
        }
    }
    assert_eq!(met_a_secret, G::INFO.has_secrets, "`imagine` must vary what is hidden, and only that");
}

/// More games with these options, in every second of which seats resign at random, in turn or out of it.
pub fn hold_with<G: Game>(options: &str, games: u64) {
    for number in GAMES_PER_VARIANT..GAMES_PER_VARIANT + games {
        println!("{} {options}, seed {number}", G::INFO.id);
        Run::<G>::play(options, number);
    }
}

fn is_described<G: Game>() {
    let info = G::INFO;
    assert!(["name", "summary", "rules"].iter().all(|key| info.messages.find(key).is_some()));
    assert!(info.picture.starts_with("<svg"));
    let listing = serde_json::to_string(&crate::find(info.id).unwrap().listing(Lang::Hu)).unwrap();
    let labels: String = info.all_options().map(|option| info.option_label(&option).to_string()).collect();
    let usage = Plan::hall_usage(&info).to_string();
    assert!(!(labels + &listing + &usage).contains("option-"), "an option or a choice has no label");
}

struct Run<G: Game> {
    referee: Match<G>,
    players: usize,
    chance: Chance,
    met_a_secret: bool,
}

impl<G: Game> Run<G> {
    /// Returns whether anything was hidden from anyone.
    fn play(options: &str, number: u64) -> bool {
        let plan = super::plan::<G>(options, Lang::ALL[number as usize % 2]);
        // The table derives its first game's seed so, and it is shown the same lines.
        let (table_seed, players) = (Seed::from_number(number), plan.options.players());
        let seed = table_seed.derive("game", 1);
        let setup = G::prepare(&plan.options, &mut Chance::new(seed.derive("setup", 0))).unwrap();
        let referee = Match::<G>::start(&setup, players, seed, &mut Vec::new());
        let mut run = Self { referee, players, chance: Chance::new(table_seed), met_a_secret: false };
        let mut table = ObservedTable::new(plan, table_seed, &Lang::ALL);
        let mut log = Vec::new();
        let mut in_play = SeatSet::all(players);

        while let Some(mut seat) = run.chance.pick(&Vec::from(run.referee.status().to_move())).copied() {
            if log.len() < STRIDE || log.len() % STRIDE == 0 {
                run.examine(seat);
            }
            let is_restless = number > GAMES_PER_VARIANT && number % 2 == 1 && run.chance.percent(8);
            if is_restless {
                seat = *run.chance.pick(&Vec::from(in_play)).expect("someone is to move");
            }
            let gives_up = is_restless || log.len() >= RESIGN_AFTER_MOVES || number == 1 && run.chance.percent(1);
            let line = if gives_up { G::RESIGN.to_owned() } else { run.some_move(seat) };
            let submitted = run.referee.submit(seat, &Line::new(&line), &mut Vec::new());
            let submitted = submitted.unwrap_or_else(|refusal| panic!("{line:?} is refused: {refusal}"));
            assert!(line == G::RESIGN || submitted == Submitted::Move(line.clone()), "{line:?} became {submitted:?}");
            table.type_line(seat.number().into(), &line);
            in_play = if line == G::RESIGN { in_play.without(seat) } else { in_play };
            let awaited = run.referee.status().to_move();
            assert!(awaited.into_iter().all(|seat| in_play.contains(seat)), "it waits for someone who has resigned");
            log.push((seat, line));
            assert!(log.len() <= RESIGN_AFTER_MOVES + players, "resigning does not end the game");
        }
        assert!(run.referee.status().outcome().is_some(), "nobody is to move, yet it is not over");
        run.viewers().for_each(|viewer| drop(run.drawn_ids(viewer)));
        let is_a_drawing = |line: &&str| line.starts_with("  ");
        let too_wide = table.transcript.lines().filter(is_a_drawing).find(|line| line.chars().count() >= 80);
        assert_eq!(too_wide, None, "it does not fit a terminal");
        assert!(!table.transcript.contains("Hiba:"), "the table refused what the match accepted");

        let stored: G::Setup = serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap();
        let mut replay = Match::<G>::start(&stored, players, seed, &mut Vec::new());
        log.iter().for_each(|(seat, line)| drop(replay.submit(*seat, &Line::new(line), &mut Vec::new()).unwrap()));
        assert_eq!(run.views(replay.game()), run.views(run.referee.game()), "the log replays to another game");
        run.met_a_secret
    }

    fn viewers(&self) -> impl Iterator<Item = Option<Seat>> + use<G> {
        Seat::all(self.players).map(Some).chain([None])
    }

    fn views(&self, game: &G) -> Vec<G::View> {
        self.viewers().map(|viewer| game.view(viewer)).collect()
    }

    /// Mostly a listed move; else the bot's, at any level, with no time to spare.
    fn some_move(&mut self, seat: Seat) -> String {
        let view = self.referee.game().view(Some(seat));
        match G::legal(&view) {
            Some(moves) if self.chance.percent(80) => self.chance.pick(&moves).expect("it has a move").to_string(),
            _ => {
                let effort = Effort::new(Level::ALL[self.chance.below(3)], Duration::ZERO);
                let suggestion = G::suggest(&view, effort, &mut self.chance);
                suggestion.map_or_else(|_| G::RESIGN.to_owned(), |mv| mv.to_string())
            }
        }
    }

    fn examine(&mut self, seat: Seat) {
        self.listed_moves_parse_back(seat);
        self.moves_in_words_parse_back(seat);
        self.random_moves_are_listed(seat);
        self.forms_submit_legal_lines(seat);
        self.refusals_change_nothing();
        for viewer in self.viewers() {
            self.secrets_stay_hidden(seat, viewer);
        }
    }

    fn listed_moves_parse_back(&self, seat: Seat) {
        let view = self.referee.game().view(Some(seat));
        // As a client has it, which vets moves before sending them.
        let received: G::View = serde_json::from_value(serde_json::to_value(&view).unwrap()).unwrap();
        let mut spellings = HashSet::new();
        for mv in G::legal(&view).into_iter().flatten() {
            assert_eq!(G::parse(&received, &Line::new(&mv.to_string())).unwrap(), mv);
            G::check(&received, &mv).unwrap();
            assert!(spellings.insert(mv.to_string()), "{mv} is listed twice");
        }
    }

    /// A hint can be typed as it is shown, and in English it has none of the protocol's Hungarian.
    fn moves_in_words_parse_back(&self, seat: Seat) {
        let (view, mut chance) = (self.referee.game().view(Some(seat)), self.chance.clone());
        let hint = G::suggest(&view, Effort::new(Level::Easy, Duration::ZERO), &mut chance).ok();
        let listed = G::legal(&view).unwrap_or_default();
        for mv in listed.iter().take(RANDOM_MOVES).chain(listed.last()).chain(&hint) {
            let words = Lang::ALL.map(|lang| Line::new(&G::in_words(&view, mv).in_lang(lang)));
            words.iter().for_each(|line| assert_eq!(G::parse(&view, line).ok().as_ref(), Some(mv), "{line:?}"));
            let english = words[Lang::En as usize].folded();
            let has_token = english.split([' ', '-']).any(|word| WIRE_WORDS.split(' ').any(|token| token == word));
            // A delegate's speech is in the language that the delegate speaks.
            let is_sentence = english.ends_with(['.', '!', '?']);
            assert!(!has_token || is_sentence, "{english}");
        }
    }

    fn random_moves_are_listed(&self, seat: Seat) {
        let (game, mut chance) = (self.referee.game(), self.chance.clone());
        let listed = G::legal(&game.view(Some(seat))).unwrap_or_default();
        for _ in 0..RANDOM_MOVES {
            match game.random_move(seat, &mut chance) {
                Some(mv) => assert!(listed.contains(&mv), "the random move {mv} is not listed"),
                None => assert!(listed.is_empty(), "moves are listed, but there is no random one"),
            }
        }
    }

    /// The ids of everything in a viewer's scene.
    fn drawn_ids(&self, viewer: Option<Seat>) -> HashSet<String> {
        fn gather(value: &Value, ids: &mut HashSet<String>) {
            if let Some(id) = value["id"].as_str() {
                assert!(ids.insert(id.to_owned()), "two things in the scene are called {id}");
            }
            let children = value.as_array().into_iter().flatten();
            children.chain(value.as_object().into_iter().flat_map(|it| it.values())).for_each(|it| gather(it, ids));
        }
        let mut ids = HashSet::new();
        gather(&serde_json::to_value(G::scene(&self.referee.game().view(viewer)).widgets).unwrap(), &mut ids);
        ids
    }

    fn forms_submit_legal_lines(&mut self, seat: Seat) {
        let (scene, ids) = (G::scene(&self.referee.game().view(Some(seat))), self.drawn_ids(Some(seat)));
        assert!(scene.question.is_some() && !scene.forms.is_empty(), "the seat to move is not asked anything");
        for form in &scene.forms {
            let Some(line) = fill(form, &ids, &mut self.chance) else { continue };
            let answer = self.referee.clone().submit(seat, &Line::new(&line), &mut Vec::new());
            // In a puzzle for one, finding out which selections the rules allow is the game.
            let is_a_try = G::INFO.seats == [1] && matches!(form.slots[..], [Slot::TapSeveral { .. }]);
            let is_taught = is_a_try && answer.as_ref().is_err_and(|it| it.code == IllegalMove);
            assert!(answer.is_ok() || is_taught, "a form sent {line:?}: {answer:?}");
        }
    }

    fn refusals_change_nothing(&self) {
        let before = self.views(self.referee.game());
        for (seat, line) in Seat::all(self.players.min(4)).flat_map(|seat| GARBAGE_LINES.map(|line| (seat, line))) {
            let (mut referee, mut events) = (self.referee.clone(), Vec::new());
            if let Err(refusal) = referee.submit(seat, &Line::new(line), &mut events) {
                assert!(
                    Lang::ALL.iter().all(|&lang| !refusal.why.in_lang(lang).contains('\n')),
                    "an error is one line"
                );
                assert!(events.is_empty() && self.views(referee.game()) == before, "{line:?} changed something");
            }
        }
    }

    /// What is hidden from a viewer changes nothing in what they receive: neither another deal, nor another secret move.
    fn secrets_stay_hidden(&mut self, mover: Seat, viewer: Option<Seat>) {
        let real = self.referee.game().clone();
        let imagined = G::imagine(&real.view(viewer), &mut self.chance);
        assert_eq!(imagined.view(viewer), real.view(viewer), "the view holds something that `imagine` draws anew");
        assert_eq!(imagined.scores(), real.scores(), "the scores tell a secret");
        assert_eq!(imagined.status().to_move(), real.status().to_move(), "the turn tells a secret");

        let view = real.view(Some(mover));
        let mut some_move = || {
            let line = Some(self.some_move(mover)).filter(|line| line != G::RESIGN)?;
            Some(G::parse(&view, &Line::new(&line)).unwrap())
        };
        let (Some(one), Some(another)) = (some_move(), some_move()) else { return };
        let received = |game: &G, mv: &G::Move| {
            let (mut game, mut events) = (game.clone(), Vec::new());
            G::check(&game.view(Some(mover)), mv).ok()?;
            game.play(mover, mv, &mut Cx::new(&mut Chance::new(Seed([0; 32])), &mut events));
            events.extend(game.status().outcome().map(|outcome| Event { only: None, text: outcome.reason.clone() }));
            events.push(Event { only: None, text: Text::from(format!("{:?}", game.scores())) });
            Some((game.view(viewer), heard_by(viewer, &events)))
        };
        let (actual, alternatives) = (received(&real, &one), [received(&imagined, &one), received(&real, &another)]);
        let (actual_view, actually_heard) = actual.expect("the move is legal");
        let is_same_outlook =
            |received: &Option<(G::View, String)>| received.as_ref().is_some_and(|it| it.0 == actual_view);
        let keeps_it_secret = one != another && is_same_outlook(&alternatives[1]) && viewer.is_none();
        assert!(!keeps_it_secret || G::is_secret(&view, &one), "the terse protocol would tell {one}");
        self.met_a_secret |= self.views(&imagined) != self.views(&real) || !is_same_outlook(&alternatives[0]);
        for (_, heard) in alternatives.into_iter().filter(is_same_outlook).flatten() {
            assert_eq!(heard, actually_heard, "{viewer:?} is told something that their view does not show");
        }
    }
}

/// Fills a form at random, unless it wants words.
fn fill(form: &Form, ids: &HashSet<String>, chance: &mut Chance) -> Option<String> {
    let shuffled = |targets: &[Target], chance: &mut Chance| {
        assert!(targets.iter().all(|target| ids.contains(&target.id)), "a target is not in the scene: {targets:?}");
        let mut values: Vec<String> = targets.iter().map(|target| target.value.clone()).collect();
        chance.shuffle(&mut values);
        values
    };
    assert_eq!(form.template.matches("{}").count(), form.slots.len());
    let mut line = form.template.clone();
    for slot in &form.slots {
        let value = match slot {
            Slot::Tap { targets } => shuffled(targets, chance).pop().expect("there is something to tap"),
            Slot::TapSeveral { targets, min, max, separator } => {
                assert!(form.button.is_some());
                shuffled(targets, chance)[..min + chance.below(max - min + 1)].join(separator)
            }
            Slot::Choose { choices, .. } => chance.pick(choices).expect("there is a choice").value.clone(),
            Slot::Number { min, max, .. } | Slot::Slider { min, max, .. } => [min, max][chance.below(2)].to_string(),
            Slot::Words { .. } => return None,
        };
        line = line.replacen("{}", &value, 1);
    }
    Some(line)
}
