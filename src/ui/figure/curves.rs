//! The curve of each edge. It is straight unless it has to pass a node, or to keep apart from another edge.

use std::f64::consts::{PI, TAU};

use kurbo::{CubicBez, ParamCurve, Point, Vec2};

use crate::map::ListedEdge;

/// The angles, in radians, by which a curve may leave its straight line. It takes the first that has no flaw.
const BENDS: [f64; 11] = [0.0, 0.22, -0.22, 0.4, -0.4, 0.6, -0.6, 0.85, -0.85, 1.1, -1.1];
/// The angle between two edges that join the same nodes, and the most that all such edges may take together.
const TWIN_ANGLE: f64 = 0.56;
const MOST_TWIN_ANGLE: f64 = 2.8;
/// Two edges that meet a node at a smaller angle than this have their arrowheads on top of each other.
const LEAST_ANGLE: f64 = 0.3;
/// A curve keeps so far from a circle that it does not end on.
const CLEARANCE: f64 = 9.0;
/// Half the angle between the two ends of a self-loop, and how far its control points lie from the circle.
const LOOP_ANGLE: f64 = 0.5;
const LOOP_REACH: f64 = 70.0;
const SAMPLES: usize = 48;

/// A curve from rim to rim for each of `edges`, between circles of this `radius` around the `centres`.
pub(super) fn curves(edges: &[ListedEdge], centres: &[Point], radius: f64) -> Vec<CubicBez> {
    let mut drawer = Drawer { centres, radius, angles: vec![Vec::new(); centres.len()] };
    let ends = |index: usize| [edges[index].from as usize, edges[index].to as usize];
    // Short edges have the first claim to be straight, and self-loops take what is left.
    let length = |index: usize| match ends(index) {
        [from, to] if from == to => f64::INFINITY,
        [from, to] => centres[from].distance(centres[to]),
    };
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&one, &other| length(one).total_cmp(&length(other)));

    let mut curves = vec![CubicBez::new(Point::ZERO, Point::ZERO, Point::ZERO, Point::ZERO); edges.len()];
    for index in order {
        let [from, to] = ends(index);
        let is_twin = |&other: &usize| ends(other) == [from, to] || ends(other) == [to, from];
        let (earlier, count) = ((0..index).filter(is_twin).count(), (0..edges.len()).filter(is_twin).count());
        curves[index] = if from == to {
            drawer.self_loop(from, earlier)
        } else {
            let bend = (earlier as f64 - (count - 1) as f64 / 2.0) * TWIN_ANGLE.min(MOST_TWIN_ANGLE / count as f64);
            drawer.arc([from, to], if from < to { bend } else { -bend }, count > 2)
        };
    }
    curves
}

struct Drawer<'a> {
    centres: &'a [Point],
    radius: f64,
    /// By node, the directions in which curves meet it so far.
    angles: Vec<Vec<f64>>,
}

impl Drawer<'_> {
    fn rim(&self, node: usize, angle: f64, beyond: f64) -> Point {
        self.centres[node] + Vec2::from_angle(angle) * (self.radius + beyond)
    }

    /// How much nearer than `wanted` a curve in this direction would come to the others at `node`.
    fn crowding(&self, node: usize, angle: f64, wanted: f64) -> f64 {
        let apart = |other: &f64| ((angle - other + PI).rem_euclid(TAU) - PI).abs();
        self.angles[node].iter().map(|other| (wanted - apart(other)).max(0.0)).sum()
    }

    /// How deep `curve` cuts into the circles of other nodes than its `ends`, and the room around them.
    fn intrusion(&self, curve: CubicBez, ends: [usize; 2]) -> f64 {
        let points: Vec<Point> = (0..=SAMPLES).map(|at| curve.eval(at as f64 / SAMPLES as f64)).collect();
        let depth = |centre: Point| {
            let nearest = points.iter().map(|point| point.distance_squared(centre)).fold(f64::INFINITY, f64::min);
            (self.radius + CLEARANCE - nearest.sqrt()).max(0.0)
        };
        (0..self.centres.len()).filter(|node| !ends.contains(node)).map(|node| depth(self.centres[node])).sum()
    }

    /// One of a fan of many parallel edges keeps to its `usual_bend`, unless a node is in the way.
    fn arc(&mut self, [from, to]: [usize; 2], usual_bend: f64, is_in_fan: bool) -> CubicBez {
        let line = self.centres[to] - self.centres[from];
        let reach = ((line.hypot() - 2.0 * self.radius) / 3.0).max(1.0);
        let mut best = (f64::INFINITY, [0.0; 2], CubicBez::new(Point::ZERO, Point::ZERO, Point::ZERO, Point::ZERO));
        for extra in BENDS {
            let [leaving, arriving] = [line.angle() + usual_bend + extra, line.angle() + PI - usual_bend - extra];
            let controls = [self.rim(from, leaving, reach), self.rim(to, arriving, reach)];
            let curve =
                CubicBez::new(self.rim(from, leaving, 0.0), controls[0], controls[1], self.rim(to, arriving, 0.0));
            let wanted = if is_in_fan { 0.0 } else { LEAST_ANGLE };
            let crowding = self.crowding(from, leaving, wanted) + self.crowding(to, arriving, wanted);
            let flaws = self.intrusion(curve, [from, to]) + 1.5 * crowding + extra.abs();
            if flaws < best.0 {
                best = (flaws, [leaving, arriving], curve);
            }
            if best.0 <= extra.abs() {
                break;
            }
        }
        let (_, [leaving, arriving], curve) = best;
        self.angles[from].push(leaving);
        self.angles[to].push(arriving);
        curve
    }

    /// A loop on the side of `node` that has the most room. After every few loops, the next ones reach further out.
    fn self_loop(&mut self, node: usize, earlier_loops: usize) -> CubicBez {
        let reach = LOOP_REACH * (1 + earlier_loops / 4) as f64;
        let shape = |angle: f64| {
            let [leaving, arriving] = [angle - LOOP_ANGLE, angle + LOOP_ANGLE];
            let controls = [self.rim(node, leaving, reach), self.rim(node, arriving, reach)];
            CubicBez::new(self.rim(node, leaving, 0.0), controls[0], controls[1], self.rim(node, arriving, 0.0))
        };
        let flaws = |angle: f64| self.crowding(node, angle, PI / 2.0) + self.intrusion(shape(angle), [node; 2]);
        let angles = (0..16).map(|sixteenth| f64::from(sixteenth) * TAU / 16.0 - PI / 2.0);
        let angle = angles.min_by(|&one, &other| flaws(one).total_cmp(&flaws(other))).unwrap_or(0.0);
        let curve = shape(angle);
        self.angles[node].extend([angle - LOOP_ANGLE, angle, angle + LOOP_ANGLE]);
        curve
    }
}
