//! `liget.Game`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use liget_engine::{AnyGame, AnyMatch, Chance, Effort, Line, Seat, Seed, Strength};
use numpy::{PyArray1, PyArrayDyn, PyArrayMethods};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use serde_json::Value;

use crate::IllegalMove;
use crate::choice::{self, Layout, seed_from, value_error};

#[pyclass(module = "liget", frozen)]
pub struct Game {
    rules: &'static dyn AnyGame,
    #[pyo3(get)]
    players: usize,
    layout: Option<Layout>,
    /// No Python code runs while it is locked.
    state: Mutex<State>,
}

struct State {
    game: Box<dyn AnyMatch>,
    /// For the next bot that is asked.
    seed: Seed,
}

impl Game {
    fn around(rules: &'static dyn AnyGame, players: usize, game: Box<dyn AnyMatch>, seed: Seed) -> Self {
        Self { rules, players, layout: Layout::of(rules, &*game), state: Mutex::new(State { game, seed }) }
    }

    /// Reads all that can be read of it.
    fn tried_out(self) -> Self {
        for seat in Seat::all(self.players) {
            drop(self.legal(seat.number().into()));
            if let Some(Layout { encoding, shape, .. }) = &self.layout {
                self.read(|game| encoding.observe(game, seat, &mut vec![0.0; shape.iter().product()]));
            }
        }
        self
    }

    fn seat(&self, number: i64) -> PyResult<Seat> {
        let seat = Seat::all(self.players).find(|seat| i64::from(seat.number()) == number);
        seat.ok_or_else(|| value_error(format!("there is no seat {number}: they count from 1 to {}", self.players)))
    }

    fn layout(&self) -> PyResult<&Layout> {
        self.layout.as_ref().ok_or_else(|| Layout::missing(self.rules))
    }

    fn read<T>(&self, read: impl FnOnce(&dyn AnyMatch) -> T) -> T {
        read(&*self.state.lock().game)
    }

    fn illegal_action(&self, seat: Seat, action: i64) -> PyErr {
        let legal = self.actions(seat.number().into()).unwrap_or_default();
        IllegalMove::new_err(match legal.is_empty() {
            true => format!("seat {} is not to move", seat.number()),
            false => format!("action {action} is not legal; these are: {legal:?}"),
        })
    }
}

/// Not as `u8`, a list of which would become `bytes`.
fn numbers(seats: impl IntoIterator<Item = Seat>) -> Vec<u32> {
    seats.into_iter().map(|seat| seat.number().into()).collect()
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (name, seed=None, *, lang="en", **options))]
    fn new(name: &str, seed: Option<u64>, lang: &str, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let (rules, seed) = (choice::find(name)?, seed_from(seed)?);
        let options = choice::read_options(rules, lang, options)?;
        Ok(Self::around(rules, options.players(), choice::start(rules, &options, seed)?, seed))
    }

    #[staticmethod]
    #[pyo3(signature = (state, seed=None))]
    fn from_state(state: &Bound<PyAny>, seed: Option<u64>) -> PyResult<Self> {
        let json: String = state.py().import("json")?.call_method1("dumps", (state,))?.extract()?;
        let (state, seed) = (serde_json::from_str::<Value>(&json).map_err(value_error)?, seed_from(seed)?);
        let fields = state["game"].as_str().zip(state["players"].as_array()).filter(|_| state["view"].is_object());
        let (name, players) = fields.ok_or_else(|| value_error("give a state with its game, players and view"))?;
        let (rules, players) = (choice::find(name)?, players.len());
        if !rules.info().seats.iter().any(|count| usize::from(*count) == players) {
            return Err(value_error(format!("{name} is for {}", rules.info().seat_counts())));
        }
        let no_view = |why: String| value_error(format!("no view of {name}: {why}"));
        let imagine = || {
            let game = rules.imagine(&state["view"], players, seed).map_err(|why| no_view(why.to_string()))?;
            Ok(Self::around(rules, players, game, seed).tried_out())
        };
        // The rules trust a view, and this one may be made up.
        catch_unwind(AssertUnwindSafe(imagine)).unwrap_or_else(|_| Err(no_view("it contradicts itself".into())))
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.rules.info().id
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.read(|game| game.status().outcome().is_some())
    }

    #[getter]
    fn to_move(&self) -> Vec<u32> {
        self.read(|game| numbers(game.status().to_move()))
    }

    #[getter]
    fn winners(&self) -> Vec<u32> {
        self.read(|game| numbers(game.status().outcome().into_iter().flat_map(|outcome| outcome.winners)))
    }

    #[getter]
    fn scores(&self) -> Option<Vec<i64>> {
        self.read(|game| game.scores())
    }

    #[getter]
    fn rewards(&self) -> Vec<f32> {
        let reward = |seat| self.read(|game| game.status().outcome().map_or(0.0, |outcome| outcome.reward(seat)));
        Seat::all(self.players).map(reward).collect()
    }

    fn legal(&self, seat: i64) -> PyResult<Option<Vec<String>>> {
        let seat = self.seat(seat)?;
        Ok(self.read(|game| match game.status().to_move().contains(seat) {
            true => game.view(Some(seat)).legal(),
            false => Some(Vec::new()),
        }))
    }

    fn play(&self, seat: i64, r#move: &str) -> PyResult<()> {
        let seat = self.seat(seat)?;
        let submitted = self.state.lock().game.submit(seat, &Line::new(r#move), &mut Vec::new());
        submitted.map(drop).map_err(|refusal| IllegalMove::new_err(refusal.to_string()))
    }

    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        let viewer = seat.map(|seat| self.seat(seat)).transpose()?;
        py.import("json")?.call_method1("loads", (self.read(|game| game.view(viewer).json()).get(),))
    }

    fn clone(&self) -> Self {
        let state = self.state.lock();
        let state = Mutex::new(State { game: state.game.duplicate(), seed: state.seed });
        Self { state, layout: self.layout.clone(), ..*self }
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.clone()
    }

    #[pyo3(signature = (seat, seed=None))]
    fn imagine(&self, seat: i64, seed: Option<u64>) -> PyResult<Self> {
        let (seat, seed) = (self.seat(seat)?, seed_from(seed)?);
        let state = Mutex::new(State { game: self.read(|game| game.imagine(Some(seat), seed)), seed });
        Ok(Self { state, layout: self.layout.clone(), ..*self })
    }

    #[pyo3(signature = (seat, level=2, ms=100))]
    fn suggest(&self, py: Python, seat: i64, level: i64, ms: u32) -> PyResult<String> {
        let seat = self.seat(seat)?;
        let level =
            Strength::of_game(self.rules, Some(level)).map_err(|cause| value_error(format!("level: {cause}")))?;
        let mut state = self.state.lock();
        if !state.game.status().to_move().contains(seat) {
            return Err(value_error(format!("seat {} is not to move", seat.number())));
        }
        state.seed = state.seed.derive("bot", 0);
        let (view, mut chance) = (state.game.view(Some(seat)), Chance::new(state.seed));
        drop(state);
        let thought =
            py.detach(move || view.suggest(Effort::new(level, Duration::from_millis(ms.into())), &mut chance));
        Ok(thought.unwrap_or_else(|_| self.rules.resign_line().to_owned()))
    }

    #[getter]
    fn action_count(&self) -> PyResult<usize> {
        Ok(self.layout()?.action_count)
    }

    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.layout()?.shape)
    }

    fn observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArrayDyn<f32>>> {
        let (layout, seat) = (self.layout()?, self.seat(seat)?);
        let array = PyArrayDyn::zeros(py, &layout.shape[..], false);
        let mut values = array.readwrite();
        let out = values.as_slice_mut()?;
        self.read(|game| layout.encoding.observe(game, seat, out));
        Ok(array)
    }

    fn actions(&self, seat: i64) -> PyResult<Vec<usize>> {
        let (layout, seat) = (self.layout()?, self.seat(seat)?);
        Ok(self.read(|game| layout.encoding.actions(game, seat)))
    }

    fn mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let mut mask = vec![false; self.layout()?.action_count];
        self.actions(seat)?.into_iter().for_each(|action| mask[action] = true);
        Ok(PyArray1::from_slice(py, &mask))
    }

    fn move_of(&self, seat: i64, action: i64) -> PyResult<String> {
        let (layout, seat) = (self.layout()?, self.seat(seat)?);
        let line = self.read(|game| layout.encoding.line(game, seat, action.try_into().ok()?));
        line.ok_or_else(|| self.illegal_action(seat, action))
    }

    fn act(&self, seat: i64, action: i64) -> PyResult<()> {
        let (layout, seat) = (self.layout()?, self.seat(seat)?);
        let is_made = action.try_into().is_ok_and(|it| layout.encoding.act(&mut *self.state.lock().game, seat, it));
        if is_made { Ok(()) } else { Err(self.illegal_action(seat, action)) }
    }

    fn __repr__(&self) -> String {
        format!("<liget.Game {} for {}, to move: {:?}>", self.name(), self.players, self.to_move())
    }
}
