//! A finished game in Portable Game Notation.

use cozy_chess::Color;
use liget_engine::{FileType, Particulars};

use super::moves::Rules;
use super::{View, fen, seat_of};

pub const FILE_TYPE: FileType = FileType { extension: "pgn", media_type: "application/vnd.chess-pgn" };
/// The standard's limit for a line of moves.
const LINE_WIDTH: usize = 79;
/// How many tags every game must have.
const ROSTER: usize = 7;

pub fn write(view: &View, game: &Particulars) -> String {
    let result = match Color::ALL.map(|color| game.winners.contains(seat_of(color))) {
        [true, _] => "1-0",
        [_, true] => "0-1",
        _ => "1/2-1/2",
    };
    let escaped = |value: String| value.replace('\\', r"\\").replace('"', r#"\""#);
    let tags = tags(view, game, result).into_iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value)));
    let text = format!("{} {} {result}", annotated(&view.movetext, &game.mistakes), comment(&game.reason));
    format!("{}\n{}\n\n", tags.collect::<String>(), lines(text.split_whitespace()).join("\n"))
}

/// The text may hold a name, and nothing can be escaped in a comment.
fn comment(text: &str) -> String {
    format!("{{{}}}", text.replace(['{', '}', '%', '['], ""))
}

/// `$2` is the standard's `?`. Black's move gets its number again after a comment.
fn annotated(movetext: &str, mistakes: &[(usize, String)]) -> String {
    let (mut words, mut moves, mut number, mut is_interrupted) = (Vec::new(), 0, "", false);
    for word in movetext.split_whitespace() {
        if word.ends_with('.') {
            (number, is_interrupted) = (word, false);
            words.push(word.to_owned());
            continue;
        }
        let mark = mistakes.iter().find(|(place, _)| *place == moves).map(|(_, text)| format!("$2 {}", comment(text)));
        words.extend(is_interrupted.then(|| format!("{number}..")));
        (moves, is_interrupted) = (moves + 1, mark.is_some());
        words.extend([word.to_owned()].into_iter().chain(mark));
    }
    words.join(" ")
}

/// The seven that every game must have, in their order, and then the others in ASCII order.
fn tags(view: &View, game: &Particulars, result: &str) -> Vec<(&'static str, String)> {
    let player = |color| game.players.get(seat_of(color).index()).map_or("?", String::as_str).to_owned();
    let clock = game.clock.map(|(time, increment)| format!("{}+{}", time.as_secs().max(1), increment.as_secs()));
    let mut tags = vec![
        ("Event", if game.is_rated { "Rated game" } else { "Casual game" }.to_owned()),
        // Not the table's code, as anyone who knows it can enter a private table.
        ("Site", "liget".to_owned()),
        ("Date", game.date.replace('-', ".")),
        ("Round", game.number.to_string()),
        ("White", player(Color::White)),
        ("Black", player(Color::Black)),
        ("Result", result.to_owned()),
        ("TimeControl", clock.unwrap_or_else(|| "-".to_owned())),
    ];
    let start = view.start_fen.to_string();
    if start != fen::USUAL {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", start)]);
    }
    // Its moves may be illegal in standard chess, so the tag warns PGN readers.
    tags.extend((view.rules == Rules::Simple).then(|| ("Variant", "Capture the king".to_owned())));
    tags[ROSTER..].sort_unstable();
    tags
}

fn lines<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= LINE_WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
