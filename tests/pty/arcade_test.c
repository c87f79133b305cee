/* carcade on a pseudo-terminal, started as sshd would start it. */
#include <signal.h>
#include <string.h>

#include "session/scores.h"
#include "support/arcade_rig.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/files.h"

#define LOBBY "Today's challenges"
#define IN_MINES "Solver"
#define IN_TETRIS "Training"

enum {
    SECONDS_ALLOWED = 60,
    ENOUGH_DROPS = 40
};

static struct pty *enter(const char *name, struct pty *beside)
{
    arcade_rig_player(name);
    struct pty *pty = arcade_rig_connect(name, NULL, beside);
    pty_wait_text(pty, LOBBY);
    return pty;
}

static void choose(struct pty *pty, const char *text, const char *then)
{
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, text));
    pty_wait_text(pty, then);
}

static void type(struct pty *pty, const char *keys, const char *then)
{
    pty_type(pty, keys);
    pty_wait_text(pty, then);
}

static void assert_ends(struct pty *pty, int status, const char *printed)
{
    ck_assert_int_eq(pty_wait_exit(pty), status);
    pty_assert(pty, strstr(pty_output(pty), printed) != NULL, printed);
    pty_close(pty);
}

static void expect(struct command_result result, int status, const char *printed)
{
    command_assert_outcome(&result, status, printed);
    command_free(&result);
}

START_TEST(a_newcomer_takes_a_name_plays_and_finds_the_result_in_the_tables)
{
    arcade_rig_player("Bob");
    struct pty *pty = arcade_rig_connect("new", NULL, NULL);
    pty_wait_text(pty, "Choose a name");
    type(pty, "BOB\r", "That name is taken");
    type(pty, "Ann\r", LOBBY);
    choose(pty, "Play Tetris", IN_TETRIS);
    for (int i = 0; i < ENOUGH_DROPS && !pty_shows(pty, "A new best"); i++) {
        pty_type(pty, " ");
        pty_watch(pty, 100);
    }
    pty_wait_text(pty, "A new best");
    type(pty, PRESS_CTRL_C, "Classic: you took place 1 of all time.");
    type(pty, "t", "Choose an entry");
    choose(pty, "> 1", "Race its ghost");
    choose(pty, "Watch", "take over");
    type(pty, "\033", LOBBY);
    type(pty, "t", "Choose an entry");
    choose(pty, "> 1", "Race its ghost");
    choose(pty, "Race its ghost", "You");
    type(pty, "q", LOBBY);
    pty_quit(pty);
}
END_TEST

START_TEST(a_code_brings_a_second_key_to_the_same_game)
{
    struct pty *first = enter("Ann", NULL);
    type(first, "1", IN_MINES);
    type(first, "3 p", "Paused");
    type(first, "q", LOBBY);
    type(first, "n", "within 10 minutes");
    struct buffer registry = {0};
    struct error error;
    ck_assert(file_read("registry.cfg", 4096, &registry, &error));
    const struct short_path keys =
        short_path("%.12s", strstr(registry.bytes, "code = ") + strlen("code = \""));
    buffer_free(&registry);
    pty_wait_text(first, short_path("%.4s-%.4s-", keys.text, keys.text + 4).text);
    struct pty *second = arcade_rig_connect("second", "mines", first);
    choose(second, "I have a name", "Code");
    pty_type(second, keys.text);
    type(second, "\r", "Ann · Minesweeper · Expert");
    pty_wait_text(second, "Paused");
    pty_quit(second);
    pty_close(first);
}
END_TEST

START_TEST(a_guest_is_told_how_to_get_a_name_and_leaves_nothing_behind)
{
    struct pty *pty = arcade_rig_connect(NULL, NULL, NULL);
    pty_wait_text(pty, "You are a guest");
    type(pty, "n", "ssh-keygen");
    type(pty, "\r1", IN_MINES);
    type(pty, " p", "unranked");
    type(pty, "q", LOBBY);
    ck_assert(file_exists("live/1/cmines"));
    pty_quit(pty);
    ck_assert(!file_exists("live/1") && !file_exists("players"));
}
END_TEST

START_TEST(the_lobby_shows_who_plays_what_and_leads_to_watching_and_to_rooms)
{
    struct pty *ann = enter("Ann", NULL);
    type(ann, "2", IN_TETRIS);
    struct pty *bob = enter("Bob", ann);
    choose(bob, "Tetris · Classic", "Watching: Ann");
    type(ann, " p", "Paused");
    pty_wait_text(bob, "Paused");
    type(ann, "q", LOBBY);
    pty_wait_text(bob, "The player has left");
    type(bob, "q", LOBBY);
    choose(ann, "Open a room for Minesweeper", "see this room in the lobby");
    choose(bob, "Minesweeper · Room", "Join");
    type(bob, "\r", "[ Ready ]");
    pty_wait_text(ann, "Bob");
    ck_assert(!pty_shows(bob, "rooms/") && !pty_shows(ann, "rooms/"));
    choose(bob, "Leave", LOBBY);
    choose(ann, "Leave", LOBBY);
    pty_quit(bob);
    pty_quit(ann);
}
END_TEST

START_TEST(no_key_suspends_and_a_killed_game_leads_back_to_the_lobby)
{
    struct pty *pty = enter("Ann", NULL);
    pid_t game = 0;
    type(pty, PRESS_CTRL_Z "\0341", IN_MINES);
    type(pty, "2 " PRESS_CTRL_Z "\034p", "Paused");
    type(pty, "\033OS", "hall of fame"); /* which waits for the files */
    ck_assert_int_eq(process_children(pty_process(pty), &game, 1), 1);
    kill(game, SIGKILL);
    pty_wait_text(pty, "stopped unexpectedly");
    type(pty, "1", "Intermediate");
    pty_wait_text(pty, "Paused");
    pty_close(pty);
}
END_TEST

static const struct {
    const char *limits;
    const char *second_key;
    const char *apology;
} crowds[] = {
    {"visitors = 1;", "Bob", "the arcade is full"},
    {"sessions_per_key = 1;", "Ann", "your key has"},
    {"sessions_per_address = 1;", NULL, "your address has"},
};

START_TEST(a_limit_turns_a_visitor_away_until_the_place_is_free)
{
    arcade_rig_player("Bob");
    arcade_rig_limit(crowds[_i].limits);
    struct pty *first = enter("Ann", NULL);
    assert_ends(arcade_rig_connect(crowds[_i].second_key, NULL, NULL), 1, crowds[_i].apology);
    pty_signal(first, SIGKILL);
    assert_ends(first, KILLED_BY(SIGKILL), "");
    struct pty *second = arcade_rig_connect(crowds[_i].second_key, NULL, NULL);
    pty_wait_text(second, "Here now: 1");
    pty_quit(second);
}
END_TEST

static const char *const idle_commands[] = {NULL, "mines"};

START_TEST(an_idle_visitor_is_seen_off)
{
    arcade_rig_limit("idle_seconds = 1;");
    assert_ends(arcade_rig_connect(NULL, idle_commands[_i], NULL), 1, "no key or click");
}
END_TEST

START_TEST(a_ban_ends_the_session_and_clears_the_tables_until_it_is_lifted)
{
    arcade_rig_file("Ann", 5000);
    struct pty *pty = enter("Ann", NULL);
    expect(arcade_rig_own("--players", "--json"), 0, "\"keys\": 1, \"sessions\": 1");
    expect(arcade_rig_own("--ban", "aNN"), 0, "Ann is banned");
    assert_ends(pty, 1, "banned from this arcade");
    expect(arcade_rig_ask("Ann", "scores"), 1, "banned");
    expect(arcade_rig_own("--scores", NULL), 0, "No records yet");
    expect(arcade_rig_own("--unban", "ann"), 0, "");
    expect(arcade_rig_own("--unban", "ann"), 1, "not banned");
    pty_quit(enter("Ann", NULL));
}
END_TEST

START_TEST(scores_name_a_replay_that_the_game_accepts_and_the_owner_can_remove)
{
    arcade_rig_file("小明", 5000);
    const struct entry entry = arcade_rig_table(SPAN_MONTH, "cmines-beginner").entries[0];
    const char *id = entry.id;
    struct buffer json = {0};
    buffer_printf(&json,
                  "{\"program\": \"carcade\", \"tables\": [{\"table\": \"cmines-beginner\", "
                  "\"game\": \"cmines\", \"period\": \"all\", \"ranking\": \"time\", \"entries\": "
                  "[{\"place\": 1, \"name\": \"小明\", \"time_ms\": 5000, \"date\": \"%s\", "
                  "\"replay\": \"%s\"}]}, ",
                  date_universal(entry.date).text, id);
    expect(arcade_rig_ask(NULL, " scores  --json "), 0, buffer_text(&json));
    expect(arcade_rig_ask(NULL, "scores"), 0, id);
    struct command_result log = arcade_rig_ask(NULL, short_path("replay %s", id).text);
    expect(command_run(
               WORDS(CMINES, "--analyze", scratch_write(rig_home(), "game.log", log.output).text),
               NULL),
           0, "won");
    expect(arcade_rig_own("--remove", id), 0, "2");
    expect(arcade_rig_own("--remove", id), 1, "no result");
    expect(arcade_rig_ask(NULL, short_path("replay %s", id).text), 1, "no result");
    buffer_free(&json);
    command_free(&log);
}
END_TEST

static const char *const strange_commands[] = {
    "sh",       "internal-sftp",       "mines --config /etc/passwd",
    "tetris x", "scores --json x",     "scores; id",
    "replay",   "replay ../../secret", "replay ????????????",
    "help me",  "--ban Ann",           "\033[2J"};

START_TEST(any_other_command_gets_the_usage)
{
    struct command_result help = arcade_rig_ask(NULL, "help");
    struct command_result result = arcade_rig_ask(NULL, strange_commands[_i]);
    command_assert_outcome(&help, 0, "replay ID");
    command_assert_outcome(&result, 2, "replay ID");
    ck_assert_str_eq(result.errors, help.output);
    command_free(&help);
    command_free(&result);
}
END_TEST

START_TEST(the_owner_is_told_what_is_wrong)
{
    expect(command_run(WORDS(CARCADE), NULL), 2, "--dir is needed");
    expect(command_run(WORDS(CARCADE, "--dir", ".", "--players"), NULL), 1, "is no arcade");
    expect(arcade_rig_own("--players", "--scores"), 2, "cannot be combined");
    expect(arcade_rig_own("--players", "Ann"), 2, "unexpected argument");
    expect(arcade_rig_own("--json", NULL), 2, "needs a command");
    expect(arcade_rig_own("--ban", "../x"), 1, "letters and digits");
    expect(arcade_rig_ask(NULL, "mines"), 1, "ssh -t");
}
END_TEST

static const struct {
    const char *variable;
    int columns;
    int rows;
    const char *shown;
} strangers[] = {
    {"LANG", 80, 24, "> Play Minesweeper"},
    {"LANG=zh_CN.UTF-8", 80, 24, "今日挑战"},
    {"LC_ALL=/tmp/zh_CN.UTF-8", 40, 18, LOBBY},
    {"NO_COLOR=1", 200, 60, "Open a room for Tetris"},
};

START_TEST(the_lobby_fits_a_strangers_terminal)
{
    struct pty *pty = pty_start(
        &(struct pty_options){WORDS(CARCADE, "--dir", "new/arcade"), WORDS(strangers[_i].variable),
                              .columns = strangers[_i].columns, .rows = strangers[_i].rows});
    pty_wait_text(pty, strangers[_i].shown);
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("arcade");
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_test(tests, a_newcomer_takes_a_name_plays_and_finds_the_result_in_the_tables);
    tcase_add_test(tests, a_code_brings_a_second_key_to_the_same_game);
    tcase_add_test(tests, a_guest_is_told_how_to_get_a_name_and_leaves_nothing_behind);
    tcase_add_test(tests, the_lobby_shows_who_plays_what_and_leads_to_watching_and_to_rooms);
    tcase_add_test(tests, no_key_suspends_and_a_killed_game_leads_back_to_the_lobby);
    tcase_add_loop_test(tests, a_limit_turns_a_visitor_away_until_the_place_is_free, 0,
                        CASE_COUNT(crowds));
    tcase_add_loop_test(tests, an_idle_visitor_is_seen_off, 0, CASE_COUNT(idle_commands));
    tcase_add_test(tests, a_ban_ends_the_session_and_clears_the_tables_until_it_is_lifted);
    tcase_add_test(tests, scores_name_a_replay_that_the_game_accepts_and_the_owner_can_remove);
    tcase_add_loop_test(tests, any_other_command_gets_the_usage, 0, CASE_COUNT(strange_commands));
    tcase_add_test(tests, the_owner_is_told_what_is_wrong);
    tcase_add_loop_test(tests, the_lobby_fits_a_strangers_terminal, 0, CASE_COUNT(strangers));
    return suite_of("arcade", tests);
}
