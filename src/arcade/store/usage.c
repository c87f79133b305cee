#include "arcade/store/usage.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "arcade/store/limits.h"
#include "store/state_file.h"
#include "sys/cfg.h"
#include "sys/clock.h"
#include "sys/tree.h"

#define USAGE_FILE "usage.cfg"

enum {
    LEAST_INTERVAL = 10, /* seconds */
    REST_FACTOR = 1000,  /* between counts, it rests so many times as long as one takes */

    MEGABYTE = 1000 * 1000
};

static const struct state_file_format format = {.version = 1, .size_limit = 4096};

static int64_t read_figure(const char *name)
{
    struct state_file file;
    struct error ignored;
    state_file_read(&file, &format, USAGE_FILE, &ignored);
    const int64_t figure = cfg_count(state_file_root(&file), name, INT64_MAX);
    state_file_close(&file);
    return figure;
}

void usage_renew(bool hurry)
{
    const int64_t rest = read_figure("milliseconds") * REST_FACTOR / MILLIS_PER_SECOND;
    const bool is_slow = rest > LEAST_INTERVAL;
    if ((hurry && is_slow) ||
        tree_has_changed(USAGE_FILE, clock_date() - (is_slow ? rest : LEAST_INTERVAL))) {
        return;
    }
    struct state_file file;
    struct error ignored;
    if (state_file_edit(&file, &format, USAGE_FILE, &ignored) == ATTEMPT_DONE) {
        const millis start = clock_now();
        utimensat(AT_FDCWD, USAGE_FILE, NULL,
                  0); /* or on a full disk everyone would go on counting */
        cfg_put_number(state_file_root(&file), "bytes", tree_size("."));
        cfg_put_number(state_file_root(&file), "milliseconds", clock_now() - start);
        state_file_commit(&file, &ignored);
    }
    state_file_close(&file);
}

bool usage_is_at_limit(const struct values *limits)
{
    return read_figure("bytes") >= (int64_t)limits->of[LIMIT_TOTAL_MEGABYTES] * MEGABYTE;
}
