#include "session/request.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void requests_post(struct requests *requests, struct request request)
{
    RESERVE(struct request, requests->items, requests->capacity, requests->count + 1);
    requests->items[requests->count++] = request;
}

bool requests_take(struct requests *requests, struct request *request)
{
    if (requests->count == 0) {
        return false;
    }
    *request = requests->items[0];
    memmove(requests->items, requests->items + 1, --requests->count * sizeof *request);
    return true;
}

void requests_drop(struct requests *requests, struct activity ended)
{
    size_t kept = 0;
    for (size_t i = 0; i < requests->count; i++) {
        if (activity_equal(requests->items[i].activity, ended)) {
            seat_free(&requests->items[i].seat);
        } else {
            requests->items[kept++] = requests->items[i];
        }
    }
    requests->count = kept;
}

void requests_free(struct requests *requests)
{
    for (size_t i = 0; i < requests->count; i++) {
        seat_free(&requests->items[i].seat);
    }
    free(requests->items);
    *requests = (struct requests){0};
}

bool request_gives_up(const struct request *request)
{
    return request->kind == REQUEST_PRESET ||
           (request->kind == REQUEST_NEW_GAME && request->origin != ORIGIN_GIVEN);
}
