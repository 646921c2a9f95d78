//! People's own lists: over HTTP, and in games.

use serde_json::{Value, json};

use crate::support::{Program, Server};

const QUESTIONS: &str =
    "Question;A;B;Correct answer\nLegs of a spider?;6;8;B\nNo answer?;x;y;\nPi?;;;3,142\nHalf?;;;0,5\nCapital?;;;Paris";

fn owner(hall: &mut Server) -> (Program, Value) {
    let program = Program::connect(hall.port("telnet"), json!({"lang": "en"}));
    let token = program.welcome["token"].clone();
    (program, token)
}

fn upload(hall: &mut Server, token: &Value, kind: &str, body: &str) -> String {
    let (status, list) = hall.json(&format!("POST /api/lists?kind={kind}&name=week3.csv"), token, body);
    assert_eq!(status, 200, "{list}");
    list["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_list_comes_back_as_it_was_read_and_can_be_corrected() {
    let mut hall = Server::hall();
    let (_, token) = owner(&mut hall);
    let (_, mut list) = hall.json("POST /api/lists?kind=questions&name=week3.csv&lang=en", &token, QUESTIONS);
    assert_eq!(list["items"][0], json!({"question": "Legs of a spider?", "choices": ["6", "8"], "answers": ["8"]}));
    assert_eq!(list["items"][1], json!({"question": "Pi?", "choices": null, "answers": ["3,142"], "number": "3.142"}));
    assert_eq!(
        [&list["problems"][0]["line"], &list["problems"][0]["cells"]],
        [&json!(3), &json!(["No answer?", "x", "y"])]
    );
    let path = format!("/api/lists/{}", list["id"].as_str().unwrap());
    assert_eq!(hall.json(&format!("GET {path}"), &token, "").1["items"], list["items"]);

    list["items"][0]["answers"] = json!(["7"]);
    assert_eq!(hall.json(&format!("PUT {path}"), &token, &list.to_string()).0, 422);
    list["items"][0]["answers"] = json!(["6"]);
    let repeated = json!({"items": [list["items"][0], list["items"][0]]});
    assert_eq!(hall.json(&format!("PUT {path}"), &token, &repeated.to_string()).0, 422);
    assert_eq!(hall.json(&format!("PUT {path}?name=Spiders"), &token, &list.to_string()).1["items"], list["items"]);
    let entry = json!({"id": list["id"], "name": "Spiders", "kind": "questions", "count": 4});
    assert_eq!(hall.json("GET /api/lists", &token, "").1, json!([entry]));
    assert_eq!(hall.json(&format!("DELETE {path}"), &token, "").0, 204);
    assert_eq!(hall.json(&format!("GET {path}"), &token, "").0, 404);
}

#[test]
fn only_its_owner_reads_changes_or_uses_a_list() {
    let mut hall = Server::hall();
    let [(_, token), (mut other, others_token)] = [(); 2].map(|()| owner(&mut hall));
    let id = upload(&mut hall, &token, "questions", QUESTIONS);
    for method in ["GET", "PUT", "DELETE"] {
        let statuses = [&others_token, &Value::Null, &json!("WRONG")]
            .map(|it| hall.json(&format!("{method} /api/lists/{id}"), it, QUESTIONS).0);
        assert_eq!(statuses, [404, 401, 401], "{method}");
    }
    assert_eq!(hall.json("GET /api/lists", &others_token, "").1, json!([]));
    for line in ["/new kviz --list", "/event new quiz --list", "/event new swiss kviz --list"] {
        assert_eq!(other.refused(&format!("{line} {id}")), "not_found", "{line}");
    }
}

#[test]
fn what_is_unusable_or_too_much_is_refused_with_its_cause() {
    let mut hall = Server::hall();
    let (_, token) = owner(&mut hall);
    let many = String::from_iter((0..30_000).map(|number| format!("How much is {number} and nothing?;{number}\n")));
    let refusals = [
        ("kind=questions", "", 422, "no question"),
        ("kind=words", "1\n2\n3", 422, "no usable word"),
        ("kind=questions", "PK\x03\x04 and no more", 422, "damaged"),
        ("name=a.csv", QUESTIONS, 400, "kind=questions"),
        ("kind=words", &"a".repeat((16 << 20) + 1), 413, "16 MiB"),
        ("kind=questions", &many, 413, "1 MiB"),
    ];
    for (query, body, status, cause) in refusals {
        let (got, error) = hall.json(&format!("POST /api/lists?lang=en&{query}"), &token, body);
        assert!(
            got == status && error["type"] == "error" && error["text"].as_str().unwrap().contains(cause),
            "{got} {error}"
        );
    }
    let last = (0..50).map(|_| upload(&mut hall, &token, "words", "alma\nkörte")).last().unwrap();
    assert_eq!(hall.json("POST /api/lists?kind=words", &token, "alma\nkörte").0, 413);
    assert_eq!(
        hall.json(&format!("PUT /api/lists/{last}"), &token, "szilva\nbarack").1["items"],
        json!(["szilva", "barack"])
    );
}

#[test]
fn a_game_takes_a_copy_of_its_list() {
    let mut hall = Server::hall();
    let (mut anna, token) = owner(&mut hall);
    let questions = upload(&mut hall, &token, "questions", "Question;Answer\nPi?;3,142\nHalf?;0,5\nCapital?;Paris");
    let words = upload(&mut hall, &token, "words", "zsiráf\nfóka");
    assert_eq!(anna.refused(&format!("/new kviz --list {words}")), "bad_syntax");
    assert_eq!(anna.refused(&format!("/new amoba --list {words}")), "bad_syntax");
    assert_eq!(anna.refused(&format!("/new szolanc --rated --list {words}")), "bad_syntax");
    anna.open(&format!("kviz --bots 1 --rounds 2 --list {questions}"));
    assert_eq!(hall.json(&format!("DELETE /api/lists/{questions}"), &token, "").0, 204);
    let mut answers = Vec::from_iter((0..2).map(|round| {
        anna.send("1");
        while anna.next("state")["seq"] != 2 * round + 2 {}
        anna.state["view"]["last"]["answer"].as_str().unwrap().to_owned()
    }));
    answers.sort();
    assert_eq!(answers, ["0.5", "3.142"]);

    anna.open(&format!("akasztofa --bots 1 --best-seat --list {words}"));
    anna.reach("to_move", json!([anna.state["seat"]]));
    anna.send("/resign");
    let heard = anna.terminal.until(r#""phase":"over""#);
    assert!(heard.contains("zsiráf") || heard.contains("fóka"), "{heard}");
}
