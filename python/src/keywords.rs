//! Turns each keyword into a value that cannot be wrong.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::{
    Bound, FromPyObject, FromPyObjectOwned, PyAny, PyAnyMethods, PyDictMethods, PyResult, Python,
};
use pyo3::types::{PyDict, PyString};
use slide_engine::Heuristic;
use slide_report::{Request, Wording};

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

    /// All but the goal, and the memory limit and the cache, which belong to the solver that is kept.
    pub(crate) fn request(&self) -> PyResult<Request> {
        let mut request = Request::new(Wording::Keywords);
        for name in Request::NAMES {
            self.read(name, |value| request.set(name, &text_of(name, &value)?).map_err(invalid))?;
        }
        // The package moves a function from `heuristic` to `own_heuristic`.
        if self.0.contains("own_heuristic")? {
            request.heuristic = Some(Heuristic::Own);
        }
        let Request { framing, options, .. } = &mut request;
        (framing.pairs, framing.column) = (self.flag("pairs")?, self.get("column")?);
        (framing.header, framing.index) = (self.get("header")?, self.get("index")?);
        (options.optimal, options.stats) = (self.flag("optimal")?, self.flag("stats")?);
        options.limits.nodes = self.get("node_limit")?;
        options.limits.time = self.read("time_limit", |value| match value.extract::<f64>()? {
            above_zero if above_zero > 0.0 => Ok(duration(above_zero)),
            _ => Err(invalid("expected a number of seconds above 0, such as 2.5")),
        })?;
        options.threads = self.read("threads", |value| {
            NonZero::new(value.extract()?).ok_or_else(|| invalid("expected a number from 1"))
        })?;
        Ok(request)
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

/// A setting as the command would have it.
fn text_of(name: &str, value: &Bound<PyAny>) -> PyResult<String> {
    match name {
        "weight" => Ok(value.extract::<f64>()?.to_string()),
        "size" if !value.is_instance_of::<PyString>() => {
            let [rows, columns]: [usize; 2] = match value.len() {
                Ok(_) => value.extract()?,
                Err(_) => [value.extract()?; 2],
            };
            Ok(format!("{rows}x{columns}"))
        }
        _ => value.extract(),
    }
}
