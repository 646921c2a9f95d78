//! The native part of the Python package. `package/liget/_liget.pyi` documents it.

mod batch;
mod choice;
mod game;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(liget, IllegalMove, PyValueError, "The move was refused, and nothing has changed.");

#[pymodule]
mod _liget {
    #[pymodule_export]
    use super::{IllegalMove, batch::Batch, game::Game};

    #[pyo3::pyfunction]
    fn games() -> Vec<&'static str> {
        liget_games::GAMES.iter().map(|game| game.info().id).collect()
    }
}
