#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/number.h"
#include "sys/clock.h"

enum {
    INTERVAL = 200
};

struct progress progress_start(void)
{
    return (struct progress){.wanted = isatty(STDERR_FILENO)};
}

void progress_show(struct progress *progress, int done, int total)
{
    if (progress->wanted && clock_now() >= progress->due) {
        progress->due = clock_now() + INTERVAL;
        progress->width =
            fprintf(stderr, "\r%d/%d (%d%%)", done, total, (int)((int64_t)done * PERCENT / total));
    }
}

void progress_finish(struct progress *progress)
{
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
    }
}
