//! The mistakes that students make, and that can be told from their answers.

use strum::VariantArray;

use crate::map::Rules;
use crate::words::t;

/// The names are those of `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mistake {
    FrozenStart,
    FreeGuardedCell,
    StopsOnPartner,
    PartnerAsWall,
    GoalFightLeftOut,
    VisitedFlag,
    StarsInMap,
}

impl Mistake {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn description(self) -> String {
        match self {
            Self::VisitedFlag => t!("mistake-visited-flag"),
            Self::StarsInMap => t!("mistake-stars-in-map"),
            Self::FrozenStart => t!("mistake-frozen-start"),
            Self::FreeGuardedCell => t!("mistake-free-guarded-cell"),
            Self::StopsOnPartner => t!("mistake-stops-on-partner"),
            Self::PartnerAsWall => t!("mistake-partner-as-wall"),
            Self::GoalFightLeftOut => t!("mistake-goal-fight"),
        }
    }

    fn can_be_made_under(self, rules: Rules) -> bool {
        self == Self::VisitedFlag || (self == Self::GoalFightLeftOut) == (rules == Rules::Princess)
    }
}

/// The mistakes of one program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mistakes(u8);

impl Mistakes {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u8::MAX);

    pub(super) fn only(mistake: Mistake) -> Self {
        Self(1 << mistake as u8)
    }

    /// Every combination whose members can each be seen in the answers, the smallest first.
    pub(super) fn all_under(rules: Rules) -> Vec<Self> {
        use Mistake::*;
        let is_sound = |set: &Self| {
            // In each pair the first hides the second.
            let hides = |[one, other]: [Mistake; 2]| set.has(one) && set.has(other);
            set.iter().all(|mistake| mistake.can_be_made_under(rules))
                && ![[VisitedFlag, StarsInMap], [PartnerAsWall, StopsOnPartner]].into_iter().any(hides)
        };
        let mut all: Vec<Self> = (0..1 << Mistake::VARIANTS.len()).map(Self).filter(is_sound).collect();
        all.sort_by_key(|set| set.0.count_ones());
        all
    }

    pub(super) fn has(self, mistake: Mistake) -> bool {
        self.0 & Self::only(mistake).0 != 0
    }

    pub(super) fn without(self, mistake: Mistake) -> Self {
        Self(self.0 & !Self::only(mistake).0)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::VARIANTS.iter().copied().filter(move |&mistake| self.has(mistake))
    }
}
