//! Learns the network's weights from boards that it makes itself. Only tests compile this.
//!
//! The beam solves a board. At each level, one of its states turned out to lie on the solution, and
//! the score should have said so: the weights shift towards that state and away from rivals drawn by
//! their scores. Gradients are whole counts, and the floating point is `+ - * /` and square roots in a
//! fixed order, so a seed gives the same bytes on any platform and any number of threads.

mod games;
mod gradient;
mod lessons;
mod parameters;
mod tests;

use std::convert::Infallible;

use slide_engine::runtime::{Random, Threads, mix};

use crate::learned::Network;
use games::{COURSES, Player, Tally};
use parameters::Parameters;

/// The learning rate at its height.
const RATE: f32 = 0.003;
const WARM_UP_ROUNDS: usize = 20;
/// From nothing only small boards get solved, so they grow a side in each so many rounds.
const ROUNDS_PER_SIDE: usize = 15;

/// In each round, a player on every course plays so many `levels`, and then the weights take a step.
/// `report` is shown the round's number, the network that played it, and each player's results.
fn learn(
    seed: u64,
    rounds: usize,
    levels: usize,
    threads: &Threads,
    mut report: impl FnMut(usize, &Network, &mut dyn Iterator<Item = &mut Tally>),
) -> Network {
    let mut parameters = Parameters::new(&mut Random::new(seed));
    let player = |(number, course)| Player::new(course, Random::new(mix(seed) ^ number));
    let mut players: Vec<_> = (0..).zip(COURSES).map(player).collect();
    let _permit = threads.enter();
    for round in 1..=rounds {
        let (network, longest) = (parameters.network(), 4 + round / ROUNDS_PER_SIDE);
        let play = |(): &mut (), player: &mut Player| {
            player.play(&network, levels, longest);
            Ok::<(), Infallible>(())
        };
        let Ok(()) = threads.for_each(players.iter_mut(), || (), play);

        let rising = round as f32 / WARM_UP_ROUNDS as f32;
        let falling = 1.25 * (rounds + 1 - round) as f32 / rounds as f32;
        let slope = |weight: usize| players.iter().map(|it| it.gradient.0[weight]).sum();
        parameters.descend(slope, RATE * rising.min(falling).min(1.0));
        report(round, &network, &mut players.iter_mut().map(|player| &mut player.tally));
    }
    parameters.network()
}
