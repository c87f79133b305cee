/* What a modern lock earns: spins, chains, points, attack and finesse. */
#include <string.h>

#include "support/suite.h"
#include "support/tetris_play.h"
#include "tetris/rules/finesse.h"

#define T_SLOT "XXXXX...../XXXX...XXX/XXXXX.XXXX"

static const struct {
    const char *rows;
    const char *pieces;
    const char *keys;
    int cleared;
    enum spin spin;
} spins[] = {
    {T_SLOT, "T", "R CW SD CW HD", 2, SPIN_FULL},
    {"XXXX...XXX/XXXXX.XXXX", "T", "R CW SD CW HD", 2, SPIN_NONE}, /* two corners */
    {"XXXXXXXXX.", "T", "R R R R SD CCW HD", 1, SPIN_MINI},
    {"XXXXXXXXX.", "T", "CCW R R R R R HD", 1, SPIN_NONE}, /* the same place, by dropping */
    /* One corner beside the point, but the fifth kick. */
    {"XX......../X........./X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX", "T", "SD L L CW HD", 2, SPIN_FULL},
    {"XXXXX..XXX/XXXX..XXXX", "S", "CW SD CW HD", 2, SPIN_NONE},
};

START_TEST(a_spin_is_judged_by_its_corners_and_its_last_movement)
{
    struct tetris game = play_start(shipped_mode("marathon"), spins[_i].rows, spins[_i].pieces);
    play_keys(&game, spins[_i].keys);
    ck_assert_int_eq(game.last_lock.clear.rows, spins[_i].cleared);
    ck_assert_int_eq(game.last_lock.clear.spin, spins[_i].spin);
    ck_assert_int_eq(game.tally.clears[spins[_i].spin][spins[_i].cleared], 1);
}
END_TEST

START_TEST(a_failed_move_keeps_a_spin_and_a_half_turn_never_upgrades_one)
{
    struct tetris game = play_start(shipped_mode("marathon"), "XXXXXXXXX.", "T");
    play_keys(&game, "R R R R SD CCW");
    refuse(&game, TETRIS_RIGHT);
    ck_assert_int_eq(spin_detect(&game.well, game.piece, (struct kick){TURN_HALF, 5}), SPIN_MINI);
    wait_until(&game, 500);
    ck_assert_int_eq(game.last_lock.clear.spin, SPIN_MINI);
}
END_TEST

/* One game, piece by piece, at level 1. */
static const struct {
    int rows;
    enum spin spin;
    bool perfect;
    int points;
    int attack;
} locks[] = {
    {4, SPIN_NONE, false, 800, 4},
    {0, SPIN_FULL, false, 400, 0}, /* ends the combo, but not the back-to-back */
    {1, SPIN_MINI, false, 300, 1},
    {3, SPIN_FULL, false, 2400 + 50, 7},
    {2, SPIN_FULL, false, 1800 + 100, 6},
    {4, SPIN_NONE, true, 1200 + 150 + 3200, 16},
    {2, SPIN_NONE, true, 300 + 200 + 1200, 13},
    {0, SPIN_MINI, false, 100, 0}, /* starts no back-to-back */
    {4, SPIN_NONE, true, 800 + 2000, 14},
    {3, SPIN_NONE, false, 500 + 50, 2},
    {2, SPIN_MINI, false, 400 + 100, 2},
    {1, SPIN_FULL, false, 1200 + 150, 4},
};

START_TEST(chains_add_to_the_points_and_the_attack)
{
    struct chain chain = {0};
    for (int i = 0; i < CASE_COUNT(locks); i++) {
        const struct clear clear =
            scoring_chain(&chain, locks[i].rows, locks[i].spin, locks[i].perfect);
        ck_assert_int_eq(scoring_points(SCORING_MODERN, clear, 1), locks[i].points);
        ck_assert_int_eq(scoring_points(SCORING_MODERN, clear, 3), 3 * (int64_t)locks[i].points);
        ck_assert_int_eq(scoring_attack(clear), locks[i].attack);
    }
}
END_TEST

START_TEST(a_long_combo_attacks_with_at_most_five)
{
    struct chain chain = {0};
    for (const char *attack = "00112233444555"; *attack != '\0'; attack++) {
        ck_assert_int_eq(scoring_attack(scoring_chain(&chain, 1, SPIN_NONE, false)), *attack - '0');
    }
}
END_TEST

START_TEST(a_clear_scores_at_the_level_before_it_and_drops_at_no_level)
{
    struct tetris game = play_start(shipped_mode("marathon"), "XXX....XXX", "I");
    game.tally.rows = 19;
    game.tally.level = 2;
    play_keys(&game, "D D HD");
    ck_assert(game.last_lock.clear.perfect);
    ck_assert_int_eq(game.tally.score, 2 + 2 * 17 + 2 * (100 + 800));
    ck_assert_int_eq(game.tally.level, 3);
    ck_assert_int_eq(scoring_level(LEVELS_REACHED, 5, 49), 5);
    ck_assert_int_eq(scoring_level(LEVELS_REACHED, 5, 50), 6);
}
END_TEST

/* The fewest presses, by the leftmost column. */
static const struct {
    const char *kinds;
    const char *facings;
    const char *presses;
} fewest[] = {
    {"O", "0123", "122101221"}, {"I", "02", "1210121"},    {"I", "13", "2222112222"},
    {"SZ", "02", "12101221"},   {"SZ", "13", "222112322"}, {"TJL", "0", "12101221"},
    {"TJL", "1", "223212332"},  {"TJL", "2", "34323443"},  {"TJL", "3", "232123322"},
};

static void assert_fewest(struct piece piece, const char *presses)
{
    const struct rect bounds = piece_bounds(piece);
    ck_assert_int_eq(strlen(presses), WELL_WIDTH - bounds.width + 1);
    for (int x = 0; presses[x] != '\0'; x++) {
        const struct piece target = piece_shifted(piece, x - bounds.x, 0);
        ck_assert_int_eq(finesse_shortest(ROTATION_SRS, target).count, presses[x] - '0');
        ck_assert_int_eq(finesse_shortest(ROTATION_SRS_PLUS, target).count, presses[x] - '0');
    }
}

START_TEST(the_search_finds_the_published_fewest_presses)
{
    for (const char *kind = fewest[_i].kinds; *kind != '\0'; kind++) {
        for (const char *facing = fewest[_i].facings; *facing != '\0'; facing++) {
            struct piece piece = {.facing = (enum facing)(*facing - '0')};
            ck_assert(block_parse(*kind, &piece.kind));
            assert_fewest(piece, fewest[_i].presses);
        }
    }
}
END_TEST

START_TEST(every_classic_place_has_its_keys_too)
{
    for (int kind = BLOCK_I; kind <= BLOCK_L; kind++) {
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            const struct piece piece = {(enum block)kind, (enum facing)facing, {0, 0}};
            const struct rect bounds = piece_bounds(piece);
            for (int x = 0; x + bounds.width <= WELL_WIDTH; x++) {
                const struct piece target = piece_shifted(piece, x - bounds.x, 0);
                const int count = finesse_shortest(ROTATION_CLASSIC, target).count;
                ck_assert(count > 0 || x == piece_bounds(well_entry(piece.kind)).x);
            }
        }
    }
}
END_TEST

static const struct {
    const char *rows;
    const char *keys;
    int faults;
} placements[] = {
    {"", "L L L HD", 2},   {"", "CW CW CW HD", 2},     {"", "180 D SD HD", 0},
    {"", "180 180 HD", 4}, {"", "L R L HOLD L HD", 0}, {T_SLOT, "R R L CW SD CW HD", 0},
};

START_TEST(faults_are_the_presses_beyond_the_fewest)
{
    struct tetris game = play_start(shipped_mode("sprint"), placements[_i].rows, "TT");
    play_keys(&game, placements[_i].keys);
    ck_assert_int_eq(game.tally.faults, placements[_i].faults);
}
END_TEST

START_TEST(a_held_key_is_one_press)
{
    struct tetris game = play_start(shipped_mode("sprint"), "", "T");
    unsigned effects = 0;
    play_keys(&game, "L");
    ck_assert(tetris_repeat(&game, TETRIS_LEFT, &effects));
    ck_assert(tetris_repeat(&game, TETRIS_LEFT, &effects));
    ck_assert(!tetris_repeat(&game, TETRIS_HARD_DROP, &effects));
    play_keys(&game, "HD");
    ck_assert_int_eq(game.tally.faults, 0);
    ck_assert_double_eq(tally_keys_per_piece(&game.tally), 2);
    ck_assert_double_eq(tally_pieces_per_second(&game.tally, 500), 2);
    ck_assert_double_eq(tally_pieces_per_second(&game.tally, 0), 0);
    ck_assert_double_eq(tally_attack_per_minute(&(struct tally){.attack = 4}, 30000), 8);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("modern");
    tcase_add_loop_test(tests, a_spin_is_judged_by_its_corners_and_its_last_movement, 0,
                        CASE_COUNT(spins));
    tcase_add_test(tests, a_failed_move_keeps_a_spin_and_a_half_turn_never_upgrades_one);
    tcase_add_test(tests, chains_add_to_the_points_and_the_attack);
    tcase_add_test(tests, a_long_combo_attacks_with_at_most_five);
    tcase_add_test(tests, a_clear_scores_at_the_level_before_it_and_drops_at_no_level);
    tcase_add_loop_test(tests, the_search_finds_the_published_fewest_presses, 0,
                        CASE_COUNT(fewest));
    tcase_add_test(tests, every_classic_place_has_its_keys_too);
    tcase_add_loop_test(tests, faults_are_the_presses_beyond_the_fewest, 0, CASE_COUNT(placements));
    tcase_add_test(tests, a_held_key_is_one_press);
    return suite_of("tetris scoring", tests);
}
