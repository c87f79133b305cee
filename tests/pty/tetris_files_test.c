/* --analyze and --export of the real ctetris. */
#include <string.h>

#include "session/replay_file.h"
#include "support/command.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/formats/fumen.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

#define DIG FIXTURE_DIR "/ctetris/dig-v1.log"

/* An I clears the one row; then the classic timer locks every piece, the last long after. */
#define ONE_ROW                                                                                    \
    "ctetris log 1\npreset 经典\nstart_field XXX....XXX\nstart_queue IO\nmoves\n0 start\n500 "   \
    "drop\n"

START_TEST(each_input_gets_a_line_and_a_bad_one_stops_nothing)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "a.log", ONE_ROW);
    scratch_write(&home, "bad.log", ONE_ROW "600 hold\n");
    scratch_write(&home, "\033[2J", ONE_ROW);
    struct command_result result =
        command_run(WORDS(CTETRIS, "--analyze", "a.log", "bad.log", "\033[2J", "--json"), &home);
    ck_assert_int_eq(result.status, 1);
    static const char first[] =
        "{\"file\": \"a.log\", \"mode\": \"经典\", \"result\": \"unfinished\", \"score\": 118, "
        "\"rows\": 1, \"pieces\": 1, \"time_ms\": 500,";
    ck_assert_msg(strncmp(result.output, first, strlen(first)) == 0, "%s", result.output);
    ck_assert_ptr_nonnull(strstr(result.output, "\"pps\": 2.000"));
    ck_assert_ptr_nonnull(strstr(result.output, "\n{\"file\": \"\\u001"));
    ck_assert_ptr_nonnull(strstr(result.errors, "bad.log: the move \"hold\" at 0.600 s"));
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

static struct buffer exported(const struct scratch_path *home, const char *source, const char *name)
{
    struct command_result result =
        command_run(WORDS(CTETRIS, "--export", name, "--replay", source), home);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    command_free(&result);
    struct buffer text = {0};
    struct error error;
    ck_assert(file_read(scratch_join(home, name).text, LOG_SIZE_LIMIT, &text, &error));
    return text;
}

START_TEST(the_extension_picks_the_format)
{
    const struct scratch_path home = scratch_create();
    const struct scratch_path idle = scratch_write(&home, "idle.log", ONE_ROW "30000 aid\n");
    const char *source = _i == 0 ? DIG : idle.text;
    struct buffer ours = exported(&home, source, "copy.anything");
    struct buffer pages = exported(&home, source, "game.FUMEN");
    struct seat seat;
    struct fumen fumen;
    struct error error;
    ck_assert(replay_parse(tetris_game.rules, tetris_game.files->import, ours.bytes, ours.length,
                           &seat, &error));
    ck_assert(fumen_decode(&fumen, pages.bytes, pages.length, &error));
    const struct tetris *game = tetris_of(&seat);
    ck_assert_int_gt(game->tally.pieces, 2);
    ck_assert_int_eq((int)fumen.count, game->tally.pieces);
    const struct fumen_page last = fumen_page_after(&fumen.pages[fumen.count - 1]);
    ck_assert_mem_eq(last.well.rows, game->well.rows, sizeof last.well.rows);
    fumen_free(&fumen);
    seat_free(&seat);
    buffer_free(&pages);
    buffer_free(&ours);
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("files");
    tcase_add_test(tests, each_input_gets_a_line_and_a_bad_one_stops_nothing);
    tcase_add_loop_test(tests, the_extension_picks_the_format, 0, 2);
    return suite_of("ctetris files", tests);
}
