//! What the test suite, the benches and the picture have in common. The local judge takes only
//! `reference`, so that it compiles whatever state src/bin is in.

pub mod adapter;
pub mod knight_board;
pub mod reference;
pub mod trace;
