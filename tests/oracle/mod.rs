//! What the solutions are judged against: random cases, reference solvers and a route checker.
//! Nothing here shares code with src/bin.
#![allow(dead_code)] // the tests, the benches and the stress driver each use a part

pub mod case;
pub mod generate;
pub mod process;
pub mod random;
pub mod reference;
pub mod route;
pub mod stress;
