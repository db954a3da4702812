//! What the solutions are judged against: random cases, reference solvers and a route checker.
//! Nothing here shares code with src/bin. It is part of the local judge, so it keeps to Rust 1.75.
#![allow(dead_code)] // the judge, the tests, the benches and the picture each use a part

pub mod case;
pub mod generate;
pub mod problem;
pub mod random;
pub mod route;
pub mod solvers;
