//! One question, and how its answers are understood and marked.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use liget_engine::protocol::{QuestionKind, Tally};
use liget_engine::{ErrorCode, Lang, Refusal, Result, Text, fold, text};
use liget_lists::Number;
use serde::{Deserialize, Serialize};

use super::Asked;

/// Unless it is the right answer.
const MAX_TYPED_CHARS: usize = 100;
const MAX_TALLIES: usize = 6;
/// A typed answer that is one of these is offered as a choice between the two.
const TRUTHS: [[&str; 2]; 2] = [["True", "False"], ["Igaz", "Hamis"]];

#[derive(Clone, Serialize, Deserialize)]
pub struct Question {
    text: String,
    /// Only a built-in question has one, and its `text` is then Hungarian.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    english: Option<String>,
    pub choices: Option<Vec<String>>,
    key: Key,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Key {
    /// Any of them is right, whether it is chosen or typed.
    Texts(Vec<String>),
    Number {
        value: Number,
        tolerance: Number,
    },
    Nearest(Number),
}

/// Tells right answers from wrong ones, once all are in.
pub struct Marker<'a> {
    question: &'a Question,
    /// How far a number may be off.
    tolerance: Option<Number>,
}

impl Question {
    pub fn new(listed: liget_lists::Question, is_nearest_right: bool) -> Self {
        let liget_lists::Question { text, choices, answers, number, tolerance, .. } = listed;
        let is_truth =
            |words: &&[&str; 2]| matches!(&answers[..], [it] if words.iter().any(|word| fold(word) == fold(it)));
        let choices = choices.or_else(|| TRUTHS.iter().find(is_truth).map(|words| words.map(String::from).to_vec()));
        let key = match number.and_then(Result::ok).filter(|_| choices.is_none()) {
            Some(value) if is_nearest_right => Key::Nearest(value),
            Some(value) => Key::Number { value, tolerance: tolerance.unwrap_or(Number::from(0)) },
            None => Key::Texts(answers),
        };
        Self { text, english: None, choices, key }
    }

    pub fn built_in((wording, answer): (Text, Number)) -> Self {
        let [text, english] = Lang::ALL.map(|lang| wording.in_lang(lang));
        Self { text, english: Some(english), choices: None, key: Key::Nearest(answer) }
    }

    pub fn text(&self, lang: Lang) -> &str {
        self.english.as_ref().filter(|_| lang == Lang::En).unwrap_or(&self.text)
    }

    pub fn kind(&self) -> QuestionKind {
        match self.key {
            _ if self.choices.is_some() => QuestionKind::Choice,
            Key::Texts(_) => QuestionKind::Text,
            Key::Number { .. } => QuestionKind::Number,
            Key::Nearest(_) => QuestionKind::Nearest,
        }
    }

    pub fn answers(&self, lang: Lang) -> Vec<String> {
        match (&self.key, &self.choices) {
            (Key::Texts(_), Some(choices)) => choices.iter().filter(|it| self.has_text(it)).cloned().collect(),
            (Key::Texts(texts), None) => texts.clone(),
            (Key::Number { value, .. } | Key::Nearest(value), _) => vec![value.text().in_lang(lang)],
        }
    }

    /// As it is stored.
    pub fn understand(&self, typed: &str) -> Result<String> {
        match (&self.choices, &self.key) {
            (Some(choices), _) => {
                let by_number = typed.parse().ok().filter(|number| (1..=choices.len()).contains(number));
                let by_text = || choices.iter().position(|choice| plain(choice) == plain(typed)).map(|index| index + 1);
                let refusal = || Refusal::illegal(text!("which-choice", count = choices.len()));
                by_number.or_else(by_text).map(|number| number.to_string()).ok_or_else(refusal)
            }
            (None, Key::Texts(_)) if typed.is_empty() => Err(Refusal::syntax(text!("type-an-answer"))),
            // What is cut off a wrong answer matters to nobody, and refusing it would tell that it is wrong.
            (None, Key::Texts(_)) if !self.has_text(typed) && typed.chars().count() > MAX_TYPED_CHARS => {
                Ok(typed.chars().take(MAX_TYPED_CHARS).chain(['…']).collect())
            }
            (None, Key::Texts(_)) => Ok(typed.to_owned()),
            (None, Key::Number { value, .. } | Key::Nearest(value)) => {
                let number =
                    Number::typed(typed).ok_or_else(|| ErrorCode::BadSyntax.because(text!("type-a-number")))?;
                // `1,500` is whichever of its two readings is nearer, as there is no time to ask.
                let readings = number.as_thousands().into_iter().chain([number]);
                Ok(readings.min_by_key(|reading| reading.distance(value)).map(String::from).unwrap_or_default())
            }
        }
    }

    /// The reverse of [`understand`](Self::understand).
    pub fn spell(&self, given: &str, lang: Lang) -> String {
        match (self.chosen(given), &self.key, Number::read(given, '.')) {
            (Some(choice), ..) => choice.clone(),
            (_, Key::Number { .. } | Key::Nearest(_), Some(number)) => number.text().in_lang(lang),
            _ => given.to_owned(),
        }
    }

    fn chosen(&self, given: &str) -> Option<&String> {
        self.choices.as_ref()?.get(given.parse::<usize>().ok()?.checked_sub(1)?)
    }

    fn has_text(&self, text: &str) -> bool {
        let Key::Texts(texts) = &self.key else { return false };
        // Choices may differ in nothing but case, as `Co` and `CO` do.
        let is_exact = self.choices.as_ref().is_some_and(|choices| texts.iter().all(|it| choices.contains(it)));
        texts.iter().any(|right| if is_exact { right == text } else { plain(right) == plain(text) })
    }

    /// `None` unless the answer is a number.
    fn miss(&self, given: &str) -> Option<Number> {
        let (Key::Number { value, .. } | Key::Nearest(value)) = &self.key else { return None };
        Some(Number::read(given, '.')?.distance(value))
    }

    pub fn marker(&self, asked: &Asked) -> Marker<'_> {
        let tolerance = match &self.key {
            Key::Texts(_) => None,
            Key::Number { tolerance, .. } => Some(tolerance.clone()),
            Key::Nearest(_) => asked.answers.values().filter_map(|answer| self.miss(&answer.given)).min(),
        };
        Marker { question: self, tolerance }
    }

    pub fn spread(&self, asked: &Asked, lang: Lang) -> Vec<Tally> {
        let mut counts = BTreeMap::<String, (&str, usize)>::new();
        asked.answers.values().for_each(|it| counts.entry(plain(&it.given)).or_insert((&it.given, 0)).1 += 1);
        let marker = self.marker(asked);
        let tally =
            |given: &str, count| Tally { answer: self.spell(given, lang), count, right: marker.is_right(given) };
        if let Some(choices) = &self.choices {
            let numbers = (1..=choices.len()).map(|number| number.to_string());
            return numbers.map(|number| tally(&number, counts.get(&number).map_or(0, |it| it.1))).collect();
        }
        let mut counts = Vec::from_iter(counts.into_values());
        let is_nearest = matches!(self.key, Key::Nearest(_));
        counts.sort_by_cached_key(|&(given, count)| {
            (!marker.is_right(given), self.miss(given).filter(|_| is_nearest), Reverse(count))
        });
        counts.into_iter().take(MAX_TALLIES).map(|(given, count)| tally(given, count)).collect()
    }
}

impl Marker<'_> {
    pub fn is_right(&self, given: &str) -> bool {
        match self.question.miss(given).zip(self.tolerance.as_ref()) {
            Some((miss, tolerance)) => miss <= *tolerance,
            None => self.question.has_text(self.question.chosen(given).map_or(given, String::as_str)),
        }
    }
}

/// Without case, and with single spaces. Accents count.
fn plain(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").to_lowercase()
}
