//! A line for each player.

use super::Pen;
use super::layout::{Lines, WIDTH, beside, flow_within, padded, width};
use crate::scene::{Item, Roster, RosterEntry, Tone};

const GAP: usize = 3;

pub fn draw(Roster { title, entries }: &Roster, pen: Pen) -> Lines {
    let widest = |text: fn(&RosterEntry) -> String| entries.iter().map(|it| width(&text(it))).max().unwrap_or(0);
    let (names, outcomes) = (widest(|it| it.name.to_string()), widest(|it| it.outcome.to_string()));
    let entry = |RosterEntry { name, items, outcome, has_won }: &RosterEntry| {
        let (star, tone) = if *has_won { ('*', Tone::Green) } else { (' ', Tone::Plain) };
        let head = padded(&format!("{star} {name}"), 2 + names + GAP) + &padded(&outcome.to_string(), outcomes);
        let room = WIDTH.saturating_sub(width(&head) + GAP);
        let word = |(index, item): (usize, &Item)| {
            let comma = if index + 1 < items.len() { "," } else { "" };
            pen.marked(&item.glyph.to_string().replace('\n', " "), item.tone, item.mark) + comma
        };
        beside(vec![vec![pen.paint(&head, tone)], flow_within(room, items.iter().enumerate().map(word), " ")], GAP)
    };
    title.iter().map(|title| format!("{title}:")).chain(entries.iter().flat_map(entry)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Format, Lang, Style};

    #[test]
    fn a_long_hand_goes_on_below_itself() {
        let items = vec![Item::caption("card", "piros\nkirály"); 8];
        let entries = vec![RosterEntry { name: "n".repeat(24).into(), items, outcome: "+1".into(), has_won: true }];
        let pen = Pen::new(Style { lang: Lang::Hu, format: Format::Text, color: false });
        let lines = draw(&Roster { title: None, entries }, pen);
        assert!(lines.iter().all(|line| width(line) <= WIDTH && line.find("piros") == Some(34)), "{lines:#?}");
        assert_eq!(lines.concat().matches("piros király").count(), 8);
    }
}
