/* Turns, kicks and spins against other engines: srs.tsv, srs_plus_180.tsv and setups.json. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "support/corpus.h"
#include "support/corpus_cases.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_play.h"

static const char *const spin_names[SPIN_COUNT] = {"none", "mini", "full"};

/* Whether "x,y;x,y;x,y;x,y", sorted by y and then x, are the cells of `piece`. */
static bool has_cells(struct piece piece, const char *cells)
{
    const struct rect bounds = piece_bounds(piece);
    const struct piece_cells own = piece_cells(piece);
    struct buffer text = {0};
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            for (int i = 0; i < PIECE_CELLS; i++) {
                if (point_equal(own.at[i], (struct point){x, y})) {
                    buffer_printf(&text, "%s%d,%d", text.length > 0 ? ";" : "", x, y);
                }
            }
        }
    }
    const bool same = strcmp(buffer_text(&text), cells) == 0;
    buffer_free(&text);
    return same;
}

static struct piece find_piece(char letter, char facing, const char *cells)
{
    struct piece piece = {.kind = picture_block(letter),
                          .facing = (enum facing)strcspn("0R2L", (char[]){facing, '\0'})};
    char *comma = NULL;
    const int first_x = (int)strtol(cells, &comma, 10);
    const int first_y = (int)strtol(comma + 1, NULL, 10);
    const struct piece_cells own = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        piece.box = (struct point){first_x - own.at[i].x, first_y - own.at[i].y};
        if (has_cells(piece, cells)) {
            return piece;
        }
    }
    ck_abort_msg("%s is no %c", cells, letter);
    return piece;
}

static enum turn turn_of(const char *name)
{
    if (strcmp(name, "180") == 0) {
        return TURN_HALF;
    }
    return strcmp(name, "cw") == 0 ? TURN_CLOCKWISE : TURN_COUNTERCLOCKWISE;
}

/* The columns are field, piece, facing, start, turn, end and, in srs.tsv, test and spin. */
static bool turn_agrees(enum rotation rotation, char *line)
{
    const struct well well = picture_read(word_next(&line));
    const char letter = *word_next(&line);
    const char facing = *word_next(&line);
    struct piece piece = find_piece(letter, facing, word_next(&line));
    const struct kick kick = rotation_turn(rotation, &well, &piece, turn_of(word_next(&line)));
    const char *end = word_next(&line);
    const char *test = word_next(&line);
    const char *spin = word_next(&line);
    if (kick.turn == TURN_NONE) {
        return strcmp(end, "blocked") == 0;
    }
    if (*test == '\0') {
        return has_cells(piece, end);
    }
    /* Where other engines disagree, the fifth kick makes a full spin. */
    const char *wanted = strcmp(spin, "disputed") == 0 ? "full" : spin;
    const char *checked = spin_names[spin_detect(&well, piece, kick)];
    return has_cells(piece, end) && kick.test == *test - '0' &&
           strcmp(checked, letter == 'T' ? wanted : "none") == 0;
}

static const struct {
    const char *file;
    enum rotation rotation;
} tables[] = {{"srs.tsv", ROTATION_SRS}, {"srs_plus_180.tsv", ROTATION_SRS_PLUS}};

START_TEST(every_turn_ends_where_other_engines_put_it)
{
    struct buffer text = corpus_read("tetris", tables[_i].file);
    struct lines lines = lines_start(text.bytes, text.length);
    int cases = 0;
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        if (*line == '.' || *line == 'X') {
            ck_assert_msg(turn_agrees(tables[_i].rotation, line), "%s:%d", tables[_i].file,
                          lines.number);
            cases++;
        }
    }
    ck_assert_int_gt(cases, 0);
    printf("%s: %d cases agree\n", tables[_i].file, cases);
    lines_free(&lines);
    buffer_free(&text);
}
END_TEST

static bool setup_agrees(struct mode mode, const json_t *setup)
{
    struct tetris game = play_start(mode, case_text(setup, "field"), case_text(setup, "piece"));
    play_keys(&game, case_text(setup, "keys"));
    const struct lock lock = game.last_lock;
    return game.tally.pieces == 1 && has_cells(lock.piece, case_text(setup, "locked_cells")) &&
           lock.clear.rows == json_integer_value(json_object_get(setup, "rows_cleared")) &&
           strcmp(spin_names[lock.clear.spin], case_text(setup, "spin")) == 0 &&
           lock.clear.perfect == json_is_true(json_object_get(setup, "perfect_clear")) &&
           lock.attack ==
               json_integer_value(json_object_get(setup, "attack_with_perfect_clear_10"));
}

static void check_setup(const json_t *setup)
{
    ck_assert_msg(setup_agrees(shipped_mode("practice"), setup), "%s", case_text(setup, "name"));
}

START_TEST(every_setup_locks_as_in_other_engines)
{
    corpus_check_cases("tetris", "setups.json", "setups", check_setup);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("corpus");
    tcase_add_loop_test(tests, every_turn_ends_where_other_engines_put_it, 0, CASE_COUNT(tables));
    tcase_add_test(tests, every_setup_locks_as_in_other_engines);
    return suite_of("rotations", tests);
}
