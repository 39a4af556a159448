//! The maps of `maps/` and the judges' problems of `problems/`, embedded in the binary.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Builtin {
    pub name: &'static str,
    pub text: &'static str,
}

impl Builtin {
    /// Every built-in file opens with its title, so the file need not be read for it.
    pub(crate) fn title(self) -> &'static str {
        self.text.lines().next().and_then(|line| line.strip_prefix("title: ")).unwrap_or(self.name)
    }
}

macro_rules! builtins {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(Builtin { name: $name, text: include_str!(concat!("../../", $folder, "/", $name, ".txt")) }),*]
    };
}

/// The default first, then from the plainest point to the largest map, then layers, and then graphs.
pub(crate) const ALL: &[Builtin] = builtins!["maps":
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

/// The two problems with rules of their own, then those on grids, and then those on graphs.
pub(crate) const PROBLEMS: &[Builtin] = builtins!["problems":
    "hdu3345",
    "hdu1026",
    "hdu1242",
    "hdu1429",
    "hdu1072",
    "hdu1253",
    "poj2251",
    "poj2312",
    "acwing844",
    "boj2178",
    "boj2206",
    "abc007c",
    "hdu2544",
    "hdu1874",
    "poj2387",
    "poj3259",
    "luogu-p3371",
    "luogu-p4779",
    "luogu-p3385",
    "acwing849",
    "acwing851",
    "boj1753",
    "boj1916",
    "boj11657",
    "cses-routes1",
    "aoj-grl1a",
    "aoj-grl1b",
];

pub(crate) const DEFAULT: Builtin = ALL[0];

pub(crate) fn find(name: &str) -> Option<Builtin> {
    ALL.iter().chain(PROBLEMS).copied().find(|builtin| builtin.name == name)
}
