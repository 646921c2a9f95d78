//! Excel's workbooks, a cell at a time: calamine's ranges would also hold all the empty cells between two far ones.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::{Cell, MAX_UNPACKED_BYTES, Unreadable, Workbook};

/// Roughly what calamine keeps of a style, without its texts.
const STYLE_BYTES: usize = 256;

pub fn read(bytes: &[u8]) -> Result<Workbook, Unreadable> {
    let (mut file, mut workbook) = (Xlsx::new(Cursor::new(bytes))?, Workbook::default());
    let sheets = file.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|it| it.typ == SheetType::WorkSheet) {
        if !workbook.add_sheet(&sheet.name, sheet.visible == SheetVisible::Visible)? {
            continue;
        }
        let mut cells = file.worksheet_cells_reader(&sheet.name)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let content = match cell.get_value() {
                DataRef::Float(value) if format.is_some_and(|it| is_percentage(&it.format_code)) => {
                    Cell::percentage(*value)
                }
                DataRef::SharedString(text) => {
                    let content = Cell::new(text);
                    workbook.count_text(text.len().saturating_sub(content.text.len()))?;
                    content
                }
                value => Cell::from(&Data::from(value.clone())),
            };
            let (row, column) = cell.get_position();
            workbook.put(row as usize + 1, column as usize, content)?;
        }
    }
    Ok(workbook)
}

/// A sign that is quoted or escaped is only shown, and does not scale the number.
pub fn is_percentage(format: &str) -> bool {
    format.split('"').step_by(2).any(|code| code.replace("\\%", "").contains('%'))
}

/// Whether a part sets a run of text in superscript.
pub fn has_superscript(part: &[u8]) -> bool {
    String::from_utf8_lossy(part).contains("vertAlign val=\"superscript\"")
}

/// Calamine gives each style its own copy of a font's name and of a format, however long they are.
pub fn check_styles(part: &[u8]) -> Result<(), Unreadable> {
    if !String::from_utf8_lossy(part).contains("cellXfs") {
        return Ok(());
    }
    let (mut reader, mut styles, mut longest) = (quick_xml::Reader::from_reader(part), 0_usize, 0);
    loop {
        let start = reader.buffer_position();
        match reader.read_event()? {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) => {
                styles += usize::from(matches!(tag.local_name().as_ref(), "xf" | "font" | "fill" | "border"));
            }
            _ => {}
        }
        longest = longest.max((reader.buffer_position() - start) as usize);
    }
    let is_too_large = styles.saturating_mul(STYLE_BYTES + longest) > 2 * MAX_UNPACKED_BYTES;
    if is_too_large { Err(Unreadable::UnpacksTooLarge) } else { Ok(()) }
}
