/* The flags that only ctetris has: which go together, and what --autoplay plays. */
#include <string.h>

#include "session/replay_file.h"
#include "store/config_reader.h"
#include "support/command.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

#define EMPTY_FUMEN "--fumen=v115@vhAAgH"

static const struct {
    const char *flags[3];
    const char *cause;
} mistakes[] = {
    {{"--demo", "--scores"}, "--demo cannot be combined with --scores"},
    {{"--demo", "--host=socket"}, "--demo cannot be combined with --host"},
    {{"--host=socket", "--join=socket"}, "--host cannot be combined with --join"},
    {{"--host=socket", "--autoplay=1"}, "--host cannot be combined with --autoplay"},
    {{"--host=socket", "--mode=marathon"}, "needs a mode that has rounds"},
    {{"--join=socket", "--seed=1"}, "--join cannot be combined with --seed"},
    {{"--keys=HD", EMPTY_FUMEN, "--level=2"}, "--keys cannot be combined with --level"},
    {{"--autoplay=1", "--replay=a.log"}, "--replay cannot be combined with --autoplay"},
    {{"--autoplay=1", "--level=21"}, "--level takes a whole number from 1 to 20"},
    {{"--autoplay=0"}, "--autoplay takes a whole number"},
};

START_TEST(a_flag_that_would_have_no_effect_is_wrong_usage)
{
    const char *const *flags = mistakes[_i].flags;
    struct command_result result = command_run(WORDS(CTETRIS, flags[0], flags[1], flags[2]), NULL);
    ck_assert_int_eq(result.status, 2);
    ck_assert_msg(strstr(result.errors, mistakes[_i].cause) != NULL, "%s", result.errors);
    command_free(&result);
}
END_TEST

static const struct {
    const char *flag;
    const char *mode;
} autoplays[] = {{NULL, "versus"}, {"--mode=classic", "classic"}, {EMPTY_FUMEN, "practice"}};

START_TEST(autoplay_reports_the_game_that_it_exports)
{
    const struct scratch_path home = scratch_create();
    struct command_result result = command_run(
        WORDS(CTETRIS, "--autoplay=12", "--level=7", "--export=a.log", autoplays[_i].flag), &home);
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_eq(strstr(result.output, "pieces=12  rows="), result.output);
    struct seat seat;
    struct error error;
    ck_assert(replay_load(&tetris_game, scratch_join(&home, "a.log").text, &seat, &error));
    ck_assert_str_eq(header_get(&seat.log.header, HEADER_PRESET), autoplays[_i].mode);
    ck_assert_int_eq(tetris_of(&seat)->mode.level, 7);
    ck_assert_int_eq(tetris_of(&seat)->tally.pieces, 12);
    ck_assert(!seat_is_ranked(&seat));
    seat_free(&seat);
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

START_TEST(the_help_names_every_built_in_mode)
{
    struct command_result result = command_run(WORDS(CTETRIS, "--help"), NULL);
    char *next_flag = strstr(result.output, "--level");
    ck_assert_ptr_nonnull(next_flag);
    *next_flag = '\0';
    struct config builtin;
    config_defaults(&builtin, tetris_game.spec);
    for (size_t i = 0; i < builtin.preset_count; i++) {
        ck_assert_ptr_nonnull(strstr(result.output, builtin.presets[i].name));
    }
    config_release(&builtin);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("flags");
    tcase_add_loop_test(tests, a_flag_that_would_have_no_effect_is_wrong_usage, 0,
                        CASE_COUNT(mistakes));
    tcase_add_loop_test(tests, autoplay_reports_the_game_that_it_exports, 0, CASE_COUNT(autoplays));
    tcase_add_test(tests, the_help_names_every_built_in_mode);
    return suite_of("ctetris flags", tests);
}
