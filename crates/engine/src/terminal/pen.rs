//! ANSI colours, for those who want them.

use anstyle::{AnsiColor, Style};

use crate::scene::{Item, Mark, Tone};

#[derive(Clone, Copy)]
pub struct Pen {
    color: bool,
}

impl Pen {
    pub fn new(style: crate::Style) -> Self {
        Self { color: style.color }
    }

    pub fn paint(self, text: &str, tone: Tone) -> String {
        self.marked(text, tone, None)
    }

    pub fn item(self, item: &Item) -> String {
        self.marked(&item.glyph.to_string(), item.tone, item.mark)
    }

    pub fn marked(self, text: &str, tone: Tone, mark: Option<Mark>) -> String {
        let style = match tone {
            Tone::Plain => Style::new(),
            Tone::Dim => Style::new().dimmed(),
            Tone::Strong => Style::new().bold(),
            Tone::Red => AnsiColor::Red.on_default().bold(),
            Tone::Green => AnsiColor::Green.on_default().bold(),
            Tone::Yellow => AnsiColor::Yellow.on_default().bold(),
            Tone::Blue => AnsiColor::BrightBlue.on_default(),
            Tone::Magenta => AnsiColor::Magenta.on_default().bold(),
            Tone::Cyan => AnsiColor::Cyan.on_default().bold(),
        };
        let style = match mark {
            Some(Mark::Winning | Mark::Last) => style.bold(),
            Some(Mark::Warning) => style.underline(),
            None => style,
        };
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    pub fn line(self, text: &str, tone: Tone, out: &mut String) {
        match self.color {
            true => out.push_str(&self.paint(text, tone)),
            false => out.push_str(text),
        }
        out.push('\n');
    }
}
