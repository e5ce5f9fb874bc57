/* Seeded sequences of calls, good and bad, over the whole interface. */

#include "calls.h"

int main(void) {
    enum { SEQUENCES = 100, LENGTH = 600 };
    uint8_t bytes[LENGTH];
    uint64_t state = 1;
    for (int sequence = 0; sequence < SEQUENCES; sequence++) {
        for (int i = 0; i < LENGTH; i++) {
            state = state * 6364136223846793005u + 1442695040888963407u;
            bytes[i] = (uint8_t)(state >> 56);
        }
        make_calls(bytes, LENGTH);
    }
    parlour_language_free(slovak);
    printf("%d sequences of calls kept the contract\n", SEQUENCES);
    return 0;
}
