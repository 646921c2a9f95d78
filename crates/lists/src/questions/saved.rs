//! The questions of a [saved](crate::saved) list. Each one's place in the list stands for its line.

use liget_engine::protocol::ListQuestion;
use liget_engine::{Text, text};

use super::Draft;
use crate::problems::excerpt;
use crate::sheet::Cell;
use crate::{Number, Problems};

pub fn read(items: Vec<ListQuestion>, problems: &mut Problems) -> Vec<Draft> {
    let drafts = (1..).zip(items).map(|(line, item)| draft(line, item).map_err(|cause| problems.error(line, cause)));
    drafts.flatten().collect()
}

fn draft(line: usize, item: ListQuestion) -> Result<Draft, Text> {
    let cells =
        |texts: &[String]| Vec::from_iter(texts.iter().map(|it| Cell::new(it)).filter(|it| !it.text.is_empty()));
    let (choices, answers) = (cells(&item.choices.unwrap_or_default()), cells(&item.answers));
    if choices.len() == 1 {
        return Err(text!("one-choice"));
    }
    if let Some(stray) = answers.iter().find(|answer| !choices.is_empty() && !choices.contains(answer)) {
        return Err(text!("not-among-choices", value = excerpt(&stray.text)));
    }
    let exact = |written: Option<String>| {
        let read = |text: String| Number::read(&text, '.').ok_or_else(|| text!("not-exact", value = excerpt(&text)));
        written.map(read).transpose()
    };
    let (value, tolerance) = (exact(item.number)?, exact(item.tolerance)?);
    Ok(Draft { line, text: Cell::new(&item.question).text, choices, answers, value, tolerance })
}
