//! Writing maps: plain judge input, under a header only where a case needs one.

use std::fmt::{self, Display, Formatter};

use super::{Captions, Definition, Ends, Map, MapFile, Moves, Name, Rules, Symbol, TimeLimit};

/// The text of the file. Reading it gives the same cases, though the nodes of a graph may come in another order.
impl Display for MapFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let has_limits = self.cases.iter().any(|map| map.task.limit.is_some());
        for (case, map) in self.cases.iter().enumerate() {
            let mut captions = map.captions.iter().flat_map(|captions| captions.lines());
            if let Some(graph) = map.graph() {
                captions.try_for_each(|line| writeln!(f, "{line}"))?;
                map.write_graph(graph, has_limits, f)?;
                continue;
            }
            let count = (case == 0 && map.mv().is_some()).then(|| self.cases.len().to_string());
            let head = captions
                .chain(map.settings())
                .chain(has_limits.then(|| map.format_line()))
                .chain(count)
                .chain([map.size_line(" ")]);
            let (write, rows) = (map.row_writer(map.separator()), map.floor_size().rows);
            let gap = |row: usize| (row > 0 && row.is_multiple_of(rows)).then(String::new);
            head.chain((0..map.rows()).flat_map(|row| gap(row).into_iter().chain([write(row)])))
                .try_for_each(|line| writeln!(f, "{line}"))?;
        }
        Ok(())
    }
}

impl Captions {
    fn lines(&self) -> impl Iterator<Item = String> {
        let fields = [
            ("title", self.title.as_slice()),
            ("note", &self.notes),
            ("title-zh", self.title_zh.as_slice()),
            ("note-zh", &self.notes_zh),
        ];
        let fields =
            fields.into_iter().flat_map(|(key, values)| values.iter().map(move |value| format!("{key}: {value}")));
        self.comments.iter().cloned().chain(fields)
    }
}

impl Map {
    /// The lines of a header that reading its cells needs.
    pub(super) fn settings(&self) -> Vec<String> {
        let (rules, mut lines) = (self.rules(), Vec::new());
        lines.extend((!rules.is_judged()).then(|| format!("legend: {}", self.legend())));
        lines.extend((self.moves() != Moves::Four).then(|| format!("moves: {}", self.moves())));
        lines.extend(self.task.layers.header_lines());
        lines.extend(self.task.counts_start.then(|| "count-start: yes".to_owned()));
        lines.extend(self.task.layers.wants_keys.then(|| "goal: keys".to_owned()));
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
            lines.extend((ends == Some(Ends::None) && !self.task.layers.wants_keys).then(|| format!("{name}: none")));
            lines.extend(ends.iter().flat_map(|ends| ends.iter()).map(|&cell| format!("{name}: {}", self.spot(cell))));
        }
        lines
    }

    /// The field of a format that gives its time limit, with a space before it.
    pub(super) fn limit_field(&self) -> &'static str {
        match self.task.limit {
            None => "",
            Some(TimeLimit::Below(_)) => " below",
            Some(TimeLimit::Within(_)) => " within",
        }
    }

    /// The header line that says what its size line holds.
    fn format_line(&self) -> String {
        match self.task.layers.floors {
            Some(_) => format!("format: floors rows cols{} / row * rows * floors", self.limit_field()),
            None => format!("format: rows cols{} / row * rows", self.limit_field()),
        }
    }

    pub(super) fn size_line(&self, separator: &str) -> String {
        let last = self.mv().map(i64::from).or(self.task.limit.map(TimeLimit::number));
        let last = last.map(|number| format!("{separator}{number}"));
        let floors = self.task.layers.floors.map(|floors| format!("{floors}{separator}")).unwrap_or_default();
        format!("{floors}{}{separator}{}{}", self.floor_size().rows, self.cols(), last.unwrap_or_default())
    }

    /// Cells run together where each is one character. A tab parts them where a space or a comma could not.
    pub(super) fn separator(&self) -> &'static str {
        match self.tileset.symbols().all(|symbol| symbol.as_char().is_some()) {
            true => "",
            false if [' ', ',', ';'].into_iter().any(|c| self.legend().names(c)) => "\t",
            false => " ",
        }
    }

    /// Gives the text of a row by its number.
    pub(super) fn row_writer<'a>(&'a self, separator: &'a str) -> impl Fn(usize) -> String {
        let written = |symbol: Symbol| match symbol {
            Symbol::SPACE if separator.contains([',', ';']) => String::new(),
            Symbol::SPACE => " ".to_owned(),
            _ => symbol.to_string(),
        };
        let mut texts = vec![String::new(); self.tileset.table((), |_| ()).len()];
        self.tileset.iter().for_each(|terrain| texts[usize::from(terrain.id)] = written(terrain.symbol) + separator);
        move |row| {
            let mut line: String = self.cells.row(row).iter().map(|&id| texts[usize::from(id)].as_str()).collect();
            line.truncate(line.len() - separator.len());
            line
        }
    }
}
