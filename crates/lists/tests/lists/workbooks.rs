use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, FormatScript, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{assert_lines, read, words};

const TOO_LARGE: &str = "q: the workbook unpacks to more than 32 MiB…";
const TOO_MANY_CELLS: &str = "q: a file can have at most 1000000 cells…";

/// A cell that looks like a number is stored as one.
fn sheet(top: u32, rows: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    for (row, cells) in (top..).zip(rows) {
        for (column, cell) in (0..).zip(cells.split('|')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    sheet
}

fn xlsx(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    sheets.into_iter().for_each(|sheet| workbook.push_worksheet(sheet));
    workbook.save_to_buffer().unwrap()
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(content.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let rows = rows.replace("<row", "<table:table-row").replace("</row", "</table:table-row");
    let rows = rows.replace("<cell", "<table:table-cell").replace("</cell", "</table:table-cell");
    zipped("content.xml", &format!("<office:body><table:table table:name='A'>{rows}</table:table></office:body>"))
}

/// One sheet, whose cells are given as their row, column and either a number or an index into `strings`.
/// The third and fourth columns are styled as percentages.
fn xls(strings: &[&str], cells: impl IntoIterator<Item = (u16, u16, Result<f64, u32>)>) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let begin = |kind: u8| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let string = |text: &&str| [&(text.len() as u16).to_le_bytes()[..], &[0], text.as_bytes()].concat();
    let table = record(0xfc, &Vec::from_iter([0; 8].into_iter().chain(strings.iter().flat_map(string))));
    let globals = |start: u32| {
        let sheet = record(0x85, &[&start.to_le_bytes()[..], &[0, 0, 1, 0, b'A']].concat());
        let format = record(0x41e, &[&[0xa4, 0, 4, 0, 0][..], b"0.0%"].concat());
        let styles = [0, 0, 9, 0xa4].map(|format| record(0xe0, &[&[0, 0, format][..], &[0; 17]].concat()));
        [begin(5), format, styles.concat(), sheet, table.clone(), record(0x0a, &[])].concat()
    };
    let cells = cells.into_iter().flat_map(|(row, column, value)| {
        let place = [row.to_le_bytes(), column.to_le_bytes(), column.min(3).to_le_bytes()].concat();
        match value {
            Ok(number) => record(0x203, &[&place[..], &number.to_le_bytes()].concat()),
            Err(index) => record(0xfd, &[&place[..], &index.to_le_bytes()].concat()),
        }
    });
    let stream = [globals(globals(0).len() as u32), begin(0x10), cells.collect(), record(0x0a, &[])].concat();
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn a_kahoot_sheet_gives_its_right_answers() {
    let rows = [
        "|Quiz template",
        "|Add questions, at least two answer alternatives, time limit and choose correct answers (at least one).",
        "",
        "|Question - max 120 characters|Answer 1 - max 75 characters|Answer 2 - max 75 characters|Answer 3|Answer 4|\
         Time limit (sec) – 5, 10, 20|Correct answer(s) - choose at least one",
        "1|1+2?|2|3|4|5|20|2",
        "2|Marathon?|42.195|40|||20|1",
        "3|Even?|2|3|4||20|1,3",
        "4|Late?|yes|no|||20|",
        "5",
    ];
    let expected = ["1+2? [2|3|4|5] = 3", "Marathon? [42.195|40] = 42.195", "Even? [2|3|4] = 2|4", "12! the question…"];
    assert_lines(&read("q", xlsx([sheet(4, &rows)])), &expected);
}

#[test]
fn a_date_or_a_percentage_is_not_the_number_that_stores_it() {
    let mut sheet = sheet(0, &["Question|Answer", "When?", "Water?", "Sum?|0.30000000000000004"]);
    sheet.write_with_format(1, 1, 45365, &Format::new().set_num_format("m.d")).unwrap();
    sheet.write_with_format(2, 1, 0.71, &Format::new().set_num_format_index(9)).unwrap();
    assert_lines(&read("q", xlsx([sheet])), &["When? = 2024-03-14", "Water? = 71%", "Sum? = 0.3"]);
    let cells = [(0, 0, Err(0)), (0, 2, Ok(0.71)), (1, 0, Err(1)), (1, 3, Ok(0.125))];
    assert_lines(&read("q", xls(&["A?", "B?"], cells)), &["A? = 71%", "B? = 12.5%"]);
}

#[test]
fn the_sheet_with_a_header_is_read_and_the_others_are_named() {
    let file = xlsx([sheet(0, &["Read me"]), sheet(0, &["Question|Answer", "A?|1"]), sheet(0, &[])]);
    assert_lines(&read("q", file), &["A? = 1", "0? only the sheet “Sheet2” is read; left out: Sheet1"]);
    assert_lines(&words::read(xlsx([sheet(0, &["Szó", "alma", "körte"])])), &["alma körte", "1? “Szó” is left out…"]);
}

#[test]
fn ods_and_xls_are_read_alike() {
    let rows = "<row table:number-rows-repeated='2'><cell table:number-columns-repeated='16384'/></row>\
        <row><cell><office:annotation><text:p>Hard</text:p></office:annotation><text:p>Run<text:s/>&amp;</text:p>\
        <text:p>go?</text:p></cell><cell office:value-type='float' office:value='42.195'><text:p>42,2</text:p></cell></row>\
        <row><cell><text:p>B?</text:p></cell></row><row table:number-rows-repeated='1048570'><cell/></row>";
    let cells = [(2, 0, Err(0)), (2, 1, Ok(42.195)), (3, 0, Err(1))];
    for file in [ods(rows), xls(&["Run & go?", "B?"], cells)] {
        assert_lines(&read("q", file), &["Run & go? = 42.195", "4! the question or the answer is missing…"]);
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let mut sparse = sheet(0, &["A?|1"]);
    sparse.write(1_048_575, 16_383, 1).unwrap();
    let repeated =
        "<row table:number-rows-repeated='999999999'><cell table:number-columns-repeated='1000'>x</cell></row>";
    let styles = format!("<a><name val='{}'/><cellXfs>{}</cellXfs></a>", "x".repeat(50_000), "<xf/>".repeat(5000));
    let long = "x".repeat(8000);
    for (file, refusal) in [
        (xlsx([sparse]), TOO_MANY_CELLS),
        (ods(repeated), TOO_MANY_CELLS),
        (xls(&[], [(0, 0, Ok(1.0)), (65_535, 255, Ok(1.0))]), TOO_MANY_CELLS),
        (xls(&[&long], (0..5000).map(|row| (row, 0, Err(0)))), TOO_LARGE),
        (zipped("xl/styles.xml", &styles), TOO_LARGE),
        (zipped("xl/sharedStrings.xml", &" ".repeat((32 << 20) + 1)), TOO_LARGE),
    ] {
        assert_lines(&read("q", file), &[refusal]);
    }
}

#[test]
fn a_damaged_workbook_is_refused() {
    let (new, old) = (xlsx([sheet(0, &["A?|1"])]), xls(&["A?"], [(0, 0, Err(0))]));
    for file in [&new[..new.len() / 2], &old[..600], &zipped("word/document.xml", "<a/>"), &ods("<row><cell>")] {
        assert_lines(&read("q", file), &["q: this workbook is damaged…"]);
    }
}

#[test]
fn hidden_sheets_are_skipped_and_named() {
    let (mut hidden, mut shown) = (sheet(0, &["Old?|1"]), sheet(0, &["New?|2"]));
    hidden.set_hidden(true);
    shown.set_active(true);
    let table = |name: &str, style: &str, question: &str| {
        format!(
            "<table:table table:name='{name}' table:style-name='{style}'><table:table-row>\
             <table:table-cell>{question}</table:table-cell><table:table-cell>2</table:table-cell>\
             </table:table-row></table:table>"
        )
    };
    let style = "<style:style style:name='h'><style:table-properties table:display='false'/></style:style>";
    let content = [style, &table("Sheet1", "h", "Old?"), &table("Sheet2", "v", "New?")].concat();
    for file in [xlsx([hidden, shown]), zipped("content.xml", &content)] {
        assert_lines(&read("q", file), &["New? = 2", "0? hidden sheets are left out: Sheet1"]);
    }
    let mut old = xls(&["A?"], [(0, 0, Err(0)), (0, 1, Ok(1.0))]);
    let visibility = old.windows(5).position(|bytes| bytes == [0, 0, 1, 0, b'A']).unwrap();
    old[visibility] = 1;
    assert_lines(&read("q", old), &["0? hidden sheets are left out: A", "0! it holds no question…"]);
}

#[test]
fn a_power_is_not_flattened_in_silence() {
    let content = "<style:style style:name='T1'><style:text-properties style:text-position='super 58%'/></style:style>\
        <table:table><table:table-row><table:table-cell>2<text:span text:style-name='T1'>10</text:span>?\
        </table:table-cell><table:table-cell>1024</table:table-cell></table:table-row></table:table>";
    assert_lines(&read("q", zipped("content.xml", content)), &["2^10? = 1024"]);
    let (mut sheet, plain) = (sheet(0, &["|1024"]), Format::new());
    let raised = Format::new().set_font_script(FormatScript::Superscript);
    sheet.write_rich_string(0, 0, &[(&plain, "2"), (&raised, "10"), (&plain, "?")]).unwrap();
    assert_lines(&read("q", xlsx([sheet])), &["210? = 1024", "0? superscript is read as plain text…"]);
}
