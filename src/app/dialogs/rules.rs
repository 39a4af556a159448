//! The rows of the legend dialog that set the rules of layers.

use strum::VariantArray;

use crate::app::command::cycle;
use crate::map::{Facing, LayerRules, MAX_SETTING};
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RuleRow {
    /// Stands for all the others, until it is opened or a rule is in use.
    Folded,
    BreakWalls,
    TurnCost,
    Facing,
    Fuel,
    Goal,
    Floors,
}

impl RuleRow {
    pub(super) fn unfolded(may_have_floors: bool) -> Vec<Self> {
        let is_shown = |&row: &Self| row != Self::Folded && (row != Self::Floors || may_have_floors);
        Self::VARIANTS.iter().copied().filter(is_shown).collect()
    }

    pub(super) fn number(self, rules: &mut LayerRules) -> Option<&mut Option<u32>> {
        match self {
            Self::BreakWalls => Some(&mut rules.breaks),
            Self::TurnCost => Some(&mut rules.turn_cost),
            Self::Fuel => Some(&mut rules.fuel),
            Self::Folded | Self::Facing | Self::Goal | Self::Floors => None,
        }
    }

    /// Moves the rule to its next or previous value. A number that falls below 1 turns the rule off.
    pub(super) fn shift(self, rules: &mut LayerRules, by: isize) {
        match self {
            Self::Facing => {
                let at = cycle(rules.facing.map_or(0, |facing| facing as usize + 1), by, Facing::VARIANTS.len() + 1);
                rules.facing = at.checked_sub(1).map(|at| Facing::VARIANTS[at]);
            }
            Self::Goal => rules.wants_keys = !rules.wants_keys,
            // Reading the file tells how many.
            Self::Floors => rules.floors = rules.floors.xor(Some(1)),
            _ => self.set(
                rules,
                self.number(&mut { *rules }).and_then(|own| *own).unwrap_or(0).saturating_add_signed(by as i32),
            ),
        }
    }

    pub(super) fn set(self, rules: &mut LayerRules, number: u32) {
        if let Some(own) = self.number(rules) {
            *own = Some(number.min(MAX_SETTING)).filter(|&number| number > 0);
        }
        rules.facing.take_if(|_| self == Self::TurnCost && rules.turn_cost.is_none());
    }

    pub(crate) fn name(self) -> String {
        t!("rule-row", row = <&str>::from(self))
    }

    /// `None` where it is off.
    pub(crate) fn value(self, mut rules: LayerRules) -> Option<String> {
        match self {
            Self::Facing => rules.facing.map(|facing| t!("move-name", at = [3_usize, 2, 1, 0][facing as usize])),
            Self::Goal => rules.wants_keys.then(|| t!("rule-on")),
            Self::Floors => rules.floors.map(|_| t!("rule-on")),
            _ => self.number(&mut rules)?.map(|number| number.to_string()),
        }
    }
}
