//! The examples at the end of each `--help`. The tests run them.

pub(super) const BRIEF: &str = r"Examples:
  printf '1 0 3\n4 2 5\n7 8 6\n' | slide
  slide solve --goal snail 283104765

`slide COMMAND -h` has the common options, and `--help` has them all.";

pub(super) const SLIDE: &str = r"Examples:
  printf '1 0 3\n4 2 5\n7 8 6\n' | slide
  slide solve 867254301
  slide compare 867254301

Exit status: 0 answered, 1 no (from check, test or review) or could not write, 2 bad
usage or board, 3 stopped at a limit, 128 and up ended by a signal.";

pub(super) const SOLVE: &str = "Examples:
  slide solve '8 6 7/2 5 4/3 0 1'
  slide solve --goal snail --steps 283104765
  slide solve --algorithm astar --heuristic linear-conflict --stats 867254301
  slide solve --algorithm bfs --goal-test late --move-order RLDU --stats 103425786
  slide solve --metric multi --all 867254301
  slide solve --goal '1 2 3/? ? ?/? ? ?' 867254301
  slide solve --goal 'C A T/D O G/H I _' 'C _ T/D A O/H I G'
  slide solve --puzzle klotski HAAI/HAAI/JBBK/JNOK/P..Q
  slide solve --puzzle cars --steps ..B.../..B.../XXB.../....../....../......
  slide solve --html replay.html 867254301
  slide scramble --size 10 | slide solve --effort quick --format moves";

pub(super) const COMPARE: &str =
    "By default each search may take 10 seconds and 1 GiB. Searches run one at a time.

Examples:
  slide compare 867254301
  slide compare --algorithm bfs,bidirectional,idastar:linear-conflict,greedy 867254301
  slide compare --algorithm dfs,ucs,astar:manhattan,astar:manhattan:2 --stats 867254301
  slide compare --sweep --count 5 --max-distance 20 --html sweep.html";

pub(super) const TRACE: &str =
    "The trace stops after 10,000 steps, unless --node-limit gives another number.

Examples:
  slide trace 413726580
  slide trace --algorithm bfs --goal-test late --format csv 413726580
  slide trace --algorithm astar:misplaced --format dot 413726580 > tree.dot
  slide trace --html tree.html 867254301 > steps.txt";

pub(super) const HEURISTICS: &str = "Examples:
  slide heuristics 867254301
  slide scramble --count 100 | slide heuristics --format csv";

pub(super) const CHECK: &str = "Examples:
  slide check 867254301
  slide check --moves DRD 103425786
  slide check --moves '2 5 6' --format json 103425786
  slide solve --format csv 867254301 103425786 | slide check --shortest";

pub(super) const TEST: &str = "With `slide` itself in the place of your program:

Examples:
  slide test -- slide
  slide test --size 2x3 --prints moves --shortest --unsolvable unsolvable -- slide -f moves
  slide test --max-distance 10 --format csv -- slide";

pub(super) const REVIEW: &str = "Examples:
  slide review --moves LRDLRRD 103425786
  slide review --size 4 --notation tile --metric multi --moves R2DLUL --html review.html";

pub(super) const SCRAMBLE: &str = "Examples:
  slide scramble --size 4x4 --count 3 --seed 1
  slide scramble --distance 31
  slide scramble --distance 10..12 --count 50 --distinct --format csv
  slide scramble --puzzle cars --distance 20 --count 3
  slide scramble --unsolvable --format grid";

pub(super) const CENSUS: &str = "Examples:
  slide census
  slide census --size 2x5 --metric multi --format csv
  slide census --puzzle klotski HAAI/HAAI/JBBK/JNOK/P..Q";

pub(super) const TABLES: &str = "Examples:
  slide tables build --size 2x5
  slide tables list
  slide tables verify
  slide tables remove --size 2x5";

pub(super) const COMPLETIONS: &str = "Examples:
  slide completions bash > slide.bash
  slide completions fish > slide.fish";

pub(super) const MAN: &str = "Examples:
  slide man > slide.1";
