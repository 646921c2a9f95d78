//! The way into the line editor for `fuzz/`.

use super::editor::Editor;
use liget_net::Received;

/// Types `keys` in a window that changes its width with every line, which is printed back.
pub fn edit_lines(keys: &[u8], read_size: usize) {
    let (mut editor, mut screen) = (Editor::new(0), Vec::new());
    for mut read in keys.chunks(read_size) {
        while let Some(event) = editor.feed(&mut read, &mut screen) {
            if let Received::Line(line) = event {
                assert!(!line.trim().is_empty() && !line.contains(char::is_control), "{line:?}");
                editor.print(&format!("{line}\n"), &mut screen);
                editor.resize(line.len() as u32, &mut screen);
                editor.hide_input(line.ends_with('*'));
            }
        }
    }
    assert!(str::from_utf8(&screen).is_ok());
}
