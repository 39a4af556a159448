//! Writing maps: plain judge input, under a header only where a case needs one.

use std::fmt::{self, Display, Formatter};

use super::{Cell, Ends, Map, MapFile, Moves, Name, Task, Token};

/// The text of the file. Reading it gives the same cases.
impl Display for MapFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (case, (map, task)) in self.cases.iter().zip(&self.filed).enumerate() {
            write_header(f, map, task)?;
            if case == 0 && task.mv.is_some() {
                writeln!(f, "{}", self.cases.len())?;
            }
            match task.mv {
                Some(mv) => writeln!(f, "{} {} {mv}", map.rows(), map.cols())?,
                None => writeln!(f, "{} {}", map.rows(), map.cols())?,
            }
            write_rows(f, map)?;
        }
        self.trailer.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn write_rows(f: &mut Formatter<'_>, map: &Map) -> fmt::Result {
    let Some(key) = map.legend.key() else {
        return map.ascii_rows().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)));
    };
    // Cells run together where each is one character. A tab parts them where a space or a comma could not.
    let separator = match map.legend.iter().all(|terrain| terrain.token.as_char().is_some()) {
        true => "",
        false if [' ', ',', ';'].into_iter().any(|c| key.names(c)) => "\t",
        false => " ",
    };
    for cell in map.size.cells() {
        match map.terrain(cell).token {
            Token::Char(c) => write!(f, "{c}")?,
            Token::Number(number) => write!(f, "{number}")?,
        }
        f.write_str(if cell.col + 1 == map.cols() { "\n" } else { separator })?;
    }
    Ok(())
}

fn write_header(f: &mut Formatter<'_>, map: &Map, task: &Task) -> fmt::Result {
    for remark in &map.captions.remarks {
        writeln!(f, "{remark}")?;
    }
    if let Some(title) = &map.captions.title {
        writeln!(f, "title: {title}")?;
    }
    for note in map.notes() {
        writeln!(f, "note: {note}")?;
    }
    if let Some(key) = map.legend.key() {
        writeln!(f, "legend: {key}")?;
    }
    if task.moves != Moves::Four {
        writeln!(f, "moves: {}", task.moves)?;
    }
    for terrain in map.legend.custom().iter().filter(|_| map.rules().is_judged()) {
        let cost = terrain.cost.map_or_else(|| "blocked".to_owned(), |cost| cost.to_string());
        let name: &str = match &terrain.name {
            Name::Known(name) => name,
            Name::Given(name) => name,
        };
        writeln!(f, "terrain: {} {cost} {name}", terrain.token)?;
    }
    let implied = match map.rules() {
        rules if rules.has_mv() => return Ok(()),
        rules if rules.is_judged() => [Cell::default(), map.size.last()].map(Ends::One),
        _ => map.implied_ends(),
    };
    for ((name, ends), implied) in [("start", &task.starts), ("goal", &task.goals)].into_iter().zip(implied) {
        match ends {
            _ if *ends == implied => {}
            Ends::None => writeln!(f, "{name}: none")?,
            _ => ends.iter().try_for_each(|cell| writeln!(f, "{name}: {},{}", cell.row, cell.col))?,
        }
    }
    Ok(())
}
