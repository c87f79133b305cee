/* Our games beside Debian's, on the same pseudo-terminal. README.md here gives the method. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/millis.h"
#include "core/log.h"
#include "store/archive.h"
#include "support/command.h"
#include "support/probe.h"
#include "support/samples.h"
#include "sys/files.h"

#define ARROWS PROBE_LEFT PROBE_RIGHT PROBE_DOWN

enum {
    PIECES = 18,
    PRESSES = 6,      /* counted for each piece; even, so that it ends where it began */
    STEPS_ASIDE = 4,  /* to spread the pieces, so that no game ends */
    STEPS_DOWN = 2,   /* to bring all of a new piece into view */
    CURSOR_LEGS = 10, /* of a cursor's walk, each of PRESSES cells, there and back in turn */
    TIMED_KEYS = 200,
    STARTS = 25,
    PATH_SIZE = 128
};

/* In ms. */
enum {
    PATIENCE = 1000,
    KEY_PATIENCE = 60,
    KEY_QUIET = 4,
    KEY_GAP = 10,
    FRAME_QUIET = 25,
    SCREEN_WAIT = 100,
    WATCH = 4000
};

enum key_role {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_DOWN,
    KEY_DROP
};

enum subject_id {
    OUR_TETRIS,
    OUR_TETRIS_LOW,
    OUR_CLASSIC,
    OUR_MINES,
    OUR_MINES_LOW,
    OUR_MINES_HUGE,
    VITETRIS,
    BASTET,
    TETRIS_BSD,
    FREESWEEP,
    SUBJECT_COUNT
};

static const struct subject {
    const char *name;
    const char *const *words;
    const char *opening; /* the keys that start a game */
    int countdown;       /* ms from those to play */
    const char *keys;    /* by key_role; Minesweeper has the first two, and NULL means no play */
    bool pauses;         /* p pauses it, and its wake-ups are counted */
} subjects[] = {
    [OUR_TETRIS] = {"ctetris marathon", WORDS(CTETRIS, "--mode", "marathon"), " ", 1500,
                    .keys = ARROWS " "},
    [OUR_TETRIS_LOW] = {"ctetris marathon, low bandwidth",
                        WORDS(CTETRIS, "--mode", "marathon", "--low-bandwidth"), " ", 1500,
                        .keys = ARROWS " "},
    [OUR_CLASSIC] = {"ctetris classic", WORDS(CTETRIS, "--mode", "classic"), " ", 1500,
                     .pauses = true},
    [OUR_MINES] = {"cmines expert", WORDS(CMINES, "--level", "expert"), "", 0,
                   .keys = PROBE_LEFT PROBE_RIGHT},
    [OUR_MINES_LOW] = {"cmines expert, low bandwidth",
                       WORDS(CMINES, "--level", "expert", "--low-bandwidth"), "", 0,
                       .keys = PROBE_LEFT PROBE_RIGHT},
    [OUR_MINES_HUGE] = {"cmines 255x255", WORDS(CMINES, "--size", "255x255", "--mines", "13000"),
                        "", 0, .keys = PROBE_LEFT PROBE_RIGHT},
    [VITETRIS] = {"vitetris", WORDS("/usr/games/vitetris"), "\r\r\r", 1000, ARROWS " ", true},
    [BASTET] = {"bastet", WORDS("/usr/games/bastet"), "\r", 0, ARROWS "\r", true},
    [TETRIS_BSD] = {"tetris-bsd", WORDS("/usr/games/tetris-bsd"), "", 0, "jln ", true},
    [FREESWEEP] = {"freesweep",
                   WORDS("/usr/games/freesweep", "-f", "-h", "16", "-w", "30", "-m", "99"), "", 0,
                   .keys = "hl"},
};

enum measure {
    MOVE_BYTES,
    KEY_MILLIS,
    WAKE_UPS,
    PAUSED_WAKE_UPS,
    START_MILLIS,
    PEAK_MEGABYTES,
    MEASURE_COUNT
};

/* NAN stands for what was not measured. */
struct stats {
    double of[MEASURE_COUNT];
};

static bool is_installed(const struct subject *subject)
{
    return access(subject->words[0], X_OK) == 0;
}

static double finish_megabytes(struct probe *probe)
{
    return 1024e-6 * (double)probe_finish(probe);
}

static void press_slowly(struct probe *probe, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        probe_press(probe, *keys);
        probe_idle(probe, SCREEN_WAIT);
    }
}

static struct probe begin_game(const struct subject *subject, const struct scratch_path *home)
{
    struct probe probe = probe_start(subject->words, home);
    probe_read(&probe, PATIENCE, FRAME_QUIET);
    press_slowly(&probe, subject->opening);
    probe_idle(&probe, subject->countdown);
    return probe;
}

static struct burst tap(struct probe *probe, char key)
{
    probe_press(probe, key);
    const struct burst burst = probe_read(probe, KEY_PATIENCE, KEY_QUIET);
    probe_idle(probe, KEY_GAP);
    return burst;
}

/* Adds the median size of PRESSES moves to `sizes`, which leaves out a fall that came with one. */
static void count_moves(struct probe *probe, const char pair[2], struct samples *sizes)
{
    struct samples bytes = {0};
    for (int i = 0; i < PRESSES; i++) {
        const struct burst burst = tap(probe, pair[i % 2]);
        if (burst.bytes > 0) {
            samples_add(&bytes, burst.bytes);
        }
    }
    if (bytes.count > 0) {
        samples_add(sizes, samples_median(&bytes));
    }
}

static void play_pieces(struct probe *probe, const char *keys, struct samples *sizes)
{
    for (int piece = 0; piece < PIECES; piece++) {
        for (int i = 0; i < STEPS_DOWN; i++) {
            tap(probe, keys[KEY_DOWN]);
        }
        count_moves(probe, keys, sizes);
        const int side = piece % (KEY_RIGHT + 2); /* left, right, or neither */
        for (int i = 0; side <= KEY_RIGHT && i < STEPS_ASIDE; i++) {
            tap(probe, keys[side]);
        }
        press_slowly(probe, &keys[KEY_DROP]);
    }
}

static void walk_cursor(struct probe *probe, const char *keys, struct samples *sizes)
{
    tap(probe, keys[KEY_RIGHT]);
    for (int leg = 0; leg < CURSOR_LEGS; leg++) {
        const char key = keys[leg % 2 == 0 ? KEY_RIGHT : KEY_LEFT];
        count_moves(probe, (const char[]){key, key}, sizes);
    }
}

static void measure_play(const struct subject *subject, struct stats *stats)
{
    const struct scratch_path home = scratch_create();
    struct probe probe = begin_game(subject, &home);
    struct samples sizes = {0};
    (strlen(subject->keys) > KEY_DROP ? play_pieces : walk_cursor)(&probe, subject->keys, &sizes);
    stats->of[MOVE_BYTES] = samples_mean(&sizes);
    stats->of[PEAK_MEGABYTES] = finish_megabytes(&probe);
    scratch_remove(&home);
}

static bool is_played(const struct subject *subject)
{
    return subject->keys != NULL && is_installed(subject);
}

static void time_key(struct probe *probe, char key, struct samples *delays)
{
    probe_idle(probe, KEY_GAP); /* what fell since its last turn is no answer to this key */
    probe_press(probe, key);
    const struct burst burst = probe_read(probe, KEY_PATIENCE, KEY_QUIET);
    if (burst.bytes > 0) {
        samples_add(delays, burst.first);
    }
}

/* The games take turns, because the speed of a machine drifts by more than they differ. */
static void measure_keys(struct stats *stats)
{
    const struct scratch_path home = scratch_create();
    struct probe probes[SUBJECT_COUNT] = {0};
    struct samples delays[SUBJECT_COUNT] = {0};
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        if (is_played(&subjects[id])) {
            probes[id] = begin_game(&subjects[id], &home);
        }
    }
    for (int turn = 0; turn < TIMED_KEYS * SUBJECT_COUNT; turn++) {
        const int id = turn % SUBJECT_COUNT;
        const enum key_role role = turn / SUBJECT_COUNT % 2 == 0 ? KEY_RIGHT : KEY_LEFT;
        if (probes[id].process != 0) {
            time_key(&probes[id], subjects[id].keys[role], &delays[id]);
        }
    }
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        if (probes[id].process != 0) {
            stats[id].of[KEY_MILLIS] = samples_median(&delays[id]);
            probe_finish(&probes[id]);
        }
    }
    scratch_remove(&home);
}

/* To the last byte of the first frame. */
static double start_millis(const char *const *words, const struct scratch_path *home)
{
    struct samples times = {0};
    for (int i = 0; i < STARTS; i++) {
        struct probe probe = probe_start(words, home);
        const struct burst burst = probe_read(&probe, PATIENCE, FRAME_QUIET);
        if (burst.bytes > 0) {
            samples_add(&times, burst.last);
        }
        probe_finish(&probe);
    }
    return samples_median(&times);
}

/* All at once, to save time: none of them uses enough of a processor to disturb another. */
static void count_wake_ups(struct probe *probes, struct stats *stats, enum measure measure)
{
    long before[SUBJECT_COUNT] = {0};
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        before[id] = probes[id].process != 0 ? probe_sleep_count(&probes[id]) : 0;
    }
    sleep(WATCH / MILLIS_PER_SECOND);
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        if (probes[id].process != 0) {
            const long count = probe_sleep_count(&probes[id]) - before[id];
            stats[id].of[measure] = (double)count * MILLIS_PER_SECOND / WATCH;
        }
    }
}

static void measure_wake_ups(struct stats *stats)
{
    const struct scratch_path home = scratch_create();
    struct probe probes[SUBJECT_COUNT] = {0};
    for (int id = SUBJECT_COUNT - 1; id >= 0; id--) {
        if (subjects[id].pauses && is_installed(&subjects[id])) {
            probes[id] = begin_game(&subjects[id], &home);
        }
    }
    count_wake_ups(probes, stats, WAKE_UPS);
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        if (probes[id].process != 0) {
            press_slowly(&probes[id], "p");
        }
    }
    sleep(1); /* for a pause to be saved */
    count_wake_ups(probes, stats, PAUSED_WAKE_UPS);
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        if (probes[id].process != 0) {
            double *peak = &stats[id].of[PEAK_MEGABYTES];
            *peak = fmax(*peak, finish_megabytes(&probes[id]));
        }
    }
    scratch_remove(&home);
}

static struct stats no_stats(void)
{
    struct stats stats;
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        stats.of[measure] = NAN;
    }
    return stats;
}

static void print_row(const char *name, const char *detail, const struct stats *stats)
{
    static const int decimals[MEASURE_COUNT] = {0, 3, 1, 1, 1, 2};
    printf("| %s%s |", name, detail);
    for (int measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!isnan(stats->of[measure])) {
            printf(" %.*f", decimals[measure], stats->of[measure]);
        }
        printf(" |");
    }
    putchar('\n');
}

static struct scratch_path plant_log(const struct scratch_path *home, const char *program,
                                     const char *name)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    struct error error;
    snprintf(path, sizeof path, FIXTURE_DIR "/%s/unfinished-1.log", program);
    if (!file_read(path, LOG_SIZE_LIMIT, &text, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    snprintf(path, sizeof path, "data/%s/%s", program, name);
    const struct scratch_path planted = scratch_write(home, path, buffer_text(&text));
    buffer_free(&text);
    return planted;
}

enum {
    STORED_GAMES = 10000
};

static void plant_replays(const struct scratch_path *home, const char *program)
{
    const struct scratch_path first = plant_log(home, program, "replays/0.log");
    for (int i = 0; i < STORED_GAMES; i++) {
        char name[PATH_SIZE];
        snprintf(name, sizeof name, "data/%s/replays/20240229-120000-%09d-0000.log", program, i);
        if (link(first.text, scratch_join(home, name).text) != 0) {
            perror(name);
            exit(EXIT_FAILURE);
        }
    }
}

/* Resumes a game, plays, looks at both ends of the list of games, and quits. */
static double viewer_review_megabytes(const char *const *words, const struct scratch_path *home)
{
    struct probe probe = probe_start(words, home);
    probe_read(&probe, PATIENCE, FRAME_QUIET);
    press_slowly(&probe, "p" ARROWS " ");
    probe_send(&probe, "\033[18~\033[F"); /* F7 and End */
    probe_idle(&probe, SCREEN_WAIT);
    probe_press(&probe, 'q');
    probe_idle(&probe, PATIENCE);
    return finish_megabytes(&probe);
}

static void print_with_stored_games(const char *path)
{
    const char *program = strrchr(path, '/') + 1;
    const struct scratch_path home = scratch_create();
    struct stats stats = no_stats();
    plant_replays(&home, program);
    stats.of[START_MILLIS] = start_millis(WORDS(path), &home);
    print_row(program, ", 10,000 games stored", &stats);

    plant_log(&home, program, "unfinished/1.log");
    stats.of[START_MILLIS] = start_millis(WORDS(path), &home);
    stats.of[PEAK_MEGABYTES] = viewer_review_megabytes(WORDS(path), &home);
    print_row(program, ", the same, resuming one", &stats);
    scratch_remove(&home);
}

static enum subject_id quickest_peer(const struct stats *stats)
{
    enum subject_id best = VITETRIS;
    for (enum subject_id id = VITETRIS; id < SUBJECT_COUNT; id++) {
        const double so_far = stats[best].of[KEY_MILLIS];
        best = isnan(so_far) || stats[id].of[KEY_MILLIS] < so_far ? id : best;
    }
    return best;
}

static void print_ratios(const struct stats *stats)
{
    const enum subject_id quickest = quickest_peer(stats);
    const struct {
        enum measure measure;
        enum subject_id ours;
        enum subject_id theirs;
        double target;
    } rows[] = {
        {MOVE_BYTES, OUR_TETRIS, VITETRIS, 2.0},
        {MOVE_BYTES, OUR_TETRIS_LOW, TETRIS_BSD, 0.75},
        {MOVE_BYTES, OUR_MINES, FREESWEEP, 2.5},
        {MOVE_BYTES, OUR_MINES_LOW, FREESWEEP, 0.5},
        {KEY_MILLIS, OUR_TETRIS, quickest, 1.25},
        {KEY_MILLIS, OUR_MINES, quickest, 1.25},
        {KEY_MILLIS, OUR_MINES_HUGE, quickest, 1.25},
    };
    puts("\n| Measure | Ours | Peer | Ratio | Target, at most |\n|---|---|---|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const enum measure measure = rows[i].measure;
        const double ratio = stats[rows[i].ours].of[measure] / stats[rows[i].theirs].of[measure];
        if (!isnan(ratio)) {
            printf("| %s | %s | %s | %.2f | %.2f |\n",
                   measure == MOVE_BYTES ? "Bytes for a move" : "Key to first byte",
                   subjects[rows[i].ours].name, subjects[rows[i].theirs].name, ratio,
                   rows[i].target);
        }
    }
}

static struct stats measure_subject(const struct subject *subject)
{
    struct stats stats = no_stats();
    if (!is_installed(subject)) {
        printf("%s is missing, and is left out.\n", subject->words[0]);
        return stats;
    }
    const struct scratch_path home = scratch_create();
    stats.of[START_MILLIS] = start_millis(subject->words, &home);
    scratch_remove(&home);
    if (is_played(subject)) {
        measure_play(subject, &stats);
    }
    return stats;
}

int main(void)
{
    struct stats stats[SUBJECT_COUNT];
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        stats[id] = measure_subject(&subjects[id]);
    }
    measure_keys(stats);
    measure_wake_ups(stats);
    puts("| Game | Bytes for a move | Key to first byte, ms | Wake-ups a second | Paused | "
         "First frame, ms | Peak memory, MB |\n|---|--:|--:|--:|--:|--:|--:|");
    for (int id = 0; id < SUBJECT_COUNT; id++) {
        print_row(subjects[id].name, "", &stats[id]);
    }
    print_with_stored_games(CTETRIS);
    print_with_stored_games(CMINES);
    print_ratios(stats);
    return EXIT_SUCCESS;
}
