use std::io::Write;

use slide_engine::Solver;
use slide_engine::grid::Pieces;
use slide_report::{census_records, census_text};

use crate::args::Census;
use crate::exit::{Failure, Status};
use crate::input::Tasks;
use crate::request::request;
use crate::system::Stdout;

pub(super) fn run(args: &Census, out: &mut Stdout) -> Result<Status, Failure> {
    let request = request(&[&args.boards, &args.counting])?;
    let goal = match request.pieces() {
        Pieces::Tiles => Tasks::one_or_solved(&args.boards, &request, "a census")?,
        _ => Tasks::new(&args.boards, &request).only("a census")?,
    };
    let census = goal.census(&Solver::new(args.resources.options(&request)))?;
    match args.format.records() {
        Some(mut writer) => {
            census_records(&census, &goal).try_for_each(|record| writer.write(out, &record))?
        }
        None => out.write_all(census_text(&census, &goal).as_bytes())?,
    }
    Ok(Status::Answered)
}
