//! A client that applies `changes` has the same state as one that is sent each whole.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use liget_engine::room::{PersonId, To};
use liget_engine::{Baseline, Format, Lang, Message, Render, Style, Want};
use serde_json::{Value, json};

use crate::bench::{Bench, VARIANTS, as_json};

const WANT: Want = Want { legal: true, view: true, scene: true, text: false };
const STYLE: Style = Style { lang: Lang::Hu, format: Format::Json(WANT), color: false };

/// Written from the protocol's page.
#[derive(Default)]
struct Client {
    baseline: Baseline,
    state: Value,
    last_forms: Value,
}

impl Client {
    /// Returns whether it came as changes.
    fn receive(&mut self, message: &Message) -> bool {
        let (mut whole, mut sent) = (String::new(), String::new());
        message.render(STYLE, &mut whole);
        message.render_changes(STYLE, &mut self.baseline, &mut sent);
        let [mut whole, sent] = [whole, sent].map(|json| serde_json::from_str::<Value>(&json).unwrap_or_default());
        match sent["type"].as_str() {
            Some("state") => (self.state, self.last_forms) = (sent.clone(), Value::Null),
            Some("changes") => self.apply(&sent),
            _ => return false,
        }
        if self.state["scene"]["forms"][0].is_object() {
            self.last_forms = self.state["scene"]["forms"].clone();
        }
        whole["version"] = self.state["version"].clone();
        assert_eq!(without_nulls(&self.state), without_nulls(&whole), "after {sent}");
        sent["type"] == "changes"
    }

    fn apply(&mut self, changes: &Value) {
        assert_eq!(self.state["version"], changes["base"]);
        self.state["version"] = changes["version"].clone();
        changes["state"].as_object().unwrap().iter().for_each(|(field, value)| self.state[field] = value.clone());
        let scene = &mut self.state["scene"];
        if let Some(list) = changes["widgets"].as_array() {
            let widget = |new: &Value| new.as_u64().map_or(new, |kept| &scene["widgets"][kept as usize]).clone();
            scene["widgets"] = list.iter().map(widget).collect();
        }
        for widget in scene["widgets"].as_array_mut().unwrap() {
            let Some(list) = ["cells", "fields", "points"].into_iter().find(|list| widget.get(list).is_some()) else {
                continue;
            };
            for entry in widget[list].as_array_mut().unwrap() {
                let cell = if entry.get("cell").is_some() { &mut entry["cell"] } else { entry };
                let id = cell["id"].as_str().unwrap().to_owned();
                changes["marks"].get(&id).inspect(|mark| cell["mark"] = (*mark).clone());
                let mut replacements = changes["cells"].as_array().into_iter().flatten();
                replacements.find(|new| new["id"] == id).inspect(|new| *cell = (*new).clone());
            }
        }
        for part in ["sides", "forms"] {
            changes.get(part).inspect(|new| scene[part] = (*new).clone());
        }
        if changes["forms_again"] == json!(true) {
            scene["forms"] = self.last_forms.clone();
        }
    }
}

fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(key, value)| (key, without_nulls(value)))
            .collect(),
        _ => value.clone(),
    }
}

#[test]
fn changes_add_up_to_the_state_in_every_game() {
    for (id, options) in liget_games::GAMES.iter().map(|game| (game.info().id, "")).chain(VARIANTS) {
        let mut bench = Bench::against_bots(liget_games::find(id).unwrap(), options, 1);
        let (mut client, count) = (Client::default(), Rc::new(Cell::new(0)));
        let counter = Rc::clone(&count);
        bench.on_send = Box::new(move |to: &To, message: &Message| {
            counter.update(|count| count + usize::from(to.includes(PersonId(1)) && client.receive(message)));
        });
        bench.enter(1).unwrap();
        if !bench.play(40) {
            bench.say(1, "/resign").play(usize::MAX);
        }
        bench.say(1, "again").play(4);
        assert!(count.get() > 2, "{id} {options}");
    }
}

/// A state is written field by field, and not from the type that its schema comes from.
#[test]
fn a_state_has_the_fields_of_its_schema() {
    let schema = serde_json::to_value(schemars::schema_for!(liget_engine::protocol::State)).unwrap();
    let mut bench = Bench::new("negyes --clock 5", 2);
    let (style, mut fields) = (Style { format: Format::Json(Want { text: true, ..WANT }), ..STYLE }, BTreeSet::new());
    for line in ["/draw", "/resign"] {
        let mut json = String::new();
        bench.say(1, line).table.picture(None).render_changes(style, &mut Baseline::default(), &mut json);
        fields.extend(serde_json::from_str::<serde_json::Map<_, _>>(&json).unwrap().into_iter().map(|(key, _)| key));
    }
    let (mut slow, mut patient) = (Bench::new("negyes --days 1", 2), Bench::new("negyes", 2));
    slow.say(1, "/resign").say(1, "/next nim");
    patient.say(2, "/patient").lose(1);
    patient.wait(crate::bench::MINUTE);
    for bench in [crate::fixtures::fixture("", 2), slow, patient, Bench::new("makao --players any", 1)] {
        fields.extend(as_json(&bench.table.picture(None)).as_object().unwrap().keys().cloned());
    }
    assert!(fields.remove("type"));
    assert_eq!(fields, schema["properties"].as_object().unwrap().keys().cloned().collect());
}
