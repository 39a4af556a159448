//! The parts of a grid as text: the settings of its header, its size line and its rows.

use super::Grid;
use crate::map::{Definition, Ends, Moves, Name, Rules, Symbol, TimeLimit};

impl Grid {
    /// The lines of a header that reading its cells needs.
    pub(in crate::map) fn settings(&self) -> Vec<String> {
        let (rules, mut lines) = (self.rules(), Vec::new());
        if !rules.is_judged() {
            lines.push(format!("legend: {}", self.legend()));
        }
        if self.moves() != Moves::Four {
            lines.push(format!("moves: {}", self.moves()));
        }
        lines.extend(self.task.layers.header_lines());
        if self.task.counts_start {
            lines.push("count-start: yes".to_owned());
        }
        if self.task.layers.wants_keys {
            lines.push("goal: keys".to_owned());
        }
        for Definition { symbol, meaning, name } in self.legend().custom() {
            let cost = meaning.cost().map_or_else(|| "blocked".to_owned(), |cost| cost.to_string());
            let name: &str = match name {
                Some(Name::Known(name)) => name,
                Some(Name::Given(name)) => name,
                None => "terrain",
            };
            lines.push(format!("terrain: {symbol} {cost} {name}"));
        }
        // Digits alone could be costs.
        if rules == Rules::Princess && lines.is_empty() && !self.holds(|terrain| !terrain.symbol.is_number()) {
            lines.push(format!("rules: {}", rules.name()));
        }
        for (name, ends) in ["start", "goal"].into_iter().zip(self.stated_ends()) {
            if ends == Some(Ends::None) && !self.task.layers.wants_keys {
                lines.push(format!("{name}: none"));
            }
            lines.extend(ends.iter().flat_map(|ends| ends.iter()).map(|&cell| format!("{name}: {}", self.spot(cell))));
        }
        lines
    }

    /// The header line that says what its size line holds.
    pub(in crate::map) fn format_line(&self) -> String {
        match self.task.layers.floors {
            Some(_) => format!("format: floors rows cols{} / row * rows * floors", TimeLimit::field(self.task.limit)),
            None => format!("format: rows cols{} / row * rows", TimeLimit::field(self.task.limit)),
        }
    }

    pub(in crate::map) fn size_line(&self, separator: &str) -> String {
        let last = self.mv().map(i64::from).or(self.task.limit.map(TimeLimit::number));
        let last = last.map(|number| format!("{separator}{number}"));
        let floors = self.task.layers.floors.map(|floors| format!("{floors}{separator}")).unwrap_or_default();
        format!("{floors}{}{separator}{}{}", self.floor_size().rows, self.cols(), last.unwrap_or_default())
    }

    /// Cells run together where each is one character. A tab parts them where a space or a comma could not.
    pub(in crate::map) fn separator(&self) -> &'static str {
        match self.tileset.symbols().all(|symbol| symbol.as_char().is_some()) {
            true => "",
            false if [' ', ',', ';'].into_iter().any(|c| self.legend().names(c)) => "\t",
            false => " ",
        }
    }

    /// Gives the text of a row by its number.
    pub(in crate::map) fn row_writer<'a>(&'a self, separator: &'a str) -> impl Fn(usize) -> String {
        let written = |symbol: Symbol| match symbol {
            Symbol::SPACE if separator.contains([',', ';']) => String::new(),
            Symbol::SPACE => " ".to_owned(),
            _ => symbol.to_string(),
        };
        let mut texts = vec![String::new(); self.tileset.table((), |_| ()).len()];
        for terrain in self.tileset.iter() {
            texts[usize::from(terrain.id)] = written(terrain.symbol) + separator;
        }
        move |row| {
            let mut line: String = self.cells.row(row).iter().map(|&id| texts[usize::from(id)].as_str()).collect();
            line.truncate(line.len() - separator.len());
            line
        }
    }
}
