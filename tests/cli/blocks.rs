//! Blocks, cars and walls, through each command.

use slide_tests::blocks::{Rules, meets};

use crate::{Sandbox, slide};

const HUARONG: &str = "HAAI/HAAI/JBBK/JNOK/P..Q";
const PARK: &str = "..B.../..B.../XXB.../....../....../......";
const RING: &str = "1 2 3/4 # 5/6 7 0";

fn blocks(args: &[&str]) -> crate::Finished {
    slide(&[args, &["--puzzle", "klotski", HUARONG]].concat(), "")
}

fn cars(args: &[&str]) -> crate::Finished {
    slide(&[args, &["--puzzle", "Rush-Hour", PARK]].concat(), "")
}

#[test]
fn an_answer_keeps_the_names_and_reads_back() {
    let run = blocks(&["-f", "json"]);
    let record = &run.records(0)[0];
    assert_eq!(
        [&record["board"], &record["metric"], &record["puzzle"]],
        [HUARONG, "piece", "blocks"]
    );
    assert!(record["notation"].is_null() && record["length"] == 81);
    let end = Rules { are_cars: false, metric: "piece" }
        .replay(HUARONG, record["moves"].as_str().unwrap());
    assert!(meets(&end.unwrap(), record["goal"].as_str().unwrap()));
    let csv = slide(&["--puzzle", "blocks", "-f", "csv"], &run.stdout);
    assert_eq!(
        slide(&["--puzzle", "blocks", "--metric", "straight"], csv.exits(0)).exits(0),
        "90\n"
    );
}

#[test]
fn a_layout_is_never_torn() {
    let (board, goal) =
        ("H A A I/H A A I/J B B K/J N O K/P . . Q", "? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?");
    slide(&["-g", goal, board], "").complains(2, "--puzzle blocks");
    slide(&[HUARONG], "").complains(2, "--puzzle blocks");
    slide(&["-g", "R ? ? ?/R R ? ?/? ? ? ?/? ? ? ?", ". . Y ./B B Y Y/. G R ./. G R R"], "")
        .complains(2, "--puzzle");
    assert_eq!(
        slide(&["--puzzle", "tiles", "-g", "? ? ?/? A A", "A A B/. . B"], "").exits(0),
        "6\n"
    );
}

#[test]
fn a_wall_never_slides() {
    let run = slide(
        &["-g", RING, "-f", "moves", "1 2 0/4 # 3/6 7 5", "2 1 3/4 # 5/6 7 0", "1 2 3/5 # 6/4 7 0"],
        "",
    );
    assert_eq!(run.exits(0), "DD\nunsolvable\nunsolvable\n");
    let check = |moves| slide(&["check", "-g", RING, "--moves", moves, "1 2 0/4 # 3/6 7 5"], "");
    assert!(check("3 5").exits(0).contains("2 moves"));
    assert!(check("DLRD").exits(1).contains("move 2 (L) is illegal on 1 2 3/4 # 0/6 7 5"));
    let two = slide(&["-g", "# 1 #/2 3 0/# 0 #", "-f", "moves", "# 0 #/2 1 3/# 0 #"], "");
    assert_eq!(two.exits(0), "1:2D 2:2R\n");
    slide(&["-g", RING, "1 2 3/# 4 5/6 7 0"], "").complains(2, "wall");
    slide(&["-g", RING, "--metric", "multi", RING], "").complains(2, "only single");
}

#[test]
fn a_written_move_is_one_move_in_the_metric() {
    let check = |metric, moves| cars(&["check", "--metric", metric, "--moves", moves]);
    for moves in ["B:DDD X:RRRR", "['B:d3', 'X:right4']", "B+3 X+4", "BD3, XR4"] {
        assert_eq!(check("piece", moves).exits(0), "Yes: it reaches the goal in 2 moves.\n");
    }
    assert!(check("single", "B:DDD X:RRRR").exits(1).contains("do work with --metric piece"));
    assert!(check("piece", "B:L").exits(1).contains("move 1 (B:L) is illegal"));
    assert!(check("piece", "B:D99999999999999999999").exits(1).contains("illegal"));
    check("piece", "B:DDD X:Q").complains(2, "character 9");
    let review = cars(&["review", "-f", "json", "--moves", "B:DU B:D B:DD X:RRRR"]);
    assert_eq!(review.records(0)[0]["wasted"].to_string(), "[1,2]");
}

#[test]
fn a_goal_that_does_not_fit_names_its_cell() {
    blocks(&["-g", "????/????/????/?AA?/?A??"])
        .complains(2, "row 4, column 2 of the goal, A has another shape");
    blocks(&["-g", "????/????/????/?ZZ?/????"]).complains(2, "Z is not on the board");
    blocks(&["-g", "..../..../..../.AA./.AA."]).complains(2, "? stands for anything");
    blocks(&["-g", "^22^/v<>v/^..^/v11v/2112"]).complains(2, "only shapes");
    slide(&["--puzzle", "blocks", "AAB/..B"], "").complains(2, "needs a goal");
    slide(&["--puzzle", "cars", "X../X../..."], "").complains(2, "upright");
}

#[test]
fn options_that_do_not_apply_are_refused() {
    blocks(&["--metric", "multi"]).complains(2, "piece, straight and single");
    blocks(&["-a", "astar:gaschnig"]).complains(2, "blocking");
    blocks(&["-a", "bfs", "--move-order", "RLDU"]).complains(2, "--move-order");
    slide(&["--metric", "piece", "103425786"], "").complains(2, "blocks and cars");
    slide(&["-a", "astar:blocking", "103425786"], "").complains(2, "blocking");
}

#[test]
fn what_only_a_search_can_tell_is_not_guessed() {
    assert!(blocks(&["check"]).exits(0).starts_with("Solvable"));
    assert!(
        blocks(&["check", "--node-limit", "9", "-f", "json"]).records(3)[0]["solvable"].is_null()
    );
    let stuck = ["--puzzle", "cars", "..B./XXB./..B./..#."];
    assert!(slide(&[&["check"], &stuck[..]].concat(), "").exits(1).starts_with("Unsolvable"));
    assert!(slide(&[&["compare"], &stuck[..]].concat(), "").exits(0).contains("unsolvable"));
}

#[test]
fn heuristics_keep_their_columns_beside_a_bad_board() {
    let run =
        slide(&["heuristics", "--puzzle", "cars", "-f", "csv"], &format!("XX./.BB/B..\n{PARK}\n"));
    let lines = Vec::from_iter(run.exits(2).lines());
    assert_eq!(lines[0], "board,goal,misplaced,manhattan,blocking,patterns,error,label");
    assert!(lines[2].ends_with(",1,1,2,2,,"));
}

#[test]
fn a_list_of_cars_takes_its_size_from_its_name() {
    let run = Sandbox::new().shell(
        "printf 'car,orientation,col,row,length\\nX,H,1,3,2\\n' > Rushhour9x9_4.csv
         slide --puzzle cars --metric single Rushhour9x9_4.csv",
    );
    assert_eq!(run.exits(0), "7\n");
}

#[test]
fn a_page_never_replaces_a_file_of_layouts() {
    let run = Sandbox::new()
        .shell(&format!("echo {HUARONG} > a.txt; slide --puzzle blocks --html a.txt {HUARONG}"));
    run.complains(2, "holds boards");
}

#[test]
fn like_tiles_are_not_refused_where_the_goal_shows_that_they_part() {
    let asked = |more: &[&str], goal| slide(&[more, &["-g", goal, "2 0 1/2 0 1"]].concat(), "");
    assert_eq!(
        asked(&[], "1 1 2/2 0 0").exits(0),
        asked(&["--puzzle", "tiles"], "1 1 2/2 0 0").exits(0)
    );
    asked(&[], "2 1 0/2 1 0").complains(2, "--puzzle");
}
