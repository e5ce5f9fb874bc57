/* Effects as plain structs. It compiles as C99 and as C++. */

#include <parlour.h>
#include <stdio.h>
#include <string.h>

static int failed;

#define CHECK(condition) check((condition), #condition, __LINE__)

static void check(bool holds, const char *condition, int line) {
    failed += !holds;
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, condition);
    }
}

/* A match after `moves`, which have spaces between them. */
static parlour_match *played(const char *spec, const char *moves) {
    parlour_match *match = NULL;
    char copy[64];
    CHECK(parlour_match_new(spec, 1, &match, NULL) == PARLOUR_OK);
    for (char *move = strtok(strcpy(copy, moves), " "); move; move = strtok(NULL, " ")) {
        CHECK(parlour_match_play(match, move, NULL) == PARLOUR_OK);
    }
    return match;
}

static void a_piece_has_an_identity_and_a_route(void) {
    parlour_match *match = played("ludo", "6 B-1 4 1-5");
    parlour_effects *entry = NULL, *advance = NULL;
    CHECK(parlour_effects_of_ply(match, 1, 0, &entry, NULL) == PARLOUR_OK);
    CHECK(parlour_effects_of_ply(match, -1, PARLOUR_SPECTATOR, &advance, NULL) == PARLOUR_OK);
    parlour_match_free(match);

    const parlour_effect *moved = parlour_effects_get(advance, 0);
    CHECK(moved->kind == PARLOUR_EFFECT_MOVED && moved->id == parlour_effects_get(entry, 0)->id);
    CHECK(moved->route_length == 5 && moved->route[0] == moved->origin && moved->route[4] == moved->target);
    CHECK(!strcmp(moved->piece_name, "red_peg") && !strcmp(moved->target_name, "5"));
    CHECK(moved->id > 0 && moved->over == -1 && moved->counter_name == NULL);
    CHECK(parlour_effects_get(advance, parlour_effects_count(advance)) == NULL);
    parlour_effects_free(entry);
    parlour_effects_free(advance);
}

static void throws_scores_actions_and_events_have_effects(void) {
    parlour_match *match = played("pig(players=3)", "6");
    parlour_effects *effects = NULL;
    size_t stop = 0;
    char json[1024];
    CHECK(parlour_effects_of_ply(match, 0, 0, &effects, NULL) == PARLOUR_OK);
    const parlour_effect *thrown = parlour_effects_get(effects, 0);
    CHECK(thrown->kind == PARLOUR_EFFECT_THROWN && thrown->die == 0 && thrown->value == 6);
    CHECK(thrown->id == 0 && thrown->piece == -1 && thrown->piece_name == NULL && thrown->route == NULL);
    parlour_effects_free(effects);

    CHECK(parlour_match_actions_of(match, "stop", &stop, 1, NULL, NULL) == PARLOUR_OK);
    CHECK(parlour_match_act(match, stop, NULL, NULL) == PARLOUR_OK);
    CHECK(parlour_effects_of_action(match, 0, &effects, NULL) == PARLOUR_OK);
    int32_t score = 0;
    for (size_t i = 0; i < parlour_effects_count(effects); i++) {
        const parlour_effect *effect = parlour_effects_get(effects, i);
        if (effect->kind == PARLOUR_EFFECT_COUNTED && !strcmp(effect->counter_name, "bank")) {
            score = effect->value - effect->previous;
        }
    }
    CHECK(score == 6);
    parlour_effects_free(effects);
    CHECK(parlour_match_action_effects(match, 0, json, sizeof json, NULL, NULL) == PARLOUR_OK);
    CHECK(strstr(json, "\"counter\":\"bank\"") != NULL);

    CHECK(parlour_effects_of_event(match, -1, 0, &effects, NULL) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_withdraw(match, 2, NULL) == PARLOUR_OK);
    CHECK(parlour_effects_of_event(match, -1, 0, &effects, NULL) == PARLOUR_OK);
    CHECK(parlour_effects_get(effects, 0)->kind == PARLOUR_EFFECT_LEFT && parlour_effects_get(effects, 0)->seat == 2);
    parlour_effects_free(effects);
    CHECK(parlour_match_event_effects(match, 0, 0, json, sizeof json, NULL, NULL) == PARLOUR_OK);
    CHECK(strstr(json, "\"kind\":\"left\"") != NULL);

    CHECK(parlour_effects_of_ply(match, 0, 3, &effects, NULL) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_effects_of_ply(match, 0, 0, NULL, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_effects_of_action(NULL, 0, &effects, NULL) == PARLOUR_NULL_ARGUMENT);
    CHECK(parlour_effects_count(NULL) == 0 && parlour_effects_get(NULL, 0) == NULL);
    parlour_effects_free(NULL);
    parlour_match_free(match);
}

int main(void) {
    a_piece_has_an_identity_and_a_route();
    throws_scores_actions_and_events_have_effects();
    printf("effects: %d failed\n", failed);
    return failed != 0;
}
