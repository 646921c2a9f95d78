//! Stand-ins for characters that an encoding lacks.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Characters, and what stands in for each of them. All that boards are drawn with stays one column wide.
const STAND_INS: &[(&str, &str)] = &[
    // CP852 has the plain box characters, so the fancier ones try those before ASCII.
    ("━┄┅┈┉╌╍╴╶", "─"),
    ("┃┆┇┊┋╎╏╵╷", "│"),
    ("╭┏", "┌"),
    ("╮┓", "┐"),
    ("╰┗", "└"),
    ("╯┛", "┘"),
    ("─‐‑‒–—−", "-"),
    ("═≈", "="),
    ("│║", "|"),
    ("╱", "/"),
    ("╲", "\\"),
    ("●", "X"),
    ("○◯", "O"),
    ("×✕✗✘╳", "x"),
    ("•★☆◆◉", "*"),
    ("◦◇□°", "o"),
    ("·∙░", "."),
    ("■█▓▒▀▄▌▐", "#"),
    ("✓✔", "+"),
    ("→▶►▸›»", ">"),
    ("←◀◄◂‹«", "<"),
    ("↑▲▴", "^"),
    ("↓▼▾", "v"),
    ("„“”", "\""),
    ("‚‘’", "'"),
    ("…", "..."),
    ("½", "1/2"),
    ("①", "a"),
    ("②", "b"),
    ("❶", "A"),
    ("❷", "B"),
    // Suits and chess figures turn into the letters that they are typed with.
    ("♠♤", "s"),
    ("♥♡", "h"),
    ("♦♢", "d"),
    ("♣♧", "c"),
    ("♔", "K"),
    ("♕", "Q"),
    ("♖", "R"),
    ("♗", "B"),
    ("♘", "N"),
    ("♙", "P"),
    ("♚", "k"),
    ("♛", "q"),
    ("♜", "r"),
    ("♝", "b"),
    ("♞", "n"),
    ("♟", "p"),
    ("⚀", "1"),
    ("⚁", "2"),
    ("⚂", "3"),
    ("⚃", "4"),
    ("⚄", "5"),
    ("⚅", "6"),
];

/// Something simpler that reads like `c`. Asking again about the answer always leads to ASCII.
pub(super) fn lookalike(c: char, buffer: &mut [u8; 4]) -> &str {
    if let Some((_, stand_in)) = STAND_INS.iter().find(|(characters, _)| characters.contains(c)) {
        return stand_in;
    }
    match c {
        '\u{2500}'..='\u{257f}' => "+",
        _ if is_combining_mark(c) => "",
        _ => c.nfkd().next().filter(char::is_ascii).unwrap_or('?').encode_utf8(buffer),
    }
}
