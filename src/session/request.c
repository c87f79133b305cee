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

void requests_free(struct requests *requests)
{
    for (size_t i = 0; i < requests->count; i++) {
        request_free(&requests->items[i]);
    }
    free(requests->items);
    *requests = (struct requests){0};
}

void request_free(struct request *request)
{
    for (int i = 0; i < SEAT_LIMIT; i++) {
        seat_free(&request->seats[i]);
    }
}
