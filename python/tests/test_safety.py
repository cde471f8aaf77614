"""Ctrl-C, panics, threads and forks."""

import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import slide_puzzle as sp
from model import HARD, manhattan
from slide_puzzle import _core
from slide_puzzle._keywords import guarded

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")

# None of these would end within the script's time.
ENDLESS = [
    'sp.solve(HARD, goal="blank-first", algorithm="iddfs")',
    'sp.solve(HARD, goal="blank-first", algorithm="idastar", heuristic=manhattan)',
    'sp.solve(HARD, goal="blank-first", algorithm="idastar", heuristic=bool)',
    "sp.solve(sp.scramble(size=6, seed=1)[0], optimal=True)",
    "sp.distances(sp.scramble(size=6, count=9, seed=1), optimal=True)",
    'sp.compare(HARD, "iddfs", goal="blank-first", time_limit=1e9)',
    'all(sp.trace(HARD, goal="blank-first", algorithm="iddfs"))',
    "next(sp.all_shortest(sp.scramble(size=6, seed=1)[0]))",
    "sp.scramble(size=4, count=10**6, distance=70)",
    "sp.audit(lambda board: time.sleep(0.01) or 0)",
]
# A shell starts background jobs with the signal ignored.
CTRL_C = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
"""


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_ends_a_call_and_the_next_one_works(script, call):
    program = (
        f"{CTRL_C}try:\n    {call}\nexcept KeyboardInterrupt:\n    print(sp.solve('1 2 3 4/5 6 7 8/9 0 10 11').length)"
    )
    assert script(program) == "2"


def test_an_interrupted_batch_keeps_its_answers():
    def interrupt(text, done, total):
        if done == 2:
            raise KeyboardInterrupt

    boards = ["103425786", "123456870", sp.scramble(size=6, seed=1)[0], "123456780"]
    with pytest.raises(KeyboardInterrupt) as raised:
        sp.distances(boards, optimal=True, progress=interrupt)
    assert raised.value.partial.tolist() == [3, -1]


def test_progress_counts_up_to_the_total(capsys):
    seen = []
    sp.distances(sp.scramble(size=4, count=40, seed=1), progress=lambda *report: seen.append(report))
    assert seen[-1] == ("boards", 40, 40) and sorted(done for _, done, _ in seen) == [done for _, done, _ in seen]
    sp.solve_batch([HARD] * 2, goal="blank-first", algorithm="iddfs", time_limit=0.5, threads=1, progress=True)
    assert "boards" in capsys.readouterr().err


@pytest.mark.parametrize("on_worker", [False, True])
def test_a_panic_is_an_ordinary_exception(on_worker):
    with pytest.raises(RuntimeError, match="as the test asked"), guarded():
        _core.panic_for_test(on_worker)
    assert sp.solve("867254301").length == 31


def test_other_threads_run_during_a_search():
    is_searching, has_run = threading.Event(), threading.Event()

    def until_it_has_run(*report):
        is_searching.set()
        if has_run.is_set():
            raise InterruptedError

    threading.Thread(target=lambda: is_searching.wait() and has_run.set()).start()
    with pytest.raises(InterruptedError):
        sp.solve_batch([HARD] * 2, goal="blank-first", algorithm="iddfs", progress=until_it_has_run)


def test_threads_get_the_answers_that_one_does():
    boards = [
        *sp.scramble(size=4, count=6, seed=1),
        *sp.scramble(count=6, seed=1),
        *sp.scramble(size=(3, 4), count=6, seed=1),
    ]

    def work(number):
        limit = f"{500 + number % 3}M"
        moves = [answer.moves for answer in sp.solve_batch(boards, memory_limit=limit)]
        return moves, sp.solve(boards[6], heuristic=manhattan).moves, len(list(sp.trace(boards[7])))

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(work, range(12))) == [work(0)] * 12


def test_a_trace_that_is_left_open_holds_nothing_up():
    traces = [sp.trace(HARD, goal="blank-first", algorithm="bfs", memory_limit="100M") for _ in range(4)]
    assert [next(trace).step for trace in traces] == [1] * 4
    assert sp.solve("867254301", algorithm="bfs", memory_limit="100M").length == 31


def test_the_interpreter_ends_cleanly_with_work_under_way(script):
    program = """
        trace = sp.trace(HARD, goal="blank-first", heuristic=manhattan)
        next(trace)
        for more in [{}, {"heuristic": manhattan}]:
            keywords = {"goal": "blank-first", "algorithm": "idastar", **more}
            threading.Thread(target=sp.solve, args=[HARD], kwargs=keywords, daemon=True).start()
        time.sleep(0.3)
        print("done")
    """
    assert script(program) == "done"


@needs_fork
def test_a_child_forked_while_tables_are_built_solves_too(script, tmp_path):
    program = f"""
        boards = sp.scramble(size=4, count=12, seed=1)
        solve = lambda: sp.distances(boards, cache_dir={str(tmp_path)!r}).sum()
        game, trace, sums = sp.Hints("867254301"), sp.trace("867254301"), []
        busy = threading.Thread(target=lambda: sums.append(solve()))
        busy.start()
        reading, writing = os.pipe()
        children = []
        for pause in [0.002, 0.02, 0.1]:
            time.sleep(pause)
            if child := os.fork():
                children.append(child)
                continue
            try:
                next(trace)
            except RuntimeError:
                os.write(writing, f"{{solve()}} {{len(game.plan) >= 31}}\\n".encode())
            os._exit(0)
        busy.join()
        os.close(writing)
        print(os.fdopen(reading).read() == f"{{sums[0]}} True\\n" * 3, next(trace).step)
    """
    assert script(program) == "True 1"


@needs_fork
def test_a_child_forked_during_a_threads_first_calls_solves_too(script):
    program = """
        import signal

        def first_calls():
            sp.solve([[1, 2], [0, "3"]], goal=[[1, 2], [3, 0]], size=(2, 2), optimal=False, time_limit=9)
            sp.distances(sp.scramble(size=3, count=20))
            sp.compare("103425786", [manhattan])
            list(sp.trace("103425786"))

        threading.Thread(target=first_calls).start()
        children = []
        while len(children) < 16:
            if child := os.fork():
                children.append(child)
                time.sleep(0)
                continue
            signal.alarm(60)
            first_calls()
            os._exit(0)
        print({os.waitpid(child, 0)[1] for child in children})
    """
    assert script(program) == "{0}"


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_pool_of_processes_passes_boards_and_answers(method):
    boards = [sp.Board(board) for board in sp.scramble(size=(3, 4), count=6, seed=1)]
    moves = [sp.solve(board).moves for board in boards]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert [answer.moves for answer in pool.map(sp.solve, boards)] == moves
        with pytest.raises(ValueError, match="not float"):
            pool.apply(sp.solve, [1.5])
