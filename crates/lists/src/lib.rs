//! Lists of questions and of words, as people bring them. Nothing here does I/O.
//!
//! A file that cannot be used at all is a refusal. Any other gives a [`List`]: what could be read, and a [`Problem`]
//! for each row that could not, or that was not simply taken as it stands.
//!
//! ```
//! let list = liget_lists::questions("quiz.csv", b"Question,A,B,Correct\nHow many legs has a spider?,6,8,B")?;
//! assert_eq!(list.items[0].answers, ["8"]);
//! assert!(list.problems.all().is_empty());
//! # Ok::<(), liget_engine::Refusal>(())
//! ```

mod headings;
mod number;
mod problems;
mod questions;
mod saved;
mod sheet;
mod word;
mod words;

pub use number::Number;
pub use problems::{Problem, Problems, Severity};
pub use questions::{Question, questions};
pub use saved::AnyList;
pub use word::Word;
pub use words::words;

liget_engine::messages!();

#[derive(Clone, Debug)]
pub struct List<T> {
    /// In the file's order. If there are none, a problem says so.
    pub items: Vec<T>,
    pub problems: Problems,
}
