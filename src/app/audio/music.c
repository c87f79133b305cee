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

static bool choose_player(const struct app *app, struct player *player, struct error *error)
{
    *player = (struct player){config_text(app->config, SETTING_MUSIC_COMMAND), false};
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

static bool start(struct music *music, const struct app *app, struct error *error)
{
    struct player player;
    if (!choose_player(app, &player, error)) {
        return false;
    }
    music->loops = player.loops;
    music->starts_at = app->now + RESTART_GAP;
    return audio_player_start(&music->audio_player, player.command, music->file, false, app->now,
                              error);
}

static void follow_wish(struct music *music, const struct app *app)
{
    const bool both = music->file != NULL && app->music != NULL;
    if (both ? strcmp(music->file, app->music) == 0 : music->file == app->music) {
        return;
    }
    child_dismiss(&music->audio_player.child);
    free(music->file);
    music->file = app->music != NULL ? string_copy(app->music) : NULL;
    music->starts_at = app->now;
}

static bool keep_playing(struct music *music, const struct app *app, struct error *error)
{
    const enum audio_player_news news = audio_player_poll(&music->audio_player, error);
    if (news == AUDIO_PLAYER_FAILED) {
        return false;
    }
    /* ffplay reports success even for a file that it could not read. */
    if (news == AUDIO_PLAYER_FINISHED && music->loops) {
        return error_set(error, _("%s could not play the file"), music->audio_player.program);
    }
    return app->now < music_deadline(music) || start(music, app, error);
}

void music_update(struct music *music, struct app *app)
{
    struct error error;
    follow_wish(music, app);
    if (!keep_playing(music, app, &error)) {
        app_notify(app, _("No music: %s."), error.message);
        music_picker_stop(app);
        follow_wish(music, app);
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
