#include "arcade/attendant.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/allowance.h"
#include "arcade/judge.h"
#include "arcade/launch.h"
#include "arcade/store/usage.h"
#include "arcade/takeover.h"
#include "base/language.h"
#include "base/utf8.h"
#include "store/broadcast.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "sys/signals.h"
#include "sys/supervisor.h"
#include "sys/tree.h"
#include "sys/waiter.h"

enum {
    FIRST_LOOK = 200, /* ms */
    LOOK_INTERVAL = 1000,
    LOOKS_PER_AUDIT = 10,
    FILE_TOKEN_LENGTH = 10
};

struct attendant {
    const struct arcade *arcade;
    struct visitor *visitor;
    const struct cabinet *cabinet;
    struct token broadcast;
    int64_t allowance;
    int64_t judged_at; /* the date of the last look at the replays */
    pid_t game;
    bool dismissed; /* we have told the game to end */
    millis kill_at; /* NEVER unless another session waits for it */
    enum farewell farewell;
    struct error *news;
};

/* `errors` gets the reading end of the game's standard error. */
static bool start(struct attendant *attendant, const struct order *order, int *errors)
{
    const struct card *card = &attendant->visitor->presence.card;
    const struct short_path broadcast = card_broadcast(card, &attendant->broadcast);
    const struct short_path path =
        card->room.text[0] != '\0' ? room_socket(&card->room) : order->path;
    struct ticket ticket = visitor_ticket(attendant->visitor, attendant->arcade);
    ticket.dailies = visitor_dailies(attendant->arcade, attendant->cabinet);
    ticket.errand = card->errand;
    ticket.path = path.text;
    ticket.broadcast = broadcast.text;
    /* The game could not make these two, and would not know why it cannot save. */
    mkdir(card_broadcast_folder(card).text, S_IRWXU);
    if (!path_make_parents(visitor_game_folder(attendant->visitor).text, attendant->news)) {
        error_prefix(attendant->news, "%s", _("Games are not saved"));
    }
    attendant->game = launch_game(attendant->arcade, attendant->visitor, &ticket, errors);
    return attendant->game > 0;
}

/* SIGHUP has it save the game first. */
static void dismiss(struct attendant *attendant)
{
    if (attendant->game > 0) {
        kill(attendant->game, SIGHUP);
    }
    attendant->dismissed = true;
}

static void update_card(struct attendant *attendant)
{
    struct presence *presence = &attendant->visitor->presence;
    struct card *card = &presence->card;
    struct header header = broadcast_header(card_broadcast(card, &attendant->broadcast).text);
    const char *preset = header_get(&header, HEADER_PRESET);
    const bool daily = header_get(&header, HEADER_DAILY) != NULL;
    if (preset != NULL && (strcmp(preset, card->preset) != 0 || daily != card->plays_daily)) {
        utf8_clean(card->preset, sizeof card->preset, preset);
        card->plays_daily = daily;
        card->broadcast = attendant->broadcast;
        presence_publish(presence);
    }
    header_free(&header);
}

/* Results are filed before anything is removed. */
static void audit(struct attendant *attendant)
{
    const int64_t now = clock_date();
    if (visitor_is_banned(attendant->visitor, attendant->news)) {
        attendant->farewell = FAREWELL_FAILED;
        dismiss(attendant);
        return;
    }
    judge_replays(attendant->arcade, attendant->visitor, attendant->news);
    attendant->judged_at = now;
    const enum allowance_state state =
        allowance_enforce(attendant->arcade, attendant->visitor, attendant->allowance);
    if (state == ALLOWANCE_SPENT) {
        error_set(attendant->news, "%s",
                  _("Sorry, that game grew past the storage that you have here, so it could not be "
                    "kept."));
        dismiss(attendant);
    } else if (state == ALLOWANCE_TRIMMED && attendant->news->message[0] == '\0') {
        error_set(attendant->news, "%s",
                  _("Your storage here is full, so your oldest games have made way."));
    }
}

static void look(struct attendant *attendant, int number)
{
    char *replays = path_in(PLACE_DATA, attendant->cabinet->game->spec->program, "replays");
    update_card(attendant);
    if (number % LOOKS_PER_AUDIT == 0 || tree_has_changed(replays, attendant->judged_at)) {
        audit(attendant);
        usage_renew(false);
    }
    free(replays);
}

enum farewell farewell_of_signal(int signal_number)
{
    return signal_number == TAKEOVER_SIGNAL ? FAREWELL_TAKEN_OVER : FAREWELL_HANG_UP;
}

/* Ctrl-C reaches the game by itself, and only brings the visitor back to the lobby. */
static int wait_for_game(struct attendant *attendant, int signals)
{
    millis due = clock_now() + FIRST_LOOK;
    int status = 0;
    for (int looks = 0; attendant->game > 0;) {
        wait_for_descriptor(signals, POLLIN, earliest(due, attendant->kill_at));
        if (waitpid(attendant->game, &status, WNOHANG) != 0) {
            attendant->game = 0;
        }
        for (int number = 0; (number = signals_next(signals)) != 0;) {
            if (number == SIGHUP || number == SIGTERM || number == TAKEOVER_SIGNAL) {
                attendant->farewell = farewell_of_signal(number);
                dismiss(attendant);
            }
            /* A game saves first, and then waits for a terminal that may never answer. */
            if (number == TAKEOVER_SIGNAL) {
                attendant->kill_at = earliest(attendant->kill_at, clock_now() + SAVING_TIME);
            }
        }
        if (attendant->game > 0 && clock_now() >= attendant->kill_at) {
            kill(attendant->game, SIGKILL);
            attendant->kill_at = NEVER;
        }
        if (attendant->game > 0 && clock_now() >= due) {
            look(attendant, ++looks);
            due = clock_now() + LOOK_INTERVAL;
        }
    }
    return supervisor_status(status);
}

/* The game's first complaint, without its name in front. */
static void pass_on_complaint(int errors, struct error *news)
{
    char text[ERROR_SIZE] = "";
    if (read(errors, text, sizeof text - 1) > 0) {
        text[strcspn(text, "\n")] = '\0';
        const char *colon = strstr(text, ": ");
        error_set(news, "%s", colon != NULL ? colon + strlen(": ") : text);
    }
}

static void note_ending(struct attendant *attendant, int status, int errors)
{
    const bool on_purpose = status == STATUS_KILLED + SIGINT || status == STATUS_KILLED + SIGHUP;
    if (attendant->dismissed) {
        return;
    }
    if (status == STATUS_IDLE) {
        attendant->farewell = FAREWELL_IDLE;
    } else if (status > STATUS_KILLED && !on_purpose) {
        error_set(
            attendant->news,
            _("Sorry, the game stopped unexpectedly (%s). Start it again to go on where you were."),
            strsignal(status - STATUS_KILLED));
    } else if (status != 0 || attendant->news->message[0] == '\0') {
        pass_on_complaint(errors, attendant->news);
    }
}

static void write_order(struct card *card, const struct order *order)
{
    snprintf(card->program, sizeof card->program, "%s",
             order->cabinet != NULL ? order->cabinet->game->spec->program : "");
    card->errand = order->errand;
    card->room = order->errand == ERRAND_HOST ? token_make(FILE_TOKEN_LENGTH) : order->room;
    card->broadcast = (struct token){""};
    card->preset[0] = '\0';
}

enum farewell attendant_run(const struct arcade *arcade, struct visitor *visitor,
                            const struct order *order, int signals, struct error *news)
{
    struct attendant attendant = {arcade,
                                  visitor,
                                  order->cabinet,
                                  token_make(FILE_TOKEN_LENGTH),
                                  allowance_of(arcade, visitor),
                                  clock_date(),
                                  .kill_at = NEVER,
                                  .news = news};
    struct card *card = &visitor->presence.card;
    int errors = -1;
    *news = (struct error){""};
    write_order(card, order);
    if (take_over_game(visitor) && card->errand == ERRAND_JOIN &&
        !file_exists(room_socket(&card->room).text)) {
        card->errand = ERRAND_HOST; /* the room has closed with the session that was alone in it */
    }
    if (card->errand == ERRAND_HOST) {
        rooms_sweep();
    }
    presence_publish(&visitor->presence);
    if (start(&attendant, order, &errors)) {
        const int status = wait_for_game(&attendant, signals);
        unlink(card_broadcast(card, &attendant.broadcast).text);
        note_ending(&attendant, status, errors);
        audit(&attendant);
    } else {
        error_set(news, _("Sorry, the game could not be started: %s"), strerror(errno));
    }
    if (errors >= 0) {
        close(errors);
    }
    write_order(card, &(struct order){0});
    presence_publish(&visitor->presence);
    return attendant.farewell;
}
