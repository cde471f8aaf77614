//! Shortens a solution by leaving out moves that nothing needs (Nakhost and Müller, 2010).

use slide_engine::StopReason;
use slide_engine::runtime::Budget;

use crate::model::{Move, Places, Rules};

/// Above so many moves, one is left out only if that costs no other.
const FEW_MOVES: usize = 1000;

/// A move that can be made from wherever its piece is.
#[derive(Clone, Copy)]
struct Aim {
    /// Its index in the solution as it came.
    index: usize,
    piece: usize,
    to: u16,
}

/// The moves from `start` that are kept, each with its index. One may now start from another place.
pub(crate) fn cut(
    rules: &Rules,
    start: &Places,
    moves: &[Move],
    budget: &Budget,
) -> Result<Vec<(usize, Move)>, StopReason> {
    let mut places = start.clone();
    let aim = |(index, step): (usize, &Move)| {
        let piece =
            places.iter().position(|&place| place == step.from).expect("the moves are legal");
        places[piece] = step.to;
        (step.from != step.to).then_some(Aim { index, piece, to: step.to })
    };
    let (mut aims, mut before) = (Vec::from_iter(moves.iter().enumerate().map(aim)), usize::MAX);
    loop {
        aims.retain(Option::is_some);
        // On a long list, passes that gain little are not worth repeating.
        if aims.len() + aims.len() / FEW_MOVES * 10 >= before {
            break;
        }
        let (mut places, patience) =
            (start.clone(), if aims.len() > FEW_MOVES { 0 } else { usize::MAX });
        let mut lost = Vec::new();
        before = aims.len();
        for first in 0..aims.len() {
            let Some(aim) = aims[first] else { continue };
            if first % 256 == 0 {
                budget.check()?;
            }
            if can_spare(rules, &places, &aims[first..], patience, &mut lost) {
                lost.iter().for_each(|later| aims[first + later] = None);
            } else {
                places[aim.piece] = aim.to;
            }
        }
    }
    let mut places = start.clone();
    let made = |Aim { index, piece, to }| {
        (index, Move { from: std::mem::replace(&mut places[piece], to), to })
    };
    Ok(aims.into_iter().flatten().map(made).collect())
}

/// Whether the goal is reached without the first of `aims`, and without those that then fail, of
/// which there may be so many. They are all listed in `lost`.
fn can_spare(
    rules: &Rules,
    start: &Places,
    aims: &[Option<Aim>],
    mut patience: usize,
    lost: &mut Vec<usize>,
) -> bool {
    let (mut with, mut without, mut taken) = (start.clone(), start.clone(), rules.taken(start));
    // How many pieces stand elsewhere for want of those moves.
    let mut astray = 0;
    lost.clear();
    for (number, aim) in aims.iter().enumerate() {
        let Some(Aim { piece, to, .. }) = *aim else { continue };
        let from = without[piece];
        let others = taken ^ rules.place(from).cover;
        astray -= usize::from(with[piece] != from);
        with[piece] = to;
        if number > 0 && rules.allows(Move { from, to }, others) {
            (without[piece], taken) = (to, others | rules.place(to).cover);
        } else if number == 0 || from == to || patience > 0 {
            patience -= usize::from(number > 0 && from != to);
            astray += usize::from(from != to);
            lost.push(number);
        } else {
            return false;
        }
        if astray == 0 {
            return true;
        }
    }
    rules.is_goal(&rules.key(without))
}
