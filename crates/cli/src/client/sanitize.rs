//! Keeps a server from moving the cursor, renaming the window or writing to the clipboard.

use liget_engine::escapes::{Escapes, Piece};

const ESCAPE: u8 = 0x1b;

/// `text` without control characters and escape sequences. Line feeds and tabs stay, and so do colours if wanted.
pub fn sanitize(text: &str, keep_color: bool) -> String {
    let (mut escapes, mut kept, mut is_styled) = (Escapes::default(), Vec::new(), false);
    for piece in text.bytes().filter_map(|byte| escapes.read(byte)) {
        match piece {
            Piece::Plain(byte) => kept.push(byte),
            Piece::Sequence(sequence) if keep_color && is_color(&sequence) => {
                is_styled = !matches!(&sequence[..], b"[m" | b"[0m");
                kept.push(ESCAPE);
                kept.extend(sequence);
            }
            Piece::Sequence(_) | Piece::Alt(_) => {}
        }
    }
    let mut clean = String::from_utf8_lossy(&kept).into_owned();
    // Only the colours still have an `ESC`.
    clean.retain(|c| !c.is_control() || matches!(c, '\n' | '\t' | '\x1b'));
    if is_styled {
        // A colour must not run on into the user's own line, or into their shell.
        clean.insert_str(clean.trim_end_matches('\n').len(), "\x1b[0m");
    }
    clean
}

fn is_color(sequence: &[u8]) -> bool {
    matches!(sequence, [b'[', parameters @ .., b'm'] if parameters.iter().all(|byte| matches!(byte, b'0'..=b';')))
}

#[cfg(test)]
mod tests {
    use super::sanitize;

    #[test]
    fn colours_stay_only_where_wanted() {
        let text = "\x1b[1;31mkő\x1b[0m\tpapír\n";
        assert_eq!(sanitize(text, true), text);
        assert_eq!(sanitize(text, false), "kő\tpapír\n");
    }

    #[test]
    fn a_colour_left_on_is_turned_off() {
        assert_eq!(sanitize("\x1b[8mkő\n", true), "\x1b[8mkő\x1b[0m\n");
    }

    #[test]
    fn all_other_controls_go() {
        let controls =
            ["\x1b[2J", "\x1b[>4;2m", "\x1b]52;c;eA==\x07", "\x1bPq\x1b\\", "\x1bc", "\x1b(0", "\u{9b}", "\r"];
        for control in controls.into_iter().chain(["\x1b", "\x1b[", "\x1b[1;"]) {
            assert_eq!(sanitize(&format!("k{control}ő\n"), true), "kő\n", "{control:?}");
        }
    }
}
