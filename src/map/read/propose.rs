//! Legends for a map that came with none: the few that are certain, and proposals for the dialog, where the user sees what they make.

use std::collections::BTreeMap;

use crate::map::{Legend, Meaning, Symbol};
use crate::words::t;

/// Symbols by what they usually mean, the likeliest first.
const WALLS: &str = "#X%█■墙Wx+|-";
const FLOORS: &str = ". Oo_口路□";
const STARTS: &str = "SsAY起@*r";
const GOALS: &str = "GgEeBD终TtFa";

/// The legend that these symbols can only mean, and a line that says so.
pub(super) fn certain(symbols: &[Symbol]) -> Option<(Legend, String)> {
    let chars: Vec<char> = symbols.iter().map(|symbol| symbol.as_char()).collect::<Option<_>>()?;
    let has = |c: char| chars.contains(&c);
    let legend = |meaning: &dyn Fn(char) -> Meaning| Legend::of(chars.iter().map(|&c| (Symbol::of(c), meaning(c))));
    if has('%') && chars.iter().all(|&c| "% P.oG".contains(c)) {
        let named = [('%', Meaning::Wall), ('P', Meaning::Start), ('.', Meaning::Goal)];
        let legend =
            legend(&|c| named.iter().find(|(named, _)| *named == c).map_or(Meaning::Floor, |&(_, meaning)| meaning));
        return Some((legend.clone(), t!("read-as-pac-man", legend)));
    }
    let mut marks: Vec<char> = chars.iter().filter(|&&c| !"#. ".contains(c)).map(char::to_ascii_uppercase).collect();
    marks.sort_unstable();
    let start = match marks[..] {
        _ if has('.') && has(' ') => return None,
        [] | ['E' | 'G', 'S'] | ['S', 'T'] => 'S',
        ['A', 'B'] => 'A',
        _ => return None,
    };
    let legend = legend(&|c| match c.to_ascii_uppercase() {
        '#' => Meaning::Wall,
        '.' | ' ' => Meaning::Floor,
        mark if mark == start => Meaning::Start,
        _ => Meaning::Goal,
    });
    Some((legend.clone(), t!("read-as-maze", legend)))
}

/// The meanings that are sure, though the whole legend is not.
pub(super) fn sure(symbols: &[Symbol]) -> Legend {
    let has = |c: char| symbols.contains(&Symbol::Char(c));
    let is_maze = has('#') && has('.') && !has(' ') && !has('X');
    Legend::of(
        [(Symbol::Char('#'), Meaning::Wall), (Symbol::Char('.'), Meaning::Floor)].into_iter().filter(|_| is_maze),
    )
}

/// `known`, with a likely meaning for each symbol that it lacks. `counts` are for one case, and `corner` is the symbol
/// at its top left, with whether that fences the whole map in.
pub(super) fn likely(known: &Legend, counts: &BTreeMap<Symbol, usize>, corner: Corner) -> Legend {
    let mut legend = known.clone();
    let lacking = || counts.keys().copied().filter(|&symbol| known.meaning(symbol).is_none());
    let numbers: Vec<Symbol> = counts.keys().copied().filter(|symbol| symbol.is_number()).collect();
    let is_binary =
        numbers.iter().all(|symbol| matches!(symbol, Symbol::Number(0 | 1))) && numbers.contains(&Symbol::Number(0));
    let is_wall = |symbol: Symbol| {
        if counts.len() == 2 { (symbol == corner.symbol) == corner.is_fence } else { symbol == Symbol::Number(1) }
    };
    for symbol in lacking() {
        let meaning = match symbol {
            Symbol::Number(_) if is_binary || counts.len() == 2 && Meaning::of_number(numbers[0]).is_none() => {
                if is_wall(symbol) {
                    Meaning::Wall
                } else {
                    Meaning::Floor
                }
            }
            Symbol::Number(..0) => Meaning::Wall,
            Symbol::Number(_) => Meaning::of_number(symbol).unwrap_or(Meaning::Wall),
            Symbol::Word(_) => of_word(symbol, counts[&symbol], known.numbers || !numbers.is_empty(), &legend),
            Symbol::Char(_) => continue,
        };
        legend.set(symbol, meaning);
    }
    name_keys(&mut legend, counts);
    name_characters(&mut legend, counts.iter().map(|(&symbol, &count)| (symbol, count)).collect());
    legend
}

/// Where `a` and `A` both occur, small letters are keys, and their capitals doors.
fn name_keys(legend: &mut Legend, counts: &BTreeMap<Symbol, usize>) {
    let is_free = |c: &char| counts.contains_key(&Symbol::Char(*c)) && legend.meaning(Symbol::Char(*c)).is_none();
    let keys: Vec<char> = ('a'..='z').take_while(is_free).collect();
    let doors: Vec<char> = keys.iter().map(char::to_ascii_uppercase).filter(is_free).collect();
    // A picture in letters has many more of them than keys are.
    if doors.first() == Some(&'A') && keys.iter().all(|&key| counts[&Symbol::Char(key)] < 3) {
        for key in keys {
            legend.set(Symbol::Char(key), Meaning::Key);
        }
        for door in doors {
            legend.set(Symbol::Char(door), Meaning::Door);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub symbol: Symbol,
    pub is_fence: bool,
}

/// A word among numbers stands for no path. Of colours, green starts, red ends, and the rest go by lightness.
fn of_word(symbol: Symbol, count: usize, is_among_numbers: bool, legend: &Legend) -> Meaning {
    let word = symbol.to_string().to_lowercase();
    let colour = word.strip_prefix('#').and_then(|hex| u32::from_str_radix(hex, 16).ok()).map(u32::to_be_bytes);
    let is_free = |meaning: Meaning| legend.symbol(meaning).is_none() && count > 0;
    match colour.map(|[_, red, green, blue]| [red, green, blue].map(|channel| channel >= 128)) {
        Some([false, true, false] | [false, false, true]) if is_free(Meaning::Start) => Meaning::Start,
        Some([true, false, false]) if is_free(Meaning::Goal) => Meaning::Goal,
        Some([false, false, _]) => Meaning::Wall,
        Some(_) => Meaning::Floor,
        None if word == "dark" || is_among_numbers => Meaning::Wall,
        None => Meaning::read(&word).unwrap_or(Meaning::Floor),
    }
}

/// `counts` are for one case.
fn name_characters(legend: &mut Legend, mut counts: Vec<(Symbol, usize)>) {
    let has = |counts: &[(Symbol, usize)], c: char| counts.contains(&(Symbol::Char(c), 1));
    // Where `#` stands alone beside other walls, it is what is being looked for.
    if has(&counts, '#') && counts.iter().any(|&(symbol, count)| symbol == Symbol::Char('X') && count > 1) {
        legend.set(Symbol::Char('#'), Meaning::Goal);
    }
    for (meaning, usual) in
        [(Meaning::Wall, WALLS), (Meaning::Floor, FLOORS), (Meaning::Start, STARTS), (Meaning::Goal, GOALS)]
    {
        let is_mark = matches!(meaning, Meaning::Start | Meaning::Goal);
        let fits = |&symbol: &Symbol| {
            legend.meaning(symbol).is_none()
                && counts.iter().any(|&(known, count)| known == symbol && (!is_mark || count <= 2))
        };
        if let Some(symbol) = usual.chars().map(Symbol::Char).find(fits).filter(|_| legend.symbol(meaning).is_none()) {
            legend.set(symbol, meaning);
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (symbol, count) in counts {
        let wanted = if count == 1 { [Meaning::Start, Meaning::Goal] } else { [Meaning::Floor, Meaning::Wall] };
        if symbol.as_char().is_some_and(|c| matches!(c, '+' | '-' | '|' | '─'..='█'))
            && legend.meaning(symbol).is_none()
        {
            legend.set(symbol, Meaning::Wall);
        } else if legend.meaning(symbol).is_none() {
            legend.set(
                symbol,
                wanted.into_iter().find(|&meaning| legend.symbol(meaning).is_none()).unwrap_or(Meaning::Floor),
            );
        }
    }
}
