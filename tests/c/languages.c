/* Words and chess letters in the player's language. It compiles as C99 and as C++. */

#include <parlour.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))
#define OK(call) REQUIRE((call) == PARLOUR_OK)
#define INTO(buffer) buffer, sizeof buffer, NULL

static char text[1 << 17], params[1 << 10];
static parlour_language *slovak;
static parlour_error *error;

static void chess_takes_and_gives_local_letters(void) {
    parlour_match *match = NULL;
    OK(parlour_match_new("chess", 1, &match, NULL));
    REQUIRE(parlour_match_is_legal_in(match, "Jf3", slovak) && !parlour_match_is_legal(match, "Jf3"));
    OK(parlour_match_san_in(match, "g1f3", slovak, INTO(text), NULL));
    REQUIRE(strcmp(text, "Jf3") == 0);
    OK(parlour_match_play_in(match, "Jf3", slovak, NULL));
    REQUIRE(parlour_match_play_as_in(match, 0, "Jf6", slovak, NULL) == PARLOUR_ILLEGAL_MOVE);
    OK(parlour_match_play_as_in(match, 1, "Jf6", slovak, NULL));
    OK(parlour_match_entries_in(match, 0, slovak, INTO(text), NULL));
    REQUIRE(strstr(text, "\"text\":\"g8f6\",\"notation\":\"Jf6\""));

    OK(parlour_match_view_in(match, 0, slovak, INTO(text), NULL));
    REQUIRE(strstr(text, "\"status\":\"Na ťahu je Biely\""));
    OK(parlour_match_svg_in(match, 0, 0, slovak, INTO(text), NULL));
    REQUIRE(strstr(text, "Na ťahu je Biely"));
    OK(parlour_match_text_in(match, 0, 0, false, slovak, INTO(text), NULL));
    REQUIRE(strstr(text, "Na ťahu je Biely"));

    REQUIRE(parlour_match_play_in(match, "e4", NULL, NULL) == PARLOUR_NULL_ARGUMENT);
    REQUIRE(!parlour_match_is_legal_in(match, "e4", NULL) && parlour_match_plies(match) == 2);
    parlour_match_free(match);
}

static void a_refusal_is_a_key_with_parameters(void) {
    parlour_match *match = NULL;
    OK(parlour_match_new("chess", 1, &match, NULL));
    REQUIRE(parlour_match_play_as(match, 1, "e5", error) == PARLOUR_ILLEGAL_MOVE);
    REQUIRE(strcmp(parlour_error_key(error), "turn-of-seat") == 0);
    OK(parlour_error_params(error, INTO(params)));
    REQUIRE(strcmp(params, "{\"seat\":0}") == 0);
    OK(parlour_language_say(slovak, parlour_error_key(error), params, INTO(text), NULL));
    REQUIRE(strcmp(text, parlour_error_message(error)) != 0);
    OK(parlour_error_message_in(error, slovak, INTO(params)));
    REQUIRE(strcmp(text, params) == 0);
    REQUIRE(parlour_match_play_as_in(match, 1, "e5", slovak, error) == PARLOUR_ILLEGAL_MOVE);
    REQUIRE(strcmp(text, parlour_error_message(error)) == 0);

    REQUIRE(parlour_language_say(slovak, "picture-to-move", "{}", INTO(text), error) == PARLOUR_BAD_ARGUMENT);
    OK(parlour_error_params(error, INTO(params)));
    REQUIRE(strcmp(params, "{}") == 0 && *parlour_error_key(error) == '\0');
    parlour_match_free(match);
}

static void a_front_end_brings_its_own_catalogue(void) {
    parlour_language *german = NULL;
    parlour_match *match = NULL;
    size_t stop = 0;
    REQUIRE(parlour_language_new("de", &german, NULL) == PARLOUR_BAD_ARGUMENT);
    REQUIRE(parlour_language_from_fluent("de", "action-stop = {", &german, NULL) == PARLOUR_BAD_ARGUMENT);
    OK(parlour_language_from_fluent("de", "action-stop = halt", &german, NULL));
    OK(parlour_language_messages(german, INTO(text)));
    REQUIRE(strstr(text, "\"action-stop\":\"halt\"") && strstr(text, "\"game-over\":"));

    OK(parlour_match_new("pig", 1, &match, NULL));
    OK(parlour_match_play(match, "6", NULL));
    OK(parlour_match_actions_of(match, "stop", &stop, 1, NULL, NULL));
    OK(parlour_match_action_label_in(match, stop, german, INTO(text), NULL));
    REQUIRE(strcmp(text, "halt") == 0);
    OK(parlour_match_action_in(match, stop, german, INTO(text), NULL));
    REQUIRE(strstr(text, "\"label\":\"halt\""));
    parlour_match_free(match);
    parlour_language_free(german);
}

int main(void) {
    error = parlour_error_new();
    OK(parlour_language_new("sk_SK.UTF-8", &slovak, NULL));
    chess_takes_and_gives_local_letters();
    a_refusal_is_a_key_with_parameters();
    a_front_end_brings_its_own_catalogue();
    parlour_language_free(slovak);
    parlour_error_free(error);
    puts("languages hold");
    return 0;
}
