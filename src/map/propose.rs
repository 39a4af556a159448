//! Legends for a map that came with none: the few that are certain, and guesses for the user to confirm.

use super::{Key, Meaning, Sheet, Token};
use crate::words::t;

/// Symbols by what they usually mean, the likeliest first.
const WALLS: &str = "#X%█■墙Wx+|-";
const FLOORS: &str = ". Oo_口路□";
const STARTS: &str = "SsAY起@*r";
const GOALS: &str = "GgEeBD终TtFa";

/// The legend that these tokens can only mean, and a line that says so.
pub(super) fn certain(tokens: &[Token]) -> Option<(Key, String)> {
    let chars: Vec<char> = tokens.iter().map(|token| token.as_char()).collect::<Option<_>>()?;
    let has = |c: char| chars.contains(&c);
    let key = |meaning: &dyn Fn(char) -> Meaning| Key::of(chars.iter().map(|&c| (Token::of(c), meaning(c))));
    if has('%') && chars.iter().all(|&c| "% P.oG".contains(c)) {
        let named = [('%', Meaning::Wall), ('P', Meaning::Start), ('.', Meaning::Goal)];
        let key = key(&|c| named.iter().find(|(named, _)| *named == c).map_or(Meaning::Floor, |&(_, meaning)| meaning));
        return Some((key.clone(), t!("read-as-pac-man", key)));
    }
    let mut marks: Vec<char> = chars.iter().filter(|&&c| !"#. ".contains(c)).map(char::to_ascii_uppercase).collect();
    marks.sort_unstable();
    let start = match marks[..] {
        _ if has('.') && has(' ') => return None,
        [] | ['E' | 'G', 'S'] | ['S', 'T'] => 'S',
        ['A', 'B'] => 'A',
        _ => return None,
    };
    let key = key(&|c| match c.to_ascii_uppercase() {
        '#' => Meaning::Wall,
        '.' | ' ' => Meaning::Floor,
        mark if mark == start => Meaning::Start,
        _ => Meaning::Goal,
    });
    Some((key.clone(), t!("read-as-maze", key)))
}

/// Likely legends for all of `sheets`, the likeliest first. Never empty.
pub(super) fn likely(sheets: &[&Sheet]) -> Vec<Key> {
    let mut counts = std::collections::BTreeMap::<Token, usize>::new();
    sheets
        .iter()
        .flat_map(|sheet| sheet.counts())
        .for_each(|(token, count)| *counts.entry(token).or_default() += count);
    let [zero, one] = [0, 1].map(Token::Number);
    let is_binary = counts.contains_key(&zero)
        && counts.keys().all(|&token| matches!(token, Token::Char(_) | Token::Number(0 | 1)));
    let mut key = Key::default();
    for &token in counts.keys() {
        match token {
            Token::Number(_) if is_binary => key.set(token, if token == zero { Meaning::Floor } else { Meaning::Wall }),
            Token::Number(..0) => key.set(token, Meaning::Wall),
            Token::Number(_) => key.set(token, Meaning::of_number(token).unwrap_or(Meaning::Floor)),
            Token::Char(_) => {}
        }
    }
    name_characters(&mut key, counts.iter().map(|(&token, &count)| (token, count.div_ceil(sheets.len()))).collect());

    let mut other = key.clone();
    other.set(zero, Meaning::Wall);
    if is_binary && counts.contains_key(&one) {
        other.set(one, Meaning::Floor);
        return if wall_of_binary(sheets[0]) == one { vec![key, other] } else { vec![other, key] };
    }
    if counts.contains_key(&zero) && !is_binary { vec![key, other] } else { vec![key] }
}

/// The number that fences the whole map in, or else the one that the top left corner is not.
fn wall_of_binary(sheet: &Sheet) -> Token {
    let (corner, last) = (sheet.token(Default::default()), sheet.size.last());
    let mut border = sheet
        .size
        .cells()
        .filter(|cell| cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col);
    let is_fenced = last.row.min(last.col) > 1 && border.all(|cell| sheet.token(cell) == corner);
    Token::Number(i64::from((corner == Token::Number(1)) == is_fenced))
}

/// `counts` are for one case.
fn name_characters(key: &mut Key, mut counts: Vec<(Token, usize)>) {
    let has = |counts: &[(Token, usize)], c: char| counts.contains(&(Token::Char(c), 1));
    // Where `#` stands alone beside other walls, it is what is being looked for.
    if has(&counts, '#') && counts.iter().any(|&(token, count)| token == Token::Char('X') && count > 1) {
        key.set(Token::Char('#'), Meaning::Goal);
    }
    for (meaning, usual) in
        [(Meaning::Wall, WALLS), (Meaning::Floor, FLOORS), (Meaning::Start, STARTS), (Meaning::Goal, GOALS)]
    {
        let is_mark = matches!(meaning, Meaning::Start | Meaning::Goal);
        let fits = |&token: &Token| {
            key.meaning(token).is_none()
                && counts.iter().any(|&(known, count)| known == token && (!is_mark || count <= 2))
        };
        if let Some(token) = usual.chars().map(Token::Char).find(fits).filter(|_| key.token(meaning).is_none()) {
            key.set(token, meaning);
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (token, count) in counts {
        let wanted = if count == 1 { [Meaning::Start, Meaning::Goal] } else { [Meaning::Floor, Meaning::Wall] };
        if token.as_char().is_some_and(|c| matches!(c, '+' | '-' | '|' | '─'..='█')) && key.meaning(token).is_none()
        {
            key.set(token, Meaning::Wall);
        } else if key.meaning(token).is_none() {
            key.set(token, wanted.into_iter().find(|&meaning| key.token(meaning).is_none()).unwrap_or(Meaning::Floor));
        }
    }
}
