//! Searches of grids and graphs that can be stepped one relaxation at a time, and the terminal program that shows them.
//!
//! # Using the library
//!
//! Read a [`MapFile`], start a [`Search`] on one of its cases, and iterate over its [`Step`]s.
//!
//! ```
//! use wayfront::{Algorithm, Cell, Direction, Event, MapFile, Search};
//!
//! let file = MapFile::read("mv: 3\nY.T\nT..")?;
//! let mut search = Search::new(&file.cases()[0], Algorithm::Spfa, Direction::Forward)?;
//!
//! let correction = search.find(|step| matches!(step.event, Event::Relax(relax) if relax.is_correction()));
//! assert_eq!(correction.map(|step| (step.number, step.cell())), Some((8, Cell::new(1, 1))));
//!
//! search.by_ref().for_each(drop);
//! assert_eq!(search.value(Cell::new(1, 2)), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
#![doc = include_str!("../docs/architecture.md")]
#![deny(clippy::unwrap_used, clippy::expect_used)]
#![warn(unreachable_pub)]

mod app;
mod cli;
mod export;
mod hunt;
mod judge;
mod map;
mod rules;
mod run;
mod search;
mod teach;
mod terminal;
mod ui;
mod words;

pub use cli::run;
pub use map::{Cell, Grid, Map, MapFile, Node, ReadError, ReadOptions, Rules};
pub use rules::{Direction, Value};
pub use search::{Algorithm, Counters, Event, Outcome, Pop, Relax, Search, SearchError, Step};
