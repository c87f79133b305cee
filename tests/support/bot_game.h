/* Games for the bot to play in tests and benchmarks. */
#ifndef SUPPORT_BOT_GAME_H
#define SUPPORT_BOT_GAME_H

#include <stdint.h>

#include "core/seat.h"
#include "tetris/bot/player.h"
#include "tetris/rules/match_rules.h"

/* A game of a built-in mode that is ready to start. */
struct seat bot_game_start(const char *mode, uint64_t seed);
/* Dig with a hundred rows of garbage, nine at a time. */
struct seat bot_game_dig(uint64_t seed);

/* One round of versus between two strengths, as the first sees it. */
enum round_result bot_game_match(int first, int second, uint64_t seed);

#endif
