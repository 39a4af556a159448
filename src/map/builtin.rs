//! The maps of `maps/`, embedded in the binary.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Builtin {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! builtins {
    ($($name:literal),* $(,)?) => {
        &[$(Builtin { name: $name, text: include_str!(concat!("../../maps/", $name, ".txt")) }),*]
    };
}

/// The default first, then from the plainest point to the largest map, then layers, and then graphs.
pub(crate) const ALL: &[Builtin] = builtins![
    "marsh",
    "maze",
    "meadow",
    "bfs-trap",
    "second-wave",
    "guarded-pass",
    "ambush",
    "partner-bridge",
    "kingdom",
    "fight",
    "detour",
    "no-way",
    "dungeon",
    "many-sources",
    "free-cells",
    "greedy-trap",
    "knight",
    "diagonals",
    "forks",
    "castle",
    "locked-door",
    "one-break",
    "turns",
    "refuel",
    "two-floors",
    "roads",
    "late-refund",
    "negative-cycle",
    "slow-spfa",
];

pub(crate) const DEFAULT: Builtin = ALL[0];

pub(crate) fn find(name: &str) -> Option<Builtin> {
    ALL.iter().copied().find(|builtin| builtin.name == name)
}
