#include "app/audio/music.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/music_picker.h"

enum {
    RESTART_GAP = 1000 /* ms from one start to the next, however soon the player ends */
};

struct player {
    const char *command;
    bool loops;
};

static const struct player players[] = {
    {"mpv --no-terminal --no-video --loop-file=inf --", true},
    {"ffplay -nodisp -loglevel quiet -loop 0", true},
    {"play -q --no-glob", false},
};

void music_close(struct music *music)
{
    child_close(&music->audio_player.child);
    free(music->file);
}

static bool choose_player(const struct session *session, struct player *player, struct error *error)
{
    *player = (struct player){config_text(session->config, SETTING_MUSIC_COMMAND), false};
    if (audio_player_is_command(player->command)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        if (audio_player_is_installed(players[i].command)) {
            *player = players[i];
            return true;
        }
    }
    return error_set(error, _("found no mpv, ffplay or play"));
}

static bool start(struct music *music, const struct session *session, struct error *error)
{
    struct player player;
    if (!choose_player(session, &player, error)) {
        return false;
    }
    music->loops = player.loops;
    music->starts_at = session->now + RESTART_GAP;
    return audio_player_start(&music->audio_player, player.command, music->file, false,
                              session->now, error);
}

static void follow_wish(struct music *music, const struct session *session)
{
    const bool both = music->file != NULL && session->music != NULL;
    if (both ? strcmp(music->file, session->music) == 0 : music->file == session->music) {
        return;
    }
    child_dismiss(&music->audio_player.child);
    free(music->file);
    music->file = session->music != NULL ? string_copy(session->music) : NULL;
    music->starts_at = session->now;
}

static bool keep_playing(struct music *music, const struct session *session, struct error *error)
{
    const enum audio_player_news news = audio_player_poll(&music->audio_player, error);
    if (news == AUDIO_PLAYER_FAILED) {
        return false;
    }
    /* ffplay reports success even for a file that it could not read. */
    if (news == AUDIO_PLAYER_FINISHED && music->loops) {
        return error_set(error, _("%s could not play the file"), music->audio_player.program);
    }
    return session->now < music_deadline(music) || start(music, session, error);
}

void music_update(struct music *music, struct session *session)
{
    struct error error;
    follow_wish(music, session);
    if (!keep_playing(music, session, &error)) {
        session_notify(session, _("No music: %s."), error.message);
        music_picker_stop(session);
        follow_wish(music, session);
    }
}

millis music_deadline(const struct music *music)
{
    const bool due = music->file != NULL && child_is_idle(&music->audio_player.child);
    return due ? music->starts_at : NEVER;
}

void music_suspend(const struct music *music)
{
    child_signal(&music->audio_player.child, SIGSTOP);
}

void music_resume(const struct music *music)
{
    child_signal(&music->audio_player.child, SIGCONT);
}
