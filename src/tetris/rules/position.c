#include "tetris/rules/position.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"

#define FIELD_KEY "start_field"
#define HOLD_KEY "start_hold"
#define PIECE_KEY "start_piece"
#define QUEUE_KEY "start_queue"
#define SCORE_KEY "start_score"
#define ROWS_KEY "start_rows"

enum {
    ROW_STRIDE = WELL_WIDTH + 1 /* with the '/' that follows it */
};

static const char facing_letters[] = "0R2L";

void position_write_field(const struct well *well, struct buffer *out)
{
    for (int y = well_height(well) - 1; y >= 0; y--) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            buffer_add_char(out, block_letter(well_block(well, (struct point){x, y})));
        }
        buffer_add(out, y > 0 ? "/" : "");
    }
}

/* Empties `text` into the line `key`. No text means no line. */
static void put_line(struct header *header, const char *key, struct buffer *text)
{
    if (text->length > 0) {
        header_set(header, key, buffer_text(text));
    } else {
        header_remove(header, key);
    }
    buffer_free(text);
}

void position_write(const struct position *position, struct header *header)
{
    struct buffer text = {0};
    position_write_field(&position->well, &text);
    put_line(header, FIELD_KEY, &text);

    if (position->hold != BLOCK_NONE) {
        buffer_add_char(&text, block_letter(position->hold));
    }
    put_line(header, HOLD_KEY, &text);

    const struct piece piece = position->piece;
    if (piece.kind != BLOCK_NONE) {
        buffer_printf(&text, "%c %c %d %d", block_letter(piece.kind), facing_letters[piece.facing],
                      piece.box.x, piece.box.y);
    }
    put_line(header, PIECE_KEY, &text);

    for (int i = 0; i < position->queue.count; i++) {
        buffer_add_char(&text, block_letter((enum block)position->queue.kinds[i]));
    }
    put_line(header, QUEUE_KEY, &text);

    buffer_add(&text, position->score > 0 ? number_plain(position->score).text : "");
    put_line(header, SCORE_KEY, &text);
    buffer_add(&text, position->rows > 0 ? number_plain(position->rows).text : "");
    put_line(header, ROWS_KEY, &text);
}

static bool parse_row(struct well *well, int y, const char *text)
{
    for (int x = 0; x < WELL_WIDTH; x++) {
        enum block block = BLOCK_NONE;
        if (!block_parse(text[x], &block)) {
            return false;
        }
        well_set(well, (struct point){x, y}, block);
    }
    return text[WELL_WIDTH] == (y > 0 ? '/' : '\0');
}

bool position_parse_field(struct well *well, const char *text, struct error *error)
{
    *well = (struct well){0};
    const size_t height = (strlen(text) + 1) / ROW_STRIDE;
    bool valid = height <= WELL_ROWS && (height > 0 || text[0] == '\0');
    for (size_t row = 0; valid && row < height; row++) {
        valid = parse_row(well, (int)(height - 1 - row), text + row * ROW_STRIDE);
    }
    return valid || error_set(error, _("expected at most %d rows of %d blocks, joined by \"/\""),
                              WELL_ROWS, WELL_WIDTH);
}

static bool parse_kind(char letter, enum block *kind)
{
    return block_parse(letter, kind) && block_is_piece(*kind);
}

static bool read_field(struct position *position, const char *text, struct error *error)
{
    return position_parse_field(&position->well, text, error);
}

static bool read_hold(struct position *position, const char *text, struct error *error)
{
    return (strlen(text) == 1 && parse_kind(text[0], &position->hold)) ||
           error_set(error, _("expected one of the letters IOTSZJL"));
}

/* Reads "x y". */
static bool parse_box(const char *text, struct point *box)
{
    char *column = string_copy(text);
    char *row = strchr(column, ' ');
    if (row != NULL) {
        *row++ = '\0';
    }
    const bool valid = row != NULL && number_parse_int(column, -WELL_WIDTH, WELL_WIDTH, &box->x) &&
                       number_parse_int(row, -WELL_ROWS, WELL_ROWS, &box->y);
    free(column);
    return valid;
}

static bool parse_piece(const char *text, struct piece *piece)
{
    const size_t prefix = strlen("T R ");
    if (strlen(text) < prefix || text[1] != ' ' || text[3] != ' ') {
        return false;
    }
    const char *facing = strchr(facing_letters, toupper((unsigned char)text[2]));
    if (facing == NULL) {
        return false;
    }
    piece->facing = (enum facing)(facing - facing_letters);
    return parse_kind(text[0], &piece->kind) && parse_box(text + prefix, &piece->box);
}

static bool read_piece(struct position *position, const char *text, struct error *error)
{
    if (!parse_piece(text, &position->piece)) {
        return error_set(error, _("expected a piece and its place, such as \"T R 3 17\""));
    }
    return well_fits(&position->well, position->piece) ||
           error_set(error, _("the piece overlaps a block or a wall"));
}

static bool read_queue(struct position *position, const char *text, struct error *error)
{
    for (; *text != '\0'; text++) {
        enum block kind = BLOCK_NONE;
        if (!parse_kind(*text, &kind) || !piece_list_add(&position->queue, kind)) {
            return error_set(error, _("expected at most %d of the letters IOTSZJL"),
                             PIECE_LIST_LIMIT);
        }
    }
    return true;
}

static bool read_count(const char *text, int64_t limit, int64_t *count, struct error *error)
{
    return number_parse(text, 0, limit, count) ||
           error_set(error, _("use a number from 0 to %s"), number_plain(limit).text);
}

static bool read_score(struct position *position, const char *text, struct error *error)
{
    return read_count(text, INT64_MAX / 2, &position->score, error);
}

static bool read_rows(struct position *position, const char *text, struct error *error)
{
    int64_t rows = 0;
    const bool read = read_count(text, INT_MAX / 2, &rows, error);
    position->rows = (int)rows;
    return read;
}

bool position_read(struct position *position, const struct header *header, struct error *error)
{
    /* The field comes before the piece that must fit in it. */
    static const struct {
        const char *key;
        bool (*read)(struct position *position, const char *text, struct error *error);
    } lines[] = {
        {FIELD_KEY, read_field}, {HOLD_KEY, read_hold},   {PIECE_KEY, read_piece},
        {QUEUE_KEY, read_queue}, {SCORE_KEY, read_score}, {ROWS_KEY, read_rows},
    };
    *position = (struct position){0};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *text = header_get(header, lines[i].key);
        if (text != NULL && !lines[i].read(position, text, error)) {
            return error_prefix(error, "%s", lines[i].key);
        }
    }
    return true;
}
