#include "support/bot_game.h"

#include <stdlib.h>

#include "store/config.h"
#include "tetris/rules/rules.h"
#include "tetris/vocabulary.h"

struct seat bot_game_start(const char *mode, uint64_t seed)
{
    struct config config;
    config_defaults(&config, &tetris_vocabulary);
    struct header header = preset_header(config_preset(&config, mode), &tetris_vocabulary);
    header_set_seed(&header, seed);
    struct seat seat;
    struct error error;
    if (!seat_start(&seat, &tetris_rules, &header, &error)) {
        abort();
    }
    header_free(&header);
    config_release(&config);
    return seat;
}
