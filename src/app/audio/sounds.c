#include "app/audio/sounds.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "core/synthesiser.h"
#include "sys/paths.h"
#include "sys/safe_file.h"
#include "sys/user.h"

#define SUFFIX ".wav"

enum {
    BIG_EFFECTS = EFFECT_FEAT | EFFECT_WIN | EFFECT_LOSS | EFFECT_EXPLOSION,
    SAMPLE_EFFECT = EFFECT_FEAT, /* a big one, so that the bell gives a sample too */
    OVERDUE = 5000               /* ms after which a player counts as stuck */
};

static const char *const players[] = {"pw-play", "paplay", "aplay -q", "afplay"};

static bool is_on(const struct session *session)
{
    return config_number(session->config, SETTING_SOUND) != 0;
}

struct sounds sounds_open(const struct session *session)
{
    return (struct sounds){.on = is_on(session)};
}

void sounds_close(struct sounds *sounds)
{
    for (int i = 0; i < VOICE_LIMIT; i++) {
        child_close(&sounds->voices[i].player.child);
    }
}

void sounds_hush(struct sounds *sounds)
{
    for (int i = 0; i < VOICE_LIMIT; i++) {
        child_dismiss(&sounds->voices[i].player.child);
    }
}

static const char *installed_player(struct sounds *sounds, struct error *error)
{
    for (; sounds->first_player < COUNT_OF(players); sounds->first_player++) {
        if (audio_player_is_installed(players[sounds->first_player])) {
            return players[sounds->first_player];
        }
    }
    error_set(error, _("found no pw-play, paplay, aplay or afplay"));
    return NULL;
}

/* A file with a name is the one thing that every player takes. The caller frees the path. */
static char *write_temporary(enum effect effect, struct error *error)
{
    const char *folder = getenv("TMPDIR");
    if (folder == NULL || folder[0] != '/') {
        folder = "/tmp";
    }
    char *path = path_join(folder, "sound-XXXXXX" SUFFIX);
    struct buffer wav = {0};
    synthesiser_write(effect, &wav);
    const int file = mkstemps(path, (int)strlen(SUFFIX));
    const bool written = file >= 0 && descriptor_write(file, wav.bytes, wav.length);
    if (!written) {
        path_fail(folder, errno, error);
    }
    buffer_free(&wav);
    if (file >= 0) {
        close(file);
    }
    if (written) {
        return path;
    }
    if (file >= 0) {
        unlink(path);
    }
    free(path);
    return NULL;
}

/* The last voice is kept for the big effects, so that a flurry of clicks cannot drown a win. */
static struct voice *idle_voice(struct sounds *sounds, enum effect effect)
{
    const int count = (effect & BIG_EFFECTS) != 0 ? VOICE_LIMIT : VOICE_LIMIT - 1;
    for (int i = 0; i < count; i++) {
        if (child_is_idle(&sounds->voices[i].player.child)) {
            return &sounds->voices[i];
        }
    }
    return NULL;
}

/* An effect that finds no voice is dropped: played late, it would mislead. */
static bool play(struct sounds *sounds, const char *command, enum effect effect, millis now,
                 struct error *error)
{
    struct voice *voice = idle_voice(sounds, effect);
    if (voice == NULL) {
        return true;
    }
    voice->choice = sounds->first_player;
    voice->effect = effect;
    char *file = write_temporary(effect, error);
    const bool started =
        file != NULL && audio_player_start(&voice->player, command, file, true, now, error);
    free(file);
    return started;
}

static void give_up(struct sounds *sounds, struct session *session, const struct error *error)
{
    if (!sounds->broken) {
        session_notify(session, _("Using the bell for sound: %s."), error->message);
    }
    sounds->broken = true;
}

/* A player may be there without its server, as pw-play is on a PulseAudio desktop. */
static bool move_to_next_player(struct sounds *sounds, const struct session *session,
                                const struct voice *failed)
{
    struct error ignored;
    if (audio_player_is_command(config_text(session->config, SETTING_SOUND_COMMAND))) {
        return false;
    }
    if (failed->choice == sounds->first_player) {
        sounds->first_player++;
    }
    return installed_player(sounds, &ignored) != NULL;
}

/* Returns the effects that the next player should try. */
static unsigned tend_voices(struct sounds *sounds, struct session *session)
{
    unsigned again = 0;
    for (int i = 0; i < VOICE_LIMIT; i++) {
        struct voice *voice = &sounds->voices[i];
        struct error error;
        const bool failed = audio_player_poll(&voice->player, &error) == AUDIO_PLAYER_FAILED;
        if (failed && move_to_next_player(sounds, session, voice)) {
            again |= voice->effect;
        } else if (failed) {
            give_up(sounds, session, &error);
        } else if (!sounds->on || session->now - voice->player.started_at > OVERDUE) {
            child_dismiss(&voice->player.child);
        }
    }
    return again;
}

/* Returns false if no player will sound the effect. */
static bool try_player(struct sounds *sounds, struct session *session, enum effect effect)
{
    const char *command = config_text(session->config, SETTING_SOUND_COMMAND);
    const bool configured = audio_player_is_command(command);
    /* Over SSH a player would sound on the far machine, where nobody is listening. */
    if (sounds->broken || session->ticket != NULL || (user_is_remote() && !configured)) {
        return false;
    }
    struct error error;
    if (!configured) {
        command = installed_player(sounds, &error);
    }
    if (command == NULL || !play(sounds, command, effect, session->now, &error)) {
        give_up(sounds, session, &error);
    }
    return !sounds->broken;
}

bool sounds_update(struct sounds *sounds, struct session *session)
{
    unsigned effects = session->sounds;
    session->sounds = 0;
    if (is_on(session) && !sounds->on) {
        effects |= SAMPLE_EFFECT;
        sounds->broken = false;
        sounds->first_player = 0;
    }
    sounds->on = is_on(session);
    effects |= tend_voices(sounds, session);
    if (!sounds->on || effects == 0) {
        return false;
    }
    return !try_player(sounds, session, synthesiser_choose(effects)) &&
           (effects & BIG_EFFECTS) != 0;
}
