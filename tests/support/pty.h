/* A real program on a pseudo-terminal, seen through a terminal emulator.
 *
 *     struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(CMINES, "--seed", "1")});
 *     pty_type(pty, " p");
 *     pty_wait_text(pty, "Paused");
 *     pty_quit(pty);
 *
 * A wait that is not met in time fails the test and prints the screen. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "support/command.h"
#include "support/emulator.h"
#include "support/scratch.h"
#include "support/terminal_modes.h"

#define PRESS_UP "\033[A"
#define PRESS_DOWN "\033[B"
#define PRESS_RIGHT "\033[C"
#define PRESS_LEFT "\033[D"
#define PRESS_CTRL_C "\003"
#define PRESS_CTRL_Z "\032"

/* On the screen before the program starts. */
#define PTY_PROMPT "prompt$"

struct pty;

struct pty_options {
    const char *const *words;        /* the command line; all else is optional */
    const char *const *environment;  /* changes, as for command_exec() */
    const struct scratch_path *home; /* to share or keep one; else a new one, removed at the end */
    int columns;                     /* else 80 */
    int rows;                        /* else 24 */
    bool kitty;                      /* the terminal speaks the kitty keyboard protocol */
    bool wide_ambiguous;             /* it reports two columns for a character of ambiguous width */
    struct abilities abilities;
    bool frozen;        /* from the start; pty_start() then waits for nothing */
    bool ignore_hangup; /* as under nohup */
    struct pty *beside; /* a wait on either keeps reading both, so neither blocks */
};

/* The button numbers of an SGR mouse report. */
enum pty_button {
    PTY_LEFT = 0,
    PTY_MIDDLE = 1,
    PTY_RIGHT = 2,
    PTY_DRAG = 32,
    PTY_WHEEL_UP = 64,
    PTY_WHEEL_DOWN = 65,
};

/* Starts the program and waits for its first output, or its end, and for it to settle. */
struct pty *pty_start(const struct pty_options *options);

/* Kills the program if it is still there, and frees everything. */
void pty_close(struct pty *pty);

/* Types q, checks for status 0 and a restored terminal, and closes. */
void pty_quit(struct pty *pty);

/* Input. Each call is one write, and none waits for the program. */
void pty_type(struct pty *pty, const char *keys);
void pty_press(struct pty *pty, enum pty_button button, struct spot spot);
void pty_release(struct pty *pty, enum pty_button button, struct spot spot);
void pty_click(struct pty *pty, enum pty_button button, struct spot spot);
void pty_click_all(struct pty *pty, enum pty_button button, const struct spot *spots, int count);
void pty_resize(struct pty *pty, int columns, int rows);
/* As a change of font that leaves the number of cells as it is. */
void pty_set_cell_width(struct pty *pty, int pixels);
void pty_signal(struct pty *pty, int number);

/* Closes the terminal. The program gets no SIGHUP unless the test sends one. */
void pty_hang_up(struct pty *pty);

/* A frozen terminal reads nothing, and so answers nothing. Keys still reach the program. */
void pty_freeze(struct pty *pty);
void pty_thaw(struct pty *pty);

/* `fg` and `bg`, after pty_wait_stop(). */
void pty_foreground(struct pty *pty);
void pty_background(struct pty *pty);

/* Waits until `holds`. `what` names the condition in the failure message. */
typedef bool pty_condition(const struct pty *pty, const void *context);
void pty_wait(struct pty *pty, pty_condition *holds, const void *context, const char *what);

/* Waits until all input is read, the program and its children sleep, and we have all the output.
 * The screen then holds a whole frame, and a test may check that something did not happen. */
void pty_settle(struct pty *pty);

/* These settle as well. pty_wait_text() returns where the text starts. */
struct spot pty_wait_text(struct pty *pty, const char *text);
void pty_wait_text_gone(struct pty *pty, const char *text);
void pty_wait_stop(struct pty *pty);

/* Types the keys, or clicks on the text once it is there, and waits for the text `then`. */
void pty_type_for(struct pty *pty, const char *keys, const char *then);
void pty_choose(struct pty *pty, const char *text, const char *then);

/* Waits for the end, checks the status and that the text was printed at some time, and closes. */
void pty_expect_end(struct pty *pty, int status, const char *printed);

/* Returns the exit status, or KILLED_BY(signal). */
int pty_wait_exit(struct pty *pty);

/* Watches for a while, which is the only way to see that nothing happens. */
void pty_watch(struct pty *pty, int milliseconds);
/* Settles and then watches. Returns how often the program woke up. */
long pty_count_wakeups(struct pty *pty, int milliseconds);

bool pty_shows(const struct pty *pty, const char *text);
const struct emulator *pty_screen(const struct pty *pty);
const struct terminal_modes *pty_modes(const struct pty *pty);
const struct scratch_path *pty_home(const struct pty *pty);
pid_t pty_process(const struct pty *pty);
bool pty_has_ended(const struct pty *pty);

/* Every byte that the program has written, valid until the next wait. */
const char *pty_output(const struct pty *pty);
size_t pty_output_length(const struct pty *pty);

/* Fails the test unless termios, the modes, the title and the pen are as the program found them,
 * and, on a terminal with two screens, the prompt is back. */
void pty_assert_restored(struct pty *pty);

/* Fails the test with the screen printed, if `holds` is false. */
void pty_assert(const struct pty *pty, bool holds, const char *expectation);

#endif
