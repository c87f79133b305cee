#include "tetris/cli/key_script.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"

#define SEPARATORS ", \t\r\n"

enum {
    SHOWN_KEY_LENGTH = 40
};

static const struct {
    const char *name;
    enum tetris_move move;
} key_names[] = {
    {"L", TETRIS_LEFT},        {"R", TETRIS_RIGHT},
    {"CW", TETRIS_CLOCKWISE},  {"CCW", TETRIS_COUNTERCLOCKWISE},
    {"180", TETRIS_HALF_TURN}, {"SD", TETRIS_FLOOR},
    {"HD", TETRIS_HARD_DROP},  {"HOLD", TETRIS_HOLD},
};

struct key_script key_script_start(struct mode mode, const struct position *position)
{
    mode.floating = true;
    struct key_script script = {
        .game = tetris_new(mode, 0, position),
        .supply = position->queue.count + (position->piece.kind != BLOCK_NONE) +
                  (position->hold != BLOCK_NONE),
    };
    unsigned effects = 0;
    tetris_apply(&script.game, TETRIS_START, &effects);
    return script;
}

/* The falling piece and those to come. At 0 the game's falling piece is only a stand-in. */
static int pieces_left(const struct key_script *script)
{
    const struct tetris *game = &script->game;
    return script->supply - game->tally.pieces - (game->hold != BLOCK_NONE);
}

static void press(struct key_script *script, enum tetris_move move)
{
    struct tetris *game = &script->game;
    unsigned effects = 0;
    if (pieces_left(script) > 0) {
        tetris_apply(game, move, &effects);
    } else if (move == TETRIS_HOLD && game->hold != BLOCK_NONE &&
               tetris_apply(game, move, &effects)) {
        /* The last piece came out of the hold, and the stand-in must not take its place. */
        game->hold = BLOCK_NONE;
    }
}

static bool find_key(const char *name, size_t length, enum tetris_move *move, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(key_names); i++) {
        if (strlen(key_names[i].name) == length &&
            strncasecmp(key_names[i].name, name, length) == 0) {
            *move = key_names[i].move;
            return true;
        }
    }
    return error_set(error, _("unknown key \"%.*s\"; use L, R, CW, CCW, 180, SD, HD or HOLD"),
                     length < SHOWN_KEY_LENGTH ? (int)length : SHOWN_KEY_LENGTH, name);
}

bool key_script_play(struct key_script *script, const char *keys, struct error *error)
{
    keys += strspn(keys, SEPARATORS);
    for (int count = 0; *keys != '\0'; count++) {
        if (count == KEY_SCRIPT_KEY_LIMIT) {
            return error_set(error, _("there are more than %d keys"), KEY_SCRIPT_KEY_LIMIT);
        }
        const size_t length = strcspn(keys, SEPARATORS);
        enum tetris_move move = TETRIS_START;
        if (!find_key(keys, length, &move, error)) {
            return false;
        }
        press(script, move);
        keys += length + strspn(keys + length, SEPARATORS);
    }
    return true;
}

struct position key_script_position(const struct key_script *script)
{
    struct position position = tetris_position(&script->game);
    const int left = pieces_left(script);
    if (left == 0) {
        position.piece.kind = BLOCK_NONE;
    }
    const int queued = left - (position.piece.kind != BLOCK_NONE);
    position.queue.count = min_int(position.queue.count, queued);
    return position;
}
