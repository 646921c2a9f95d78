//! LibreOffice's workbooks. Calamine spells out each repeated row and cell before any limit can be applied, so that a
//! few bytes could ask for gigabytes.

use std::collections::HashSet;
use std::mem::take;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Cell, MAX_COLUMNS, Unreadable, Workbook};

/// `content` is the archive's `content.xml`.
pub fn read(content: &str) -> Result<Workbook, Unreadable> {
    let (mut reader, mut workbook) = (Reader::from_str(content), Workbook::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut next_line, mut style) = (1_usize, String::new());
    // The names of the styles that hide a sheet, and of those that raise text.
    let (mut hiding, mut raising) = (HashSet::new(), HashSet::new());
    loop {
        match reader.read_event()? {
            Event::Start(tag) if tag.name().as_ref() == "style:style" => {
                style = attribute(&tag, "style:name")?.unwrap_or_default();
            }
            Event::Start(tag) if tag.name().as_ref().starts_with("style:") => {
                let is_raised = |position: String| {
                    position.starts_with(|c| matches!(c, '1'..='9')) || position.starts_with("super")
                };
                if attribute(&tag, "table:display")?.is_some_and(|display| display == "false") {
                    hiding.insert(take(&mut style));
                } else if attribute(&tag, "style:text-position")?.is_some_and(is_raised) {
                    raising.insert(take(&mut style));
                }
            }
            Event::Start(tag) if tag.name().as_ref() == "table:table" => {
                let is_hidden = attribute(&tag, "table:style-name")?.is_some_and(|style| hiding.contains(&style));
                if !workbook.add_sheet(&attribute(&tag, "table:name")?.unwrap_or_default(), !is_hidden)? {
                    reader.read_to_end(tag.name())?;
                }
                next_line = 1;
            }
            Event::Start(tag) if tag.name().as_ref() == "table:table-row" => {
                let lines = next_line..next_line.saturating_add(repeats(&tag, "table:number-rows-repeated")?);
                let cells = read_row(&mut reader, &raising, &mut workbook)?;
                next_line = lines.end;
                for line in lines.take_while(|_| !cells.is_empty()) {
                    cells.iter().try_for_each(|(column, cell)| workbook.put(line, *column, cell.clone()))?;
                }
            }
            Event::Eof => return Ok(workbook),
            _ => {}
        }
    }
}

/// The filled cells, with their columns.
fn read_row(
    reader: &mut Reader<&[u8]>,
    raising: &HashSet<String>,
    workbook: &mut Workbook,
) -> Result<Vec<(usize, Cell)>, Unreadable> {
    let (mut cells, mut next_column) = (Vec::new(), 0_usize);
    loop {
        match reader.read_event()? {
            Event::Start(tag) => {
                let columns = next_column..next_column.saturating_add(repeats(&tag, "table:number-columns-repeated")?);
                let cell = read_cell(reader, &tag, raising)?;
                next_column = columns.end;
                if !cell.text.is_empty() {
                    if columns.end > MAX_COLUMNS {
                        return Err(Unreadable::TooManyCells);
                    }
                    workbook.count_text(cell.text.len().saturating_mul(columns.len().saturating_sub(1)))?;
                    cells.extend(columns.map(|column| (column, cell.clone())));
                }
            }
            Event::End(_) => return Ok(cells),
            Event::Eof => return Err(Unreadable::Damaged),
            _ => {}
        }
    }
}

fn read_cell(reader: &mut Reader<&[u8]>, tag: &BytesStart, raising: &HashSet<String>) -> Result<Cell, Unreadable> {
    let (mut shown, mut depth) = (String::new(), 1_usize);
    while depth > 0 {
        match reader.read_event()? {
            Event::Start(inner) if matches!(inner.name().as_ref(), "office:annotation" | "draw:frame") => {
                reader.read_to_end(inner.name())?;
            }
            Event::Start(inner) => {
                depth += 1;
                let is_gap = matches!(inner.name().as_ref(), "text:p" | "text:s" | "text:tab" | "text:line-break");
                shown.extend(is_gap.then_some(' '));
                // Otherwise 2¹⁰ would be read as 210.
                shown.extend(attribute(&inner, "text:style-name")?.filter(|it| raising.contains(it)).map(|_| '^'));
            }
            Event::End(_) => depth -= 1,
            Event::Text(text) => shown.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => shown.push_str(&unescape(&format!("&{};", entity.xml10_content()))?),
            Event::Eof => return Err(Unreadable::Damaged),
            _ => {}
        }
    }
    let value = attribute(tag, "office:value")?.and_then(|value| value.parse().ok());
    Ok(match (attribute(tag, "office:value-type")?.as_deref(), value) {
        (Some("percentage"), Some(value)) => Cell::percentage(value),
        (Some("float" | "currency"), Some(value)) => Cell::number(value),
        // A date may be shown as `3.14`, which must not pass for a number.
        (Some("date"), _) => Cell::new(&attribute(tag, "office:date-value")?.unwrap_or(shown)),
        _ => Cell::new(&attribute(tag, "office:string-value")?.filter(|text| !text.is_empty()).unwrap_or(shown)),
    })
}

fn repeats(tag: &BytesStart, name: &str) -> Result<usize, Unreadable> {
    Ok(attribute(tag, name)?.map_or(Ok(1), |count| count.parse())?)
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Unreadable> {
    let Some(attribute) = tag.try_get_attribute(name)? else { return Ok(None) };
    Ok(Some(attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
}
