/* What cmines makes of files: other programs' replays, RAWVF, and the figures of --analyze. */
#ifndef MINES_CLI_FILES_H
#define MINES_CLI_FILES_H
#include "session/replay_file.h"

extern const struct game_files mines_files;

#endif
