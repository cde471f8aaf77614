//! Blocks, cars and walls.

use proptest::prelude::{any, proptest};
use slide_engine::grid::Pieces;
use slide_read::{Framing, Reader, layout};
use slide_tests::blocks::random_puzzle;

use crate::{entries, expect, pairs, seeded, sized, with_goal};

const HUARONG: &str = "HAAI/HAAI/JBBK/JNOK/P..Q";
const PARK: &str = "..B.../..B.../AAB.../....../....#./......";

fn of(pieces: Pieces, framing: Framing) -> Framing {
    Framing { pieces: Some(pieces), ..framing }
}

/// The line, the column and the cause of the first error.
fn fault(text: &str, pieces: Pieces) -> String {
    let mut read = Reader::new(text.as_bytes(), of(pieces, Framing::default()));
    read.next().unwrap().expect_err(text).to_string()
}

#[test]
fn klotski_is_read_in_each_form() {
    let forms = [
        "HAAI\nHAAI\nJBBK\nJNOK\nP@@Q",
        "HAAIHAAIJBBKJNOKP@@Q",
        "HAAI HAAI JBBK JNOK P__Q",
        "H A A I/H A A I/J B B K/J N O K/P 0 0 Q",
        "H A A I; H A A I; J B B K; J N O K; P . . Q",
        "\u{feff}H;A;A;I;\r\nH;A;A;I;\r\nJ;B;B;K;\r\nJ;N;O;K;\r\nP;.;.;Q;\r\n;;;;",
        "HAAI\n\nHAAI\n\nJBBK\n\nJNOK\n\nP--Q",
        "HAAI\nHAAI\nJBBK\n\nJNOK\nP..Q",
        "# Saved: 2026-12-30\n# AAB/..B\nHAAI/HAAI/JBBK/JNOK/P..Q",
        "# the classic\n5 4\nHAAI  # the top\nHAAI\nJBBK\nJNOK\nP..Q",
        "[\"HAAI\", \"HAAI\", \"JBBK\", \"JNOK\", \"P..Q\"]",
        "[['H','A','A','I'],\n ['H','A','A','I'],\n ['J','B','B','K'],\n ['J','N','O','K'],\n ['P','.','.','Q']]",
        "| H | A | A | I |\n|---|---|---|---|\n| H | A | A | I |\n| J | B | B | K |\n| J | N | O | K |\n| P | . | . | Q |",
        "{\"board\": [\"HAAI\", \"HAAI\", \"JBBK\", \"JNOK\", \"P..Q\"], \"moves\": 81}",
        "ＨＡＡＩ/ＨＡＡＩ/ＪＢＢＫ/ＪＮＯＫ/Ｐ．．Ｑ",
    ];
    expect(of(Pieces::Blocks, Framing::default()), &forms.map(|form| (form, HUARONG)));
    let others = [
        ("^11^\nv11v\n^<>^\nv22v\n2..2", "A11B/A11B/CDDE/CFGE/H..I"),
        ("2113\n2113\n4665\n4775\n7007", "2113/2113/4665/4AB5/C..D"),
        ("Cao Cao .\nCao Cao Guan\n. . Guan", "Cao Cao ./Cao Cao Guan/. . Guan"),
        ("1.0 1.0 2.0\n0.0 0.0 2.0\n3.0 3.0 2.0", "112/..2/332"),
        ("Saved: 2026-12-30\nAAB\n..B", "AAB/..B#Saved: 2026-12-30"),
        ("XY./Z.[", "XY./Z.["),
        ("Pennant\nAAB\n..B\nNUMBER TWO\nAA.\n.CC", "AAB/..B#Pennant, AA./.CC#NUMBER TWO"),
    ];
    expect(of(Pieces::Blocks, Framing::default()), &others);
}

#[test]
fn cars_are_read_in_each_form() {
    let forms = [
        "ooBoooooBoooAABoooooooooooooxooooooo",
        "..B...\n..B...\nAAB...\n......\n....x.\n......",
        "--B---\n--B---\nAAB---\n------\n----#-\n------",
    ];
    expect(of(Pieces::Cars, Framing::default()), &forms.map(|form| (form, PARK)));
    let list = "..2.../..2.../XX2.../....../....../......";
    let cases = [
        ("02 ooBoooooBoooAABoooooooooooooxooooooo 14", &*format!("{PARK}#02")),
        (
            "0 0 2 0 0 0\n0 0 2 0 0 0\n1 1 2 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0",
            &*list.replace("XX", "11"),
        ),
        ("car,orientation,col,row,length\nX,H,1.0,3,2\n2,V,3E+00,1,3", list),
        ("Cars\n\nRow;Col;Length;Car;Orientation\n3;1;2;X;h\n\n1;3;3;2;v", &format!("{list}#Cars")),
        ("..o.../..o.../xxo.../...bb./....../......", "..o.../..o.../xxo.../...bb./....../......"),
    ];
    expect(of(Pieces::Cars, sized(Some("6"))), &cases);
}

#[test]
fn layouts_have_goals_and_labels_as_any_board_does() {
    let cases = [
        ("start:\nAAB\n..B\ngoal:\n???\nAA?", "AAB/..B>???/AA?#start"),
        ("AAB\n..B\n\n???\nAA?", "AAB/..B>???/AA?"),
        ("AAB/..B\t???/AA?\nAA./..B\t???/?AA", "AAB/..B>???/AA?, AA./..B>???/?AA"),
        ("goal: ???/AA?\nAAB/..B\nBAA/B..", "AAB/..B>???/AA?, BAA/B..>???/AA?"),
        ("name,board,goal,moves\nfirst,AAB/..B,???/AA?,1", "AAB/..B>???/AA?#first"),
        ("AAB/..B ..B/AAB", "UnclearGoal"),
    ];
    expect(of(Pieces::Blocks, Framing::default()), &cases);
}

#[test]
fn an_error_points_at_its_cell() {
    for (text, pieces, expected) in [
        ("BB.B../....../AA..../......", Pieces::Cars, "line 1, column 4: B is in two parts"),
        ("C D A A B/E . B/. . B", Pieces::Blocks, "line 1, column 7: this row has 5 cells"),
        ("AA..\nBB..\n.B..", Pieces::Cars, "line 3, column 2: B is bent"),
        ("AA..\n..B.", Pieces::Cars, "line 2, column 3: B is one cell"),
        ("AAB\nC.B\nC.\n...", Pieces::Blocks, "line 3, column 2: this row has 2 cells"),
        ("AAB\nCCD.\nEE..\n....", Pieces::Blocks, "line 1, column 3: this row has 3 cells"),
        ("A,A,B,B\nC,,,D\nE,.,.,F", Pieces::Blocks, "line 2, column 5: this row has 2 cells"),
        ("^11^\nv11v\n^<.^\nv22v\n2>.2", Pieces::Blocks, "line 3, column 2: this half of a domino"),
        (
            "2113\n2113\n4775\n4775\n6600",
            Pieces::Blocks,
            "line 3, column 2: the 7s may be one piece or four",
        ),
        ("AA..\nxx..\n....", Pieces::Cars, "line 2, column 1: x may be a wall or the red car"),
        (
            "car,orientation,col,row,length\nX,H,1,3,2",
            Pieces::Cars,
            "does not show the board's size",
        ),
        (
            "6 6\ncar,orientation,col,row,length\nX,H,1,3,2\nA,V,2,2,2",
            Pieces::Cars,
            "line 4, column 1: A overlaps X",
        ),
        (
            "6 6\ncar,orientation,col,row,length\nX,H,6,3,2",
            Pieces::Cars,
            "line 3, column 1: X does not fit",
        ),
        (
            "6 6\ncar,orientation,col,row,length\nX,H,0,3,2",
            Pieces::Cars,
            "line 3, column 5: col is a number from 1",
        ),
        (
            &format!("AA{}", format!("{}\n", ".".repeat(17)).repeat(17)),
            Pieces::Cars,
            "at most 256 cells",
        ),
    ] {
        assert!(fault(text, pieces).contains(expected), "{text}: {}", fault(text, pieces));
    }
}

#[test]
fn the_forms_of_other_programs_are_refused() {
    for (text, pieces) in [
        ("..B...\n..B...\nPPB...K\n......\nAA....\n......", Pieces::Cars),
        ("K\nP.B...\nP.B...\n..B...\n......\nAA....\n......", Pieces::Cars),
        ("P.B...\nP.B...\n..B...\n......\nAA....\n......\nK", Pieces::Cars),
        ("Jam-1\n6\n0 2 h 2\n2 0 v 3\n.", Pieces::Cars),
        ("35131111341312212002", Pieces::Blocks),
        ("1A9BF0C", Pieces::Blocks),
        ("{\"blocks\":[{\"shape\":[2,2],\"position\":[0,1]}],\"boardSize\":[5,4]}", Pieces::Blocks),
        ("####\n#**#\n#a #\n#--#\n ..", Pieces::Blocks),
        ("3 2\n0 0 0 1\n0 0 2 1", Pieces::Blocks),
        ("4,4,\n1,-1,1,1,\n1,3,0,1,\n1,2,0,1,\n1,1,1,1,", Pieces::Blocks),
    ] {
        let mut read = Reader::new(text.as_bytes(), of(pieces, Framing::default()));
        assert!(read.all(|item| item.is_err()), "{text}");
    }
}

#[test]
fn a_layout_is_not_taken_for_tiles() {
    expect(
        Framing::default(),
        &[(HUARONG, "UnclearPuzzle"), (&HUARONG.replace('/', "\n"), "UnclearPuzzle")],
    );
}

#[test]
fn a_wall_among_tiles_is_no_comment() {
    let (board, goal) = ("1 2 3/4 0 5/# 6 7", "1 2 3/4 5 0/# 6 7");
    let ([grid, end], both) =
        ([board, goal].map(|it| it.replace('/', "\n")), format!("{board}>{goal}"));
    expect(with_goal(&end), &[(&format!("# a ring\n{grid}"), board)]);
    expect(pairs(), &[(&format!("{grid}\n\n{end}"), &both)]);
    let labelled = format!("start\n{grid}\ngoal\n{end}");
    expect(
        Framing::default(),
        &[(&labelled, &format!("{both}#start")), (&format!("board,goal\n{board},{goal}"), &both)],
    );
    expect(with_goal("# 3 3\n1 2 3\n4 5 6\n7 8 0"), &[("# 3 3\n1 0 3\n4 2 5\n7 8 6", "A")]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_layout_reads_back(seed in any::<u64>(), rows in 3..9_usize, columns in 3..9_usize, are_cars in any::<bool>()) {
        let pieces = if are_cars { Pieces::Cars } else { Pieces::Blocks };
        let [board, goal] = random_puzzle([rows, columns], are_cars, seed);
        assert_eq!(layout(&board, pieces).unwrap().to_string(), board);
        let spaced = |text: &str, gap: &str| {
            Vec::from_iter(text.split('/').map(|row| Vec::from_iter(row.chars().map(String::from)).join(gap))).join("\n")
        };
        for gap in ["", " ", ",", "\t"] {
            let text = format!("{}\n\n{}\n", spaced(&board, gap), spaced(&goal, gap));
            assert_eq!(entries(&text, of(pieces, Framing::default())), format!("{board}>{goal}"), "{text}");
        }
    }

    #[test]
    fn no_text_makes_it_panic(text in "[AB12.?#ox@^v<>/ ,;:\\[\\]\"é\n-]{0,60}", pieces in 0..3_usize) {
        let framing = if pieces == 0 { with_goal("1 #/2 0") } else { of(Pieces::ALL[pieces], Framing::default()) };
        assert!(Reader::new(text.as_bytes(), framing).count() > 0);
        assert!(slide_read::moves::pushes(&text).count() <= text.len());
    }
}
