/* Our log, with the rule parameters and the start position in its header. */
#include "fuzz/target.h"
#include "tetris/game.h"

void fuzz_one(const char *bytes, size_t length)
{
    fuzz_replay(&tetris_game, bytes, length);
}
