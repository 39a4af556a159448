//! The maps of `maps/` and the judges' problems of `problems/`, embedded in the binary.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Builtin {
    pub name: &'static str,
    pub topic: Topic,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Topic {
    Chess,
    Princess,
    Grids,
    States,
    Graphs,
    Problems,
}

impl Builtin {
    /// Every built-in file opens with its title, so the file need not be read for it.
    pub(crate) fn title(self) -> &'static str {
        self.text.lines().next().and_then(|line| line.strip_prefix("title: ")).unwrap_or(self.name)
    }
}

macro_rules! builtins {
    ($folder:literal, $($topic:ident: [$($name:literal),* $(,)?]),* $(,)?) => {
        &[$($(Builtin {
            name: $name,
            topic: Topic::$topic,
            text: include_str!(concat!("../../", $folder, "/", $name, ".txt")),
        }),*),*]
    };
}

/// The default map comes first. Each topic goes from its plainest point to its largest map.
pub(crate) const ALL: &[Builtin] = builtins!["maps",
    Chess: ["marsh", "meadow", "bfs-trap", "second-wave", "guarded-pass", "ambush", "partner-bridge", "kingdom"],
    Princess: ["fight", "detour", "no-way", "dungeon", "forks", "castle"],
    Grids: ["maze", "many-sources", "free-cells", "greedy-trap", "knight", "diagonals"],
    States: ["locked-door", "one-break", "turns", "refuel", "two-floors"],
    Graphs: ["roads", "late-refund", "negative-cycle", "slow-spfa"],
];

/// The two problems with rules of their own, then those on grids, and then those on graphs.
pub(crate) const PROBLEMS: &[Builtin] = builtins!["problems",
    Problems: [
        "hdu3345", "hdu1026",
        "hdu1242", "hdu1429", "hdu1072", "hdu1253", "poj2251", "poj2312", "acwing844", "boj2178", "boj2206", "abc007c",
        "hdu2544", "hdu1874", "poj2387", "poj3259", "luogu-p3371", "luogu-p4779", "luogu-p3385", "acwing849",
        "acwing851", "boj1753", "boj1916", "boj11657", "cses-routes1", "aoj-grl1a", "aoj-grl1b",
    ],
];

pub(crate) const DEFAULT: Builtin = ALL[0];

pub(crate) fn find(name: &str) -> Option<Builtin> {
    ALL.iter().chain(PROBLEMS).copied().find(|builtin| builtin.name == name)
}
