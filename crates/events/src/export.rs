//! Results as a workbook or as CSV, in which no name or answer can be taken for a formula.

use liget_engine::protocol::{EventGame, EventStanding};
use liget_engine::{Lang, Text, text};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::Deserialize;

use crate::summary::{Lists, Scope};
use crate::{Event, terminal};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sheet {
    #[default]
    Standings,
    /// A tournament's.
    Games,
    /// A quiz's: an entrant a row, and two columns a question.
    Answers,
}

enum Cell {
    Text(String),
    Number(f64),
}

/// The first row is the header.
type Rows = Vec<Vec<Cell>>;

impl Cell {
    fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Event {
    pub fn workbook(&self, lang: Lang) -> Vec<u8> {
        let details = if self.is_quiz() { (text!("answers"), Sheet::Answers) } else { (text!("games"), Sheet::Games) };
        let sheets = [(text!("standings"), Sheet::Standings), details];
        workbook(sheets.map(|(name, sheet)| (name.in_lang(lang), self.rows(sheet, lang))))
    }

    pub fn csv(&self, sheet: Sheet, lang: Lang) -> Vec<u8> {
        // Without a byte order mark, Excel garbles accents.
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        for row in self.rows(sheet, lang) {
            let cells = row.into_iter().map(|cell| match cell {
                Cell::Text(text) if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
                Cell::Text(text) => text,
                Cell::Number(number) => number.to_string(),
            });
            writer.write_record(cells).expect("the rows are equally long, and go to memory");
        }
        writer.into_inner().expect("it goes to memory")
    }

    fn rows(&self, sheet: Sheet, lang: Lang) -> Rows {
        let lists = Lists::new(self, Scope::Everything);
        match sheet {
            Sheet::Standings => standings(&lists.standings, lang),
            Sheet::Games => games(&lists.games, lang),
            Sheet::Answers => self.answers(&lists.standings, lang),
        }
    }

    /// It leaves out a question that is still open.
    fn answers(&self, standings: &[EventStanding], lang: Lang) -> Rows {
        let asked = Vec::from_iter(self.setup.questions.iter().zip(&self.state.questions).filter(|it| it.1.is_closed));
        let columns = (1..).zip(&asked).flat_map(|(number, (question, _))| {
            let (text, answers) = (question.text(lang), question.answers(lang).join(" / "));
            [text!("column-question", number, text, answers), text!("column-question-points", number)]
        });
        let ids = crate::tournament::standings::standings(self.setup.format, &self.state);
        let rows = ids.iter().zip(standings).map(|(row, standing)| {
            let cells = asked.iter().flat_map(|(question, asked)| match asked.answers.get(&row.id) {
                Some(answer) => [Cell::Text(question.spell(&answer.given, lang)), Cell::Number(answer.points.into())],
                None => [Cell::text(""), Cell::Number(0.0)],
            });
            [Cell::text(&standing.name), Cell::Number(standing.points)].into_iter().chain(cells).collect()
        });
        with_header([text!("column-name"), text!("column-points")].into_iter().chain(columns), rows, lang)
    }
}

fn with_header(header: impl IntoIterator<Item = Text>, rows: impl Iterator<Item = Vec<Cell>>, lang: Lang) -> Rows {
    [header.into_iter().map(|heading| Cell::Text(heading.in_lang(lang))).collect()].into_iter().chain(rows).collect()
}

fn standings(standings: &[EventStanding], lang: Lang) -> Rows {
    let figures = |row: &EventStanding| {
        [Some(row.points), row.played.map(f64::from), row.buchholz, row.sonneborn_berger, row.reached.map(f64::from)]
    };
    let headings = [
        text!("column-points"),
        text!("column-played"),
        "Buchholz".into(),
        "Sonneborn–Berger".into(),
        text!("column-reached"),
    ];
    let used = headings.into_iter().zip(standings.first().map_or([Some(0.0), None, None, None, None], figures));
    let header =
        [text!("column-rank"), text!("column-name")].into_iter().chain(used.filter_map(|(it, has)| has.and(Some(it))));
    let rows = standings.iter().map(|row| {
        let figures = figures(row).into_iter().flatten().map(Cell::Number);
        [Cell::Number(row.rank.into()), Cell::text(&row.name)].into_iter().chain(figures).collect()
    });
    with_header(header, rows, lang)
}

fn games(games: &[EventGame], lang: Lang) -> Rows {
    let rows = games.iter().map(|EventGame { round, table, players, winners, forfeited }| {
        let result = match winners {
            _ if table.is_none() => text!("bye").in_lang(lang),
            _ if *forfeited => "0–0".to_owned(),
            Some(winners) => terminal::score(*winners),
            None => String::new(),
        };
        let [first, second, table] =
            [players.first(), players.get(1), table.as_ref()].map(|it| Cell::text(it.map_or("", |it| it)));
        vec![Cell::Number((*round).into()), first, second, Cell::Text(result), table]
    });
    let header = [
        text!("column-round"),
        text!("column-first"),
        text!("column-second"),
        text!("column-result"),
        text!("column-table"),
    ];
    with_header(header, rows, lang)
}

/// A workbook to write one's own questions in, with one of each kind.
pub fn list_template(lang: Lang) -> Vec<u8> {
    let row = |line: &str| line.split('|').map(|cell| Cell::text(cell.trim())).collect();
    workbook([(text!("questions").in_lang(lang), text!("template").in_lang(lang).lines().map(row).collect())])
}

fn workbook(sheets: impl IntoIterator<Item = (String, Rows)>) -> Vec<u8> {
    const MAX_COLUMN_PIXELS: u32 = 400;
    let write = || -> Result<_, XlsxError> {
        let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
        for (name, rows) in sheets {
            let sheet = workbook.add_worksheet().set_name(name)?.set_row_format(0, &bold)?.set_freeze_panes(1, 0)?;
            for (row, cells) in (0..).zip(rows) {
                for (column, cell) in (0..).zip(cells) {
                    match cell {
                        Cell::Text(text) => sheet.write_string(row, column, text)?,
                        Cell::Number(number) => sheet.write_number(row, column, number)?,
                    };
                }
            }
            sheet.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
        }
        workbook.save_to_buffer()
    };
    write().expect("an event's limits are far within a workbook's")
}
