//! Drawing grids: small random ones, and those at the limits.

use super::{EndKind, Grids, Plan, Proportions, USUAL_FLOORS, USUAL_KEYS};
use crate::hunt::like::shape::{Scale, Shape, Sizes};
use crate::map::{Cell, Dice, Size, Symbol};

/// In how many cells of a hundred there is a wall, and some other terrain.
#[derive(Clone, Copy)]
pub(in crate::hunt::like) struct Density {
    walls: usize,
    others: usize,
}

impl Density {
    pub(in crate::hunt::like) const EMPTY: Self = Self { walls: 0, others: 0 };

    pub(in crate::hunt::like) fn random(dice: &mut Dice) -> Self {
        Self { walls: dice.pick(&[10, 25, 35]), others: dice.pick(&[15, 40, 90]) }
    }
}

impl Grids {
    fn blank(&self, floors: usize, rows: usize, cols: usize) -> Plan {
        let cols = if self.proportions == Proportions::Square { rows } else { cols };
        Plan::filled(floors, Size::new(rows, cols), self.plain)
    }

    fn scatter(&self, plan: &mut Plan, Density { walls, others }: Density, dice: &mut Dice) {
        for cell in plan.size().cells() {
            let other = dice.percent(others).then(|| dice.pick(&self.others));
            plan.set(cell, self.wall.filter(|_| dice.percent(walls)).or(other).unwrap_or(self.plain));
        }
    }

    /// Puts the border, the ends and so many `keys` on `plan`. The ends lie at random, or else far apart.
    fn furnish(&self, mut plan: Plan, is_far: bool, keys: usize, dice: &mut Dice) -> Option<Plan> {
        let fixed = self.fixed(&plan);
        for (&cell, &symbol) in &fixed {
            plan.set(cell, symbol);
        }
        let mut free: Vec<Cell> = plan.size().cells().filter(|cell| !fixed.contains_key(cell)).collect();
        let far = [free.first().copied(), free.last().copied()].map(|cell| cell.filter(|_| is_far && free.len() > 1));
        free.retain(|cell| !far.contains(&Some(*cell)));
        dice.shuffle(&mut free);
        let mut others: Vec<Symbol> = self.locks[..keys.min(self.locks.len())].concat();
        for (end, kind) in self.ends.into_iter().enumerate() {
            let mut cell = || far[end].or_else(|| free.pop());
            match kind {
                EndKind::Marked { symbol, most } => {
                    plan.set(cell()?, symbol);
                    others.extend(vec![symbol; dice.below(most)]);
                }
                EndKind::Numbered => {
                    let cell = cell()?;
                    plan.set(cell, self.plain);
                    plan.ends[end] = Some(cell);
                }
                EndKind::Corner | EndKind::Pinned | EndKind::Absent => {}
            }
        }
        for symbol in others {
            plan.set(free.pop()?, symbol);
        }
        Some(plan).filter(|plan| self.is_legal(plan))
    }

    /// A small map, with up to `side` cells a side within its wall.
    pub(in crate::hunt::like) fn random(&self, side: usize, density: Density, dice: &mut Dice) -> Option<Plan> {
        let side = side + 2 * usize::from(self.is_walled);
        let mut up_to =
            |sizes: Sizes, most: usize| sizes.least + dice.below(sizes.clamp(most).saturating_sub(sizes.least) + 1);
        let mut plan = self.blank(up_to(self.floors, USUAL_FLOORS), up_to(self.rows, side), up_to(self.cols, side));
        self.scatter(&mut plan, density, dice);
        let keys = 1 + dice.below(USUAL_KEYS);
        self.furnish(plan, false, keys, dice)
    }

    /// The scales that give different sizes, the smallest first.
    pub(in crate::hunt::like) fn scales(&self) -> Vec<Scale> {
        let mut scales = [1, 4, 16, 64].map(Scale).to_vec();
        scales.dedup_by_key(|scale| [scale.of(self.rows), scale.of(self.cols)]);
        scales.into_iter().rev().collect()
    }

    /// The shapes that suit these grids.
    pub(in crate::hunt::like) fn shapes(&self) -> Vec<Shape> {
        let (has_walls, has_terrain) = (self.wall.is_some(), self.others.len() > 1);
        let all = [
            (Shape::Least, true),
            (Shape::Row, self.proportions == Proportions::Any),
            (Shape::Column, self.proportions == Proportions::Any),
            (Shape::Winding, has_walls),
            (Shape::Random, has_walls || has_terrain),
            (Shape::Crowded, has_terrain),
            (Shape::Open, true),
            (Shape::CutOff, has_walls),
        ];
        all.into_iter().filter_map(|(shape, suits)| suits.then_some(shape)).collect()
    }

    pub(in crate::hunt::like) fn shaped(&self, shape: Shape, scale: Scale, dice: &mut Dice) -> Option<Plan> {
        let [floors, rows, cols] = [self.floors, self.rows, self.cols].map(|sizes| scale.of(sizes));
        let mut plan = match shape {
            // The very least may have no room for both ends.
            Shape::Least => {
                self.blank(self.floors.least, self.rows.least, self.cols.clamp(self.cols.least + dice.below(2)))
            }
            Shape::Row => self.blank(self.floors.least, self.rows.least, cols),
            Shape::Column => self.blank(self.floors.least, rows, self.cols.least),
            _ => self.blank(floors, rows, cols),
        };
        match shape {
            Shape::Random => self.scatter(&mut plan, Density { walls: 20, others: 40 }, dice),
            Shape::Crowded => self.crowd(&mut plan, dice),
            Shape::Winding => self.wind(&mut plan),
            Shape::CutOff => self.cut_off(&mut plan),
            _ => {}
        }
        let has_keys = matches!(shape, Shape::Random | Shape::Open | Shape::CutOff);
        let keys = if has_keys { plan.size().area() / 8 } else { 0 };
        self.furnish(plan, true, keys, dice)
    }

    fn crowd(&self, plan: &mut Plan, dice: &mut Dice) {
        let others: Vec<Symbol> = self.others.iter().copied().filter(|&symbol| symbol != self.plain).collect();
        for cell in plan.size().cells() {
            plan.set(cell, dice.pick(&others));
        }
    }

    /// Walls off every second row but for one cell, at its two ends in turn. The last row stays open for the goal.
    fn wind(&self, plan: &mut Plan) {
        let (Size { rows, cols }, margin) = (plan.floor_size(), usize::from(self.is_walled));
        for cell in plan.size().cells() {
            let row = (cell.row % rows).saturating_sub(margin);
            let door = if row % 4 == 1 { cols - 1 - margin } else { margin };
            let is_wall = row % 2 == 1 && cell.col != door && row + 1 + 2 * margin < rows;
            plan.set(cell, self.wall.filter(|_| is_wall).unwrap_or(self.plain));
        }
    }

    /// Walls in the last corner of each floor. The wall is two cells thick, since one may be broken.
    fn cut_off(&self, plan: &mut Plan) {
        let (Size { rows, cols }, margin) = (plan.floor_size(), usize::from(self.is_walled));
        for cell in plan.size().cells() {
            let from_corner = (rows - 1 - cell.row % rows).max(cols - 1 - cell.col).saturating_sub(margin);
            plan.set(cell, self.wall.filter(|_| (1..=2).contains(&from_corner)).unwrap_or(self.plain));
        }
    }
}
