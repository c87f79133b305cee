#include "ui/key_place.h"

#include <assert.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/utf8.h"

/* Each character of the first table is on the key of the one at its place in the second. */
static const wchar_t typed[] = L"йцукенгшщзхъфывапролджэячсмитьбюёіїєў"
                               L"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ№"
                               L"\u3000。、【】「」《》“”‘’·￥…—";
static const char keys[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o"
                           "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"O#"
                           " .\\[][]<>\"\"''`$^_";
static_assert(COUNT_OF(typed) == COUNT_OF(keys), "one key for each character");

uint32_t key_place_of(uint32_t code)
{
    if (code >= L'！' && code <= L'～') {
        return code - L'！' + '!';
    }
    const wchar_t *found = code >= ASCII_LIMIT ? wcschr(typed, (wchar_t)code) : NULL;
    return found != NULL ? (uint32_t)keys[found - typed] : code;
}

bool key_place_is_unknown(uint32_t code)
{
    const bool latin = code < L'Ͱ' || (code >= L'Ḁ' && code <= L'ỿ');
    return !latin && code < UNICODE_LIMIT && iswalnum((wint_t)code);
}
