//! `compare --sweep`: cost against solution length.

use std::io::Write;

use slide_npuzzle::{Board, Error, Grid, Method, Scrambler, Solver, StopReason};

use crate::args::Compare;
use crate::exit::{Failure, Status};
use crate::goals::Goals;
use crate::html;
use crate::measure::{self, Contender, Mean, Means, Names};
use crate::output::comparison;
use crate::output::records::{Field, Value};
use crate::output::units::counted;
use crate::system::{Stdout, interrupt, note, progress};

/// With no `--max-distance`, the sweep ends after a distance at which all contenders together
/// touch this many cells a board. That lets 3x3 run to its end. It is work, so a run repeats.
const ENOUGH_WORK: f64 = 4e6;
/// And here at the latest, for contenders that never get costly.
const FAR_ENOUGH: u64 = 50;

pub(super) fn run(args: &Compare, out: &mut Stdout) -> Result<Status, Failure> {
    let goal = Goals::standalone(&args.boards.target, 3)?;
    let options = measure::options(args);
    let contenders = Contender::all(args, &options);
    let mut sweep = Sweep {
        args,
        goal: &goal,
        contenders: &contenders,
        scrambler: Scrambler::new(&goal, args.seed),
        prover: prover(options),
    };
    let mut records = args.format.records();
    let mut levels: Vec<(u64, Vec<Means>)> = Vec::new();

    for distance in (2..=args.max_distance.unwrap_or(FAR_ENOUGH)).step_by(2) {
        let row = match sweep.measure(distance, levels.last().map(|(_, row)| row.as_slice())) {
            Ok(row) => row,
            Err(Error::Stopped(StopReason::Interrupt)) => break,
            Err(error @ (Error::TooFar { .. } | Error::DistanceUnproven { .. }))
                if !levels.is_empty() =>
            {
                args.max_distance
                    .inspect(|_| note(format_args!("note: the sweep ends early: {error}")));
                break;
            }
            Err(error) => return Err(error.into()),
        };
        if let Some(records) = &mut records {
            for (contender, means) in contenders.iter().zip(&row) {
                records.write(out, &fields(distance, contender.method, means))?;
            }
            out.flush()?;
        }
        let work = row.iter().filter_map(|means| means.expanded.get()).sum::<f64>()
            * goal.shape().cells() as f64;
        let is_over = row.iter().all(|means| means.last_reason.is_some())
            || (args.max_distance.is_none() && work > ENOUGH_WORK);
        levels.push((distance, row));
        if is_over {
            break;
        }
    }

    let labels: Vec<_> =
        contenders.iter().map(|contender| Names::of(contender.method).label()).collect();
    let table = comparison::by_distance(&labels, &levels);
    let boards = counted(args.count.get().into(), "board");
    let summary = format!(
        "Mean states expanded and effective branching factor (b*) on {}, over {boards} at each distance, seed {}.",
        goal.shape(),
        args.seed
    );
    if records.is_none() {
        writeln!(out, "{summary}\n")?;
        table.write(out)?;
    }
    args.html
        .iter()
        .try_for_each(|path| html::save_sweep(path, &summary, &table, &labels, &levels))?;
    Ok(Status::Answered)
}

/// The solver that makes the boards. The contenders' limits are not meant for it.
fn prover(mut options: slide_npuzzle::Options) -> Solver {
    (options.limits.nodes, options.limits.time, options.observer) = (None, None, None);
    options.limits.memory = Some(crate::system::memory::limit(None));
    Solver::new(options)
}

struct Sweep<'a> {
    args: &'a Compare,
    goal: &'a Board,
    contenders: &'a [Contender],
    scrambler: Scrambler,
    prover: Solver,
}

impl Sweep<'_> {
    /// Runs each contender on the boards at `distance`. One that has hit a limit, here or in the
    /// row `before`, runs no more.
    fn measure(&mut self, distance: u64, before: Option<&[Means]>) -> Result<Vec<Means>, Error> {
        let carried = |index: usize| Means {
            last_reason: before.and_then(|row| row[index].last_reason),
            ..Means::default()
        };
        let mut row: Vec<_> = (0..self.contenders.len()).map(carried).collect();
        let count = u64::from(self.args.count.get());
        for done in 0..count {
            progress::show(|| format!("distance {distance}"), Some((done, count)));
            let board = self.scrambler.at_distance(distance, &self.prover)?;
            for (contender, means) in self
                .contenders
                .iter()
                .zip(&mut row)
                .filter(|(_, means)| means.last_reason.is_none())
            {
                means.add(&contender.run(&board, self.goal)?);
            }
            if interrupt::has_happened() {
                return Err(StopReason::Interrupt.into());
            }
        }
        Ok(row)
    }
}

fn fields(distance: u64, method: Method, means: &Means) -> [Field<'static>; 13] {
    let names = Names::of(method);
    let mean = |mean: Mean| Value::or_null(mean.get(), Value::Real);
    [
        ("distance", Value::Whole(distance)),
        ("algorithm", Value::Text(names.algorithm)),
        ("heuristic", Value::or_null(names.heuristic, Value::Text)),
        ("weight", Value::or_null(names.weight, Value::Real)),
        ("boards", Value::Whole(means.boards)),
        ("length", mean(means.length)),
        ("expanded", mean(means.expanded)),
        ("generated", mean(means.generated)),
        ("stored", mean(means.stored)),
        ("seconds", mean(means.seconds)),
        ("peak_bytes", mean(means.peak_bytes)),
        ("branching", mean(means.branching)),
        ("reason", Value::or_null(means.last_reason.map(StopReason::name), Value::Text)),
    ]
}
