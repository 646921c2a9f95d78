use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn feed<'a>(codec: &mut TelnetCodec, reads: impl IntoIterator<Item = &'a [u8]>) -> (Vec<Received>, Vec<u8>) {
    let (mut events, mut replies) = (Vec::new(), Vec::new());
    for mut read in reads {
        events.extend(std::iter::from_fn(|| codec.decode(&mut read, &mut replies)));
        assert!(read.is_empty());
    }
    events.extend(codec.finish());
    (events, replies)
}

/// The events and replies for `bytes`, which must be the same when they come one at a time.
fn decoded(bytes: &[u8]) -> (Vec<Received>, Vec<u8>) {
    let whole = feed(&mut TelnetCodec::default(), [bytes]);
    assert_eq!(feed(&mut TelnetCodec::default(), bytes.chunks(1)), whole);
    whole
}

fn line(text: &str) -> Received {
    Received::Line(text.into())
}

#[track_caller]
fn assert_lines(bytes: &[u8], lines: &[&str]) {
    assert_eq!(decoded(bytes).0, lines.iter().copied().map(line).collect::<Vec<_>>());
}

fn encoded(codec: &mut TelnetCodec, text: &str) -> Vec<u8> {
    let mut out = Vec::new();
    codec.encode(text, &mut out);
    out
}

fn codec_for(encoding: Encoding) -> TelnetCodec {
    let mut codec = TelnetCodec::default();
    codec.set_encoding(encoding);
    codec
}

#[test]
fn every_line_ending_gives_one_line() {
    for ending in ["\r\0", "\n", "\r", "\r\n", "\n\r", "\r\n \t\r\n"] {
        assert_lines(format!("nez{ending}merre{ending}").as_bytes(), &["nez", "merre"]);
    }
}

#[test]
fn the_last_line_needs_no_ending() {
    assert_lines(b"4\n5", &["4", "5"]);
}

#[test]
fn negotiation_is_refused_and_leaves_no_trace() {
    let putty = b"\xff\xfb\x1f\xff\xfd\x01\xff\xfa\x1f\x00\xff\xff\x00\x0d\xff\xf0Anna\r\n";
    assert_eq!(decoded(putty), (vec![line("Anna")], b"\xff\xfe\x1f\xff\xfc\x01".to_vec()));
}

#[test]
fn a_window_size_of_255_leaves_no_trace_doubled_or_not() {
    let sizes: [&[u8]; 5] = [b"\0\x50", b"\0\xff", b"\0\xff\xff", b"\x01\xff", b"\0\xf0"];
    for (width, height) in sizes.into_iter().flat_map(|width| sizes.map(|height| (width, height))) {
        assert_lines(&[b"\xff\xfa\x1f", width, height, b"\xff\xf0Anna\r\n"].concat(), &["Anna"]);
    }
    assert_lines(b"\xff\xfa\x18\0\xff\xff\xf0x\xffterm\xff\xf0Anna\r\n", &["Anna"]);
}

#[test]
fn a_refusal_is_not_answered() {
    assert_eq!(decoded(b"\xff\xfc\x1f\xff\xfe\x01"), (vec![], vec![]));
}

/// What we send, as we `hide` and `show` the input and the client says `do` and `dont` about our echo.
fn echo_requests(script: &str) -> Vec<u8> {
    let (mut codec, mut sent) = (TelnetCodec::default(), Vec::new());
    for step in script.split(' ') {
        match step {
            "do" => sent.extend(feed(&mut codec, [&b"\xff\xfd\x01"[..]]).1),
            "dont" => sent.extend(feed(&mut codec, [&b"\xff\xfe\x01"[..]]).1),
            _ => codec.hide_input(step == "hide", &mut sent),
        }
    }
    sent
}

#[test]
fn a_late_answer_about_the_echo_does_not_uncover_the_next_password() {
    let (will, wont) = (*b"\xff\xfb\x01", *b"\xff\xfc\x01");
    assert_eq!(echo_requests("hide do show hide dont do"), [will, wont, will].concat());
    assert_eq!(echo_requests("hide show hide do"), will);
    assert_eq!(echo_requests("hide show do dont"), [will, wont].concat());
}

#[test]
fn a_client_may_refuse_the_echo_or_end_it() {
    let (will, wont) = (*b"\xff\xfb\x01", *b"\xff\xfc\x01");
    assert_eq!(echo_requests("hide dont dont show"), will);
    assert_eq!(echo_requests("hide do do dont dont show"), [will, wont].concat());
}

#[test]
fn only_negotiation_shows_a_terminal() {
    let mut codec = TelnetCodec::default();
    feed(&mut codec, [&b"Anna\xff\xf1\r\n"[..]]);
    assert!(!codec.is_terminal());
    feed(&mut codec, [&b"\xff\xfb\x18"[..]]);
    assert!(codec.is_terminal());
}

#[test]
fn are_you_there_is_answered_inside_a_word() {
    assert_eq!(decoded(b"es\xff\xf6zak\r\n"), (vec![line("eszak")], b"[liget]\r\n".to_vec()));
}

#[test]
fn unfinished_sequences_do_not_swallow_the_session() {
    for opening in [&b"\xff\xfa\x18"[..], b"\x1b[", b"\x1b]"] {
        let (events, _) = decoded(&[opening, &[b'1'; 2000], b"\nnez\n"].concat());
        assert!(matches!(&events[..], [Received::Line(_), last] if *last == line("nez")), "{events:?}");
    }
    assert_lines(b"a\x1b[1\nb\x1b]title\nc\x1b\nd", &["a", "b", "c", "d"]);
}

#[test]
fn erasing_takes_a_whole_character() {
    assert_lines(b"nex\x08z\r\n", &["nez"]);
    for erased in ["á", "a\u{301}", "♠", "🙂"] {
        assert_lines(format!("ne{erased}\x7fz\n").as_bytes(), &["nez"]);
    }
    assert_lines(b"k\xf5\xe1\x08\n", &["kő"]);
    assert_lines(b"k\x8b\xa0\x08\n", &["kő"]);
    assert_lines(b"\x08\x08nex\xff\xf7z\n", &["nez"]);
    assert_lines(b"rossz\x15nez\nrossz\xff\xf8nez\n", &["nez", "nez"]);
}

#[test]
fn text_is_read_in_any_usual_encoding() {
    assert_lines(b"v\xc3\xa9ge\n", &["vége"]);
    assert_lines(b"k\xf5\nk\x8b\n", &["kő", "kő"]);
    assert_lines(b"\xe9szak\n\x82szak\n", &["észak", "észak"]);
    assert_lines(b"\x84t\xfbzolt\xf3\x94\n", &["„tűzoltó”"]);
    assert_lines("ko\u{30b}\nkõ\n".as_bytes(), &["ko\u{30b}", "kõ"]);
    assert_lines(b"\xef\xbb\xbfnez\n\xef\xbb\xbf\n", &["nez"]);
}

#[test]
fn replies_follow_a_sure_guess() {
    let mut codec = TelnetCodec::default();
    let steps: [(&[u8], &[u8]); 6] = [
        (b"\xa4\xf7", "ő".as_bytes()),
        (b"k\xf5", b"\xf5"),
        (b"nez", b"\xf5"),
        (b"k\x8b", b"\x8b"),
        (b"\xe9jra", b"\x8b"),
        ("kő".as_bytes(), "ő".as_bytes()),
    ];
    for (sent, reply) in steps {
        feed(&mut codec, [sent]);
        assert_eq!(encoded(&mut codec, "ő"), reply, "after {sent:?}");
    }
}

#[test]
fn a_chosen_encoding_ends_guessing() {
    let cases: [(_, _, &[u8]); 3] = [
        (Encoding::Cp852, "Újra", b"\x8b"),
        (Encoding::Utf8, "\u{fffd}jra", "ő".as_bytes()),
        (Encoding::Ascii, "éjra", b"o"),
    ];
    for (encoding, read, reply) in cases {
        let mut codec = codec_for(encoding);
        assert_eq!(feed(&mut codec, [&b"\xe9jra"[..]]).0, [line(read)]);
        assert_eq!(encoded(&mut codec, "ő"), reply);
    }
}

#[test]
fn ctrl_c_drops_the_line_and_its_timing_mark_is_answered() {
    let events = vec![Received::Interrupt, line("nez")];
    assert_eq!(decoded(b"mer\xff\xf4\xff\xfd\x06nez\r\n"), (events, b"\xff\xfc\x06".to_vec()));
    assert_eq!(decoded(b"mer\x03").0, [Received::Interrupt]);
}

#[test]
fn the_timing_mark_is_answered_before_an_interrupt_is_reported() {
    let mut replies = Vec::new();
    let received = TelnetCodec::default().decode(&mut &b"\xff\xf4\xff\xfd\x06"[..], &mut replies);
    assert_eq!((received, replies), (Some(Received::Interrupt), b"\xff\xfc\x06".to_vec()));
}

#[test]
fn letters_that_telnet_takes_for_signals_are_restored() {
    assert_lines(b"\xc3\xff\xed\xff\xfd\x06t \xc3\xff\xf3\xff\xfd\x06l\r\n", &["Út Ül"]);
    assert_lines(b"\xe2\x80\xff\xf3\xff\xfd\x06\xf0\x9f\x98\xff\xf4\xff\xfd\x06\r\n", &["“😃"]);
    assert_eq!(decoded(b"\xc3\xa9\xff\xf3").0, [Received::Interrupt]);
    assert_eq!(decoded(b"k\xf5\nk\xe9\xff\xf4").0, [line("kő"), Received::Interrupt]);
}

#[test]
fn what_a_terminal_has_half_typed_ends_with_it() {
    assert_lines(b"\xff\xfb\x1fnez 1\r\nhelyszin-torlese 1", &["nez 1"]);
}

#[test]
fn ctrl_d_counts_only_on_an_empty_line() {
    assert_eq!(decoded(b"ne\x04z\r\n\x04").0, [line("nez"), Received::EndOfInput]);
    assert_eq!(decoded(b"\xff\xec").0, [Received::EndOfInput]);
}

#[test]
fn keys_and_escape_sequences_leave_no_garbage() {
    let noises =
        ["\x1b[A", "\x1bOP", "\x1b[1;5C", "\x1b[[A", "\x1b]0;cím\x07", "\x1b]0;a\x1b\\", "\x1b", "\u{9b}", "\0"];
    for noise in noises {
        assert_lines(format!("{noise}ne{noise}z\n").as_bytes(), &["nez"]);
    }
    assert_lines(b"\x1b[200~1\t2\r3 4\r\x1b[201~", &["1 2", "3 4"]);
}

#[test]
fn a_line_over_the_limit_is_reported_once() {
    let longest = "a".repeat(MAX_LINE);
    let (events, _) = decoded(format!("{longest}\r\n{longest}a\r\n{longest}{longest}\x08\x04\nnez\n").as_bytes());
    assert_eq!(events, [line(&longest), Received::TooLong, Received::TooLong, line("nez")]);
}

#[test]
fn text_is_written_as_the_terminal_can_show_it() {
    assert_eq!(encoded(&mut TelnetCodec::default(), "kő\n\n\x1b[1m●"), "kő\r\n\r\n\x1b[1m●".as_bytes());
    assert_eq!(encoded(&mut codec_for(Encoding::Latin2), "„kő”─˙\u{9b}\n"), b"\"k\xf5\"-\xff\xff?\r\n");
    assert_eq!(encoded(&mut codec_for(Encoding::Cp852), "╭─ő●"), b"\xda\xc4\x8bX");
    assert_eq!(encoded(&mut codec_for(Encoding::Ascii), "Árvíztűrő ko\u{30b} – 中…"), b"Arvizturo ko - ?...");
    assert_eq!(encoded(&mut codec_for(Encoding::Ascii), "╭─┼│●○·A♠♥♦♣♔♞"), b"+-+|XO.AshdcKn");
}

#[test]
fn encodings_go_by_their_usual_names() {
    for encoding in [Encoding::Utf8, Encoding::Latin2, Encoding::Cp852, Encoding::Ascii] {
        assert_eq!(Encoding::named(encoding.name()), Some(encoding));
    }
    assert_eq!(Encoding::named("ISO-8859-2"), Some(Encoding::Latin2));
    assert_eq!(Encoding::named("ebcdic"), None);
}

#[test]
fn browsers_are_told_from_people() {
    for first_line in ["POST / HTTP/1.1", "GET /t/K7QM2X?a=b HTTP/1.0", "PRI * HTTP/2.0", "Host: localhost:2323"] {
        assert!(is_http_request(first_line), "{first_line}");
    }
    for first_line in ["Anna", "GET", "/say HTTP/1.1", "mi az HTTP/1.1", "host negyes"] {
        assert!(!is_http_request(first_line), "{first_line}");
    }
}

/// Any byte, but mostly those that mean something.
fn telling_byte() -> impl Strategy<Value = u8> {
    let telling = b"\xff\xff\xff\xfa\xf0\xfb\xfd\xf4\x1b\x1b[]\r\n\0\x08\x04\xc3\xa9\x8b\xf5a1 ";
    prop_oneof![1 => any::<u8>(), 4 => prop::sample::select(&telling[..])]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(854), failure_persistence: None, ..Default::default() })]

    #[test]
    fn splitting_changes_nothing(reads in prop::collection::vec(prop::collection::vec(telling_byte(), 0..12), 0..24)) {
        let (events, replies) = feed(&mut TelnetCodec::default(), reads.iter().map(Vec::as_slice));
        for event in &events {
            prop_assert!(!matches!(event, Received::Line(text) if text.is_empty() || text.contains(char::is_control)));
        }
        prop_assert_eq!((events, replies), decoded(&reads.concat()));
    }

    #[test]
    fn any_text_can_be_written_in_ascii(text in any::<String>()) {
        prop_assert!(encoded(&mut codec_for(Encoding::Ascii), &text).is_ascii());
    }
}
