//! A record of all that a search did on one case.
#![allow(dead_code)] // the tests and the picture each use a part

use super::reference::case::Position;
use std::collections::{HashMap, HashSet};

pub struct Expansion {
    pub position: Position,
    /// From the end of the route that this side of the search began at.
    pub cost: u64,
    pub from_target: bool,
}

impl Expansion {
    pub fn new(position: Position, cost: u64) -> Expansion {
        Expansion { position, cost, from_target: false }
    }
}

#[derive(Default)]
pub struct Trace {
    pub answer: Option<u64>,
    /// Empty where there is no route.
    pub route: Vec<Position>,
    /// Where the two sides of a bidirectional search met.
    pub meeting: Option<Position>,
    pub expansions: Vec<Expansion>,
    /// Each cell that joined the frontier, and after how many expansions it first did.
    pub reached: HashMap<Position, usize>,
}

impl Trace {
    /// Fills in `from_target` and `meeting`, for a bidirectional search. Its two sides share no
    /// square until they meet, so whatever the target's side has reached, it expands itself.
    pub fn note_sides(&mut self, target: Position, around: impl Fn(Position) -> Vec<Position>) {
        let mut target_side = HashSet::from([target]);
        let mut depth_from_start = 0;

        for expansion in &mut self.expansions {
            expansion.from_target = target_side.contains(&expansion.position);
            if expansion.from_target {
                target_side.extend(around(expansion.position));
            } else {
                depth_from_start = expansion.cost as usize + 1;
            }
        }
        self.meeting = self.route.get(depth_from_start).copied();
    }

    /// Fills in `reached`, for a search that begins at `ends` and tries the open cells `around`
    /// each one that it expands, in that order.
    pub fn note_reached(&mut self, ends: &[Position], around: impl Fn(Position) -> Vec<Position>) {
        self.reached = ends.iter().map(|&end| (end, 0)).collect();
        for (count, expansion) in (1..).zip(&self.expansions) {
            for next in around(expansion.position) {
                self.reached.entry(next).or_insert(count);
                if count == self.expansions.len() && Some(next) == self.meeting {
                    break; // the meeting cuts the last expansion short
                }
            }
        }
    }
}
