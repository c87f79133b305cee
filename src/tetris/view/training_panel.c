#include "tetris/view/training_panel.h"

#include "base/buffer.h"
#include "base/language.h"
#include "tetris/rules/finesse.h"
#include "tetris/spec.h"
#include "tetris/view/stats_text.h"
#include "ui/text.h"

enum {
    ROWS_WIDTH = 3,
    SPLIT_WIDTH = 17, /* at most */
    LEAST_MARGIN = 14,
    KEY_ROWS = 2 + FINESSE_LONGEST, /* a heading, the count and the longest way */
};

/* As exact as there is room for, which may be not at all. */
static struct numeral fit_time(millis time, int width)
{
    for (int decimals = 2; decimals >= 0; decimals--) {
        const struct numeral clock = number_clock(time, decimals);
        if (text_width(clock.text) <= width) {
            return clock;
        }
    }
    return (struct numeral){""};
}

void training_panel_draw_split(const struct training_panel *panel, const struct scene *scene,
                               struct canvas *canvas, struct rect line, int index, int paper)
{
    const struct splits splits = seat_summary(scene->seat).splits;
    const struct style faint = look_text(scene->look, ROLE_FAINT, paper);
    const struct numeral gap = stats_split_gap(&splits, &panel->best, index);
    const int room = line.width - ROWS_WIDTH - (gap.text[0] != '\0' ? text_width(gap.text) + 1 : 0);
    canvas_text(canvas, line.x, line.y, number_plain((int64_t)(index + 1) * ROWS_PER_SPLIT).text,
                faint);
    canvas_text(canvas, line.x + ROWS_WIDTH, line.y, fit_time(splits.at[index], room).text,
                look_text(scene->look, ROLE_TEXT, paper));
    const int ink = gap.text[0] == '-' ? ROLE_ACCENT : ROLE_ALERT;
    canvas_label(canvas, line, ALIGN_RIGHT, gap.text,
                 style_with(look_text(scene->look, ink, paper), STYLE_BOLD));
}

static void draw_heading(const struct scene *scene, struct canvas *canvas, struct rect room,
                         const char *text)
{
    canvas_label(canvas, room, ALIGN_LEFT, text,
                 look_text(scene->look, ROLE_FAINT, ROLE_BACKGROUND));
}

/* The latest that fit. */
static void draw_splits(const struct training_panel *panel, const struct scene *scene,
                        struct canvas *canvas, struct rect room)
{
    const int count = seat_summary(scene->seat).splits.count;
    const int first = max_int(count - (room.height - 1), 0);
    if (count > 0) {
        draw_heading(scene, canvas, room, _("SPLITS"));
    }
    for (int i = first; i < count; i++) {
        training_panel_draw_split(panel, scene, canvas, rect_row(room, 1 + i - first), i,
                                  ROLE_BACKGROUND);
    }
}

/* The key is named as the player has bound it. */
static void draw_press(const struct scene *scene, struct canvas *canvas, struct rect line,
                       enum finesse_key press)
{
    static const struct {
        int action;
        const char *words;
    } presses[] = {
        [FINESSE_LEFT] = {TETRIS_ACTION_LEFT, N_("tap")},
        [FINESSE_RIGHT] = {TETRIS_ACTION_RIGHT, N_("tap")},
        [FINESSE_LEFT_WALL] = {TETRIS_ACTION_LEFT, N_("to wall")},
        [FINESSE_RIGHT_WALL] = {TETRIS_ACTION_RIGHT, N_("to wall")},
        [FINESSE_CLOCKWISE] = {TETRIS_ACTION_CLOCKWISE, N_("rotate")},
        [FINESSE_COUNTERCLOCKWISE] = {TETRIS_ACTION_COUNTERCLOCKWISE, N_("rotate back")},
    };
    const struct look *look = scene->look;
    const struct rect clip = canvas_clip(canvas, line);
    const int taken =
        canvas_text(canvas, line.x, line.y,
                    config_key_label(scene->config, scene->look, presses[press].action).text,
                    style_with(look_text(look, ROLE_ACCENT, ROLE_BACKGROUND), STYLE_BOLD));
    canvas_text(canvas, line.x + taken + 1, line.y, _(presses[press].words),
                look_text(look, ROLE_TEXT, ROLE_BACKGROUND));
    canvas->clip = clip;
}

static void draw_keys(const struct scene *scene, const struct tetris *game, struct canvas *canvas,
                      struct rect room)
{
    const struct lock *lock = game->redoing ? &game->faulty : &game->last_lock;
    const bool placed = game->redoing || game->tally.pieces > 0;
    const struct style plain = look_text(scene->look, ROLE_TEXT, ROLE_BACKGROUND);
    const struct rect body = {room.x, room.y + 1, room.width, room.height - 1};
    const bool wide = room.width >= text_width(_("SHORTEST KEYS"));
    draw_heading(scene, canvas, room, wide ? _("SHORTEST KEYS") : _("KEYS"));
    if (!placed || !lock->checked) {
        canvas_paragraph(canvas, body, ALIGN_LEFT, placed ? _("Not judged") : _("Place a piece"),
                         plain);
        return;
    }
    const struct finesse_keys path = finesse_shortest(game->mode.rotation, lock->piece);
    struct buffer result = {0};
    buffer_printf(&result, wide ? _("%c: %d, you %d") : "%c: %d/%d", block_letter(lock->piece.kind),
                  lock->fewest_presses, lock->presses);
    canvas_label(canvas, body, ALIGN_LEFT, buffer_text(&result),
                 lock->presses > lock->fewest_presses
                     ? style_with(look_text(scene->look, ROLE_ALERT, ROLE_BACKGROUND), STYLE_BOLD)
                     : plain);
    buffer_free(&result);
    for (int i = 0; i < path.count; i++) {
        draw_press(scene, canvas, rect_row(body, 1 + i), path.at[i]);
    }
}

void training_panel_draw(const struct training_panel *panel, const struct scene *scene,
                         const struct tetris_board *board, struct canvas *canvas,
                         bool callout_is_free)
{
    struct rect splits = board->layout.margin;
    struct rect keys = {splits.x, splits.y + splits.height - KEY_ROWS, splits.width, KEY_ROWS};
    splits.width = min_int(splits.width, SPLIT_WIDTH);
    splits.height -= KEY_ROWS;
    const bool narrow = splits.width < LEAST_MARGIN;
    if (narrow && !callout_is_free) {
        return;
    }
    if (narrow) {
        splits = keys = rect_intersect(board->layout.callout, board->layout.left);
    }
    const bool shows_keys = panel->shows_keys || board->game->mode.redo_faults;
    if (shows_keys) {
        draw_keys(scene, board->game, canvas, keys);
    }
    const struct mode *mode = &board->game->mode;
    if ((!narrow || !shows_keys) && !stats_are_plain(mode) && mode->puzzle == PUZZLE_NONE) {
        draw_splits(panel, scene, canvas, splits);
    }
}
