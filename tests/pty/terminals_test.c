/* Whole games on the terminals and in the locales that people have. */

#include "support/player.h"
#include "support/suite.h"

enum {
    ASCII_LIMIT = 128
};

static const struct {
    const char *setting;
    const char *flag; /* or NULL */
    bool coloured;
    bool ascii;
} terminals[] = {
    {.setting = "TERM=xterm-256color", .coloured = true},
    {.setting = "TERM=xterm-direct", .coloured = true},
    {.setting = "TERM=no-such-terminal", .coloured = true},
    {.setting = "TERM=xterm", .coloured = true},
    {.setting = "TERM=tmux-256color", .coloured = true},
    {.setting = "TERM=screen", .coloured = true},
    {.setting = "TERM=screen-256color", .coloured = true},
    {.setting = "TERM=linux", .coloured = true},
    {.setting = "TERM=vt100"},
    {.setting = "TERM=vt100", .flag = "--ascii", .ascii = true},
    {.setting = "NO_COLOR=1"},
    {.setting = "NO_COLOR=", .coloured = true},
    {.setting = "LANG=C", .coloured = true, .ascii = true},
    {.setting = "LANG", .coloured = true, .ascii = true},
    {.setting = "LANG=xx_XX.ISO-8859-1", .coloured = true, .ascii = true},
    {.setting = "LANG=xx_XX.UTF-8", .coloured = true},
    {.setting = "LC_ALL=xx_XX.utf8", .coloured = true},
    {.setting = "LANG=C.UTF-8", .flag = "--ascii", .coloured = true, .ascii = true},
};

static bool has_colour(const struct emulator *screen)
{
    for (int row = 0; row < emulator_rows(screen); row++) {
        for (int column = 0; column < emulator_columns(screen); column++) {
            struct emulator_cell cell = emulator_cell(screen, (struct spot){column, row});
            if (cell.foreground != EMULATOR_DEFAULT_COLOUR ||
                cell.background != EMULATOR_DEFAULT_COLOUR) {
                return true;
            }
        }
    }
    return false;
}

static bool wrote_only_ascii(const struct pty *pty)
{
    for (size_t i = 0; i < pty_output_length(pty); i++) {
        if ((unsigned char)pty_output(pty)[i] >= ASCII_LIMIT) {
            return false;
        }
    }
    return true;
}

START_TEST(a_whole_game_plays)
{
    enum player_game game = _i % PLAYER_GAME_COUNT;
    int terminal = _i / PLAYER_GAME_COUNT;
    struct pty_options options = {
        .words = WORDS(player_program(game), "--seed", "1", terminals[terminal].flag),
        .environment = WORDS(terminals[terminal].setting),
    };
    struct pty *pty = player_begin(game, options);
    player_pause(pty);
    pty_type(pty, "p");
    player_lose(pty, game);

    pty_assert(pty, has_colour(pty_screen(pty)) == terminals[terminal].coloured, "other colours");
    pty_assert(pty, wrote_only_ascii(pty) == terminals[terminal].ascii, "another character set");
    /* What curses and the terminal make of bytes that they cannot decode. */
    pty_assert(pty, !pty_shows(pty, "M-") && !pty_shows(pty, "~T") && !pty_shows(pty, "\uFFFD"),
               "no garbled characters");
    pty_quit(pty);
}
END_TEST

START_TEST(the_monochrome_theme_sends_no_colour)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "plain.cfg", "theme = \"monochrome\";");
    struct pty_options options = {
        .words = WORDS(player_program(_i), "--seed", "1", "--config", "plain.cfg"),
        .home = &home,
    };
    struct pty *pty = player_begin(_i, options);
    player_lose(pty, _i);
    pty_assert(pty, !has_colour(pty_screen(pty)), "no colour");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

/* The window is so large that a frame would fill any pipe or socket. */
START_TEST(a_limit_on_file_size_does_not_blank_the_screen)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS("sh", "-c", "ulimit -f 0 && exec \"$0\" --size 200x150 --mines 9", CMINES),
        .columns = 500,
        .rows = 200,
    });
    pty_type(pty, "?");
    pty_wait_text(pty, "Close");
    pty_quit(pty);
}
END_TEST

static bool shows_only_sure_widths(const struct pty *pty, const void *context)
{
    (void)context;
    for (int row = 0; row < emulator_rows(pty_screen(pty)); row++) {
        for (int column = 0; column < emulator_columns(pty_screen(pty)); column++) {
            const uint32_t code =
                emulator_cell(pty_screen(pty), (struct spot){column, row}).character;
            if (code >= ASCII_LIMIT && code < L'、') {
                return false;
            }
        }
    }
    return true;
}

START_TEST(a_terminal_with_wide_lines_gets_ascii_and_keeps_chinese)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(player_program(_i), "--lang", "zh"), .wide_ambiguous = true});
    pty_wait_text(pty, "退出");
    pty_wait(pty, shows_only_sure_widths, NULL, "a board of sure widths");
    pty_type(pty, "?");
    pty_wait_text(pty, "+--");
    pty_assert(pty, shows_only_sure_widths(pty, NULL), "help of sure widths");
    pty_quit(pty);
}
END_TEST

START_TEST(xterm_is_asked_to_report_alt)
{
    struct pty *pty = player_open(PLAYER_MINES, (struct pty_options){0});
    ck_assert(pty_modes(pty)->private_mode[PRIVATE_MODE_ALT_SENDS_ESCAPE]);
    pty_type(pty, "\033h");
    pty_wait_text(pty, "Mine map");
    pty_quit(pty);
}
END_TEST

START_TEST(clicks_work_whatever_terminfo_says_about_the_mouse)
{
    static const char *const settings[] = {"TERM=tmux-256color", "TERM=screen", "TERM=xterm"};
    struct player_field field = player_find_field(TEN_CLICK_BOARD, 0, 0);
    for (int i = 0; i < CASE_COUNT(settings); i++) {
        struct pty_options options = {
            .words = WORDS(CMINES, "--board", TEN_CLICK_BOARD),
            .environment = WORDS(settings[i]),
        };
        struct pty *pty = player_open(PLAYER_MINES, options);
        player_click_ten(pty, field);
        pty_wait_text(pty, "You won");
        pty_quit(pty);
    }
}
END_TEST

START_TEST(clicks_work_past_column_223)
{
    enum {
        WIDE = 500
    };
    struct player_field field = player_find_field(TEN_CLICK_BOARD, WIDE, 0);
    ck_assert_int_gt(field.first.column, 223);
    struct pty_options options = {.words = WORDS(CMINES, "--board", TEN_CLICK_BOARD),
                                  .columns = WIDE};
    struct pty *pty = player_open(PLAYER_MINES, options);
    player_click_ten(pty, field);
    pty_wait_text(pty, "You won");
    pty_quit(pty);
}
END_TEST

static bool reports_the_mouse(const struct pty *pty, const void *context)
{
    (void)context;
    return pty_modes(pty)->private_mode[PRIVATE_MODE_MOUSE];
}

START_TEST(clicks_work_inside_a_real_tmux)
{
    struct player_field field = player_find_field(TEN_CLICK_BOARD, 0, 0);
    struct scratch_path home = scratch_create();
    /* The server must not outlive a failed test. */
    scratch_write(&home, "tmux.conf", "set -g status off\nset -s exit-unattached on\n");
    struct pty_options options = {
        .words = WORDS("tmux", "-S", "socket", "-f", "tmux.conf", "new-session", CMINES, "--board",
                       TEN_CLICK_BOARD),
        .home = &home,
    };
    struct pty *pty = player_open(PLAYER_MINES, options);
    pty_wait(pty, reports_the_mouse, NULL, "tmux to turn the mouse on");
    player_click_ten(pty, field);
    pty_wait_text(pty, "You won");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("terminals");
    tcase_add_loop_test(tests, a_whole_game_plays, 0, CASE_COUNT(terminals) * PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, the_monochrome_theme_sends_no_colour, 0, PLAYER_GAME_COUNT);
    tcase_add_test(tests, a_limit_on_file_size_does_not_blank_the_screen);
    tcase_add_loop_test(tests, a_terminal_with_wide_lines_gets_ascii_and_keeps_chinese, 0,
                        PLAYER_GAME_COUNT);
    tcase_add_test(tests, xterm_is_asked_to_report_alt);
    tcase_add_test(tests, clicks_work_whatever_terminfo_says_about_the_mouse);
    tcase_add_test(tests, clicks_work_past_column_223);
    tcase_add_test(tests, clicks_work_inside_a_real_tmux);
    return suite_of("terminals", tests);
}
