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

int held_keys_lookup(const struct held_keys *held, const struct keymap *keymap,
                     const struct key_event *event)
{
    struct key key = event->key;
    for (int i = 0; i < held->count; i++) {
        const uint32_t code = held->keys[i].code;
        if (code == CODE_LEFT_SHIFT || code == CODE_RIGHT_SHIFT) {
            key.modifiers &= ~(unsigned)MODIFIER_SHIFT;
        } else if (code == CODE_LEFT_CTRL || code == CODE_RIGHT_CTRL) {
            key.modifiers &= ~(unsigned)MODIFIER_CTRL;
        }
    }
    return keymap_lookup(keymap, key);
}
