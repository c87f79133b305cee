#include "ui/held_keys.h"

void held_keys_press(struct held_keys *held, const struct key_event *event, int action)
{
    held_keys_release(held, event->physical);
    if (held->count < HELD_KEY_LIMIT) {
        held->keys[held->count++] = (struct held_key){event->physical, event->key.code, action};
    }
}

int held_keys_release(struct held_keys *held, uint32_t physical)
{
    for (int i = 0; i < held->count; i++) {
        if (held->keys[i].physical == physical) {
            const int action = held->keys[i].action;
            held->keys[i] = held->keys[--held->count];
            return held_keys_include(held, action) ? NO_ACTION : action;
        }
    }
    return NO_ACTION;
}

bool held_keys_include(const struct held_keys *held, int action)
{
    for (int i = 0; i < held->count; i++) {
        if (held->keys[i].action == action) {
            return true;
        }
    }
    return false;
}

bool held_keys_include_code(const struct held_keys *held, uint32_t code)
{
    for (int i = 0; i < held->count; i++) {
        if (held->keys[i].code == code) {
            return true;
        }
    }
    return false;
}
