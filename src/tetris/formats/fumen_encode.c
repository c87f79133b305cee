#include <assert.h>

#include "tetris/formats/escape.h"
#include "tetris/formats/fumen.h"
#include "tetris/formats/fumen_codes.h"

#define MARK "v115@"

enum {
    LINE_LENGTH = 47 /* by custom a '?' follows this many characters, so that a page can wrap */
};

struct writer {
    struct buffer text;
    int unchanged;    /* how many pages in a row the latest repeat count stands for, or 0 */
    size_t repeat_at; /* where that count is in the text */
};

static void write_number(struct writer *writer, int digits, int value)
{
    for (int i = 0; i < digits; i++, value /= FUMEN_BASE) {
        buffer_add_char(&writer->text, FUMEN_ALPHABET[value % FUMEN_BASE]);
    }
}

static int change_at(const struct fumen_page *before, const struct fumen_page *page, int index)
{
    return fumen_cell_get(page, FUMEN_ROWS, index) - fumen_cell_get(before, FUMEN_ROWS, index);
}

/* The longest run that starts at *index. Steps past it. */
static int next_run(const struct fumen_page *before, const struct fumen_page *page, int *index)
{
    const int cells = fumen_cell_count(FUMEN_ROWS);
    const int start = *index;
    const int change = change_at(before, page, start);
    while (*index < cells && change_at(before, page, *index) == change) {
        ++*index;
    }
    return (change + FUMEN_CELL_MAXIMUM) * cells + (*index - start - 1);
}

static void write_unchanged(struct writer *writer)
{
    if (writer->unchanged > 0 && writer->unchanged < FUMEN_BASE) {
        writer->text.bytes[writer->repeat_at] = FUMEN_ALPHABET[writer->unchanged++];
        return;
    }
    write_number(writer, FUMEN_RUN_DIGITS, fumen_unchanged_run(FUMEN_ROWS));
    writer->repeat_at = writer->text.length;
    writer->unchanged = 1;
    write_number(writer, FUMEN_REPEAT_DIGITS, 0);
}

static void write_field(struct writer *writer, const struct fumen_page *before,
                        const struct fumen_page *page)
{
    for (int index = 0; index < fumen_cell_count(FUMEN_ROWS);) {
        const int run = next_run(before, page, &index);
        if (run == fumen_unchanged_run(FUMEN_ROWS)) {
            write_unchanged(writer);
        } else {
            write_number(writer, FUMEN_RUN_DIGITS, run);
            writer->unchanged = 0;
        }
    }
}

static void write_comment(struct writer *writer, const char *comment)
{
    struct buffer escaped = {0};
    escape_encode(comment, FUMEN_COMMENT_LIMIT, &escaped);
    write_number(writer, FUMEN_LENGTH_DIGITS, (int)escaped.length);
    for (size_t start = 0; start < escaped.length; start += FUMEN_GROUP_SIZE) {
        int group = 0;
        int weight = 1;
        for (size_t i = start; i < start + FUMEN_GROUP_SIZE && i < escaped.length; i++) {
            group += (escaped.bytes[i] - ' ') * weight;
            weight *= FUMEN_GROUP_BASE;
        }
        write_number(writer, FUMEN_GROUP_DIGITS, group);
    }
    buffer_free(&escaped);
}

static void append_wrapped(const struct buffer *text, struct buffer *out)
{
    for (size_t i = 0; i < text->length; i++) {
        if (i > 0 && i % LINE_LENGTH == 0) {
            buffer_add_char(out, '?');
        }
        buffer_add_char(out, text->bytes[i]);
    }
}

void fumen_encode(const struct fumen *fumen, struct buffer *out)
{
    assert(fumen->count > 0);
    struct writer writer = {0};
    struct fumen_page before = {0};
    buffer_add(&writer.text, MARK);
    for (size_t i = 0; i < fumen->count; i++) {
        const struct fumen_page *page = &fumen->pages[i];
        assert(page->floats || fumen_page_is_inside(page));
        write_field(&writer, &before, page);
        write_number(&writer, FUMEN_ACTION_DIGITS, fumen_action_pack(page, i == 0));
        if (page->comment != NULL) {
            write_comment(&writer, page->comment);
        }
        before = fumen_page_after(page);
    }
    append_wrapped(&writer.text, out);
    buffer_free(&writer.text);
}
