#include "support/player.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum {
    DECIMAL = 10,
    NEAR_CORNER = 10,
    MOVES_TO_LOSE_MAX = 200
};

static const struct {
    const char *program;
    const char *name;
    const char *title;
    const char *losing_keys; /* repeated until `defeat` shows */
    const char *defeat;
} games[PLAYER_GAME_COUNT] = {
    [PLAYER_MINES] = {CMINES, "cmines", "Minesweeper", "\t ", "You lost"},
    [PLAYER_TETRIS] = {CTETRIS, "ctetris", "Tetris", "z ", "Game over"},
};

const char *player_program(enum player_game game)
{
    return games[game].program;
}

const char *player_name(enum player_game game)
{
    return games[game].name;
}

const char *player_title(enum player_game game)
{
    return games[game].title;
}

struct pty *player_open(enum player_game game, struct pty_options options)
{
    const char *const *seeded = WORDS(games[game].program, "--seed", "1");
    if (options.words == NULL) {
        options.words = seeded;
    }
    struct pty *pty = pty_start(&options);
    pty_wait_text(pty, "quit");
    return pty;
}

struct pty *player_begin(enum player_game game, struct pty_options options)
{
    struct pty *pty = player_open(game, options);
    pty_type(pty, " ");
    pty_settle(pty);
    return pty;
}

void player_pause(struct pty *pty)
{
    pty_type(pty, "p");
    pty_wait_text(pty, "Paused");
}

void player_lose(struct pty *pty, enum player_game game)
{
    for (int move = 0; move < MOVES_TO_LOSE_MAX && !pty_shows(pty, games[game].defeat); move++) {
        pty_type(pty, games[game].losing_keys);
        pty_settle(pty);
    }
    pty_assert(pty, pty_shows(pty, games[game].defeat), games[game].defeat);
}

struct spot player_needed_size(const struct pty *pty)
{
    char *text = emulator_text(pty_screen(pty));
    char *end = text + strcspn(text, "0123456789");
    struct spot size = {.column = (int)strtol(end, &end, DECIMAL)};
    size.row = (int)strtol(end + strcspn(end, "0123456789"), NULL, DECIMAL);
    free(text);
    pty_assert(pty, size.column > 0 && size.row > 0, "a width and a height");
    return size;
}

static void repeat_key(struct pty *pty, const char *key, int count)
{
    for (int i = 0; i < count; i++) {
        pty_type(pty, key);
    }
}

void player_go_to(struct pty *pty, int x, int y)
{
    repeat_key(pty, PRESS_LEFT PRESS_UP, NEAR_CORNER);
    repeat_key(pty, PRESS_RIGHT, x);
    repeat_key(pty, PRESS_DOWN, y);
}

/* The terminal's cursor rests on the cell, though it does not show. */
static struct spot find_cell(struct pty *pty, int x, int y)
{
    player_go_to(pty, x, y);
    pty_settle(pty);
    return emulator_cursor(pty_screen(pty));
}

struct player_field player_find_field(const char *board, int columns, int rows)
{
    struct pty *pty = player_open(PLAYER_MINES, (struct pty_options){
                                                    .words = WORDS(CMINES, "--board", board),
                                                    .columns = columns,
                                                    .rows = rows,
                                                });
    struct spot first = find_cell(pty, 0, 0);
    struct spot second = find_cell(pty, 1, 1);
    pty_close(pty);
    return (struct player_field){first, {second.column - first.column, second.row - first.row}};
}

struct spot player_cell(struct player_field field, int x, int y)
{
    return (struct spot){field.first.column + x * field.pitch.column,
                         field.first.row + y * field.pitch.row};
}

void player_click_ten(struct pty *pty, struct player_field field)
{
    enum {
        WIDTH = 5
    };
    struct spot spots[2 * WIDTH];
    for (int x = 0; x < WIDTH; x++) {
        spots[x] = player_cell(field, x, 0);
        spots[WIDTH + x] = player_cell(field, x, 2);
    }
    pty_click_all(pty, PTY_LEFT, spots, 2 * WIDTH);
}
