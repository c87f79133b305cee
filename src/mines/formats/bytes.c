#include "mines/formats/bytes.h"

#include <limits.h>
#include <string.h>

#include "base/language.h"

struct bytes bytes_start(const char *data, size_t length)
{
    return (struct bytes){.next = data, .left = length};
}

struct bytes bytes_take(struct bytes *bytes, size_t count)
{
    if (count > bytes->left) {
        bytes->left = 0;
        bytes->overrun = true;
        return *bytes;
    }
    const struct bytes taken = bytes_start(bytes->next, count);
    bytes->next += count;
    bytes->left -= count;
    return taken;
}

struct bytes bytes_take_until(struct bytes *bytes, char end)
{
    const char *found = memchr(bytes->next, end, bytes->left);
    const struct bytes taken =
        bytes_take(bytes, found != NULL ? (size_t)(found - bytes->next) : bytes->left);
    bytes_skip(bytes, 1);
    return taken;
}

void bytes_skip(struct bytes *bytes, size_t count)
{
    bytes_take(bytes, count);
}

static uint32_t read_number(struct bytes *bytes, size_t size)
{
    const struct bytes digits = bytes_take(bytes, size);
    uint32_t number = 0;
    for (size_t i = 0; i < digits.left; i++) {
        number = number << CHAR_BIT | (unsigned char)digits.next[i];
    }
    return number;
}

int bytes_u8(struct bytes *bytes)
{
    return (int)read_number(bytes, 1);
}

int bytes_u16(struct bytes *bytes)
{
    return (int)read_number(bytes, 2);
}

int bytes_i16(struct bytes *bytes)
{
    const int number = bytes_u16(bytes);
    return number > INT16_MAX ? number - (UINT16_MAX + 1) : number;
}

int bytes_u24(struct bytes *bytes)
{
    return (int)read_number(bytes, 3);
}

uint32_t bytes_u32(struct bytes *bytes)
{
    return read_number(bytes, 4);
}

bool bytes_check(const struct bytes *bytes, struct error *error)
{
    return !bytes->overrun || error_set(error, _("the file is cut short"));
}
