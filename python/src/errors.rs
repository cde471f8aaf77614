//! The exceptions and warnings that Python sees.

use std::ffi::CString;
use std::fmt::Display;

use pyo3::exceptions::{
    PyMemoryError, PyOSError, PyRuntimeError, PyTimeoutError, PyUserWarning, PyValueError,
};
use pyo3::prelude::{PyErr, PyResult, Python};
use slide_engine::{Error, StopReason};

pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The same `error`, with `place` before its message.
pub(crate) fn at(py: Python, place: impl Display, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("{place}: {}", error.value(py)))
}

pub(crate) fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Stopped(StopReason::Time) => PyTimeoutError::new_err(message),
        Error::Stopped(StopReason::Memory) => PyMemoryError::new_err(message),
        Error::Stopped(_) => PyRuntimeError::new_err(message),
        Error::Cache(_) => PyOSError::new_err(message),
        _ => invalid(message),
    }
}

/// Warns at the line that called the package.
pub(crate) fn warn(py: Python, message: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(message)?, 2)
}
