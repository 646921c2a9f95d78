//! For `#[serde(with)]`: a text on its way to another process, in the words of every reader and not in English alone.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Kind, Lang, Text};

#[derive(Serialize, Deserialize)]
struct Wordings<'a> {
    usual: [Cow<'a, str>; 2],
    on_page: Option<[Cow<'a, str>; 2]>,
}

pub fn serialize<S: Serializer>(text: &Text, serializer: S) -> Result<S::Ok, S::Error> {
    let for_page = text.for_page();
    let [usual, on_page] = [text, &for_page].map(|text| Lang::ALL.map(|lang| text.read_in(lang)));
    Wordings { on_page: (on_page != usual).then_some(on_page), usual }.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
    let Wordings { usual, on_page } = Wordings::deserialize(deserializer)?;
    let text = |[hu, en]: [Cow<str>; 2]| Text::translated(hu, en);
    Ok(match on_page {
        Some(on_page) => Text(Kind::Reworded { usual: text(usual).into(), on_page: text(on_page).into() }),
        None => text(usual),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn it_reads_the_same_after_the_journey_in_each_language_and_on_a_page() {
        let sent = text!("table-full", code = "ABCDEF");
        let received = deserialize(serialize(&sent, serde_json::value::Serializer).unwrap()).unwrap();
        let readings = |text: &Text| Lang::ALL.map(|lang| [text.in_lang(lang), text.for_page().in_lang(lang)]);
        assert_eq!(readings(&received), readings(&sent));
        assert_ne!(received.to_string(), received.for_page().to_string());
    }
}
