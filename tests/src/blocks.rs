//! Blocks and cars, cell by cell. A layout is written as `AAB/..B`, with a letter a piece.

use std::collections::{BTreeSet, HashMap, VecDeque};

/// What a puzzle allows.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Whether a piece moves only along its length.
    pub are_cars: bool,
    /// `single`, `straight` or `piece`.
    pub metric: &'static str,
}

/// `layout` after the piece `name` has gone one cell that `way`, if it can.
fn step(layout: &str, name: char, way: char, are_cars: bool) -> Option<String> {
    let (mut cells, stride) = (Vec::from_iter(layout.chars()), layout.find('/')? as isize + 1);
    let shift = [-stride, stride, -1, 1]["UDLR".find(way)?];
    let old = Vec::from_iter((0..cells.len()).filter(|&cell| cells[cell] == name));
    let new: Vec<_> =
        old.iter().map(|cell| cell.checked_add_signed(shift)).collect::<Option<_>>()?;
    let is_free = |&cell: &usize| cells.get(cell).is_some_and(|&it| it == '.' || it == name);
    if old.is_empty()
        || !new.iter().all(is_free)
        || (are_cars && !new.iter().any(|it| old.contains(it)))
    {
        return None;
    }
    old.into_iter().for_each(|cell| cells[cell] = '.');
    new.into_iter().for_each(|cell| cells[cell] = name);
    Some(cells.into_iter().collect())
}

/// Whether `layout` shows all that `goal` does.
pub fn meets(layout: &str, goal: &str) -> bool {
    layout.chars().zip(goal.chars()).all(|(own, wanted)| wanted == '?' || own == wanted)
}

/// Names the pieces that `goal` does not in the order in which they are read, so that like ones are alike.
pub fn anonymous(layout: &str, goal: &str) -> String {
    let mut seen = Vec::new();
    let rename = |name: char| {
        if !name.is_alphabetic() || goal.contains(name) {
            return name;
        } else if !seen.contains(&name) {
            seen.push(name);
        }
        char::from(b'a' + seen.iter().position(|&it| it == name).unwrap() as u8)
    };
    layout.chars().map(rename).collect()
}

impl Rules {
    /// Every layout that is one move away.
    pub fn neighbours(self, layout: &str) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for name in BTreeSet::from_iter(layout.chars().filter(|it| it.is_alphabetic())) {
            let mut waiting = vec![(layout.to_owned(), "UDLR".to_owned())];
            while let Some((here, ways)) = waiting.pop() {
                for way in ways.chars() {
                    let next = step(&here, name, way, self.are_cars).filter(|next| next != layout);
                    match (next.filter(|next| found.insert(next.clone())), self.metric) {
                        (Some(next), "piece") => waiting.push((next, ways.clone())),
                        (Some(next), "straight") => waiting.push((next, way.to_string())),
                        _ => {}
                    }
                }
            }
        }
        found
    }

    /// Where `moves` such as `A:D B:LU` lead, if each is one legal move.
    pub fn replay(self, layout: &str, moves: &str) -> Option<String> {
        moves.split_whitespace().try_fold(layout.to_owned(), |before, written| {
            let (name, ways) = written.split_once(':')?;
            let name = name.parse().ok()?;
            let is_straight = ways.chars().all(|way| ways.starts_with(way));
            let is_one = self.metric == "piece"
                || ways.len() == 1
                || (self.metric == "straight" && is_straight);
            ways.chars()
                .try_fold(before, |here, way| step(&here, name, way, self.are_cars))
                .filter(|_| is_one)
        })
    }

    /// The distance of each [`anonymous`] state that `layout` reaches, which is `None` if they never
    /// meet the `goal`. It gives up past so many states.
    pub fn distances(
        self,
        layout: &str,
        goal: &str,
        most: usize,
    ) -> Option<HashMap<String, Option<u64>>> {
        let (mut graph, mut waiting) = (HashMap::new(), vec![anonymous(layout, goal)]);
        while let Some(here) = waiting.pop() {
            if graph.len() > most {
                return None;
            }
            graph.entry(here).or_insert_with_key(|here| {
                let next =
                    Vec::from_iter(self.neighbours(here).iter().map(|it| anonymous(it, goal)));
                waiting.extend(next.clone());
                next
            });
        }
        let mut distances =
            HashMap::from_iter(graph.keys().map(|it| (it.clone(), meets(it, goal).then_some(0))));
        let mut queue =
            VecDeque::from_iter(graph.keys().filter(|it| meets(it, goal)).map(|it| (it, 0)));
        while let Some((here, distance)) = queue.pop_front() {
            for next in &graph[here] {
                if let Some(unknown @ None) = distances.get_mut(next) {
                    *unknown = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Some(distances)
    }
}

/// A layout and a goal. Pieces have any shape, and there may be walls. The goal shows one or two
/// pieces after random moves, or else anywhere, and may want a cell empty.
pub fn random_puzzle([rows, columns]: [usize; 2], are_cars: bool, seed: u64) -> [String; 2] {
    let mut draws = (0..).map(|draw: u64| {
        crate::shuffled(64, seed.wrapping_mul(1000).wrapping_add(draw))[0] as usize
    });
    let mut below = |bound: usize| (draws.next().unwrap() * 64 + draws.next().unwrap()) % bound;
    let mut cells = Vec::from_iter(vec![".".repeat(columns); rows].join("/").chars());
    let (stride, room) = (columns + 1, 2 + below(rows * columns / 4));
    let mut names = ('A'..='Z').chain('a'..='n');
    for _ in 0..4 * cells.len() {
        let (mut piece, along) = (vec![below(cells.len())], [1, stride][below(2)]);
        for _ in 0..if are_cars { 1 + below(5) / 4 } else { below(4) } {
            let (from, next) = (piece[below(piece.len())], piece[piece.len() - 1] + along);
            piece.push(if are_cars {
                next
            } else {
                [from + 1, from + stride, from.saturating_sub(1)][below(3)]
            });
        }
        let empty = cells.iter().filter(|&&it| it == '.').count();
        if empty >= room + piece.len() && piece.iter().all(|&cell| cells.get(cell) == Some(&'.')) {
            let name = if cells.contains(&'A') && below(12) == 0 {
                '#'
            } else {
                names.next().unwrap_or('#')
            };
            piece.into_iter().for_each(|cell| cells[cell] = name);
        }
    }
    let (layout, shown) = (String::from_iter(cells), &"AB"[..1 + below(4) / 3]);
    // With the others gone, the shown pieces get to places that may be out of reach.
    let is_kept = |it: char| shown.contains(it) || !it.is_alphabetic();
    let alone = String::from_iter(layout.chars().map(|it| if is_kept(it) { it } else { '.' }));
    let mut end = if below(2) == 0 { alone } else { layout.clone() };
    for _ in 0..60 {
        let mut next = Vec::from_iter(Rules { are_cars, metric: "piece" }.neighbours(&end));
        end = if next.is_empty() { end } else { next.swap_remove(below(next.len())) };
    }
    let cleared = end.find('.').filter(|_| below(4) == 0);
    let show = |(cell, it)| {
        if it == '/' || shown.contains(it) || cleared == Some(cell) { it } else { '?' }
    };
    [layout, end.char_indices().map(show).collect()]
}
