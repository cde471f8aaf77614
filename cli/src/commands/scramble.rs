use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use slide_npuzzle::{Scrambler, Solver};

use crate::args::Scramble;
use crate::exit::{Failure, Status};
use crate::goals::Goals;
use crate::system::{Stdout, interrupt};

pub(super) fn run(args: &Scramble, out: &mut Stdout) -> Result<Status, Failure> {
    let goal = Goals::standalone(&args.target, 3)?;
    let solver = Solver::new(args.resources.options());
    // The standard library seeds its hasher from the system.
    let mut scrambler =
        Scrambler::new(&goal, args.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    for _ in (0..args.count).take_while(|_| !interrupt::has_happened()) {
        let board = match args.distance {
            Some(distance) => {
                out.flush()?;
                scrambler.at_distance(distance, &solver)?
            }
            None => scrambler.uniform(),
        };
        writeln!(out, "{board}")?;
    }
    Ok(Status::Answered)
}
