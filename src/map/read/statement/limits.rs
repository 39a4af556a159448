//! The ranges of the numbers of an input, as in `nodes 1..199, weight 0.., total-weight ..1000000`.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::map::read::Field;
use crate::map::read::text::{folded, number};
use crate::words::{printable, t};

/// The one name of a limit that is no field of a format.
const TOTAL_WEIGHT: &str = "total-weight";

/// A range that includes both its ends. Either may be left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub least: Option<i64>,
    pub most: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Limit {
    field: Field,
    span: Span,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits(Vec<Limit>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LimitsError {
    #[error("{}", t!("limit-unclear", found = printable(.0)))]
    Unclear(String),
    #[error("{}", t!("limit-is-empty", found = printable(.0)))]
    Empty(String),
    #[error("{}", t!("limit-twice", name = printable(&.0.to_string())))]
    Twice(Field),
    #[error("{}", t!("limit-of-no-field", name = printable(&.0.to_string())))]
    NoSuchField(Field),
}

impl Span {
    pub(crate) fn contains(self, number: i64) -> bool {
        self.clamp(number) == number
    }

    /// The number in the span that is nearest to `number`.
    pub(crate) fn clamp(self, number: i64) -> i64 {
        number.max(self.least.unwrap_or(i64::MIN)).min(self.most.unwrap_or(i64::MAX))
    }

    fn parse(text: &str) -> Option<Self> {
        let (least, most) = text.split_once("..")?;
        let end = |text: &str| if text.is_empty() { Some(None) } else { whole_number(text).map(Some) };
        Some(Self { least: end(least.trim())?, most: end(most.trim())? }).filter(|span| *span != Self::default())
    }
}

/// Reads a number as statements write it: `200000`, `2e5`, `10^5` or `2*10^5`.
fn whole_number(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix(['-', '−']).map_or((1, text), |rest| (-1, rest));
    let power = |text: &str| {
        let (base, exponent) = text.split_once('^').unwrap_or((text, "1"));
        number(base.trim())?.checked_pow(exponent.trim().parse().ok()?)
    };
    let factors = text.replace('e', "*10^");
    factors.split(['*', '×']).try_fold(sign, |product: i64, factor| product.checked_mul(power(factor)?))
}

impl Limits {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn of(&self, field: &Field) -> Span {
        self.0.iter().find(|limit| limit.field == *field).map(|limit| limit.span).unwrap_or_default()
    }

    pub(crate) fn total_weight(&self) -> Span {
        self.of(&Field::Count(TOTAL_WEIGHT.into()))
    }

    /// These limits, and those of `other` for the remaining fields.
    pub(super) fn or(&self, other: &Self) -> Self {
        let remaining = other.0.iter().filter(|limit| self.of(&limit.field) == Span::default());
        Self(self.0.iter().chain(remaining).cloned().collect())
    }

    /// Refuses a limit on a field that the input does not have, since it would be passed over.
    pub(crate) fn check(&self, has: impl Fn(&Field) -> bool) -> Result<(), LimitsError> {
        let is_known = |field: &Field| has(if field.to_string() == TOTAL_WEIGHT { &Field::Weight } else { field });
        match self.0.iter().find(|limit| !is_known(&limit.field)) {
            Some(limit) => Err(LimitsError::NoSuchField(limit.field.clone())),
            None => Ok(()),
        }
    }
}

impl FromStr for Limits {
    type Err = LimitsError;

    fn from_str(text: &str) -> Result<Self, LimitsError> {
        // A header may still have the quotes that a shell would have taken off.
        let text = folded(text.trim().trim_matches(['"', '\'']));
        let mut limits = Self::default();
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let unclear = || LimitsError::Unclear(item.to_owned());
            let (name, range) = item.split_once(char::is_whitespace).ok_or_else(unclear)?;
            let (field, span) = name.parse::<Field>().ok().zip(Span::parse(range.trim())).ok_or_else(unclear)?;
            if span.least.zip(span.most).is_some_and(|(least, most)| least > most) {
                return Err(LimitsError::Empty(item.to_owned()));
            } else if limits.of(&field) != Span::default() {
                return Err(LimitsError::Twice(field));
            }
            limits.0.push(Limit { field, span });
        }
        Ok(limits)
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [least, most] = [self.least, self.most].map(|end| end.map(|end| end.to_string()).unwrap_or_default());
        write!(f, "{least}..{most}")
    }
}

impl Display for Limits {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = self.0.iter().map(|Limit { field, span }| format!("{field} {span}")).collect();
        f.write_str(&items.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_as_statements_write_them() {
        for (text, plain) in [
            ("nodes 1..199, weight 0.., total-weight ..9", "nodes 1..199, weight 0.., total-weight ..9"),
            ("Nodes 1 .. 2e5；weight -10^4..2*10^9,", "nodes 1..200000, weight -10000..2000000000"),
            ("ｓｔａｒｔ １．．１", "start 1..1"),
        ] {
            assert_eq!(text.parse::<Limits>().unwrap().to_string(), plain);
        }
    }

    #[test]
    fn what_is_no_range_is_named() {
        for (text, named) in [
            ("nodes", "`nodes`"),
            ("nodes ..", "`nodes ..`"),
            ("nodes 100", "`nodes 100`"),
            ("nodes 1-5", "`nodes 1-5`"),
            ("nodes 1..100,000", "`000`"),
            ("weight 0.5..9", "`weight 0.5..9`"),
            ("weight ..10^30", "`weight ..10^30`"),
            ("nodes 9..2", "holds no number"),
            ("nodes 1..2, nodes 3..4", "two limits"),
        ] {
            let error = text.parse::<Limits>().unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }
}
