#include "term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/base64.h"
#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "sys/clock.h"
#include "sys/locale.h"
#include "sys/waiter.h"
#include "term/painter.h"
#include "term/rescue.h"

enum {
    READ_SIZE = 4096,
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    SIDE_LIMIT = 2000
};
enum {
    LEAVE_WAIT = 1000 /* ms that a stalled terminal may delay an exit */
};

/* Mouse presses and drags, reported as SGR, and bracketed paste. */
static const char modes_on[] = "\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
static const char modes_off[] = "\033[?2004l\033[?1006l\033[?1002l\033[?1000l";
static const char title_push[] = "\033[22;0t";
static const char title_pop[] = "\033[23;0t";

/*
 * O_NONBLOCK on standard output would be shared with the shell and outlive a kill, so open the
 * terminal again. After `su` only /dev/tty may be ours to open; with neither, writes may block.
 */
static int open_output(void)
{
    const int flags = O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDOUT_FILENO);
    int output = name != NULL ? open(name, flags) : -1;
    if (output < 0 && tcgetpgrp(STDOUT_FILENO) >= 0) {
        output = open("/dev/tty", flags);
    }
    return output >= 0 ? output : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

static bool term_starts_with(const char *prefix)
{
    const char *name = getenv("TERM");
    return name != NULL && strncmp(name, prefix, strlen(prefix)) == 0;
}

bool terminal_open(struct terminal *terminal, bool utf8, struct error *error)
{
    *terminal = (struct terminal){.utf8 = utf8};
    if (tcgetattr(STDIN_FILENO, &terminal->original_modes) != 0) {
        return error_set(error, _("standard input is not a terminal; over SSH, use ssh -t"));
    }
    if (!isatty(STDOUT_FILENO)) {
        return error_set(error, _("standard output is not a terminal"));
    }
    terminal->painter = painter_open(error);
    if (terminal->painter == NULL) {
        return false;
    }
    terminal->output = open_output();
    terminal->console =
        term_starts_with("linux") || term_starts_with("vt1") || term_starts_with("vt2");
    return true;
}

void terminal_close(struct terminal *terminal)
{
    terminal_leave(terminal);
    painter_close(terminal->painter);
    decoder_free(&terminal->decoder);
    buffer_free(&terminal->unsent);
    close(terminal->output);
}

/* Returns the state that the keyboard is in once this has been sent. */
static struct keyboard write_farewell(const struct terminal *terminal, struct buffer *out)
{
    struct keyboard keyboard = terminal->keyboard;
    buffer_add(out, modes_off);
    keyboard_stop(&keyboard, clock_now(), out);
    painter_capability("sgr0", out);
    painter_capability("op", out);
    if (!painter_capability("rmcup", out)) {
        painter_capability("clear", out);
    }
    painter_capability("cnorm", out);
    if (!terminal->console) {
        buffer_add(out, title_pop);
    }
    return keyboard;
}

static void set_raw_modes(const struct terminal *terminal)
{
    struct termios modes = terminal->original_modes;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    /* Ctrl-C stays a signal, but must not throw away half of a frame. */
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

static void arm_rescue(const struct terminal *terminal)
{
    struct buffer farewell = {0};
    const struct keyboard keyboard = write_farewell(terminal, &farewell);
    rescue_arm(terminal->output, &terminal->original_modes, buffer_text(&farewell),
               keyboard.replies_owed);
    buffer_free(&farewell);
}

void terminal_enter(struct terminal *terminal)
{
    set_raw_modes(terminal);
    if (!terminal->entered) {
        if (!terminal->console) {
            buffer_add(&terminal->unsent, title_push);
        }
        painter_capability("smcup", &terminal->unsent);
    }
    buffer_add(&terminal->unsent, modes_on);
    if (!terminal->console) {
        keyboard_start(&terminal->keyboard, clock_now(), &terminal->unsent);
    }
    arm_rescue(terminal);
    terminal->title[0] = '\0';
    terminal->entered = true;
    terminal_repaint(terminal);
    terminal_flush(terminal);
}

static void flush_until(struct terminal *terminal, millis deadline)
{
    terminal_flush(terminal);
    while (terminal_is_busy(terminal) && clock_now() < deadline) {
        wait_for_descriptor(terminal->output, POLLOUT, deadline);
        terminal_flush(terminal);
    }
}

static bool is_passing(int error_number)
{
    return error_number == EAGAIN || error_number == EINTR;
}

static void read_input(struct terminal *terminal, size_t limit, millis now)
{
    char bytes[READ_SIZE];
    const ssize_t got = read(STDIN_FILENO, bytes, limit);
    if (got > 0) {
        decoder_feed(&terminal->decoder, bytes, (size_t)got, now);
    } else if (got == 0 || !is_passing(errno)) {
        terminal->closed = true;
    }
}

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* It reads byte by byte, so that what is typed after the last reply is left for the shell. */
static void skip_replies(struct terminal *terminal)
{
    struct keyboard *keyboard = &terminal->keyboard;
    while (keyboard_awaits_reply(keyboard, clock_now()) && !terminal->closed &&
           !is_in_background()) {
        struct event event;
        if (decoder_next(&terminal->decoder, clock_now(), &event)) {
            keyboard_observe(keyboard, &event, clock_now(), &terminal->unsent);
        } else if (wait_for_descriptor(STDIN_FILENO, POLLIN, keyboard->asked_at + REPLY_WAIT) !=
                   0) {
            read_input(terminal, 1, clock_now());
        }
    }
}

void terminal_leave(struct terminal *terminal)
{
    if (!terminal->entered) {
        return;
    }
    const struct keyboard keyboard = write_farewell(terminal, &terminal->unsent);
    flush_until(terminal, clock_now() + LEAVE_WAIT);
    if (terminal_is_busy(terminal)) {
        /* Nobody is reading. Drop the frames in the queue, so that the farewell at least fits. */
        tcflush(terminal->output, TCOFLUSH);
        buffer_truncate(&terminal->unsent, 0);
        write_farewell(terminal, &terminal->unsent);
        terminal_flush(terminal);
        buffer_truncate(&terminal->unsent, 0);
    }
    terminal->keyboard = keyboard;
    skip_replies(terminal);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->original_modes);
    rescue_disarm();
    terminal->entered = false;
}

static enum barrier find_barrier(const struct terminal *terminal)
{
    if (terminal->console) {
        return BARRIER_CONSOLE;
    }
    if (getenv("TMUX") != NULL || term_starts_with("tmux")) {
        return BARRIER_TMUX;
    }
    return term_starts_with("screen") ? BARRIER_SCREEN : BARRIER_NONE;
}

struct display terminal_display(const struct terminal *terminal)
{
    struct display display = {
        .size = {USUAL_WIDTH, USUAL_HEIGHT},
        .depth = painter_depth(terminal->painter),
        .ascii = !terminal->utf8,
        .few_glyphs = terminal->console,
        .language = locale_language(terminal->utf8),
        .barrier = find_barrier(terminal),
    };
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        display.size.width = min_int(size.ws_col, SIDE_LIMIT);
        display.size.height = min_int(size.ws_row, SIDE_LIMIT);
    }
    return display;
}

void terminal_read(struct terminal *terminal, millis now)
{
    read_input(terminal, READ_SIZE, now);
}

bool terminal_next_event(struct terminal *terminal, millis now, struct event *event)
{
    if (!decoder_next(&terminal->decoder, now, event)) {
        return false;
    }
    if (keyboard_observe(&terminal->keyboard, event, now, &terminal->unsent)) {
        arm_rescue(terminal);
    }
    return true;
}

millis terminal_deadline(const struct terminal *terminal)
{
    return decoder_deadline(&terminal->decoder);
}

bool terminal_is_busy(const struct terminal *terminal)
{
    return terminal->unsent.length > 0;
}

void terminal_draw(struct terminal *terminal, const struct canvas *canvas)
{
    painter_paint(terminal->painter, canvas, &terminal->unsent);
    terminal_flush(terminal);
}

void terminal_repaint(struct terminal *terminal)
{
    painter_invalidate(terminal->painter);
}

void terminal_set_title(struct terminal *terminal, const char *title)
{
    char clean[TITLE_SIZE];
    utf8_clean(clean, sizeof clean, title);
    if (!terminal->console && strcmp(clean, terminal->title) != 0) {
        memcpy(terminal->title, clean, sizeof clean);
        buffer_printf(&terminal->unsent, "\033]2;%s\a", clean);
    }
}

void terminal_copy(struct terminal *terminal, const char *text)
{
    if (!terminal->console) {
        buffer_add(&terminal->unsent, "\033]52;c;");
        base64_encode(text, strlen(text), &terminal->unsent);
        buffer_add(&terminal->unsent, "\a");
        terminal_flush(terminal);
    }
}

void terminal_ring(struct terminal *terminal)
{
    painter_capability("bel", &terminal->unsent);
    terminal_flush(terminal);
}

void terminal_flush(struct terminal *terminal)
{
    struct buffer *unsent = &terminal->unsent;
    if (unsent->length == 0) {
        return;
    }
    const ssize_t written = write(terminal->output, unsent->bytes, unsent->length);
    if (written >= 0) {
        buffer_drop_front(unsent, (size_t)written);
    } else if (!is_passing(errno)) {
        terminal->closed = true;
        buffer_truncate(unsent, 0);
    }
}
