//! Where the hall keeps its data.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

#[derive(Args)]
pub struct DataFlag {
    /// The hall's data folder [default: liget, in your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataFlag {
    pub fn folder(&self) -> Result<PathBuf> {
        let usual =
            || Ok(choose_native_strategy().context("there is no home folder; give --data")?.data_dir().join("liget"));
        self.data.clone().map_or_else(usual, Ok)
    }
}
