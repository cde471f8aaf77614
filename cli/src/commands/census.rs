use std::io::Write;

use slide_npuzzle::Solver;

use crate::args::Census;
use crate::exit::{Failure, Status};
use crate::goals::Goals;
use crate::output::records::Value;
use crate::output::table::{Table, bar};
use crate::output::units::{counted, grouped};
use crate::system::Stdout;

pub(super) fn run(args: &Census, out: &mut Stdout) -> Result<Status, Failure> {
    let goal = Goals::standalone(&args.target, 3)?;
    let census = Solver::new(args.resources.options()).census(&goal)?;
    let levels = || (0_u64..).zip(census.counts.iter().copied());
    if let Some(mut records) = args.format.records() {
        for (distance, boards) in levels() {
            records.write(
                out,
                &[("distance", Value::Whole(distance)), ("boards", Value::Whole(boards))],
            )?;
        }
        return Ok(Status::Answered);
    }

    let most = census.counts.iter().copied().max().unwrap_or(1) as f64;
    let mut table = Table::new(&["distance", "boards", ""], &[""]);
    table.rows.extend(levels().map(|(distance, boards)| {
        vec![distance.to_string(), grouped(boards as f64), bar(boards as f64 / most, 40)]
    }));
    table.write(out)?;
    let total: u64 = census.counts.iter().sum();
    let mean =
        levels().map(|(distance, boards)| distance * boards).sum::<u64>() as f64 / total as f64;
    writeln!(out, "\n{} reach {goal}, in {mean:.2} moves on average.", counted(total, "board"))?;
    writeln!(out, "The hardest, at {}:", counted(census.counts.len() as u64 - 1, "move"))?;
    census.hardest.iter().try_for_each(|board| writeln!(out, "{board}"))?;
    Ok(Status::Answered)
}
