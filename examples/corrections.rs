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
    for step in Search::new(&file.cases()[0], Algorithm::Spfa, Direction::Forward)? {
        if let Event::Relax(relax) = step.event
            && relax.is_correction()
            && let (Some(old), Some(offer)) = (relax.old, relax.offer)
        {
            println!("step {}: {} raises the MV left at {} from {old} to {offer}", step.number, relax.from, relax.cell);
        }
    }
    Ok(())
}
