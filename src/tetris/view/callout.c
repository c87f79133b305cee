#include "tetris/view/callout.h"

#include "base/language.h"
#include "tetris/spec.h"
#include "tetris/view/burst.h"
#include "tetris/view/stats_text.h"
#include "ui/text.h"

enum {
    SHOWN_TIME = 2000,
    BEST_TIME = 4000,
};

struct callout callout_none(void)
{
    return (struct callout){.lock_ends = NEVER, .level_ends = NEVER, .best_ends = NEVER};
}

/* The classic game names feats only, and has no reward for one after another. */
void callout_tell_lock(struct callout *callout, const struct tetris *game, bool raised_level)
{
    const struct lock *lock = &game->last_lock;
    const bool plain = stats_are_plain(&game->mode);
    struct clear clear = lock->clear;
    if (plain) {
        clear.back_to_back = false;
        clear.combo = 0;
    }
    if (feat_of_clear(clear) != FEAT_NONE || (clear.rows > 0 && !plain)) {
        callout->lock = *lock;
        callout->lock.clear = clear;
        callout->lock_ends = lock->time + SHOWN_TIME;
    }
    if (raised_level) {
        callout->level_ends = lock->time + SHOWN_TIME;
    }
}

void callout_tell_best(struct callout *callout, const struct tetris *game)
{
    callout->best_ends = game->last_lock.time + BEST_TIME;
}

static void expire(millis *ends, millis time)
{
    if (time >= *ends) {
        *ends = NEVER;
    }
}

void callout_advance(struct callout *callout, millis time)
{
    expire(&callout->lock_ends, time);
    expire(&callout->level_ends, time);
    expire(&callout->best_ends, time);
}

millis callout_deadline(const struct callout *callout)
{
    return earliest(callout->lock_ends, earliest(callout->level_ends, callout->best_ends));
}

void callout_write_name(const struct lock *lock, struct buffer *out)
{
    static const char *const names[PIECE_CELLS] = {N_("SINGLE"), N_("DOUBLE"), N_("TRIPLE"),
                                                   N_("TETRIS")};
    if (lock->clear.spin == SPIN_MINI) {
        buffer_join(out, " ", _("MINI"));
    }
    if (lock->clear.spin != SPIN_NONE) {
        buffer_join(out, " ", _("T-SPIN"));
    }
    if (lock->clear.rows > 0) {
        buffer_join(out, " ", _(names[lock->clear.rows - 1]));
    }
}

/* The rows that are left for the callout. */
struct column {
    const struct look *look;
    struct canvas *canvas;
    struct rect room;
    int padding; /* the rows above and below the words of the next badge */
};

/* Words on a band of the colour of `role`; or bare words, on a slow link. */
static struct style badge_style(const struct look *look, int role)
{
    const colour paper = look->colours[role];
    if (look->low_bandwidth) {
        return style_with(look_text(look, ROLE_TEXT, ROLE_BACKGROUND), STYLE_BOLD);
    }
    const unsigned reverse = look->depth == DEPTH_NONE ? STYLE_REVERSE : 0;
    return (struct style){colour_legible(COLOUR_BLACK, paper), paper, STYLE_BOLD | reverse};
}

/* Takes its rows from the top of the column, if they are all there. */
static void add_badge(struct column *column, const char *text, int role)
{
    const struct style style = badge_style(column->look, role);
    struct rect band = column->room;
    band.height = text_wrapped_height(text, band.width) + 2 * column->padding;
    if (band.height > column->room.height) {
        return;
    }
    canvas_fill(column->canvas, band, ' ', style);
    canvas_paragraph(column->canvas, rect_inset(band, 0, column->padding), ALIGN_CENTRE, text,
                     style);
    column->padding = 0;
    column->room.y += band.height;
    column->room.height -= band.height;
}

static void add_count(struct column *column, const char *format, int count, enum feat feat)
{
    struct buffer text = {0};
    buffer_printf(&text, format, count);
    add_badge(column, buffer_text(&text), feat_role(feat));
    buffer_free(&text);
}

static void add_clear(struct column *column, const struct lock *lock)
{
    const struct clear clear = lock->clear;
    const enum feat feat = feat_of_clear((struct clear){.rows = clear.rows, .spin = clear.spin});
    const int role = feat != FEAT_NONE ? feat_role(feat) : TETRIS_ROLE_GARBAGE;
    struct buffer name = {0};
    callout_write_name(lock, &name);
    add_badge(column, buffer_text(&name), role);
    buffer_free(&name);
    if (clear.back_to_back) {
        const bool fits = text_width(_("BACK-TO-BACK")) <= column->room.width;
        add_badge(column, fits ? _("BACK-TO-BACK") : "B2B", TETRIS_ROLE_J);
    }
    if (clear.perfect) {
        add_badge(column, _("PERFECT CLEAR"), feat_role(FEAT_PERFECT));
    }
    if (clear.combo > 0) {
        add_count(column, _("COMBO %d"), clear.combo, FEAT_COMBO);
    }
}

/* Under the hold box; or in the classic game, whose figures are there, under the next piece. */
static struct rect room_of(const struct tetris_board *board)
{
    const struct tetris_layout *layout = &board->layout;
    struct rect room = rect_intersect(layout->callout, layout->left);
    if (stats_are_plain(&board->game->mode)) {
        room = (struct rect){layout->right.x, room.y + 1, layout->right.width, room.height + 2};
    }
    return room;
}

void callout_draw(const struct callout *callout, const struct tetris_board *board,
                  struct canvas *canvas)
{
    struct column column = {board->look, canvas, room_of(board),
                            board->layout.block > SMALLEST_BLOCK};
    if (callout->warns) {
        column.room.height--;
        struct column foot = {board->look, canvas, rect_row(column.room, column.room.height), 0};
        add_badge(&foot, _("DANGER"), TETRIS_ROLE_Z);
    }
    if (callout->best_ends != NEVER) {
        add_badge(&column, _("NEW BEST"), feat_role(FEAT_BEST));
    }
    if (callout->lock_ends != NEVER) {
        add_clear(&column, &callout->lock);
    }
    if (callout->level_ends != NEVER) {
        add_count(&column, _("LEVEL %d"), board->game->tally.level, FEAT_LEVEL);
    }
}
