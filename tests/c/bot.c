/* The bot's levels, limits, analysis and stops. It compiles as C99 and as C++. */

#define _POSIX_C_SOURCE 200809L

#include <parlour.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { HOUR = 3600000, SECONDS_UNTIL_HUNG = 120 };

static int failed;

#define CHECK(condition) ((condition) ? 0 : (failed++, fprintf(stderr, "line %d: %s\n", __LINE__, #condition)))
#define OK(call) CHECK((call) == PARLOUR_OK)

/* Each test gets a new match of chess, and a new search. */
static parlour_match *match;
static parlour_search *search;
static parlour_error *error;

static size_t best_move(void) {
    size_t index = SIZE_MAX;
    OK(parlour_match_best_move_by(match, search, &index, error));
    CHECK(index < parlour_match_move_count(match));
    return index;
}

static bool is_refused(const char *cause) {
    size_t index = 0;
    parlour_analysis *analysis = NULL;
    return parlour_match_best_move_by(match, search, &index, NULL) == PARLOUR_BAD_ARGUMENT
        && parlour_match_analyse(match, search, &analysis, error) == PARLOUR_BAD_ARGUMENT
        && analysis == NULL && strstr(parlour_error_message(error), cause) != NULL;
}

static void a_seed_decides_the_move(void) {
    size_t first, different = 0, old = 0;
    OK(parlour_search_set_level(search, 1));
    first = best_move();
    for (uint64_t seed = 1; seed < 9; seed++) {
        OK(parlour_search_set_seed(search, seed));
        CHECK(best_move() == best_move());
        different += best_move() != first;
    }
    CHECK(different > 0);

    OK(parlour_search_set_level(search, 0));
    OK(parlour_search_set_iterations(search, 5));
    OK(parlour_match_best_move(match, 5, 0, 8, &old, NULL));
    CHECK(best_move() == old);
}

static void bad_settings_are_refused(void) {
    size_t index = 0;
    parlour_analysis *analysis = NULL;
    OK(parlour_search_set_level(search, PARLOUR_MAX_LEVEL + 1));
    CHECK(is_refused("from 1 to 5, not 6"));
    OK(parlour_search_set_level(search, 2));
    OK(parlour_search_set_iterations(search, 10));
    CHECK(is_refused("not both"));

    CHECK(parlour_search_set_level(NULL, 1) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_best_move_by(match, NULL, &index, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_analyse(NULL, search, &analysis, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_analyse(match, search, NULL, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_analysis_json(NULL, NULL, 0, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_analysis_count(NULL) + parlour_analysis_length(NULL, 0) + parlour_analysis_ends_in(NULL, 0) == 0);
    parlour_analysis_free(NULL);
    parlour_search_free(NULL);
}

static void an_analysis_ranks_every_move(void) {
    static char text[1 << 14];
    parlour_analysis *analysis = NULL;
    double values[30];
    size_t count = 0;
    OK(parlour_match_play(match, "f3", NULL));
    OK(parlour_match_play(match, "e5", NULL));
    OK(parlour_match_play(match, "g4", NULL));
    OK(parlour_search_set_level(search, 1));
    OK(parlour_match_analyse(match, search, &analysis, error));
    OK(parlour_analysis_values(analysis, values, 30, &count));
    CHECK(count == parlour_match_move_count(match) && count == parlour_analysis_count(analysis));
    CHECK(values[0] == 1 && values[count - 1] < 1);
    CHECK(parlour_analysis_ends_in(analysis, 0) == 1 && parlour_analysis_length(analysis, 0) == 1);
    for (size_t rank = count; rank-- > 0;) {
        size_t length = parlour_analysis_length(analysis, rank);
        OK(parlour_analysis_move(analysis, rank, length - 1, text, sizeof text, NULL));
        CHECK(parlour_analysis_move(analysis, rank, length, text, sizeof text, NULL) == PARLOUR_BAD_ARGUMENT);
        OK(parlour_analysis_move(analysis, rank, 0, text, sizeof text, NULL));
        CHECK(parlour_match_is_legal(match, text) && (rank == 0 || values[rank] <= values[rank - 1]));
    }
    CHECK(strcmp(text, "d8h4") == 0);
    CHECK(parlour_analysis_length(analysis, count) == 0 && parlour_analysis_ends_in(analysis, count) == 0);
    OK(parlour_analysis_json(analysis, text, sizeof text, NULL));
    CHECK(strstr(text, "[{\"move\":\"d8h4\",\"value\":1.0,\"line\":[\"d8h4\"],\"ends_in\":1},") == text);
    parlour_analysis_free(analysis);
}

/* A minute passes at every look. */
static uint64_t hurried_clock(void *now) { return *(uint64_t *)now += 60000; }

static void the_bot_takes_a_cap_and_a_clock(void) {
    uint64_t now = 0;
    size_t move = 99;
    OK(parlour_match_best_move_within(match, 0, HOUR, 4096, hurried_clock, &now, 1, &move, NULL));
    CHECK(move < 20 && now > HOUR && now < 2 * HOUR);

    now = 0;
    OK(parlour_search_set_seed(search, 1));
    OK(parlour_search_set_time(search, HOUR));
    OK(parlour_search_set_memory(search, 4096));
    OK(parlour_search_set_clock(search, hurried_clock, &now));
    CHECK(best_move() == move && now > HOUR && now < 2 * HOUR);
}

static void *set_soon(void *flag) {
    struct timespec moment = {0, 50 * 1000 * 1000};
    nanosleep(&moment, NULL);
    parlour_cancel_set((parlour_cancel *)flag, true);
    return NULL;
}

static void a_stop_gets_an_answer_and_a_cancel_none(void) {
    parlour_cancel *flag = parlour_cancel_new();
    parlour_analysis *analysis = NULL;
    pthread_t thread;
    size_t index = 0;
    OK(parlour_search_set_time(search, HOUR));
    OK(parlour_search_set_stop(search, flag));
    CHECK(pthread_create(&thread, NULL, set_soon, flag) == 0);
    best_move();
    CHECK(pthread_join(thread, NULL) == 0);
    OK(parlour_match_set_cancel(match, flag));
    CHECK(parlour_match_best_move_by(match, search, &index, NULL) == PARLOUR_INTERRUPTED);
    CHECK(parlour_match_analyse(match, search, &analysis, NULL) == PARLOUR_INTERRUPTED);

    OK(parlour_match_set_cancel(match, NULL));
    parlour_cancel_free(flag);
    OK(parlour_match_analyse(match, search, &analysis, NULL));
    CHECK(parlour_analysis_count(analysis) == 20);
    parlour_analysis_free(analysis);
}

static bool from_the_third_look(void *looks) { return ++*(int *)looks >= 3; }

static void a_function_stops_the_bot(void) {
    int looks = 0;
    OK(parlour_search_set_time(search, HOUR));
    OK(parlour_search_set_stop_callback(search, from_the_third_look, &looks));
    best_move();
    CHECK(looks >= 3 && looks < 9);
}

int main(void) {
    void (*tests[])(void) = {a_seed_decides_the_move, bad_settings_are_refused, an_analysis_ranks_every_move,
                             the_bot_takes_a_cap_and_a_clock, a_stop_gets_an_answer_and_a_cancel_none,
                             a_function_stops_the_bot};
    alarm(SECONDS_UNTIL_HUNG);
    error = parlour_error_new();
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OK(parlour_match_new("chess", 1, &match, NULL));
        search = parlour_search_new();
        tests[i]();
        parlour_search_free(search);
        parlour_match_free(match);
    }
    parlour_error_free(error);
    printf("bot: %d failed\n", failed);
    return failed != 0;
}
