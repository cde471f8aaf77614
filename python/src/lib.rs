//! `slide_puzzle._core`: the part of the Python module that calls the libraries. The package around
//! it shapes the input and dresses the results, and `_core.pyi` there describes each function.

mod audit;
mod batch;
mod boards;
mod call;
mod compare;
mod errors;
mod heuristic;
mod hints;
mod keywords;
mod picture;
mod review;
mod scramble;
mod shutdown;
mod solve;
mod solvers;
mod stream;
mod tasks;
mod trace;

use pyo3::prelude::pymodule;
use slide_report::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// Forking is safe only while one thread at a time holds the interpreter.
#[pymodule(name = "_core", gil_used = true)]
mod core {
    use pyo3::panic::PanicException;
    use pyo3::prelude::{Bound, PyModule, PyModuleMethods, PyResult};

    #[pymodule_export]
    use crate::{
        audit::audit,
        boards::goal_cells,
        call::panic_for_test,
        compare::{compare, sweep},
        hints::Game,
        picture::{is_picture, read_picture},
        review::{check, replay, review},
        scramble::{census, scramble},
        shutdown::before_exit,
        solve::{Answers, all_shortest, distances, solve},
        solvers::{after_fork, before_fork, forget_solvers},
        stream::Stream,
        trace::{trace, trace_page},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        slide_host::choose_instructions().map_err(crate::errors::exception)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("UNSOLVABLE", crate::solve::UNSOLVABLE)?;
        module.add("UNPROVEN", crate::solve::UNPROVEN)?;
        module.add("Panic", module.py().get_type::<PanicException>())
    }
}
