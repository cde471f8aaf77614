use std::io::Write;

use slide_npuzzle::Solver;
use slide_report::{census_records, census_text};

use crate::args::Census;
use crate::exit::{Failure, Status};
use crate::system::Stdout;

pub(super) fn run(args: &Census, out: &mut Stdout) -> Result<Status, Failure> {
    let goal = args.target.standalone(3, "a census")?;
    let census = Solver::new(args.resources.options()).census_in(args.counting.metric, &goal)?;
    match args.format.records() {
        Some(mut writer) => {
            census_records(&census).try_for_each(|record| writer.write(out, &record))?
        }
        None => out.write_all(census_text(&census, &goal).as_bytes())?,
    }
    Ok(Status::Answered)
}
