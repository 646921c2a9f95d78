use crate::{assert_lines, told};

pub fn read(content: impl AsRef<[u8]>) -> String {
    match liget_lists::words("w.txt", content.as_ref()) {
        Ok(list) => {
            let words = Vec::from_iter(list.items.iter().map(ToString::to_string)).join(" ");
            Vec::from_iter([words].into_iter().chain(told(&list.problems))).join("\n")
        }
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn counts_and_headings_are_no_words() {
    for content in ["ablak 9120\nkörte\t412", "9120 ablak\n412 körte", "sep=;\nablak;3\nkörte;2"] {
        assert_eq!(read(content), "ablak körte", "{content}");
    }
}

#[test]
fn a_header_picks_the_column() {
    assert_lines(&read("word,hint\napple,fruit\ndog,\"pet, animal\""), &["apple dog", "1? this row is read as…"]);
    assert_lines(
        &read("Állatok\nTipp;Szó\nugat;kutya\nnyávog;"),
        &["kutya", "1? “Állatok”…", "2? this…", "4? “nyávog”…"],
    );
    assert_lines(&read("szó;word\nkutya;dog"), &["w.txt:1: the words could be in “szó” or in “word”…"]);
    assert_lines(&read("apple,fruit\ndog,animal"), &["apple fruit dog animal", "1? every cell is read as a word…"]);
}

#[test]
fn what_is_left_out_is_told() {
    assert_lines(&read("apple pear\ncherry\ncat/dog"), &["cherry", "1? “apple pear” is left out…", "3? “cat/dog”…"]);
    assert_lines(&read("Week 3\napple\npear"), &["apple pear", "1? “Week 3” is left out…"]);
    assert_lines(&read("apple;3\npear;4\nTotal;7"), &["apple pear", "3? “Total;7” is left out as a total"]);
}

#[test]
fn no_word_is_lost_in_silence() {
    for (line, told) in [
        ("Budapest/Bécs", "1? “Budapest/Bécs” is left out…"),
        ("#1 alma", "1? “#1 alma” is left out…"),
        ("apple, pear:", "1? “apple, pear:” is left out as a title"),
        ("szó", "1? “szó” is left out as a title"),
        ("kutya/EB", "1? “/EB” is left out…"),
        ("2024\ncat/dog", "2? “cat/dog” is left out…"),
    ] {
        assert_lines(&read(format!("{line}\nkutya\nmacska")), &["kutya macska", told]);
    }
    assert_eq!(read("2\nkutya/EB\nmacska/#x"), "kutya macska");
}

#[test]
fn a_line_above_a_numbered_list_is_its_title() {
    let list = liget_lists::words("w.txt", "Állatok\n\n1. kutya\n2. macska".as_bytes()).unwrap();
    assert_eq!((list.items.len(), list.problems.all()[0].line), (2, Some(1)));
}
