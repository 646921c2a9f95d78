//! Exact decimal numbers, and the ways that people write them.

use std::fmt;

use bigdecimal::BigDecimal;
use liget_engine::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// On each side of the decimal mark.
const MAX_DIGITS: usize = 30;
pub(crate) const MARKS: [char; 2] = [',', '.'];

/// A decimal number as a string, such as "-3.14", so that no digit is lost.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(into = "String", try_from = "String")]
pub struct Number(#[schemars(with = "String")] BigDecimal);

impl Number {
    /// As a player types it: a lone comma or point is the decimal mark.
    pub fn typed(text: &str) -> Option<Self> {
        MARKS
            .into_iter()
            .find_map(|mark| Self::read(text, mark).filter(|_| text.contains(mark)))
            .or_else(|| MARKS.into_iter().find_map(|mark| Self::read(text, mark)))
    }

    /// With this decimal mark. The other mark, spaces or apostrophes may set off groups of three digits.
    pub fn read(text: &str, decimal_mark: char) -> Option<Self> {
        let (sign, unsigned) = match text.strip_prefix(['-', '−', '–']) {
            Some(rest) => ("-", rest),
            None => ("", text.strip_prefix('+').unwrap_or(text)),
        };
        let (whole, fraction) = unsigned.trim_start().split_once(decimal_mark).unwrap_or((unsigned.trim_start(), ""));
        let groups: Vec<&str> =
            whole.split(|c: char| c.is_whitespace() || ",.'’".contains(c)).take(MAX_DIGITS).collect();
        let is_well_grouped = match groups.as_slice() {
            [first, rest @ ..] if !rest.is_empty() => {
                (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
            }
            _ => true,
        };
        let whole = groups.concat();
        let is_plain = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        let has_fair_length = (1..=MAX_DIGITS).contains(&whole.len().max(fraction.len()));
        (is_well_grouped && is_plain && has_fair_length)
            .then(|| format!("{sign}0{whole}.{fraction}").parse().ok().map(Self))?
    }

    /// As a spreadsheet writes very large and very small numbers: `4,2E+07`.
    pub fn scientific(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['E', 'e'])?;
        let scale = BigDecimal::new(1.into(), -i64::from(exponent.parse::<i8>().ok()?));
        Self::read(&Self(Self::typed(mantissa)?.0 * scale).to_string(), '.')
    }

    /// What it would be if its mark had set off thousands, where it was written so that it could have: `1,000`.
    pub fn as_thousands(&self) -> Option<Self> {
        let is_ambiguous =
            self.0.fractional_digit_count() == 3 && (Self::from(1)..Self::from(1000)).contains(&Self(self.0.abs()));
        is_ambiguous.then(|| Self(&self.0 * BigDecimal::from(1000)))
    }

    pub fn distance(&self, other: &Self) -> Self {
        Self((&self.0 - &other.0).abs())
    }

    pub(crate) fn halfway_to(&self, other: &Self) -> Self {
        Self((&self.0 + &other.0).half())
    }

    pub fn plus(&self, amount: i64) -> Self {
        Self(&self.0 + BigDecimal::from(amount))
    }

    /// So many percent of it, with no more decimals than it has.
    pub fn percent(&self, percent: i64) -> Self {
        let decimals = self.0.normalized().fractional_digit_count().max(0);
        Self((&self.0 * BigDecimal::new(percent.into(), 2)).round(decimals))
    }

    /// As the reader's language writes it. Thousands are set off by spaces in both, so that it can be typed back.
    pub fn text(&self) -> Text {
        let mut english = self.to_string();
        let (start, end) = (usize::from(english.starts_with('-')), english.find('.').unwrap_or(english.len()));
        // Years are not grouped.
        if end - start > 4 {
            (start + 1..end).rev().skip(2).step_by(3).for_each(|position| english.insert(position, ' '));
        }
        Text::translated(english.replace('.', ","), english)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.normalized().write_plain_string(f)
    }
}

impl From<i64> for Number {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl From<Number> for String {
    fn from(number: Number) -> Self {
        number.to_string()
    }
}

impl TryFrom<String> for Number {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text, '.').ok_or("not a decimal number")
    }
}
