//! Turns each keyword into a value that cannot be wrong.

use std::fmt::Display;
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::{
    Bound, FromPyObject, FromPyObjectOwned, PyAny, PyAnyMethods, PyDictMethods, PyResult, Python,
};
use pyo3::types::{PyDict, PyString};
use slide_npuzzle::{Effort, Heuristic, Metric, Notation, Options, Shape};
use slide_report::{Choice, Guidance, Settled, Wording};

use crate::errors::{at, invalid};

/// A call's keywords, whose names the package has checked. `None` stands for the default.
#[derive(FromPyObject)]
pub(crate) struct Keywords<'py>(Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    pub(crate) fn py(&self) -> Python<'py> {
        self.0.py()
    }

    /// The value of the keyword `name`, if `read` takes it. Errors name the keyword.
    pub(crate) fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(Bound<'py, PyAny>) -> PyResult<T>,
    ) -> PyResult<Option<T>> {
        let (py, value) = (self.py(), self.0.get_item(name)?.filter(|value| !value.is_none()));
        value.map(read).transpose().map_err(|error| {
            match error.is_instance_of::<PyOverflowError>(py) {
                true => invalid(format_args!("{name}: the number is negative or too large")),
                false => at(py, name, error),
            }
        })
    }

    pub(crate) fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        self.read(name, |value| value.extract().map_err(Into::into))
    }

    pub(crate) fn flag(&self, name: &str) -> PyResult<bool> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    pub(crate) fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> PyResult<Option<T>> {
        self.read(name, |value| value.extract::<&str>()?.parse().map_err(invalid))
    }

    fn one_of<T: Copy>(
        &self,
        name: &str,
        all: &[T],
        name_of: fn(T) -> &'static str,
    ) -> PyResult<Option<T>> {
        self.read(name, |value| {
            let (text, names) = (value.extract::<&str>()?, all.iter().copied().map(name_of));
            let found = names.clone().position(|name| name.eq_ignore_ascii_case(text));
            found.map(|index| all[index]).ok_or_else(|| {
                invalid(format_args!("{text:?} is none of {}", Vec::from_iter(names).join(", ")))
            })
        })
    }

    pub(crate) fn size(&self) -> PyResult<Option<Shape>> {
        self.read("size", |value| {
            if value.is_instance_of::<PyString>() {
                return value.extract::<&str>()?.parse().map_err(invalid);
            }
            let [rows, columns] = match value.len() {
                Ok(_) => value.extract()?,
                Err(_) => [value.extract()?; 2],
            };
            Shape::new(rows, columns).map_err(invalid)
        })
    }

    pub(crate) fn metric(&self) -> PyResult<Metric> {
        Ok(self.one_of("metric", Metric::ALL, Metric::name)?.unwrap_or_default())
    }

    pub(crate) fn notation(&self) -> PyResult<Notation> {
        Ok(self.one_of("notation", Notation::ALL, Notation::name)?.unwrap_or_default())
    }

    /// The package moves a function from `heuristic` to `own_heuristic`.
    pub(crate) fn heuristic(&self) -> PyResult<Option<Heuristic>> {
        match self.0.contains("own_heuristic")? {
            true => Ok(Some(Heuristic::Own)),
            false => self.one_of("heuristic", Heuristic::ALL, Heuristic::name),
        }
    }

    pub(crate) fn guidance(&self) -> PyResult<Guidance> {
        let mut guidance = Guidance::default();
        guidance.heuristic = self.heuristic()?;
        guidance.weight = self.read("weight", |value| {
            Choice::parse_weight(&value.extract::<f64>()?.to_string()).map_err(invalid)
        })?;
        guidance.tests_late =
            self.one_of("goal_test", &[false, true], |late| if late { "late" } else { "early" })?;
        guidance.move_order = self.parsed("move_order")?;
        (guidance.optimal, guidance.wording) = (self.flag("optimal")?, Wording::Keywords);
        Ok(guidance)
    }

    /// All but the memory limit and the cache, which belong to the solver that is kept.
    pub(crate) fn options(&self) -> PyResult<Options> {
        let mut options = Options::default();
        options.effort = self.one_of("effort", Effort::ALL, Effort::name)?.unwrap_or_default();
        (options.optimal, options.stats) = (self.flag("optimal")?, self.flag("stats")?);
        options.move_order = self.parsed("move_order")?.unwrap_or_default();
        options.limits.nodes = self.get("node_limit")?;
        options.limits.time = self.read("time_limit", |value| match value.extract::<f64>()? {
            above_zero if above_zero > 0.0 => Ok(duration(above_zero)),
            _ => Err(invalid("expected a number of seconds above 0, such as 2.5")),
        })?;
        options.threads = self.read("threads", |value| {
            NonZero::new(value.extract()?).ok_or_else(|| invalid("expected a number from 1"))
        })?;
        Ok(options)
    }

    pub(crate) fn memory_limit(&self) -> PyResult<Option<u64>> {
        self.read("memory_limit", |value| {
            let bytes = match value.extract::<&str>() {
                Ok(text) => text.parse::<bytesize::ByteSize>().map_or(0, |size| size.as_u64()),
                Err(_) => value.extract()?,
            };
            let wrong =
                || invalid("expected bytes above 0, or a size such as \"500M\" or \"2GiB\"");
            (bytes > 0).then_some(bytes).ok_or_else(wrong)
        })
    }

    /// `None` if no cache is wanted, or if there is no home folder to put it in.
    pub(crate) fn cache_dir(&self) -> PyResult<Option<PathBuf>> {
        let named = self.get::<PathBuf>("cache_dir")?;
        let named = named.or_else(|| std::env::var_os(slide_host::CACHE_VARIABLE).map(Into::into));
        let found = named.filter(|path| !path.as_os_str().is_empty());
        Ok(if self.flag("no_cache")? { None } else { found.or_else(slide_host::default_cache_dir) })
    }
}

/// So many `seconds`, or for ever if that is too many to count.
pub(crate) fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

/// The searches that were chosen, unless an option would do nothing.
pub(crate) fn strictly<T>(settled: Result<Settled<T>, String>) -> PyResult<T> {
    let settled = settled.map_err(invalid)?;
    settled.idle.first().map_or(Ok(settled.chosen), |reason| Err(invalid(reason)))
}
