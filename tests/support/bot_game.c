#include "support/bot_game.h"

#include <stdlib.h>

#include "store/config.h"
#include "store/config_reader.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

struct seat bot_game_start(const char *mode, uint64_t seed)
{
    struct config config;
    config_defaults(&config, &tetris_spec);
    struct header header = preset_header(config_preset(&config, mode), &tetris_spec);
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

struct seat bot_game_dig(uint64_t seed)
{
    struct seat seat = bot_game_start("dig", seed);
    struct error error;
    if (!seat_amend(&seat, "target", "100", &error) || !seat_amend(&seat, "garbage", "9", &error)) {
        abort();
    }
    return seat;
}

enum round_result bot_game_match(int first, int second, uint64_t seed)
{
    struct seat seats[] = {bot_game_start("versus", seed), bot_game_start("versus", seed)};
    struct bot_player *bots[] = {bot_player_create(first), bot_player_create(second)};
    seat_play(&seats[0], TETRIS_START, 0, 0);
    seat_play(&seats[1], TETRIS_START, 0, 0);
    enum round_result result = ROUND_OPEN;
    for (millis now = 0; result == ROUND_OPEN;) {
        millis next = NEVER;
        for (int side = 0; side < 2; side++) {
            seat_advance(&seats[side], now);
            match_deliver(&seats[side], &seats[1 - side]);
            next = earliest(next, bot_player_drive(bots[side], &seats[side]));
        }
        result = round_result_of(seat_summary(&seats[0]), seat_summary(&seats[1]));
        now = next;
    }
    for (int side = 0; side < 2; side++) {
        bot_player_destroy(bots[side]);
        seat_free(&seats[side]);
    }
    return result;
}
