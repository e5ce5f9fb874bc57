/* The C interface, through the header alone. It compiles as C99 and as C++. */

#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int passed, failed;
static parlour_error *error;
static char text[1 << 18];

#define CHECK(condition) check((condition), #condition, __LINE__)
/* The tail of a call that writes into `text`. */
#define TEXT text, sizeof text, NULL

static void check(bool holds, const char *condition, int line) {
    passed += holds;
    failed += !holds;
    if (!holds) {
        fprintf(stderr, "line %d: %s (last error: %s)\n", line, condition, parlour_error_message(error));
    }
}

static bool wrote(parlour_status status, const char *expected) {
    return status == PARLOUR_OK && strcmp(text, expected) == 0;
}

static bool wrote_part(parlour_status status, const char *part) {
    return status == PARLOUR_OK && strstr(text, part) != NULL;
}

static bool refused(parlour_status status, parlour_status expected, const char *code) {
    return status == expected && strcmp(parlour_error_code(error), code) == 0;
}

/* A match after `moves`, which have spaces between them. */
static parlour_match *played(const char *spec, const char *moves) {
    parlour_match *match = NULL;
    char copy[256];
    CHECK(parlour_match_new(spec, 1, &match, error) == PARLOUR_OK);
    for (char *move = strtok(strcpy(copy, moves), " "); move; move = strtok(NULL, " ")) {
        CHECK(parlour_match_play(match, move, error) == PARLOUR_OK);
    }
    return match;
}

static void every_game_plays_and_saves(void) {
    CHECK(parlour_game_count() > 0 && parlour_game_id(parlour_game_count()) == NULL);
    for (size_t i = 0; i < parlour_game_count(); i++) {
        parlour_match *match = played(parlour_game_id(i), ""), *loaded = NULL;
        while (parlour_match_plies(match) < 30 && parlour_match_turn(match) != PARLOUR_OVER) {
            CHECK(parlour_match_play_index(match, parlour_match_move_count(match) - 1, error) == PARLOUR_OK);
        }
        CHECK(parlour_match_to_json(match, TEXT) == PARLOUR_OK);
        CHECK(parlour_match_from_json(text, &loaded, error) == PARLOUR_OK);
        CHECK(parlour_match_move_count(loaded) == parlour_match_move_count(match));
        CHECK(wrote_part(parlour_match_view(loaded, 0, TEXT, error), "\"cells\":"));
        CHECK(wrote_part(parlour_game_rules(parlour_game_id(i), TEXT, error), "## Rulings"));
        parlour_match_free(loaded);
        parlour_match_free(match);
    }
    CHECK(wrote_part(parlour_game_info("ludo", TEXT, error), "\"max_players\":6"));
}

static void bad_input_names_its_cause_and_writes_no_output(void) {
    parlour_match *match = played("chess", ""), *untouched = match;
    CHECK(refused(parlour_match_new("ches", 1, &untouched, error), PARLOUR_UNKNOWN_GAME, "unknown_game"));
    CHECK(strstr(parlour_error_message(error), "'chess'") != NULL);
    CHECK(refused(parlour_match_new("ludo(players=9)", 1, &untouched, error), PARLOUR_BAD_OPTION, "bad_option"));
    CHECK(refused(parlour_match_from_position("chess", "8/8", 1, &untouched, error), PARLOUR_BAD_POSITION, "bad_position"));
    CHECK(refused(parlour_match_from_json("{\"format\":2}", &untouched, error), PARLOUR_BAD_RECORD, "bad_record"));
    CHECK(parlour_match_new("\xff\xfe", 1, &untouched, NULL) == PARLOUR_UNKNOWN_GAME);
    CHECK(untouched == match);

    CHECK(refused(parlour_match_play(match, "\xff", error), PARLOUR_ILLEGAL_MOVE, "unreadable"));
    CHECK(refused(parlour_match_play_as(match, 1, "e7e5", error), PARLOUR_ILLEGAL_MOVE, "not_your_turn"));
    CHECK(refused(parlour_match_play_as(match, -1, "e2e4", error), PARLOUR_BAD_ARGUMENT, "bad_argument"));
    CHECK(refused(parlour_match_play_index(match, 20, error), PARLOUR_ILLEGAL_MOVE, "not_legal"));
    CHECK(refused(parlour_match_undo(match, error), PARLOUR_ILLEGAL_MOVE, "nothing_to_undo"));
    CHECK(parlour_match_view(match, 2, TEXT, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_plies(match) == 0);
    parlour_match_free(match);
}

static void null_is_refused(void) {
    parlour_match *match = played("pig", "");
    CHECK(refused(parlour_match_new(NULL, 1, &match, error), PARLOUR_NULL_ARGUMENT, "null_argument"));
    CHECK(parlour_match_new("pig", 1, NULL, error) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_play(NULL, "6", error) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_play(match, NULL, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_to_json(match, NULL, 10, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_match_turn(NULL) == PARLOUR_INVALID && parlour_match_move_count(NULL) == 0);
    CHECK(!parlour_match_is_legal(match, NULL) && !parlour_match_is_legal(NULL, "6"));
    CHECK(*parlour_error_code(NULL) == '\0' && *parlour_error_message(NULL) == '\0');
    parlour_match_free(NULL);
    parlour_error_free(NULL);
    parlour_match_free(match);
}

static void a_short_buffer_is_left_alone_and_told_the_size(void) {
    parlour_match *match = played("pig", "6");
    char buffer[5] = "....";
    size_t needed = 0;
    CHECK(parlour_match_move_text(match, 0, NULL, 0, &needed) == PARLOUR_BUFFER_TOO_SMALL && needed == 5);
    CHECK(parlour_match_move_text(match, 0, buffer, 4, NULL) == PARLOUR_BUFFER_TOO_SMALL);
    CHECK(parlour_match_move_text(match, 2, buffer, 5, NULL) == PARLOUR_BAD_ARGUMENT);
    CHECK(strcmp(buffer, "....") == 0);
    CHECK(parlour_match_move_text(match, 0, buffer, 5, NULL) == PARLOUR_OK && strcmp(buffer, "roll") == 0);
    parlour_match_free(match);
}

static void chess_is_analysed_and_ends(void) {
    parlour_match *match = played("chess", "f3 e5 g4"), *copy = NULL;
    uint64_t nodes = 0, lines[30];
    int32_t ranks[2];
    size_t best = 0, mate = 1, count = 0;
    CHECK(parlour_match_perft(match, 1, 1, 0, true, &nodes, error) == PARLOUR_OK && nodes == 30);
    CHECK(parlour_match_best_move(match, 10, 0, 1, &best, error) == PARLOUR_OK);
    CHECK(parlour_match_move_index(match, "Qh4", &mate, error) == PARLOUR_OK && best == mate);
    CHECK(parlour_match_divide(match, 2, 2, 1, false, lines, 30, &count, error) == PARLOUR_OK);
    CHECK(count == 30 && lines[mate] == 0);
    CHECK(wrote(parlour_match_san(match, "d8h4", TEXT, error), "Qh4#"));
    CHECK(wrote(parlour_match_outcome(match, TEXT), "null"));

    CHECK(parlour_match_copy(match, &copy, error) == PARLOUR_OK);
    CHECK(parlour_match_play_index(match, best, error) == PARLOUR_OK);
    CHECK(parlour_match_ranks(match, ranks, 2, NULL) == PARLOUR_OK && ranks[0] == 2 && ranks[1] == 1);
    CHECK(wrote(parlour_match_reason(match, TEXT), "checkmate"));
    CHECK(wrote(parlour_match_history(copy, TEXT), "[\"f2f3\",\"e7e5\",\"g2g4\"]"));
    CHECK(parlour_match_resign(copy, 1, error) == PARLOUR_OK);
    CHECK(wrote_part(parlour_match_outcome(copy, TEXT), "\"winners\":[0]"));
    parlour_match_free(copy);
    parlour_match_free(match);

    match = played("chess", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    CHECK(wrote(parlour_match_claims(match, TEXT), "[\"threefold_repetition\"]"));
    CHECK(parlour_match_claim(match, "threefold_repetition", error) == PARLOUR_OK);
    CHECK(parlour_match_turn(match) == PARLOUR_OVER);
    parlour_match_free(match);
}

static void a_backgammon_play_is_entered_step_by_step(void) {
    parlour_match *match = played("backgammon", "3-1");
    size_t actions[4], pending[4], count = 0;
    uint32_t weights[21], total = 0;
    bool completed = true;
    CHECK(parlour_match_actions_of(match, "8/5 6/5", actions, 4, &count, error) == PARLOUR_OK && count == 2);
    CHECK(parlour_match_act(match, actions[1], &completed, error) == PARLOUR_OK && !completed);
    CHECK(parlour_match_pending(match, pending, 4, &count) == PARLOUR_OK && count == 1);
    CHECK(wrote_part(parlour_match_action(match, actions[0], TEXT, error), "\"origin\":\"8\""));
    CHECK(parlour_match_act(match, actions[0], &completed, error) == PARLOUR_OK && completed);
    CHECK(wrote_part(parlour_match_effects(match, -1, PARLOUR_SPECTATOR, TEXT, error), "\"target\":\"5\""));
    CHECK(wrote_part(parlour_match_position_as(match, "gnubg", TEXT, error), "sGfwATDgc/ABMA"));

    CHECK(parlour_match_turn(match) == PARLOUR_CHANCE && parlour_match_acting_seat(match) == 1);
    CHECK(parlour_match_weights(match, weights, 21, &count) == PARLOUR_OK && count == 21);
    for (size_t i = 0; i < count; i++) {
        total += weights[i];
    }
    CHECK(total == 36);
    parlour_match_free(match);
}

static void a_hand_of_dominoes_stays_secret(void) {
    parlour_match *match = played("block_dominoes", "6-3"), *twin = NULL;
    size_t length = 0, shape = 0;
    CHECK(wrote(parlour_match_log(match, 0, TEXT, error), "[\"6-3\"]"));
    CHECK(wrote(parlour_match_log(match, 1, TEXT, error), "[\"?\"]"));
    CHECK(wrote_part(parlour_match_svg(match, 0, 1, TEXT, error), "data-piece=\"6-3\""));
    CHECK(parlour_match_svg(match, 1, 0, TEXT, error) == PARLOUR_OK && !strstr(text, "data-piece=\"6-3\""));
    CHECK(parlour_match_resample(match, 0, 9, &twin, error) == PARLOUR_OK && parlour_match_seed(twin) == 9);
    CHECK(wrote_part(parlour_match_text(twin, 0, 0, true, TEXT, error), "[6|3]"));
    CHECK(parlour_match_observation(match, 1, NULL, 0, &length, error) == PARLOUR_BUFFER_TOO_SMALL);
    CHECK(parlour_match_observation_shape(match, &shape, 1, NULL) == PARLOUR_OK && shape == length);
    CHECK(parlour_match_information_state(match, 0, NULL, 0, &length, error) == PARLOUR_UNSUPPORTED);
    CHECK(parlour_match_information_state_shape(match, &shape, 1, &length) == PARLOUR_OK && length == 0);
    parlour_match_free(twin);
    parlour_match_free(match);

    match = played("draw_dominoes", "6-3");
    CHECK(parlour_match_information_state(match, 1, NULL, 0, &length, error) == PARLOUR_BUFFER_TOO_SMALL);
    CHECK(parlour_match_information_state_shape(match, &shape, 1, NULL) == PARLOUR_OK && shape == length);
    parlour_match_free(match);
}

static void absurd_requests_are_refused(void) {
    parlour_match *match = played("pig(target=30)", "6"), *twin = NULL;
    uint64_t nodes = 7;
    size_t best = 7;
    CHECK(parlour_match_perft(match, UINT32_MAX, 1, 0, true, &nodes, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_perft(match, 1, SIZE_MAX, 0, true, &nodes, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_perft(match, 1, 0, 0, true, &nodes, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_perft(match, 1, 1, SIZE_MAX, true, &nodes, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_resample(match, INT32_MAX, 1, &twin, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_resign(match, INT32_MIN, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_effects(match, INT32_MIN, 0, TEXT, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_action(match, SIZE_MAX, TEXT, error) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_act(match, SIZE_MAX, NULL, error) == PARLOUR_ILLEGAL_MOVE);
    CHECK(parlour_match_play_index(match, SIZE_MAX, error) == PARLOUR_ILLEGAL_MOVE);
    CHECK(nodes == 7 && best == 7 && twin == NULL && parlour_match_plies(match) == 1);
    parlour_match_free(match);

    match = played("pig(target=10)", "");
    CHECK(refused(parlour_match_perft(match, 64, 1, 4, true, &nodes, error), PARLOUR_LIMIT_EXCEEDED, "limit_exceeded"));
    parlour_match_free(match);
}

int main(void) {
    error = parlour_error_new();
    every_game_plays_and_saves();
    bad_input_names_its_cause_and_writes_no_output();
    null_is_refused();
    a_short_buffer_is_left_alone_and_told_the_size();
    chess_is_analysed_and_ends();
    a_backgammon_play_is_entered_step_by_step();
    a_hand_of_dominoes_stays_secret();
    absurd_requests_are_refused();
    parlour_error_free(error);
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
