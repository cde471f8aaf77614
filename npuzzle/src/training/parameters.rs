//! The numbers that are really learned. Each weight is a sum of a few, which it shares with weights
//! that ought to be like it, so that a rare way learns from common ones.

use ahash::HashMap;
use slide_engine::runtime::Random;

use super::lessons::{RIVAL_WEIGHT, SCALE};
use crate::learned::Network;
use crate::learned::network::{INPUTS, LONGEST_SIDE, PATCH, ROWS, UNITS, View, Walker, row, step};
use crate::learned::way::{FARTHEST, Way};

/// Units come in eights: one filter, turned and mirrored every way.
const SYMMETRIES: usize = 8;
/// Steps farther from home than this grow dearer at one rate.
const LAST_BEND: usize = 11;
/// A slope smaller than this takes less than a full step.
const FAINT: f32 = 2.0 * RIVAL_WEIGHT as f32;
const WEIGHT_DECAY: f32 = 0.01;

/// Something that may be true of a way, to some degree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Is(Way),
    /// The way has this class along that axis.
    Class(usize, i8),
    /// How far it leads along that axis, with its sign and without.
    Lead(usize),
    Length(usize),
    Always,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Name {
    Patch {
        view: View,
        input: usize,
        filter: usize,
        feature: Feature,
    },
    /// How much dearer a step is at this distance than at the one before.
    Bend(Walker, usize),
}

/// With the running means that Adam keeps (Kingma and Ba, 2015).
struct Parameter {
    value: f32,
    slope: f32,
    square: f32,
}

pub(super) struct Parameters {
    parameters: Vec<Parameter>,
    /// A weight, a parameter, and how much of the second is in the first.
    terms: Vec<(u32, u32, f32)>,
    /// What the running mean of squares would be, had they all been one.
    coverage: f32,
}

impl Parameters {
    /// Faint noise in the patches, and steps that make far tiles count for more.
    pub(super) fn new(random: &mut Random) -> Self {
        let (mut parameters, mut terms, mut numbers) = (Vec::new(), Vec::new(), HashMap::default());
        for_each_term(|weight, name, share| {
            let number = *numbers.entry(name).or_insert_with(|| {
                let noise = 2.0 * random.fraction() as f32 - 1.0;
                let value = match name {
                    Name::Patch { feature: Feature::Is(_) | Feature::Class(..), .. } => {
                        0.01 * noise
                    }
                    Name::Patch { .. } => 0.05 * noise,
                    Name::Bend(Walker::Tile, distance) => {
                        0.15 + 0.05 * (distance % LAST_BEND) as f32
                    }
                    Name::Bend(Walker::Blank, _) => 0.0,
                };
                parameters.push(Parameter { value, slope: 0.0, square: 0.0 });
                parameters.len() as u32 - 1
            });
            terms.push((weight as u32, number, share));
        });
        Self { parameters, terms, coverage: 0.0 }
    }

    pub(super) fn network(&self) -> Network {
        let mut weights = vec![0.0; ROWS * UNITS];
        for &(weight, parameter, share) in &self.terms {
            weights[weight as usize] += share * self.parameters[parameter as usize].value;
        }
        Network::from_fn(|weight| (weights[weight] * SCALE).round_ties_even() as i16)
    }

    /// Takes one step against each weight's `slope`.
    pub(super) fn descend(&mut self, slope: impl Fn(usize) -> i32, rate: f32) {
        let by_weight: Vec<i32> = (0..ROWS * UNITS).map(slope).collect();
        let mut slopes = vec![0.0; self.parameters.len()];
        for &(weight, parameter, share) in &self.terms {
            slopes[parameter as usize] += share * by_weight[weight as usize] as f32;
        }
        self.coverage += 0.002 * (1.0 - self.coverage);
        for (parameter, slope) in self.parameters.iter_mut().zip(slopes) {
            parameter.slope += 0.2 * (slope - parameter.slope);
            parameter.square += 0.002 * (slope * slope - parameter.square);
            let pull = parameter.slope / ((parameter.square / self.coverage).sqrt() + FAINT);
            parameter.value -= rate * (pull + WEIGHT_DECAY * parameter.value);
        }
    }
}

/// Shows `add` each weight with each of its parameters, and that one's share in it.
fn for_each_term(mut add: impl FnMut(usize, Name, f32)) {
    let classes = || -FARTHEST..=FARTHEST;
    for view in [View::Board, View::Goal] {
        for (input, unit) in (0..INPUTS).flat_map(|input| (0..UNITS).map(move |unit| (input, unit)))
        {
            let (filter, symmetry) = (unit / SYMMETRIES, unit % SYMMETRIES);
            let mut add_feature = |way, (feature, share)| {
                let name =
                    Name::Patch { view, input: turned_input(input, symmetry), filter, feature };
                add(row(view, input, way) * UNITS + unit, name, share);
            };
            for way in [Way::WALL, Way::BLANK] {
                add_feature(way, (Feature::Is(way), 2.0));
                add_feature(way, (Feature::Always, 0.5));
            }
            for (down, right) in
                classes().flat_map(|down| classes().map(move |right| (down, right)))
            {
                for feature in features(turned([down, right], symmetry)) {
                    add_feature(Way::of_classes(down, right), feature);
                }
            }
        }
    }
    for walker in [Walker::Tile, Walker::Blank] {
        for distance in 0..LONGEST_SIDE {
            for nearer in 0..=distance {
                let name = Name::Bend(walker, nearer.min(LAST_BEND));
                add(step(walker, distance), name, 4.0 / (nearer + 1) as f32);
            }
        }
    }
}

fn features(classes: [i8; 2]) -> impl Iterator<Item = (Feature, f32)> {
    let along = move |axis: usize| {
        let class = f32::from(classes[axis]);
        let lead = class / (1.0 + class.abs() / 6.0);
        [
            (Feature::Class(axis, classes[axis]), 0.7),
            (Feature::Lead(axis), 0.5 * lead),
            (Feature::Length(axis), 0.3 * lead.abs()),
        ]
    };
    let way = Way::of_classes(classes[0], classes[1]);
    [(Feature::Is(way), 1.0), (Feature::Always, 0.5)].into_iter().chain(along(0)).chain(along(1))
}

fn turned([down, right]: [i8; 2], symmetry: usize) -> [i8; 2] {
    let [down, right] = if symmetry & 1 == 0 { [down, right] } else { [right, down] };
    [if symmetry & 2 == 0 { down } else { -down }, if symmetry & 4 == 0 { right } else { -right }]
}

fn turned_input(input: usize, symmetry: usize) -> usize {
    if input == INPUTS - 1 {
        return input;
    }
    let from_middle = [input / PATCH, input % PATCH].map(|place| place as i8 - 1);
    let [down, right] = turned(from_middle, symmetry).map(|place| (place + 1) as usize);
    down * PATCH + right
}
