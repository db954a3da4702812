//! What the user sees.

pub mod progress;
pub mod report;
pub mod text;
