#include "tetris/training/fumen_guide.h"

#include <string.h>

#include "base/encoding.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "session/session.h"
#include "sys/files.h"
#include "tetris/formats/fumen.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/training/practice.h"
#include "tetris/training/undo.h"

enum {
    COMMENT_SIZE = 1024 /* bytes that are shown */
};

struct fumen_guide {
    struct fumen fumen;
    struct note *note;
    bool started; /* it has asked for a game of its own */
    size_t first; /* the page that the current game began at */
    int followed; /* how many pages have been played since */
    bool missed;  /* the last piece was taken back */
};

static size_t page_number(const struct fumen_guide *guide)
{
    return guide->first + (size_t)guide->followed;
}

/* Whether its piece could lock where it is. Any other page is only there to be looked at. */
static bool asks_for_piece(const struct fumen_page *page)
{
    return page->piece.kind != BLOCK_NONE && well_fits(&page->well, page->piece) &&
           !well_fits(&page->well, piece_shifted(page->piece, 0, -1));
}

static bool is_at_hand(enum block kind, enum block current, enum block hold, enum block next)
{
    return kind == current || kind == (hold != BLOCK_NONE ? hold : next);
}

/* The pieces are those of its quiz, or else those that the pages from there on place. */
static struct position position_at(const struct fumen *fumen, size_t number)
{
    const struct fumen_page *page = &fumen->pages[number];
    struct position position = {.well = page->well};
    struct quiz quiz;
    struct error ignored;
    if (fumen_quiz_at(&quiz, fumen, number, &ignored) && quiz.pieces.count > 0 &&
        (!asks_for_piece(page) || is_at_hand(page->piece.kind, (enum block)quiz.pieces.kinds[0],
                                             quiz.hold, (enum block)quiz.pieces.kinds[1]))) {
        position.hold = quiz.hold;
        position.queue = quiz.pieces;
        return position;
    }
    for (; page < fumen->pages + fumen->count; page++) {
        if (asks_for_piece(page)) {
            piece_list_add(&position.queue, page->piece.kind);
        }
    }
    return position;
}

static void go_to(struct fumen_guide *guide, struct session *session, size_t number)
{
    const struct position position = position_at(&guide->fumen, number);
    struct header header = practice_header(session, &position);
    *guide = (struct fumen_guide){guide->fumen, guide->note, .started = true, .first = number};
    practice_play(session, &header, session->activity);
}

static void begin(void *state, struct session *session, enum origin origin)
{
    (void)origin;
    struct fumen_guide *guide = state;
    if (!guide->started) {
        go_to(guide, session, guide->fumen.chosen);
    }
}

/* A new game too starts the guide over. */
static bool retry(void *state, struct session *session, enum origin origin)
{
    (void)origin;
    struct fumen_guide *guide = state;
    go_to(guide, session, guide->fumen.chosen);
    return true;
}

/* A fumen may redraw its field from one page to the next. */
static bool follows_on(const struct fumen_page *page, const struct tetris *game)
{
    return memcmp(page->well.rows, game->well.rows, sizeof game->well.rows) == 0 &&
           (!asks_for_piece(page) ||
            is_at_hand(page->piece.kind, game->piece.kind, game->hold, game->queue.coming[0]));
}

static void check_piece(struct fumen_guide *guide, struct session *session)
{
    struct seat *seat = &session->seat;
    const struct tetris *game = tetris_of(seat);
    guide->followed = min_int(guide->followed, game->tally.pieces);
    if (page_number(guide) >= guide->fumen.count || game->tally.pieces == guide->followed) {
        return;
    }
    const struct fumen_page *page = &guide->fumen.pages[page_number(guide)];
    if (!asks_for_piece(page)) {
        return;
    }
    guide->missed = !well_same_cells(game->last_lock.piece, page->piece);
    if (guide->missed) {
        undo_to(seat, guide->followed);
        session_post_refresh(session, ORIGIN_UNDONE);
        return;
    }
    guide->followed++;
    if (page_number(guide) < guide->fumen.count && !follows_on(page + 1, game)) {
        go_to(guide, session, page_number(guide));
    }
}

/* A quiz is no reading matter, but words may follow it after a semicolon. */
static void write_comment(const struct fumen *fumen, size_t number, struct buffer *out)
{
    while (number > 0 && fumen->pages[number].comment == NULL) {
        number--;
    }
    const char *comment = fumen->pages[number].comment;
    if (comment != NULL && strncmp(comment, "#Q=", strlen("#Q=")) == 0) {
        comment = strchr(comment, ';') != NULL ? strchr(comment, ';') + 1 : NULL;
    }
    if (comment != NULL && *comment != '\0') {
        char clean[COMMENT_SIZE];
        utf8_clean(clean, sizeof clean, comment);
        buffer_join(out, "\n\n", clean);
    }
}

static void write_note(const struct fumen_guide *guide, struct note *note)
{
    const size_t number = page_number(guide);
    if (number == guide->fumen.count) {
        buffer_add(&note->heading, _("The end"));
        buffer_add(&note->text, _("That was the last page. Play on freely."));
        return;
    }
    buffer_printf(&note->heading, _("Page %zu/%zu"), number + 1, guide->fumen.count);
    if (asks_for_piece(&guide->fumen.pages[number])) {
        note->outline = guide->fumen.pages[number].piece;
    }
    if (guide->missed) {
        buffer_add(&note->text, _("A miss, taken back. Follow the outline."));
    }
    write_comment(&guide->fumen, number, &note->text);
}

static millis tick(void *state, struct session *session)
{
    struct fumen_guide *guide = state;
    check_piece(guide, session);
    note_clear(guide->note);
    write_note(guide, guide->note);
    return NEVER;
}

static const struct key_hint *hints(const void *state, const struct scene *scene)
{
    (void)state;
    static const struct key_hint guided[] = {
        {TETRIS_ACTION_PREVIOUS_PAGE, 1, .label = N_("back")},
        {TETRIS_ACTION_NEXT_PAGE, 1, .label = N_("next page")},
        {TETRIS_ACTION_HOLD, 1, .label = N_("hold")},
        {TETRIS_ACTION_UNDO, 1, .label = N_("undo")},
        {TETRIS_ACTION_RETRY, 1, .label = N_("retry")},
        {0},
    };
    return scene->stage == STAGE_RUNNING ? guided : NULL;
}

static void release(void *state)
{
    struct fumen_guide *guide = state;
    fumen_free(&guide->fumen);
}

static const struct activity_type guide_type = {
    .begin = begin, .retry = retry, .tick = tick, .hints = hints, .release = release};

struct activity fumen_guide_activity(const char *text, size_t length, struct note *note)
{
    struct fumen fumen;
    struct error ignored;
    if (!fumen_decode(&fumen, text, length, &ignored)) {
        return BY_HEADER;
    }
    if (fumen.count == 1) {
        fumen_free(&fumen);
        return BY_HEADER;
    }
    return (struct activity){&guide_type, NEW_WITH(struct fumen_guide, fumen, .note = note)};
}

struct activity fumen_guide_of_source(const char *source, struct note *note)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error ignored;
    if (!file_exists(source) || !file_read(source, FUMEN_SIZE_LIMIT, &bytes, &ignored)) {
        buffer_add(&bytes, source);
    }
    encoding_normalise(buffer_text(&bytes), bytes.length, &text);
    const struct activity guide = fumen_guide_activity(buffer_text(&text), text.length, note);
    buffer_free(&text);
    buffer_free(&bytes);
    return guide;
}

bool fumen_guide_is_on(struct activity activity)
{
    return activity.type == &guide_type;
}

void fumen_guide_turn_page(struct session *session, int step)
{
    struct fumen_guide *guide = session->activity.state;
    go_to(guide, session,
          (size_t)clamp_int((int)page_number(guide) + step, 0, (int)guide->fumen.count - 1));
}
