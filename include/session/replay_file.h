/* Replays as files: ours and other programs'. */
#ifndef SESSION_REPLAY_FILE_H
#define SESSION_REPLAY_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "core/seat.h"
#include "session/game.h"

/* Turns the untrusted contents of another program's replay into a log. */
typedef bool replay_importer(const char *bytes, size_t length, struct log *log,
                             struct error *error);

/* The other formats that a game knows. */
struct game_files {
    replay_importer *import; /* or NULL */
    /* --export writes this format to a name with this extension, such as ".rawvf". */
    const char *extension;
    bool (*export)(const struct seat *replay, struct buffer *out, struct error *error);
};

/* What the extension of a name asks for. */
enum replay_format {
    REPLAY_FORMAT_OURS,     /* .log, or none */
    REPLAY_FORMAT_EXPORTED, /* that of struct game_files */
    REPLAY_FORMAT_UNKNOWN,
};

enum replay_format replay_format_of(const struct game *game, const char *path);

/* Whether these are the contents of one of our own replays, of either game and any version. */
bool replay_is_ours(const char *bytes, size_t length);
/* Replays and checks a file's contents, whoever wrote them. Fails as seat_load does. */
bool replay_parse(const struct rules *rules, replay_importer *import, const char *bytes,
                  size_t length, struct seat *seat, struct error *error);
/* The same from a file of at most LOG_SIZE_LIMIT bytes. The error starts with the path. */
bool replay_load(const struct game *game, const char *path, struct seat *seat, struct error *error);
/* Names the player of one of their own games, if `path` is for another program. */
void replay_sign(const struct game *game, struct seat *replay, const char *path, const char *name);

/* Writes the format that the extension of `path` asks for; our own, if that is unknown. */
bool replay_save(const struct game *game, const struct seat *replay, const char *path,
                 struct error *error);

/* "won", "lost" or "unfinished". */
const char *replay_result(const struct seat *replay);

#endif
