//! The archive around an `.xlsx` or `.ods` file.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{MAX_UNPACKED_BYTES, Unreadable, Workbook, ods, xlsx};

pub fn read(bytes: &[u8]) -> Result<Workbook, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let (mut room, mut ods_content, mut has_superscript) = (MAX_UNPACKED_BYTES as u64, None, false);
    let ods_index = archive.index_for_name("content.xml");
    // Every part is unpacked before any is parsed, as the sizes that an archive declares may be false.
    for index in 0..archive.len() {
        let (part, mut content) = (archive.by_index(index)?, Vec::new());
        if part.size() > room {
            return Err(Unreadable::UnpacksTooLarge);
        }
        part.take(room + 1).read_to_end(&mut content)?;
        room = room.checked_sub(content.len() as u64).ok_or(Unreadable::UnpacksTooLarge)?;
        if Some(index) == ods_index {
            ods_content = Some(content);
        } else {
            xlsx::check_styles(&content)?;
            has_superscript |= xlsx::has_superscript(&content);
        }
    }
    match ods_content {
        Some(content) => ods::read(str::from_utf8(&content)?),
        None => Ok(Workbook { has_superscript, ..xlsx::read(bytes)? }),
    }
}
