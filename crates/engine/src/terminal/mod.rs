//! Draws a scene for an 80-column terminal. Colour only repeats what the characters already say.

mod board;
mod card_table;
mod cards;
mod layout;
mod pen;
mod roster;

pub use layout::{flow, wrap, wrap_hanging};
pub use pen::Pen;

use layout::{Lines, beside, centred, padded, width};

use crate::scene::{Cards, Entry, Figure, Gauge, Heap, Item, River, Rows, Spread, Tone, Widget};

/// The widgets' texts must already be in the reader's language.
pub fn draw(widgets: &[Widget], pen: Pen) -> Lines {
    let mut lines = Lines::new();
    for group in widgets.chunk_by(belong_together) {
        let runs = group.chunk_by(|one, next| hidden_hand(one).and(hidden_hand(next)).is_some());
        let blocks: Vec<Lines> = runs.map(|run| draw_run(run, pen)).collect();
        let block = match group {
            [Widget::Grid(_), ..] => beside(blocks, 4),
            _ => blocks.concat(),
        };
        if !block.is_empty() {
            lines.extend(block.iter().map(|line| format!("  {line}").trim_end().to_owned()));
            lines.push(String::new());
        }
    }
    lines
}

fn belong_together(one: &Widget, next: &Widget) -> bool {
    let is_one_line = |widget: &Widget| match widget {
        Widget::Cards(cards) => !matches!(cards.spread, Spread::Hand | Spread::Table),
        _ => matches!(widget, Widget::Note { .. }),
    };
    matches!((one, next), (Widget::Grid(_), Widget::Grid(_))) || is_one_line(one) && is_one_line(next)
}

fn hidden_hand(widget: &Widget) -> Option<&Cards> {
    match widget {
        Widget::Cards(cards) if cards.spread == Spread::Hidden => Some(cards),
        _ => None,
    }
}

/// One widget, or several hidden hands. Three of those are only counted, so that a table of four fits the screen.
fn draw_run(run: &[Widget], pen: Pen) -> Lines {
    if run.len() < 3 {
        return run.iter().flat_map(|widget| draw_widget(widget, pen)).collect();
    }
    flow(run.iter().filter_map(hidden_hand).map(|hand| format!("{}: {}", hand.title, hand.cards.len())), "   ")
}

fn draw_widget(widget: &Widget, pen: Pen) -> Lines {
    match widget {
        Widget::Grid(grid) => board::grid(grid, pen),
        Widget::Graph(graph) => board::graph(graph, pen),
        Widget::Track { fields, per_row } => board::track(fields, *per_row, pen),
        Widget::Course(course) => board::course(course, pen),
        Widget::Cards(spread) => cards::draw(spread, pen),
        Widget::CardTable(table) => card_table::draw(table, pen),
        Widget::Heaps { heaps: all } => heaps(all, pen),
        Widget::River(banks) => river(banks, pen),
        Widget::Rows(table) => rows(table, pen),
        Widget::Roster(players) => roster::draw(players, pen),
        Widget::Word { letters } => flow(letters.iter().map(|letter| pen.item(letter)), " "),
        Widget::Stage { figures } => beside(figures.iter().map(|each| figure(each, pen)).collect(), 6),
        Widget::Note { text, .. } => wrap(&text.to_string()),
        Widget::Chain { title, links } => {
            let words: Vec<String> = links.iter().map(|link| link.glyph.to_string()).collect();
            wrap(&format!("{title}: {}", words.join(" → ")))
        }
        Widget::Gauges { gauges } => {
            rows(&Rows { title: None, header: Vec::new(), rows: gauges.iter().map(gauge).collect() }, pen)
        }
    }
}

/// Items in fives, as one would tally them.
fn tally(items: &[Item], per_line: usize, pen: Pen) -> Lines {
    let five = |items: &[Item]| items.iter().map(|item| pen.item(item)).collect::<Vec<_>>().join(" ");
    items.chunks(per_line).map(|line| line.chunks(5).map(five).collect::<Vec<_>>().join("  ")).collect()
}

fn heaps(heaps: &[Heap], pen: Pen) -> Lines {
    let label_width = heaps.iter().map(|heap| width(&heap.label.to_string())).max().unwrap_or(0);
    let heap = |Heap { label, items }: &Heap| {
        let head = format!("{} {:>4}", padded(&label.to_string(), label_width), format!("({})", items.len()));
        beside(vec![vec![pen.paint(&head, Tone::Dim)], tally(items, 25, pen)], 2)
    };
    heaps.iter().flat_map(heap).collect()
}

fn river(River { left, right, boat, boat_on_right }: &River, pen: Pen) -> Lines {
    let banks = [left, right].map(|people| {
        let kinds = people.chunk_by(|one, next| one.sprite == next.sprite);
        kinds.flat_map(|kind| tally(kind, 10, pen)).collect::<Lines>()
    });
    let height = banks.iter().map(Vec::len).fold(3, usize::max);
    let bank_width = banks.iter().flatten().map(|line| width(line)).fold(10, usize::max);
    let line = |row: usize| {
        let [left, right] = banks.each_ref().map(|bank| bank.get(row).map_or("", String::as_str));
        let hull = if row == height / 2 { pen.item(boat) } else { String::new() };
        let waves: String = "~ ".chars().cycle().skip(row).take(24_usize.saturating_sub(width(&hull))).collect();
        let waves = pen.paint(&waves, Tone::Blue);
        let water = if *boat_on_right { waves + &hull } else { hull + &waves };
        format!("{} │{water}│ {right}", padded(left, bank_width))
    };
    (0..height).map(line).collect()
}

fn rows(Rows { title, header, rows }: &Rows, pen: Pen) -> Lines {
    let entry = |entry: &Entry| match entry {
        Entry::Text(text) => text.to_string(),
        Entry::Items(items) => items.iter().map(|item| pen.item(item)).collect::<Vec<_>>().join(" "),
    };
    let header = header.iter().map(|text| pen.paint(&text.to_string(), Tone::Dim)).collect::<Vec<_>>();
    let header = (!header.is_empty() && !rows.is_empty()).then_some(header);
    let table: Vec<Vec<String>> =
        header.into_iter().chain(rows.iter().map(|row| row.iter().map(entry).collect())).collect();
    let columns = table.iter().map(Vec::len).max().unwrap_or(0);
    let column_width = |column| table.iter().filter_map(|row| row.get(column)).map(|text: &String| width(text)).max();
    let widths: Vec<usize> = (0..columns).filter_map(column_width).collect();
    let line = |row: &Vec<String>| row.iter().zip(&widths).map(|(text, width)| padded(text, width + 3)).collect();
    let title = title.iter().filter(|_| !rows.is_empty()).map(|title| format!("{title}:"));
    title.chain(table.iter().map(line)).collect()
}

fn gauge(Gauge { label, low, high, max, reading }: &Gauge) -> Vec<Entry> {
    const WIDTH: u32 = 25;
    let lit = (low - 1) * WIDTH / max..(high * WIDTH).div_ceil(*max);
    let bar: String = (0..WIDTH).map(|step| if lit.contains(&step) { '█' } else { '░' }).collect();
    vec![Entry::Text(label.clone()), Entry::text(bar), Entry::Text(reading.clone())]
}

fn figure(Figure { item, caption }: &Figure, pen: Pen) -> Lines {
    let (art, caption) = (item.glyph.to_string(), caption.to_string());
    let art_width = art.lines().map(width).max().unwrap_or(0);
    let total = art_width.max(width(&caption));
    let art = art.lines().map(|line| pen.marked(&padded(line, art_width), item.tone, item.mark));
    art.chain([caption]).map(|line| centred(&line, total)).collect()
}
