/* What a call costs through the C interface, measured as the Rust harness does. Usage: calls [FILTER].
 * ours/src/calls.rs makes the same calls from Rust. */
#define _POSIX_C_SOURCE 199309L
#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SAMPLES = 15, CALLS = 100000, PLAYOUT_PLIES = 200 };

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

static parlour_match *open_chess(void) {
    parlour_match *match;
    if (parlour_match_new("chess", 0, &match, NULL) != PARLOUR_OK) abort();
    return match;
}

static long cheapest_calls(void) {
    parlour_match *match = open_chess();
    for (long call = 0; call < CALLS; call++) {
        if (parlour_match_seats(match) != 2) abort();
    }
    parlour_match_free(match);
    return CALLS;
}

static long chess_plies(void) {
    static uint64_t random;
    long plies = 0;
    for (int game = 0; game < 100; game++) {
        parlour_match *match = open_chess();
        size_t count;
        for (int ply = 0; ply < PLAYOUT_PLIES && (count = parlour_match_move_count(match)); ply++) {
            random = random * 6364136223846793005u + 1442695040888963407u;
            if (parlour_match_play_index(match, (random >> 32) * count >> 32, NULL)) abort();
            plies++;
        }
        parlour_match_free(match);
    }
    return plies;
}

static void report(const char *workload, const char *filter, long (*work)(void)) {
    double best = 0;
    if (!strstr(workload, filter)) return;
    for (int sample = 0; sample < SAMPLES; sample++) {
        double start = cpu_seconds(), units = 0, elapsed;
        do units += work();
        while ((elapsed = cpu_seconds() - start) < 0.02);
        if (units / elapsed > best) best = units / elapsed;
    }
    printf("C\t%s\t%.0f\n", workload, best);
}

int main(int argc, char **argv) {
    const char *filter = argc > 1 ? argv[1] : "";
    report("embedded-cheapest-call", filter, cheapest_calls);
    report("embedded-chess-ply", filter, chess_plies);
    return 0;
}
