//! Best routes, reasons why there is none, and new puzzles. It owns no thread and no clock.

mod answers;
mod backward;
mod bits;
mod cheapest;
mod explain;
mod frontier;
mod generate;
mod odds;
mod queue;
mod reasons;
mod reverse;
mod shortest;
mod solve;
mod space;
mod survey;
mod task;
mod trail;

pub use answers::{Answer, Solution, answers};
pub use explain::{Sum, Term, way_round};
pub use generate::{Band, generate};
pub use odds::{Grade, Wandering, grade};
pub use reasons::Reason;
pub use solve::{Impossible, Route, judge, solve};
pub use survey::{Reachable, measurable, reachable};
pub use task::Task;
