#include "tetris/cli/keys.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/config_reader.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/rules/state.h"
#include "tetris/spec.h"

enum {
    KEY_SCRIPT_KEY_LIMIT = 10000
};

struct key_script {
    struct tetris game;
    int supply; /* the pieces that the position gave, its held one too */
};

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

static struct key_script key_script_start(struct mode mode, const struct position *position)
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

/* `keys` is untrusted text such as "CW SD, hd". A key that is blocked does nothing. */
static bool key_script_play(struct key_script *script, const char *keys, struct error *error)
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

/* Where it stands, with only the pieces that are left of the supply. */
static struct position key_script_position(const struct key_script *script)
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

static const struct choice spins[SPIN_COUNT] = {
    [SPIN_NONE] = {"none", N_("no spin")},
    [SPIN_MINI] = {"mini", N_("mini spin")},
    [SPIN_FULL] = {"full", N_("full spin")},
};

struct findings {
    struct position position;
    struct clear clear; /* of the last lock */
    int64_t score;
    int attack;
    struct buffer fumen; /* empty if the position is too tall for one */
};

static bool is_falling_at(const struct position *position, struct point cell)
{
    if (position->piece.kind == BLOCK_NONE) {
        return false;
    }
    const struct piece_cells cells = piece_cells(position->piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (point_equal(cells.at[i], cell)) {
            return true;
        }
    }
    return false;
}

static void write_piece(struct json *json, const struct position *position)
{
    if (position->piece.kind == BLOCK_NONE) {
        json_null(json, "piece");
        return;
    }
    json_open_array(json, "piece");
    for (int index = 0; index < WELL_ROWS * WELL_WIDTH; index++) {
        const struct point cell = {index % WELL_WIDTH, index / WELL_WIDTH};
        if (is_falling_at(position, cell)) {
            json_open_array(json, NULL);
            json_integer(json, NULL, cell.x);
            json_integer(json, NULL, cell.y);
            json_close_array(json);
        }
    }
    json_close_array(json);
}

static void print_json(const struct findings *findings, FILE *out)
{
    struct buffer field = {0};
    position_write_field(&findings->position.well, &field);
    struct json json = {0};
    json_open_object(&json, NULL);
    json_string(&json, "field", buffer_text(&field));
    write_piece(&json, &findings->position);
    json_integer(&json, "cleared", findings->clear.rows);
    json_string(&json, "spin", spins[findings->clear.spin].name);
    json_integer(&json, "score", findings->score);
    json_integer(&json, "attack", findings->attack);
    if (findings->fumen.length > 0) {
        json_string(&json, "fumen", buffer_text(&findings->fumen));
    } else {
        json_null(&json, "fumen");
    }
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
    buffer_free(&field);
}

static void print_well(const struct position *position, FILE *out)
{
    int height = max_int(well_height(&position->well), 1);
    if (position->piece.kind != BLOCK_NONE) {
        const struct rect bounds = piece_bounds(position->piece);
        height = max_int(height, bounds.y + bounds.height);
    }
    for (int y = height - 1; y >= 0; y--) {
        fprintf(out, "%2d |", y);
        for (int x = 0; x < WELL_WIDTH; x++) {
            const struct point cell = {x, y};
            fprintf(out, " %c",
                    is_falling_at(position, cell)
                        ? tolower(block_letter(position->piece.kind))
                        : block_letter(well_block(&position->well, cell)));
        }
        fputs(" |\n", out);
    }
    fputs("     0 1 2 3 4 5 6 7 8 9\n", out);
}

static void print_picture(const struct findings *findings, FILE *out)
{
    print_well(&findings->position, out);
    fprintf(out, _("Last lock: %d cleared, %s\n"), findings->clear.rows,
            _(spins[findings->clear.spin].label));
    fprintf(out, _("Score %s, attack %d\n"), number_plain(findings->score).text, findings->attack);
    if (findings->fumen.length > 0) {
        fprintf(out, "%s\n", buffer_text(&findings->fumen));
    }
}

static struct findings findings_of(const struct key_script *script)
{
    const struct tetris *game = &script->game;
    struct findings findings = {
        .position = key_script_position(script),
        .clear = game->tally.pieces > 0 ? game->last_lock.clear : (struct clear){0},
        .score = game->tally.score,
        .attack = game->tally.attack,
    };
    struct error too_tall;
    fumen_position_write(&findings.position, &findings.fumen, &too_tall);
    return findings;
}

/* Not the user's own marathon: two people who compare results must get the same. */
static bool read_builtin_mode(struct mode *mode, const struct spec *spec, struct error *error)
{
    struct config builtin;
    config_defaults(&builtin, spec);
    struct header header = {0};
    tetris_write_mode(&builtin, KEYS_MODE, &header);
    const bool read = mode_read(mode, &header, error);
    header_free(&header);
    config_release(&builtin);
    return read;
}

enum exit_status tetris_keys_run(const struct invocation *invocation, struct error *error)
{
    struct mode mode;
    struct position position;
    if (!read_builtin_mode(&mode, invocation->game->spec, error) ||
        !position_read(&position, invocation->setup, error)) {
        return STATUS_FAILURE;
    }
    struct key_script script = key_script_start(mode, &position);
    if (!key_script_play(&script, arguments_get(invocation->arguments, "keys"), error)) {
        return STATUS_USAGE;
    }
    struct findings findings = findings_of(&script);
    if (arguments_get(invocation->arguments, "json") != NULL) {
        print_json(&findings, invocation->out);
    } else {
        print_picture(&findings, invocation->out);
    }
    buffer_free(&findings.fumen);
    return STATUS_OK;
}
