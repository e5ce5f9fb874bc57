/* What a program sees of an installed library. It compiles as C and as C++. */

#include <parlour.h>
#include <stdio.h>

int main(void) {
    parlour_match *match = NULL;
    uint64_t count = 0;
    if (parlour_match_new("gomoku(size=5)", 1, &match, NULL) != PARLOUR_OK
        || parlour_match_perft(match, 3, 2, 0, true, &count, NULL) != PARLOUR_OK) {
        return 1;
    }
    printf("%s %d %d\n", parlour_version(), (int)parlour_game_count(), (int)count);
    parlour_match_free(match);
    return 0;
}
