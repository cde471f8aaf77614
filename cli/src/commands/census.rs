use std::io::Write;

use slide_engine::Solver;
use slide_report::{census_records, census_text};

use crate::args::Census;
use crate::exit::{Failure, Status};
use crate::request::request;
use crate::system::Stdout;

pub(super) fn run(args: &Census, out: &mut Stdout) -> Result<Status, Failure> {
    let request = request(&[&args.target, &args.counting])?;
    let goal = request.solved().map_err(Failure::usage)?;
    let census = goal.census(&Solver::new(args.resources.options(&request)))?;
    match args.format.records() {
        Some(mut writer) => {
            census_records(&census, &goal).try_for_each(|record| writer.write(out, &record))?
        }
        None => out.write_all(census_text(&census, &goal).as_bytes())?,
    }
    Ok(Status::Answered)
}
