//! The ways of looking at a run.

use crate::words::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum View {
    #[default]
    #[value(help = t!("view-frontier"))]
    Frontier,
    #[value(help = t!("view-heat"))]
    Heat,
    #[value(help = t!("view-reach"))]
    Reach,
    #[value(help = t!("view-path"))]
    Path,
    #[value(help = t!("view-work"))]
    Work,
}

impl View {
    pub(crate) const ALL: [Self; 5] = [Self::Frontier, Self::Heat, Self::Reach, Self::Path, Self::Work];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn title(self) -> String {
        t!("view-title", view = self.name())
    }
}
