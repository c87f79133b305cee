#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/formats/game_id.h"
#include "mines/rules/rules.h"
#include "support/mines_picture.h"
#include "support/suite.h"

static const struct {
    const char *given;
    const char *written;
    int mines;
} good[] = {
    {"9x9:4,4,ufcfa08b4483c12b0703c0", "9x9:4,4,ufcfa08b4483c12b0703c0", 35},
    {"3x2:ua4", "3x2:ua4", 3},
    {"3X2:UA4", "3x2:ua4", 3},
    {"3x2:84", "3x2:u84", 2},
    {"3x2n5a:1,0,84", "3x2:1,0,u84", 2},
    {"\xEF\xBB\xBF 3x2:ua4 \r\n", "3x2:ua4", 3},
    {"1x1:u0", "1x1:u0", 0},
    {"3x2:ua4\nbad luck", "3x2:ua4", 3},
    {"\n\nMy 3x2: (3x2:ua4).", "3x2:ua4", 3},
    {"试试这个：3x2:ua4，很难", "3x2:ua4", 3},
    {"Game 1\n3x2:ua4", "3x2:ua4", 3},
    {"```\n3x2:ua4\n```", "3x2:ua4", 3},
    {"[3x2:u...](https://example.org/mines.html#3x2%3Aua4)", "3x2:ua4", 3},
    {"> 9x\r\n> 9:4,4,ufcfa08b4\r\n> 483c12b 0703c0 be quick", "9x9:4,4,ufcfa08b4483c12b0703c0",
     35},
    {"https://example.org/?b=1&m=g0000000g0000000g", "9x9:u800000000080000000008", 3},
    {"<https://example.org/#/editor?m=G0000000\nG0000000G&amp;b=1>", "9x9:u800000000080000000008",
     3},
    {"see https://example.org/?b=0302&m=kg.", "3x2:ua4", 3},
};

static const struct {
    const char *given;
    const char *complaint;
} bad[] = {
    {"", "has the form"},
    {"3x2", "has the form"},
    {"3x2:1,0", "has the form"},
    {"3x2:ua a good one", "takes 2 hexadecimal digits, not 1"},
    {"https://example.org/game/12", "link holds no layout"},
    {"https://example.org/?b=4&m=0", "b is not"},
    {"https://example.org/?b=1&m=g0", "has 2 digits, but a 9x9 field takes 17"},
    {"https://example.org/?b=0302&m=kz", "has \"z\""},
    {"https://example.org/?b=0302&m=k1", "outside the field"},
    {"99999999999x2:u0", "has the form"},
    {"256x2:u0", "cannot be 256x2"},
    {"0x2:u", "cannot be 0x2"},
    {"3x2:ua", "takes 2 hexadecimal digits, not 1"},
    {"3x2:ua40", "takes 2 hexadecimal digits, not 3"},
    {"3x2:uaz", "\"z\" is not hexadecimal"},
    {"3x2:ua5", "outside the field"},
    {"2x2:uf", "at most 3 mines"},
    {"3x2:3,0,ua4", "3,0 is outside"},
    {"3x2:0,0,ua4", "0,0 is a mine"},
    {"9x9:r10,u,abc", "no layout"},
    {"9x9n10#123", "seed"},
};

START_TEST(an_id_reads_and_writes_back)
{
    struct mines_setup setup;
    struct error error;
    ck_assert_msg(game_id_parse(&setup, good[_i].given, &error), "%s", error.message);
    struct buffer written = {0};
    game_id_write(&setup, &written);
    ck_assert_str_eq(buffer_text(&written), good[_i].written);
    ck_assert_int_eq(setup.mines, good[_i].mines);
    buffer_free(&written);
    mines_setup_free(&setup);
}
END_TEST

static void expect_refusal(const char *id, const char *complaint)
{
    struct mines_setup setup;
    struct error error;
    ck_assert(!game_id_parse(&setup, id, &error));
    ck_assert_msg(strstr(error.message, complaint) != NULL, "%s", error.message);
}

START_TEST(a_bad_id_is_refused_with_its_cause)
{
    expect_refusal(bad[_i].given, bad[_i].complaint);
}
END_TEST

START_TEST(an_oversized_id_is_refused)
{
    char *id = NEW_ARRAY(char, GAME_ID_SIZE_LIMIT + 2);
    memset(id, '0', GAME_ID_SIZE_LIMIT + 1);
    expect_refusal(id, "at most 524288");
    free(id);
}
END_TEST

START_TEST(the_start_cell_is_open_before_the_clock_runs)
{
    struct mines_setup setup;
    struct header header = {0};
    struct seat seat;
    struct error error;
    ck_assert(game_id_parse(&setup, "4x3:3,0,u810", &error));
    mines_setup_write(&setup, &header);
    ck_assert(seat_start(&seat, &mines_rules, &header, &error));
    mines_picture_expect(&seat, "###1/####/####");
    ck_assert_int_eq(seat_summary(&seat).phase, PHASE_READY);
    seat_play(&seat, MINES_OPEN, 0, 0);
    mines_picture_expect(&seat, "@##1/###*/####");
    seat_free(&seat);
    header_free(&header);
    mines_setup_free(&setup);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("plain");
    tcase_add_loop_test(tests, an_id_reads_and_writes_back, 0, COUNT_OF(good));
    tcase_add_loop_test(tests, a_bad_id_is_refused_with_its_cause, 0, COUNT_OF(bad));
    tcase_add_test(tests, an_oversized_id_is_refused);
    tcase_add_test(tests, the_start_cell_is_open_before_the_clock_runs);
    Suite *suite = suite_create("mines game ID");
    suite_add_tcase(suite, tests);
    return suite;
}
