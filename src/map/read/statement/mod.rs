//! What a judge's problem states beyond its maps: the limits of its input, and what is printed.

mod limits;
mod printing;

pub(crate) use limits::{Limits, LimitsError, Span};
pub(crate) use printing::{Listing, Printing, Template, TemplateError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statement {
    pub limits: Limits,
    pub printing: Printing,
}

impl Statement {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// This statement, and what the `other` says where this one says nothing.
    pub(crate) fn or(&self, other: &Self) -> Self {
        Self { limits: self.limits.or(&other.limits), printing: self.printing.or(&other.printing) }
    }
}
