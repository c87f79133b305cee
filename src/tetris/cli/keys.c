#include "tetris/cli/keys.h"

#include <ctype.h>

#include "base/json.h"
#include "base/language.h"
#include "base/number.h"
#include "store/config_reader.h"
#include "tetris/cli/key_script.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/spec.h"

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
