#include "app/loop.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/app.h"
#include "app/audio/music.h"
#include "app/audio/sounds.h"
#include "app/stall.h"
#include "base/language.h"
#include "screens/viewer/viewer.h"
#include "session/settings.h"
#include "sys/clock.h"
#include "sys/signals.h"
#include "sys/waiter.h"
#include "term/terminal.h"

enum watch {
    WATCH_SIGNALS,
    WATCH_INPUT,
    WATCH_OUTPUT,
    WATCH_GAME /* the first of the game's own */
};

struct loop {
    struct app app;
    struct terminal terminal;
    struct canvas canvas;
    struct waiter waiter;
    struct sounds sounds;
    struct music music;
    int signals;
    int fatal_signal; /* the one that is ending the program, or 0 */
    bool start_saved; /* the level or mode that the command line chose is remembered */
};

static void fit_to_terminal(struct loop *loop)
{
    const struct display display = terminal_display(&loop->terminal);
    canvas_resize(&loop->canvas, display.size);
    app_set_display(&loop->app, display);
    terminal_repaint(&loop->terminal);
}

static void take_terminal(struct loop *loop)
{
    app_release_keys(&loop->app);
    terminal_enter(&loop->terminal);
    music_resume(&loop->music);
    fit_to_terminal(loop);
}

static void suspend(struct loop *loop)
{
    app_tick(&loop->app, clock_now());
    app_pause(&loop->app);
    sounds_hush(&loop->sounds);
    music_suspend(&loop->music);
    terminal_leave(&loop->terminal);
    saves_flush(&loop->app);
    signals_take_default(SIGTSTP);
}

static void handle_signals(struct loop *loop)
{
    bool away = false;
    bool resized = false;
    for (int number = 0; (number = signals_next(loop->signals)) != 0;) {
        if (number == SIGWINCH) {
            resized = true;
        } else if (number == SIGTSTP) {
            suspend(loop);
            away = true;
        } else if (number == SIGCONT) {
            away = true;
        } else if (number != SIGCHLD) {
            loop->fatal_signal = number;
        }
    }
    /* `kill %1` continues a stopped job only to end it: taking the terminal would stop it again. */
    if (away && loop->fatal_signal == 0) {
        app_interrupt(&loop->app);
        /* What arrived in the meantime must be judged by the present time. */
        app_tick(&loop->app, clock_now());
        take_terminal(loop);
    } else if (resized) {
        fit_to_terminal(loop);
    }
}

/*
 * Under the kitty protocol the terminal driver never sees Ctrl-C and its like. The terminal is
 * given back first, because the shell takes it as soon as a script around us stops or ends.
 */
static void signal_job(struct loop *loop, int signal_number)
{
    terminal_leave(&loop->terminal);
    kill(0, signal_number);
    handle_signals(loop);
}

static void handle_input(struct loop *loop)
{
    static const struct key repaint_key = {'l', MODIFIER_CTRL};
    struct event event;
    while (!loop->app.quitting && loop->terminal.entered &&
           terminal_next_event(&loop->terminal, loop->app.now, &event)) {
        const int signal_number = keyboard_signal(&loop->terminal.original_modes, &event);
        if (signal_number != 0) {
            signal_job(loop, signal_number);
        } else if (event_is_keystroke(&event) && key_equal(event.key.key, repaint_key)) {
            fit_to_terminal(loop);
        } else if (!stall_drops(&loop->app, &loop->terminal, &event)) {
            app_handle(&loop->app, &event);
        }
    }
}

/* A terminal that is not keeping up misses frames; it gets the latest when it is ready. */
static void draw(struct loop *loop)
{
    terminal_flush(&loop->terminal);
    if (!terminal_is_busy(&loop->terminal)) {
        app_draw(&loop->app, &loop->canvas);
        terminal_set_title(&loop->terminal, _(loop->app.game->title));
        terminal_draw(&loop->terminal, &loop->canvas);
    }
}

/* This follows the frame, so that neither a file nor the start of a player holds one up. */
static void save_and_sound(struct loop *loop)
{
    char notice[sizeof loop->app.notice];
    memcpy(notice, loop->app.notice, sizeof notice);
    /* The first frame may take several writes. */
    if (!loop->start_saved && !terminal_is_busy(&loop->terminal)) {
        settings_save(&loop->app);
        loop->start_saved = true;
    }
    saves_update(&loop->app);
    if (sounds_update(&loop->sounds, &loop->app)) {
        terminal_ring(&loop->terminal);
    }
    music_update(&loop->music, &loop->app);
    if (strcmp(notice, loop->app.notice) != 0) {
        app_settle(&loop->app);
        draw(loop);
    }
}

static void fill_clipboard(struct loop *loop)
{
    struct buffer *text = &loop->app.clipboard;
    if (text->length > 0) {
        terminal_copy(&loop->terminal, buffer_text(text));
        buffer_truncate(text, 0);
    }
}

static millis deadline(const struct loop *loop)
{
    const millis outside =
        earliest(terminal_deadline(&loop->terminal), music_deadline(&loop->music));
    return earliest(app_deadline(&loop->app), outside);
}

static void turn(struct loop *loop)
{
    struct terminal *terminal = &loop->terminal;
    struct pollfd watched[WATCH_GAME + GAME_WATCH_LIMIT] = {
        [WATCH_SIGNALS] = {.fd = loop->signals, .events = POLLIN},
        [WATCH_INPUT] = {.fd = STDIN_FILENO, .events = POLLIN},
        [WATCH_OUTPUT] = {.fd = terminal_is_busy(terminal) ? terminal->output : -1,
                          .events = POLLOUT},
    };
    const struct game *game = loop->app.game;
    const size_t extra = game->watch != NULL ? game->watch(&loop->app, watched + WATCH_GAME) : 0;
    waiter_wait(&loop->waiter, watched, WATCH_GAME + extra, deadline(loop));

    /* Signals first: after a SIGSTOP the game must pause before it sees how late it is. */
    handle_signals(loop);
    app_tick(&loop->app, clock_now());
    if (watched[WATCH_INPUT].revents != 0 && loop->fatal_signal == 0) {
        terminal_read(terminal, loop->app.now);
    }
    handle_input(loop);
}

static void show_opening(struct app *app, struct opening *opening)
{
    saves_open(app);
    if (opening->replay.state != NULL) {
        viewer_open(app, &opening->replay);
    } else if (opening->resume) {
        saves_resume(app);
    }
    app_settle(app);
}

static void play(struct loop *loop, struct opening *opening)
{
    loop->waiter = waiter_open();
    loop->sounds = sounds_open(&loop->app);
    take_terminal(loop);
    show_opening(&loop->app, opening);
    while (!loop->app.quitting && !loop->terminal.closed && loop->fatal_signal == 0) {
        stall_watch(&loop->app, &loop->terminal);
        draw(loop);
        save_and_sound(loop);
        app_think(&loop->app);
        turn(loop);
        fill_clipboard(loop);
    }
    if (!loop->start_saved) {
        settings_save(&loop->app);
    }
    saves_set_aside(&loop->app);
    music_close(&loop->music);
    sounds_close(&loop->sounds);
    canvas_free(&loop->canvas);
    waiter_close(&loop->waiter);
}

static void print_exit_text(struct loop *loop)
{
    terminal_leave(&loop->terminal);
    if (!loop->terminal.closed) {
        fputs(buffer_text(&loop->app.exit_text), stdout);
        fflush(stdout);
    }
}

/* Returns false if the app could not start, or quit with a failure. */
static bool run_app(struct loop *loop, struct opening *opening, struct error *error)
{
    struct app *app = &loop->app;
    app_tick(app, clock_now());
    if (app->game->launch != NULL && !app->game->launch(app, opening->arguments, error)) {
        return false;
    }
    play(loop, opening);
    print_exit_text(loop);
    *error = app->failure;
    return error->message[0] == '\0';
}

bool loop_run(const struct game *game, struct config *config, struct opening *opening, bool utf8,
              struct error *error)
{
    struct loop loop = {0};
    if (!signals_open(&loop.signals, error) || !terminal_open(&loop.terminal, utf8, error)) {
        return false;
    }
    bool ran =
        app_open(&loop.app, game, config, opening->setup, system_entropy(), clock_now(), error);
    if (ran) {
        ran = run_app(&loop, opening, error);
        app_close(&loop.app);
    }
    terminal_close(&loop.terminal);
    if (loop.fatal_signal != 0) {
        signals_take_default(loop.fatal_signal);
    }
    return ran;
}
