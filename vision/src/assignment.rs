//! Chooses the tiles of all cells together, since each tile is on just one.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// A choice is sure if every assignment without it costs this much more: odds of 55 to 1, where costs
/// are negative logarithms of probabilities.
const SURE_MARGIN: f32 = 4.0;
/// The algorithm takes whole numbers.
const SCALE: f32 = 1000.0;

/// For each row of the square `costs`: its column in the cheapest assignment, and whether that is sure.
/// Columns of one `class` are as good as each other.
pub(crate) fn assign(costs: &Matrix<f32>, class: impl Fn(usize) -> usize) -> Vec<(usize, bool)> {
    let (_, chosen) = kuhn_munkres_min(&costs.clone().map(|cost| (cost * SCALE) as i64));
    let rows = 0..chosen.len();
    // Any other assignment has cycles of rows, each of which takes the column of the next.
    let taking = |row: usize, from: usize| costs[(row, chosen[from])] - costs[(row, chosen[row])];
    let mut chains = Matrix::from_fn(rows.len(), rows.len(), |(row, from)| taking(row, from));
    for through in rows.clone() {
        for (row, from) in chains.keys() {
            // Rounding can leave a cycle a hair below zero, which would grow with each round.
            let way = chains[(row, through)] + chains[(through, from)] + 1.0 / SCALE;
            chains[(row, from)] = chains[(row, from)].min(way);
        }
    }
    let is_sure = |row: usize| {
        let others = rows.clone().filter(|&from| class(chosen[from]) != class(chosen[row]));
        others.map(|from| taking(row, from) + chains[(from, row)]).all(|more| more >= SURE_MARGIN)
    };
    rows.clone().map(|row| (chosen[row], is_sure(row))).collect()
}

#[test]
fn it_agrees_with_trying_every_assignment() {
    let mut random = slide_engine::runtime::Random::new(1);
    let all = (0..5_usize.pow(5)).map(|code| [1, 5, 25, 125, 625].map(|unit| code / unit % 5));
    let all = Vec::from_iter(all.filter(|columns| (0..5).all(|column| columns.contains(&column))));
    for _ in 0..300 {
        let costs = Matrix::from_fn(5, 5, |_| random.below(13) as f32 * 1.5);
        let cost = |columns: &[usize; 5]| (0..5).map(|row| costs[(row, columns[row])]).sum::<f32>();
        let least = all.iter().map(cost).fold(f32::MAX, f32::min);
        let class = |column: usize| column.max(1);
        let chosen = assign(&costs, class);
        assert_eq!(cost(&std::array::from_fn(|row| chosen[row].0)), least);
        for (row, (column, is_sure)) in chosen.into_iter().enumerate() {
            let mut others = all.iter().filter(|other| class(other[row]) != class(column));
            assert_eq!(is_sure, others.all(|other| cost(other) - least >= SURE_MARGIN));
        }
    }
}
