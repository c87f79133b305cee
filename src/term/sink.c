#include "term/sink.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    REWIND_SIZE = 65536,
    CHUNK_SIZE = 4096
};

struct sink {
    FILE *stream;
    off_t collected; /* how much of the file has been passed on */
    bool is_socket;
    int far_end;
    pthread_t drainer;
    pthread_mutex_t lock; /* of reads from `far_end`, and of `drained` */
    struct buffer drained;
};

/* Call it with the lock held. False once the socket is shut down. */
static bool drain(struct sink *sink)
{
    char chunk[CHUNK_SIZE];
    ssize_t got = 0;
    while ((got = recv(sink->far_end, chunk, sizeof chunk, MSG_DONTWAIT)) > 0) {
        buffer_append(&sink->drained, chunk, (size_t)got);
    }
    return got != 0;
}

static void *keep_draining(void *context)
{
    struct sink *sink = context;
    for (bool open = true; open;) {
        poll(&(struct pollfd){.fd = sink->far_end, .events = POLLIN}, 1, -1);
        pthread_mutex_lock(&sink->lock);
        open = drain(sink);
        pthread_mutex_unlock(&sink->lock);
    }
    return NULL;
}

/* Returns the end to write to, or -1. */
static int open_socket(struct sink *sink)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return -1;
    }
    sink->far_end = ends[1];
    const int failure = pthread_create(&sink->drainer, NULL, keep_draining, sink);
    if (failure != 0) {
        close(ends[0]);
        close(ends[1]);
        errno = failure;
        return -1;
    }
    sink->is_socket = true;
    return ends[0];
}

struct sink *sink_open(void)
{
    struct sink *sink = NEW(struct sink);
    pthread_mutex_init(&sink->lock, NULL);
    struct rlimit size;
    const bool unlimited = getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur == RLIM_INFINITY;
    const int file = unlimited ? memfd_create("frame", MFD_CLOEXEC) : -1;
    const int descriptor = file >= 0 ? file : open_socket(sink);
    sink->stream = descriptor >= 0 ? fdopen(descriptor, "w+") : NULL;
    if (sink->stream == NULL) {
        const int failure = errno;
        sink_close(sink);
        errno = failure;
        return NULL;
    }
    return sink;
}

void sink_close(struct sink *sink)
{
    if (sink->stream != NULL) {
        fclose(sink->stream);
    }
    if (sink->is_socket) {
        shutdown(sink->far_end, SHUT_RDWR); /* a child may still hold the other end */
        pthread_join(sink->drainer, NULL);
        close(sink->far_end);
    }
    pthread_mutex_destroy(&sink->lock);
    buffer_free(&sink->drained);
    free(sink);
}

FILE *sink_stream(const struct sink *sink)
{
    return sink->stream;
}

static void collect_from_file(struct sink *sink, struct buffer *out)
{
    const int file = fileno(sink->stream);
    for (ssize_t got = CHUNK_SIZE; got == CHUNK_SIZE;) {
        char chunk[CHUNK_SIZE];
        got = pread(file, chunk, sizeof chunk, sink->collected);
        buffer_append(out, chunk, got > 0 ? (size_t)got : 0);
        sink->collected += got > 0 ? got : 0;
    }
    /* Only now and then, so that most frames cost one system call here. */
    if (sink->collected >= REWIND_SIZE && ftruncate(file, 0) == 0) {
        sink->collected = lseek(file, 0, SEEK_SET);
    }
}

static void collect_from_socket(struct sink *sink, struct buffer *out)
{
    pthread_mutex_lock(&sink->lock);
    drain(sink);
    buffer_append(out, buffer_text(&sink->drained), sink->drained.length);
    buffer_truncate(&sink->drained, 0);
    pthread_mutex_unlock(&sink->lock);
}

void sink_collect(struct sink *sink, struct buffer *out)
{
    buffer_truncate(out, 0);
    if (sink->is_socket) {
        collect_from_socket(sink, out);
    } else {
        collect_from_file(sink, out);
    }
}
