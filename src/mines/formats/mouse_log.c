#include "mines/formats/mouse_log.h"

#include <string.h>

#include "base/encoding.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"

/* The modes before these differ only in how the mines are laid, and a file holds the outcome. */
enum {
    MODE_FIRST_RECURSIVE = 11,
    MODE_LAST_RECURSIVE = 16,
    MODE_UNSTATED = 65535,
};

const char *mouse_log_level(struct size size, int mines)
{
    static const struct {
        const char *name;
        struct size size;
        int mines;
    } levels[] = {
        {"beginner", {8, 8}, 10},
        {"beginner", {9, 9}, 10},
        {"intermediate", {16, 16}, 40},
        {"expert", {30, 16}, 99},
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        if (levels[i].size.width == size.width && levels[i].size.height == size.height &&
            levels[i].mines == mines) {
            return levels[i].name;
        }
    }
    return "custom";
}

void mouse_log_set_player(struct mouse_log *mouse_log, struct bytes name)
{
    const size_t length = strnlen(name.next, name.left);
    struct buffer text = {0};
    if (!encoding_to_utf8("UTF-8", name.next, length, &text)) {
        /* No file names its code page, so the reader's own is the best guess. */
        buffer_truncate(&text, 0);
        encoding_to_utf8(language_current() == LANGUAGE_CHINESE ? "GB18030" : "CP1252", name.next,
                         length, &text);
    }
    utf8_clean(mouse_log->player, sizeof mouse_log->player, buffer_text(&text));
    buffer_free(&text);
}

bool mouse_log_check_mode(int mode, struct error *error)
{
    if (mode < MODE_FIRST_RECURSIVE || mode == MODE_UNSTATED) {
        return true;
    }
    if (mode <= MODE_LAST_RECURSIVE) {
        return error_set(error, _("recursive chords and flags (mode %d) are not supported"), mode);
    }
    return error_set(error, _("game mode %d is not supported"), mode);
}

bool mouse_log_begin(struct mouse_log *mouse_log, struct error *error)
{
    struct mines_setup *setup = &mouse_log->setup;
    setup->size = setup->map.size;
    setup->mines = setup->map.mines;
    if (mouse_log->cell_pixels < 1) {
        return error_set(error, _("a cell cannot be %d pixels wide"), mouse_log->cell_pixels);
    }
    struct header header = {0};
    header_set(&header, HEADER_PRESET, mouse_log_level(setup->size, setup->mines));
    mines_setup_write(setup, &header);
    header_set(&header, HEADER_UNRANKED, UNRANKED_IMPORTED);
    const bool begun = seat_start(&mouse_log->seat, &mines_rules, &header, error);
    header_free(&header);
    mouse_log->running = mouse_log->game_clock;
    return begun;
}

static const struct minefield *field_of(const struct mouse_log *mouse_log)
{
    return mouse_log->seat.state;
}

/* A cell outside the field counts as open: nothing can be done to it. */
static enum tile tile_at(const struct mouse_log *mouse_log, struct point at)
{
    const struct sight *sight = &field_of(mouse_log)->sight;
    return grid_contains(sight->size, at) ? sight_tile(sight, at) : TILE_EMPTY;
}

/* The rules pass over a move outside the field or after the end, as these programs do. */
static void play(struct mouse_log *mouse_log, enum mines_move kind, struct point at)
{
    if (!grid_contains(mouse_log->setup.size, at)) {
        return;
    }
    if (mouse_log->running) {
        seat_advance(&mouse_log->seat, mouse_log->latest - mouse_log->zero);
    }
    seat_play(&mouse_log->seat, kind, at.x, at.y);
}

static void click_left(struct mouse_log *mouse_log, struct point at)
{
    const struct mines_setup *setup = &mouse_log->setup;
    const enum tile tile = tile_at(mouse_log, at);
    if (setup->has_start && !mouse_log->start_clicked && point_equal(at, setup->start)) {
        /* This click is only there for programs that know nothing of start cells. */
        mouse_log->start_clicked = true;
        return;
    }
    if (!mouse_log->running && tile_can_open(tile)) {
        mouse_log->running = true;
        mouse_log->zero = mouse_log->latest;
    }
    play(mouse_log, mouse_log->click_chords && tile_is_number(tile) ? MINES_CHORD : MINES_OPEN, at);
}

static void release_left(struct mouse_log *mouse_log, struct point at)
{
    struct mouse_log_buttons *buttons = &mouse_log->buttons;
    if (!buttons->left && buttons->left_seen) {
        return;
    }
    if (buttons->right || buttons->shift) {
        play(mouse_log, MINES_CHORD, at);
    } else if (!buttons->spent) {
        click_left(mouse_log, at);
    }
    buttons->spent = buttons->right;
    buttons->left = false;
    buttons->shift = false;
    buttons->left_seen = true;
}

static void press_left(struct mouse_log *mouse_log, bool shift)
{
    mouse_log->buttons.left = true;
    mouse_log->buttons.left_seen = true;
    mouse_log->buttons.shift = shift;
}

/* Returns whether it placed a flag. */
static bool flag_around(struct mouse_log *mouse_log, struct point at)
{
    const struct size size = mouse_log->setup.size;
    if (!grid_contains(size, at)) {
        return false;
    }
    const struct neighbours around = grid_neighbours(size, grid_cell(size, at));
    int closed = 0;
    for (int i = 0; i < around.count; i++) {
        closed += !tile_is_number(tile_at(mouse_log, grid_point(size, around.cells[i])));
    }
    bool placed = false;
    for (int i = 0; i < around.count && closed == (int)tile_at(mouse_log, at); i++) {
        const struct point neighbour = grid_point(size, around.cells[i]);
        if (tile_can_open(tile_at(mouse_log, neighbour))) {
            play(mouse_log, MINES_FLAG, neighbour);
            placed = true;
        }
    }
    return placed;
}

static enum mines_move next_mark(enum tile tile, bool marks)
{
    if (tile == TILE_COVERED) {
        return MINES_FLAG;
    }
    return tile == TILE_FLAG && marks ? MINES_QUESTION : MINES_UNMARK;
}

static void press_right(struct mouse_log *mouse_log, struct point at)
{
    struct mouse_log_buttons *buttons = &mouse_log->buttons;
    const enum tile tile = tile_at(mouse_log, at);
    buttons->right = true;
    buttons->flagged = false;
    if (buttons->left) {
        return;
    }
    if (tile_is_number(tile)) {
        buttons->flagged = mouse_log->click_flags && flag_around(mouse_log, at);
        return;
    }
    play(mouse_log, next_mark(tile, mouse_log->marks), at);
    buttons->flagged = true;
    buttons->spent = false;
}

/* The move that counts as a right click and leaves the tile as it is. */
static enum mines_move same_mark(enum tile tile)
{
    if (tile == TILE_QUESTION) {
        return MINES_QUESTION;
    }
    return tile == TILE_COVERED ? MINES_UNMARK : MINES_FLAG;
}

static void release_right(struct mouse_log *mouse_log, struct point at)
{
    struct mouse_log_buttons *buttons = &mouse_log->buttons;
    if (!buttons->right) {
        return;
    }
    if (buttons->left) {
        play(mouse_log, MINES_CHORD, at);
    } else if (!buttons->flagged && !buttons->spent) {
        play(mouse_log, same_mark(tile_at(mouse_log, at)), at);
    }
    buttons->spent = buttons->left;
    buttons->right = false;
}

static void release_middle(struct mouse_log *mouse_log, struct point at)
{
    if (mouse_log->buttons.middle) {
        play(mouse_log, MINES_CHORD, at);
    }
    mouse_log->buttons.middle = false;
}

/* Turns an action whose meaning depends on the buttons into a plain press or release. */
static enum mouse_action resolve(enum mouse_action action, const struct mouse_log_buttons *buttons)
{
    switch (action) {
    case MOUSE_OTHER_DOWN:
        return buttons->left ? MOUSE_RIGHT_DOWN : MOUSE_LEFT_DOWN;
    case MOUSE_LEFT_FLIP:
        return buttons->left ? MOUSE_LEFT_UP : MOUSE_LEFT_DOWN;
    case MOUSE_RIGHT_FLIP:
        return buttons->right ? MOUSE_RIGHT_UP : MOUSE_RIGHT_DOWN;
    case MOUSE_MIDDLE_FLIP:
        return buttons->middle ? MOUSE_MIDDLE_UP : MOUSE_MIDDLE_DOWN;
    default:
        return action;
    }
}

static void act(struct mouse_log *mouse_log, enum mouse_action action, struct point at)
{
    switch (action) {
    case MOUSE_LEFT_DOWN:
    case MOUSE_SHIFT_LEFT_DOWN:
        press_left(mouse_log, action == MOUSE_SHIFT_LEFT_DOWN);
        break;
    case MOUSE_LEFT_UP:
        release_left(mouse_log, at);
        break;
    case MOUSE_RIGHT_DOWN:
        press_right(mouse_log, at);
        break;
    case MOUSE_RIGHT_UP:
        release_right(mouse_log, at);
        break;
    case MOUSE_MIDDLE_DOWN:
        mouse_log->buttons.middle = true;
        break;
    case MOUSE_MIDDLE_UP:
        release_middle(mouse_log, at);
        break;
    case MOUSE_EARLY_FLAG:
        mouse_log_flag(mouse_log, at);
        break;
    case MOUSE_TOGGLE_MARKS:
        mouse_log->marks = !mouse_log->marks;
        break;
    default:
        break;
    }
}

static bool pass_time(struct mouse_log *mouse_log, millis time, struct error *error)
{
    if (time < -LOG_TIME_LIMIT || time > LOG_TIME_LIMIT ||
        time - mouse_log->zero > LOG_TIME_LIMIT) {
        return error_set(error, _("the time leaps by more than a week"));
    }
    if (mouse_log->timed && time < mouse_log->latest - MOUSE_LOG_STEP_BACK_LIMIT) {
        return error_set(error, _("the time leaps back by %s s"),
                         number_seconds(mouse_log->latest - time).text);
    }
    if (!mouse_log->timed || time > mouse_log->latest) {
        mouse_log->latest = time;
    }
    mouse_log->timed = true;
    return true;
}

/* Division rounds towards zero, which would put the pixels just outside into the first cell. */
static int cell_of(int pixel, int cell_pixels)
{
    return pixel < 0 ? -1 : pixel / cell_pixels;
}

bool mouse_log_mouse(struct mouse_log *mouse_log, enum mouse_action action, millis time,
                     struct point pixel, struct error *error)
{
    if (!pass_time(mouse_log, time, error)) {
        return false;
    }
    if (action == MOUSE_MOVE) {
        return true;
    }
    const int size = mouse_log->cell_pixels;
    const struct point at = {cell_of(pixel.x, size), cell_of(pixel.y, size)};
    act(mouse_log, resolve(action, &mouse_log->buttons), at);
    return mouse_log->seat.log.count <= MOUSE_LOG_MOVE_LIMIT ||
           error_set(error, _("it has more than %d moves"), MOUSE_LOG_MOVE_LIMIT);
}

void mouse_log_flag(struct mouse_log *mouse_log, struct point at)
{
    play(mouse_log, MINES_FLAG, at);
}

struct log mouse_log_finish(struct mouse_log *mouse_log)
{
    if (mouse_log->game_clock) {
        seat_advance(&mouse_log->seat, mouse_log->latest);
    }
    seat_check(&mouse_log->seat);
    struct log log = mouse_log->seat.log;
    if (mouse_log->player[0] != '\0') {
        header_set(&log.header, HEADER_PLAYER, mouse_log->player);
    }
    mouse_log->seat.log = (struct log){0};
    return log;
}

void mouse_log_free(struct mouse_log *mouse_log)
{
    seat_free(&mouse_log->seat);
    mines_setup_free(&mouse_log->setup);
}
