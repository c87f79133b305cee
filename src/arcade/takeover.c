#include "arcade/takeover.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "sys/clock.h"

enum {
    LOOK_INTERVAL = 20, /* ms */
    PATIENCE = SAVING_TIME + 2000
};

static bool plays_alone(const struct card *card)
{
    return card->errand == ERRAND_PLAY || card->errand == ERRAND_DAILY;
}

static bool plays_in_room(const struct card *card)
{
    return card->errand == ERRAND_HOST || card->errand == ERRAND_JOIN;
}

static bool is_in_the_way(const struct card *other, const struct card *wanted)
{
    return other->slot != wanted->slot && other->process > 0 &&
           strcmp(other->name, wanted->name) == 0 && strcmp(other->program, wanted->program) == 0 &&
           ((plays_alone(other) && plays_alone(wanted)) ||
            (plays_in_room(other) && plays_in_room(wanted) &&
             strcmp(other->room.text, wanted->room.text) == 0));
}

/* Sends `signal_number`, unless it is 0, to each session in the way. False if there is none. */
static bool signal_others(const struct card *wanted, int signal_number)
{
    struct cards cards = {0};
    bool found = false;
    cards_read(&cards);
    for (size_t i = 0; i < cards.count; i++) {
        if (is_in_the_way(&cards.items[i], wanted)) {
            found = kill(cards.items[i].process, signal_number) == 0 || found;
        }
    }
    free(cards.items);
    return found;
}

void take_over(const struct visitor *visitor)
{
    const struct card *wanted = &visitor->presence.card;
    const millis deadline = clock_now() + PATIENCE;
    bool held = !visitor_is_guest(visitor) && signal_others(wanted, TAKEOVER_SIGNAL);
    while (held && clock_now() < deadline) {
        poll(NULL, 0, LOOK_INTERVAL);
        held = signal_others(wanted, 0);
    }
}
