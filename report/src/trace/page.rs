//! The page that draws a search tree.

use serde_json::json;
use slide_engine::Algorithm;
use slide_engine::grid::Pieces;
use slide_read::sanitise;

use super::tree::{Tree, is_drawn};
use crate::html::{Player, page, paragraph};
use crate::task::Task;

pub(super) struct TreePage<'a> {
    pub(super) task: &'a Task,
    pub(super) algorithm: Algorithm,
    pub(super) tree: &'a Tree,
    /// The branches to highlight.
    pub(super) solution: Vec<usize>,
}

impl TreePage<'_> {
    pub(super) fn render(&self, label: &str, remarks: impl Iterator<Item = String>) -> String {
        let title = format!("The search tree of {label}");
        let above: String = self
            .task
            .label
            .as_deref()
            .map(sanitise)
            .into_iter()
            .chain(remarks)
            .map(|text| paragraph(&text))
            .collect();
        if self.tree.steps.is_empty() {
            return page(
                &title,
                "",
                &(above + "<p>No state was expanded, so there is no tree.</p>\n"),
            );
        }
        let player = Player {
            markup: include_str!("tree.html"),
            styles: &[include_str!("nodes.css"), include_str!("tree.css")],
            modules: &[
                include_str!("nodes.js"),
                include_str!("layout.js"),
                include_str!("tree.js"),
            ],
            start: "showTree",
        };
        player.page(&title, &above, &self.data())
    }

    /// `nodes.js` describes it.
    pub(super) fn data(&self) -> serde_json::Value {
        let (board, branches) = (self.task.board(), || self.tree.branches.iter());
        let mut faces = vec![String::new(); self.tree.faces.len() + 1];
        self.tree
            .faces
            .iter()
            .for_each(|(face, &number)| faces[number as usize] = face.to_string());
        json!({
            "columns": board.shape().columns(),
            "cells": if is_drawn(&board) { board.shape().cells() } else { 0 },
            "faces": faces,
            "isJoined": board.pieces() != Pieces::Tiles,
            "rule": rule(self.algorithm),
            "parents": Vec::from_iter(branches().map(|branch| branch.parent)),
            "moves": Vec::from_iter(branches().map(|branch| branch.last_move.as_deref().unwrap_or_default())),
            "changes": Vec::from_iter(branches().map(|branch| branch.changes.as_flattened())),
            "steps": Vec::from_iter(branches().map(|branch| branch.step)),
            "h": Vec::from_iter(branches().map_while(|branch| branch.h.map(brief))),
            "f": Vec::from_iter(branches().map_while(|branch| branch.f.map(brief))),
            "frontiers": Vec::from_iter(self.tree.steps.iter().map(|step| step.frontier)),
            "fromGoal": self.tree.from_goal,
            "solution": self.solution,
        })
    }
}

/// At most three decimals, which is what a node has room for.
fn brief(value: f64) -> serde_json::Value {
    match (value * 1000.0).round() / 1000.0 {
        whole if f64::from(whole as i32) == whole => (whole as i32).into(),
        real => real.into(),
    }
}

/// Why a state is the next to be expanded.
fn rule(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs | Algorithm::LateBfs => "it had waited longest",
        Algorithm::Bidirectional => {
            "it had waited longest in its half, and the half with fewer waiting does a whole depth at a time"
        }
        Algorithm::Dfs => "it is the first waiting child of the latest board that has one",
        Algorithm::Iddfs => "it is next in depth-first order, and within this round's depth",
        Algorithm::IdaStar | Algorithm::Korf => {
            "it is next in depth-first order, and f = g + h is within this round's bound"
        }
        Algorithm::Ucs => {
            "no waiting board had a lower g, and of any that tied it had waited longest"
        }
        Algorithm::Greedy => "no waiting board had a lower h. Ties fall as the queue has them",
        Algorithm::WeightedAStar(_) => {
            "no waiting board had a lower f = g + weight × h. A tie goes to the greater g, which looks nearer the goal, and then as the queue has it"
        }
        _ => {
            "no waiting board had a lower f = g + h. A tie goes to the greater g, which looks nearer the goal, and then as the queue has it"
        }
    }
}
