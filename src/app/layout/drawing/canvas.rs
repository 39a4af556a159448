//! The characters of the room, and what has been drawn on each of them so far.

use ratatui::layout::{Position, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Up,
    Down,
    Left,
    Right,
}

/// One character of a line, with the directions in which the line enters and leaves it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub at: Position,
    pub enters: Heading,
    pub leaves: Heading,
}

#[derive(Clone, Debug)]
pub(crate) struct DrawnEdge {
    /// The line from the tail to the head. It goes on under its label.
    pub strokes: Vec<Stroke>,
    /// The weight, with a blank on each side.
    pub label: Rect,
    /// What the route costs.
    pub(super) cost: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Free,
    /// A straight line, which one other line may cross at a right angle.
    Across,
    Down,
    Taken,
}

pub(super) struct Canvas {
    size: Size,
    uses: Vec<Use>,
    /// By character, whether it lies next to a box.
    is_by_box: Vec<bool>,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn is_across(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The position so many characters further on. Beyond the top or the left edge it wraps, and lies outside any room.
    pub(super) fn step(self, Position { x, y }: Position, count: u16) -> Position {
        match self {
            Self::Up => Position::new(x, y.wrapping_sub(count)),
            Self::Down => Position::new(x, y + count),
            Self::Left => Position::new(x.wrapping_sub(count), y),
            Self::Right => Position::new(x + count, y),
        }
    }
}

impl Stroke {
    pub(super) fn area(self) -> Rect {
        Rect::new(self.at.x, self.at.y, 1, 1)
    }

    pub(super) fn is_straight(self) -> bool {
        self.enters == self.leaves
    }
}

/// `area` with one more column on each side.
pub(super) fn widened(area: Rect) -> Rect {
    Rect { x: area.x.saturating_sub(1), width: area.width + 1 + area.x.min(1), ..area }
}

impl Canvas {
    pub(super) fn new(size: Size, boxes: &[Rect]) -> Self {
        let count = usize::from(size.width) * usize::from(size.height);
        let mut canvas = Self { size, uses: vec![Use::Free; count], is_by_box: vec![false; count] };
        for &area in boxes {
            let around = widened(Rect { y: area.y.saturating_sub(1), height: area.height + 1 + area.y.min(1), ..area });
            for at in around.positions() {
                if let Some(index) = canvas.index(at) {
                    canvas.is_by_box[index] = true;
                }
            }
            for at in area.positions() {
                canvas.set(at, Use::Taken);
            }
        }
        canvas
    }

    #[inline]
    pub(super) fn index(&self, at: Position) -> Option<usize> {
        let is_inside = at.x < self.size.width && at.y < self.size.height;
        is_inside.then(|| usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x))
    }

    /// Everything outside the room counts as taken.
    #[inline]
    pub(super) fn get(&self, at: Position) -> Use {
        self.index(at).map_or(Use::Taken, |index| self.uses[index])
    }

    fn set(&mut self, at: Position, new: Use) {
        if let Some(index) = self.index(at) {
            self.uses[index] = new;
        }
    }

    #[inline]
    pub(super) fn is_by_box(&self, at: Position) -> bool {
        self.index(at).is_some_and(|index| self.is_by_box[index])
    }

    /// The label of this `width` whose middle is `at`, if all of it is free.
    pub(super) fn free_label(&self, at: Position, width: u16) -> Option<Rect> {
        let label = Rect::new(at.x.checked_sub((width - 1) / 2)?, at.y, width, 1);
        (label.x..label.right()).all(|x| self.get(Position::new(x, at.y)) == Use::Free).then_some(label)
    }

    pub(super) fn add(&mut self, edge: &DrawnEdge) {
        for (index, stroke) in edge.strokes.iter().enumerate() {
            let is_end = index == 0 || index + 1 == edge.strokes.len();
            let can_be_crossed = stroke.is_straight() && !is_end && self.get(stroke.at) == Use::Free;
            let line = if stroke.enters.is_across() { Use::Across } else { Use::Down };
            self.set(stroke.at, if can_be_crossed { line } else { Use::Taken });
        }
        for at in edge.label.positions() {
            self.set(at, Use::Taken);
        }
    }
}
