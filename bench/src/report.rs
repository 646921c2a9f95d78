//! The results, printed as a Markdown table while they come.

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Report {
    has_missed: bool,
}

impl Report {
    pub fn begin() -> Self {
        println!("| what | measured | target |\n| --- | --- | --- |");
        Self::default()
    }

    pub fn note(&self, what: &str, figure: f64) {
        println!("| {what} | {} | |", rounded(figure));
    }

    pub fn judge(&mut self, what: &str, figure: f64, target: Target) {
        let (sign, bound, holds) = match target {
            Target::AtLeast(bound) => ('≥', bound, figure >= bound),
            Target::AtMost(bound) => ('≤', bound, figure <= bound),
        };
        self.has_missed |= !holds;
        println!("| {what} | **{}** | {sign} {bound}{} |", rounded(figure), if holds { "" } else { ", missed" });
    }

    /// For a miss that another process has printed.
    pub fn miss_if(&mut self, has_missed: bool) {
        self.has_missed |= has_missed;
    }

    pub fn has_missed(&self) -> bool {
        self.has_missed
    }
}

fn rounded(figure: f64) -> String {
    let decimals = [10.0, 100.0].into_iter().filter(|limit| figure.abs() < *limit && figure.fract() != 0.0).count();
    format!("{figure:.decimals$}")
}

/// The value that this share of the samples do not exceed.
pub fn quantile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples.get((samples.len() as f64 * share) as usize).copied().unwrap_or(f64::NAN)
}

pub fn median(samples: Vec<f64>) -> f64 {
    quantile(samples, 0.5)
}
