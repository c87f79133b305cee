/* Our log, and RAWVF, AVF, RMV and EVF. */
#include "fuzz/target.h"
#include "mines/game.h"

void fuzz_one(const char *bytes, size_t length)
{
    fuzz_replay(&mines_game, bytes, length);
}
