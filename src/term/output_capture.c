#include "term/output_capture.h"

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

struct output_capture {
    FILE *stream;
    off_t collected; /* how much of the file has been passed on */
    bool is_socket;
    int far_end;
    pthread_t drainer;
    pthread_mutex_t lock; /* of reads from `far_end`, and of `drained` */
    struct buffer drained;
};

/* Call it with the lock held. False once the socket is shut down. */
static bool drain(struct output_capture *capture)
{
    char chunk[CHUNK_SIZE];
    ssize_t got = 0;
    while ((got = recv(capture->far_end, chunk, sizeof chunk, MSG_DONTWAIT)) > 0) {
        buffer_append(&capture->drained, chunk, (size_t)got);
    }
    return got != 0;
}

static void *keep_draining(void *context)
{
    struct output_capture *capture = context;
    for (bool open = true; open;) {
        poll(&(struct pollfd){.fd = capture->far_end, .events = POLLIN}, 1, -1);
        pthread_mutex_lock(&capture->lock);
        open = drain(capture);
        pthread_mutex_unlock(&capture->lock);
    }
    return NULL;
}

/* Returns the end to write to, or -1. */
static int open_socket(struct output_capture *capture)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return -1;
    }
    capture->far_end = ends[1];
    const int failure = pthread_create(&capture->drainer, NULL, keep_draining, capture);
    if (failure != 0) {
        close(ends[0]);
        close(ends[1]);
        errno = failure;
        return -1;
    }
    capture->is_socket = true;
    return ends[0];
}

struct output_capture *output_capture_open(void)
{
    struct output_capture *capture = NEW(struct output_capture);
    pthread_mutex_init(&capture->lock, NULL);
    struct rlimit size;
    const bool unlimited = getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur == RLIM_INFINITY;
    const int file = unlimited ? memfd_create("frame", MFD_CLOEXEC) : -1;
    const int descriptor = file >= 0 ? file : open_socket(capture);
    capture->stream = descriptor >= 0 ? fdopen(descriptor, "w+") : NULL;
    if (capture->stream == NULL) {
        const int failure = errno;
        output_capture_close(capture);
        errno = failure;
        return NULL;
    }
    return capture;
}

void output_capture_close(struct output_capture *capture)
{
    if (capture->stream != NULL) {
        fclose(capture->stream);
    }
    if (capture->is_socket) {
        shutdown(capture->far_end, SHUT_RDWR); /* a child may still hold the other end */
        pthread_join(capture->drainer, NULL);
        close(capture->far_end);
    }
    pthread_mutex_destroy(&capture->lock);
    buffer_free(&capture->drained);
    free(capture);
}

FILE *output_capture_stream(const struct output_capture *capture)
{
    return capture->stream;
}

static void collect_from_file(struct output_capture *capture, struct buffer *out)
{
    const int file = fileno(capture->stream);
    for (ssize_t got = CHUNK_SIZE; got == CHUNK_SIZE;) {
        char chunk[CHUNK_SIZE];
        got = pread(file, chunk, sizeof chunk, capture->collected);
        buffer_append(out, chunk, got > 0 ? (size_t)got : 0);
        capture->collected += got > 0 ? got : 0;
    }
    /* Only now and then, so that most frames cost one system call here. */
    if (capture->collected >= REWIND_SIZE && ftruncate(file, 0) == 0) {
        capture->collected = lseek(file, 0, SEEK_SET);
    }
}

static void collect_from_socket(struct output_capture *capture, struct buffer *out)
{
    pthread_mutex_lock(&capture->lock);
    drain(capture);
    buffer_append(out, buffer_text(&capture->drained), capture->drained.length);
    buffer_truncate(&capture->drained, 0);
    pthread_mutex_unlock(&capture->lock);
}

void output_capture_collect(struct output_capture *capture, struct buffer *out)
{
    buffer_truncate(out, 0);
    if (capture->is_socket) {
        collect_from_socket(capture, out);
    } else {
        collect_from_file(capture, out);
    }
}
