/* carcade-setup, and what make and the package do with it, on the server of own_root.sh. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "support/command.h"
#include "support/suite.h"

enum {
    SECONDS_ALLOWED = 60,
    STATUS_OF_USAGE = 2
};

#define CONFIG "/etc/ssh/sshd_config"
#define DROP_INS "/etc/ssh/sshd_config.d"

/* Pieces of shell script. */
#define OPEN "carcade-setup open"
#define CLOSE "carcade-setup close"
#define OLD_ACCOUNT "useradd -r -d /var/lib/play -s /bin/sh -p '' play"
#define OLD_RECIPE OLD_ACCOUNT "; ln -s ~/usr/share/carcade/sshd.conf " DROP_INS
#define PACKAGE "sh \"$PROJECT\"/conf/debian/"
#define PASSWORD "getent shadow play | cut -d : -f 2"
#define SHELL_AND_EXPIRY "getent passwd play | cut -d : -f 7; getent shadow play | cut -d : -f 8"
#define OUR_FILES "find " DROP_INS " /etc/pam.d -mindepth 1 -printf '%y %f\\n'"
#define SETTINGS "sshd -T -C user=play"
#define EVERYTHING                                                                                 \
    "cat /etc/passwd /etc/shadow /etc/group; "                                                     \
    "find /etc/ssh /etc/pam.d /var/lib tmp -printf '%y %m %p %l\\n' -type f -exec cat {} + | sort"

#define OPEN_FILES "f 00-carcade.conf\nf carcade\n"
#define RELOAD "reload ssh.service\n"

static struct scratch_path server;

static void set_up(void)
{
    server = scratch_create();
}

static void tear_down(void)
{
    scratch_remove(&server);
}

static struct command_result try(const char *script)
{
    return command_run(WORDS("sh", (PROJECT_DIR "/tests/ssh/own_root.sh"), script), &server);
}

/* The script must succeed. The caller frees what it printed. */
static char *output_of(const char *script)
{
    struct command_result result = try(script);
    ck_assert_msg(result.status == 0, "%s: %d: %s", script, result.status, result.errors);
    free(result.errors);
    return result.output;
}

static void run(const char *script)
{
    free(output_of(script));
}

static void assert_prints(const char *script, const char *expected)
{
    char *output = output_of(script);
    ck_assert_str_eq(output, expected);
    free(output);
}

START_TEST(opening_makes_a_locked_account_and_real_files)
{
    command_expect(try(OPEN), 0, "The arcade is open");
    assert_prints(PASSWORD "; " SHELL_AND_EXPIRY, "*\n/bin/sh\n\n");
    assert_prints("stat -c %a /var/lib/play; cat owners", "700\nplay: /var/lib/play\n");
    assert_prints(OUR_FILES "; cat reloads", OPEN_FILES RELOAD);
    assert_prints("cat \"$(" SETTINGS " | sed -n 's/^banner //ip')\" | grep -c ssh-keygen", "1\n");
    assert_prints(SETTINGS " | grep -Eic '^(allowagent|x11)forwarding no'", "2\n");

    char *first = output_of(EVERYTHING);
    run(OPEN);
    assert_prints(EVERYTHING, first);
    free(first);
}
END_TEST

static const struct {
    const char *change;
    bool ends_unused;
    bool takes_guests;
} servers[] = {
    {"echo 89 >version", false, false},
    {"echo 92 >version", true, false},
    {"echo 98 >version", true, true},
    {"sed -i 's/UsePAM yes/UsePAM no/' " CONFIG, true, false},
};

/* Each starts from the lines for the newest sshd, which an older one rejects. */
START_TEST(sshd_gets_only_the_lines_that_it_can_use)
{
    run(OPEN);
    run(servers[_i].change);
    char *said = output_of(OPEN "; " SETTINGS);
    const bool guests = servers[_i].takes_guests;
    ck_assert((strstr(said, "unusedconnectiontimeout 30") != NULL) == servers[_i].ends_unused);
    ck_assert((strstr(said, "pamservicename carcade") != NULL) == guests);
    ck_assert((strstr(said, "keyboard-interactive") != NULL) == guests);
    ck_assert((strstr(said, "Visitors need a key") == NULL) == guests);
    assert_prints(OUR_FILES, guests ? OPEN_FILES : "f 00-carcade.conf\n");
    free(said);
}
END_TEST

static const struct {
    const char *change;
    const char *said;
} obstacles[] = {
    {"echo Nonsense >>" CONFIG, "sshd finds the mistake"},
    {"echo '    Nonsense yes' >>usr/share/carcade/sshd.conf", "sshd finds the mistake"},
    {"sed -i /^Include/d " CONFIG, "Include " DROP_INS "/*.conf"},
    {"rmdir " DROP_INS, "with the folder"},
    {"printf 'Match all\\nPermitTTY no\\n' >" DROP_INS "/0.conf", "for play: PermitTTY yes"},
    {"echo 'AllowUsers ann player' >>" CONFIG, "AllowUsers"},
    {"echo 'AllowGroups staff' >>" CONFIG, "AllowGroups"},
    {"echo 'DenyUsers ann p*' >>" CONFIG, "DenyUsers"},
    {"echo 'DenyGroups play' >>" CONFIG, "DenyGroups"},
    {OLD_RECIPE "; echo 'AllowUsers ann' >>" CONFIG, "AllowUsers"},
    {OPEN "; : >reloads; echo 92 >version; echo 'AllowUsers ann' >>" CONFIG, "AllowUsers"},
    {"useradd -d /home/play -p '*' play", "somebody's"},
    {"useradd -d /var/lib/play -p '!hash' play", "somebody's"},
};

START_TEST(a_failed_check_changes_nothing)
{
    run(obstacles[_i].change);
    char *before = output_of(EVERYTHING);
    command_expect(try(OPEN), EXIT_FAILURE, obstacles[_i].said);
    assert_prints(EVERYTHING "; cat reloads", before);
    free(before);
}
END_TEST

static const char *const no_obstacles[] = {
    OLD_RECIPE,
    "useradd -r -d /var/lib/play -p '!' play",
    "printf 'AllowUsers ann pl?y@192.0.2.*\\nAllowGroups play\\nDenyUsers play@x\\n' >>" CONFIG,
    "printf 'Match all\\nPermitTTY no\\n' >>" CONFIG,
};

START_TEST(opening_takes_an_old_account_and_settings_that_allow_it)
{
    run(no_obstacles[_i]);
    run(OPEN);
    assert_prints(PASSWORD "; " OUR_FILES, "*\n" OPEN_FILES);
}
END_TEST

START_TEST(closing_shuts_the_account_and_keeps_its_folder)
{
    run(OPEN "; echo kept >/var/lib/play/arcade; " CLOSE);
    command_expect(try(CLOSE), 0, "Visitors who are connected stay");
    assert_prints(OUR_FILES "; cat /var/lib/play/arcade reloads", "kept\n" RELOAD RELOAD RELOAD);
    assert_prints(PASSWORD "; " SHELL_AND_EXPIRY, "*\n/usr/sbin/nologin\n1\n");
    run(OPEN);
    assert_prints(SHELL_AND_EXPIRY, "/bin/sh\n\n");
    assert_prints("usermod -p hash play; " CLOSE " 2>&1 | grep -c 'able to log in'", "1\n");
}
END_TEST

START_TEST(closing_does_not_reload_settings_that_would_end_sshd)
{
    run(OPEN "; : >reloads; echo Nonsense >>" CONFIG);
    assert_prints(CLOSE " 2>&1 | grep -c 'not reloaded'", "1\n");
    assert_prints(OUR_FILES "; cat reloads; " SHELL_AND_EXPIRY, "/usr/sbin/nologin\n1\n");
}
END_TEST

START_TEST(sshd_is_reloaded_in_the_way_that_it_was_started)
{
    run("echo ssh.socket >>active; " OPEN "; echo sshd.service >active; " OPEN);
    assert_prints("cat reloads", "try-restart ssh.service\nreload sshd.service\n");

    /* The shell puts its own pid in sshd's file, and the second time takes sshd's name too. */
    run(": >active; trap 'echo wrong >>signals' HUP; echo $$ >/run/pid; "
        "echo 'PidFile /run/pid' >>" CONFIG "; " OPEN " | grep 'no running sshd'");
    run("trap 'echo right >>signals' HUP; echo $$ >/run/pid; printf sshd >/proc/$$/comm; " OPEN);
    assert_prints("cat signals", "right\n");
}
END_TEST

static const struct {
    const char *install;
    const char *remove;
} installers[] = {
    {"project_make install", "project_make uninstall"},
    {PACKAGE "postinst configure", PACKAGE "prerm remove"},
};

START_TEST(an_upgrade_replaces_the_old_recipe)
{
    run(OLD_RECIPE);
    run(installers[_i].install);
    assert_prints(PASSWORD "; " OUR_FILES "; cat reloads", "*\n" OPEN_FILES RELOAD);
}
END_TEST

START_TEST(installing_opens_nothing_but_locks_an_empty_password)
{
    run(OLD_ACCOUNT);
    run(installers[_i].install);
    assert_prints(PASSWORD "; " OUR_FILES "; cat reloads", "*\n");
}
END_TEST

START_TEST(removal_closes_the_arcade)
{
    run(_i < CASE_COUNT(installers) ? OPEN "; : >reloads" : OLD_RECIPE);
    run(installers[_i % CASE_COUNT(installers)].remove);
    assert_prints(PASSWORD "; " OUR_FILES "; cat reloads", "*\n" RELOAD);
}
END_TEST

START_TEST(uninstalling_knows_the_lines_of_the_old_version)
{
    run(OLD_RECIPE "; printf 'Match User play\\n    SetEnv PATH=%s\\n' ~/usr/bin "
                   ">usr/share/carcade/sshd.conf; project_make uninstall");
    assert_prints(PASSWORD "; " OUR_FILES "; cat reloads", "*\n" RELOAD);
}
END_TEST

START_TEST(an_upgrade_with_a_failed_check_still_leaves_no_link)
{
    run(OLD_RECIPE "; echo 'AllowUsers ann' >>" CONFIG "; " PACKAGE "postinst configure");
    assert_prints(PASSWORD "; " OUR_FILES, "*\nf 00-carcade.conf\n");
}
END_TEST

START_TEST(a_link_goes_with_a_package_that_was_never_configured)
{
    run(OLD_RECIPE "; " PACKAGE "postrm upgrade");
    assert_prints(OUR_FILES, "l sshd.conf\n");
    assert_prints("rm -r usr; " PACKAGE "postrm remove; " OUR_FILES, "");
}
END_TEST

static const struct {
    const char *change;
    const char *action;
} bystanders[] = {
    {OLD_RECIPE, "project_make install uninstall DESTDIR=$HOME/stage"},
    {OPEN, "project_make install uninstall PREFIX=$HOME/other; " PACKAGE "prerm upgrade"},
    {"useradd -d /home/play -p '' play; echo 'Port 22' >" DROP_INS "/sshd.conf",
     CLOSE "; project_make install uninstall"},
    {"echo 'Port 22' >sshd.conf; ln -s ~/sshd.conf " DROP_INS, CLOSE "; project_make uninstall"},
};

START_TEST(what_belongs_to_others_is_left_alone)
{
    run(bystanders[_i].change);
    char *before = output_of(EVERYTHING);
    run(bystanders[_i].action);
    assert_prints(EVERYTHING, before);
    free(before);
}
END_TEST

START_TEST(messages_follow_the_locale)
{
    command_expect(try("LANG=zh_CN.UTF-8 " OPEN), 0, "游戏厅已开放");
    command_expect(try("LANG=zh_CN.UTF-8 LC_ALL=C carcade-setup --help"), 0, "Usage");
    command_expect(try("LANGUAGE=zh carcade-setup open now"), STATUS_OF_USAGE, "用法");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("setup");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_test(tests, opening_makes_a_locked_account_and_real_files);
    tcase_add_loop_test(tests, sshd_gets_only_the_lines_that_it_can_use, 0, CASE_COUNT(servers));
    tcase_add_loop_test(tests, a_failed_check_changes_nothing, 0, CASE_COUNT(obstacles));
    tcase_add_loop_test(tests, opening_takes_an_old_account_and_settings_that_allow_it, 0,
                        CASE_COUNT(no_obstacles));
    tcase_add_test(tests, closing_shuts_the_account_and_keeps_its_folder);
    tcase_add_test(tests, closing_does_not_reload_settings_that_would_end_sshd);
    tcase_add_test(tests, sshd_is_reloaded_in_the_way_that_it_was_started);
    tcase_add_loop_test(tests, an_upgrade_replaces_the_old_recipe, 0, CASE_COUNT(installers));
    tcase_add_loop_test(tests, installing_opens_nothing_but_locks_an_empty_password, 0,
                        CASE_COUNT(installers));
    tcase_add_loop_test(tests, removal_closes_the_arcade, 0, 2 * CASE_COUNT(installers));
    tcase_add_test(tests, uninstalling_knows_the_lines_of_the_old_version);
    tcase_add_test(tests, an_upgrade_with_a_failed_check_still_leaves_no_link);
    tcase_add_test(tests, a_link_goes_with_a_package_that_was_never_configured);
    tcase_add_loop_test(tests, what_belongs_to_others_is_left_alone, 0, CASE_COUNT(bystanders));
    tcase_add_test(tests, messages_follow_the_locale);
    return suite_of("setup", tests);
}
