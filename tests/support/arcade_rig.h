/*
 * An arcade in the test's scratch HOME, which becomes the working directory. A key is any word,
 * and the helpers that take a name use that as the player's key.
 */
#ifndef SUPPORT_ARCADE_RIG_H
#define SUPPORT_ARCADE_RIG_H

#include "arcade/visitor.h"
#include "support/command.h"
#include "support/pty.h"

/* Text that shows where a visitor is. */
#define LOBBY "Today's challenges"
#define IN_MINES "Solver"
#define IN_TETRIS "Training"

/* It is opened by the first call, and lasts as long as the test. */
struct arcade *arcade_rig(void);
/* Replaces limits.cfg, for the programs that start from now on. */
void arcade_rig_limit(const char *text);
struct key_id arcade_rig_key(const char *key);

/* Registers the name if need be, and has this process's stored files go to that player. */
struct visitor arcade_rig_player(const char *name);
/* A ranked game of Beginner, won in `time`. */
struct seat arcade_rig_win(millis time);
/* Frees the seat, and gives the path of its log among that player's replays. */
struct scratch_path arcade_rig_keep(const struct visitor *visitor, struct seat seat);
/* All three of those, and then the verifier. Returns the news. */
struct error arcade_rig_file(const char *name, millis time);
struct leaderboard arcade_rig_table(enum span span, const char *name);

/* Puts new copies of the three programs in HOME/bin, from where the next two then run. */
void arcade_rig_install(void);
/* carcade as sshd would start it. `key` and `command` may be NULL. */
struct pty *arcade_rig_connect(const char *key, const char *command, struct pty *beside);
struct command_result arcade_rig_ask(const char *key, const char *command);
/* `carcade --dir DIR FLAG VALUE`, where the value may be NULL. */
struct command_result arcade_rig_own(const char *flag, const char *value);

#endif
