/*
 * Under strace, a visitor chooses every item of every menu and then types and clicks at random.
 * Nothing may be written outside the arcade, and nothing started but the two games.
 */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/store/path.h"
#include "base/memory.h"
#include "support/arcade_rig.h"
#include "support/monkey.h"
#include "support/process.h"
#include "support/rig.h"
#include "support/suite.h"
#include "support/trace.h"

#define OPEN_MENU "\033[21~"

enum {
    SECONDS_ALLOWED = 240,
    LOBBY_PLACE = ARCADE_GAME_COUNT,
    ITEM_LIMIT = 40,
    LEAST_ITEMS = 12,
    INPUTS_AFTER_ITEM = 40,
    ROAMS = 6,
    ROAM_INPUTS = 1500,
    INPUTS_AT_ONCE = 5,
    HASH_FACTOR = 31
};

static struct trace_bounds bounds;
static struct trace_findings findings;
static struct monkey monkey;

static void set_up(void)
{
    static const char *programs[] = {NULL, NULL, NULL, NULL};
    programs[0] = realpath(CARCADE, NULL);
    programs[1] = realpath(CMINES, NULL);
    programs[2] = realpath(CTETRIS, NULL);
    bounds = (struct trace_bounds){scratch_join(rig_home(), "arcade"),
                                   scratch_join(rig_home(), "decoy"), programs};
    scratch_write(rig_home(), "decoy/file", "");
    arcade_rig_file("Best", 5000);
}

static void tear_down(void)
{
    buffer_free(&findings.faults);
    buffer_free(&monkey.bytes);
}

/* Every variable that can lead a game to a file points at the decoy. */
static struct pty *arrive(const char *name)
{
    static const char *const variables[] = {"HOME",           "XDG_CONFIG_HOME",  "XDG_DATA_HOME",
                                            "XDG_STATE_HOME", "XDG_RUNTIME_DIR",  "TMPDIR",
                                            "TERMINFO",       "LOCPATH",          "LC_ALL",
                                            "CARCADE_PATH",   "CARCADE_BROADCAST"};
    struct short_path settings[COUNT_OF(variables) + 1];
    const char *environment[COUNT_OF(settings) + 1] = {NULL};
    arcade_rig_file(name, 6000);
    const struct scratch_path auth =
        scratch_write(rig_home(), "auth", short_path("publickey ssh-ed25519 %s", name).text);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        settings[i] = i < COUNT_OF(variables) ? short_path("%s=%s", variables[i], bounds.decoy.text)
                                              : short_path("SSH_USER_AUTH=%s", auth.text);
        environment[i] = settings[i].text;
    }
    struct pty *pty = pty_start(
        &(struct pty_options){WORDS(TRACE_WORDS, bounds.programs[0], "--dir", bounds.inside.text),
                              .environment = environment});
    pty_wait_text(pty, LOBBY);
    return pty;
}

static struct pty *go_to(int place, const char *name)
{
    struct pty *pty = arrive(name);
    if (place != LOBBY_PLACE) {
        pty_type_for(pty, place == 0 ? "1" : "2", place == 0 ? IN_MINES : IN_TETRIS);
        pty_type(pty, " ");
        pty_settle(pty);
    }
    return pty;
}

/* strace ends when all that it follows have. */
static void leave(struct pty *pty)
{
    pid_t program = 0;
    if (!pty_has_ended(pty) && process_children(pty_process(pty), &program, 1) == 1) {
        kill(program, SIGHUP);
    }
    const int status = pty_wait_exit(pty);
    pty_assert(pty, status == 0 || status == KILLED_BY(SIGHUP), "a quiet end");
    pty_assert(pty, strstr(pty_output(pty), "unexpectedly") == NULL, "no crash");
    trace_check(pty_home(pty), &bounds, &findings);
    pty_close(pty);
}

static void send(struct pty *pty, const char *keys, int times)
{
    for (int i = 0; i < times && !pty_has_ended(pty); i++) {
        pty_type(pty, keys);
        pty_settle(pty);
    }
}

static void offer_decoy(void)
{
    buffer_printf(&monkey.bytes, "\033[200~%s/file\033[201~\r", bounds.decoy.text);
}

static void send_at_random(struct pty *pty, int place, int inputs)
{
    const struct config *shipped = &arcade_rig()->games[place % ARCADE_GAME_COUNT].shipped;
    monkey.keymap = &shipped->live_keys;
    monkey.screen =
        (struct size){emulator_columns(pty_screen(pty)), emulator_rows(pty_screen(pty))};
    for (int i = 0; i < inputs; i += INPUTS_AT_ONCE) {
        monkey_navigate(&monkey);
        monkey_use_mouse(&monkey);
        monkey_type(&monkey);
        monkey_act(&monkey, 0, spec_action_count(shipped->spec));
        if (monkey_chance(&monkey, INPUTS_AT_ONCE)) {
            monkey_surprise(&monkey);
        } else {
            offer_decoy();
        }
        send(pty, buffer_text(&monkey.bytes), 1);
        buffer_truncate(&monkey.bytes, 0);
    }
}

static uint64_t hash_screen(const struct pty *pty)
{
    const struct emulator *screen = pty_screen(pty);
    uint64_t hash = 0;
    for (int row = 0; row < emulator_rows(screen); row++) {
        for (int column = 0; column < emulator_columns(screen); column++) {
            const struct emulator_cell cell = emulator_cell(screen, (struct spot){column, row});
            hash = hash * HASH_FACTOR + cell.character + (uint32_t)cell.background;
        }
    }
    return hash;
}

static bool has_moved(const struct pty *pty, const void *before)
{
    const uint64_t *hash = before;
    return hash_screen(pty) != *hash;
}

/* Titles and items both go round, so the screen tells how many there are. */
static int count_steps(struct pty *pty, const char *key)
{
    pty_settle(pty);
    const uint64_t first = hash_screen(pty);
    int count = 0;
    do {
        const uint64_t before = hash_screen(pty);
        pty_type(pty, key);
        pty_wait(pty, has_moved, &before, "the selection to move");
        pty_settle(pty);
        pty_assert(pty, ++count < ITEM_LIMIT, "the menu to come round");
    } while (hash_screen(pty) != first);
    return count;
}

static void try_item(int place, int title, int item)
{
    struct pty *pty = go_to(place, short_path("P%d-%d", title, item).text);
    send(pty, OPEN_MENU, 1);
    send(pty, PRESS_RIGHT, title);
    send(pty, PRESS_DOWN, item);
    send(pty, "\r", 1);
    offer_decoy();
    send_at_random(pty, place, INPUTS_AFTER_ITEM);
    leave(pty);
}

#define assert_no_faults()                                                                         \
    ck_assert_msg(findings.faults.length == 0, "%.3000s", buffer_text(&findings.faults))

START_TEST(no_item_of_any_menu_leads_out)
{
    int items[ITEM_LIMIT];
    int tried = 0;
    monkey.random = random_seeded((uint64_t)_i, 0);
    struct pty *pty = go_to(_i, "Counter");
    pty_type_for(pty, OPEN_MENU, "Exit");
    const int titles = count_steps(pty, PRESS_RIGHT);
    for (int title = 0; title < titles; title++) {
        /* In a menu of one entry nothing would move. */
        const bool is_single = pty_shows(pty, "Options...") || pty_shows(pty, "Race the solver");
        items[title] = is_single ? 1 : count_steps(pty, PRESS_DOWN);
        const uint64_t before = hash_screen(pty);
        send(pty, PRESS_RIGHT, 1);
        pty_wait(pty, has_moved, &before, "the next menu");
        pty_settle(pty);
    }
    leave(pty);
    for (int title = 0; title < titles; title++) {
        for (int item = 0; item < items[title]; item++, tried++) {
            try_item(_i, title, item);
        }
    }
    assert_no_faults();
    ck_assert_int_ge(tried, LEAST_ITEMS);
    ck_assert_int_gt(findings.writes, tried);
}
END_TEST

START_TEST(nor_does_a_long_visit_at_random)
{
    monkey.random = random_seeded((uint64_t)_i, 0);
    for (int left = ROAM_INPUTS; left > 0;) {
        struct pty *pty = go_to(_i % (LOBBY_PLACE + 1), short_path("R%d", left).text);
        for (; left > 0 && !pty_has_ended(pty); left -= INPUTS_AT_ONCE) {
            send_at_random(pty, _i, INPUTS_AT_ONCE);
        }
        leave(pty);
    }
    assert_no_faults();
    ck_assert_int_gt(findings.starts, 1);
}
END_TEST

START_TEST(a_room_has_its_socket_inside)
{
    struct pty *pty = arrive("Ann");
    pty_choose(pty, _i == 0 ? "Open a room for Minesweeper" : "Open a room for Tetris",
               "see this room");
    send_at_random(pty, _i, INPUTS_AFTER_ITEM);
    leave(pty);
    assert_no_faults();
    ck_assert_int_ge(findings.sockets, 1);
}
END_TEST

static const struct {
    const char *script;
    const char *fault;
} escapes[] = {
    {"cd \"$1\"; : >file; : >/dev/null", NULL},
    {": >\"$1/../file\"", "O_CREAT"},
    {": >\"$1-beside\"", "O_CREAT"},
    {"cd /", "chdir"},
    {"read -r line <\"${1%arcade}decoy/file\"", "decoy"},
    {"/bin/true", "execve"},
    {"trap '' TSTP; kill -TSTP $$", "SIGTSTP"},
};

START_TEST(the_check_of_traces_notices_each_way_out)
{
    const struct scratch_path folder = scratch_create();
    struct command_result result = command_run(
        WORDS(TRACE_WORDS, "/bin/sh", "-c", escapes[_i].script, "sh", bounds.inside.text), &folder);
    command_free(&result);
    bounds.programs = WORDS("/bin/sh");
    trace_check(&folder, &bounds, &findings);
    if (escapes[_i].fault == NULL) {
        assert_no_faults();
    } else {
        ck_assert_ptr_nonnull(strstr(buffer_text(&findings.faults), escapes[_i].fault));
    }
    scratch_remove(&folder);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("confinement");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_loop_test(tests, no_item_of_any_menu_leads_out, 0, LOBBY_PLACE + 1);
    tcase_add_loop_test(tests, nor_does_a_long_visit_at_random, 0, ROAMS);
    tcase_add_loop_test(tests, a_room_has_its_socket_inside, 0, ARCADE_GAME_COUNT);
    tcase_add_loop_test(tests, the_check_of_traces_notices_each_way_out, 0, CASE_COUNT(escapes));
    return suite_of("confinement", tests);
}
