#include "support/tetris_play.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "store/config.h"
#include "store/config_reader.h"
#include "support/tetris_picture.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

struct header shipped_header(const char *name)
{
    struct config config;
    config_defaults(&config, &tetris_spec);
    const struct preset *preset = config_preset(&config, name);
    ck_assert_ptr_nonnull(preset);
    const struct header header = preset_header(preset, &tetris_spec);
    config_release(&config);
    return header;
}

struct mode shipped_mode(const char *name)
{
    struct header header = shipped_header(name);
    struct mode mode;
    struct error error;
    ck_assert_msg(mode_read(&mode, &header, &error), "%s", error.message);
    header_free(&header);
    return mode;
}

struct tetris play_start(struct mode mode, const char *rows, const char *pieces)
{
    struct position position = {.well = picture_read(rows)};
    for (; *pieces != '\0'; pieces++) {
        piece_list_add(&position.queue, picture_block(*pieces));
    }
    struct tetris game = tetris_new(mode, 0, &position);
    play(&game, TETRIS_START);
    return game;
}

unsigned play(struct tetris *game, enum tetris_move move)
{
    unsigned effects = 0;
    ck_assert_msg(tetris_apply(game, move, &effects), "refused: %s", tetris_rules.moves[move].name);
    return effects;
}

static enum tetris_move move_of(const char *key)
{
    static const char *const keys[] = {
        [TETRIS_START] = "START",
        [TETRIS_LEFT] = "L",
        [TETRIS_RIGHT] = "R",
        [TETRIS_CLOCKWISE] = "CW",
        [TETRIS_COUNTERCLOCKWISE] = "CCW",
        [TETRIS_SOFT_DROP] = "D",
        [TETRIS_HARD_DROP] = "HD",
        [TETRIS_HALF_TURN] = "180",
        [TETRIS_HOLD] = "HOLD",
        [TETRIS_FLOOR] = "SD",
    };
    size_t move = 0;
    while (move < COUNT_OF(keys) && strcmp(keys[move], key) != 0) {
        move++;
    }
    ck_assert_msg(move < COUNT_OF(keys), "\"%s\" is no key", key);
    return (enum tetris_move)move;
}

void play_keys(struct tetris *game, const char *keys)
{
    char *copy = string_copy(keys);
    char *rest = copy;
    for (const char *key = word_next(&rest); *key != '\0'; key = word_next(&rest)) {
        play(game, move_of(key));
    }
    free(copy);
}

void refuse(struct tetris *game, enum tetris_move move)
{
    const uint32_t digest = tetris_rules.digest(game);
    const millis deadline = tetris_deadline(game);
    unsigned effects = 0;
    ck_assert(!tetris_apply(game, move, &effects));
    ck_assert_uint_eq(tetris_rules.digest(game), digest);
    ck_assert_int_eq(tetris_deadline(game), deadline);
    ck_assert_uint_eq(effects, 0);
}

unsigned wait_until(struct tetris *game, millis time)
{
    unsigned effects = 0;
    tetris_advance(game, time, &effects);
    return effects;
}

int lowest_row(const struct tetris *game)
{
    return piece_bounds(game->piece).y;
}
