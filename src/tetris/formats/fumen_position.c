#include "tetris/formats/fumen_position.h"

#include <stdlib.h>

#include "base/language.h"
#include "tetris/formats/quiz.h"

/* A page with no comment goes on with the quiz before it, less the pieces that locked since. */
bool fumen_quiz_at(struct quiz *quiz, const struct fumen *fumen, size_t wanted, struct error *error)
{
    size_t index = wanted;
    while (index > 0 && fumen->pages[index].comment == NULL) {
        index--;
    }
    if (!quiz_parse(quiz, fumen->pages[index].comment, error)) {
        return false;
    }
    for (; index < wanted; index++) {
        const struct fumen_page *page = &fumen->pages[index];
        if (page->piece.kind != BLOCK_NONE && !page->floats) {
            quiz_use(quiz, page->piece.kind);
        }
    }
    return true;
}

static bool read_page(struct position *position, const struct fumen *fumen, struct error *error)
{
    const struct fumen_page *page = &fumen->pages[fumen->chosen];
    struct quiz quiz;
    if (!fumen_quiz_at(&quiz, fumen, fumen->chosen, error)) {
        return false;
    }
    if (page->piece.kind != BLOCK_NONE) {
        if (!well_fits(&page->well, page->piece)) {
            const struct rect bounds = piece_bounds(page->piece);
            return error_set(error, _("the %c at x %d, y %d overlaps a block or a wall"),
                             block_letter(page->piece.kind), bounds.x, bounds.y);
        }
        quiz_use(&quiz, page->piece.kind);
    }
    *position = (struct position){
        .well = page->well, .hold = quiz.hold, .piece = page->piece, .queue = quiz.pieces};
    return true;
}

bool fumen_position_read(struct position *position, const char *text, size_t length,
                         struct error *error)
{
    struct fumen fumen;
    if (!fumen_decode(&fumen, text, length, error)) {
        return false;
    }
    const bool read =
        read_page(position, &fumen, error) || error_prefix(error, _("page %zu"), fumen.chosen + 1);
    fumen_free(&fumen);
    return read;
}

/* The caller frees it. NULL if there is no piece to tell of. */
static char *quiz_comment(const struct position *position)
{
    struct quiz quiz = {.hold = position->hold};
    if (position->piece.kind != BLOCK_NONE) {
        piece_list_add(&quiz.pieces, position->piece.kind);
    }
    for (int i = 0; i < position->queue.count; i++) {
        piece_list_add(&quiz.pieces, (enum block)position->queue.kinds[i]);
    }
    if (quiz.hold == BLOCK_NONE && quiz.pieces.count == 0) {
        return NULL;
    }
    struct buffer comment = {0};
    quiz_write(&quiz, &comment);
    return buffer_take(&comment);
}

bool fumen_position_write(const struct position *position, struct buffer *out, struct error *error)
{
    struct fumen_page page = {.well = position->well, .piece = position->piece};
    if (!fumen_page_is_inside(&page)) {
        return error_set(error, _("This position is taller than the %d rows of a fumen"),
                         FUMEN_ROWS);
    }
    page.comment = quiz_comment(position);
    fumen_encode(&(struct fumen){.pages = &page, .count = 1}, out);
    free(page.comment);
    return true;
}
