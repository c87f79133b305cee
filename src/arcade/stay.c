#include "arcade/stay.h"

#include <stdio.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#include "app/loop.h"
#include "arcade/judge.h"
#include "arcade/lobby/game.h"
#include "arcade/lobby/lobby.h"
#include "arcade/store/limits.h"
#include "arcade/store/usage.h"
#include "arcade/takeover.h"
#include "base/language.h"
#include "cli/setup.h"
#include "session/settings.h"
#include "store/config_reader.h"
#include "store/remembered.h"
#include "sys/signals.h"

struct stay {
    struct arcade_lobby lobby;
    struct termios modes; /* those between one program and the next */
    int signals;
    int language; /* the setting with which the lobby ended */
};

static enum farewell show_lobby(struct stay *stay)
{
    struct arcade_lobby *lobby = &stay->lobby;
    struct ticket ticket = visitor_ticket(lobby->visitor, lobby->arcade);
    struct config config;
    struct error error;
    int fatal_signal = 0;
    config_defaults(&config, lobby_game.spec);
    setup_for_visitor(&config, &ticket);
    lobby->order = (struct order){0};
    lobby->named = false;
    lobby_read(lobby);
    struct opening opening = {{&lobby_game, &config, &(struct arguments){0}, &(struct header){0},
                               .ticket = &ticket, .front = lobby},
                              .utf8 = lobby->visitor->utf8,
                              .signals = stay->signals};
    const bool ran = loop_run(&opening, &fatal_signal, &error);
    lobby->visitor->utf8 = opening.utf8;
    stay->language = config_number(&config, SETTING_LANGUAGE);
    config_release(&config);
    lobby_forget(lobby);
    lobby->asks_name = false;
    if (!ran) {
        lobby->news = error;
        return FAREWELL_FAILED;
    }
    if (fatal_signal != 0) {
        return farewell_of_signal(fatal_signal);
    }
    return ticket.expired ? FAREWELL_IDLE : FAREWELL_NONE;
}

static enum farewell play(struct stay *stay, struct order order)
{
    struct arcade_lobby *lobby = &stay->lobby;
    const enum farewell farewell =
        attendant_run(lobby->arcade, lobby->visitor, &order, stay->signals, &lobby->news);
    tcsetattr(STDIN_FILENO, TCSANOW, &stay->modes); /* a game that was killed could not */
    return farewell;
}

struct error stay_take_language(const struct visitor *visitor, int guests_choice)
{
    struct config config;
    struct error ignored;
    config_defaults(&config, lobby_game.spec);
    remembered_load(&config);
    remembered_mark(&config);
    if (config_number(&config, SETTING_LANGUAGE) == LANGUAGE_CHOICE_AUTO) {
        config.numbers.of[SETTING_LANGUAGE] = guests_choice;
        remembered_save(&config, &ignored);
    }
    settings_apply_language(
        &config, &(struct display){.ascii = !visitor->utf8, .language = language_current()});
    const struct error news = config.provenance.notice;
    config_release(&config);
    return news;
}

/* Finds out who the visitor is now, and does what an earlier session may have left undone. */
static enum farewell greet(struct stay *stay)
{
    struct arcade_lobby *lobby = &stay->lobby;
    if (!visitor_look_up(lobby->visitor, &lobby->news)) {
        return FAREWELL_FAILED;
    }
    presence_publish(&lobby->visitor->presence);
    lobby->news = stay_take_language(lobby->visitor, stay->language);
    if (usage_is_at_limit(&lobby->arcade->limits) && !visitor_is_guest(lobby->visitor)) {
        error_set(
            &lobby->news, "%s",
            _("Sorry, the arcade's storage is full, so new games take the place of your oldest."));
    }
    judge_replays(lobby->arcade, lobby->visitor, &lobby->news);
    return FAREWELL_NONE;
}

static enum farewell take_turns(struct stay *stay, const struct cabinet *only)
{
    struct arcade_lobby *lobby = &stay->lobby;
    enum farewell farewell = greet(stay);
    lobby->asks_name = visitor_has_key(lobby->visitor) && visitor_is_guest(lobby->visitor);
    lobby->only_asks = only != NULL;
    for (bool more = only == NULL || lobby->asks_name; more && farewell == FAREWELL_NONE;) {
        farewell = show_lobby(stay);
        more = only == NULL && (lobby->named || lobby->order.cabinet != NULL);
        if (farewell == FAREWELL_NONE && lobby->named) {
            farewell = greet(stay);
        } else if (farewell == FAREWELL_NONE && more) {
            farewell = play(stay, lobby->order);
        }
    }
    if (only != NULL && farewell == FAREWELL_NONE) {
        farewell = play(stay, (struct order){.cabinet = only});
        if (farewell == FAREWELL_NONE && lobby->news.message[0] != '\0') {
            puts(lobby->news.message);
        }
    }
    return farewell;
}

/* No key may stop a program, or have it leave a core file. */
static void confine(struct termios *modes)
{
    modes->c_cc[VSUSP] = _POSIX_VDISABLE;
    modes->c_cc[VQUIT] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, modes);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

bool stay_run(struct arcade *arcade, struct visitor *visitor, const struct cabinet *cabinet,
              struct error *error)
{
    struct stay stay = {{arcade, .visitor = visitor}, .language = LANGUAGE_CHOICE_AUTO};
    struct termios original;
    if (tcgetattr(STDIN_FILENO, &original) != 0) {
        return error_set(error, _("standard input is not a terminal; over SSH, use ssh -t"));
    }
    if (!signals_open(&stay.signals, error)) {
        return false;
    }
    signals_catch(TAKEOVER_SIGNAL);
    take_over_place(visitor, arcade->limits.of[LIMIT_SESSIONS_PER_KEY]);
    if (!presence_enter(&visitor->presence, &arcade->limits, error)) {
        return false;
    }
    stay.modes = original;
    confine(&stay.modes);
    usage_renew(true);
    const enum farewell farewell = take_turns(&stay, cabinet);
    presence_leave(&visitor->presence);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
    if (farewell == FAREWELL_IDLE) {
        return error_set(error, _("Goodbye for now: there was no key or click for %d seconds."),
                         arcade->limits.of[LIMIT_IDLE_SECONDS]);
    }
    if (farewell == FAREWELL_TAKEN_OVER) {
        return error_set(error, "%s",
                         _("Goodbye: a new session of yours has taken over from this one."));
    }
    *error = stay.lobby.news;
    return farewell != FAREWELL_FAILED;
}
