//! x
mod judge;
mod map;
mod search;
mod words;
