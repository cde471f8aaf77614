//! What the site asks of the Rust libraries. Requests, news and results are JSON, and
//! `web/src/worker/protocol.ts` describes each.

mod compare;
mod game;
mod mend;
mod news;
mod puzzle;
mod read;
mod refusal;
mod solve;
mod solvers;
mod trace;

use serde::Deserialize;
use serde_json::{Value, json};
use slide_report::CountingAllocator;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::refusal::Refusal;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Read(puzzle::Puzzle),
    Scramble(read::Scramble),
    Solve(solve::Solve),
    Show(solve::Show),
    Trace(trace::Watch),
    Compare(compare::Compare),
    Sweep(compare::ByDistance),
    Hint(game::Game),
    Review(game::Game),
}

/// Does what `request` asks, and returns `{"result": …}` or `{"refusal": …}`.
#[wasm_bindgen]
pub fn respond(request: &str) -> String {
    match work(request) {
        Ok(result) => json!({ "result": result }),
        Err(refusal) => json!({ "refusal": refusal }),
    }
    .to_string()
}

fn work(request: &str) -> Result<Value, Refusal> {
    match serde_json::from_str(request)? {
        Request::Read(puzzle) => read::read(&puzzle),
        Request::Scramble(scramble) => scramble.run(),
        Request::Solve(solve) => solve.run(),
        Request::Show(show) => show.run(),
        Request::Trace(watch) => watch.run(),
        Request::Compare(compare) => compare.run(),
        Request::Sweep(sweep) => sweep.run(),
        Request::Hint(game) => game.hint(),
        Request::Review(game) => game.review(),
    }
}
