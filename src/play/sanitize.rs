//! Keeps a server from moving the cursor, renaming the window or writing to the clipboard.

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// `text` without control characters and escape sequences. Line feeds and tabs stay, and so do colours if wanted.
pub fn sanitize(text: &str, keep_color: bool) -> String {
    let mut pieces = text.split(ESCAPE);
    let mut clean: String = printable(pieces.next().unwrap_or_default()).collect();
    let mut is_styled = false;
    for piece in pieces {
        let (sequence, rest) = piece.split_at(sequence_length(piece));
        if keep_color && is_color(sequence) {
            clean.push(ESCAPE);
            clean.push_str(sequence);
            is_styled = !matches!(sequence, "[m" | "[0m");
        }
        clean.extend(printable(rest));
    }
    if is_styled {
        // A colour must not run on into the user's own line, or into their shell.
        clean.insert_str(clean.trim_end_matches('\n').len(), "\x1b[0m");
    }
    clean
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t')
}

/// How many bytes of the text after an `ESC` belong to its sequence.
fn sequence_length(text: &str) -> usize {
    let through_final = |parameters: std::ops::RangeInclusive<char>, from: usize| {
        let rest = text[from..].trim_start_matches(|c| parameters.contains(&c));
        text.len() - rest.strip_prefix(|c: char| c.is_ascii_graphic()).unwrap_or(rest).len()
    };
    match text.chars().next() {
        Some('[') => through_final(' '..='?', 1),
        Some(']' | 'P' | 'X' | '^' | '_') => text.find([BELL, '\n']).unwrap_or(text.len()),
        _ => through_final(' '..='/', 0),
    }
}

fn is_color(sequence: &str) -> bool {
    let parameters = sequence.strip_prefix('[').and_then(|rest| rest.strip_suffix('m'));
    parameters.is_some_and(|parameters| parameters.chars().all(|c| matches!(c, '0'..='9' | ';' | ':')))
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
