#include "session/ticket.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"

#define NAME_VARIABLE "CARCADE_NAME"
#define GUEST_VARIABLE "CARCADE_GUEST"
#define IDLE_VARIABLE "CARCADE_IDLE"
#define SECRET_VARIABLE "CARCADE_SECRET"
#define BROADCAST_VARIABLE "CARCADE_BROADCAST"
#define ERRAND_VARIABLE "CARCADE_ERRAND"
#define PATH_VARIABLE "CARCADE_PATH"

void ticket_issue(const struct ticket *ticket)
{
    setenv(NAME_VARIABLE, ticket->name, true);
    setenv(GUEST_VARIABLE, number_plain(ticket->is_guest).text, true);
    setenv(IDLE_VARIABLE, number_plain(ticket->idle_seconds).text, true);
    setenv(SECRET_VARIABLE, ticket->secret, true);
    setenv(BROADCAST_VARIABLE, ticket->broadcast, true);
    setenv(ERRAND_VARIABLE, number_plain(ticket->errand).text, true);
    setenv(PATH_VARIABLE, ticket->path, true);
}

static const char *text_in(const char *variable)
{
    const char *text = getenv(variable);
    return text != NULL ? text : "";
}

static int number_in(const char *variable, int limit)
{
    int number = 0;
    return number_parse_int(text_in(variable), 0, limit, &number) ? number : 0;
}

bool ticket_read(struct ticket *ticket)
{
    *ticket = (struct ticket){
        .name = text_in(NAME_VARIABLE),
        .is_guest = number_in(GUEST_VARIABLE, true) != 0,
        .idle_seconds = number_in(IDLE_VARIABLE, INT_MAX),
        .secret = text_in(SECRET_VARIABLE),
        .broadcast = text_in(BROADCAST_VARIABLE),
        .errand = (enum errand_kind)number_in(ERRAND_VARIABLE, ERRAND_FOLLOW),
        .path = text_in(PATH_VARIABLE),
    };
    return *ticket->name != '\0';
}
