//! Goals and sizes that the input states, and the doubts about them.

use slide_read::{Framing, Reader};

use crate::{expect, pairs, with_goal};

#[test]
#[rustfmt::skip]
fn a_stated_goal_is_used() {
    expect(Framing::default(), &[
        ("Target board: <S>\n<A>\n<B>", "A>S, B>S"),
        ("final: <S>\n<A>", "A>S"),
        ("Initial\n1 0 3\n4 2 5\n7 8 6\nFinal state\n1 2 3\n8 0 4\n7 6 5", "A>S#Initial"),
        ("start <A>\ngoal <S>\nstart <B>\ngoal <A>", "A>S#start, B>A#start"),
        ("goal <S>\nstart <A>\ngoal <A>\nstart <B>", "A>S#start, B>A#start"),
        ("startState = [1,0,3,4,2,5,7,8,6]\ngoal_state = [1,2,3,8,0,4,7,6,5]", "A>S#startState"),
        ("int goal[3][3] = {{1,2,3},{8,0,4},{7,6,5}};\n<A>", "A>S"),
        ("{'board': [1,0,3,4,2,5,7,8,6], 'goal': [1,2,3,8,0,4,7,6,5]}", "A>S#board"),
        ("goal: <S>", "S#goal"),
        ("<A>\ngoal: <S>", "A>S"),
        ("<A>\ngoal: <S>\n<B>\ngoal: <A>", "A>S, B>A"),
        ("<A> start\n<S> goal", "A>S#start"),
        ("from <A> to <S>\nfrom <B> to <A>", "A>S#from, B>A#from"),
        ("end: <S>\nstart: <A>\nend: <A>\nstart: <B>", "A>S#start, B>A#start"),
        ("Puzzle 1: <A>\nSolution 1: <S>", "A>S#Puzzle 1"),
        ("START\n<A>\nEND\n<S>", "A>S#START"),
        ("start 1 0 3 4 2 5 7 8 6 goal 1 2 3 8 0 4 7 6 5", "A>S#start"),
        ("goal: 123804766\n<A>\n<B>", "BadBoard, BadBoard"),
        ("start <A>\ngoal 12380476\nstart <B>\ngoal <S>", "BadBoard, B>S#start"),
    ]);
}

#[test]
fn the_words_for_a_goal_are_known_in_many_languages() {
    for (start, goal) in [
        ("Input", "Desired"),
        ("Estado inicial", "Estado meta"),
        ("Configuração inicial", "Estado final"),
        ("État initial", "État but"),
        ("Startzustand", "Zielzustand"),
        ("Anfangszustand", "Endzustand"),
        ("Начальное состояние", "ЦЕЛЕВОЕ СОСТОЯНИЕ"),
        ("初始状态", "目标状态"),
        ("起始状态为", "目标状态为"),
        ("初期状態", "ゴール"),
        ("초기 상태", "목표상태"),
    ] {
        expect(
            Framing::default(),
            &[
                (
                    &format!("{start}:\n1 0 3\n4 2 5\n7 8 6\n\n{goal}：\n123\n804\n765"),
                    &format!("A>S#{start}"),
                ),
                (&format!("{goal}: <S>\n{start}: <A>"), &format!("A>S#{start}")),
                (&format!("{goal};{start}\n<S>;<A>"), "A>S"),
                (&format!(r#"{{"{start}": "<A>", "{goal}": "<S>"}}"#), "A>S"),
            ],
        );
    }
}

#[test]
#[rustfmt::skip]
fn a_goal_may_be_named() {
    expect(Framing::default(), &[
        ("goal: snail\n<A>\n<B>", "A>S, B>S"),
        ("<A>\nGoal = Spiral", "A>S"),
        ("The goal is blank_first\nMine\n<A>", "A>0 1 2/3 4 5/6 7 8#Mine"),
        ("goal: snail\n<S>", "S>S"),
        ("{'board': [1,0,3,4,2,5,7,8,6], 'goal': 'snail'}\n<B>", "A>S#board, B"),
        ("target: snail\nid,board\n1,<A>", "A>S#1"),
        ("Board\n<A>\nGoal: snail\n<S>", "A>S#Board"),
    ]);
}

#[test]
#[rustfmt::skip]
fn boards_side_by_side_go_by_their_headings() {
    expect(Framing::default(), &[
        ("Start     Goal\n1 0 3     1 2 3\n4 2 5     8 0 4\n7 8 6     7 6 5", "A>S#Start"),
        ("goal state\tinitial state\n1 2 3\t1 0 3\n8 0 4\t4 2 5\n7 6 5\t7 8 6", "A>S#initial state"),
        ("from    to\n1   3 | 1 2 3\n4 2 5 | 8   4\n7 8 6 | 7 6 5", "A>S#from"),
        ("start,,,,goal,,\n1,,3,,1,2,3\n4,2,5,,8,,4\n7,8,6,,7,6,5", "A>S#start"),
        ("start goal\n1 0 3    1 2 3\n4 2 5 -> 8 0 4\n7 8 6    7 6 5", "A>S#start"),
        ("id start goal\n1 <A> <S>\n2 <B> <A>", "A>S#1, B>A#2"),
        ("start,goal\n[1,0,3,4,2,5,7,8,6],[1,2,3,8,0,4,7,6,5]", "A>S#start"),
        ("start goal\n1 0 3  1 2 3\n4 2 5  8 0 4\n7 8 6  7 6 6", "BadBoard"),
    ]);
}

#[rustfmt::skip]
const DOUBTS: [&str; 18] = [
    "hier <A>\ndort <S>\nhier <B>\ndort <A>",
    "Case 1:\n<A>\n<S>\nCase 2:\n<B>\n<A>",
    "<A> <S>\n<B> <A>",
    "<A> -> <S>",
    "1 0 3   1 2 3\n4 2 5   8 0 4\n7 8 6   7 6 5",
    "Stato iniziale: <A>\nStato desiderato: <B>",
    "przed 283164705\npo <S>",
    "Start <A>\nOur goal today <S>",
    "Start <A>\nHedef <S>",
    "Far from the goal: <B>\n<A>",
    "Heat <A>\nFinal <B>\nBonus <S>",
    "<A>\n<B>\ngoal: <S>\n<A>",
    "2\n<A>\n<S>\n<B>\n<A>",
    "## Start\n<A>\n## Goal\n<S>",
    "# start\n1 0 3\n4 2 5\n7 8 6\n# goal\n1 2 3\n8 0 4\n7 6 5",
    "# goal\n1 2 3\n8 0 4\n7 6 5\n# mine\n1 0 3\n4 2 5\n7 8 6",
    "[[\"<A>\", \"<S>\"], [\"<B>\", \"<A>\"]]",
    "Input: <A>\n<B>\nGoal:\n1 2 3\n8 0 4\n7 6 5\n<B>",
];

#[test]
fn a_doubt_about_goals_answers_nothing_until_an_option_settles_it() {
    expect(Framing::default(), &DOUBTS.map(|text| (text, "UnclearGoal")));
    for text in DOUBTS {
        let text = text.replace("<A>", "103425786").replace("<B>", "867254301");
        for framing in [pairs(), with_goal("snail")] {
            let text = text.replace("<S>", "123804765");
            assert!(Reader::new(text.as_bytes(), framing).next().unwrap().is_ok(), "{text}");
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_goal_that_cannot_be_used_is_never_passed_over() {
    expect(Framing::default(), &[
        ("goal: zigzag\n<A>", "UnclearGoal"),
        ("# goal: snail\n<A>", "UnclearGoal"),
        ("goal: 0\n<A>", "UnclearGoal"),
        ("The goal has the blank in the middle\n<A>", "UnclearGoal"),
        ("<A>\nGoal:", "UnclearGoal"),
        ("start <A>\ngoal <S>\nstart <B>", "A>S#start, UnclearGoal"),
        ("goal <S>\n<A>\ngoal <B>", "A>S, UnclearGoal"),
        ("Start (0 is the blank):\n<A>\nEnter the goal (0, for the blank):\n<S>", "A>S#Start (0 is the blank)"),
        ("<B>\nstart <A>\ngoal <S>", "B, A>S#start"),
        ("<B>\nstart <B>\nstart <A>\ngoal <S>", "UnclearGoal, UnclearGoal, A>S#start"),
        ("goal,snail\n<A>", "A>S"),
        ("start=<A>&goal=<S>", "A>S#start"),
        ("end: <S>\nboard: <A>", "A>S#board"),
        ("# goal\n# 1 2 3 4 5 6 7 8 0\n<A>\n<B>", "A, B"),
        ("8\n0\n<A>", "BadBoard"),
        ("8\n-1\n<A>", "BadBoard"),
    ]);
    expect(with_goal("snail"), &[("goal: zigzag\n<A>", "A")]);
}

#[test]
#[rustfmt::skip]
fn pairs_are_a_start_and_then_its_goal() {
    expect(pairs(), &[
        ("1 0 3\n4 2 5\n7 8 6\n\n1 2 3\n8 0 4\n7 6 5", "A>S"),
        ("<A> <S>\n<B> <A>", "A>S, B>A"),
        ("1 0 3 4 2 5 7 8 6 1 2 3 8 0 4 7 6 5", "A>S"),
        ("1 0 3  1 2 3\n4 2 5  8 0 4\n7 8 6  7 6 5", "A>S"),
        ("2\n<A>\n<S>\n<B>\n<A>", "A>S, B>A"),
        ("1\n<A>\n<S>\n0", "A>S"),
        ("Input:\n<A>\n<S>\nOutput:\n20", "A>S#Input"),
        ("old,new\n<A>,<S>", "A>S"),
        ("<A>\n<S>\n<B>", "A>S, Unpaired"),
        ("113425786\n<S>\n<B>\n<A>", "BadBoard, B>A"),
        ("<A>\n1238\n<B>\n<A>", "BadBoard, B>A"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_stated_size_is_used_or_refused() {
    let sizes = [
        "rows: 2\ncols: 8", "width = 8\nheight = 2", "n_rows=2, n_cols=8", "2 rows, 8 columns", "h=2 w=8", "size: 2x8", "shape = (2, 8)",
        "rows, cols = 2, 8", "width height\n8 2", "Zeilen: 2\nSpalten: 8", "columns: 8", "2 8",
    ];
    for size in sizes {
        let text = format!("{size}\n{0}\n{0}", crate::WIDE.replace('/', " "));
        assert_eq!(Vec::from_iter(crate::boards(text.as_bytes(), Framing::default()).map(Result::unwrap)), [crate::WIDE; 2], "{size}");
    }
    expect(Framing::default(), &[
        ("np.array([<W>]).reshape(2, 8)", "W#np.array .reshape(2, 8"),
        ("tiles: <W>\nrows: 2\ncols: 8", "UnclearShape"),
        ("(4x4)<W>", "1 2 3 4/5 6 7 0/9 10 11 12/13 14 15 8#4x4"),
        ("Case 2 of 8\n<W>", "1 2 3 4/5 6 7 0/9 10 11 12/13 14 15 8#Case 2 of 8"),
        ("1 2 3 | 4 0 5", "1 2 3/4 0 5"),
        ("(2x8)<W>\n(2x8)<W>", "UnclearShape, UnclearShape"),
        ("righe: 2\ncolonne: 8\n<W>", "UnclearShape"),
        ("n=8 m=2 <W>", "UnclearShape"),
        ("cols=8 rows=2 <W>", "W#cols=8 rows=2"),
        ("# 2x8\n<W>", "UnclearShape"),
        ("2 x 8\n<W>", "UnclearShape"),
        ("2 by 8\n<W>", "UnclearShape"),
        ("2 3 1 2 3 4 0 5\n3 3 1 0 3 4 2 5 7 8 6", "1 2 3/4 0 5, A"),
        ("2,8,<W>", "UnclearShape"),
        ("2 8 <W>", "UnclearIndex"),
        ("1 2 3 4 5 6 7 0, 9 10 11 12 13 14 15 8", "UnclearShape"),
        ("rows: 3\ncols: 3\n1 2 3\n4 5 0", "BadBoard"),
    ]);
}
