/* The memory that the library lends to a host. */

#include <parlour.h>
#include <stdio.h>

int main(void) {
    size_t *needed = (size_t *)parlour_memory_new(sizeof *needed);
    bool holds = needed != NULL && *needed == 0
                 && parlour_game_rules(parlour_game_id(0), NULL, 0, needed, NULL) == PARLOUR_BUFFER_TOO_SMALL
                 && *needed > 0 && parlour_memory_new(0) == NULL && parlour_memory_new(SIZE_MAX) == NULL;
    parlour_memory_free(needed, sizeof *needed);
    parlour_memory_free(NULL, 8);
    puts(holds ? "the lent memory works" : "the lent memory is wrong");
    return !holds;
}
