/* Runs a program to its end with no terminal, as a script would. */
#ifndef SUPPORT_COMMAND_H
#define SUPPORT_COMMAND_H

#include "support/scratch.h"

/* A list of strings that ends in NULL: WORDS("--level", "expert"). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define CMINES (BUILD_DIR "/cmines")
#define CTETRIS (BUILD_DIR "/ctetris")
#define CARCADE (BUILD_DIR "/carcade")

/* As in the shell, a program killed by a signal has the status KILLED_BY(signal). */
#define KILLED_BY(signal) (128 + (signal))

struct command_result {
    int status;
    char *output; /* all of stdout */
    char *errors; /* all of stderr */
};

/* Runs `words` with stdin at /dev/null. `home` may be NULL, for a new empty one. */
struct command_result command_run(const char *const *words, const struct scratch_path *home);
/* Runs `program FLAG - OPTIONS` with `text` on a pipe. The options are split at spaces. */
struct command_result command_run_piped(const char *program, const char *flag, const char *text,
                                        const char *options);

/* `printed` must be on stdout if `status` is 0 and else on stderr, and the other must be empty. */
void command_assert_outcome(const struct command_result *result, int status, const char *printed);

/* The same, and frees the result. */
void command_expect(struct command_result result, int status, const char *printed);

void command_free(struct command_result *result);

/* In a forked child: becomes the program. It starts in `home`, which is also its HOME and holds
 * its XDG folders (config, data, state, cache), with TERM=xterm-256color and LANG=C.UTF-8. Of our
 * own environment only PATH and the sanitizers' options reach it. `environment` may be NULL, or
 * lists changes: "NAME=value" sets and "NAME" unsets. */
_Noreturn void command_exec(const char *const *words, const struct scratch_path *home,
                            const char *const *environment);

/* The exit status, or KILLED_BY(signal), for a status from waitpid(). */
int command_status(int wait_status);

#endif
