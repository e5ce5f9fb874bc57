/* A front end for any game, through the header alone. You are seat 0, and bots take the rest.
 * Type a move, or #N for one of the numbered actions, as a click would enter it.
 *
 * Usage: front_end SPEC [SEED] */

#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>

enum { YOU = 0, LEVEL = 3, TEXT_SIZE = 1 << 15, MAX_ACTIONS = 8192 };

static char text[TEXT_SIZE];

static void show_board(const parlour_match *match) {
    if (parlour_match_text(match, YOU, YOU, false, text, sizeof text, NULL, NULL) == PARLOUR_OK) {
        printf("\n%s\n", text);
    }
}

static void show_actions(const parlour_match *match) {
    static size_t actions[MAX_ACTIONS];
    size_t count = 0;
    if (parlour_match_legal_actions(match, actions, MAX_ACTIONS, &count) != PARLOUR_OK) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        parlour_match_action_label(match, actions[i], text, sizeof text, NULL, NULL);
        printf("#%zu %s%s", actions[i], text, i + 1 < count ? ", " : "\n");
    }
}

/* Takes one line from the player. False at the end of the input. */
static bool ask(parlour_match *match, parlour_error *error) {
    char line[256];
    show_board(match);
    show_actions(match);
    fputs("> ", stdout);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) {
        return false;
    }
    parlour_status status = line[0] == '#'
        ? parlour_match_act(match, strtoul(line + 1, NULL, 10), NULL, error)
        : parlour_match_play_as(match, YOU, line, error);
    if (status != PARLOUR_OK) {
        printf("%s (%s)\n", parlour_error_message(error), parlour_error_code(error));
    }
    return true;
}

static parlour_status let_the_bot_move(parlour_match *match, parlour_error *error) {
    size_t index = 0;
    parlour_search *search = parlour_search_new();
    parlour_search_set_level(search, LEVEL);
    parlour_search_set_seed(search, parlour_match_plies(match));
    parlour_status status = parlour_match_best_move_by(match, search, &index, error);
    parlour_search_free(search);
    return status == PARLOUR_OK ? parlour_match_play_index(match, index, error) : status;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 3) {
        fputs("usage: front_end SPEC [SEED]\n", stderr);
        return 2;
    }
    parlour_error *error = parlour_error_new();
    parlour_match *match = NULL;
    parlour_status status = argc == 3 ? parlour_match_new(argv[1], strtoull(argv[2], NULL, 10), &match, error)
                                      : parlour_match_new_unseeded(argv[1], NULL, &match, error);

    while (status == PARLOUR_OK && parlour_match_turn(match) != PARLOUR_OVER) {
        if (parlour_match_turn(match) == PARLOUR_CHANCE) {
            status = parlour_match_play_chance(match, error);
        } else if (parlour_match_turn(match) != YOU) {
            status = let_the_bot_move(match, error);
        } else if (!ask(match, error)) {
            status = parlour_match_resign(match, YOU, error);
        }
    }

    if (status == PARLOUR_OK) {
        show_board(match);
    } else {
        fprintf(stderr, "%s\n", parlour_error_message(error));
    }
    parlour_match_free(match);
    parlour_error_free(error);
    return status == PARLOUR_OK ? 0 : 1;
}
