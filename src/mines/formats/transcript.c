#include "mines/formats/transcript.h"

#include <stdio.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"

#define UNRANKED_IMPORTED "imported"

/* The modes before these differ only in how the mines are laid, and a file holds the outcome. */
enum {
    MODE_FIRST_RECURSIVE = 11,
    MODE_LAST_RECURSIVE = 16,
    MODE_UNSTATED = 65535,
};

const char *transcript_level(struct size size, int mines)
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

void transcript_set_player(struct transcript *transcript, struct bytes name)
{
    /* A little more than fits, so that it is the cleaning that cuts, between characters. */
    char raw[TRANSCRIPT_NAME_SIZE + UTF8_MAX_BYTES];
    const size_t length = name.left < sizeof raw ? name.left : sizeof raw - 1;
    snprintf(raw, sizeof raw, "%.*s", (int)length, name.next);
    utf8_clean(transcript->player, sizeof transcript->player, raw);
}

bool transcript_check_mode(int mode, struct error *error)
{
    if (mode < MODE_FIRST_RECURSIVE || mode == MODE_UNSTATED) {
        return true;
    }
    if (mode <= MODE_LAST_RECURSIVE) {
        return error_set(error, _("recursive chords and flags (mode %d) are not supported"), mode);
    }
    return error_set(error, _("game mode %d is not supported"), mode);
}

bool transcript_begin(struct transcript *transcript, struct error *error)
{
    struct mines_setup *setup = &transcript->setup;
    setup->size = setup->map.size;
    setup->mines = setup->map.mines;
    if (transcript->cell_pixels < 1) {
        return error_set(error, _("a cell cannot be %d pixels wide"), transcript->cell_pixels);
    }
    struct header header = {0};
    header_set(&header, HEADER_PRESET, transcript_level(setup->size, setup->mines));
    mines_setup_write(setup, &header);
    header_set(&header, HEADER_UNRANKED, UNRANKED_IMPORTED);
    const bool begun = seat_start(&transcript->seat, &mines_rules, &header, error);
    header_free(&header);
    transcript->running = transcript->game_clock;
    return begun;
}

static const struct minefield *field_of(const struct transcript *transcript)
{
    return transcript->seat.state;
}

/* A cell outside the field counts as open: nothing can be done to it. */
static enum tile tile_at(const struct transcript *transcript, struct point at)
{
    const struct sight *sight = &field_of(transcript)->sight;
    return grid_contains(sight->size, at) ? sight_tile(sight, at) : TILE_EMPTY;
}

/* The rules pass over a move outside the field or after the end, as these programs do. */
static void play(struct transcript *transcript, enum mines_move kind, struct point at)
{
    if (!grid_contains(transcript->setup.size, at)) {
        return;
    }
    if (transcript->running) {
        seat_advance(&transcript->seat, transcript->latest - transcript->zero);
    }
    seat_play(&transcript->seat, kind, at.x, at.y);
}

static void click_left(struct transcript *transcript, struct point at)
{
    const struct mines_setup *setup = &transcript->setup;
    const enum tile tile = tile_at(transcript, at);
    if (setup->has_start && !transcript->start_clicked && point_equal(at, setup->start)) {
        /* This click is only there for programs that know nothing of start cells. */
        transcript->start_clicked = true;
        return;
    }
    if (!transcript->running && tile_can_open(tile)) {
        transcript->running = true;
        transcript->zero = transcript->latest;
    }
    play(transcript, transcript->click_chords && tile_is_number(tile) ? MINES_CHORD : MINES_OPEN,
         at);
}

static void release_left(struct transcript *transcript, struct point at)
{
    struct transcript_buttons *buttons = &transcript->buttons;
    if (!buttons->left && buttons->left_seen) {
        return;
    }
    if (buttons->right || buttons->shift) {
        play(transcript, MINES_CHORD, at);
    } else if (!buttons->spent) {
        click_left(transcript, at);
    }
    buttons->spent = buttons->right;
    buttons->left = false;
    buttons->shift = false;
    buttons->left_seen = true;
}

static void press_left(struct transcript *transcript, bool shift)
{
    transcript->buttons.left = true;
    transcript->buttons.left_seen = true;
    transcript->buttons.shift = shift;
}

/* Returns whether it placed a flag. */
static bool flag_around(struct transcript *transcript, struct point at)
{
    const struct size size = transcript->setup.size;
    if (!grid_contains(size, at)) {
        return false;
    }
    const struct neighbours around = grid_neighbours(size, grid_cell(size, at));
    int closed = 0;
    for (int i = 0; i < around.count; i++) {
        closed += !tile_is_number(tile_at(transcript, grid_point(size, around.cells[i])));
    }
    bool placed = false;
    for (int i = 0; i < around.count && closed == (int)tile_at(transcript, at); i++) {
        const struct point neighbour = grid_point(size, around.cells[i]);
        if (tile_can_open(tile_at(transcript, neighbour))) {
            play(transcript, MINES_FLAG, neighbour);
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

static void press_right(struct transcript *transcript, struct point at)
{
    struct transcript_buttons *buttons = &transcript->buttons;
    const enum tile tile = tile_at(transcript, at);
    buttons->right = true;
    buttons->flagged = false;
    if (buttons->left) {
        return;
    }
    if (tile_is_number(tile)) {
        buttons->flagged = transcript->click_flags && flag_around(transcript, at);
        return;
    }
    play(transcript, next_mark(tile, transcript->marks), at);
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

static void release_right(struct transcript *transcript, struct point at)
{
    struct transcript_buttons *buttons = &transcript->buttons;
    if (!buttons->right) {
        return;
    }
    if (buttons->left) {
        play(transcript, MINES_CHORD, at);
    } else if (!buttons->flagged && !buttons->spent) {
        play(transcript, same_mark(tile_at(transcript, at)), at);
    }
    buttons->spent = buttons->left;
    buttons->right = false;
}

static void release_middle(struct transcript *transcript, struct point at)
{
    if (transcript->buttons.middle) {
        play(transcript, MINES_CHORD, at);
    }
    transcript->buttons.middle = false;
}

/* Turns an action whose meaning depends on the buttons into a plain press or release. */
static enum mouse_action resolve(enum mouse_action action, const struct transcript_buttons *buttons)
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

static void act(struct transcript *transcript, enum mouse_action action, struct point at)
{
    switch (action) {
    case MOUSE_LEFT_DOWN:
    case MOUSE_SHIFT_LEFT_DOWN:
        press_left(transcript, action == MOUSE_SHIFT_LEFT_DOWN);
        break;
    case MOUSE_LEFT_UP:
        release_left(transcript, at);
        break;
    case MOUSE_RIGHT_DOWN:
        press_right(transcript, at);
        break;
    case MOUSE_RIGHT_UP:
        release_right(transcript, at);
        break;
    case MOUSE_MIDDLE_DOWN:
        transcript->buttons.middle = true;
        break;
    case MOUSE_MIDDLE_UP:
        release_middle(transcript, at);
        break;
    case MOUSE_EARLY_FLAG:
        transcript_flag(transcript, at);
        break;
    case MOUSE_TOGGLE_MARKS:
        transcript->marks = !transcript->marks;
        break;
    default:
        break;
    }
}

static bool pass_time(struct transcript *transcript, millis time, struct error *error)
{
    if (time < -LOG_TIME_LIMIT || time > LOG_TIME_LIMIT ||
        time - transcript->zero > LOG_TIME_LIMIT) {
        return error_set(error, _("the time leaps by more than a week"));
    }
    if (transcript->timed && time < transcript->latest - TRANSCRIPT_STEP_BACK_LIMIT) {
        return error_set(error, _("the time leaps back by %s s"),
                         number_seconds(transcript->latest - time).text);
    }
    if (!transcript->timed || time > transcript->latest) {
        transcript->latest = time;
    }
    transcript->timed = true;
    return true;
}

/* Division rounds towards zero, which would put the pixels just outside into the first cell. */
static int cell_of(int pixel, int cell_pixels)
{
    return pixel < 0 ? -1 : pixel / cell_pixels;
}

bool transcript_mouse(struct transcript *transcript, enum mouse_action action, millis time,
                      struct point pixel, struct error *error)
{
    if (!pass_time(transcript, time, error)) {
        return false;
    }
    if (action == MOUSE_MOVE) {
        return true;
    }
    const int size = transcript->cell_pixels;
    const struct point at = {cell_of(pixel.x, size), cell_of(pixel.y, size)};
    act(transcript, resolve(action, &transcript->buttons), at);
    return transcript->seat.log.count <= TRANSCRIPT_MOVE_LIMIT ||
           error_set(error, _("it has more than %d moves"), TRANSCRIPT_MOVE_LIMIT);
}

void transcript_flag(struct transcript *transcript, struct point at)
{
    play(transcript, MINES_FLAG, at);
}

struct log transcript_finish(struct transcript *transcript)
{
    if (transcript->game_clock) {
        seat_advance(&transcript->seat, transcript->latest);
    }
    seat_check(&transcript->seat);
    struct log log = transcript->seat.log;
    if (transcript->player[0] != '\0') {
        header_set(&log.header, HEADER_PLAYER, transcript->player);
    }
    transcript->seat.log = (struct log){0};
    return log;
}

void transcript_free(struct transcript *transcript)
{
    seat_free(&transcript->seat);
    mines_setup_free(&transcript->setup);
}
