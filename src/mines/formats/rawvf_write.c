#include "mines/formats/rawvf.h"

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "mines/formats/rawvf_event.h"
#include "mines/rules/rules.h"
#include "mines/rules/stats.h"

struct writer {
    struct buffer *out;
    struct minefield *field; /* as it is before the current move */
    bool marks;
    millis time;
};

static void write_event(struct writer *writer, enum mouse_action action, struct point at)
{
    const int size = MOUSE_LOG_CELL_PIXELS;
    const struct point centre = {at.x * size + size / 2, at.y * size + size / 2};
    rawvf_event_write((struct rawvf_event){writer->time, action, centre}, writer->out);
}

static void write_click(struct writer *writer, enum mouse_action down, enum mouse_action up,
                        struct point at)
{
    write_event(writer, down, at);
    write_event(writer, up, at);
}

static enum tile mark_of(struct move move)
{
    if (move.kind == MINES_FLAG) {
        return TILE_FLAG;
    }
    return move.kind == MINES_QUESTION ? TILE_QUESTION : TILE_COVERED;
}

/* Right clicks go round from covered to flag, to question mark if those are on, to covered. */
static void write_mark(struct writer *writer, struct point at, enum tile mark)
{
    enum tile tile = sight_tile(&writer->field->sight, at);
    if (tile_is_number(tile) || tile == mark) {
        /* A wasted click. On a covered cell, that takes a press outside the field. */
        const struct point outside = {writer->field->sight.size.width, at.y};
        write_event(writer, MOUSE_RIGHT_DOWN, tile == mark ? outside : at);
        write_event(writer, MOUSE_RIGHT_UP, at);
        return;
    }
    while (tile != mark) {
        if (tile == TILE_FLAG && writer->marks != (mark == TILE_QUESTION)) {
            write_event(writer, MOUSE_TOGGLE_MARKS, at);
            writer->marks = !writer->marks;
        }
        write_click(writer, MOUSE_RIGHT_DOWN, MOUSE_RIGHT_UP, at);
        if (tile == TILE_COVERED) {
            tile = TILE_FLAG;
        } else {
            tile = tile == TILE_FLAG && writer->marks ? TILE_QUESTION : TILE_COVERED;
        }
    }
}

static void write_move(struct writer *writer, struct move move)
{
    const struct point at = {move.x, move.y};
    writer->time = move.time;
    if (move.kind == MINES_OPEN) {
        write_click(writer, MOUSE_LEFT_DOWN, MOUSE_LEFT_UP, at);
    } else if (move.kind == MINES_CHORD) {
        write_click(writer, MOUSE_MIDDLE_DOWN, MOUSE_MIDDLE_UP, at);
    } else {
        write_mark(writer, at, mark_of(move));
    }
}

static bool write_events(struct writer *writer, const struct seat *replay,
                         const struct mines_setup *setup, struct error *error)
{
    buffer_add(writer->out, "Events:\n");
    if (setup->has_start) {
        write_click(writer, MOUSE_LEFT_DOWN, MOUSE_LEFT_UP, setup->start);
    }
    unsigned effects = 0;
    for (size_t i = 0; i < replay->log.count; i++) {
        const struct move move = replay->log.moves[i];
        if (move.kind >= 0) {
            write_move(writer, move);
        }
        if (!rules_replay(&mines_rules, writer->field, move, &effects, error)) {
            return false;
        }
    }
    /* The clock of an unfinished game has run on since its last move. */
    if (seat_summary(replay).time > writer->time) {
        writer->time = seat_summary(replay).time;
        write_event(writer, MOUSE_MOVE, (struct point){0, 0});
    }
    return true;
}

static bool has_question_marks(const struct log *log)
{
    for (size_t i = 0; i < log->count; i++) {
        if (log->moves[i].kind == MINES_QUESTION) {
            return true;
        }
    }
    return false;
}

static void write_header(const struct writer *writer, const struct seat *replay,
                         const struct mines_setup *setup, const char *timestamp)
{
    struct buffer *out = writer->out;
    const struct minefield *end = replay->state;
    const char *name = header_get(&replay->log.header, HEADER_PLAYER);
    char player[MOUSE_LOG_NAME_SIZE];
    utf8_clean(player, sizeof player, name != NULL ? name : "");

    buffer_printf(out, "RawVF_Version: Rev6\nProgram: %s\nVersion: %s\nPlayer: %s\nLevel: %s\n",
                  mines_rules.name, VERSION, player, mouse_log_level(setup->size, setup->mines));
    if (timestamp != NULL) {
        buffer_printf(out, "Timestamp: %s\n", timestamp);
    }
    buffer_printf(out, "Width: %d\nHeight: %d\nMines: %d\nMarks: %s\n", setup->size.width,
                  setup->size.height, setup->mines, writer->marks ? "On" : "Off");
    buffer_printf(out, "Time: %s\nBBBV: %d\n", number_seconds(end->time).text,
                  mines_stats_of(end).bbbv);
    if (phase_is_over(end->phase)) {
        buffer_printf(out, "Status: %s\n", end->phase == PHASE_WON ? "won" : "lost");
    }
    /* UPK is the community's word for a game whose board the player may have known. */
    buffer_printf(out, "Mode: %s\n", seat_is_ranked(replay) ? "Classic" : "UPK");
    if (setup->has_start) {
        buffer_printf(out, RAWVF_START_KEY ": %d,%d\n", setup->start.x, setup->start.y);
    }
}

static void write_board(const struct minemap *map, struct buffer *out)
{
    buffer_add(out, "Board:\n");
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        buffer_add_char(out, map->mined[cell] ? '*' : '0');
        if ((cell + 1) % map->size.width == 0) {
            buffer_add_char(out, '\n');
        }
    }
}

bool rawvf_write(const struct seat *replay, const char *timestamp, struct buffer *out,
                 struct error *error)
{
    if (!minefield_is_dealt(replay->state)) {
        return error_set(error, _("the game has no layout: it ended before its first click"));
    }
    struct mines_setup setup;
    if (!mines_setup_read(&setup, &replay->log.header, error)) {
        return false;
    }
    struct writer writer = {
        .out = out, .field = minefield_create(&setup), .marks = has_question_marks(&replay->log)};
    write_header(&writer, replay, &setup, timestamp);
    write_board(&setup.map, out);
    const bool written = write_events(&writer, replay, &setup, error);
    minefield_destroy(writer.field);
    mines_setup_free(&setup);
    return written;
}
