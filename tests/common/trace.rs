//! A record of all that a search did on one case.
#![allow(dead_code)] // the tests and the picture each use a part

use super::reference::case::Position;
use std::collections::HashMap;

pub struct Expansion {
    pub position: Position,
    /// From the end of the route that this side of the search began at.
    pub cost: u64,
    pub from_target: bool,
}

/// What a search returns where there is a route.
pub struct Answer {
    pub cost: u64,
    pub route: Vec<Position>,
    pub meeting: Option<Position>,
}

impl Answer {
    pub fn new(cost: u64, route: Vec<Position>) -> Answer {
        Answer { cost, route, meeting: None }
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
    pub fn of(search: impl FnOnce(&mut dyn FnMut(Expansion)) -> Option<Answer>) -> Trace {
        let mut trace = Trace::default();
        if let Some(answer) = search(&mut |expansion| trace.expansions.push(expansion)) {
            trace.answer = Some(answer.cost);
            trace.route = answer.route;
            trace.meeting = answer.meeting;
        }
        trace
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
