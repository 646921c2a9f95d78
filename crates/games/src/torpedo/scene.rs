//! Both seas side by side, the viewer's own on the left.

use liget_engine::scene::{Cell, Form, Grid, Item, Mark, Scene, Skin, Slot, Target, Tone};
use liget_engine::{Coord, Seat, Text, text};

use super::sea::Chart;
use super::ship::{Berth, Fleet, Heading, SHIPS, SIZE, Ship};
use super::{Move, View};

pub fn draw(view: &View) -> Scene {
    let owners = [view.side(), view.side().other()];
    let scene = Scene::new().with_all(owners.map(|owner| sea(view, owner)));
    if view.is_placing() {
        return placing(view, scene);
    }
    let targets = view.enemy().untried().map(|place| (cell_id(owners[1], place), place));
    let [left, right] = owners.map(|owner| afloat(view, owner));
    scene
        .with(text!("afloat", left, right))
        .ask(text!("where-to-fire"), text!("how-to-fire"))
        .form(Form::single(Slot::tap(targets)))
}

fn cell_id(owner: Seat, place: Coord) -> String {
    format!("sea-{}-{place}", owner.number())
}

fn sea(view: &View, owner: Seat) -> Grid {
    let chart = &view.seas[owner];
    let title = match view.seat {
        Some(seat) if seat == owner => text!("own-sea"),
        _ => text!("sea-of", player = owner),
    };
    let cell = |row, column| {
        let place = Coord::new(row, column);
        Cell::new(cell_id(owner, place), content(chart, owner, place))
            .mark_if(chart.shots.last().is_some_and(|shot| shot.at == place), Mark::Last)
    };
    Grid { title: Some(title), ..Grid::numbered(Skin::Sea, SIZE, SIZE, cell) }
}

fn content(chart: &Chart, owner: Seat, place: Coord) -> Option<Item> {
    let ship = chart.ships.iter().find(|ship| ship.covers(place));
    let (kind, glyph, label, tone) = match (chart.shot_at(place), ship) {
        (None, None) => return None,
        (None, Some(_)) => ("ship", "■", text!("ship"), Tone::Green),
        (Some(_), Some(&ship)) if chart.is_sunk(ship) => ("wreck", "#", text!("wreck"), Tone::Red),
        (Some(shot), _) if shot.hit => ("hit", "X", text!("hit"), Tone::Yellow),
        (Some(_), _) => ("splash", "o", text!("splash"), Tone::Blue),
    };
    let sprite = ship.map_or_else(|| kind.to_owned(), |&ship| format!("{kind}-{}", section(ship, place)));
    Some(Item::new(format!("{kind}-{}-{place}", owner.number()), sprite, glyph, label).tone(tone))
}

/// Which part of the ship lies at `place`, so that the browser can draw one hull across the cells.
fn section(ship: Ship, place: Coord) -> String {
    match ship.heading {
        None => "whole".into(),
        Some(heading) if place == ship.at => format!("stern-{heading}"),
        Some(heading) if ship.cells().last() == Some(place) => format!("bow-{heading}"),
        Some(heading) => format!("waist-{heading}"),
    }
}

/// "Anna 3", and for the classic fleet the ships' lengths.
fn afloat(view: &View, player: Seat) -> Text {
    let chart = &view.seas[player];
    let sunk: Vec<Ship> = chart.ships.iter().copied().filter(|&ship| chart.is_sunk(ship)).collect();
    let lengths = chart.lengths_besides(view.fleet, &sunk);
    match (view.fleet, lengths.len()) {
        (Fleet::Classic, count @ 1..) => text!("ships-by-length", player, count, lengths = Text::join(lengths, ", ")),
        (_, count) => text!("ship-count", player, count),
    }
}

fn placing(view: &View, scene: Scene) -> Scene {
    let (placed, berths) = (view.own().placed, view.berths());
    let Some(&length) = view.fleet.lengths().get(placed) else {
        return scene.idle(text!("still-placing", player = view.side().other()));
    };
    let target = |place: Coord| Target::new(cell_id(view.side(), place), place);
    let scene = match view.fleet {
        Fleet::Simple => {
            let (targets, left) = (berths.iter().map(|berth| target(berth.at)).collect(), SHIPS - placed);
            let cells = Slot::TapSeveral { targets, min: 1, max: left, separator: ";".into() };
            scene
                .ask(text!("where-to-hide", left), text!("how-to-hide"))
                .form(Form::single(cells).sent_by(text!("place")))
        }
        // A form for each set of headings that a cell can allow.
        Fleet::Classic => {
            let headings_at = |at| {
                let allowed = |heading: &Heading| berths.contains(&Berth { at, heading: Some(*heading) });
                Vec::from_iter([Heading::Across, Heading::Down].into_iter().filter(allowed))
            };
            let form = |headings: &[Heading]| {
                let targets = Vec::from_iter(Coord::all(SIZE).filter(|&at| headings_at(at) == headings).map(target));
                let palette = Slot::choose(text!("which-way"), headings.iter().map(|&it| (arrow(it), it)));
                (!targets.is_empty()).then(|| Form::new("{},{}", [Slot::Tap { targets }, palette]))
            };
            let sets = [&[Heading::Across, Heading::Down][..], &[Heading::Across], &[Heading::Down]];
            scene.ask(text!("where-to-berth", length), text!("how-to-berth")).forms(sets.into_iter().filter_map(form))
        }
    };
    scene.form(Form::button(text!("place-at-random"), Move::PlaceAtRandom))
}

fn arrow(heading: Heading) -> Item {
    let (glyph, label) = match heading {
        Heading::Across => ("→", text!("across")),
        Heading::Down => ("↓", text!("down")),
    };
    let name = format!("heading-{heading}");
    Item::new(&name, &name, glyph, label)
}
