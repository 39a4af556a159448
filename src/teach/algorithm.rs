//! An algorithm in words.

use std::collections::HashMap;

use fluent_bundle::FluentValue;

use crate::search::Algorithm;
use crate::words::{Argument, catalogue};

/// An algorithm's words, which are the attributes of the message `algorithm-NAME`.
pub(crate) trait AlgorithmWords {
    fn title(self) -> String;

    /// An attribute of the message. A test holds that every algorithm has all of them.
    fn says(self, attribute: &str, arguments: &[(&'static str, &dyn Argument)]) -> String;
}

impl AlgorithmWords for Algorithm {
    fn title(self) -> String {
        catalogue().get(&format!("algorithm-{}", self.name()))
    }

    fn says(self, attribute: &str, arguments: &[(&'static str, &dyn Argument)]) -> String {
        let arguments: HashMap<&str, FluentValue<'_>> =
            arguments.iter().map(|(name, value)| (*name, value.to_value())).collect();
        catalogue().get_attr_args_concrete(&format!("algorithm-{}", self.name()), attribute, arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_algorithm_has_all_its_words() {
        let attributes = ["gist", "queue-rule", "pop-code", "pop-comment", "push-code", "push-comment", "popped"];
        for algorithm in Algorithm::ALL {
            let id = format!("algorithm-{}", algorithm.name());
            assert_eq!(attributes.iter().find(|attribute| !catalogue().has_attr(&id, attribute)), None, "{id}");
        }
    }
}
