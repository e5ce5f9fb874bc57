/* The calls for engine authors. */

#include <parlour.h>
#include <stdio.h>
#include <string.h>

static int failed;
#define CHECK(condition) ((condition) ? (void)0 : (void)(failed++, fprintf(stderr, "line %d: %s\n", __LINE__, #condition)))

static parlour_match *chess_at(const char *position) {
    parlour_match *match = NULL;
    CHECK(parlour_match_from_position("chess", position, 1, &match, NULL) == PARLOUR_OK);
    return match;
}

static void statistics_and_flags(void) {
    static const uint64_t PUBLISHED[PARLOUR_STAT_COUNT] = {97862, 17102, 45, 3162, 0, 993, 0, 0, 1};
    parlour_match *match = chess_at("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    uint64_t stats[48 * PARLOUR_STAT_COUNT];
    uint32_t flags = 0;
    size_t needed = 0, castling = 0;
    CHECK(parlour_match_perft_stats(match, 3, 2, stats, PARLOUR_STAT_COUNT, &needed, NULL) == PARLOUR_OK);
    CHECK(needed == PARLOUR_STAT_COUNT && memcmp(stats, PUBLISHED, sizeof PUBLISHED) == 0);
    CHECK(parlour_match_perft_stats(match, 40, 1, stats, 1, &needed, NULL) == PARLOUR_BUFFER_TOO_SMALL);
    CHECK(parlour_match_divide_stats(match, 40, 1, NULL, 0, &needed, NULL) == PARLOUR_BUFFER_TOO_SMALL);
    CHECK(needed == 48 * PARLOUR_STAT_COUNT);
    CHECK(parlour_match_divide_stats(match, 1, 1, stats, needed, NULL, NULL) == PARLOUR_OK);
    CHECK(parlour_match_move_index(match, "O-O", &castling, NULL) == PARLOUR_OK);
    CHECK(stats[castling * PARLOUR_STAT_COUNT + PARLOUR_STAT_CASTLES] == 1);
    CHECK(parlour_match_move_flags(match, "O-O", &flags, NULL) == PARLOUR_OK && flags == PARLOUR_MOVE_CASTLING);
    CHECK(parlour_match_move_flags(match, "Qxf6", &flags, NULL) == PARLOUR_OK && flags == PARLOUR_MOVE_CAPTURE);
    CHECK(parlour_match_move_flags(match, "e1e3", &flags, NULL) == PARLOUR_ILLEGAL_MOVE);
    parlour_match_free(match);
}

static void hashes(void) {
    parlour_match *match = chess_at("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3");
    uint64_t hash = 0;
    CHECK(parlour_match_position_hash(match, &hash) == PARLOUR_OK && hash == UINT64_C(0xdfd65d9a2d9d154a));
    CHECK(parlour_match_position_hash_as(match, "polyglot", &hash, NULL) == PARLOUR_OK);
    CHECK(hash == UINT64_C(0x463b96181691fc9c));
    CHECK(parlour_match_position_hash_as(match, "md5", &hash, NULL) == PARLOUR_UNSUPPORTED);
    CHECK(parlour_match_position_hash(NULL, &hash) == PARLOUR_NULL_ARGUMENT);
    parlour_match_free(match);
}

static void past_a_draw(void) {
    parlour_match *dead = chess_at("7k/8/8/8/8/8/8/K7 w - - 0 1"), *child = NULL;
    char move[8];
    CHECK(parlour_match_move_count(dead) == 0 && parlour_match_perft_move_count(dead) == 3);
    CHECK(parlour_match_perft_move_text(dead, 3, move, sizeof move, NULL) == PARLOUR_BAD_ARGUMENT);
    CHECK(parlour_match_perft_move_text(dead, 2, move, sizeof move, NULL) == PARLOUR_OK);
    CHECK(parlour_match_perft_child(dead, move, &child, NULL) == PARLOUR_OK);
    CHECK(parlour_match_perft_move_count(child) == 3 && parlour_match_plies(child) == 0);
    parlour_match_free(child);
    parlour_match_free(dead);
}

int main(void) {
    statistics_and_flags();
    hashes();
    past_a_draw();
    printf("%d checks of the calls for engine authors failed\n", failed);
    return failed != 0;
}
