/* Turns any bytes into a sequence of calls, and aborts if one breaks the header's contract.
   The fuzzer and sequences.c both supply the bytes. */

#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "calls.h, line %d: %s\n", __LINE__, #condition), abort()))

enum { SLOTS = 3, TEXT_SIZE = 1 << 16, UNTOUCHED = 0xa5, MAX_CALLS = 200 };

static const uint8_t *script, *script_end;
static parlour_match *matches[SLOTS];
static parlour_reader *reader;
static parlour_record *record;
static parlour_error *last_error;
/* Kept for all sequences: reading its catalogue takes longer than a sequence does. */
static parlour_language *slovak;
/* The latest text that a call wrote, which later calls are given back. */
static char latest[TEXT_SIZE];
/* The file under `reader`. */
static char file[TEXT_SIZE];
static size_t file_read;

static uint8_t byte(void) { return script < script_end ? *script++ : 0; }
static parlour_error *an_error(void) { return byte() % 8 ? last_error : NULL; }
/* Now and then one past the last, which is NULL. */
static const char *a_game(void) {
    size_t high = byte();
    return parlour_game_id((high << 8 | byte()) % (parlour_game_count() + 1));
}

/* Mostly small, and otherwise at the edge of a type. */
static int64_t a_number(void) {
    static const int64_t EDGES[] = {-1, -2, 255, 8192, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
    uint8_t choice = byte();
    return choice < 160 ? choice % 2 : choice < 232 ? choice - 160 : EDGES[choice % 8];
}

/* A number that is either small or so great that it must be refused. */
static uint64_t a_budget(unsigned small) {
    uint8_t choice = byte();
    return choice < 240 ? choice % (small + 1) : UINT64_MAX - choice % 2;
}

/* The latest text with a few bytes changed, or NULL. */
static const char *a_text(void) {
    uint8_t choice = byte();
    for (int changes = choice < 160 ? 0 : choice % 8; changes > 0; changes--) {
        size_t length = strlen(latest), place = byte() * (length + 1) / 256;
        latest[place] = (char)byte();
        latest[length + 1] = '\0';
        latest[TEXT_SIZE - 2] = '\0';
    }
    return choice == 255 ? NULL : latest;
}

static parlour_status checked(parlour_status status) {
    REQUIRE(status >= PARLOUR_OK && status != PARLOUR_PANIC);
    REQUIRE(strlen(parlour_error_message(last_error)) < 1000);
    return status;
}

/* The buffer of the present call. It is exactly as long as it claims, for the memory checkers. */
static uint8_t *buffer;
static size_t room, needed;

static void prepare_buffer(size_t element) {
    uint8_t choice = byte();
    room = choice < 200 ? 4000 : choice - 200u;
    buffer = choice % 50 == 0 ? NULL : (uint8_t *)malloc(room * element + (room == 0));
    if (buffer) memset(buffer, UNTOUCHED, room * element);
}

static void check_buffer(parlour_status status, size_t element) {
    size_t written = checked(status) == PARLOUR_OK ? needed : 0;
    REQUIRE(written <= room && (status != PARLOUR_BUFFER_TOO_SMALL || needed > room));
    if (buffer && written < room) REQUIRE(buffer[written * element] == UNTOUCHED);
    if (element == 1 && written > 0) {
        REQUIRE(buffer[written - 1] == '\0');
        memcpy(latest, buffer, written);
    }
    free(buffer);
}

#define OUT(type) (type *)buffer, room, &needed
#define FILLS(type, call) (prepare_buffer(sizeof(type)), check_buffer((call), sizeof(type)))

/* Every draw from the script is a statement of its own, since C leaves the order of arguments open. */
static void ask_about(const parlour_match *match) {
    uint8_t call = byte();
    int64_t number = a_number();
    int32_t seat = (int32_t)a_number();
    size_t index = (size_t)number;
    const char *text = a_text();
    parlour_error *error = an_error();
    switch (call % 44) {
    case 0: FILLS(char, parlour_match_move_text(match, index, OUT(char))); break;
    case 1: FILLS(char, parlour_match_position(match, OUT(char))); break;
    case 2: FILLS(char, parlour_match_to_json(match, OUT(char))); break;
    case 3: FILLS(char, parlour_match_spec(match, OUT(char))); break;
    case 4: FILLS(char, parlour_match_history(match, OUT(char))); break;
    case 5: FILLS(char, parlour_match_outcome(match, OUT(char))); break;
    case 6: FILLS(char, parlour_match_reason(match, OUT(char))); break;
    case 7: FILLS(char, parlour_match_claims(match, OUT(char))); break;
    case 8: FILLS(char, parlour_match_position_as(match, index ? text : "gnubg", OUT(char), error)); break;
    case 9: FILLS(char, parlour_match_san(match, text, OUT(char), error)); break;
    case 10: FILLS(char, parlour_match_action(match, index, OUT(char), error)); break;
    case 11: FILLS(char, parlour_match_action_label(match, index, OUT(char), error)); break;
    case 12: FILLS(char, parlour_match_view(match, seat, OUT(char), error)); break;
    case 13: FILLS(char, parlour_match_svg(match, seat, (int32_t)number, OUT(char), error)); break;
    case 14: FILLS(char, parlour_match_text(match, seat, (int32_t)number, call > 127, OUT(char), error)); break;
    case 15: FILLS(char, parlour_match_log(match, seat, OUT(char), error)); break;
    case 16: FILLS(char, parlour_match_effects(match, (int32_t)number, seat, OUT(char), error)); break;
    case 17: FILLS(float, parlour_match_observation(match, seat, OUT(float), error)); break;
    case 18: FILLS(size_t, parlour_match_observation_shape(match, OUT(size_t))); break;
    case 19: FILLS(size_t, parlour_match_legal_actions(match, OUT(size_t))); break;
    case 20: FILLS(size_t, parlour_match_actions_of(match, text, OUT(size_t), error)); break;
    case 21: FILLS(size_t, parlour_match_pending(match, OUT(size_t))); break;
    case 22: FILLS(size_t, parlour_match_teams(match, OUT(size_t))); break;
    case 23: FILLS(uint32_t, parlour_match_weights(match, OUT(uint32_t))); break;
    case 24: FILLS(int32_t, parlour_match_ranks(match, OUT(int32_t))); break;
    case 25: FILLS(int32_t, parlour_match_scores(match, OUT(int32_t))); break;
    case 26: {
        const char *tags[] = {index ? text : "Event", text, NULL};
        FILLS(char, parlour_match_write_record(match, seat ? tags : NULL, OUT(char), error));
        break;
    }
    case 27: FILLS(char, parlour_match_entries(match, seat, OUT(char), error)); break;
    case 28: FILLS(char, parlour_match_events(match, OUT(char))); break;
    case 29: FILLS(int32_t, parlour_match_withdrawn(match, OUT(int32_t))); break;
    case 30: FILLS(char, parlour_match_view_in(match, seat, slovak, OUT(char), error)); break;
    case 31: FILLS(char, parlour_match_text_in(match, seat, (int32_t)number, call > 127, slovak, OUT(char), error)); break;
    case 32: FILLS(char, parlour_match_san_in(match, text, slovak, OUT(char), error)); break;
    case 33: FILLS(char, parlour_error_params(error, OUT(char))); break;
    case 34: FILLS(char, parlour_error_message_in(error, slovak, OUT(char))); break;
    case 35: FILLS(char, parlour_language_say(slovak, parlour_error_key(last_error), text, OUT(char), NULL)); break;
    case 36: FILLS(char, parlour_match_metadata(match, OUT(char), error)); break;
    case 37: FILLS(char, parlour_match_options_in(match, slovak, OUT(char), error)); break;
    case 38: FILLS(char, parlour_match_action_effects(match, seat, OUT(char), error)); break;
    case 39: FILLS(char, parlour_match_event_effects(match, (int32_t)number, seat, OUT(char), error)); break;
    case 40: {
        parlour_effects *effects = NULL;
        checked(parlour_effects_of_ply(match, (int32_t)number, seat, &effects, error));
        REQUIRE((parlour_effects_get(effects, index) != NULL) == (index < parlour_effects_count(effects)));
        parlour_effects_free(effects);
        break;
    }
    case 41: FILLS(float, parlour_match_information_state(match, seat, OUT(float), error)); break;
    case 42: FILLS(size_t, parlour_match_information_state_shape(match, OUT(size_t))); break;
    default:
        REQUIRE(parlour_match_is_legal(match, text) ==
                (checked(parlour_match_move_index(match, text, &index, error)) == PARLOUR_OK));
        REQUIRE((parlour_match_move_count(match) == 0) == (parlour_match_turn(match) <= PARLOUR_OVER));
        REQUIRE(parlour_match_acting_seat(match) < (int32_t)parlour_match_seats(match));
    }
}

static void look_at(const parlour_match *match) {
    uint8_t call = byte();
    int32_t seat = (int32_t)a_number();
    int32_t number = (int32_t)a_number();
    float x = (float)a_number() / 8;
    float y = call % 5 ? (float)a_number() / 8 : x / 0.0f;
    parlour_error *error = an_error();
    parlour_drawing *drawing = NULL;
    parlour_rect place;
    int64_t action;
    checked(parlour_match_drawing(match, seat, call < 200 ? 0 : number, NULL, &drawing, error));
    switch (call % 7) {
    case 0: FILLS(size_t, parlour_drawing_hit(drawing, x, y, OUT(size_t), error)); break;
    case 1: FILLS(size_t, parlour_drawing_buttons(drawing, OUT(size_t), error)); break;
    case 2: FILLS(parlour_rect, parlour_drawing_spots(drawing, OUT(parlour_rect), error)); break;
    case 3: FILLS(parlour_vertex, parlour_drawing_triangles(drawing, number, y, OUT(parlour_vertex), error)); break;
    case 4: checked(parlour_drawing_click(drawing, x, y, &action, error)); break;
    case 5: checked(parlour_drawing_place(drawing, number, &place, error)); break;
    default:
        REQUIRE((parlour_drawing_shape(drawing, number, call) != NULL) ==
                (call < parlour_drawing_shape_count(drawing, number)));
    }
    parlour_drawing_free(drawing);
}

static uint64_t hurried_clock(void *now) { return *(uint64_t *)now += 60000; }
static bool at_once(void *context) { return context == NULL; }

/* Every search is short: it has a low level, a few playouts, or a stop that holds from the start. */
static void ask_the_bot(const parlour_match *match) {
    parlour_search *search = byte() == 255 ? NULL : parlour_search_new();
    parlour_cancel *stop = parlour_cancel_new();
    parlour_analysis *analysis = NULL;
    uint8_t call = byte();
    uint32_t level = (uint32_t)a_budget(1);
    uint64_t iterations = a_budget(2), now = 0;
    size_t rank = (size_t)a_number();
    size_t ply = (size_t)a_number();
    checked(parlour_search_set_level(search, level));
    checked(parlour_search_set_iterations(search, iterations));
    checked(parlour_search_set_seed(search, (uint64_t)a_number()));
    checked(parlour_search_set_time(search, (uint32_t)a_number()));
    checked(parlour_search_set_memory(search, (size_t)a_number()));
    checked(parlour_search_set_clock(search, hurried_clock, &now));
    checked(parlour_search_set_stop(search, call % 3 ? stop : NULL));
    checked(parlour_search_set_stop_callback(search, call % 3 ? NULL : at_once, NULL));
    parlour_cancel_set(stop, call % 3 == 1 || (level == 0 && iterations == 0));
    parlour_cancel_free(stop);
    if (call % 2 && checked(parlour_match_best_move_by(match, search, &rank, last_error)) == PARLOUR_OK) {
        REQUIRE(rank < parlour_match_move_count(match));
    } else if (checked(parlour_match_analyse(match, search, &analysis, last_error)) == PARLOUR_OK) {
        REQUIRE(parlour_analysis_count(analysis) == parlour_match_move_count(match));
    }
    parlour_search_free(search);
    REQUIRE((parlour_analysis_length(analysis, rank) > 0) == (rank < parlour_analysis_count(analysis)));
    REQUIRE(parlour_analysis_ends_in(analysis, rank) == 0 || rank < parlour_analysis_count(analysis));
    FILLS(double, parlour_analysis_values(analysis, OUT(double)));
    FILLS(char, parlour_analysis_json(analysis, OUT(char)));
    FILLS(char, parlour_analysis_move(analysis, rank, ply, OUT(char)));
    parlour_analysis_free(analysis);
}

static void ask_as_an_engine_author(const parlour_match *match, uint32_t depth, size_t threads) {
    uint8_t call = byte();
    size_t index = (size_t)a_number();
    const char *text = a_text();
    parlour_error *error = an_error();
    parlour_match *child = NULL;
    uint64_t number = 0;
    uint32_t flags = 0;
    switch (call % 8) {
    case 0: FILLS(uint64_t, parlour_match_perft_stats(match, depth, threads, OUT(uint64_t), error)); break;
    case 1: FILLS(uint64_t, parlour_match_divide_stats(match, depth, threads, OUT(uint64_t), error)); break;
    case 2: FILLS(char, parlour_match_perft_move_text(match, index, OUT(char))); break;
    case 3: FILLS(char, parlour_match_move_info(match, text, OUT(char), error)); break;
    case 4: checked(parlour_match_position_hash(match, index ? &number : NULL)); break;
    case 5: checked(parlour_match_position_hash_as(match, index ? text : "polyglot", &number, error)); break;
    case 6:
        checked(parlour_match_perft(match, 1, 1, 0, true, &number, error));
        REQUIRE(parlour_match_perft_move_count(match) == number);
        break;
    default:
        checked(parlour_match_perft_child(match, text, &child, error));
        REQUIRE((checked(parlour_match_move_flags(match, text, &flags, error)) == PARLOUR_OK) == (child != NULL));
        REQUIRE(!(flags & PARLOUR_MOVE_MATE) || parlour_match_perft_move_count(child) == 0);
        parlour_match_free(child);
    }
}

static void analyse(const parlour_match *match) {
    uint8_t call = byte();
    uint32_t depth = (uint32_t)a_budget(parlour_match_move_count(match) < 30 ? 2 : 1);
    size_t threads = (size_t)a_budget(2), hash_mb = (size_t)a_budget(1), best = 0;
    uint64_t count = 0;
    parlour_solution *solution = NULL;
    parlour_summary *summary = NULL;
    if (call < 20) {
        checked(parlour_match_solve(match, 1 + call, &solution, last_error));
        FILLS(char, parlour_solution_move(solution, depth, OUT(char)));
        parlour_solution_free(solution);
    } else if (call < 25) {
        checked(parlour_match_simulate(match, a_budget(1), call, NULL, threads, &summary, last_error));
        FILLS(double, parlour_summary_win_rates(summary, OUT(double)));
        parlour_summary_free(summary);
    } else if (call < 45) {
        ask_the_bot(match);
    } else if (call < 80) {
        ask_as_an_engine_author(match, depth, threads);
    } else if (call < 140) {
        checked(parlour_match_perft(match, depth, threads, hash_mb, call % 2, &count, last_error));
    } else if (call < 240) {
        FILLS(uint64_t, parlour_match_divide(match, depth, threads, hash_mb, call % 2, OUT(uint64_t), last_error));
    } else if (call < 250) {
        FILLS(char, parlour_match_playout(match, call, OUT(char), last_error));
    } else if (checked(parlour_match_best_move(match, 1, 0, call, &best, last_error)) == PARLOUR_OK) {
        REQUIRE(best < parlour_match_move_count(match));
    }
}

static void change(parlour_match *match) {
    uint8_t call = byte();
    int64_t number = a_number();
    const char *text = a_text();
    parlour_error *error = an_error();
    size_t plies = parlour_match_plies(match), actions[1024], count = 0;
    parlour_status status = PARLOUR_OK;
    switch (call % 20) {
    case 0: status = parlour_match_play(match, text, error); break;
    case 1: status = parlour_match_play_as(match, (int32_t)number, text, error); break;
    case 2: status = parlour_match_play_index(match, (size_t)number, error); break;
    case 3: status = parlour_match_play_chance(match, error); break;
    case 4: status = parlour_match_undo(match, error); break;
    case 5: status = parlour_match_cancel(match, error); break;
    case 6: status = parlour_match_claim(match, text, error); break;
    case 7:
        status = number % 4 == 2   ? parlour_match_resign_for(match, byte() % 3, text, error)
                 : number % 4 == 3 ? parlour_match_forfeit(match, byte() % 3, text, error)
                                   : parlour_match_resign(match, (int32_t)number, error);
        break;
    case 8: status = parlour_match_reseed(match, (uint64_t)number, error); break;
    case 9: status = parlour_match_act(match, (size_t)number, NULL, error); break;
    case 10:
    case 11:
        if (parlour_match_legal_actions(match, actions, 1024, &count) == PARLOUR_OK && count > 0) {
            REQUIRE(parlour_match_act(match, actions[(size_t)number % count], NULL, error) == PARLOUR_OK);
        }
        break;
    case 12: status = parlour_match_redo(match, error); break;
    case 13: status = parlour_match_undo_turn(match, (int32_t)number, error); break;
    case 14: status = parlour_match_withdraw(match, (int32_t)number, error); break;
    case 15: status = parlour_match_play_in(match, text, slovak, error); break;
    case 16: status = parlour_match_set_metadata(match, text, error); break;
    default:
        for (int ply = 0; ply <= call / 8; ply++) checked(parlour_match_play_random(match, error));
    }
    REQUIRE(checked(status) == PARLOUR_OK || parlour_match_plies(match) == plies);
}

static void replace(parlour_match **slot) {
    uint8_t call = byte();
    const parlour_match *other = matches[byte() % SLOTS];
    int64_t number = a_number();
    const char *game = a_game();
    const char *text = a_text();
    char spec[1024] = "";
    parlour_match *opened = NULL, **out = call == 255 ? NULL : &opened;
    parlour_status status;
    switch (call % 11) {
    case 0: status = parlour_match_new(text, (uint64_t)number, out, last_error); break;
    case 1:
        parlour_match_spec(other, spec, sizeof spec, NULL);
        status = parlour_match_from_position(spec, text, (uint64_t)number, out, last_error);
        break;
    case 2: status = parlour_match_from_json(text, out, last_error); break;
    case 3: status = parlour_match_copy(other, out, last_error); break;
    case 4: status = parlour_match_resample(other, (int32_t)number, call, out, last_error); break;
    case 5: status = parlour_record_match(record, out, last_error); break;
    case 6: status = parlour_match_at(other, (size_t)number, out, last_error); break;
    case 7: {
        parlour_variant *variant = NULL;
        if (call < 128) FILLS(char, parlour_game_card(game, OUT(char), last_error));
        checked(parlour_variant_new(text, text ? strlen(text) : 0, &variant, last_error));
        status = parlour_match_from_variant(variant, NULL, NULL, (uint64_t)number, out, last_error);
        parlour_variant_free(variant);
        break;
    }
    default: status = parlour_match_new(game, (uint64_t)number, out, last_error);
    }
    REQUIRE((checked(status) == PARLOUR_OK) == (opened != NULL));
    if (opened || call > 240) {
        parlour_match_free(*slot);
        *slot = opened;
    }
}

/* Gives the file in pieces, and now and then fails or claims too much. */
static ptrdiff_t read_piece(void *context, void *into, size_t size) {
    uint8_t choice = byte();
    size_t length = strlen((char *)context + file_read);
    if (choice > 250) return choice % 2 ? -1 : (ptrdiff_t)size + 1;
    if (length > choice + 1u) length = choice + 1u;
    if (length > size) length = size;
    memcpy(into, (char *)context + file_read, length);
    file_read += length;
    return (ptrdiff_t)length;
}

static void read_latest_text(uint8_t choice) {
    const char *game = choice < 200 ? NULL : a_game();
    parlour_reader_free(reader);
    reader = NULL;
    strcpy(file, latest);
    file_read = 0;
    checked(choice % 2 ? parlour_reader_from_memory(file, strlen(file), game, &reader, last_error)
                       : parlour_reader_from_callback(read_piece, file, game, &reader, last_error));
}

static void use_records(void) {
    uint8_t call = byte();
    size_t index = (size_t)a_number();
    const char *text = a_text();
    switch (call % 16) {
    case 0:
    case 1: read_latest_text(call); /* falls through */
    case 2:
        parlour_record_free(record);
        record = NULL;
        checked(parlour_reader_next(reader, &record, last_error));
        checked(parlour_record_check(record, last_error));
        REQUIRE((parlour_record_line(record) > 0) == (record != NULL));
        break;
    case 3: FILLS(char, parlour_record_tag_name(record, index, OUT(char))); break;
    case 4: FILLS(char, parlour_record_tag_value(record, index, OUT(char))); break;
    case 5: FILLS(char, parlour_record_format(record, OUT(char))); break;
    case 6: FILLS(char, parlour_record_result(record, OUT(char))); break;
    case 7: FILLS(char, parlour_record_main_line_json(record, OUT(char))); break;
    case 8: FILLS(char, parlour_record_write(record, OUT(char))); break;
    case 9: FILLS(char, parlour_game_info(text, OUT(char), last_error)); break;
    case 10:
        parlour_record_free(record);
        record = NULL;
        checked(parlour_record_from_match(matches[index % SLOTS], NULL, &record, last_error));
        break;
    case 11: checked(parlour_record_add_comment(record, index, text, last_error)); break;
    case 12: checked(parlour_record_set_tag(record, index ? "Event" : text, text, last_error)); break;
    case 13: {
        const char *moves[] = {text, NULL};
        checked(parlour_record_add_variation(record, index, moves, last_error));
        break;
    }
    case 14: checked(parlour_record_set_main_line_json(record, text, last_error)); break;
    default: FILLS(char, parlour_game_rules(text, OUT(char), last_error));
    }
}

void make_calls(const uint8_t *bytes, size_t size) {
    script = bytes;
    script_end = bytes + size;
    last_error = parlour_error_new();
    if (!slovak) REQUIRE(parlour_language_new("sk", &slovak, NULL) == PARLOUR_OK);
    latest[0] = '\0';
    for (int slot = 0; slot < SLOTS; slot++) {
        matches[slot] = NULL;
        checked(parlour_match_new(a_game(), 1, &matches[slot], NULL));
    }
    for (int calls = 0; calls < MAX_CALLS && script < script_end; calls++) {
        uint8_t choice = byte(), kind = choice / 4 % 16;
        parlour_match **slot = &matches[choice % 4 % SLOTS];
        if (kind < 5) ask_about(*slot);
        else if (kind < 6) look_at(*slot);
        else if (kind < 11) change(*slot);
        else if (kind < 13) replace(slot);
        else if (kind < 15) use_records();
        else analyse(*slot);
    }
    for (int slot = 0; slot < SLOTS; slot++) parlour_match_free(matches[slot]);
    parlour_reader_free(reader);
    parlour_record_free(record);
    parlour_error_free(last_error);
    reader = NULL;
    record = NULL;
}
