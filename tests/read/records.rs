//! JSON objects, and tables with a header.

use slide_read::Framing;

use crate::{expect, with_goal};

#[test]
#[rustfmt::skip]
fn a_record_gives_its_board_goal_and_label() {
    expect(Framing::default(), &[
        ("moves,state\n3,<A>\n31,<B>", "A, B"),
        ("Name;Start;Goal\n\"a;b\";<A>;<S>\n7;<B>;", "A>S#a;b, B#7"),
        ("id\tt0\tt1\tt2\tt3\tt4\tt5\tt6\tt7\tt8\tcost\n4\t1\t0\t3\t4\t2\t5\t7\t8\t6\t3", "A#4"),
        ("name,grid\nfirst,\"1 0 3\n4 2 5\n7 8 6\"\nsecond,113425786", "A#first, BadBoard"),
        ("name,board\neasy,NaN\nnone,\nhard,<B>", "Unreadable, Unreadable, B#hard"),
        ("board,moves\n,3\n<A>.0,3", "Unreadable, A"),
        ("Board, as given\nby the teacher, today\n1 0 3\n4 2 5\n7 8 6", "A#by the teacher, today"),
        ("nodes,board\n1230,<A>", "A"),
        ("old,new\n<A>,<B>", "UnclearField"),
        ("board,other\n<A>,<B>", "UnclearField"),
        ("id,board,goal_type\n1,<A>,snail", "A>S#1"),
        ("label,board\n'=1+1,<A>", "A#=1+1"),
        (r#"{"cost": 3, "state": [[1,0,3],[4,2,5],[7,8,6]], "target": "<S>", "id": 12}"#, "A>S#12"),
        ("[\n {\n  \"board\": \"<A>\"\n },\n {\"board\": \"<B>\", \"goal\": \"snail\"}\n]", "A, B>S"),
        (r#"{"goal": [1,2,3,8,0,4,7,6,5], "cases": [{"tiles": "<A>"}, {"tiles": "<B>", "target": "<A>"}]}"#, "A>S, B>A"),
        (r#"{"solution": "<S>", "puzzle": "<A>"}"#, "A>S"),
        (r#"{"puzzle": "<A>", "solution": "2 5 6 8 7 4 1"}"#, "A"),
        (r#"{"board": "<A>", "board": "<B>"}"#, "UnclearField"),
        (r#"{"board": "<A>", "goal": "<B>", "target": "<S>"}"#, "UnclearGoal"),
        ("{\"board\": \"<A>\"\n{\"board\": \"<B>\"}", "Unreadable, B"),
    ]);
    expect(Framing { column: Some("new".into()), ..Framing::default() }, &[
        ("old,new\n<A>,<B>", "B"),
        (r#"{"old": "<A>", "NEW": "<B>"}"#, "B"),
        ("old,board\n<A>,<B>", "UnclearField"),
    ]);
    expect(with_goal("snail"), &[("board,other\n<A>,<B>", "A")]);
}

#[test]
#[rustfmt::skip]
fn a_table_is_read_by_its_formats_rules() {
    expect(Framing::default(), &[
        ("id,board\n#1,<A>\n# a comment\n#2,<B>", "A##1, B##2"),
        ("#\tstart\tgoal\n1\t<A>\t<S>", "A>S#1"),
        ("# start,goal\n<A>,<S>", "A>S"),
        ("start,end\n<A>,１２３８０４７６５", "A>S"),
        ("id,t0,t1,t2,t3,t4,t5,t6,t7,t8\na,1,1,3,4,2,5,7,8,6\nb,1,0,3,4,2,5,7,8,6", "BadBoard, A#b"),
        ("| start | goal |\n|-|:-:|\n| <A> | <S> |", "A>S"),
        ("%;2024;;goal;board\n1;2;;<S>;<A>", "A>S"),
        ("board,2022,2023,2024,2025,goal\n<A>,1,2,3,4,<S>", "A>S"),
        ("start;goal;time, s, total\n<A>;<S>;0,5", "A>S"),
        ("\"a,b\",\"two\nlines\",start,goal\nx,y,<A>,<S>", "A>S"),
        ("sep=;\nWeek 3, group 2;;\n;;\nid;start;goal\n\n1;<A>;<S>\n;;\n2;<B>;<A>\nExported today", "A>S#1, B>A#2"),
        ("label\tboard\n\"hard\t<B>\n5\" disk\t<A>\n\"a\" b\t<A>", "B#\"hard, A#5\" disk, A#\"a\" b"),
        ("label,board\n\"one,<A>\ntwo,<B>\n\"three,<A>", "A#\"one, B#two, A#\"three"),
        ("| label | board |\n|:--|--:|\n| a \\| b | `<A>` |", "A#a | b"),
        ("start | goal\n--- | ---\n<A> | <S>", "A>S"),
        ("start,goal\n<A>,<S>\nstart,goal\n<B>,<S>\ngoal,start\n<S>,<A>", "A>S, B>S, A>S"),
        ("start,goal\n<A>,<S>\n<B>\n<B>,<S>,<A>\n<B>,<S>", "A>S, BadBoard, BadBoard, B>S"),
        ("id,start,goal\n1,10342578,<S>\n2,<B>,<S>", "BadBoard, B>S#2"),
        ("<A>\nid,start,goal\n1,<B>,<S>", "A, B>S#1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn numbered_fields_go_by_their_numbers() {
    expect(Framing::default(), &[
        ("c9,c8,c7,c6,c5,c4,c3,c2,c1\n6,8,7,5,2,4,3,,1", "A"),
        ("t0 t1 t2 t3 t4 t5 t6 t8 t7\n1 0 3 4 2 5 7 6 8", "A"),
        ("r0c0,r1c0,r0c1,r1c1,r0c2,r1c2\n1,4,2,0,3,5", "1 2 3/4 0 5"),
        ("x0y0,x0y1,x1y0,x1y1,x2y0,x2y1\n1,4,2,0,3,5", "1 2 3/4 0 5"),
        ("start0,goal0,start1,goal1,start2,goal2,start3,goal3\n1,1,0,2,3,3,2,0", "1 0/3 2>1 2/3 0"),
        (r#"{"t0":1,"t1":2,"t10":11,"t11":12,"t12":13,"t13":14,"t14":15,"t15":8,"t2":3,"t3":4,"t4":5,"t5":6,"t6":7,"t7":0,"t8":9,"t9":10,"rows":2}"#, "W"),
        (",0,1,2,3,4,5,6,7,8\n0,1,0,3,4,2,5,7,8,6\n1,8,6,7,2,5,4,3,0,1", "A#0, B#1"),
        ("id;1;2;3;4;5;6;7;8;9\nx;1;0;3;4;2;5;7;8;6", "A#x"),
        (",0,1,2\n0,1,0,3\n1,4,2,5\n2,7,8,6", "A"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_row_of_column_numbers_is_a_doubt() {
    let texts = ["0,1,2,3,4,5,6,7,8\n1,0,3,4,2,5,7,8,6", "0\t1\t2\t3\t4\t5\t6\t7\t8\n1\t0\t3\t4\t2\t5\t7\t8\t6", "0 1 2 3 4 5 6 7 8\n1 0 3 4 2 5 7 8 6"];
    let header = |header| Framing { header, ..Framing::default() };
    expect(header(None), &texts.map(|text| (text, "UnclearHeader")));
    expect(header(Some(true)), &texts.map(|text| (text, "A")));
    expect(header(Some(false)), &texts.map(|text| (text, "0 1 2/3 4 5/6 7 8, A")));
    expect(header(None), &[
        ("0,1,2,3,4,5,6,7,8", "0 1 2/3 4 5/6 7 8"),
        ("0,1,2,3\n4,5,6,7", "0 1 2 3/4 5 6 7"),
        ("   0  1  2  3  4  5  6  7  8\n0  1  0  3  4  2  5  7  8  6", "UnclearHeader"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_record_gives_its_size() {
    expect(Framing::default(), &[
        (r#"{"tiles": "<W>", "n_cols": 8, "n_rows": 2}"#, "W"),
        (r#"{"size": {"w": 8, "h": 2}, "tiles": "<W>"}"#, "W"),
        (r#"{"shape": [2, 8], "cases": [{"tiles": "<W>"}]}"#, "W"),
        ("height,width,board\n2.0,8.0,<W>", "W"),
        ("rows: 2\ncols: 8\nid,board\n1,<W>\n2,<W>", "W#1, W#2"),
        (r#"{"righe": 2, "colonne": 8, "tiles": "<W>"}"#, "UnclearShape"),
        (r#"{"rows": 3, "cols": 3, "tiles": [[1,2,3],[4,5,0]]}"#, "BadBoard"),
        (r#"{"rows": [[1,0,3],[4,2,5],[7,8,6]], "h": 3}"#, "A"),
    ]);
}
