//! Battleship.

mod bot;
mod scene;
mod sea;
mod ship;
#[cfg(test)]
mod tests;

use std::fmt;

use liget_engine::scene::Scene;
use liget_engine::{
    Chance, Coord, Cx, Departure, Effort, Game, Info, Line, Opt, Options, Refusal, Result, Seat, SeatSet, Shelf,
    Status, Text, Then, messages, text,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use sea::{Chart, Sea};
use ship::{Berth, Fleet, SHIPS, SIZE};

messages!();

const FLEET: Opt = Opt::choice("fleet", "simple", &["simple", "classic"]);

#[derive(Clone)]
pub struct Torpedo {
    fleet: Fleet,
    seas: [Sea; 2],
    is_given_up: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    fleet: Fleet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// The next ships of the fleet.
    Place(Vec<Berth>),
    /// All that are left.
    PlaceAtRandom,
    Fire(Coord),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    /// The viewer's seat; null for a spectator.
    seat: Option<Seat>,
    fleet: Fleet,
    /// Each seat's own waters, which the other fires at.
    seas: [Chart; 2],
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(berths) => f.write_str(&berths.iter().map(Berth::to_string).collect::<Vec<_>>().join(";")),
            Self::PlaceAtRandom => f.write_str("veletlen"),
            Self::Fire(target) => target.fmt(f),
        }
    }
}

impl View {
    fn is_placing(&self) -> bool {
        self.seas.iter().any(|sea| sea.placed < SHIPS)
    }

    /// The viewer's seat; a spectator looks over the shoulder of the first.
    fn side(&self) -> Seat {
        self.seat.filter(|&seat| seat == Seat::SECOND).unwrap_or(Seat::FIRST)
    }

    fn own(&self) -> &Chart {
        &self.seas[self.side()]
    }

    fn enemy(&self) -> &Chart {
        &self.seas[self.side().other()]
    }

    /// Where the viewer's next ship can go.
    fn berths(&self) -> Vec<Berth> {
        self.fleet.berths(&self.own().ships)
    }
}

impl Torpedo {
    fn place(&mut self, player: Seat, berths: &[Berth], cx: &mut Cx) {
        let ships = &mut self.seas[player].ships;
        *ships = self.fleet.place(ships, berths).expect("the berths have been checked");
        if ships.len() == SHIPS {
            cx.tell(|| text!("fleet-ready", player));
        }
    }

    fn fire(&mut self, player: Seat, target: Coord, cx: &mut Cx) {
        let sea = &mut self.seas[player.other()];
        sea.shots.push(target);
        cx.tell(|| {
            let result = match sea.ship_at(target) {
                None => text!("missed"),
                Some(ship) if self.fleet == Fleet::Classic && sea.is_sunk(ship) => text!("sank", length = ship.length),
                Some(_) => text!("struck"),
            };
            text!("fired", player, target = target.to_string(), result)
        });
    }
}

impl Game for Torpedo {
    const INFO: Info = Info {
        id: "torpedo",
        aliases: &["battleship"],
        rules_version: 1,
        seats: &[2],
        options: &[FLEET],
        then: Then::Exits,
        has_secrets: true,
        messages: &MESSAGES,
        picture: include_str!("picture.svg"),
    };
    const FAMILIAR: &'static [(Opt, &'static str)] = &[(FLEET, "classic")];
    const SHELF: Shelf = Shelf::Boards;

    type Setup = Setup;
    type Move = Move;
    type View = View;

    fn prepare(options: &Options, _: &mut Chance) -> Result<Setup> {
        Ok(Setup { fleet: if options.text(FLEET) == "classic" { Fleet::Classic } else { Fleet::Simple } })
    }

    fn start(setup: &Setup, _: &mut Cx) -> Self {
        Self { fleet: setup.fleet, seas: Default::default(), is_given_up: false }
    }

    fn status(&self) -> Status {
        let placing: SeatSet = Seat::BOTH.into_iter().filter(|&seat| self.seas[seat].ships.len() < SHIPS).collect();
        if !placing.is_empty() {
            return Status::turn(placing);
        }
        let shots = self.seas.each_ref().map(|sea| sea.shots.len());
        match Seat::BOTH.into_iter().find(|&seat| self.seas[seat].is_defeated()) {
            Some(loser) => Status::over(loser.other(), text!("fleet-lost", player = loser, shots = shots[loser])),
            None => Status::turn(if shots[0] == shots[1] { Seat::FIRST } else { Seat::SECOND }),
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let is_over = self.is_given_up || self.status().outcome().is_some();
        let seas = Seat::BOTH.map(|seat| self.seas[seat].chart(is_over || viewer == Some(seat)));
        View { seat: viewer, fleet: self.fleet, seas }
    }

    fn play(&mut self, seat: Seat, mv: &Move, cx: &mut Cx) {
        match mv {
            Move::Place(berths) => self.place(seat, berths, cx),
            Move::PlaceAtRandom => {
                while let Some(&berth) = cx.chance.pick(&self.fleet.berths(&self.seas[seat].ships)) {
                    self.place(seat, &[berth], cx);
                }
            }
            Move::Fire(target) => self.fire(seat, *target, cx),
        }
    }

    fn resign(&mut self, _: Seat, _: &mut Cx) -> Departure {
        self.is_given_up = true;
        Departure::Loses
    }

    fn imagine(view: &View, chance: &mut Chance) -> Self {
        let seas = view.seas.each_ref().map(|chart| chart.imagine(view.fleet, chance));
        Self { fleet: view.fleet, seas, is_given_up: false }
    }

    fn parse(view: &View, line: &Line) -> Result<Move> {
        if line.is(&["veletlen", "random"]) {
            Ok(Move::PlaceAtRandom)
        } else if view.is_placing() {
            view.fleet.parse(line).map(Move::Place)
        } else {
            Coord::parse(line, SIZE).map(Move::Fire)
        }
    }

    fn is_secret(_: &View, mv: &Move) -> bool {
        !matches!(mv, Move::Fire(_))
    }

    fn check(view: &View, mv: &Move) -> Result<()> {
        match mv {
            Move::Place(berths) => view.fleet.place(&view.own().ships, berths).map(drop),
            Move::PlaceAtRandom if !view.is_placing() => Err(Refusal::illegal(text!("already-placed"))),
            Move::Fire(target) if view.enemy().shot_at(*target).is_some() => {
                Err(Refusal::illegal(text!("already-fired", target = target.to_string())))
            }
            Move::PlaceAtRandom | Move::Fire(_) => Ok(()),
        }
    }

    /// Ships are listed one at a time, which reaches every fleet that a longer line could.
    fn legal(view: &View) -> Option<Vec<Move>> {
        Some(match view.is_placing() {
            true => view.berths().into_iter().map(|it| Move::Place(vec![it])).chain([Move::PlaceAtRandom]).collect(),
            false => view.enemy().untried().map(Move::Fire).collect(),
        })
    }

    fn suggest(view: &View, effort: Effort, chance: &mut Chance) -> Result<Move, Text> {
        if view.is_placing() {
            return Ok(Move::PlaceAtRandom);
        }
        bot::aim(view.enemy(), view.fleet, effort, chance).map(Move::Fire).ok_or_else(|| text!("no-target"))
    }

    fn in_words(_: &View, mv: &Move) -> Text {
        if *mv == Move::PlaceAtRandom { text!("typed-random") } else { mv.to_string().into() }
    }

    fn scene(view: &View) -> Scene {
        scene::draw(view)
    }
}
