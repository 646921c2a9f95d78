//! Measuring and arranging text that may hold colour sequences.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

/// What fits in 80 columns, after the indent and without touching the last column.
pub const WIDTH: usize = 77;

pub type Lines = Vec<String>;

/// The columns that the text takes.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn centred(text: &str, columns: usize) -> String {
    padded(&(" ".repeat(columns.saturating_sub(width(text)) / 2) + text), columns)
}

/// Joins the pieces into as few lines as fit.
pub fn flow(pieces: impl IntoIterator<Item = String>, separator: &str) -> Lines {
    flow_within(WIDTH, pieces, separator)
}

pub fn flow_within(columns: usize, pieces: impl IntoIterator<Item = String>, separator: &str) -> Lines {
    let mut lines = Lines::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if width(line) + separator.len() + width(&piece) <= columns => line.extend([separator, &piece]),
            _ => lines.push(piece),
        }
    }
    lines
}

/// Wraps each line of the text at spaces.
pub fn wrap(text: &str) -> Lines {
    text.split('\n').flat_map(|paragraph| flow(paragraph.split(' ').map(str::to_owned), " ")).collect()
}

/// Wraps each line at spaces to less than `columns`. What runs over is indented, so it cannot pass for a new line.
pub fn wrap_hanging(text: &str, columns: usize) -> String {
    const INDENT: &str = "  ";
    let wrap_line = |line: &str| {
        let mut words = line.split(' ');
        let mut wrapped = words.next().unwrap_or_default().to_owned();
        let mut used = width(&wrapped);
        for word in words {
            if used + 1 + width(word) < columns {
                wrapped.extend([" ", word]);
                used += 1 + width(word);
            } else if !word.is_empty() {
                wrapped.extend(["\n", INDENT, word]);
                used = INDENT.len() + width(word);
            }
        }
        wrapped
    };
    text.split('\n').map(wrap_line).collect::<Lines>().join("\n")
}

/// Sets the blocks side by side, going on below with those that do not fit.
pub fn beside(blocks: Vec<Lines>, gap: usize) -> Lines {
    let (mut lines, mut top, mut left) = (Lines::new(), 0, 0);
    for block in blocks {
        let block_width = block.iter().map(|line| width(line)).max().unwrap_or(0);
        if left > 0 && left + block_width > WIDTH {
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + block.len()), String::new());
        for (line, addition) in lines[top..].iter_mut().zip(&block) {
            *line = padded(line, left) + addition;
        }
        left += block_width + gap;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_take_no_room() {
        assert_eq!(width("\u{1b}[1m\u{1b}[31mmő\u{1b}[0m!"), 3);
    }

    #[test]
    fn blocks_that_do_not_fit_go_below() {
        let block = |text: &str| vec![text.repeat(30), text.to_owned()];
        let lines = beside(vec![block("a"), block("b"), block("c")], 2);
        assert_eq!(lines[1..], [format!("a{}b", " ".repeat(31)), "c".repeat(30), "c".to_owned()]);
    }

    #[test]
    fn what_runs_over_hangs_and_what_fits_is_untouched() {
        assert_eq!(wrap_hanging("kő és papír és olló\n  a   b\n", 12), "kő és papír\n  és olló\n  a   b\n");
    }

    #[test]
    fn wrapping_keeps_every_word_and_blank_lines() {
        let text = format!("{}vége\n\nmás", "szó ".repeat(40));
        let lines = wrap(&text);
        assert!(lines.iter().all(|line| width(line) <= WIDTH));
        assert_eq!(lines.join(" "), text.replace('\n', " "));
    }
}
