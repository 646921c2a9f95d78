//! `liget.Batch`.

use liget_engine::encoding::{self, IllegalAction, Rows};
use numpy::{
    PyArray1, PyArray2, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use parking_lot::Mutex;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::IllegalMove;
use crate::choice::{self, Layout, seed_from, value_error};

const MAX_SIZE: usize = 1 << 16;

#[pyclass(module = "liget")]
pub struct Batch {
    #[pyo3(get)]
    size: usize,
    #[pyo3(get)]
    players: usize,
    layout: Layout,
    /// The lock only makes it `Sync`, as Python's own borrowing keeps a second caller out.
    games: Mutex<Box<dyn encoding::Batch>>,
    has_begun: bool,
}

type Observed<'py> = (Bound<'py, PyArrayDyn<f32>>, Bound<'py, PyArray2<bool>>);
type Stepped<'py> =
    (Bound<'py, PyArrayDyn<f32>>, Bound<'py, PyArray2<bool>>, Bound<'py, PyArray2<f32>>, Bound<'py, PyArray1<bool>>);

impl Batch {
    /// New arrays, which `fill` writes while other threads run.
    fn observe<'py, T: Send>(
        &mut self,
        py: Python<'py>,
        fill: impl FnOnce(&mut dyn encoding::Batch, Rows) -> T + Send,
    ) -> PyResult<(Observed<'py>, T)> {
        let observations = PyArrayDyn::zeros(py, [&[self.size], &self.layout.shape[..]].concat(), false);
        let masks = PyArray2::zeros(py, [self.size, self.layout.action_count], false);
        let (mut values, mut flags) = (observations.readwrite(), masks.readwrite());
        let (games, rows) =
            (self.games.get_mut(), Rows { observations: values.as_slice_mut()?, masks: flags.as_slice_mut()? });
        let filled = py.detach(|| fill(&mut **games, rows));
        Ok(((observations, masks), filled))
    }

    fn read_actions(&self, actions: &Bound<PyAny>) -> PyResult<Vec<i64>> {
        let array = actions.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into::<PyUntypedArray>()?;
        if array.shape() != [self.size] {
            return Err(value_error(format!("give {} actions, not an array of shape {:?}", self.size, array.shape())));
        }
        if !matches!(array.dtype().kind(), b'i' | b'u') {
            return Err(PyTypeError::new_err(format!("actions are whole numbers, not {}", array.dtype())));
        }
        Ok(array.call_method1("astype", ("int64",))?.cast_into::<PyArray1<i64>>()?.to_vec()?)
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (name, size, seed=None, **options))]
    fn new(name: &str, size: i64, seed: Option<u64>, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let size = liget_engine::within(size, 1..=MAX_SIZE);
        let size = size.ok_or_else(|| value_error(format!("a batch has 1 to {MAX_SIZE} games")))?;
        let (rules, seed) = (choice::find(name)?, seed_from(seed)?);
        // `size` is the batch's here.
        if let Some((options, side)) = options.and_then(|it| Some((it, it.get_item("board_size").ok()??))) {
            options.del_item("board_size").and_then(|()| options.set_item("size", side))?;
        }
        let options = choice::read_options(rules, "en", options)?;
        let layout =
            Layout::of(rules, &*choice::start(rules, &options, seed)?).ok_or_else(|| Layout::missing(rules))?;
        let games = Mutex::new(layout.encoding.batch(&options, size, seed).map_err(value_error)?);
        Ok(Self { size, players: options.players(), layout, games, has_begun: false })
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.layout.action_count
    }

    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.layout.shape)
    }

    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let seats = self.games.lock().seats();
        PyArray1::from_iter(py, seats.into_iter().map(|seat| seat.number().into()))
    }

    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Observed<'py>> {
        self.has_begun = true;
        Ok(self.observe(py, |games, rows| games.reset(rows))?.0)
    }

    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<PyAny>) -> PyResult<Stepped<'py>> {
        if !self.has_begun {
            return Err(value_error("call reset() before the first step"));
        }
        let actions = self.read_actions(actions)?;
        let (mut rewards, mut done) = (vec![0.0; self.size * self.players], vec![false; self.size]);
        let ((observations, masks), made) =
            self.observe(py, |games, rows| games.step(&actions, rows, &mut rewards, &mut done))?;
        made.map_err(|IllegalAction { row }| {
            IllegalMove::new_err(format!("action {} is not legal in row {row}, so no game has moved", actions[row]))
        })?;
        let rewards = PyArray1::from_vec(py, rewards).reshape([self.size, self.players])?;
        Ok((observations, masks, rewards, PyArray1::from_vec(py, done)))
    }
}
