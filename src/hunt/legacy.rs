//! Giving a copy of a C or C++ file what the compilers of old judges had.

use super::tokens::tokens;

/// A habit of old code, and what takes its place.
struct Shim {
    /// The shim's name in the report.
    name: &'static str,
    /// Each word that shows the habit, and the word that is put for it.
    words: &'static [[&'static str; 2]],
}

const SHIMS: [Shim; 5] = [
    Shim { name: "gets", words: &[["gets", "wayfront_gets"], ["gets_s", "wayfront_gets"]] },
    Shim { name: "__int64", words: &[["__int64", "long long"], ["_int64", "long long"]] },
    Shim { name: "scanf_s", words: &[["scanf_s", "wayfront_scanf_s"], ["printf_s", "printf"]] },
    Shim { name: "_tmain", words: &[["_tmain", "main"], ["_TCHAR", "char"]] },
    Shim { name: FREOPEN, words: &[["freopen", "wayfront_freopen"], ["freopen_s", "wayfront_freopen_s"]] },
];
pub(super) const FREOPEN: &str = "freopen";
const VOID_MAIN: &str = "void main";

/// Headers that only Visual C++ has, and that a solution needs nothing from.
const EMPTY_HEADERS: [&str; 4] = ["stdafx.h", "pch.h", "tchar.h", "targetver.h"];
const C_HEADERS: [&str; 5] = ["stdio.h", "stdlib.h", "string.h", "limits.h", "ctype.h"];
const CPP_HEADERS: [&str; 4] = ["algorithm", "functional", "string", "iostream"];

/// The headers that are put before a file. More of them bring more names that may clash with its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Headers {
    #[default]
    None,
    OfC,
    All,
}

#[derive(Clone, Debug)]
pub(super) struct Adapted {
    /// The changed source. Its line numbers are still those of the student's file.
    code: String,
    pub supplied: Vec<&'static str>,
}

/// `%I64d` is `%lld`, also with a width between.
fn with_long_formats(literal: &str) -> String {
    let mut parts = literal.split("I64");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| {
        let is_format = text.trim_end_matches(|c: char| c.is_ascii_digit() || "-+ .*".contains(c)).ends_with('%');
        text + if is_format { "ll" } else { "I64" } + part
    })
}

impl Adapted {
    pub(super) fn new(original: &str) -> Self {
        let without_header = |line: &str| {
            let name = line
                .trim()
                .strip_prefix('#')?
                .trim_start()
                .strip_prefix("include")?
                .trim_start()
                .get(1..)?
                .to_lowercase();
            EMPTY_HEADERS.into_iter().find(|header| name.starts_with(header))
        };
        let mut supplied: Vec<&str> = original.lines().filter_map(without_header).collect();
        let lines = original.lines().map(|line| if without_header(line).is_some() { "" } else { line });
        let text = lines.collect::<Vec<&str>>().join("\n");
        let all: Vec<&str> = tokens(&text).collect();
        let word_before = |at: usize| all[..at].iter().rev().find(|token| !token.trim().is_empty()).copied();
        // A file that defines one of these for itself needs no help with it.
        let is_own = |word: &str| {
            let defines = |at: usize| {
                word_before(at).is_some_and(|before| ["define", "long", "void", "int", "."].contains(&before))
            };
            (0..all.len()).any(|at| all[at] == word && word != "_tmain" && defines(at))
        };
        let (mut code, mut depth, mut is_in_main) = (String::new(), 0_usize, false);
        for (at, &token) in all.iter().enumerate() {
            let shim =
                SHIMS.iter().find_map(|shim| Some((shim.name, shim.words.iter().find(|[word, _]| *word == token)?[1])));
            let next = || all[at + 1..].iter().find(|token| !token.trim().is_empty());
            let (name, text) = match shim.filter(|_| !is_own(token)) {
                Some((name, word)) => (name, word.to_owned()),
                None if token.starts_with('"') => ("%I64d", with_long_formats(token)),
                None if token == "void" && next() == Some(&"main") => (VOID_MAIN, "int".to_owned()),
                None if token == "return" && is_in_main && next() == Some(&";") => (VOID_MAIN, "return 0".to_owned()),
                None => ("", token.to_owned()),
            };
            if text != token && !supplied.contains(&name) {
                supplied.push(name);
            }
            code += &text;
            depth = (depth + usize::from(token == "{")).saturating_sub((token == "}").into());
            is_in_main = name == VOID_MAIN || is_in_main && (depth > 0 || token != "}");
        }
        Self { code, supplied }
    }

    /// The whole text to compile. Messages about it name the lines of `path`.
    pub(super) fn text(&self, path: &str, is_c: bool, headers: Headers) -> String {
        let shims = if self.supplied.is_empty() { "" } else { include_str!("legacy.h") };
        let more = ["math.h"].into_iter().chain(CPP_HEADERS.into_iter().filter(|_| !is_c));
        let names =
            C_HEADERS.into_iter().filter(|_| headers > Headers::None).chain(more.filter(|_| headers == Headers::All));
        let headers: String = names.map(|header| format!("#include <{header}>\n")).collect();
        let path = path.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
        format!("{headers}{shims}#line 1 \"{path}\"\n{}\n", self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_changed_and_its_lines_stay() {
        let Adapted { code, supplied } = Adapted::new(
            "#include \"StdAfx.h\"\r\n// gets(s)\r\nvoid main() { __int64 n; fgets(s); puts(\"gets \\\" I64d\"); printf(\"%5I64d\", n); /* freopen */ { return; } } void f() { return; }",
        );
        assert_eq!(
            code,
            "\n// gets(s)\nint main() { long long n; fgets(s); puts(\"gets \\\" I64d\"); printf(\"%5lld\", n); /* freopen */ { return 0; } } void f() { return; }"
        );
        assert_eq!(supplied, ["stdafx.h", "void main", "__int64", "%I64d"]);
        for own in [
            "typedef long long __int64; __int64 n;",
            "#define scanf_s scanf\nscanf_s(\"%d\", &n);",
            "int gets(int n); char c = '\"';",
        ] {
            let adapted = Adapted::new(own);
            assert_eq!((adapted.code.as_str(), adapted.supplied.len()), (own, 0));
        }
    }
}
