use std::time::Instant;

use slide_engine::runtime::Threads;

use super::games::Tally;
use super::gradient::Gradient;
use super::learn;
use crate::learned::network::{ROWS, UNITS};
use crate::learned::position::Position;
use crate::learned::tests::{noise, random_puzzle, slow_score};
use crate::learned::{Beam, Network};

fn bytes(network: &Network) -> Vec<u8> {
    (0..ROWS * UNITS).flat_map(|number| network.weight(number).to_le_bytes()).collect()
}

/// Each unit is zero or a plain sum of weights, so the weights times their gradient make the score.
#[test]
fn the_gradient_accounts_for_the_whole_difference_in_score() {
    let network = noise(100);
    for (rows, columns, levels) in [(2, 9, 1), (6, 6, 5), (5, 12, 40), (20, 20, 100)] {
        let start = random_puzzle(rows, columns, 1);
        let (mut beam, mut end) = (<Beam>::new(&network, &start, 5), start.clone());
        let (first, mut last) = (<Position>::new(&start), <Position>::new(&start));
        (0..levels).for_each(|_| _ = beam.advance(5));
        for direction in beam.tour.path(&beam.tour.branch(0)) {
            end.slide(direction);
            last.slide(direction);
        }
        let mut gradient = Gradient::new();
        gradient.add(&network, &first, &last, 3);
        let terms = (0..).zip(gradient.0).map(|(it, count)| count * i32::from(network.weight(it)));
        let difference = slow_score(&network, &start) - slow_score(&network, &end);
        assert_eq!(terms.sum::<i32>(), 3 * difference, "{rows}x{columns}");
    }
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    let learned = |seed, threads| bytes(&learn(seed, 2, 150, &Threads::new(threads), |_, _, _| ()));
    let alone = learned(1, 1);
    assert!(alone == learned(1, 3) && alone != learned(2, 3));
}

#[test]
fn a_little_learning_shortens_solutions() {
    let mut ratios = Vec::new();
    learn(1, 14, 200, &Threads::new(2), |_, _, tallies| {
        let add = |(moves, steps), tally: Tally| (moves + tally.moves, steps + tally.steps);
        let (moves, steps) = tallies.map(std::mem::take).fold((0, 0), add);
        ratios.push(moves as f64 / steps as f64);
    });
    let [early, late] = [&ratios[..3], &ratios[11..]].map(|it| it.iter().sum::<f64>());
    assert!(late < 0.95 * early, "{ratios:?}");
}

#[test]
#[ignore = "takes most of an hour; docs/learning.md has the command"]
fn learn_the_weights() {
    let file = std::env::var("WEIGHTS").expect("WEIGHTS names the file to write");
    let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (seed, rounds) = (number("SEED", 1), number("ROUNDS", 3600));
    let threads = Threads::new(std::thread::available_parallelism().unwrap().get());
    let started = Instant::now();
    println!("For each course: moves for a step of Manhattan distance, and the share of stalls");
    let network = learn(seed as u64, rounds, 1200, &threads, |round, network, tallies| {
        if round % rounds.div_ceil(30) == 0 {
            print!("{round:5} {:5} s", started.elapsed().as_secs());
            for tally in tallies.map(std::mem::take) {
                let stalls = 100 * tally.stalled / (tally.solved + tally.stalled).max(1);
                print!("  {:.3} {stalls:2}%", tally.moves as f64 / tally.steps as f64);
            }
            println!();
            std::fs::write(&file, bytes(network)).unwrap();
        }
    });
    std::fs::write(&file, bytes(&network)).unwrap();
}
