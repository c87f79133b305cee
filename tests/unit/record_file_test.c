/* The record file loses nothing to opponents, a full disk, a kill or damage. */
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"
#include "store/record_cfg.h"
#include "store/record_file.h"
#include "support/command.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/cfg.h"
#include "sys/files.h"

#define RECORDS ".local/share/cmines/records.cfg"
#define COUNTS "played = 1; won = 1; streak = 1; best_streak = 1; "
#define TABLE(entries) "{ preset = \"a\"; ranking = \"time\"; " COUNTS "entries = (" entries "); }"
#define FILE_OF(tables) "version = 1; tables = (" tables ");"

enum {
    WRITERS = 20,
    READ_LIMIT = 1 << 16
};

static void set_home(void)
{
    rig_home();
}

static struct outcome win(const char *preset, millis time)
{
    struct table_key key = {.ranking = RANKING_TIME};
    snprintf(key.preset, sizeof key.preset, "%s", preset);
    return outcome_of(&key, (struct summary){.phase = PHASE_WON, .time = time});
}

static bool add(const char *preset, millis time, struct error *note)
{
    const struct outcome outcome = win(preset, time);
    int place = NO_PLACE;
    enum attempt attempt = ATTEMPT_BUSY;
    while ((attempt = record_file_add("cmines", &outcome, NULL, &place, note)) == ATTEMPT_BUSY) {
        sched_yield();
    }
    return attempt == ATTEMPT_DONE;
}

static struct record_table stored_table(const char *preset)
{
    struct records records;
    struct error note;
    ck_assert_msg(record_file_read("cmines", &records, &note), "%s", note.message);
    ck_assert_str_eq(note.message, "");
    const struct outcome outcome = win(preset, 0);
    const struct record_table *found = records_find(&records, &outcome.key);
    const struct record_table table = found != NULL ? *found : (struct record_table){0};
    records_free(&records);
    return table;
}

static void assert_holds(const char *name, const char *text)
{
    struct buffer bytes = {0};
    struct error error;
    ck_assert_msg(file_read(scratch_join(rig_home(), name).text, READ_LIMIT, &bytes, &error), "%s",
                  error.message);
    ck_assert_str_eq(buffer_text(&bytes), text);
    buffer_free(&bytes);
}

static int wait_for_child(void)
{
    int status = 0;
    ck_assert_int_gt(wait(&status), 0);
    return command_status(status);
}

START_TEST(twenty_processes_lose_no_record)
{
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < WRITERS; i++) {
        if (fork() == 0) {
            char byte = 0;
            struct error note;
            close(gate[1]);
            _exit(read(gate[0], &byte, 1) == 0 && add(i % 2 ? "odd" : "even", i, &note) ? 0 : 1);
        }
    }
    close(gate[1]);
    for (int i = 0; i < WRITERS; i++) {
        ck_assert_int_eq(wait_for_child(), 0);
    }
    const struct record_table tables[] = {stored_table("even"), stored_table("odd")};
    for (int i = 0; i < WRITERS; i++) {
        ck_assert_int_eq(tables[i % 2].count, WRITERS / 2);
        ck_assert_int_eq(tables[i % 2].entries[i / 2].result, i);
    }
}
END_TEST

/* Past the size limit a write fails, or with SIGXFSZ left alone kills the writer halfway. */
START_TEST(a_full_disk_or_a_kill_in_a_write_loses_nothing)
{
    static const char old[] = FILE_OF(TABLE("{ result = 7; date = 1; }"));
    const bool killed = _i == 1;
    struct error note;
    scratch_write(rig_home(), RECORDS, old);
    if (fork() == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof old / 2, sizeof old / 2});
        signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
        const bool refused = !add("a", 1, &note) && strstr(note.message, "too large") != NULL;
        _exit(refused && record_file_reset("cmines", NULL, &note) == ATTEMPT_FAILED ? 0 : 1);
    }
    ck_assert_int_eq(wait_for_child(), killed ? KILLED_BY(SIGXFSZ) : 0);
    assert_holds(RECORDS, old);
    ck_assert(add("a", 1, &note));
    ck_assert_int_eq(stored_table("a").count, 2);
}
END_TEST

static const char *const damaged[] = {
    "version = 1; tables = ({ preset = \"a",
    "version = 1; tables = 3;",
    FILE_OF("3"),
    FILE_OF("{ preset = \"a\"; ranking = \"luck\"; " COUNTS "entries = (); }"),
    FILE_OF(TABLE("") "," TABLE("")),
    FILE_OF(TABLE("\"x\"")),
    FILE_OF(TABLE("{ result = -1; date = 1; }")),
    FILE_OF(TABLE("{ result = 1; date = 999999999999999L; }")),
};

START_TEST(a_damaged_file_is_kept_aside)
{
    struct error note;
    scratch_write(rig_home(), RECORDS, damaged[_i]);
    ck_assert(add("a", 1, &note));
    ck_assert_ptr_nonnull(strstr(note.message, "records.cfg.damaged"));
    assert_holds(RECORDS ".damaged", damaged[_i]);
    ck_assert_int_eq(stored_table("a").played, 1);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    static const char newer[] = "version = 99; tables = 3;";
    struct error note;
    scratch_write(rig_home(), RECORDS, newer);
    ck_assert(!add("a", 1, &note));
    ck_assert_ptr_nonnull(strstr(note.message, "newer"));
    ck_assert(record_file_reset("cmines", NULL, &note) == ATTEMPT_FAILED);
    assert_holds(RECORDS, newer);
}
END_TEST

START_TEST(entries_are_sorted_and_names_cleaned)
{
    scratch_write(rig_home(), RECORDS,
                  FILE_OF(TABLE("{ result = 9; date = 1; },"
                                "{ name = \"\\x1b[2J\\t\\n\"; result = 2; date = 1; }")));
    ck_assert_str_eq(stored_table("a").entries[0].name, "?[2J??");
}
END_TEST

START_TEST(a_rename_finds_its_entry_after_a_opponent_passed_it)
{
    static const char name[] = "\"\\ /* # 小明";
    const struct outcome ours = win("a", 5);
    struct error note;
    ck_assert(add("a", 5, &note) && add("a", 4, &note) && add("b", 5, &note));
    ck_assert_int_eq(record_file_rename("cmines", &ours, name, &note), ATTEMPT_DONE);
    ck_assert_str_eq(stored_table("a").entries[0].name, "");
    ck_assert_str_eq(stored_table("a").entries[1].name, name);
    ck_assert_str_eq(stored_table("b").entries[0].name, "");
}
END_TEST

START_TEST(each_reset_keeps_a_backup_of_its_own)
{
    static const char old[] = FILE_OF(TABLE("{ result = 7; date = 1; }"));
    struct error note;
    scratch_write(rig_home(), RECORDS, old);
    ck_assert_int_eq(record_file_reset("cmines", NULL, &note), ATTEMPT_DONE);
    ck_assert_int_eq(stored_table("a").played, 0);

    const struct outcome first = win("a", 1);
    ck_assert(add("a", 1, &note) && add("b", 1, &note));
    ck_assert_int_eq(record_file_reset("cmines", &first.key, &note), ATTEMPT_DONE);
    ck_assert_ptr_nonnull(strstr(note.message, "records.cfg.backup.2"));
    ck_assert_int_eq(stored_table("a").count, 0);
    ck_assert_int_eq(stored_table("b").count, 1);
    assert_holds(RECORDS ".backup", old);
}
END_TEST

/* With a character that libconfig may write as an escape for each byte. */
static void fill(char *text, size_t size)
{
    static const char wide[] = "é";
    for (size_t at = 0; at + sizeof wide <= size; at += sizeof wide - 1) {
        memcpy(text + at, wide, sizeof wide);
    }
}

static void write_largest_file(void)
{
    struct record record = {.result = INT64_MAX, .date = UINT32_MAX};
    fill(record.name, sizeof record.name);
    fill(record.replay, sizeof record.replay);
    struct records records = {0};
    for (int i = 0; i < TABLE_LIMIT; i++) {
        struct outcome outcome = win(number_plain(i).text, 0);
        fill(outcome.key.rules, i > 0 ? sizeof outcome.key.rules : 0);
        struct record_table *table = records_obtain(&records, &outcome.key);
        while (table->count < PLACE_LIMIT) {
            record_table_insert(table, &record);
        }
        while (table->recent.count < HISTORY_LIMIT) {
            history_add(&table->recent, (struct past_game){.result = INT64_MAX});
        }
    }
    config_t tree;
    config_init(&tree);
    cfg_put_number(config_root_setting(&tree), "version", 1);
    record_cfg_write(config_root_setting(&tree), &records);
    struct buffer text = {0};
    cfg_write(&tree, &text);
    scratch_write(rig_home(), RECORDS, buffer_text(&text));
    buffer_free(&text);
    config_destroy(&tree);
    records_free(&records);
}

START_TEST(the_largest_file_reads_back_and_takes_no_more_tables)
{
    struct error note;
    write_largest_file();
    ck_assert(!add("another", 1, &note));
    ck_assert_ptr_nonnull(strstr(note.message, "full"));
    ck_assert_msg(add("0", 1, &note), "%s", note.message);
    const struct record_table table = stored_table("0");
    ck_assert_int_eq(table.entries[0].result, 1);
    ck_assert_int_eq(table.entries[1].result, INT64_MAX);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("record_file");
    tcase_add_checked_fixture(tests, set_home, NULL);
    tcase_add_test(tests, twenty_processes_lose_no_record);
    tcase_add_loop_test(tests, a_full_disk_or_a_kill_in_a_write_loses_nothing, 0, 2);
    tcase_add_loop_test(tests, a_damaged_file_is_kept_aside, 0, CASE_COUNT(damaged));
    tcase_add_test(tests, a_newer_file_is_left_alone);
    tcase_add_test(tests, entries_are_sorted_and_names_cleaned);
    tcase_add_test(tests, a_rename_finds_its_entry_after_a_opponent_passed_it);
    tcase_add_test(tests, each_reset_keeps_a_backup_of_its_own);
    tcase_add_test(tests, the_largest_file_reads_back_and_takes_no_more_tables);
    return suite_of("record_file", tests);
}
