/* How long the list of games takes with many replays, in the real programs. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/log.h"
#include "support/command.h"
#include "support/probe.h"
#include "sys/files.h"

enum {
    LINKS_PER_FILE = 10000,
    PATH_SIZE = 128,
    PATIENCE = 2000,
    QUIET = 500
};

static void plant_replays(const struct scratch_path *home, const char *program, const char *fixture,
                          int count)
{
    struct buffer text = {0};
    struct error error;
    struct scratch_path original;
    if (!file_read(fixture, LOG_SIZE_LIMIT, &text, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    for (int i = 0; i < count; i++) {
        char name[PATH_SIZE];
        snprintf(name, sizeof name, "data/%s/replays/20240229-120000-%09d-0000.log", program, i);
        if (i % LINKS_PER_FILE == 0) {
            original = scratch_write(home, name, buffer_text(&text));
        } else if (link(original.text, scratch_join(home, name).text) != 0) {
            perror(name);
            exit(EXIT_FAILURE);
        }
    }
    buffer_free(&text);
}

/* From the last byte of the key to the last output that it brings. */
static double time_key(struct probe *probe, const char *start, char last)
{
    probe_send(probe, start);
    probe_press(probe, last);
    double time = 0;
    for (struct burst burst; (burst = probe_read(probe, QUIET, QUIET)).bytes > 0;) {
        time = burst.last;
    }
    return time;
}

static void measure(const char *path, const char *program, const char *fixture, int count)
{
    const struct scratch_path home = scratch_create();
    double times[2][3];
    plant_replays(&home, program, fixture, count);
    for (size_t run = 0; run < COUNT_OF(times); run++) {
        struct probe probe = probe_start(WORDS(path), &home);
        probe_read(&probe, PATIENCE, QUIET);
        times[run][0] = time_key(&probe, "\033[18", '~');   /* F7 */
        times[run][1] = time_key(&probe, "\033[", 'F');     /* End */
        time_key(&probe, "\033[Z", *PROBE_RIGHT);           /* to the order, and its second */
        times[run][2] = time_key(&probe, "", *PROBE_RIGHT); /* best first */
        probe_finish(&probe);
    }
    printf("| %s | %d | %.0f | %.0f | %.0f | %.0f | %.0f |\n", program, count, times[1][0],
           times[1][1], times[1][2], times[0][1], times[0][2]);
    scratch_remove(&home);
}

int main(void)
{
    static const int counts[] = {10000, 100000};
    puts("| Game | Replays | Open, ms | End, ms | Sort, ms | First End, ms | First sort, ms "
         "|\n|---|--:|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        measure(CMINES, "cmines", FIXTURE_DIR "/cmines/won-1.log", counts[i]);
        measure(CTETRIS, "ctetris", FIXTURE_DIR "/ctetris/classic-v1.log", counts[i]);
    }
    return EXIT_SUCCESS;
}
