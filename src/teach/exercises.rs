//! Generated maps for a class: all different and, if wanted, all such that BFS gets them wrong.

use std::collections::HashSet;
use std::sync::Arc;

use crate::map::generate::{Style, UnsuitedStyle, generate};
use crate::map::{Dice, Map, MapFile, MoveRules, Moves, Rules, Size, TaskError};
use crate::rules::Problem;
use crate::search::{Algorithm, Optimum, Prepared, Score, Search};
use crate::words::t;

/// The search for one more map is given up after so many cells, or so many maps.
const MOST_CELLS: usize = 30_000_000;
const TRIES: std::ops::RangeInclusive<usize> = 8..=50_000;
/// After this many maps, a small War Chess map may have its start anywhere, and any MV.
const PLAIN_TRIES: usize = 50;
/// The cell that BFS misses lies beyond one that two paths lead to, and so is three moves away.
const LEAST_FOOLING_MV: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub rules: Rules,
    pub size: Size,
    pub style: Style,
    pub mv: Option<u32>,
    pub moves: Option<Moves>,
    pub fools_bfs: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RecipeError {
    #[error(transparent)]
    Style(#[from] UnsuitedStyle),
    #[error(transparent)]
    Task(#[from] TaskError),
    #[error("{}", t!("never-fooled-line", size = .0))]
    OneLine(Size),
    #[error("{}", t!("never-fooled-small", size = .0))]
    TooSmall(Size),
    #[error("{}", t!("never-fooled-mv", mv = .0, least = LEAST_FOOLING_MV))]
    TooLittleMv(u32),
    #[error("{}", t!("none-fools-bfs", tries, style, size, has_mv = .is_mv_given))]
    NoneFound { tries: usize, style: &'static str, size: Size, is_mv_given: bool },
    #[error("{}", t!("too-few-maps", found, size))]
    TooFew { found: usize, size: Size },
}

fn fools_bfs(map: &Arc<Map>) -> bool {
    let problem = Arc::new(Problem::forward(map));
    let mut bfs = Search::on(&Prepared::new(&problem), Algorithm::Bfs);
    bfs.run(u64::MAX);
    !Score::of(&bfs, &Optimum::without_paths(&problem)).correct
}

impl Recipe {
    /// The first is the map of `seed` itself, if that will do.
    pub(crate) fn cases(self, count: usize, mut seed: u64) -> Result<Vec<Arc<Map>>, RecipeError> {
        if let Some(reason) = self.why_bfs_is_right().filter(|_| self.fools_bfs) {
            return Err(reason);
        }
        let (dice, mut seen, mut cases) = (&mut Dice::new(!seed), HashSet::new(), Vec::new());
        let most_tries = (MOST_CELLS / self.rules.extent(self.size)).clamp(*TRIES.start(), *TRIES.end());
        let mut tries = 0;
        while cases.len() < count {
            if tries == most_tries {
                return Err(self.shortfall(cases.len(), tries));
            }
            let map = Arc::new(self.map(seed, (self.fools_bfs && tries >= PLAIN_TRIES).then_some(dice))?);
            seed = dice.seed();
            tries += 1;
            if (!self.fools_bfs || fools_bfs(&map))
                && (count == 1 || seen.insert(MapFile::of([map.clone()]).to_string()))
            {
                cases.push(map);
                tries = 0;
            }
        }
        Ok(cases)
    }

    fn map(self, seed: u64, loosening: Option<&mut Dice>) -> Result<Map, RecipeError> {
        let map = generate(self.rules, self.size, self.style, seed)?;
        let Some(mut grid) = map.grid().cloned() else { return Ok(map) };
        if let Some(dice) = loosening.filter(|_| grid.mv().is_some()) {
            grid.move_start(self.size.cell(dice.below(self.size.area())));
            grid.set_mv(LEAST_FOOLING_MV + dice.below(self.size.rows + self.size.cols) as u32);
        }
        if let Some(mv) = self.mv {
            grid.set_mv(mv);
        }
        if let Some(moves) = self.moves {
            grid = grid.with_legend(&grid.grid_legend(), MoveRules { moves, ..MoveRules::default() })?;
        }
        Ok(grid.into())
    }

    /// Where it is right on every such map.
    fn why_bfs_is_right(self) -> Option<RecipeError> {
        let size = self.size;
        match self.mv {
            _ if size.rows.min(size.cols) == 1 => Some(RecipeError::OneLine(size)),
            _ if size.area() < self.rules.least_area_to_fool_bfs() => Some(RecipeError::TooSmall(size)),
            Some(mv @ ..LEAST_FOOLING_MV) => Some(RecipeError::TooLittleMv(mv)),
            _ => None,
        }
    }

    fn shortfall(self, found: usize, tries: usize) -> RecipeError {
        let (size, style, is_mv_given) = (self.size, self.style.name(), self.mv.is_some());
        match found {
            0 => RecipeError::NoneFound { tries, style, size, is_mv_given },
            _ => RecipeError::TooFew { found, size },
        }
    }
}
