//! Shows that a command costs the same in a world of any size, and how long a large map takes to load.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed benchmark")]

use std::time::Duration;

use divan::{Bencher, black_box};
use liget_engine::room::{Effect, Effects, Input, Person, PersonId, Role};
use liget_engine::{Document, Format, Lang, Name, Render, Room, Seed, Style};
use liget_games::labirintus::{Keeping, Labyrinth, Settings, World};

const SIZES: [usize; 2] = [3, 100_000];
const PLAYER: PersonId = PersonId(1);
const ADMIN: PersonId = PersonId(2);

fn main() {
    divan::main();
}

/// A ring of rooms with four exits each.
fn map(rooms: usize) -> String {
    let room = |id: usize| {
        let [north, south, east, west] = [1, rooms - 1, 317, 7919].map(|step| (id + step) % rooms);
        let exits = format!("eszak {north}\ndel {south}\nkelet {east}\nnyugat {west}");
        format!("{id}\nEgy hűvös teremben állsz, a száma {id}.\nleiras-vege\n{exits}\niranyok-vege\n")
    };
    format!("{rooms}\n{}", String::from_iter((0..rooms).map(room)))
}

fn read(map: &str) -> World {
    World::read(&Document::decode("map.txt", map.as_bytes()).unwrap()).unwrap()
}

fn labyrinth(rooms: usize) -> Labyrinth {
    let settings = Settings { start: Some(0), gold_every: Duration::from_secs(1), keeping: Keeping::File };
    let mut labyrinth = Labyrinth::new(read(&map(rooms)), settings, Seed::from_number(1)).unwrap();
    for (id, role) in [(PLAYER, Role::Player), (ADMIN, Role::Admin)] {
        run(&mut labyrinth, Duration::ZERO, Input::Enter { person: Person::new(id, Name::new("Anna").ok()), role });
    }
    labyrinth
}

/// Handles an input, and renders its output for a terminal.
fn run(labyrinth: &mut Labyrinth, now: Duration, input: Input) {
    let (mut effects, mut output) = (Effects::default(), String::new());
    labyrinth.handle(now, input, &mut effects).unwrap();
    for effect in effects.drain() {
        if let Effect::Send { message, .. } = effect {
            message.render(Style { lang: Lang::Hu, format: Format::Text, color: false }, &mut output);
        }
    }
    black_box(output);
}

fn type_lines(labyrinth: &mut Labyrinth, who: PersonId, lines: &[&str]) {
    for line in lines {
        run(labyrinth, Duration::ZERO, Input::Line { who, text: (*line).to_owned(), ask: None });
    }
}

#[divan::bench(args = SIZES, sample_count = 5000)]
fn step(bencher: Bencher, rooms: usize) {
    let mut labyrinth = labyrinth(rooms);
    bencher.bench_local(|| type_lines(&mut labyrinth, PLAYER, &["eszak"]));
}

#[divan::bench(args = SIZES, sample_count = 5000)]
fn delete_a_room_and_undo(bencher: Bencher, rooms: usize) {
    let mut labyrinth = labyrinth(rooms);
    bencher.bench_local(|| type_lines(&mut labyrinth, ADMIN, &["helyszin-torlese 1", "visszavon"]));
}

#[divan::bench(args = SIZES, sample_count = 5000)]
fn tick(bencher: Bencher, rooms: usize) {
    let mut labyrinth = labyrinth(rooms);
    type_lines(&mut labyrinth, ADMIN, &["uj-leny Szellem 1 Húúú"]);
    bencher.bench_local(|| {
        let due = labyrinth.next_tick().unwrap();
        run(&mut labyrinth, due, Input::Tick);
    });
}

#[divan::bench(args = [100_000], sample_count = 10)]
fn load(bencher: Bencher, rooms: usize) {
    let map = map(rooms);
    bencher.bench(|| read(&map));
}
