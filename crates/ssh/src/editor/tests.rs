use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::*;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

/// An editor, and all that it has sent to the terminal.
struct Desk {
    editor: Editor,
    out: Vec<u8>,
}

impl Desk {
    fn new(columns: u32) -> Self {
        Self { editor: Editor::new(columns), out: Vec::new() }
    }

    fn press(&mut self, keys: impl AsRef<[u8]>) -> Vec<Received> {
        let mut keys = keys.as_ref();
        std::iter::from_fn(|| self.editor.feed(&mut keys, &mut self.out)).collect()
    }

    /// The rows that a terminal would show, with `|` for the cursor.
    fn rows(&self) -> Vec<String> {
        let text = str::from_utf8(&self.out).unwrap().rsplit("\x1b[H\x1b[2J").next().unwrap().replace("\x1b[J", "\0");
        let (mut rows, mut cells, mut column) = (Vec::new(), Vec::<String>::new(), 0);
        for character in text.chars() {
            match character {
                '\r' => column = 0,
                '\n' => rows.push(mem::take(&mut cells).concat()),
                '\0' => cells.truncate(column),
                _ => {
                    let end = column + character.width().expect("no other controls are sent");
                    cells.resize(cells.len().max(end), String::new());
                    cells[column..end].fill(String::new());
                    if end > column {
                        cells[column].push(character);
                    }
                    column = end;
                }
            }
        }
        cells.insert(column, "|".to_owned());
        rows.push(cells.concat());
        rows
    }

    fn row_after(&mut self, keys: &str) -> String {
        self.press(keys);
        self.rows().pop().unwrap()
    }
}

fn line(text: &str) -> Received {
    Received::Line(text.to_owned())
}

#[test]
fn each_key_edits_as_in_a_shell() {
    for (keys, row) in [
        ("kő\x7f\x7f\x7folló\x08", "> oll|"),
        ("ac\x1b[Db", "> ab|c"),
        ("ab\x1bOD\x02\x02\x1b[C\x1b[3~", "> a|"),
        ("b\x01a\x05c", "> abc|"),
        ("b\x1b[Ha\x1b[Fc\x1b[1~\x06", "> a|bc"),
        ("ab\x01\x1b[4~\x06\x1b[3~", "> ab|"),
        ("egy két\x02\x02\x15", "> |ét"),
        ("egy két\x02\x02\x0b", "> egy k|"),
        ("egy két  \x17", "> egy |"),
        ("egy két\x1b\x7f", "> egy |"),
        ("egy két hat\x1b[1;5D\x1b[1;5D\x1b[1;3C", "> egy két| hat"),
        ("egy két hat\x1bb\x1bb\x1bf", "> egy két| hat"),
        ("egy két hat\x1bB\x1b\x08\x1bd", "> egy |"),
        ("egy két hat\x1bOd\x1bOd\x1b[3;5~", "> egy | hat"),
        ("ab\x01\x04", "> |b"),
        ("日本語\x02\x7f", "> 日|語"),
        ("xe\u{301}\x7f", "> x|"),
        ("e\u{301}x\x01\x1b[3~", "> |x"),
        ("\x1ba\x1b[15~\x1b[[A\x1b[31m\u{9b}\tb", "> a b|"),
    ] {
        let mut desk = Desk::new(80);
        keys.bytes().for_each(|byte| assert_eq!(desk.press([byte]), []));
        assert_eq!(desk.rows(), [row], "{keys:?}");
    }
}

#[test]
fn a_key_with_alt_types_nothing_but_one_after_the_esc_key_does() {
    let mut desk = Desk::new(80);
    assert_eq!(desk.row_after("egy két\x1bx\x1b.\x1b]0;cím\x07\x1b\x1b[D"), "> egy |két");
    desk.press("\x1b");
    assert_eq!(desk.row_after("Pál "), "> egy Pál |két");
}

#[test]
fn a_paste_gives_its_lines_whatever_ends_them() {
    let mut desk = Desk::new(80);
    assert_eq!(desk.press(b"\x1b[200~a\r\nb\n\rc\xff\xc3\rd\x1b[201~"), [line("a"), line("b"), line("c")]);
    assert_eq!(desk.rows(), ["> a", "> b", "> ", "> c", "> d|"]);
}

#[test]
fn ctrl_c_drops_the_line_ctrl_l_clears_and_ctrl_d_ends() {
    let mut desk = Desk::new(80);
    assert_eq!(desk.press("ab\x03c"), [Received::Interrupt]);
    assert_eq!(desk.rows(), ["> ab^C", "> c|"]);
    desk.press("\x0c");
    assert_eq!(desk.rows(), ["> c|"]);
    assert_eq!(desk.press("\x04\x7f\x04"), [Received::EndOfInput]);
}

#[test]
fn history_goes_back_and_returns_to_the_unfinished_line() {
    let mut desk = Desk::new(80);
    desk.press("a\rb\rb\r \rc");
    let rows = [UP, UP, UP, DOWN, DOWN, DOWN].map(|key| desk.row_after(key));
    assert_eq!(rows, ["> b|", "> a|", "> a|", "> b|", "> c|", "> c|"]);
}

#[test]
fn history_is_bounded_in_lines_and_in_bytes() {
    for (length, kept) in [(3, history::MAX_LINES), (MAX_LINE, history::MAX_BYTES / MAX_LINE)] {
        let (mut desk, count) = (Desk::new(80), kept + 2);
        (0..count).for_each(|number| drop(desk.press(format!("{number:0length$}\r"))));
        assert_eq!(desk.press(UP.repeat(count) + "\r"), [line(&format!("{:0length$}", 2))]);
    }
}

#[test]
fn hidden_input_is_neither_shown_nor_kept() {
    let mut desk = Desk::new(80);
    desk.press("a\r");
    desk.editor.hide_input(true);
    assert_eq!(desk.row_after("titok"), "> |");
    assert_eq!(desk.press(format!("{UP}\rtitok")), [line("titok")]);
    desk.editor.hide_input(false);
    assert_eq!([desk.row_after(""), desk.row_after(UP)], ["> |", "> a|"]);
    assert!(!String::from_utf8(desk.out).unwrap().contains("titok"));
}

#[test]
fn a_line_over_the_limit_is_refused_whole() {
    let (mut desk, longest) = (Desk::new(80), "é".repeat(MAX_LINE / 2));
    let received = desk.press(format!("{longest}\r{longest}{longest}\rok\r"));
    assert_eq!(received, [line(&longest), Received::TooLong, line("ok")]);
}

#[test]
fn what_arrives_goes_above_the_half_typed_line() {
    let mut desk = Desk::new(12);
    desk.press(b"szia\x02\x02\xc5");
    desk.editor.print("kő és papír és olló\n", &mut desk.out);
    desk.press(b"\x91");
    assert_eq!(desk.rows(), ["kő és papír", "  és olló", "> sző|ia"]);
}

#[test]
fn a_long_line_scrolls_and_follows_the_window() {
    let mut desk = Desk::new(11);
    assert_eq!(desk.row_after("abcdefghijkl"), "< efghijkl|");
    assert_eq!(desk.row_after("\x01"), "> |abcdefgh");
    desk.editor.resize(40, &mut desk.out);
    assert_eq!(desk.rows(), ["> |abcdefghijkl"]);
    desk.editor.resize(11, &mut desk.out);
    desk.press("\r");
    assert_eq!(desk.rows(), ["> abcdefghijkl", "> |"]);
}

fn any_keys() -> impl Strategy<Value = Vec<u8>> {
    let known =
        prop::sample::select(vec!["a", "ő", "語語語", "\u{301}", " ", "\x7f", "\x1b[D", "\x1b[3~", UP, "\x1b["]);
    // Only a cut tells the Esc key from Alt.
    let other = any::<u8>().prop_filter("ESC", |byte| *byte != 0x1b);
    let key = prop_oneof![4 => known.prop_map(Vec::from), 1 => other.prop_map(|byte| vec![byte])];
    prop::collection::vec(key, 0..100).prop_map(|keys| keys.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn cuts_change_no_line_and_the_row_always_fits(keys in any_keys(), size in 1..9_usize, columns in 10..30_u32) {
        let (mut desk, mut received) = (Desk::new(columns), Vec::new());
        for packet in keys.chunks(size) {
            received.extend(desk.press(packet));
            prop_assert!(desk.rows().pop().unwrap().width() <= columns as usize);
        }
        received.extend(desk.press("\r"));
        prop_assert_eq!(received, Desk::new(columns).press([&keys[..], b"\r"].concat()));
    }
}
