// IDA* with Manhattan distance as a plain loop, for `korf.py` to race. It reads blank-first 4x4
// boards, tries the blank's moves in the order U, L, R, D, and prints each length and count of states.
#include <cstdio>
#include <cstdlib>

static int tiles[16], exits[16][4], exit_count[16], change[16][16][16];
static long long generated;

static int distance(int one, int other) { return abs(one / 4 - other / 4) + abs(one % 4 - other % 4); }

// `left` is how many more moves the bound allows.
static bool search(int blank, int before, int estimate, int left) {
    for (int i = 0; i < exit_count[blank]; i++) {
        int cell = exits[blank][i];
        if (cell == before) continue;
        generated++;
        int tile = tiles[cell], next = estimate + change[tile][cell][blank];
        if (next >= left) continue;
        tiles[blank] = tile;
        if (next == 0 || search(cell, blank, next, left - 1)) return true;
        tiles[cell] = tile;
    }
    return false;
}

int main() {
    for (int cell = 0; cell < 16; cell++)
        for (int other = 0; other < 16; other++) {
            if (distance(cell, other) == 1) exits[cell][exit_count[cell]++] = other;
            for (int tile = 1; tile < 16; tile++) change[tile][cell][other] = distance(tile, other) - distance(tile, cell);
        }
    for (;;) {
        int blank = 0, estimate = 0;
        for (int cell = 0; cell < 16; cell++) {
            if (scanf("%d", &tiles[cell]) != 1) return 0;
            if (tiles[cell] == 0) blank = cell;
            else estimate += distance(tiles[cell], cell);
        }
        int bound = estimate;
        generated = 1;
        while (estimate > 0 && !search(blank, -1, estimate, bound)) bound += 2;
        printf("%d %lld\n", bound, generated);
    }
}
