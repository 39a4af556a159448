//! Prints each step in which SPFA corrects a cell that it had reached before.

use std::error::Error;

use wayfront::{Algorithm, Direction, Event, MapFile, Search};

const MAP: &str = "
mv: 5
Y.T.
RT..
....
";

fn main() -> Result<(), Box<dyn Error>> {
    let file = MapFile::read(MAP)?;
    let mut search = Search::new(&file.cases()[0], Algorithm::Spfa, Direction::Forward)?;
    while let Some(step) = search.next() {
        if let Event::Relax(relax) = step.event
            && relax.is_correction()
            && let (Some(old), Some(offer)) = (relax.old, relax.offer)
            && let (Some(from), Some(to)) = (search.name(relax.from), search.name(relax.to))
        {
            println!("step {}: {from} raises the MV left at {to} from {old} to {offer}", step.number);
        }
    }
    Ok(())
}
