#include "support/monkey.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"

enum {
    KITTY_PRESS = 1,
    KITTY_REPEAT = 2,
    KITTY_RELEASE = 3,
    KITTY_LEFT_SHIFT = 57441,
    KITTY_FLAGS = 31,
    MOUSE_DRAG = 32,
    MOUSE_WHEEL = 64,
    WHEEL_WAYS = 4,
    POINTER_STEP = 3,
    SOMETIMES = 4,
    SELDOM = 16,
    PASTE_LIMIT = 300
};

/* The sequence of a key that types no character: CSI, the number, modifiers, the final byte. */
struct spelling {
    uint32_t number;
    char final;
};

static const struct spelling spellings[] = {
    {1, 'A'},
    {1, 'B'},
    {1, 'C'},
    {1, 'D'},
    {1, 'H'},
    {1, 'F'},
    {5, '~'},
    {6, '~'},
    {2, '~'},
    {3, '~'},
    {11, '~'},
    {12, '~'},
    {13, '~'},
    {14, '~'},
    {15, '~'},
    {17, '~'},
    {18, '~'},
    {19, '~'},
    {20, '~'},
    {21, '~'},
    {23, '~'},
    {24, '~'},
    {KITTY_LEFT_SHIFT, 'u'},
};
_Static_assert(COUNT_OF(spellings) == CODE_LEFT_SHIFT - CODE_UP + 1, "one for each key_code");

static int pick(struct monkey *monkey, size_t count)
{
    return random_below(&monkey->random, (int)count);
}

bool monkey_chance(struct monkey *monkey, int times)
{
    return random_below(&monkey->random, times) == 0;
}

static void report_key(struct monkey *monkey, struct key key, int stroke)
{
    const bool named = key.code >= CODE_UP && key.code <= CODE_LEFT_SHIFT;
    const struct spelling spelling =
        named ? spellings[key.code - CODE_UP] : (struct spelling){key.code, 'u'};
    buffer_printf(&monkey->bytes, "\033[%" PRIu32 ";%u", spelling.number, key.modifiers + 1);
    if (monkey->kitty) {
        buffer_printf(&monkey->bytes, ":%d", stroke);
    }
    buffer_add_char(&monkey->bytes, spelling.final);
}

void monkey_press(struct monkey *monkey, struct key key)
{
    if (!monkey->kitty && key.modifiers == 0 && key.code < CODE_UP && key.code != CODE_ESCAPE) {
        utf8_append(&monkey->bytes, key.code);
        return;
    }
    report_key(monkey, key, KITTY_PRESS);
    if (!monkey->kitty) {
        return;
    }
    if (monkey_chance(monkey, SELDOM)) {
        report_key(monkey, key, KITTY_REPEAT);
    }
    if (monkey->held.code != CODE_NONE && !monkey_chance(monkey, SELDOM)) {
        report_key(monkey, monkey->held, KITTY_RELEASE);
    }
    monkey->held = key;
}

void monkey_act(struct monkey *monkey, int first, int count)
{
    const struct binding *binding = &monkey->keymap->of[first + pick(monkey, (size_t)count)];
    const struct key space = {CODE_SPACE, 0};
    monkey_press(monkey, binding->count > 0 ? binding->keys[pick(monkey, binding->count)] : space);
}

void monkey_navigate(struct monkey *monkey)
{
    static const uint32_t codes[] = {
        CODE_DOWN,   CODE_DOWN,   CODE_DOWN,      CODE_DOWN, CODE_UP,      CODE_UP,
        CODE_LEFT,   CODE_RIGHT,  CODE_RIGHT,     CODE_TAB,  CODE_TAB,     CODE_ENTER,
        CODE_ENTER,  CODE_SPACE,  CODE_HOME,      CODE_END,  CODE_PAGE_UP, CODE_PAGE_DOWN,
        CODE_DELETE, CODE_ESCAPE, CODE_BACKSPACE,
    };
    const unsigned modifiers = monkey_chance(monkey, SELDOM) ? MODIFIER_SHIFT : 0;
    monkey_press(monkey, (struct key){codes[pick(monkey, COUNT_OF(codes))], modifiers});
}

static uint32_t any_character(struct monkey *monkey)
{
    static const char plain[] = "0123456789123abcdefghijklmnopqrstuvwxyzGQ +-.,<>[]?$%\"\\";
    /* Accented, wide, combining, beyond 16 bits, and a change of writing direction. */
    static const uint32_t exotic[] = {0xE9, 0x96F7, 0x301, 0x1F4A3, 0x202E};
    return monkey_chance(monkey, SELDOM) ? exotic[pick(monkey, COUNT_OF(exotic))]
                                         : (uint32_t)plain[pick(monkey, strlen(plain))];
}

void monkey_type(struct monkey *monkey)
{
    const unsigned all = MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_CTRL;
    const unsigned modifiers = monkey_chance(monkey, SELDOM) ? (unsigned)pick(monkey, all + 1) : 0;
    monkey_press(monkey, (struct key){any_character(monkey), modifiers});
}

/* Mostly a short step, and otherwise a jump that favours the middle, where the games are. */
static int move_pointer(struct monkey *monkey, int from, int extent)
{
    if (monkey_chance(monkey, SELDOM)) {
        return pick(monkey, 2) * pick(monkey, (size_t)extent + POINTER_STEP);
    }
    if (monkey_chance(monkey, SOMETIMES)) {
        const int first = pick(monkey, (size_t)extent);
        return (first + pick(monkey, (size_t)extent)) / 2;
    }
    const int to = from + pick(monkey, 2 * POINTER_STEP + 1) - POINTER_STEP;
    return to > 0 ? to : 0;
}

static void report_mouse(struct monkey *monkey, int button, char final)
{
    buffer_printf(&monkey->bytes, "\033[<%d;%d;%d%c", button, monkey->pointer.x + 1,
                  monkey->pointer.y + 1, final);
}

void monkey_use_mouse(struct monkey *monkey)
{
    monkey->pointer.x = move_pointer(monkey, monkey->pointer.x, monkey->screen.width);
    monkey->pointer.y = move_pointer(monkey, monkey->pointer.y, monkey->screen.height);
    const int button = monkey_chance(monkey, 2) ? BUTTON_LEFT : pick(monkey, BUTTON_NONE);
    if (!monkey_chance(monkey, SOMETIMES)) {
        report_mouse(monkey, button, 'M');
        report_mouse(monkey, button, 'm');
    } else if (monkey_chance(monkey, 2)) {
        report_mouse(monkey, button, monkey_chance(monkey, 2) ? 'M' : 'm');
    } else if (monkey_chance(monkey, 2)) {
        report_mouse(monkey, MOUSE_DRAG + button, 'M');
    } else {
        report_mouse(monkey, MOUSE_WHEEL + pick(monkey, WHEEL_WAYS), 'M');
    }
}

static void paste(struct monkey *monkey)
{
    buffer_add(&monkey->bytes, "\033[200~");
    const int length = pick(monkey, monkey_chance(monkey, SELDOM) ? PASTE_LIMIT : SOMETIMES);
    for (int i = 0; i < length; i++) {
        utf8_append(&monkey->bytes, monkey_chance(monkey, SELDOM) ? '\n' : any_character(monkey));
    }
    buffer_add(&monkey->bytes, "\033[201~");
}

void monkey_surprise(struct monkey *monkey)
{
    static const char *const oddities[] = {
        "\033[I",
        "\033[O",
        "\033",
        "\033[",
        "\033[<0;",
        "\033O",
        "\xE9\x9B",
        "\xFF",
        "\033[?62;22c",
        "\033[<0;99999;99999M",
        "\033[99999999999999999999u",
    };
    if (monkey_chance(monkey, SOMETIMES)) {
        paste(monkey);
    } else if (monkey_chance(monkey, SELDOM)) {
        monkey->kitty = !monkey->kitty;
        buffer_printf(&monkey->bytes, "\033[?%du", monkey->kitty ? KITTY_FLAGS : 0);
    } else {
        buffer_add(&monkey->bytes, oddities[pick(monkey, COUNT_OF(oddities))]);
    }
}
