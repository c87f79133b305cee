#include "app/audio/audio_player.h"

#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/command_words.h"
#include "base/language.h"
#include "base/utf8.h"
#include "sys/supervisor.h"

bool audio_player_is_command(const char *command)
{
    return command[strspn(command, " \t\r\n")] != '\0';
}

bool audio_player_is_installed(const char *command)
{
    struct buffer name = {0};
    buffer_append(&name, command, strcspn(command, " "));
    const bool installed = program_exists(buffer_text(&name));
    buffer_free(&name);
    return installed;
}

bool audio_player_start(struct audio_player *audio_player, const char *command, const char *file,
                        bool temporary, millis now, struct error *error)
{
    struct command_words words = {0};
    bool started = command_words_split(&words, command, error);
    if (started) {
        const char *slash = strrchr(words.items[0], '/');
        utf8_clean(audio_player->program, sizeof audio_player->program,
                   slash != NULL ? slash + 1 : words.items[0]);
        audio_player->started_at = now;
        command_words_add(&words, file);
        started = child_start(&audio_player->child, words.items, temporary ? file : NULL, error);
    } else if (temporary) {
        unlink(file);
    }
    command_words_free(&words);
    return started;
}

enum audio_player_news audio_player_poll(struct audio_player *audio_player, struct error *error)
{
    int status = 0;
    if (!child_reap(&audio_player->child, &status)) {
        return AUDIO_PLAYER_NO_NEWS;
    }
    if (status == 0) {
        return AUDIO_PLAYER_FINISHED;
    }
    if (status == STATUS_CANNOT_RUN) {
        error_set(error, _("%s is missing or cannot be run"), audio_player->program);
    } else {
        error_set(error, _("%s failed with status %d"), audio_player->program, status);
    }
    return AUDIO_PLAYER_FAILED;
}
